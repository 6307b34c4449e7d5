// Package codec converts between an input's text and its values.
package codec

import (
	"strings"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// MaxBytes is the size of the largest input that is read.
const MaxBytes = 64 << 20

// Read reads text that is in the strict form that solutions are sent.
func Read(m *model.Model, text string) (*model.Data, *problem.Error) {
	return (&reader{rest: text}).read(m)
}

// ReadLoosely reads text as people save it: with CRLF, a BOM, spare spaces or
// blank lines, or no final newline.
func ReadLoosely(m *model.Model, text string) (*model.Data, *problem.Error) {
	return (&reader{rest: strings.TrimPrefix(text, "\uFEFF"), loose: true}).read(m)
}

// Find returns where values stand in a text that Read takes, or ReadLoosely.
// Reading again costs less than to keep the position of every value.
func Find(m *model.Model, text string, loose bool, places []model.Place) []problem.Pos {
	r := reader{rest: strings.TrimPrefix(text, "\uFEFF"), loose: loose, sought: map[model.Place]problem.Pos{}}
	for _, place := range places {
		r.sought[model.Place{Var: place.Var, Row: place.Row}] = problem.Pos{}
	}
	r.read(m)
	positions := make([]problem.Pos, len(places))
	for i, place := range places {
		positions[i] = r.sought[model.Place{Var: place.Var, Row: place.Row}]
		positions[i].Col += place.Char
	}
	return positions
}

type reader struct {
	*model.Cursor
	loose  bool
	sought map[model.Place]problem.Pos

	rest     string // the lines after this one
	line     string
	lineNo   int
	at       int  // in line
	padded   bool // an empty line has been supplied at the end
	rowsLeft int  // bounds the rows that take up no text
}

func (r *reader) read(m *model.Model) (d *model.Data, err *problem.Error) {
	r.Cursor, r.rowsLeft = m.NewData().Cursor(), 4*len(r.rest)+1<<16
	err = syntax.Catch(func() {
		switch {
		case len(r.rest) > MaxBytes:
			syntax.Fail(problem.Pos{}, tooLarge, MaxBytes>>20)
		case strings.HasPrefix(r.rest, "\uFEFF"):
			syntax.Fail(problem.Pos{Line: 1, Col: 1}, hasBOM)
		case m.Function:
			r.arguments()
		default:
			r.steps(m.Root)
		}
		r.finish()
		d = r.Data
	})
	return d, err
}

func (r *reader) pos() problem.Pos {
	return problem.Pos{Line: r.lineNo, Col: utf8.RuneCountInString(r.line[:r.at]) + 1}
}

// fail abandons the reading, with a fault where it stands.
func (r *reader) fail(text msg.Text, args ...any) { syntax.Fail(r.pos(), text, args...) }

// note records that a value starts here, if it is sought.
func (r *reader) note(v *model.Var, row int) {
	if r.sought == nil {
		return
	}
	place := model.Place{Var: v, Row: row}
	if _, ok := r.sought[place]; ok {
		r.sought[place] = r.pos()
	}
}

// nextLine moves to the next line, which is to hold what.
func (r *reader) nextLine(what string) {
	line, rest, ended := strings.Cut(r.rest, "\n")
	atEnd := r.rest == ""
	r.line, r.rest, r.at = strings.TrimSuffix(line, "\r"), rest, 0
	r.lineNo++
	switch {
	case atEnd:
		r.fail(endsEarly, what)
	case r.loose:
	case len(r.line) < len(line):
		r.at = len(r.line)
		r.fail(hasCR)
	case !ended:
		r.at = len(r.line)
		r.fail(noFinalNewline)
	}
}

func isSpace(c byte) bool { return c == ' ' || c == '\t' }

func (r *reader) skipSpaces() {
	for r.at < len(r.line) && isSpace(r.line[r.at]) {
		r.at++
	}
}

// skipBlankLines passes over blank lines, if reading loosely.
func (r *reader) skipBlankLines() {
	for r.loose && r.rest != "" {
		line, rest, _ := strings.Cut(r.rest, "\n")
		if strings.TrimSpace(line) != "" {
			return
		}
		r.rest = rest
		r.lineNo++
	}
}

func (r *reader) finish() {
	r.skipBlankLines()
	if r.rest != "" {
		line, _, _ := strings.Cut(r.rest, "\n")
		syntax.Fail(problem.Pos{Line: r.lineNo + 1, Col: 1}, extraLine, msg.Quote(line))
	}
}

// count evaluates how many rows a group of s has.
func (r *reader) count(s *model.Scope) int {
	n, ok := r.Number(s.Count)
	switch {
	case !ok:
		r.fail(noCount, s.Source.Text)
	case n.Sign() < 0:
		r.fail(negativeCount, s.Source.Text, msg.Clip(n.String(), 32))
	}
	r.Grow(s, min(n.Clamped(), (len(r.line)-r.at+len(r.rest))/(2*len(s.Vars)+1)))
	return n.Clamped()
}
