// Package repair changes a few values of an input so that it keeps rules that it
// breaks. The generator leaves it the rules that span a whole column, and the
// shrinker the damage that a deletion does.
//
// It changes no count, and promises nothing: callers check the result.
package repair

import (
	"math/rand/v2"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
)

// rounds is how often the rules are gone through, since one repair can undo another.
const rounds = 4

type repairer struct {
	*model.Cursor
	rng     *rand.Rand
	pinned  map[model.Place]bool // cells that a rule has set, which later repairs leave alone
	changed bool
}

// Apply repairs d in place.
func Apply(d *model.Data, rng *rand.Rand) {
	m := repairer{Cursor: d.Cursor(), rng: rng, pinned: map[model.Place]bool{}}
	for range rounds {
		m.changed = false
		for _, r := range d.Model.Rules {
			m.Forget()
			if !m.PlainlyHolds(r) {
				m.rule(r)
			}
		}
		if !m.changed {
			return
		}
	}
}

func (m *repairer) rule(r *model.Rule) {
	if r.IsPerRow() && (r.Kind != model.Match || r.Args[0].Op == model.Cell) { // the generator has matched whole columns itself
		m.Each(r.Scope, m.Model.Root, func(int) bool { return m.row(r) })
	}
	var fix func(*model.Rule)
	switch r.Kind {
	case model.Sorted:
		fix = m.sort
	case model.In, model.NotIn:
		fix = m.membership
	case model.Symmetric:
		fix = m.mirror
	default:
		return
	}
	for range m.Breaches(r) {
		m.changed = true
		m.Each(r.Owner, m.Model.Root, func(int) bool {
			fix(r)
			return true
		})
		return
	}
}

// row repairs a rule that IsPerRow where the cursor stands, and reports whether it could.
func (m *repairer) row(r *model.Rule) bool {
	switch {
	case m.Holds(r):
		return true
	case r.Kind == model.Compare:
		return m.comparison(r)
	case r.Kind == model.Either:
		return m.either(r)
	}
	return r.Args[0].Var != nil && m.rewrite(r)
}

func (m *repairer) set(v *model.Var, row int, x model.Datum) {
	m.Set(v, row, x)
	m.changed = true
}

// comparison repairs r where the cursor stands, by changing one of its sides.
// It reports whether it could.
func (m *repairer) comparison(r *model.Rule) bool {
	if m.Fault != model.NoFault {
		return false
	}
	sides := []int{0, 1}
	if willingness(r.Args[1]) > willingness(r.Args[0]) {
		sides = []int{1, 0}
	}
	for _, side := range sides {
		op := []model.Comparison{r.Op, r.Op.Flipped()}[side]
		bound, ok := m.Eval(r.Args[1-side])
		if ok && m.bring(r.Args[side], op, bound) {
			return true
		}
	}
	return false
}

// either repairs r where the cursor stands, by one of its options. It reports whether it could.
func (m *repairer) either(r *model.Rule) bool {
	first := m.rng.IntN(len(r.Options))
	for _, option := range slices.Concat(r.Options[first:], r.Options[:first]) {
		for _, part := range option {
			m.row(part)
		}
		if m.Holds(r) {
			return true
		}
	}
	return false
}

// willingness ranks the sides of a comparison by how readily they are changed:
// first a cell, then the deepest and latest name, and last a total.
func willingness(e *model.Expr) int {
	const perDepth, cell = 1 << 10, 1 << 20 // more than there are names; more than any name gets
	switch e.Op {
	case model.Only:
		return willingness(e.Args[0])
	case model.Cell, model.Char:
		return cell
	case model.Value:
		return 1 + e.Scope.Depth*perDepth + e.Var.ID
	}
	return 0
}

