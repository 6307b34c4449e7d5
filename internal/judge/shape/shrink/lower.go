package shrink

import (
	"iter"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
)

// few is how many values an input may have for the moves that take them in pairs,
// or search the input for each.
const few = 40

// plainNumbers returns the Vars whose numbers can change with no rows to follow.
func (p *planner) plainNumbers() []*model.Var {
	return slices.DeleteFunc(slices.Clone(p.Model.Vars), func(v *model.Var) bool { return v.Type == model.String || v.Counts })
}

// change replaces each number of vars, and reports whether any differs.
func (e *editor) change(vars []*model.Var, to func(v *model.Var, n num.Int) num.Int) (changed bool) {
	for _, v := range vars {
		for row, old := range e.Values(v) {
			n := v.Range.Nearest(to(v, old.Num))
			changed = changed || !n.Equal(old.Num)
			e.Numbers[v.ID].Set(row, n)
		}
	}
	return changed
}

// values returns the different numbers of vars, in ascending order.
func values(d *model.Data, vars []*model.Var) *num.Column {
	all := &num.Column{}
	for _, v := range vars {
		for _, x := range d.Values(v) {
			all.Append(x.Num)
		}
	}
	all.Unique()
	return all
}

// together returns the sets of Vars whose values are worth changing as one: all
// but the indexes, the indexes of each size, and each Var alone.
func (p *planner) together() (sets [][]*model.Var) {
	vars := p.plainNumbers()
	for _, axis := range append([]*model.Var{nil}, p.Model.Vars...) {
		set := slices.DeleteFunc(slices.Clone(vars), func(v *model.Var) bool { return v.Axis != axis })
		if len(set) > 1 {
			sets = append(sets, set)
		}
	}
	for _, v := range vars {
		if p.Rows(v.Scope) > 1 {
			sets = append(sets, []*model.Var{v})
		}
	}
	return sets
}

// wholeColumns offers to change all the values of some Vars at once.
func (p *planner) wholeColumns() {
	for _, vars := range p.together() {
		offer := func(to func(v *model.Var, n num.Int) num.Int) {
			p.offer(func(e *editor) bool { return e.change(vars, to) })
		}
		offer(func(*model.Var, num.Int) num.Int { return num.Int{} })
		p.offer(func(e *editor) bool { return e.rank(vars) })
		p.offer(func(e *editor) bool { return e.translate(vars) })
		for _, divisor := range []int{1_000_000, 1000, 10, 2} {
			offer(func(_ *model.Var, n num.Int) num.Int { return n.Abs().Div(num.Of(divisor)).Mul(num.Of(n.Sign())) })
		}
		offer(func(v *model.Var, n num.Int) num.Int { return n.Sub(n.Mod(num.Pow10(v.Scale))) })
		for _, stride := range strides(p.largest(vars).Div(num.Of(2))) {
			offer(func(_ *model.Var, n num.Int) num.Int { return nearerZero(n, stride) })
		}
	}
	for _, v := range p.Model.Vars {
		if v.Pattern != nil {
			p.letters(v)
		}
	}
}

// largest returns the greatest magnitude among the numbers of vars.
func (p *planner) largest(vars []*model.Var) (largest num.Int) {
	for _, v := range vars {
		for row := range p.Numbers[v.ID].Len() {
			largest = num.Max(largest, p.Numbers[v.ID].At(row).Abs())
		}
	}
	return largest
}

// strides returns amounts to lower several numbers by at once, from longest down to
// 1. A few of each cover any distance, where steps of 1 alone could take billions.
func strides(longest num.Int) (all []num.Int) {
	for stride := longest; num.Of(1).Less(stride); stride = stride.Div(num.Of(8)) {
		all = append(all, stride)
	}
	return append(all, num.Of(1))
}

func nearerZero(n, by num.Int) num.Int { return n.Sub(num.Min(by, n.Abs()).Mul(num.Of(n.Sign()))) }

// rank replaces numbers by the smallest that have the same order and signs.
func (e *editor) rank(vars []*model.Var) bool {
	all := values(e.Data, vars)
	zero, hasZero := all.Search(num.Int{})
	start := vars[0].Range.Simplest()
	for _, v := range vars {
		start = num.Min(start, v.Range.Simplest())
	}
	return e.change(vars, func(v *model.Var, n num.Int) num.Int {
		rank, _ := all.Search(n)
		rank -= zero
		if n.Sign() > 0 && !hasZero && start.Sign() == 0 {
			rank++
		}
		return start.Add(num.Of(rank).Mul(num.Pow10(v.Scale)))
	})
}

// translate moves numbers toward 0 together, keeping their differences.
func (e *editor) translate(vars []*model.Var) bool {
	all := values(e.Data, vars)
	if all.Len() == 0 {
		return false
	}
	offset := num.Span{Lo: all.At(0), Hi: all.At(all.Len() - 1)}.Simplest().Sub(vars[0].Range.Simplest())
	return e.change(vars, func(_ *model.Var, n num.Int) num.Int { return n.Sub(offset) })
}

