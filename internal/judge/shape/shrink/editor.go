package shrink

import (
	"slices"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
)

// An editor changes its own copy of an input. Methods that return a bool report
// whether the rows and their counts agree again.
type editor struct{ *model.Cursor }

// deleteMarked deletes rows of s, and the same rows of its twins.
func (e *editor) deleteMarked(s *model.Scope, gone []bool) {
	for _, twin := range e.Model.Scopes {
		if twin.Twin == s.Twin && e.Rows(twin) == len(gone) {
			e.Delete(twin, gone)
		}
	}
	e.Forget()
}

// deleteRows deletes the same places from each group of s under a row of owner.
// If the count has several names, turn says which gives way first.
func (e *editor) deleteRows(s, owner *model.Scope, ownerRow int, places spans, turn int) bool {
	gone := make([]bool, e.Rows(s))
	e.MoveTo(owner, ownerRow)
	terms := s.Count.Terms()
	byForm := turn == 0 && len(terms) == s.Forms && owner == s.Parent
	e.Each(s, owner, func(row int) bool {
		first, _ := e.Group(s, s.Parent, e.At[s.Depth-1])
		gone[row] = places.has(row - first)
		if gone[row] && byForm { // each term of M+K counts the lines of one form
			term := terms[e.Forms[s.ID][row]]
			if term.Op == model.Value {
				e.Add(term.Var, e.At[term.Scope.Depth], -1)
			}
		}
		return true
	})
	size, shift := s.Count.Shifted()
	e.deleteMarked(s, gone)
	if size != nil {
		e.closeUp(s, size, e.At[size.Scope.Depth], places, shift)
	}
	e.recount(s, turn, nil)
	return e.follow(places)
}

// closeUp renumbers the indexes of a size, now that it counts fewer rows of s.
func (e *editor) closeUp(s *model.Scope, size *model.Var, sizeRow int, places spans, shift int) {
	isPermutation := slices.ContainsFunc(s.Vars, func(v *model.Var) bool { return v.Axis == size && e.Model.RulesOn(v, model.Distinct) != nil })
	hasEdges := slices.ContainsFunc(s.Vars, func(v *model.Var) bool { return e.Model.RulesOn(v, model.Edges) != nil })
	if isPermutation || hasEdges {
		unused := e.unusedIndexes(size, sizeRow, s.Vars...)
		for unused.count() > places.count() {
			last := &unused[len(unused)-1]
			last.hi = max(last.lo, last.hi-(unused.count()-places.count()))
			unused = slices.DeleteFunc(unused, func(part span) bool { return part.lo == part.hi })
		}
		e.renumber(size, sizeRow, unused)
		return
	}
	moved := slices.Clone(places)
	for i := range moved {
		moved[i] = span{max(0, moved[i].lo-shift), max(0, moved[i].hi-shift)}
	}
	e.renumber(size, sizeRow, moved)
}

// eachIndex visits the values that are indexes of one value of size, with their
// places from 0. Those below the first index, such as -1 for "none", are negative.
func (e *editor) eachIndex(size *model.Var, sizeRow int, visit func(v *model.Var, row, place int)) {
	for _, v := range e.Model.Vars {
		if v.Axis != size {
			continue
		}
		first := firstIndex(v)
		lo, hi := e.Group(v.Scope, size.Scope, sizeRow)
		for row := lo; row < hi; row++ {
			if e.Has(v, row) {
				visit(v, row, e.Get(v, row).Num.Clamped()-first)
			}
		}
	}
}

// firstIndex returns 0 if v's indexes run from 0 to below their size, and otherwise 1.
func firstIndex(v *model.Var) int {
	if v.Range.Lo.Sign() <= 0 && v.Range.Hi.Less(v.Axis.Range.Hi) {
		return 0
	}
	return 1
}

// unusedIndexes returns the places up to size that no index names, or none of some Vars.
func (e *editor) unusedIndexes(size *model.Var, sizeRow int, some ...*model.Var) (unused spans) {
	used := []int{e.Get(size, sizeRow).Num.Clamped()}
	e.eachIndex(size, sizeRow, func(v *model.Var, _, place int) {
		if some == nil || slices.Contains(some, v) {
			used = append(used, min(place, used[0]))
		}
	})
	slices.Sort(used)
	next := 0
	for _, place := range used {
		if place > next {
			unused = append(unused, span{next, place})
		}
		next = max(next, place+1)
	}
	return unused
}

// renumber closes the gaps that deleted places leave. An index of one of them
// moves to the place before.
func (e *editor) renumber(size *model.Var, sizeRow int, gone spans) {
	upTo := gone.upTo()
	e.eachIndex(size, sizeRow, func(v *model.Var, row, place int) {
		if place >= 0 {
			e.Add(v, row, -min(upTo(place), place))
		}
	})
}

