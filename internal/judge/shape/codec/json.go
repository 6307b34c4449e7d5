package codec

import (
	"encoding/json"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// arguments reads a function's input: one JSON value on a line for each
// parameter. encoding/json would lose the values' places, and box each one.
func (r *reader) arguments() {
	starts := make([]problem.Pos, len(r.Model.Params))
	for i, p := range r.Model.Params {
		r.skipBlankLines()
		r.nextLine(p.Name)
		starts[i] = r.pos()
		if len(p.Scopes) > 0 && p.Scopes[0].Count.Op == model.Value && p.Scopes[0].Count.Var.Hidden {
			r.note(p.Scopes[0].Count.Var, 0)
		}
		r.nested(p, 0, 0)
		r.endLine(p.Name)
	}
	r.findLengths()
	for i, p := range r.Model.Params {
		for _, s := range p.Scopes {
			r.requireLengths(p, s, starts[i])
		}
	}
}

func (r *reader) accept(mark byte) bool {
	r.skipSpaces()
	found := r.at < len(r.line) && r.line[r.at] == mark
	if found {
		r.at++
	}
	return found
}

func (r *reader) expect(p *model.Param, mark byte) {
	if !r.accept(mark) {
		r.fail(badJSON, p.Name, "`"+string(mark)+"`", msg.Quote(r.line[r.at:]))
	}
}

// nested reads what lies inside depth pairs of brackets, which is on the given row.
func (r *reader) nested(p *model.Param, depth, row int) {
	if depth == len(p.Scopes) && !p.Columns {
		r.scalar(p.Vars[0], row)
		return
	}
	r.expect(p, '[')
	if depth == len(p.Scopes) {
		r.columns(p, row)
	} else if !r.accept(']') {
		for more := true; more; more = r.accept(',') {
			r.nested(p, depth+1, r.AddRow(p.Scopes[depth]))
		}
		r.expect(p, ']')
	}
}

func (r *reader) columns(p *model.Param, row int) {
	for i, v := range p.Vars {
		r.scalar(v, row)
		if i+1 < len(p.Vars) && !r.accept(',') || i+1 == len(p.Vars) && !r.accept(']') {
			r.fail(wrongColumns, p.Name, len(p.Vars))
		}
	}
}

func (r *reader) scalar(v *model.Var, row int) {
	r.skipSpaces()
	r.note(v, row)
	if v.Type == model.String {
		r.quoted(v, row)
		return
	}
	end := r.at
	for end < len(r.line) && r.line[end] != ',' && r.line[end] != ']' && !isSpace(r.line[end]) {
		end++
	}
	word := r.line[r.at:end]
	var n num.Int
	ok := true
	switch {
	case v.Type == model.Boolean && word == "true":
		n = num.Of(1)
	case v.Type == model.Boolean && word != "false":
		r.fail(badJSON, v.Name, "true/false", msg.Quote(word))
	case v.Scale > 0:
		n, ok = double(word, v.Scale)
	case v.Type == model.Number:
		n, ok = num.Parse(word)
	}
	if !ok {
		r.badNumber(v, word)
	}
	r.Numbers[v.ID].Set(row, n)
	r.at += len(word)
}

// double reads a JSON number at a scale. Only its value counts: 1.50 is 1.5.
func double(word string, scale int) (num.Int, bool) {
	n, written, ok := num.ParseLoose(word)
	n, divisor := n.Mul(num.Pow10(scale)), num.Pow10(written)
	return n.Div(divisor), ok && json.Valid([]byte(word)) && n.Mod(divisor).Sign() == 0
}

func (r *reader) quoted(v *model.Var, row int) {
	rest, end, plain := r.line[r.at:], 1, true
	for ; end < len(rest) && rest[end] != '"'; end++ {
		plain = plain && rest[end] >= ' ' && rest[end] != '\\'
		if rest[end] == '\\' {
			end++
		}
	}
	ok := end < len(rest) && rest[0] == '"'
	if ok && plain {
		r.Strings[v.ID][row] = rest[1:end]
	} else if !ok || json.Unmarshal([]byte(rest[:end+1]), &r.Strings[v.ID][row]) != nil {
		r.fail(badJSON, v.Name, aString, msg.Quote(rest))
	}
	r.at += end + 1
}

// findLengths gives each hidden length the value that its first use shows.
func (r *reader) findLengths() {
	found := map[*model.Var]bool{}
	find := func(length *model.Expr, on *model.Scope, measure func(row int) int) {
		if length == nil || length.Op != model.Value || !length.Var.Hidden || found[length.Var] || r.Rows(on) == 0 {
			return
		}
		v := length.Var
		found[v] = true
		for row := range min(r.Rows(v.Scope), r.Rows(on)) {
			r.Numbers[v.ID].Set(row, num.Of(measure(row)))
		}
	}
	for _, p := range r.Model.Params {
		for _, s := range p.Scopes {
			find(s.Count, s.Parent, func(row int) int {
				lo, hi := r.Group(s, s.Parent, row)
				return hi - lo
			})
		}
		v := p.Vars[0]
		find(p.Width, v.Scope, func(row int) int { return utf8.RuneCountInString(r.Strings[v.ID][row]) })
	}
	for _, v := range r.Model.Root.Vars {
		if v.Hidden && !found[v] { // the width of a matrix with no rows
			r.Numbers[v.ID].Set(0, v.Range.Lo)
		}
	}
}

// requireLengths fails at pos if a group of s differs from the length that its shape gives it.
func (r *reader) requireLengths(p *model.Param, s *model.Scope, pos problem.Pos) {
	r.Each(s.Parent, r.Model.Root, func(row int) bool {
		lo, hi := r.Group(s, s.Parent, row)
		want, ok := r.Number(s.Count)
		switch {
		case !ok:
			syntax.Fail(pos, noCount, s.Source.Text)
		case want.Clamped() == hi-lo:
		case s.Depth == 1:
			syntax.Fail(pos, wrongLength, s.Source.Text, p.Name, hi-lo, want)
		default:
			syntax.Fail(pos, wrongRowLength, s.Source.Text, p.Name, row+1, hi-lo, want)
		}
		return true
	})
}
