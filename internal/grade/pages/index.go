package pages

import (
	_ "embed"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/draw/render"
	"github.com/gridsmith-go/gridsmith/internal/grade/class"
	"github.com/gridsmith-go/gridsmith/internal/grade/results"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/report"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

//go:embed index.html
var indexSource string

// An indexPage is the tutor's view of the whole class.
type indexPage struct {
	Lang                              msg.Lang
	Title, Subtitle                   string
	Labels                            map[string]string
	Problems                          []overview
	Rows                              []row
	Unjudged, Asides, Others, Routine []aside
}

type row struct {
	link
	Flag   string
	Cells  []cell
	Solved int
}

type link struct{ Text, URL string }

type cell struct {
	mark
	Problem, URL string
}

// An overview is how the class did on one problem.
type overview struct {
	Name, Heading, Summary     string
	Mistakes, Evidence, Advice report.Tally[link]
}

func (s *Site) index() indexPage {
	page := indexPage{
		Lang: s.Lang, Title: indexTitle.In(s.Lang), Subtitle: indexSubtitle.With(len(s.Students), len(s.Problems), s.Seed).In(s.Lang),
		Labels: render.Words(s.Lang, headings()),
	}
	for i := range s.Problems {
		page.Problems = append(page.Problems, s.overview(i))
	}
	for _, student := range s.Students {
		page.Rows = append(page.Rows, s.row(&student))
		for i, f := range student.Files {
			if f.Judgement == nil {
				continue
			}
			if f.Judgement.Unfinished() {
				page.Unjudged = append(page.Unjudged, aside{msg.EscapeLine(f.Path), s.WhyUnjudged(f.Judgement)})
			}
			if student.Counted(f.Problem) != &student.Files[i] {
				page.Others = append(page.Others, aside{msg.EscapeLine(f.Path), f.Problem + ": " + s.mark(f.Judgement.Verdict).Text})
			}
		}
	}
	for _, f := range s.Unplaced() {
		unplaced := aside{msg.EscapeLine(f.Path), msg.Escape(f.Reason.In(s.Lang))}
		if f.Routine {
			page.Routine = append(page.Routine, unplaced)
		} else {
			page.Asides = append(page.Asides, unplaced)
		}
	}
	return page
}

// WhyUnjudged says what kept a file from a verdict, with the input if one did.
func (s *Site) WhyUnjudged(j *results.Judgement) string {
	if j.Verdict != result.NotJudged {
		return earlierStands.With(j.Verdict.Name()).In(s.Lang)
	}
	why := j.Detail.In(s.Lang)
	if j.Failure != nil {
		why += " " + onInput.With(msg.EscapeLine(msg.Clip(strings.TrimSpace(j.Failure.Input), 200))).In(s.Lang)
	}
	return msg.Escape(why)
}

// Flag says what is amiss between a student and the roster, if anything is.
func (s *Site) Flag(student *results.Student) string {
	switch class.Standing(student.Roster) {
	case class.Unlisted:
		return unlisted.In(s.Lang)
	case class.Ambiguous:
		return ambiguous.In(s.Lang)
	}
	return ""
}

func feedbackURL(student *results.Student) string {
	return results.FeedbackFolder + "/" + url.PathEscape(student.Feedback)
}

func answerURL(student *results.Student, problem int) string {
	return fmt.Sprint(feedbackURL(student), "#problem-", problem)
}

func (s *Site) row(student *results.Student) row {
	r := row{link: link{msg.EscapeLine(student.Name), feedbackURL(student)}, Flag: s.Flag(student), Solved: student.Solved()}
	for i, p := range s.Problems {
		r.Cells = append(r.Cells, cell{s.mark(student.Grades[p.Name].Verdict), p.Name, answerURL(student, i)})
	}
	return r
}

func (s *Site) overview(column int) overview {
	p := s.Problems[column]
	var mistakes, evidence, alike, advised report.Tally[link]
	for _, student := range s.Students {
		f := student.Counted(p.Name)
		if f == nil {
			continue
		}
		who := link{msg.EscapeLine(student.Name), answerURL(&student, column)}
		if text := advice(f.Judgement.Result).In(s.Lang); text != "" {
			advised.Add(msg.Escape(text), "", who)
		}
		for _, m := range f.Judgement.Mistakes {
			mistakes.Add(m.Title.In(s.Lang), m.Hint.In(s.Lang), who)
		}
		for _, item := range f.Judgement.Evidence {
			if label := item.Label().In(s.Lang); label != "" {
				evidence.Add(msg.EscapeLine(label), "", who)
			}
		}
		if failure := f.Judgement.Failure; f.Judgement.Verdict == result.WrongAnswer && failure != nil && !report.IsLarge(failure.Input+failure.Got) {
			oneLine := func(text string) string {
				return msg.EscapeLine(msg.Clip(strings.ReplaceAll(strings.TrimSpace(problem.Tidy(text)), "\n", " ⏎ "), 60))
			}
			alike.Add(sameFailure.With(oneLine(failure.Got), oneLine(failure.Input)).In(s.Lang), "", who)
		}
	}
	evidence = append(evidence, slices.DeleteFunc(alike, func(g report.Group[link]) bool { return len(g.Members) < 2 })...)
	return overview{p.Name, s.heading(p), s.Summary(p.Name), mistakes, evidence, advised}
}

// Summary counts the class's verdicts for a problem, the most common first.
func (s *Site) Summary(problem string) string {
	var verdicts report.Tally[int]
	for i, student := range s.Students {
		verdicts.Add(s.mark(student.Grades[problem].Verdict).Text, "", i)
	}
	return verdicts.String()
}
