package pages

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/draw/render"
	"github.com/gridsmith-go/gridsmith/internal/grade/place"
	"github.com/gridsmith-go/gridsmith/internal/grade/results"
	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/report"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

//go:embed feedback.html
var feedbackSource string

// A feedbackPage is made from one student's results alone.
type feedbackPage struct {
	Lang            msg.Lang
	Title, Subtitle string
	Labels          map[string]string
	Answers         []answer
	Asides, Routine []aside
}

// An answer is what a student handed in for one problem.
type answer struct {
	Heading string
	Mark    mark
	Card    *report.Card // nil if no file counts
	Code    []string
	Others  []aside
}

func (s *Site) feedback(student *results.Student) feedbackPage {
	page := feedbackPage{
		Lang:     s.Lang,
		Title:    feedbackTitle.With(msg.EscapeLine(student.Name)).In(s.Lang),
		Subtitle: solvedOf.With(student.Solved(), len(s.Problems)).In(s.Lang),
		Labels:   render.Words(s.Lang, headings()),
	}
	for _, p := range s.Problems {
		page.Answers = append(page.Answers, s.answer(student, p))
	}
	for _, f := range student.Files {
		unplaced := aside{msg.EscapeLine(f.Own), f.Reason.In(s.Lang)}
		switch {
		case f.Judgement != nil:
		case len(f.Untried) > 0: // the reason may quote the reference
			page.Asides = append(page.Asides, aside{unplaced.File, notYourFault.In(s.Lang)})
		case f.Routine:
			page.Routine = append(page.Routine, unplaced)
		default:
			page.Asides = append(page.Asides, unplaced)
		}
	}
	return page
}

func (s *Site) answer(student *results.Student, p results.Problem) answer {
	a := answer{Heading: s.heading(p), Mark: s.mark(student.Grades[p.Name].Verdict)}
	counted := student.Counted(p.Name)
	if counted != nil {
		a.Card = s.card(counted)
		a.Code = strings.Split(msg.Escape(strings.TrimRight(counted.Code, "\n")), "\n")
	}
	for i, f := range student.Files {
		if f.Problem == p.Name && &student.Files[i] != counted {
			a.Others = append(a.Others, aside{msg.EscapeLine(f.Own), s.mark(f.Judgement.Verdict).Text})
		}
	}
	return a
}

func (s *Site) card(f *results.File) *report.Card {
	p := s.Set[slices.IndexFunc(s.Set, func(p open.Problem) bool { return p.Name == f.Problem })]
	r := report.Report{Problem: p.Problem, Draw: p.Draw, Seed: s.Seed, Lang: s.Lang}
	entry := report.Entry{Result: forStudent(f.Judgement.Result), Values: f.Judgement.Values}
	entry.File = f.Own
	if entry.Failure != nil && entry.Failure.InputFile != "" {
		entry.WholeInput, _ = f.Judgement.WholeInput(s.Dir) // if it is gone, the page has its start
	}
	card := r.Card(entry)
	card.NoProof = "" // it tells of flags that only the tutor has
	if slices.ContainsFunc(f.Trials, func(t place.Trial) bool { return t.Problem == f.Problem }) {
		card.Notes = append(card.Notes, placedByCases.In(s.Lang))
	}
	return &card
}
