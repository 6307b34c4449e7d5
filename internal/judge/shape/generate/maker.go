package generate

import (
	"math/rand/v2"
	"slices"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
)

// retryWork is what drawing a row again counts for, against the limits on work.
const retryWork = 50

// A maker makes one input.
type maker struct {
	*model.Cursor
	dice
	g     *Generator
	plan  Plan
	box   *model.Box
	saved []num.Span // a stack of copies of box.Spans
	blame syntax.Source

	lead    Values   // the spread that most names take
	sources []source // by Var.ID
	seen    map[*model.Rule]map[uint64]bool
	recent  []num.Int // numbers and strings made so far, for later ones to echo
	words   []string

	retries  int // of the row in hand
	patience int // how many more retries the whole input may take
	work     int // rules applied and rows drawn again
	spent    int // a lower bound on its bytes
}

func newMaker(g *Generator, rng *rand.Rand, plan Plan) *maker {
	m := &maker{
		Cursor: g.NewData().Cursor(), dice: dice{rng}, g: g, plan: plan, box: g.NewBox(),
		sources: make([]source, len(g.Vars)), seen: map[*model.Rule]map[uint64]bool{}, patience: 200,
	}
	m.lead = m.anyValues()
	return m
}

func (m *maker) save() { m.saved = append(m.saved, m.box.Spans...) }

// restore goes back to the last save, and keeps it.
func (m *maker) restore() { copy(m.box.Spans, m.saved[len(m.saved)-len(m.box.Spans):]) }

func (m *maker) drop() { m.saved = m.saved[:len(m.saved)-len(m.box.Spans)] }

func (m *maker) propagate(s *model.Scope) bool {
	const rounds = 6
	m.work += len(m.g.scopes[s.ID].rules)
	ok := m.box.Propagate(m.g.scopes[s.ID].rules, rounds)
	if !ok && m.box.Blame != nil {
		m.blame = m.box.Blame.Source
	}
	return ok
}

// row fills the newest row of s, and makes all that lies under it.
func (m *maker) row(s *model.Scope, bytes int) bool {
	info := &m.g.scopes[s.ID]
	m.startAfresh(s)
	if !m.ownValues(s, bytes) {
		return false
	}
	goals := m.box.Goals
	for _, child := range s.Children {
		if !m.Opens(child.Gate) {
			continue
		}
		m.box.Goals = nil
		share := m.share(child, bytes)
		if !m.group(child, share) {
			return false
		}
		m.box.Goals = goals
		m.learnTotals(s, child)
	}
	for _, v := range info.late {
		if m.Opens(v.Gate) && !m.value(v, bytes) {
			return false
		}
	}
	for _, e := range info.totals {
		m.box.Known[e.Slot] = false
	}
	return true
}

// startAfresh forgets what held within the previous row of s.
func (m *maker) startAfresh(s *model.Scope) {
	if len(s.Children) == 0 {
		return
	}
	for _, v := range m.g.scopes[s.ID].under {
		if v.Scope != s && v.Scope.Parent.Block() == s {
			m.sources[v.ID] = source{}
		}
	}
	for r := range m.seen {
		if r.Owner == s {
			delete(m.seen, r)
		}
	}
}

// ownValues makes the early values of a row, again until they are fit to keep.
func (m *maker) ownValues(s *model.Scope, bytes int) bool {
	info := &m.g.scopes[s.ID]
	vars := info.early
	if m.plan.Lopsided && s.Kind == model.Block {
		vars = slices.Clone(vars)
		m.Shuffle(len(vars), func(i, j int) { vars[i], vars[j] = vars[j], vars[i] })
		slices.SortStableFunc(vars, func(a, b *model.Var) int { return urgency(b) - urgency(a) })
	}
	if !m.propagate(s) {
		return false
	}
	m.save()
	defer m.drop()
	for m.retries = 0; m.patience > 0; m.retries++ {
		made := !slices.ContainsFunc(vars, func(v *model.Var) bool { return m.Opens(v.Gate) && !m.value(v, bytes) })
		if made && m.keeps(s) {
			m.retries = 0
			return true
		}
		m.patience--
		m.work += retryWork
		if !made {
			m.patience -= 20 // a search has failed, which costs more and bodes worse
		}
		m.restore()
	}
	return false
}

