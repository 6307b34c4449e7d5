package report

import (
	"fmt"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/terminal"
)

// TextOptions say what a terminal report holds.
type TextOptions struct {
	Details bool // each solution's failure in full
	Table   bool // one line for each solution, and totals
	HasPage bool // the details have been written as a page
	Color   bool
}

// Terminal styles, as SGR parameters.
const (
	bold   = "1"
	good   = "1;32"
	bad    = "1;31"
	unsure = "1;33"
)

type textWriter struct {
	*Report
	strings.Builder
	color bool
}

// Text returns the report for a terminal.
func (r *Report) Text(options TextOptions) string {
	t := &textWriter{Report: r, color: options.Color}
	for _, e := range r.Entries {
		switch {
		case !options.Details:
		case e.Failure != nil:
			t.caseOutputs(e)
			t.failure(e, !options.Table)
		case e.Verdict != result.Accepted || !options.Table || len(e.Evidence)+len(e.Outputs) > 0:
			t.caseOutputs(e)
			t.withoutFailure(e)
		}
	}
	if options.Table {
		t.table()
		t.totals(!options.Details && !options.HasPage)
	}
	return t.String()
}

func (t *textWriter) styled(style, text string) string {
	if !t.color {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// visibleWidth is terminal.Width for text that may have been styled.
func visibleWidth(text string) int {
	width := 0
	for i, part := range strings.Split(text, "\x1b[") {
		if i > 0 {
			_, part, _ = strings.Cut(part, "m")
		}
		width += terminal.Width(part)
	}
	return width
}

func verdictStyle(v result.Verdict) string {
	return map[string]string{"good": good, "unsure": unsure, "bad": bad}[Style(v)]
}

// write adds a block, after a blank line.
func (t *textWriter) write(b block) {
	if len(b) > 0 {
		t.paragraph(strings.Join(b, "\n"))
	}
}

// paragraph starts a new block of text.
func (t *textWriter) paragraph(text string) {
	if t.Len() > 0 {
		t.WriteByte('\n')
	}
	fmt.Fprintln(t, text)
}

func indent(text string) (lines []string) {
	for line := range strings.Lines(strings.TrimRight(text, "\n")) {
		lines = append(lines, strings.TrimRight("  "+line, " \n"))
	}
	return lines
}

// block returns a heading and its text, or nothing if there is no text.
func (t *textWriter) block(heading msg.Localizer, text string) block {
	return t.headed(heading.In(t.Lang), text)
}

func (t *textWriter) headed(heading, text string) block {
	if text == "" {
		return nil
	}
	return append(block{t.styled(bold, heading)}, indent(text)...)
}

func (t *textWriter) section(heading msg.Localizer, text string) { t.write(t.block(heading, text)) }

// verdict returns the line that names a solution, with all that qualifies it.
func (t *textWriter) verdict(e Entry) block {
	b := block{fileName(e.File) + ": " + t.styled(verdictStyle(e.Verdict), headline(e).In(t.Lang))}
	detail := e.Detail.In(t.Lang)
	if e.Verdict != result.CompileError { // it opens with prose, and may go on with a compiler's output
		var prose string
		prose, detail, _ = strings.Cut(detail, "\n")
		b = append(b, indent(terminal.Wrap(msg.Escape(prose), proseWidth))...)
	}
	b = append(b, indent(excerpt(detail))...)
	for _, note := range e.Notes {
		b = append(b, indent(terminal.Wrap(aNote.With(note).In(t.Lang), proseWidth))...)
	}
	return b
}

func (t *textWriter) reason(r reason) block {
	text := terminal.Wrap(r.Text, proseWidth)
	if r.Source != "" {
		text = r.Source + "\n" + text
	}
	return t.headed(r.Heading, text)
}

// caseOutputs shows what the user's own cases gave, as far as they passed.
func (t *textWriter) caseOutputs(e Entry) {
	for i, output := range e.Outputs {
		shown := excerpt(output)
		if shown == "" {
			shown = nothing.In(t.Lang)
		}
		t.section(caseOutput.With(i+1), shown)
	}
}

func (t *textWriter) withoutFailure(e Entry) {
	b := t.verdict(e)
	if e.Verdict == result.Accepted {
		b = append(b, indent(usage(e).In(t.Lang))...)
		b = append(b, indent(terminal.Wrap(msg.EscapeLine(tried(e).In(t.Lang)), proseWidth))...)
		b = append(b, indent(t.noProof().In(t.Lang))...)
	}
	t.write(b)
	for _, r := range t.reasons(e) {
		t.write(t.reason(r))
	}
}
