package shape

import (
	"iter"
	"math/rand/v2"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/codec"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/generate"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/mutate"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/shrink"
)

// An input is a problem.Case. A long one keeps its text but not its values, which
// take more room and are quick to read again.
type input struct {
	shape *Shape
	facts func() *facts // a neighbour is made only when it is first asked about
}

type facts struct {
	text          string
	legal         bool
	size, repeats int
	weight        []int64
	data          *model.Data // may be nil
}

func (s *Shape) factsOf(text string, d *model.Data, legal bool) *facts {
	f := &facts{text: text, legal: legal, repeats: 1, weight: shrink.Weight(d)}
	if s.model.Cases != nil {
		f.repeats = d.Rows(s.model.Cases)
	}
	for _, v := range s.sizes {
		for _, x := range d.Values(v) {
			f.size = max(f.size, utf8.RuneCountInString(x.Text), wholePart(v, x.Num.Abs()))
		}
	}
	return f
}

func wholePart(v *model.Var, n num.Int) int {
	if v.Scale > 0 {
		n = n.Div(num.Pow10(v.Scale))
	}
	return n.Clamped()
}

func (s *Shape) newCase(f *facts) problem.Case { return &input{s, func() *facts { return f }} }

func (s *Shape) legalCase(in generate.Input) problem.Case {
	return s.newCase(s.legalFacts(in))
}

func (s *Shape) legalFacts(in generate.Input) *facts {
	const short = 1000 // bytes
	f := s.factsOf(in.Text, in.Data, true)
	if len(in.Text) <= short {
		f.data = in.Data
	}
	return f
}

// dataOf returns c's values, which must not be changed, or nil if it does not fit the layout.
func (s *Shape) dataOf(c problem.Case) *model.Data {
	if in, ok := c.(*input); ok && in.shape == s && in.facts().data != nil {
		return in.facts().data
	}
	d, _ := codec.Read(s.model, c.Text())
	return d
}

func (c *input) Text() string    { return c.facts().text }
func (c *input) Size() int       { return c.facts().size }
func (c *input) Weight() []int64 { return c.facts().weight }

func (c *input) Validate() []problem.Remark {
	if c.facts().legal {
		return nil
	}
	return c.shape.Validate(c.Text())
}

// Smaller yields legal neighbours. A move that comes to nothing gives c again,
// which the shrinker passes over as no lighter.
func (c *input) Smaller() iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		d := c.shape.dataOf(c)
		if d == nil {
			return
		}
		own := c.facts()
		for move := range shrink.Moves(d) {
			if !yield(&input{c.shape, sync.OnceValue(func() *facts { return c.shape.after(move, own) })}) {
				return
			}
		}
	}
}

func (s *Shape) after(move shrink.Move, before *facts) *facts {
	d := move()
	if d == nil {
		return before
	}
	in, _ := generate.Finish(d, shrink.Rand())
	if in.Data == nil {
		return before
	}
	return s.legalFacts(in)
}

// Mutate implements problem.Mutable.
func (c *input) Mutate(rng *rand.Rand, other problem.Case, words []string) problem.Case {
	const tries, largeText = 6, 10_000
	d := c.shape.dataOf(c)
	if d == nil {
		return nil
	}
	var mate *model.Data
	if other != nil && len(other.Text()) < largeText+2*len(c.Text()) {
		mate = c.shape.dataOf(other) // one of another layout is no mate
	}
	for range tries {
		if changed := mutate.Change(rng, d, mate, words); changed != nil {
			if in, _ := generate.Finish(changed, rng); in.Data != nil && in.Text != c.Text() && len(in.Text) < generate.MaxBytes {
				return c.shape.legalCase(in)
			}
		}
	}
	return nil
}

// Repeats returns how many test cases c holds: 1, unless the input is a block
// that is repeated.
func (s *Shape) Repeats(c problem.Case) int {
	in, ok := c.(*input)
	if !ok {
		return 1
	}
	return in.facts().repeats
}

// Parts returns each of c's test cases as an input of its own. It returns nil if
// there are fewer than two, or if one of them would not be legal alone.
func (s *Shape) Parts(c problem.Case) (parts []problem.Case) {
	if s.Repeats(c) < 2 {
		return nil
	}
	for part := range shrink.Parts(s.dataOf(c)) {
		in, _ := generate.Checked(part)
		if in.Data == nil {
			return nil
		}
		parts = append(parts, s.legalCase(in))
	}
	return slices.Clip(parts)
}