// deleteIndexes lowers a size by deleting places along it: vertices, positions
// or columns. With dropRows, the rows that name one of them go too.
func (e *editor) deleteIndexes(size *model.Var, sizeRow int, places spans, dropRows bool) bool {
	if least := size.Range.Lo.Clamped(); !dropRows {
		for len(places) > 0 && e.Get(size, sizeRow).Num.Clamped()-places.count() < least {
			excess := least - e.Get(size, sizeRow).Num.Clamped() + places.count()
			places = slices.Clone(places)
			places[0].lo = min(places[0].hi, places[0].lo+excess)
			if places[0].lo == places[0].hi {
				places = places[1:]
			}
		}
	}
	gone := make([][]bool, len(e.Model.Scopes))
	e.eachIndex(size, sizeRow, func(v *model.Var, row, place int) {
		s := v.Scope
		if dropRows && s.Depth > size.Scope.Depth && s.Count.Op != model.Const && places.has(place) {
			if gone[s.ID] == nil {
				gone[s.ID] = make([]bool, e.Rows(s))
			}
			gone[s.ID][row] = true
		}
	})
	e.renumber(size, sizeRow, places)
	e.Add(size, sizeRow, -places.count())
	for _, s := range slices.Backward(e.Model.Scopes) {
		if gone[s.ID] != nil {
			e.deleteMarked(s, gone[s.ID])
			e.recount(s, 0, size)
		}
	}
	return len(places) > 0 && e.follow(places)
}

// recount lowers the names in the count of s, but for fixed, until it is no more
// than each group's rows.
func (e *editor) recount(s *model.Scope, turn int, fixed *model.Var) {
	vars := counters(s)
	e.Each(s.Parent, e.Model.Root, func(parent int) bool {
		lo, hi := e.Group(s, s.Parent, parent)
		tooMany := func() bool {
			count, _ := e.Number(s.Count)
			return count.Clamped() > hi-lo
		}
		for i := 0; i < len(vars) && e.Opens(s.Gate) && tooMany(); i++ {
			v := vars[(i+turn)%len(vars)]
			if v == fixed {
				continue
			}
			column, row := &e.Numbers[v.ID], e.At[v.Scope.Depth]
			span := num.Span{Lo: num.Min(v.Range.Lo, column.At(row)), Hi: column.At(row)}
			first := span.First(func(n num.Int) bool {
				column.Set(row, n)
				return tooMany()
			})
			column.Set(row, span.Nearest(first.Plus(-1)))
		}
		return true
	})
}

// follow deletes the rows and characters that the counts no longer allow, at the
// given places if it can.
func (e *editor) follow(places spans) bool {
	e.Forget()
	e.lowerCounts()
	for _, s := range e.Model.Scopes[1:] {
		var gone []bool
		_, shift := s.Count.Shifted()
		enough := e.Each(s.Parent, e.Model.Root, func(parent int) bool {
			lo, hi := e.Group(s, s.Parent, parent)
			count, ok := e.Number(s.Count)
			surplus := hi - lo - count.Clamped()
			if surplus <= 0 || !e.Opens(s.Gate) {
				return ok && surplus == 0 || !e.Opens(s.Gate)
			}
			if gone == nil {
				gone = make([]bool, e.Rows(s))
			}
			copy(gone[lo:], places.choose(surplus, hi-lo, shift))
			return count.Sign() >= 0
		})
		if !enough {
			return false
		}
		if gone != nil {
			e.Delete(s, gone)
			e.Forget()
		}
	}
	for _, v := range e.Model.Vars {
		if v.Type == model.String {
			e.trim(v, places)
		}
	}
	return true
}

// lowerCounts brings down the counts that are above their limits, as M is when
// M <= N and N has come down.
func (e *editor) lowerCounts() {
	for _, v := range e.Model.Vars {
		if !v.Counts {
			continue
		}
		e.Each(v.Scope, e.Model.Root, func(row int) bool {
			if n := e.Get(v, row).Num; e.Has(v, row) {
				e.Numbers[v.ID].Set(row, e.Allowed(v, num.Span{Lo: v.Range.Lo, Hi: n}).Hi)
			}
			return true
		})
	}
}

// trim shortens the strings of v that are longer than their limits.
func (e *editor) trim(v *model.Var, places spans) {
	e.Each(v.Scope, e.Model.Root, func(row int) bool {
		text := e.Strings[v.ID][row]
		length := utf8.RuneCountInString(text)
		if most := e.Allowed(v, num.Between(0, length)).Hi.Clamped(); most < length {
			e.Strings[v.ID][row] = cut(text, places.choose(length-most, length, 0))
		}
		return true
	})
}