// keeps reports whether the row in hand passes its checks and repeats no earlier one.
func (m *maker) keeps(s *model.Scope) bool {
	for _, r := range m.g.scopes[s.ID].checks {
		if !m.Holds(r) {
			m.blame = r.Source
			return false
		}
	}
	for r, seen := range m.seen {
		if r.Scope == s && seen[m.hash(r)] {
			m.blame = r.Source
			return false
		}
	}
	for r, seen := range m.seen {
		if r.Scope == s && m.Opens(r.Args[0].Var.Gate) {
			seen[m.hash(r)] = true
		}
	}
	return true
}

// hash stands for the tuple that a Distinct rule sees on the row in hand. A row
// that lacks one of its names repeats nothing, so it gets a hash of its own.
func (m *maker) hash(r *model.Rule) uint64 {
	tuple := make([]model.Datum, 0, 4)
	for _, arg := range r.Args {
		x, ok := m.Eval(arg)
		if !ok {
			return model.Hash(model.Datum{Text: "\n", Num: num.Of(m.At[r.Scope.Depth])}) // no value holds a newline
		}
		tuple = append(tuple, x)
	}
	return model.Hash(tuple...)
}

// value makes v on the row in hand.
func (m *maker) value(v *model.Var, bytes int) bool {
	if m.box.Spans[v.ID].Empty() {
		return false
	}
	tries := 256
	if !m.search(v, m.target(v, bytes), &tries) {
		return false
	}
	row, n := m.At[v.Scope.Depth], m.box.Spans[v.ID].Lo
	if v.Type != model.String {
		m.setNumber(v, row, n)
		return true
	}
	m.spent += n.Clamped()
	if m.spent >= MaxBytes {
		m.blame, m.patience = syntax.Source{}, 0
		return false
	}
	text := m.text(v, n.Clamped())
	m.Strings[v.ID][row], m.words = text, remember(m.words, text, row)
	m.box.Spans[v.ID] = num.Point(num.Of(utf8.RuneCountInString(text)))
	return true
}

func (m *maker) setNumber(v *model.Var, row int, n num.Int) {
	m.Numbers[v.ID].Set(row, n)
	m.recent = remember(m.recent, n, row)
}

// remember keeps the first few items, and a few of the latest.
func remember[T any](items []T, item T, row int) []T {
	const few = 8
	if len(items) < 2*few {
		return append(items, item)
	}
	items[few+row%few] = item
	return items
}

// search narrows v's Span to the value nearest to target that the box allows. It
// halves the Span, so that a long stretch of hopeless values is dropped at once.
func (m *maker) search(v *model.Var, target num.Int, tries *int) bool {
	span := m.box.Spans[v.ID]
	target = span.Nearest(target)
	if m.g.scopes[v.Scope.ID].rules == nil && len(m.box.Goals) == 0 {
		m.box.Spans[v.ID] = num.Point(target)
		return true
	}
	m.save()
	defer m.drop()
	m.box.Spans[v.ID] = num.Point(target)
	if m.propagate(v.Scope) {
		return true
	}
	halves := []num.Span{{Lo: span.Lo, Hi: target.Plus(-1)}, {Lo: target.Plus(1), Hi: span.Hi}}
	if rest := span.Without(target); rest != span && !rest.Empty() {
		middle := rest.Middle()
		halves = []num.Span{{Lo: rest.Lo, Hi: middle}, {Lo: middle.Plus(1), Hi: rest.Hi}}
		if middle.Less(target) {
			slices.Reverse(halves)
		}
	}
	for _, half := range halves {
		m.restore()
		m.box.Spans[v.ID] = half
		*tries--
		if *tries > 0 && !half.Empty() && m.propagate(v.Scope) && m.search(v, target, tries) {
			return true
		}
	}
	m.restore()
	return false
}
