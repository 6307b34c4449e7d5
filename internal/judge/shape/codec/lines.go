package codec

import (
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// steps reads the newest row of s.
func (r *reader) steps(s *model.Scope) {
	for i := range s.Steps {
		switch step := &s.Steps[i]; {
		case step.Group == nil:
			r.readLine(s, step)
		case step.Group.Until != nil:
			r.until(step.Group)
		default:
			for range r.count(step.Group) {
				r.row(step.Group)
			}
		}
	}
}

func (r *reader) row(s *model.Scope) {
	r.rowsLeft--
	if r.rowsLeft < 0 {
		r.fail(endsEarly, s.Source.Text)
	}
	r.At[s.Depth] = r.AddRow(s)
	r.steps(s)
}

func (r *reader) until(s *model.Scope) {
	repeats := 0
	for ; !r.atEnding(s); repeats++ {
		if r.rest == "" {
			r.nextLine(`"` + s.Until.Sentinel + `"`) // which fails
		}
		r.row(s)
	}
	r.Set(s.Count.Var, r.At[s.Parent.Depth], model.Datum{Num: num.Of(repeats)})
	if s.Until.Kind == syntax.UntilLine || repeats == 0 {
		r.nextLine(s.Steps[0].Source.Text)
	}
	if repeats == 0 {
		r.fail(noRepeats, s.Source.Text)
	}
}

// atEnding reports whether the line that ends s is next.
func (r *reader) atEnding(s *model.Scope) bool {
	first := &s.Steps[0]
	endsAtBlank := s.Until.Kind == syntax.UntilLine && s.Until.Sentinel == ""
	if r.loose && !endsAtBlank && !slices.ContainsFunc(first.Forms, keepsSpaces) {
		r.skipBlankLines()
	}
	if s.Until.Kind == syntax.UntilEOF {
		return r.rest == ""
	}
	line, _, _ := strings.Cut(r.rest, "\n")
	if r.loose && !slices.ContainsFunc(first.Forms, keepsSpaces) {
		return r.rest != "" && slices.Equal(strings.Fields(line), strings.Fields(s.Until.Sentinel))
	}
	return r.rest != "" && strings.TrimSuffix(line, "\r") == s.Until.Sentinel
}

// keepsSpaces reports whether a form is one string in which a space can be data.
func keepsSpaces(form []model.Item) bool {
	if len(form) != 1 || form[0].Var == nil || !form[0].Var.Alone {
		return false
	}
	rule := form[0].Var.Pattern
	return rule == nil || rule.Pattern.Alphabet.Has(' ') || rule.Pattern.Alphabet.Has('\t')
}

// mayBeBlank reports whether a blank line can be the step, rather than a spare line.
func (r *reader) mayBeBlank(step *model.Step) bool {
	return slices.ContainsFunc(step.Forms, func(form []model.Item) bool {
		return !slices.ContainsFunc(form, func(item model.Item) bool {
			switch {
			case item.Array != nil:
				n, ok := r.Number(item.Array.Count)
				return ok && n.Sign() > 0
			case item.Var == nil || !item.Var.Alone:
				return true
			}
			return item.Var.Range.Lo.Sign() > 0 && !keepsSpaces(form)
		})
	})
}

func (r *reader) readLine(s *model.Scope, step *model.Step) {
	if r.loose && !r.mayBeBlank(step) {
		r.skipBlankLines()
	} else if r.loose && r.rest == "" && !r.padded {
		r.rest, r.padded = "\n", true // an empty last line looks like a missing newline
	}
	r.nextLine(step.Source.Text)
	if len(step.Forms) == 1 {
		r.form(step, step.Forms[0])
		return
	}
	var nearest *problem.Error
	for i, form := range step.Forms {
		if len(form) > 0 && !strings.HasPrefix(r.line, form[0].Literal) && (!r.loose || !strings.Contains(r.line, form[0].Literal)) {
			continue // which is far cheaper than to fail
		}
		r.at, r.Forms[s.ID][r.At[s.Depth]] = 0, uint8(i)
		err := syntax.Catch(func() { r.form(step, form) })
		if err == nil {
			return
		}
		if err.Col > 1 && (nearest == nil || err.Col > nearest.Col) {
			nearest = err
		}
		for _, item := range form {
			if item.Array != nil {
				r.Empty(item.Array)
			}
		}
	}
	if nearest != nil {
		panic(nearest) // as syntax.Fail did
	}
	r.at = 0
	r.fail(noForm, msg.Quote(r.line), step.Source.Text)
}

func (r *reader) form(step *model.Step, form []model.Item) {
	if len(form) == 1 && form[0].Var != nil && form[0].Var.Alone {
		v, text := form[0].Var, r.line
		if r.loose && !keepsSpaces(form) {
			text = strings.Trim(text, " \t")
		}
		r.note(v, r.At[v.Scope.Depth])
		r.Strings[v.ID][r.At[v.Scope.Depth]] = text
		return
	}
	for _, item := range form {
		switch {
		case item.Array != nil:
			r.array(item.Array)
		case item.Var != nil:
			r.value(item.Var, r.At[item.Var.Scope.Depth], r.word())
		default:
			r.literal(item.Literal)
		}
	}
	end := r.at
	r.endLine(step.Source.Text)
	if end < len(r.line) && !r.loose {
		r.at = end
		r.fail(spareSpace)
	}
}

// endLine fails if more than spaces is left of a line that holds what.
func (r *reader) endLine(what string) {
	r.skipSpaces()
	if r.at < len(r.line) {
		r.fail(extraValue, msg.Quote(r.line[r.at:]), what)
	}
}

// word moves to the start of the next word, and returns it. It is empty at the
// end of the line.
func (r *reader) word() string {
	line, end := r.line, r.at
	r.skipSpaces()
	isParted := r.at == 0 || end > 0 && r.at == end+1 && line[end] == ' '
	if !r.loose && r.at < len(line) && !isParted {
		r.at = end
		r.fail(spareSpace)
	}
	for end = r.at; end < len(line) && !isSpace(line[end]); {
		end++
	}
	return line[r.at:end]
}

func (r *reader) literal(want string) {
	if word := r.word(); word != want {
		r.fail(wrongWord, msg.Quote(want), msg.Quote(word))
	}
	r.at += len(want)
}

func (r *reader) array(s *model.Scope) {
	n := r.count(s)
	for i := range n {
		end := r.at
		word := r.word()
		if word == "" {
			r.at = end
			r.fail(shortArray, s.Source.Text, msg.Number(n), msg.Number(i))
		}
		r.value(s.Vars[0], r.AddRow(s), word)
	}
}

// value takes the word at which the reader stands.
func (r *reader) value(v *model.Var, row int, word string) {
	switch {
	case word == "":
		r.fail(missingValue, v.Name)
	case v.Type == model.String:
		r.Strings[v.ID][row] = word
	default:
		n, scale, ok := num.ParseDecimal(word)
		if !ok || scale < v.MinScale || scale > v.Scale {
			r.badNumber(v, word)
		}
		if scale < v.Scale {
			n = n.Mul(num.Pow10(v.Scale - scale))
		}
		r.Numbers[v.ID].Set(row, n)
	}
	r.note(v, row)
	r.at += len(word)
}

func (r *reader) badNumber(v *model.Var, word string) {
	switch {
	case len(word) > num.MaxDigits:
		r.fail(tooManyDigits, v.Name, msg.Number(num.MaxDigits))
	case v.Decimals != nil:
		r.fail(badDecimal, v.Decimals.Text, v.Name, msg.Quote(word))
	case v.Scale > 0:
		r.fail(badDouble, v.Name, v.Scale, msg.Quote(word))
	}
	r.fail(badInteger, v.Name, msg.Quote(word))
}
