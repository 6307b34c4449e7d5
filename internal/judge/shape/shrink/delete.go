package shrink

import (
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
)

// keepOneCase offers each of the first few test cases alone.
func (p *planner) keepOneCase() {
	const few = 8
	s := p.Model.Cases
	for i := 0; s != nil && p.Rows(s) > 2 && i < min(p.Rows(s), few); i++ {
		p.offer(func(e *editor) bool { return e.deleteRows(s, s.Parent, 0, spans{{0, i}, {i + 1, e.Rows(s)}}, 0) })
	}
}

// Parts yields each test case of d as an input of its own, which may break a rule.
func Parts(d *model.Data) iter.Seq[*model.Data] {
	return func(yield func(*model.Data) bool) { split(d, yield) }
}

// split halves d, since to cut each part out of the whole would take quadratic time.
func split(d *model.Data, yield func(*model.Data) bool) bool {
	s := d.Model.Cases
	n := d.Rows(s)
	if n <= 1 {
		return yield(d)
	}
	for _, other := range []span{{n / 2, n}, {0, n / 2}} {
		e := &editor{Cursor: d.Clone().Cursor()}
		e.Delete(s, spans{other}.marks(n))
		e.recount(s, 0, nil)
		if !split(e.Data, yield) {
			return false
		}
	}
	return true
}

// deletions offers the deletions of one level.
func (p *planner) deletions(l level) {
	for _, s := range p.Model.Scopes[1:] {
		p.rowDeletions(s, l)
	}
	for _, v := range p.Model.Vars {
		switch {
		case v.Type == model.String && !v.HasFixedLength():
			p.charDeletions(v, l)
		case p.isAxis(v):
			p.indexDeletions(v, l)
		}
	}
}

// rowDeletions offers to delete the same rows from each group of s that has one count.
func (p *planner) rowDeletions(s *model.Scope, l level) {
	counters := counters(s)
	if len(counters) == 0 {
		return
	}
	owner := s.Parent.At(counters[0].Scope.Depth)
	for row := 0; row < p.Rows(owner) && !p.stopped; row++ {
		first, end := p.Group(s.Parent, owner, row)
		if first == end || p.Rows(owner) > 4*l.parts {
			continue // too many groups to go into as yet
		}
		lo, hi := p.Group(s, s.Parent, first)
		for part := range p.spans(l, hi-lo) {
			for turn := range counters {
				p.offer(func(e *editor) bool { return e.deleteRows(s, owner, row, spans{part}, turn) })
			}
			for _, r := range p.Model.Rules {
				if r.Kind == model.Edges && r.Scope == s && r.Owner == s.Parent && owner == s.Parent {
					p.offer(func(e *editor) bool { return e.contract(r, row, part) })
				}
			}
		}
	}
}

// counters returns the single values that the count of s is made of.
func counters(s *model.Scope) []*model.Var {
	return slices.DeleteFunc(s.Count.Vars(), func(v *model.Var) bool { return v.Type != model.Number || !s.Parent.Inside(v.Scope) })
}

// isAxis reports whether other values are indexes up to v, or strings have a
// length that depends on it.
func (p *planner) isAxis(v *model.Var) bool {
	return v.Type == model.Number && slices.ContainsFunc(p.Model.Vars, func(other *model.Var) bool {
		return other.Axis == v || other.Type == model.String && slices.ContainsFunc(other.Limits, func(l model.Limit) bool { return l.Bound.Uses(v) })
	})
}

func (p *planner) indexDeletions(size *model.Var, l level) {
	hasIndexes := slices.ContainsFunc(p.Model.Vars, func(v *model.Var) bool { return v.Axis == size })
	for row := 0; row < p.Rows(size.Scope) && p.Rows(size.Scope) <= 4*l.parts && !p.stopped; row++ {
		n := p.Get(size, row).Num.Clamped()
		if hasIndexes && l.parts == 1 {
			p.offer(func(e *editor) bool { return e.deleteIndexes(size, row, e.unusedIndexes(size, row), false) })
		}
		for part := range p.spans(l, n) {
			p.offer(func(e *editor) bool { return e.deleteIndexes(size, row, spans{part}, true) })
			if hasIndexes && (n <= coarse || l.parts <= 3) {
				p.offer(func(e *editor) bool { return e.deleteIndexes(size, row, spans{part}, false) })
			}
		}
	}
}