// bring changes values so that e op bound holds, and reports whether it could.
func (m *repairer) bring(e *model.Expr, op model.Comparison, bound model.Datum) bool {
	switch e.Op {
	case model.Only:
		return m.bring(e.Args[0], op, bound)
	case model.Char:
		return m.bringChar(e, op, bound.Text)
	case model.Value, model.Cell:
		return m.bringValue(e, op, bound)
	case model.Sum, model.Min, model.Max, model.Count, model.Occurs:
		now, _ := m.Number(e)
		goal, ok := nearest(now, num.All(), op, bound.Num)
		at := m.At
		ok = ok && m.bringTotal(e, now, goal)
		m.At = at
		m.Forget()
		return ok
	case model.Add, model.Sub:
		other, ok := m.Number(e.Args[1])
		if e.Op == model.Add {
			other = other.Neg()
		}
		return ok && m.bring(e.Args[0], op, model.Datum{Num: bound.Num.Add(other)})
	}
	return false
}

// nearest returns the value of within that is nearest to n and has n op bound.
func nearest(n num.Int, within num.Span, op model.Comparison, bound num.Int) (num.Int, bool) {
	within = op.Narrow(within, num.Point(bound))
	n = within.Nearest(n)
	if !op.Accepts(n.Cmp(bound)) {
		n = n.Plus(1)
	}
	return n, within.Has(n)
}

func (m *repairer) bringValue(e *model.Expr, op model.Comparison, bound model.Datum) bool {
	v := e.Var
	row, ok := m.Locate(e)
	if !ok || v.Counts || v.Type == model.String && op != model.Equal {
		return false
	}
	x := bound
	if v.Type != model.String {
		x.Num, ok = nearest(m.Get(v, row).Num, v.Range, op, bound.Num)
	}
	if !ok {
		return false
	}
	if e.Op == model.Cell {
		m.pinned[model.Place{Var: v, Row: row}] = true
		m.makeRoom(v, row, x)
	}
	m.set(v, row, x)
	return true
}

// makeRoom gives a row's value to the row that holds x, if values must differ.
func (m *repairer) makeRoom(v *model.Var, row int, x model.Datum) {
	for _, r := range m.Model.RulesOn(v, model.Distinct) {
		lo, hi := m.Group(v.Scope, r.Owner, m.Above(v.Scope, row, r.Owner))
		for other := lo; other < hi && len(r.Args) == 1; other++ {
			if m.Get(v, other).Compare(x) == 0 {
				m.Set(v, other, m.Get(v, row))
			}
		}
	}
}

func (m *repairer) bringChar(e *model.Expr, op model.Comparison, char string) bool {
	v := e.Args[0].Var
	if v == nil {
		return false
	}
	row, ok := m.Locate(e.Args[0])
	index, _ := m.Number(e.Args[1])
	text := m.Strings[v.ID][row]
	lo, hi := model.CharAt(text, index.Clamped()-1)
	if op&model.Equal == 0 {
		char, ok = m.otherChar(v, char)
	}
	if ok {
		m.pinned[model.Place{Var: v, Row: row, Char: index.Clamped() - 1}] = true
		m.set(v, row, model.Datum{Text: text[:lo] + char + text[hi:]})
	}
	return ok
}

// otherChar returns a character for v, other than char, that no rule counts.
func (m *repairer) otherChar(v *model.Var, char string) (string, bool) {
	if v.Pattern == nil {
		return "", false
	}
	alphabet := v.Pattern.Pattern.Alphabet
	first, fallback := m.rng.IntN(alphabet.Len()), ""
	for i := range min(alphabet.Len(), 64) {
		other := string(alphabet.At((first + i) % alphabet.Len()))
		if other != char && !m.isCounted(v, model.Datum{Text: other}) {
			return other, true
		}
		if other != char {
			fallback = other
		}
	}
	return fallback, fallback != ""
}

func (m *repairer) isCounted(v *model.Var, x model.Datum) bool {
	return slices.ContainsFunc(m.Model.Totals, func(e *model.Expr) bool {
		return e.Op >= model.Count && e.Args[0].Is(v) && e.Args[1].Op == model.Const && x.Compare(model.Datum{Num: e.Args[1].Num, Text: e.Args[1].Text}) == 0
	})
}

// fits reports whether the cursor's row keeps the rules that are about v's value on each row.
func (m *repairer) fits(v *model.Var) bool {
	for _, r := range m.Model.Rules {
		mentionsV := r.Has(func(e *model.Expr) bool { return e.Is(v) })
		if r.IsPerRow() && r.Scope == v.Scope && mentionsV && !m.Holds(r) {
			return false
		}
	}
	return true
}
