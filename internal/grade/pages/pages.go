// Package pages writes what people read of a class's results.
package pages

import (
	"cmp"
	"html/template"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/atomicfile"
	"github.com/gridsmith-go/gridsmith/internal/grade/results"
	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/report"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// Names in the output folder.
const (
	GradesName = "grades.csv"
	IndexName  = "index.html"
)

// The columns of the grades that are no problem's.
const (
	StudentColumn = "student"
	SolvedColumn  = "solved"
	IDColumn      = "id"
)

// A Site is a class's results in one language.
type Site struct {
	*results.Results
	Dir  string // where they are stored
	Lang msg.Lang
	Set  []open.Problem // the problems themselves, for the cards
}

// Write writes every file into Dir. One that fails, as the grades do while Excel
// has them open, does not keep the others back.
func (s *Site) Write() error {
	index, feedback := report.Layout(indexSource), report.Layout(feedbackSource)
	err := cmp.Or(
		update(filepath.Join(s.Dir, GradesName), s.grades()),
		updatePage(filepath.Join(s.Dir, IndexName), index, s.index()),
		os.MkdirAll(filepath.Join(s.Dir, results.FeedbackFolder), 0o777))
	for _, student := range s.Students {
		path := filepath.Join(s.Dir, results.FeedbackFolder, student.Feedback)
		err = cmp.Or(err, updatePage(path, feedback, s.feedback(&student)))
	}
	return err
}

// update leaves a file alone if it is already right, so its date tells a tutor what to send again.
func update(path, text string) error {
	if old, err := os.ReadFile(path); err == nil && string(old) == text {
		return nil
	}
	return atomicfile.WriteString(path, text)
}

func updatePage(path string, layout *template.Template, page any) error {
	var text strings.Builder
	if err := layout.Execute(&text, page); err != nil {
		return err
	}
	return update(path, text.String())
}

func (s *Site) grades() string {
	header := []string{StudentColumn}
	for _, p := range s.Problems {
		header = append(header, p.Name)
	}
	rows := [][]string{append(header, SolvedColumn, IDColumn)}
	for _, student := range s.Students {
		row := []string{student.Name}
		for _, p := range s.Problems {
			row = append(row, string(student.Grades[p.Name].Verdict))
		}
		rows = append(rows, append(row, strconv.Itoa(student.Solved()), student.ID))
	}
	return report.Spreadsheet(rows)
}

// VerdictName returns a grade's verdict in words.
func VerdictName(v result.Verdict) msg.Text {
	if v == results.Missing {
		return missing
	}
	return v.Name()
}

// A mark is a verdict as a page shows it.
type mark struct{ Style, Text string }

func (s *Site) mark(v result.Verdict) mark {
	if v == results.Missing {
		return mark{"soft", missing.In(s.Lang)}
	}
	return mark{report.Style(v), v.Name().In(s.Lang)}
}

// heading returns a problem's title, with its name if that says more.
func (s *Site) heading(p results.Problem) string {
	title := p.Title.In(s.Lang)
	if !strings.EqualFold(title, p.Name) {
		title += " (" + p.Name + ")"
	}
	return msg.EscapeLine(title)
}

// An aside is a file that does not count, and why.
type aside struct{ File, Reason string }
