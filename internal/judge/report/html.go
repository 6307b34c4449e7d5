package report

import (
	_ "embed"
	"html/template"
	"io"

	"github.com/gridsmith-go/gridsmith/internal/draw/render"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

//go:embed report.html
var pageSource string

//go:embed parts.html
var partsSource string

//go:embed card.css
var cardStyle string

// CardStyle returns the CSS of a card. A page needs [render.FigureStyle] too.
func CardStyle() string { return cardStyle }

// Layout parses an embedded page that may use our templates: "head", on a value with a
// Lang and a Title; "card", on a [Card]; and "asides", on values with a File and a Reason.
func Layout(source string) *template.Template {
	style := func() template.CSS { return template.CSS(render.FigureStyle() + cardStyle) }
	return template.Must(template.New("page").Funcs(template.FuncMap{"style": style}).Parse(source + partsSource))
}

// WriteHTML writes a card alone, for a page that has its style.
func (c Card) WriteHTML(w io.Writer) error { return Layout(`{{template "card" .}}`).Execute(w, c) }

// A page is a report with all its text ready in one language.
type page struct {
	Lang                     msg.Lang
	Title, Subtitle, Summary string
	Labels                   map[string]string
	Columns                  []string
	Mistakes                 Tally[int]
	Cards                    []Card
	Skipped                  []struct{ File, Reason string }
}

// WriteHTML writes the report as one page, with no script and nothing loaded
// from elsewhere.
func (r *Report) WriteHTML(w io.Writer) error {
	p := page{
		Lang:     r.Lang,
		Title:    pageTitle.With(r.Problem.Title).In(r.Lang),
		Subtitle: pageSubtitle.With(r.Problem.Name, r.Seed).In(r.Lang),
		Summary:  r.summary(),
		Columns:  r.columnHeadings(),
		Labels:   map[string]string{"mistakes": commonMistakes.In(r.Lang), "skipped": skippedHeading.In(r.Lang), "failedOn": failedOnColumn.In(r.Lang)},
	}
	_, p.Mistakes = r.tallies()
	for _, e := range r.Entries {
		p.Cards = append(p.Cards, r.Card(e))
	}
	for _, s := range r.Skipped {
		p.Skipped = append(p.Skipped, struct{ File, Reason string }{fileName(s.File), s.Reason.In(r.Lang)})
	}
	return Layout(pageSource).Execute(w, p)
}
