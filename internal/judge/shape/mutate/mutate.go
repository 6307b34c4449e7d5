// Package mutate makes small random changes to an input, for a guided search.
//
// One edit is made with no regard for the rules, and the input is packed anew.
// Packing brings the rows and strings into step with their counts; the caller then
// repairs and checks the rest.
package mutate

import (
	"cmp"
	"math/rand/v2"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/shrink"
)

// A mutator makes one change.
type mutator struct {
	*rand.Rand
	own, other *model.Data // own is a copy to edit; other is own if there is nothing to cross with
	words      []string

	edited group // of own, which is packed with these rows in place of its own
	rows   []row
}

// Change returns d with one change, or nil if this draw came to nothing. Other
// may be nil; words are numbers and strings that are worth trying as values.
func Change(rng *rand.Rand, d, other *model.Data, words []string) *model.Data {
	if rng.IntN(12) == 0 {
		return smaller(rng, d)
	}
	m := &mutator{Rand: rng, own: d.Clone(), words: words}
	m.other = cmp.Or(other, m.own)
	if len(d.Model.Scopes) > 1 && m.oneIn(4) {
		m.editRows(pick(m, d.Model.Scopes[1:]))
	} else {
		m.editValue()
	}
	return m.pack()
}

// smaller makes one of the shrinker's first moves, which know how to take a
// vertex out of a tree or a value out of a permutation.
func smaller(rng *rand.Rand, d *model.Data) *model.Data {
	const most = 100
	var moves []shrink.Move
	for move := range shrink.Moves(d) {
		if moves = append(moves, move); len(moves) == most {
			break
		}
	}
	if moves == nil {
		return nil
	}
	return moves[rng.IntN(len(moves))]()
}

func (m *mutator) oneIn(n int) bool { return m.IntN(n) == 0 }

// pick returns one of the items, or the zero value if there are none.
func pick[T any](m *mutator, items []T) (item T) {
	if len(items) > 0 {
		item = items[m.IntN(len(items))]
	}
	return item
}

func oneOf[T any](m *mutator, items ...T) T { return pick(m, items) }

// stretch returns a part [lo, hi) of n items, which is most often short.
func (m *mutator) stretch(n int) (lo, hi int) {
	if n == 0 {
		return 0, 0
	}
	length := 1 + m.IntN(min(n, oneOf(m, 1, 2, 4, n)))
	lo = m.IntN(n - length + 1)
	return lo, lo + length
}
