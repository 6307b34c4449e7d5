package shape

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/run/cache"
)

// worthStoring is the length from which an input is much sooner read than made.
const worthStoring = 32 << 10

// storedFacts are what would take reading a stored input's values to know.
type storedFacts struct {
	Size, Repeats int
	Weight        []int64
}

// StoredFamilies is Families, with the long inputs of a check kept in a cache for the next.
func (s *Shape) StoredFamilies(store func() *cache.Cache) []problem.Family {
	d, families := s.description, s.Families()
	identity := string(cache.KeyOf(cache.OwnStamp(), fmt.Sprintf("%#v %#v %v", d.Input, d.Where, d.Function)))
	for i := range families {
		families[i].Recall = func(draw string, generate func() problem.Case) problem.Case {
			return s.recall(store(), cache.KeyOf(identity, draw), generate)
		}
	}
	return families
}

func (s *Shape) recall(store *cache.Cache, key cache.Key, generate func() problem.Case) problem.Case {
	if data, ok := store.Load(key); ok {
		var known storedFacts
		if head, text, _ := bytes.Cut(data, []byte("\n")); json.Unmarshal(head, &known) == nil {
			return s.newCase(&facts{text: string(text), legal: true, size: known.Size, repeats: known.Repeats, weight: known.Weight})
		}
	}
	c := generate()
	if c != nil && len(c.Text()) >= worthStoring {
		head, _ := json.Marshal(storedFacts{c.Size(), s.Repeats(c), c.Weight()})
		store.Save(key, string(head)+"\n"+c.Text())
	}
	return c
}
