package render

import (
	_ "embed"
	"html/template"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

//go:embed figure.css
var figureStyle string

// FigureStyle returns the CSS for a page that holds a Figure, with the inks as variables.
func FigureStyle() string { return inkVariables() + darkCSS() + "\n" + figureStyle }

// Figure returns the HTML of a finished picture. Its words are the page's own
// text, so that they stay legible where the drawing has to shrink.
func Figure(s *scene.Scene, lang msg.Lang) (template.HTML, error) {
	const phone, smallestLabel = 290, 9.5
	finished, fits := *s, true
	finished.Marks = finishedMarks(s)
	for _, m := range finished.Marks {
		for _, shape := range m.Shapes {
			if label, ok := shape.(scene.Label); ok && label.Size*phone/s.Width < smallestLabel {
				fits = false
			}
		}
	}
	var b strings.Builder
	err := templates().ExecuteTemplate(&b, "figure", map[string]any{"Picture": newPlayer(&finished, lang), "Fits": fits})
	return template.HTML(b.String()), err
}
