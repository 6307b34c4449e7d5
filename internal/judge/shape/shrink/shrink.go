// Package shrink proposes simpler neighbours of an input.
//
// A move deletes rows, indexes or characters, or lowers values. What it leaves
// out of step is then put right: counts follow the rows, other rows follow the
// counts, and package repair sees to the rules.
package shrink

import (
	"iter"
	"math/rand/v2"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/pattern"
)

// A Move makes a neighbour, which may yet need repair. It returns nil if it
// comes to nothing. All the work is left until it is called.
type Move func() *model.Data

// A planner lists the moves from one input.
type planner struct {
	*model.Data
	yield   func(Move) bool
	stopped bool
}

// offer yields a move that edits a copy of the input.
func (p *planner) offer(edit func(e *editor) bool) {
	p.stopped = p.stopped || !p.yield(func() *model.Data {
		e := &editor{Cursor: p.Clone().Cursor()}
		if !edit(e) {
			return nil
		}
		return e.Data
	})
}

// coarse is the number of parts up to which deletion is tried before anything else.
const coarse = 12

// Moves yields the moves from d, the boldest first.
//
// The caller goes on from the same place in the list after a move that works, so
// it never comes back to halves. The parts therefore get finer only slowly.
func Moves(d *model.Data) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		p := &planner{Data: d, yield: yield}
		p.keepOneCase()
		for parts := 1; parts <= coarse && !p.stopped; parts++ {
			p.deletions(level{parts, parts - 1})
		}
		p.wholeColumns()
		longest := p.longest()
		for parts := 2; parts/2 < longest && !p.stopped; parts *= 2 {
			p.stretches(level{parts, parts / 2})
			if parts > coarse {
				p.deletions(level{parts, max(coarse, parts/2)})
			}
		}
		p.deletionsInPairs()
		p.singleValues()
	}
}

// A level cuts lists into parts. It passes over lists that the level before it
// has already cut into single items.
type level struct{ parts, before int }

// A span is the items [lo, hi) of a list, counted from 0.
type span struct{ lo, hi int }

// spans yields the parts of a list of n items, the last first, while moves are wanted.
func (p *planner) spans(l level, n int) iter.Seq[span] {
	return func(yield func(span) bool) {
		parts := min(l.parts, n)
		at := func(i int) int { return n/parts*i + n%parts*i/parts }
		for i := parts - 1; i >= 0 && n > l.before && !p.stopped; i-- {
			if !yield(span{at(i), at(i + 1)}) {
				return
			}
		}
	}
}

// longest returns the length of the longest column or string.
func (p *planner) longest() (n int) {
	for _, s := range p.Model.Scopes {
		n = max(n, p.Rows(s))
	}
	for _, column := range p.Strings {
		for _, text := range column {
			n = max(n, len(text))
		}
	}
	return n
}

// Rand returns the source that repairing a neighbour should use, the same each time.
func Rand() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// Weight orders inputs from simple to complex, element by element: by how many
// values and characters they have, then by how large those are.
func Weight(d *model.Data) []int64 {
	var items, digits, letters, negatives int64
	var total num.Int
	for _, s := range d.Model.Scopes {
		items += int64(d.Rows(s))
	}
	for _, v := range d.Model.Vars {
		if v.Hidden {
			continue
		}
		for _, x := range d.Values(v) {
			items++
			for _, r := range x.Text {
				items++
				letters += int64(pattern.Rank(r))
			}
			for place := 1; place <= v.Scale && x.Num.Mod(num.Pow10(place)).Sign() == 0; place++ {
				digits--
			}
			digits += int64(v.Scale)
			total = total.Add(x.Num.Abs())
			if x.Num.Sign() < 0 {
				negatives++
			}
		}
	}
	// The total may have a thousand digits: its length and both its ends stand for it.
	word, _ := num.Of(2).Pow(num.Of(60))
	low, _ := num.Of(2).Pow(num.Of(max(0, total.BitLen()-60)))
	return []int64{items, digits, int64(total.BitLen()), int64(total.Div(low).Clamped()), int64(total.Mod(word).Clamped()), negatives, letters}
}
