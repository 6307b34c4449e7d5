package model

import (
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
	"github.com/gridsmith-go/gridsmith/internal/run/signature"
)

// Limits on a description, far above any real one, that keep every step quick.
const (
	maxForms = 64
	maxNames = 500
	maxRules = 5000
)

type compiler struct {
	*Model
	pos    problem.Pos // for faults of the whole
	names  map[string]*Var
	tables map[string]*Param       // the parameters that have named columns
	counts map[*Scope]*syntax.Expr // the counts that are not compiled yet
	widths map[*Param]*syntax.Expr // the lengths that shapes give strings
	totals map[string]*Expr        // by key
	soft   map[*Var]*Expr          // how long each string gets if nothing bounds it

	// What the expression in hand is part of.
	rowScope *Scope // what `row` counts; nil until that is known
	eachRow  bool
	inAll    bool   // totals range over the whole input
	optional bool   // the rule is part of an Either, and may not hold
	before   *Scope // it is this scope's count, and may use only what comes earlier
}

// Compile compiles a layout, or a function's signature and the shapes of its
// arrays, with its rules.
func Compile(input, where []syntax.Line, function *signature.Signature, pos problem.Pos) (*Model, *problem.Error) {
	c := &compiler{
		Model: &Model{Function: function != nil}, pos: pos, names: map[string]*Var{}, tables: map[string]*Param{},
		counts: map[*Scope]*syntax.Expr{}, widths: map[*Param]*syntax.Expr{}, totals: map[string]*Expr{}, soft: map[*Var]*Expr{},
	}
	err := syntax.Catch(func() {
		c.Root = c.newScope(nil, Block, syntax.Source{Pos: pos}, nil)
		var rules []*syntax.Rule
		if function != nil {
			arrays := syntax.ParseArrays(input)
			rules = syntax.ParseRules(where)
			c.declareFunction(function, arrays, rules)
		} else {
			c.declareLayout(syntax.ParseLayout(input))
			rules = syntax.ParseRules(where)
		}
		rules = c.dropSubscripts(rules)
		c.assignTypes(syntax.Flatten(rules))
		for _, s := range c.Scopes[1:] {
			c.countOf(s)
		}
		c.addParamRules()
		for _, r := range rules {
			c.rule(r)
		}
		c.findRanges()
		c.findRoles()
	})
	return c.Model, err
}

func (c *compiler) newScope(parent *Scope, kind ScopeKind, source syntax.Source, count *syntax.Expr) *Scope {
	s := &Scope{ID: len(c.Scopes), Kind: kind, Source: source, Parent: parent}
	s.Twin = s
	if parent != nil {
		s.Depth = parent.Depth + 1
		parent.Children = append(parent.Children, s)
	}
	if s.ID > maxNames {
		syntax.Fail(source.Pos, tooManyNames, maxNames)
	}
	c.Scopes, c.counts[s] = append(c.Scopes, s), count
	return s
}

func (c *compiler) newVar(s *Scope, name string, pos problem.Pos) *Var {
	if earlier := c.names[name]; earlier != nil || c.tables[name] != nil {
		syntax.Fail(pos, declaredTwice, name)
	}
	if len(c.Vars) == maxNames {
		syntax.Fail(pos, tooManyNames, maxNames)
	}
	v := &Var{ID: len(c.Vars), Name: name, Source: syntax.Source{Pos: pos, Text: name}, Scope: s, Range: num.All()}
	c.Vars, s.Vars, c.names[name] = append(c.Vars, v), append(s.Vars, v), v
	return v
}

// newLength declares a hidden Var, and returns an expression that names it.
func (c *compiler) newLength(s *Scope, name string, pos problem.Pos, least int) *syntax.Expr {
	v := c.newVar(s, name, pos)
	v.Hidden, v.Range = true, num.AtLeast(num.Of(least))
	return &syntax.Expr{Source: v.Source, Kind: syntax.Name, Word: name}
}

func (c *compiler) declareLayout(steps []*syntax.Step) {
	if len(steps) == 0 {
		syntax.Fail(c.pos, noLayout)
	}
	c.declareSteps(c.Root, steps)
	if children := c.Root.Children; len(children) == 1 && (children[0].Kind == Block || children[0].Until != nil) {
		c.Cases = children[0]
	}
}

