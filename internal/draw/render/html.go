package render

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

var (
	//go:embed player.js
	playerScript string
	//go:embed player.css
	playerStyle string
	//go:embed player.html
	playerMarkup string
)

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(playerMarkup)) })

// PlayerScript returns the JavaScript module that brings a Player to life.
func PlayerScript() string { return playerScript }

// PlayerStyle returns the CSS for a page that holds a Player.
func PlayerStyle() string { return FigureStyle() + playerStyle }

// HTML writes a page that steps through s and needs no other file. Its policy
// lets it load nothing, and run only its own script.
func HTML(w io.Writer, s *scene.Scene, lang msg.Lang) error {
	style, script := PlayerStyle(), playerScript+"\nattach(document.querySelector('.gs-player'), { keys: document });\n"
	digest := func(source string) string {
		sum := sha256.Sum256([]byte(source))
		return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	return templates().ExecuteTemplate(w, "page", map[string]any{
		"Lang": lang, "Heading": heading(s, lang), "Player": newPlayer(s, lang), "KeysHint": keysHint.In(lang),
		"Style": template.CSS(style), "StyleDigest": digest(style), "Script": template.JS(script), "ScriptDigest": digest(script),
	})
}

// heading names the puzzle, and the input if that is known.
func heading(s *scene.Scene, lang msg.Lang) string {
	if s.Source == "" {
		return s.Title.In(lang)
	}
	const longest = 60
	return s.Title.In(lang) + " · " + msg.Clip(msg.EscapeLine(s.Source), longest)
}

// Player returns the HTML of a drawing with the controls to step through it. It
// has no inline script or style, so it suits a strict content security policy.
func Player(s *scene.Scene, lang msg.Lang) (string, error) {
	var b strings.Builder
	err := templates().ExecuteTemplate(&b, "player", newPlayer(s, lang))
	return b.String(), err
}

// A player is a scene with its text in one language, and its drawings as SVG.
type player struct {
	Headline        string
	Output, Drawing template.HTML
	Legend          []legendEntry
	Summary         []string
	Frames          []frame
	LastFrame       int
	Words           map[string]string
}

type legendEntry struct {
	Sample template.HTML
	Text   string
}

type frame struct{ Name, Text string }

func newPlayer(s *scene.Scene, lang msg.Lang) player {
	p := player{Headline: s.Headline.In(lang), LastFrame: len(s.Steps) + 1}
	draw := func(view scene.Box, marks []scene.Mark) template.HTML {
		w := svgWriter{lang: lang, finished: p.LastFrame}
		w.open(view, `aria-hidden="true"`)
		w.marks(marks)
		return template.HTML(w.String() + "</svg>") // the writer escapes its labels
	}
	p.Output = template.HTML(template.HTMLEscapeString(s.Output)) // the template would spell each + as an entity
	p.Drawing = draw(scene.Box{W: s.Width, H: s.Height}, s.Marks)
	for _, key := range s.Legend {
		p.Legend = append(p.Legend, legendEntry{draw(scene.Around(scene.Point{}, scene.KeyWidth, scene.KeyHeight, 0), key.Sample), key.Text.In(lang)})
	}
	for _, line := range slices.Concat(s.Summary, s.Caveats) {
		p.Summary = append(p.Summary, line.In(lang))
	}
	p.Frames = []frame{{startName.In(lang), s.Opening.In(lang)}}
	for i, step := range s.Steps {
		p.Frames = append(p.Frames, frame{stepName.With(i+1, len(s.Steps)).In(lang), step.In(lang)})
	}
	p.Frames = append(p.Frames, frame{resultName.In(lang), strings.TrimSpace(p.Headline + " " + s.Omitted.In(lang))})
	p.Words = Words(lang, map[string]msg.Text{
		"first": firstLabel, "back": backLabel, "play": playLabel, "forward": forwardLabel, "last": lastLabel,
		"slider": sliderLabel, "zoom": zoomLabel, "output": outputHeading, "allSteps": allSteps,
	})
	return p
}

// Words returns a page's texts in one language, by key.
func Words(lang msg.Lang, texts map[string]msg.Text) map[string]string {
	words := map[string]string{}
	for key, text := range texts {
		words[key] = text.In(lang)
	}
	return words
}