// stretches offers to make each part of a column, or of its strings, the simplest.
func (p *planner) stretches(l level) {
	for _, v := range p.plainNumbers() {
		if p.Rows(v.Scope) <= l.parts {
			continue // singleValues does these
		}
		for part := range p.spans(l, p.Rows(v.Scope)) {
			p.offer(func(e *editor) (changed bool) {
				for row := part.lo; row < part.hi; row++ {
					changed = changed || !e.Get(v, row).Num.Equal(v.Range.Simplest())
					e.Numbers[v.ID].Set(row, v.Range.Simplest())
				}
				return changed
			})
		}
	}
	for _, v := range p.Model.Vars {
		if v.Pattern != nil {
			p.blankStretches(v, l)
		}
	}
}

// toward returns values from goal up to but not including n, halving the gap each
// time, so that repeated shrinking is a binary search.
func toward(goal, n num.Int) []num.Int {
	sign, gap := num.Of(n.Cmp(goal)), n.Sub(goal).Abs()
	if gap.Sign() == 0 {
		return nil
	}
	all := []num.Int{goal}
	// A number far from its goal may need only a few of its digits.
	for step := num.Of(1); step.Mul(num.Of(4)).Less(gap); step = step.Mul(step).Plus(1) {
		all = append(all, goal.Add(step.Mul(sign)))
	}
	for gap = gap.Div(num.Of(2)); gap.Sign() > 0; gap = gap.Div(num.Of(2)) {
		all = append(all, n.Sub(gap.Mul(sign)))
	}
	return all
}

// simpler yields numbers that v might have in place of n.
func simpler(v *model.Var, goal, n num.Int) iter.Seq[num.Int] {
	return func(yield func(num.Int) bool) {
		for unit := num.Pow10(v.Scale); unit.Sign() > 0; unit = unit.Div(num.Of(10)) {
			whole := n.Div(unit)
			if !whole.Mul(unit).Equal(n) && (!yield(whole.Mul(unit)) || !yield(whole.Plus(1).Mul(unit))) {
				return
			}
			for _, lower := range toward(goal.DivUp(unit), whole) {
				if !yield(lower.Mul(unit)) {
					return
				}
			}
			if whole.Mul(unit).Equal(n) {
				break
			}
		}
		if n.Sign() < 0 && v.Range.Has(n.Neg()) {
			yield(n.Neg())
		}
	}
}

// singleValues offers to lower each value: with its equals, alone, and with one other.
func (p *planner) singleValues() {
	for _, vars := range p.together() {
		p.equalValues(vars)
	}
	var places []model.Place
	c := p.Cursor()
	for _, v := range p.Model.Vars {
		if v.Pattern != nil {
			p.singleChars(v)
		}
		if v.Type == model.String || v.Hidden {
			continue
		}
		c.Each(v.Scope, p.Model.Root, func(row int) bool {
			n := p.Get(v, row).Num
			if !p.Has(v, row) || n.Equal(v.Range.Simplest()) {
				return true
			}
			if !v.Counts && len(places) <= few {
				places = append(places, model.Place{Var: v, Row: row})
			}
			goal := num.Span{Lo: num.Min(n, v.Range.Simplest()), Hi: num.Max(n, v.Range.Simplest())}.Nearest(c.Allowed(v, v.Range).Simplest())
			for lower := range simpler(v, goal, n) {
				p.offer(func(e *editor) bool {
					e.Numbers[v.ID].Set(row, lower)
					return !v.Counts || e.follow(nil)
				})
			}
			return !p.stopped
		})
	}
	if len(places) <= few/4 {
		p.pairs(places)
	}
}

// equalValues offers to lower a number wherever it stands, and to exchange it
// with a smaller one, which renames a vertex.
func (p *planner) equalValues(vars []*model.Var) {
	count := 0
	for _, v := range vars {
		count += p.Rows(v.Scope)
	}
	if p.stopped || count > 50*few {
		return
	}
	all := values(p.Data, vars)
	for i := 0; i < all.Len() && all.Len() < min(count, few); i++ {
		from := all.At(i)
		for to := range simpler(vars[0], vars[0].Range.Simplest(), from) {
			p.offer(func(e *editor) bool {
				return e.change(vars, func(v *model.Var, n num.Int) num.Int {
					switch {
					case n.Equal(from):
						return to
					case n.Equal(to) && v.Axis != nil:
						return from
					}
					return n
				})
			})
		}
	}
}

// pairs offers to lower two numbers by as much, for faults that need their
// difference, or a sum that a third is equal to.
func (p *planner) pairs(places []model.Place) {
	for j, b := range places {
		for _, a := range places[:j] {
			x, y := p.Get(a.Var, a.Row).Num, p.Get(b.Var, b.Row).Num
			room := num.Min(x.Sub(a.Var.Range.Simplest()).Abs(), y.Sub(b.Var.Range.Simplest()).Abs())
			for _, stride := range strides(room) {
				p.offer(func(e *editor) bool {
					e.Numbers[a.Var.ID].Set(a.Row, nearerZero(x, stride))
					e.Numbers[b.Var.ID].Set(b.Row, nearerZero(y, stride))
					return true
				})
			}
		}
	}
}
