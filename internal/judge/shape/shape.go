// Package shape turns the description in a problem file into everything that
// follows from it: a reader, a validator, a generator and a shrinker. It starts
// no process. docs/problem-reference.md defines the language.
//
// The work is done by its parts, each of which uses only those above it:
//
//	num       exact integers, columns and ranges of them
//	syntax    lines of a description → trees
//	pattern   patterns: parsing, matching, writing
//	model     trees → tables of values, and rules about them
//	codec     an input's text ↔ its values
//	repair    values that nearly keep the rules → values that do
//	generate  families of legal inputs
//	shrink    an input's simpler neighbours
//	mutate    an input with one random change
//	python    the rules as a validator that stands alone
//	infer     samples → the layouts that fit them
package shape

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/generate"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/python"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/signature"
)

// A Line is one raw line under a key, with its indentation and any comment. Its
// Pos is where its Text starts in the file.
type Line = syntax.Line

// A Description is the part of a problem file that describes its inputs.
type Description struct {
	Input, Where []Line
	Function     *signature.Signature // nil if solutions read stdin
	Pos          problem.Pos          // where to report faults of the whole
}

// A Shape is the set of inputs that a description allows. It is safe for
// concurrent use.
type Shape struct {
	description Description
	model       *model.Model
	sizes       []*model.Var
	generator   func() *generate.Generator
}

// Parse compiles a description. A fault in it is a *problem.Error.
func Parse(d Description) (*Shape, error) {
	m, err := model.Compile(d.Input, d.Where, d.Function, d.Pos)
	if err != nil {
		return nil, advise(err, d.Where)
	}
	s := &Shape{description: d, model: m, generator: sync.OnceValue(func() *generate.Generator { return generate.New(m) })}
	s.sizes, _ = m.Sizes()
	return s, nil
}

// Layout returns the layout's lines, evenly indented and without comments.
func (s *Shape) Layout() []string { return syntax.Tidy(s.description.Input) }

// Rules returns the rules' lines, without indentation or comments.
func (s *Shape) Rules() []string {
	rules := syntax.Tidy(s.description.Where)
	for i, rule := range rules {
		rules[i] = strings.TrimSpace(rule)
	}
	return rules
}

// Size returns the range of Case.Size: the greatest count or length in an input,
// apart from the number of test cases. If there are none, it is the greatest
// magnitude of a number.
func (s *Shape) Size() problem.Bound {
	bound := problem.Bound{}
	var names []string
	for _, v := range s.sizes {
		span := v.Range.Abs()
		bound.Min, bound.Max = max(bound.Min, int64(wholePart(v, span.Lo))), max(bound.Max, int64(wholePart(v, span.Hi)))
		names = append(names, v.Measure.Source.Text)
	}
	name := strings.Join(names, ", ")
	if len(names) > 1 {
		name = "max(" + name + ")"
	}
	bound.What, bound.Max = msg.Text{EN: name, KO: name}, max(bound.Max, 1)
	if name == "" {
		bound.What = theSize
	}
	return bound
}

// Satisfiable returns a *problem.Error at the rule to blame if no legal input can be made.
func (s *Shape) Satisfiable() error {
	probe := s.generator().Probe(1)
	switch {
	case probe.Legal > 0:
		return nil
	case probe.Blame.Text == "":
		return &problem.Error{Remark: problem.Remark{Pos: s.description.Pos, Text: alwaysTooLarge.With(generate.MaxBytes / 1_000_000)}}
	}
	return &problem.Error{Remark: problem.Remark{Pos: probe.Blame.Pos, Text: unsatisfiable.With(probe.Blame.Text)}}
}

// Rejection reports whether most of what is drawn breaks a rule, and words a note
// about the rule that is most to blame.
func (s *Shape) Rejection() (rule problem.Remark, mostly bool) {
	probe := s.generator().Probe(20)
	if probe.Legal*3 > probe.Tries || probe.Blame.Text == "" {
		return problem.Remark{}, false
	}
	return problem.Remark{Pos: probe.Blame.Pos, Text: mostlyRejected.With(100-100*probe.Legal/probe.Tries, probe.Blame.Text)}, true
}

// Families returns the suite's families, from the tiniest to the largest.
func (s *Shape) Families() []problem.Family { return s.generator().Families(s.legalCase) }

// PythonValidator returns a Python 3 program that reads an input on stdin, and
// exits 42 if Validate finds nothing in it, or else 43. It is empty for a
// function, whose inputs no package holds.
func (s *Shape) PythonValidator() string {
	if s.model.Function {
		return ""
	}
	return python.Validator(s.model)
}

// FitsInt32 reports whether every number that a function's parameter may hold does.
func (s *Shape) FitsInt32(param int) bool {
	return !slices.ContainsFunc(s.model.Params[param].Vars, func(v *model.Var) bool { return !num.Between(math.MinInt32, math.MaxInt32).Covers(v.Range) })
}
