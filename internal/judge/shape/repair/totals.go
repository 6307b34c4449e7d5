package repair

import (
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
)

// bringTotal changes values until a total that is now has reached goal.
func (m *repairer) bringTotal(e *model.Expr, now, goal num.Int) bool {
	leaf := e.Args[0]
	for e.Op == model.Sum && leaf.Op == model.Sum {
		leaf = leaf.Args[0]
	}
	if e.Op == model.Sum && leaf.Op >= model.Count { // a sum of counts is one count, over more rows
		return m.bringTotal(&model.Expr{Op: leaf.Op, Args: leaf.Args, Owner: e.Owner}, now, goal)
	}
	if leaf.Op != model.Value || leaf.Var.Counts {
		return false
	}
	v := leaf.Var
	rows := m.freeRows(v, e.Owner)
	gap := goal.Sub(now)
	if e.Op == model.Occurs {
		return m.bringOccurrences(v, rows, e.Args[1].Text, gap.Clamped())
	}
	var sought model.Datum
	if e.Op == model.Count {
		sought, _ = m.Eval(e.Args[1])
	}
	for i := 0; i < len(rows) && gap.Sign() != 0; i++ {
		row := int(rows[i])
		m.MoveTo(v.Scope, row)
		old, allowed := m.Get(v, row), m.Allowed(v, v.Range)
		switch {
		case allowed.Empty():
		case e.Op == model.Sum:
			n := allowed.Nearest(old.Num.Add(gap))
			m.set(v, row, model.Datum{Num: n})
			gap = gap.Sub(n.Sub(old.Num))
		case e.Op == model.Count && m.recount(v, row, allowed, sought, gap.Sign() > 0):
			gap = gap.Plus(-gap.Sign())
		case e.Op == model.Count:
		case (e.Op == model.Max) == (gap.Sign() > 0): // one value must reach the goal
			if allowed.Has(goal) {
				m.set(v, row, model.Datum{Num: goal})
				return true
			}
		case old.Num.Cmp(goal) == -gap.Sign(): // and otherwise, all must
			m.set(v, row, model.Datum{Num: goal})
		}
	}
	return gap.Sign() == 0 || e.Op == model.Min || e.Op == model.Max
}

// freeRows returns, in random order, the rows under the cursor's row of owner on
// which v may change.
func (m *repairer) freeRows(v *model.Var, owner *model.Scope) (rows []int32) {
	lo, hi := m.Group(v.Scope, owner, m.At[owner.Depth])
	for row := lo; row < hi; row++ {
		if m.Has(v, row) && (v.Type == model.String || !m.pinned[model.Place{Var: v, Row: row}]) {
			rows = append(rows, int32(row))
		}
	}
	m.rng.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return rows
}

// recount makes a row hold sought, or not hold it. It reports whether it changed the row.
func (m *repairer) recount(v *model.Var, row int, allowed num.Span, sought model.Datum, more bool) bool {
	old := m.Get(v, row)
	isSought := old.Compare(sought) == 0
	switch {
	case more == isSought:
		return false
	case more:
		if v.Type != model.String && !allowed.Has(sought.Num) || m.isCounted(v, old) && m.rng.IntN(4) > 0 && !allowed.Count().Less(num.Of(3)) {
			return false
		}
		m.set(v, row, sought)
		return true
	}
	for range 16 {
		x := m.Get(v, m.rng.IntN(m.Rows(v.Scope)))
		if v.Type != model.String {
			x.Num = allowed.Nearest(sought.Num.Plus(-8)).Plus(m.rng.IntN(min(allowed.Count().Clamped(), 17)))
		}
		if x.Compare(sought) != 0 && (v.Type == model.String || allowed.Has(x.Num)) && (!m.isCounted(v, x) || m.rng.IntN(4) == 0) {
			m.set(v, row, x)
			return true
		}
	}
	return false
}

// bringOccurrences writes char over gap more characters, or over that many fewer.
func (m *repairer) bringOccurrences(v *model.Var, rows []int32, char string, gap int) bool {
	var spots, counted []*rune // those that another rule counts are the last resort
	texts := make([][]rune, len(rows))
	for i, row := range rows {
		texts[i] = []rune(m.Strings[v.ID][row])
		for at, r := range texts[i] {
			switch {
			case (string(r) == char) == (gap > 0) || m.pinned[model.Place{Var: v, Row: int(row), Char: at}]:
			case gap > 0 && m.isCounted(v, model.Datum{Text: string(r)}):
				counted = append(counted, &texts[i][at])
			default:
				spots = append(spots, &texts[i][at])
			}
		}
	}
	m.rng.Shuffle(len(spots), func(i, j int) { spots[i], spots[j] = spots[j], spots[i] })
	spots = append(spots, counted...)
	need, ok := max(gap, -gap), true
	if need > len(spots) {
		return false
	}
	if other, found := m.otherChar(v, char); gap <= 0 {
		char, ok = other, found
	}
	for i := 0; i < need && ok; i++ {
		*spots[i], _ = utf8.DecodeRuneInString(char)
	}
	for i, row := range rows {
		m.set(v, int(row), model.Datum{Text: string(texts[i])})
	}
	return ok
}
