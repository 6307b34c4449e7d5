package shape

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/codec"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/pasted"
)

// remarksPerRule is how often one rule is reported.
const remarksPerRule = 3

// Read reads an input as people save it. The case may break rules. Text that
// does not fit the layout gives a *problem.Error.
func (s *Shape) Read(text string) (problem.Case, error) {
	d, err := codec.Read(s.model, text)
	if err != nil || d.Broken() != nil {
		text = pasted.Plain(text)
	} else if !s.model.Function {
		return s.newCase(s.factsOf(text, d, true)), nil
	}
	loose, looseErr := codec.ReadLoosely(s.model, text)
	switch {
	case looseErr == nil:
		d = loose
	case err != nil:
		return nil, looseErr
	}
	text = codec.Write(d)
	return s.newCase(s.factsOf(text, d, len(s.Validate(text)) == 0)), nil
}

// Validate returns how text departs from the strict form, and the rules that it
// breaks, in the order of their places. It leaves out the `answer` rules.
func (s *Shape) Validate(text string) []problem.Remark {
	remarks := s.validate(text)
	if remarks == nil {
		return nil
	}
	if name, line, col := pasted.First(text); name != "" {
		unseen := problem.Remark{Pos: problem.Pos{Line: line, Col: col}, Text: unseenCharacter.With(name)}
		return append([]problem.Remark{unseen}, s.validate(pasted.Plain(text))...)
	}
	return remarks
}

func (s *Shape) validate(text string) []problem.Remark {
	d, err := codec.Read(s.model, text)
	var remarks []problem.Remark
	if err != nil {
		remarks = append(remarks, err.Remark)
		d, err = codec.ReadLoosely(s.model, text) // a spare space should not hide the rest
		if err != nil && err.Pos != remarks[0].Pos {
			remarks = append(remarks, err.Remark)
		}
		if err != nil {
			return remarks
		}
	}
	var breaches []model.Breach
	var places []model.Place
	reported, c := map[problem.Pos]int{}, d.Cursor()
	for _, r := range s.model.Rules {
		for breach := range c.Breaches(r) {
			if reported[r.Source.Pos] == remarksPerRule && r.Source.Pos != s.description.Pos || reported[r.Source.Pos] > 10*remarksPerRule {
				break
			}
			reported[r.Source.Pos]++
			breaches, places = append(breaches, breach), append(places, breach.Place)
		}
	}
	if breaches == nil {
		return remarks
	}
	for i, pos := range codec.Find(s.model, text, remarks != nil, places) {
		remarks = append(remarks, problem.Remark{Pos: pos, Text: breaches[i].Message()})
	}
	slices.SortStableFunc(remarks, func(a, b problem.Remark) int { return cmp.Or(a.Line-b.Line, a.Col-b.Col) })
	return remarks
}

// HasAnswerRule reports whether an input's legality depends on the reference's output.
func (s *Shape) HasAnswerRule() bool { return len(s.model.Answers) > 0 }

// CheckAnswer returns the `answer` rules that the reference's output for c breaks.
func (s *Shape) CheckAnswer(c problem.Case, output string) (remarks []problem.Remark) {
	d := s.model.NewData()
	usesInput := func(r *model.Rule) bool {
		return r.Has(func(e *model.Expr) bool { return e.Var != nil || e.Over != nil })
	}
	if slices.ContainsFunc(s.model.Answers, usesInput) {
		d = s.dataOf(c)
	}
	if d == nil {
		return nil
	}
	output = strings.TrimSpace(strings.ReplaceAll(output, "\r\n", "\n"))
	for _, r := range s.model.Answers {
		culprit, ok := s.keepsAnswerRule(d.Cursor(), r, output)
		if !ok {
			remarks = append(remarks, problem.Remark{Text: answerBreaks.With(r.Source.Text, msg.Quote(culprit))})
		}
	}
	return remarks
}

func (s *Shape) keepsAnswerRule(c *model.Cursor, r *model.Rule, output string) (culprit string, ok bool) {
	if r.Args[0].IsText {
		c.Answer.Text = output
		if s.model.Function && strings.HasPrefix(output, `"`) {
			_ = json.Unmarshal([]byte(output), &c.Answer.Text) // if it is no JSON string, it stands as it is
		}
		return c.Answer.Text, c.Holds(r)
	}
	if s.model.Function {
		output = strings.NewReplacer("[", " ", "]", " ", ",", " ", "true", "1", "false", "0").Replace(output)
	}
	unit := num.Pow10(model.AnswerScale)
	for token := range strings.FieldsSeq(output) {
		n, scale, isNumber := num.ParseLoose(token)
		if isNumber {
			c.Answer.Num = n.Mul(unit).Div(num.Pow10(scale))
		}
		// A word such as IMPOSSIBLE is equal to no number, and passes any bound.
		if isNumber && !c.Holds(r) || !isNumber && r.Op == model.Equal {
			return token, false
		}
	}
	return "", true
}
