package report

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/gridsmith-go/gridsmith/internal/judge/condition"
	"github.com/gridsmith-go/gridsmith/internal/judge/evidence"
	"github.com/gridsmith-go/gridsmith/internal/judge/mend"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// A record is an entry as JSON and CSV give it. Its names are public.
type record struct {
	File     string         `json:"file"`
	Language string         `json:"language"`
	Verdict  result.Verdict `json:"verdict"`
	Cases    int            `json:"cases"`
	Input    string         `json:"input,omitempty"`
	Expected string         `json:"expected,omitempty"`
	Got      *string        `json:"got,omitempty"` // there for every failure on a case, even if empty
	Mistake  string         `json:"mistake,omitempty"`
	Detail   string         `json:"detail,omitempty"`
	Hint     string         `json:"hint,omitempty"`
	Stderr   string         `json:"stderr,omitempty"`
	Printed  string         `json:"printed,omitempty"`

	Reduction     result.Reduction `json:"reduction,omitempty"`
	Unsteady      bool             `json:"unsteady,omitempty"`
	Call          string           `json:"call,omitempty"`
	Arguments     []argumentRecord `json:"arguments,omitempty"`
	OtherMistakes []string         `json:"other_mistakes,omitempty"`
	Evidence      []evidenceRecord `json:"evidence,omitempty"`
	Notes         []string         `json:"notes,omitempty"`
	ComparedUpTo  int              `json:"compared_up_to,omitempty"`
	Tried         string           `json:"tried,omitempty"`
	Unreached     []int            `json:"unreached,omitempty"`
	Nearest       *result.Passing  `json:"nearest_passing,omitempty"`
}

type argumentRecord struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type evidenceRecord struct {
	Kind evidence.Kind `json:"kind"`
	Line int           `json:"line,omitempty"`
	Text string        `json:"text"`

	Rule    string           `json:"rule,omitempty"`
	Counts  *condition.Tally `json:"counts,omitempty"`
	ShownBy string           `json:"shown_by,omitempty"`
	Before  string           `json:"before,omitempty"`
	After   *string          `json:"after,omitempty"` // there for a mend, even if empty
	Edits   []mend.Change    `json:"edits,omitempty"` // if there are several
}

func (r *Report) record(e Entry) record {
	rec := record{File: e.File, Language: e.Language, Verdict: e.Verdict, Cases: e.Cases, Detail: e.Detail.In(r.Lang), ComparedUpTo: e.ComparedUpTo}
	rec.Tried, rec.Unreached = e.Tried.In(r.Lang), e.Unreached
	if e.Failure != nil {
		r.recordFailure(&rec, e)
	}
	for _, mistake := range e.Mistakes {
		if mistake.Other {
			rec.OtherMistakes = append(rec.OtherMistakes, mistake.ID)
		} else {
			rec.Mistake, rec.Hint = mistake.ID, mistake.Hint.In(r.Lang)
		}
	}
	for _, item := range e.Evidence {
		shown := evidenceRecord{Kind: item.Kind, Line: item.Line, Text: item.Text.In(r.Lang), Rule: item.Rule.In(r.Lang), Counts: item.Counts, ShownBy: item.ShownBy}
		if len(item.Edits) > 0 {
			shown.Before, shown.After = item.Edits[0].Before, &item.Edits[0].After
		}
		if len(item.Edits) > 1 {
			shown.Edits = item.Edits
		}
		rec.Evidence = append(rec.Evidence, shown)
	}
	for _, note := range e.Notes {
		rec.Notes = append(rec.Notes, note.In(r.Lang))
	}
	return rec
}

func (r *Report) recordFailure(rec *record, e Entry) {
	const spare = 4 << 10 // a flood is of no use to anyone
	f := e.Failure
	rec.Input, rec.Expected, rec.Reduction, rec.Unsteady = f.Input, f.Want(), f.Reduction, f.Unsteady
	rec.Nearest = f.Nearest
	rec.Stderr, rec.Printed = f.Stderr, msg.Clip(f.Printed, spare)
	if e.Verdict != result.NotJudged {
		rec.Got = new(msg.Clip(f.Got, 2*len(f.Want())+spare))
	}
	if e.Function && len(f.Input) <= spare {
		rec.Call = r.Problem.Function.Call(e.Language, f.Input)
		for _, argument := range r.Problem.Function.Arguments(f.Input) {
			rec.Arguments = append(rec.Arguments, argumentRecord{argument.Name, argument.Value})
		}
	}
}

// JSON returns the report as one line of JSON.
func (r *Report) JSON() string {
	type skip struct {
		File   string `json:"file"`
		Reason string `json:"reason"`
	}
	doc := struct {
		Puzzle  string   `json:"puzzle"`
		Seed    int64    `json:"seed"`
		Results []record `json:"results"`
		Skipped []skip   `json:"skipped,omitempty"`
	}{Puzzle: r.Problem.Name, Seed: r.Seed, Results: []record{}}
	for _, e := range r.Entries {
		doc.Results = append(doc.Results, r.record(e))
	}
	for _, s := range r.Skipped {
		doc.Skipped = append(doc.Skipped, skip{s.File, s.Reason.In(r.Lang)})
	}
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	encoder.Encode(doc) // of strings and integers, so it cannot fail
	return line.String()
}

// CSV returns a header and one row for each solution.
func (r *Report) CSV() string {
	rows := [][]string{{"file", "language", "verdict", "cases", "input", "expected", "got", "mistake", "detail", "hint", "stderr", "printed"}}
	for _, e := range r.Entries {
		rec, got := r.record(e), ""
		if rec.Got != nil {
			got = *rec.Got
		}
		rows = append(rows, []string{rec.File, rec.Language, string(rec.Verdict), fmt.Sprint(rec.Cases), rec.Input, rec.Expected, got, rec.Mistake, rec.Detail, rec.Hint, rec.Stderr, rec.Printed})
	}
	return Spreadsheet(rows)
}

// Spreadsheet returns rows as CSV in which no cell is a formula. It starts
// with a byte order mark, without which Excel misreads Hangul.
func Spreadsheet(rows [][]string) string {
	cells := make([][]string, len(rows))
	for i, row := range rows {
		for _, text := range row {
			cells[i] = append(cells[i], spreadsheetText(text))
		}
	}
	var text strings.Builder
	csv.NewWriter(&text).WriteAll(cells) // a Builder never fails
	return "\uFEFF" + text.String()
}

// spreadsheetText makes text fit a cell, and keeps it from being read as a formula.
func spreadsheetText(text string) string {
	const excelCell = 32_000
	text = msg.Clip(msg.Escape(strings.ReplaceAll(text, "\r\n", "\n")), excelCell)
	start := norm.NFKC.String(msg.Clip(strings.TrimLeftFunc(text, unicode.IsSpace), 2)) // ＝ counts as = too
	if strings.IndexAny(start, "=+-@") == 0 || strings.HasPrefix(text, "\t") {
		return "'" + text
	}
	return text
}