func (c *compiler) declareSteps(s *Scope, steps []*syntax.Step) {
	for i, step := range steps {
		var group *Scope
		switch {
		case step.Kind == syntax.Once && (len(step.Forms) == 1 || s.Forms == 0):
			s.Steps = append(s.Steps, c.declareLine(s, step))
			continue
		case step.Kind == syntax.Once: // a row has one form, so a second choice needs rows of its own
			group = c.newScope(s, Lines, step.Source, &syntax.Expr{Source: step.Source, Value: num.Of(1)})
			step = &syntax.Step{Source: step.Source, Body: []*syntax.Step{step}}
		case step.Kind == syntax.Lines:
			group = c.newScope(s, Lines, step.Source, step.Count)
		case step.Kind == syntax.Times:
			group = c.newScope(s, Block, step.Source, step.Count)
		default:
			if step.Kind == syntax.UntilEOF && (s != c.Root || i < len(steps)-1) {
				syntax.Fail(step.Pos, eofNotLast)
			}
			name := "count(" + strings.TrimSuffix(step.Text, ":") + ")"
			for c.names[name] != nil {
				name += "'"
			}
			kind := Block
			if isLineOfValues(step.Body) {
				kind = Lines
			}
			group = c.newScope(s, kind, step.Source, c.newLength(s, name, step.Pos, 1))
			group.Until = step
		}
		s.Steps = append(s.Steps, Step{Source: step.Source, Group: group})
		c.declareSteps(group, step.Body)
	}
}

// isLineOfValues reports whether a layout is one line without an array. Repeated,
// that is a group of lines: within one repeat, `distinct` would say nothing.
func isLineOfValues(body []*syntax.Step) bool {
	hasArray := func(form []syntax.Item) bool {
		return slices.ContainsFunc(form, func(item syntax.Item) bool { return item.Lengths != nil })
	}
	return len(body) == 1 && body[0].Kind == syntax.Once && !slices.ContainsFunc(body[0].Forms, hasArray)
}

func (c *compiler) declareLine(s *Scope, step *syntax.Step) Step {
	if len(step.Forms) > maxForms {
		syntax.Fail(step.Pos, tooManyForms, maxForms)
	}
	line := Step{Source: step.Source}
	shared := map[string]Item{}
	for i, form := range step.Forms {
		var items []Item
		for _, written := range form {
			if written.Name == "" {
				for word := range strings.FieldsSeq(written.Literal) {
					items = append(items, Item{Literal: word})
				}
				continue
			}
			item, met := shared[written.Text]
			if !met || slices.Contains(items, item) {
				item = c.declareItem(s, written)
				item.Var.Alone = true
				shared[written.Text] = item
			}
			item.Var.Alone = item.Var.Alone && len(form) == 1 && item.Array == nil
			if len(step.Forms) > 1 {
				gate := &item.Var.Gate
				if item.Array != nil {
					gate = &item.Array.Gate
				}
				*gate = Gate{s, gate.Forms | 1<<i}
			}
			items = append(items, item)
		}
		line.Forms = append(line.Forms, items)
	}
	if len(step.Forms) > 1 {
		s.Forms = len(step.Forms)
		for _, item := range shared {
			if item.Var.Gate.Forms == 1<<s.Forms-1 {
				item.Var.Gate = Gate{}
			}
		}
	}
	return line
}

func (c *compiler) declareItem(s *Scope, written syntax.Item) Item {
	var item Item
	switch len(written.Lengths) {
	case 0:
	case 1:
		item.Array = c.newScope(s, Array, written.Source, written.Lengths[0])
		s = item.Array
	default:
		syntax.Fail(written.Pos, matrixOnALine, written.Lengths[0].Text, written.Name, written.Lengths[1].Text)
	}
	item.Var = c.newVar(s, written.Name, written.Pos)
	return item
}

// countOf returns the count of s, compiling it and finding its twin at first use.
func (c *compiler) countOf(s *Scope) *Expr {
	if s.Count != nil {
		return s.Count
	}
	written := c.counts[s]
	if written == nil {
		syntax.Fail(s.Source.Pos, countOfItself, s.Source.Text)
	}
	delete(c.counts, s)
	outer := *c
	c.rowScope, c.eachRow, c.before = rowScope(s.Parent), false, s
	count := c.integer(written)
	c.rowScope, c.eachRow, c.before = outer.rowScope, outer.eachRow, outer.before
	if !s.Parent.Inside(count.Scope) || count.Has(func(e *Expr) bool { return e.Op == Answer }) {
		syntax.Fail(written.Pos, countVaries, written.Text)
	}
	for _, gate := range count.Gates() {
		if s.Gate.Scope != gate.Scope || s.Gate.Forms&^gate.Forms != 0 {
			syntax.Fail(written.Pos, countInOtherForm, written.Text)
		}
	}
	if count.Op == Const && count.Num.Sign() < 0 {
		syntax.Fail(written.Pos, negativeCount, written.Text)
	}
	s.Count = count
	for _, other := range c.Scopes[1:] {
		if other != s && other.Count != nil && other.Parent.Twin == s.Parent.Twin && other.Gate == s.Gate && other.Count.key() == count.key() {
			s.Twin = other.Twin
		}
	}
	return count
}

// rowScope returns what `row` counts in s: its group of lines, or failing that,
// its own elements or repeats.
func rowScope(s *Scope) *Scope {
	if s.Kind == Array && s.Parent.Kind == Lines {
		return s.Parent
	}
	return s
}