func (p *planner) charDeletions(v *model.Var, l level) {
	column := p.Strings[v.ID]
	if len(column) > 1 && l.parts > 1 && l.parts <= 3 {
		for i := range l.parts { // the same part of every string
			p.offer(func(e *editor) bool {
				for row, text := range column {
					n := utf8.RuneCountInString(text)
					e.Strings[v.ID][row] = cut(text, spans{{(n*i + l.parts - 1) / l.parts, (n*(i+1) + l.parts - 1) / l.parts}}.marks(n))
					if e.Strings[v.ID][row] == "" {
						e.Strings[v.ID][row] = text
					}
				}
				return e.follow(nil)
			})
		}
	}
	for row := 0; row < len(column) && len(column) <= 4*l.parts && !p.stopped; row++ {
		for part := range p.spans(l, utf8.RuneCountInString(column[row])) {
			p.offer(func(e *editor) bool { return e.deleteChars(v, row, spans{part}) })
		}
	}
}

func (e *editor) deleteChars(v *model.Var, row int, gone spans) bool {
	text := e.Strings[v.ID][row]
	e.Strings[v.ID][row] = cut(text, gone.marks(len(text)))
	return e.follow(gone)
}

// deletionsInPairs offers to delete any two items of a short list, which is what
// matching brackets, or a push and its pop, take.
func (p *planner) deletionsInPairs() {
	const short = 14
	pairs := func(n int, edit func(*editor, spans) bool) {
		for j := 1; j < n && n <= short; j++ {
			for i := range j {
				p.offer(func(e *editor) bool { return edit(e, spans{{i, i + 1}, {j, j + 1}}) })
			}
		}
	}
	for _, s := range p.Model.Scopes[1:] {
		if p.Rows(s.Parent) == 1 && len(counters(s)) > 0 {
			pairs(p.Rows(s), func(e *editor, gone spans) bool { return e.deleteRows(s, s.Parent, 0, gone, 0) })
		}
	}
	for _, v := range p.Model.Vars {
		if v.Type != model.String || p.Rows(v.Scope) != 1 {
			continue
		}
		n := utf8.RuneCountInString(p.Strings[v.ID][0])
		size := fixedBy(v)
		if size == nil {
			pairs(n, func(e *editor, gone spans) bool { return e.deleteChars(v, 0, gone) })
		} else {
			pairs(n, func(e *editor, gone spans) bool { return e.deleteIndexes(size, 0, gone, true) })
		}
	}
}

// fixedBy returns the value that is a string's length, if there is one.
func fixedBy(v *model.Var) *model.Var {
	for _, limit := range v.Limits {
		if limit.Bound.Op == model.Value && v.HasFixedLength() {
			return limit.Bound.Var
		}
	}
	return nil
}

// contract merges the ends of some edges, and deletes those edges. It keeps a
// tree a tree, and a connected graph connected.
func (e *editor) contract(r *model.Rule, ownerRow int, part span) bool {
	e.MoveTo(r.Owner, ownerRow)
	g, ok := e.Graph(r)
	size, _ := r.Args[3].Shifted()
	if !ok || !g.Whole || size == nil || part.hi > len(g.Edges) {
		return false
	}
	forest := model.NewForest(g.Vertices)
	for _, edge := range g.Edges[part.lo:part.hi] {
		forest.Join(edge.U, edge.V)
	}
	var merged spans
	for v := range g.Vertices {
		if int(forest.Root(int32(v))) != v {
			merged = merged.with(v)
		}
	}
	gone := make([]bool, e.Rows(r.Scope))
	for i, edge := range g.Edges {
		g.Edges[i].U, g.Edges[i].V = forest.Root(edge.U), forest.Root(edge.V)
		gone[edge.Row] = g.Edges[i].U == g.Edges[i].V && (edge.U != edge.V || part.lo <= i && i < part.hi)
	}
	if r.Graph.Simple {
		for _, edge := range g.Repeats() {
			gone[edge.Row] = true
		}
	}
	sizeRow := e.At[size.Scope.Depth]
	e.eachIndex(size, sizeRow, func(v *model.Var, row, _ int) {
		if vertex := e.Get(v, row).Num.Sub(g.Labels.Lo).Clamped(); 0 <= vertex && vertex < g.Vertices {
			e.Numbers[v.ID].Set(row, g.Labels.Lo.Add(num.Of(forest.Root(int32(vertex)))))
		}
	})
	e.deleteMarked(r.Scope, gone)
	e.renumber(size, sizeRow, merged)
	e.Add(size, sizeRow, -merged.count())
	e.recount(r.Scope, 0, size)
	return e.follow(merged)
}
