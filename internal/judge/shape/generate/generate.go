// Package generate makes legal inputs of a model, in families from the tiniest
// to the largest.
//
// An input is made from the top down, a row at a time. Each value has a target,
// which comes from the Plan, and takes the nearest value that a model.Box still
// allows. Rules about whole columns are built before the rows (distinct values,
// graphs), shared out among them (sums), or left to package repair. The result is
// written, read back and checked, so nothing here needs to be trusted.
package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/codec"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/repair"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
)

// MaxBytes is what generated inputs stay under.
const MaxBytes = 32_000_000

// A Generator makes inputs of one model. It is safe for concurrent use.
type Generator struct {
	*model.Model
	scopes []scopeInfo // by ID
	plain  bool        // the numbers themselves are the size
}

// scopeInfo is what making the rows of a scope takes.
type scopeInfo struct {
	early, late []*model.Var  // made before and after the rows under them
	rules       []*model.Rule // the comparisons to propagate on each row; none if all rows have the same Spans
	checks      []*model.Rule // rules about strings that a row can be drawn again for
	sums        []*model.Expr // over its rows
	totals      []*model.Expr // within each of its rows
	under       []*model.Var  // its own Vars and all deeper ones
	twinned     []*model.Var  // the numbers of its earlier twins
}

// New returns a Generator for m.
func New(m *model.Model) *Generator {
	g := &Generator{Model: m, scopes: make([]scopeInfo, len(m.Scopes))}
	_, g.plain = m.Sizes()
	comparisons := m.Comparisons()
	for _, s := range m.Scopes {
		info := &g.scopes[s.ID]
		info.findRules(s, comparisons, m.Rules)
		for _, v := range m.Vars {
			if v.Scope.At(s.Depth) == s {
				info.under = append(info.under, v)
			} else if v.Scope.Twin == s.Twin && v.Scope.ID < s.ID && v.Type != model.String {
				info.twinned = append(info.twinned, v)
			}
		}
		for _, v := range s.Vars {
			if isLate(v, comparisons) {
				info.late = append(info.late, v)
			} else {
				info.early = append(info.early, v)
			}
		}
		slices.SortStableFunc(info.early, func(a, b *model.Var) int { return urgency(b) - urgency(a) })
		for _, e := range m.Totals {
			if e.Op == model.Sum && e.Over == s {
				info.sums = append(info.sums, e)
			}
			if e.Owner == s && e.Scope == s && !e.IsText && (e.Op != model.Cell || e.Args[0].Op == model.Const) {
				info.totals = append(info.totals, e)
			}
		}
	}
	return g
}

func (info *scopeInfo) findRules(s *model.Scope, comparisons, all []*model.Rule) {
	variesWithRow := func(e *model.Expr) bool {
		return e.Op != model.Const && len(e.Args) == 0 && e.Scope.Twin == s.Twin || e.Owner == s
	}
	needed := s.Parent == nil
	for _, r := range comparisons {
		if !r.Scope.Inside(s) || s.Parent != nil && r.Scope.Twin == s.Twin && isPlainBound(r) && len(s.Children) == 0 {
			continue
		}
		info.rules = append(info.rules, r)
		needed = needed || r.Has(variesWithRow) && (r.Scope.Twin != s.Twin || !isPlainBound(r))
	}
	if !needed {
		info.rules = nil
	}
	for _, r := range all {
		isLocal := !r.Has(func(e *model.Expr) bool { return e.Op >= model.Cell || e.Op == model.Char && r.Kind == model.Compare })
		if r.Scope == s && r.IsPerRow() && r.Args[0].IsText && isLocal && r.Op != model.Equal {
			info.checks = append(info.checks, r)
		}
	}
}

// isPlainBound reports whether r bounds one Var by what is the same on all its rows.
func isPlainBound(r *model.Rule) bool {
	for side, arg := range r.Args {
		v := arg.Measured()
		if v != nil && r.Args[1-side].Scope.Depth < v.Scope.Depth && r.Op != model.Less|model.Greater {
			return !slices.ContainsFunc(r.Needs, func(need model.Gate) bool { return need != v.Gate })
		}
	}
	return false
}

