package codec

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
)

// Write returns d's text in the strict form.
func Write(d *model.Data) string {
	w := writer{Data: d}
	if d.Model.Function {
		for _, p := range d.Model.Params {
			w.nested(p, 0, 0)
			w.text.WriteByte('\n')
		}
	} else {
		w.steps(d.Model.Root, 0)
	}
	return w.text.String()
}

type writer struct {
	*model.Data
	text    bytes.Buffer
	midLine bool
}

func (w *writer) steps(s *model.Scope, row int) {
	for i := range s.Steps {
		step := &s.Steps[i]
		switch {
		case step.Group != nil:
			w.group(step.Group, row)
		case len(step.Forms) > 1:
			w.line(step.Forms[w.Forms[s.ID][row]], row)
		default:
			w.line(step.Forms[0], row)
		}
	}
}

func (w *writer) group(s *model.Scope, parent int) {
	lo, hi := w.Group(s, s.Parent, parent)
	for row := lo; row < hi; row++ {
		w.steps(s, row)
	}
	if s.Until != nil && s.Until.Kind == syntax.UntilLine {
		w.text.WriteString(s.Until.Sentinel + "\n")
	}
}

func (w *writer) line(form []model.Item, row int) {
	for _, item := range form {
		lo, hi := row, row+1
		if item.Array != nil {
			lo, hi = w.Group(item.Array, item.Array.Parent, row)
		}
		for i := lo; i < hi; i++ {
			if w.midLine {
				w.text.WriteByte(' ')
			}
			w.midLine = true
			switch {
			case item.Var == nil:
				w.text.WriteString(item.Literal)
			case item.Var.Type == model.String:
				w.text.WriteString(w.Strings[item.Var.ID][i])
			default:
				w.number(item.Var, i)
			}
		}
	}
	w.text.WriteByte('\n')
	w.midLine = false
}

func (w *writer) number(v *model.Var, row int) {
	w.text.Write(w.Numbers[v.ID].At(row).AppendDecimal(w.text.AvailableBuffer(), v.Scale, v.MinScale))
}

// nested writes what lies inside depth pairs of brackets, which is on the given row.
func (w *writer) nested(p *model.Param, depth, row int) {
	if depth == len(p.Scopes) && !p.Columns {
		w.scalar(p.Vars[0], row)
		return
	}
	lo, hi := 0, len(p.Vars)
	if depth < len(p.Scopes) {
		lo, hi = w.Group(p.Scopes[depth], p.Scopes[depth].Parent, row)
	}
	w.text.WriteByte('[')
	for i := lo; i < hi; i++ {
		if i > lo {
			w.text.WriteByte(',')
		}
		if depth < len(p.Scopes) {
			w.nested(p, depth+1, i)
		} else {
			w.scalar(p.Vars[i], row)
		}
	}
	w.text.WriteByte(']')
}

func (w *writer) scalar(v *model.Var, row int) {
	switch v.Type {
	case model.Boolean:
		w.text.WriteString(strconv.FormatBool(w.Numbers[v.ID].At(row).Sign() != 0))
	case model.Number:
		w.number(v, row)
	default:
		w.text.WriteByte('"')
		for _, r := range w.Strings[v.ID][row] {
			switch {
			case r == '"' || r == '\\':
				w.text.WriteString(`\` + string(r))
			case r < ' ':
				fmt.Fprintf(&w.text, `\u%04x`, r)
			default:
				w.text.WriteRune(r)
			}
		}
		w.text.WriteByte('"')
	}
}
