package shape

import (
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/codec"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/pattern"
)

// Fields returns the names that have values in the input, in the layout's order.
func (c *input) Fields() (fields []problem.Field) {
	m := c.shape.model
	d := c.shape.dataOf(c)
	if d == nil {
		return nil
	}
	var firsts []model.Place
	for _, v := range m.Vars {
		if field, first := fieldOf(d, v); field.Rows != nil && !v.Hidden {
			fields, firsts = append(fields, field), append(firsts, model.Place{Var: v, Row: first})
		}
	}
	lines := strings.Split(c.Text(), "\n")
	for i, pos := range codec.Find(m, c.Text(), false, firsts) {
		fields[i].Line, fields[i].Place = pos.Line, 1
		if m.Function {
			fields[i].Place += slices.Index(m.Params[pos.Line-1].Vars, firsts[i].Var)
		} else {
			fields[i].Place += strings.Count(string([]rune(lines[pos.Line-1])[:pos.Col-1]), " ")
		}
	}
	return fields
}

// fieldOf returns v's field, without its place, and the first row that has a value.
func fieldOf(d *model.Data, v *model.Var) (field problem.Field, first int) {
	s := v.Scope
	field = problem.Field{ID: v.ID, Name: v.Name, Repeated: s.Parent != nil, IsText: v.Type == model.String}
	field.IsIndex, field.IsGrid, field.IsArgument = v.Axis != nil, isGrid(v, d.Model.Function), d.Model.Function
	if s.Kind == model.Lines && len(s.Vars) > 1 {
		field.Group = s.ID
	}
	c, lastLine := d.Cursor(), -1
	c.Each(s, d.Model.Root, func(row int) bool {
		if !d.Has(v, row) {
			return true
		}
		line, x := row, d.Get(v, row)
		if s.Kind == model.Array {
			line = c.At[s.Parent.Depth]
		}
		if lastLine < 0 {
			first = row
			markEnds(&field, c, v)
		}
		if line != lastLine {
			field.Rows, lastLine = append(field.Rows, nil), line
		}
		if !field.IsText {
			x.Text = string(x.Num.AppendDecimal(nil, v.Scale, v.MinScale))
		}
		last := &field.Rows[len(field.Rows)-1]
		*last = append(*last, x.Text)
		return true
	})
	return field, first
}

// isGrid reports whether v fills a run of lines whose length is set outside them.
func isGrid(v *model.Var, inFunction bool) bool {
	s := v.Scope
	isSetOutside := func(length *model.Expr, lines *model.Scope) bool {
		return lines.Parent != nil && len(lines.Children)+len(lines.Vars) == 1 && length.Scope.Depth < lines.Depth
	}
	isLines := s.Kind == model.Lines || inFunction && s.Kind == model.Array && s.Depth == 1 && v.Type == model.String
	if s.Kind == model.Array && !isLines {
		return isSetOutside(s.Count, s.Parent) && s.Parent.Kind != model.Block
	}
	if v.Type != model.String || !isLines {
		return false
	}
	if rule := v.Pattern; rule != nil {
		if root := rule.Pattern.Root; root.Op == pattern.Repeat && root.Min == root.Max && isSetOutside(rule.Args[1+root.Min], s) {
			return true
		}
	}
	return slices.ContainsFunc(v.Limits, func(l model.Limit) bool { return l.Op == model.Equal && isSetOutside(l.Bound, s) })
}

// markEnds says of a field that it holds ends of edges, if the input has one such graph.
func markEnds(field *problem.Field, c *model.Cursor, v *model.Var) {
	for _, r := range c.Model.RulesOn(v, model.Edges) {
		if c.Rows(r.Owner) == 1 {
			from, _ := c.Number(r.Args[2])
			to, _ := c.Number(r.Args[3])
			field.Vertices, field.FirstVertex, field.Directed = to.Sub(from).Plus(1).Clamped(), from.Clamped(), r.Graph.Acyclic
		}
	}
}
