package generate

import (
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
)

// group makes the rows of s under the row in hand.
func (m *maker) group(s *model.Scope, bytes int) bool {
	count, ok := m.Number(s.Count)
	n := count.Clamped()
	m.spent += max(0, min(n, MaxBytes)) * max(1, 2*len(s.Vars))
	if !ok || n < 0 || m.spent >= MaxBytes {
		m.blame = syntax.Source{}
		return false
	}
	m.patience += 20 * n
	m.Grow(s, n)
	forms := m.forms(s, n)
	for _, v := range s.Vars {
		m.prepare(v, n, forms)
	}
	shares := m.shares(s, n)
	if shares == nil && m.areFree(s) {
		m.freeRows(s, n)
		return true
	}
	m.save()
	defer m.drop()
	for i := range n {
		row := m.AddRow(s)
		m.At[s.Depth], m.box.Place[s.Twin.ID] = row, i+1
		if forms != nil {
			m.Forms[s.ID][row], m.box.Form[s.ID] = forms[i], int(forms[i])
		}
		for _, v := range m.g.scopes[s.ID].twinned {
			if m.Has(v, row) {
				m.box.Spans[v.ID] = num.Point(m.Get(v, row).Num)
			}
		}
		m.setGoals(shares, n-i)
		if !m.row(s, bytes/n) {
			return false
		}
		shares = m.spend(shares, n-i-1)
		m.restore()
	}
	m.box.Place[s.Twin.ID], m.box.Form[s.ID] = 0, -1
	return true
}

// areFree reports whether the rows of s are numbers that need only lie in their
// Spans. Most large inputs are such rows, and they need no search.
func (m *maker) areFree(s *model.Scope) bool {
	isTied := func(v *model.Var) bool {
		isWatched := func(r *model.Rule) bool { return m.seen[r] != nil }
		return takesRoom(v) || v.Bounds || m.box.Spans[v.ID].Empty() || slices.ContainsFunc(m.g.RulesOn(v, model.Distinct), isWatched)
	}
	info := &m.g.scopes[s.ID]
	return s.Kind != model.Block && s.Forms+len(s.Children)+len(info.rules)+len(info.checks)+len(info.late) == 0 && !slices.ContainsFunc(s.Vars, isTied)
}

func (m *maker) freeRows(s *model.Scope, n int) {
	for i := range n {
		row := m.AddRow(s)
		m.box.Place[s.Twin.ID] = i + 1
		for _, v := range s.Vars {
			m.setNumber(v, row, m.box.Spans[v.ID].Nearest(m.target(v, 0)))
		}
	}
	m.box.Place[s.Twin.ID] = 0
}

// learnTotals tells the box the totals over a child's rows, unless they are not
// what it allows: those are left to package repair.
func (m *maker) learnTotals(s, child *model.Scope) {
	for _, e := range m.g.scopes[s.ID].totals {
		if e.Over.At(child.Depth) != child {
			continue
		}
		n, ok := m.Number(e)
		if !ok || !m.box.Spans[e.Slot].Has(n) {
			continue
		}
		m.save()
		m.box.Spans[e.Slot], m.box.Known[e.Slot] = num.Point(n), true
		if !m.propagate(s) {
			m.restore()
			m.box.Known[e.Slot] = false
		}
		m.drop()
	}
}

// forms chooses the forms of n rows, or returns nil if they have no choice.
func (m *maker) forms(s *model.Scope, n int) []uint8 {
	if s.Forms == 0 {
		return nil
	}
	var forms []uint8
	if terms := s.Count.Terms(); len(terms) == s.Forms && !m.oneIn(8) {
		// `M+K lines:` with two forms most often means M of the one and K of the other.
		for form, term := range terms {
			count, _ := m.Number(term)
			forms = append(forms, slices.Repeat([]uint8{uint8(form)}, max(0, min(count.Clamped(), n)))...)
		}
	}
	if len(forms) != n {
		forms = make([]uint8, n)
		favourite, bias := m.IntN(s.Forms)*m.IntN(2), oneOf(m.dice, 0, 0, 30, 50, 80)
		for i := range forms {
			forms[i] = uint8(m.IntN(s.Forms))
			if m.IntN(100) < bias {
				forms[i] = uint8(favourite)
			}
		}
	}
	m.Shuffle(n, func(i, j int) { forms[i], forms[j] = forms[j], forms[i] })
	if m.oneIn(4) { // fill a structure first, and then use it
		slices.Sort(forms[:n-m.IntN(n/2+1)])
	}
	return forms
}

// A share is what is left of a sum's bounds, for the rows still to be made.
type share struct {
	sum        *model.Expr
	left, term num.Span
}

// reach returns what so many rows could add to the sum.
func (s share) reach(rows int) num.Span { return s.term.Mul(num.Between(rows, rows)) }

// isSafe reports whether so many rows keep the sum in bounds, whatever they hold.
func (s share) isSafe(rows int) bool { return s.left.Covers(s.reach(rows)) }

// shares returns the sums over s whose bounds n rows could break.
func (m *maker) shares(s *model.Scope, n int) (shares []share) {
	for _, sum := range m.g.scopes[s.ID].sums {
		whole := share{sum, m.box.Spans[sum.Slot], m.box.Term(sum)}
		if !whole.isSafe(n) {
			whole.left = whole.left.Meet(whole.reach(n))
			shares = append(shares, whole)
		}
	}
	return shares
}

// setGoals bounds the next row's terms, so that the other rows can make up each sum.
func (m *maker) setGoals(shares []share, rows int) {
	m.box.Goals = m.box.Goals[:0]
	for _, s := range shares {
		goal := s.left.Sub(s.reach(rows - 1)).Meet(s.term)
		if !m.plan.Lopsided && rows > 1 && !goal.Empty() {
			// No row takes more than twice its part of the slack, either way.
			twice := func(total, each num.Int) num.Int {
				return each.Add(total.Sub(each.Mul(num.Of(rows))).Mul(num.Of(2)).Div(num.Of(rows)))
			}
			goal = num.Span{Lo: goal.Nearest(twice(s.left.Lo, s.term.Hi)), Hi: goal.Nearest(twice(s.left.Hi, s.term.Lo).Plus(m.IntN(2)))}
			goal.Lo = num.Min(goal.Lo, goal.Hi)
		}
		if m.Opens(s.sum.Args[0].Gates()...) {
			m.box.Goals = append(m.box.Goals, model.Goal{Expr: s.sum.Args[0], Span: goal})
		}
	}
}

// spend takes the newest row's terms from the shares, and returns those that the
// rows still to be made could break.
func (m *maker) spend(shares []share, rows int) []share {
	for i, s := range shares {
		if term, ok := m.Number(s.sum.Args[0]); ok {
			shares[i].left = s.left.Sub(num.Point(term))
		}
	}
	return slices.DeleteFunc(shares, func(s share) bool { return s.isSafe(rows) })
}