// isLate reports whether v is better made after the totals that it is compared
// with, as M is in sum(h) >= M.
func isLate(v *model.Var, comparisons []*model.Rule) bool {
	late := false
	for _, r := range comparisons {
		if !r.Has(func(e *model.Expr) bool { return e.Var == v }) {
			continue
		}
		isTotal := func(e *model.Expr) bool { return e.Op >= model.Sum && e.Owner == v.Scope }
		if r.Scope.Depth > v.Scope.Depth || r.Has(func(e *model.Expr) bool { return isTotal(e) && e.Uses(v) }) {
			return false
		}
		late = late || r.Has(isTotal)
	}
	return late && !v.Counts && v.Type != model.String
}

// urgency orders a row's Vars: sizes first, since the rest must fit them.
func urgency(v *model.Var) int {
	switch {
	case v.Counts:
		return 3
	case v.Bounds:
		return 2
	case v.Type == model.String:
		return 1
	}
	return 0
}

// An Input is a legal input, as text and as values.
type Input struct {
	Text string
	Data *model.Data
}

// Finish repairs d and returns it as an Input. If it is still not legal, Data is
// nil, and blame is a rule that it breaks.
func Finish(d *model.Data, rng *rand.Rand) (in Input, blame syntax.Source) {
	repair.Apply(d, rng)
	return Checked(d)
}

// Checked is Finish without the repair.
func Checked(d *model.Data) (in Input, blame syntax.Source) {
	text := codec.Write(d)
	read, err := codec.Read(d.Model, text)
	if err != nil {
		return Input{}, blameLayout(d.Model)
	}
	broken := read.Broken()
	if broken != nil {
		return Input{}, broken.Source
	}
	return Input{text, read}, blame
}

// blameLayout returns the part of the layout that values are most likely to be
// mistaken for: the line that ends a group.
func blameLayout(m *model.Model) syntax.Source {
	for _, s := range m.Scopes {
		if s.Until != nil {
			return s.Source
		}
	}
	return m.Scopes[len(m.Scopes)-1].Source
}

// try makes one attempt at an input. It reports as Finish does, and says about
// how much work it took, in bytes of input.
func (g *Generator) try(rng *rand.Rand, plan Plan) (in Input, blame syntax.Source, work int) {
	m := newMaker(g, rng, plan)
	if g.Root.Forms > 0 {
		form := rng.IntN(g.Root.Forms)
		m.Forms[g.Root.ID][0], m.box.Form[g.Root.ID] = uint8(form), form
	}
	if !m.row(g.Root, plan.Bytes) {
		return Input{}, m.blame, m.spent + m.work
	}
	in, blame = Finish(m.Data, rng)
	if len(in.Text) >= MaxBytes {
		in, blame = Input{}, syntax.Source{}
	}
	return in, blame, m.spent + m.work
}

// Make tries until it has an input, within a limit on the work. As tries fail it
// gives up the plan's style, and then its size.
func (g *Generator) Make(rng *rand.Rand, plan Plan) (Input, bool) {
	const fewestTries, mostTries, mostWork = 4, 60, 1_000_000
	for try, work := 0, 0; try < fewestTries || try < mostTries && work < mostWork; try++ {
		in, _, cost := g.try(rng, plan)
		if in.Data != nil {
			return in, true
		}
		work += cost
		if try >= mostTries/4 || work > mostWork/4 {
			plan.Style = Style{}
			if plan.Size < ladderTop && try%4 == 0 {
				plan.Size++ // the rules may need more room than the box can tell
			}
		}
		if try >= mostTries/2 || try > 0 && work > mostWork/2 {
			plan.Full, plan.Lopsided, plan.SmallValues = false, try%2 == 0, plan.SmallValues && plan.Strict
			plan.Bytes = max(min(plan.Bytes, cost)/4, smallBytes)
		}
	}
	return Input{}, false
}
