package render

import (
	"math"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// A poster is a finished picture with its words around it, laid out once for
// both SVG and PNG.
type poster struct {
	width, height float64
	layers        []layer
}

// A layer is marks that are drawn from their own origin.
type layer struct {
	origin scene.Point
	marks  []scene.Mark
}

const (
	posterMargin = 24
	minTextWidth = 480
	proseSize    = 14
)

func newPoster(s *scene.Scene, lang msg.Lang) *poster {
	inner := math.Ceil(max(s.Width, minTextWidth))
	p := &poster{width: inner + 2*posterMargin, height: posterMargin - 4}
	p.paragraph(heading(s, lang), 13, scene.Prose, scene.Muted)
	p.paragraph(s.Headline.In(lang), 18, scene.Bold, scene.Strong)

	p.layers = append(p.layers, layer{scene.Point{X: math.Round((p.width - s.Width) / 2), Y: p.height + 12}, finishedMarks(s)})
	p.height += math.Ceil(s.Height) + 24

	p.legend(s.Legend, lang)
	for _, line := range s.Summary {
		p.paragraph(line.In(lang), proseSize, scene.Prose, scene.Strong)
	}
	for _, line := range s.Caveats {
		p.paragraph(line.In(lang), proseSize, scene.Prose, scene.Muted)
	}
	p.height = math.Ceil(p.height + posterMargin - 4)

	card := scene.Box{X: 0.5, Y: 0.5, W: p.width - 1, H: p.height - 1, Radius: 12}
	style := scene.Style{Fill: scene.Background, Stroke: scene.Faint, Width: 1}
	p.layers = append([]layer{{marks: mark(style, card)}}, p.layers...)
	return p
}

// finishedMarks returns those that the finished picture shows.
func finishedMarks(s *scene.Scene) []scene.Mark {
	return slices.DeleteFunc(slices.Clone(s.Marks), func(m scene.Mark) bool { return m.When.Last != scene.Finished })
}

func mark(style scene.Style, shapes ...scene.Shape) []scene.Mark {
	return []scene.Mark{{When: scene.Always(), Style: style, Shapes: shapes}}
}

// paragraph adds wrapped text at the bottom.
func (p *poster) paragraph(text string, size float64, face scene.Face, ink scene.Ink) {
	room := (p.width - 2*posterMargin) / size
	if face == scene.Bold {
		room /= boldWidth
	}
	leading := math.Round(1.5 * size)
	for _, line := range chop(wrap(text, room, emsOf), room, emsOf) {
		p.words(scene.Point{X: posterMargin, Y: p.height + leading/2}, line, size, face, ink)
		p.height += leading
	}
}

func (p *poster) words(at scene.Point, text string, size float64, face scene.Face, ink scene.Ink) {
	label := scene.Label{At: at, Text: scene.Literal(text), Size: size, Anchor: scene.Start, Face: face}
	p.layers = append(p.layers, layer{marks: mark(scene.Style{Fill: ink}, label)})
}

// legend adds the keys at the bottom, as many to a row as fit.
func (p *poster) legend(keys []scene.Key, lang msg.Lang) {
	const size, leading, gap = 13, scene.KeyHeight + 4, 4
	if len(keys) == 0 {
		return
	}
	x := float64(posterMargin)
	for _, key := range keys {
		text := key.Text.In(lang)
		width := scene.KeyWidth + gap + math.Ceil(size*emsOf(text))
		if x > posterMargin && x+width > p.width-posterMargin {
			x, p.height = posterMargin, p.height+leading
		}
		at := scene.Point{X: x, Y: p.height + leading/2}
		p.layers = append(p.layers, layer{at.Plus(scene.KeyWidth/2, 0), key.Sample})
		p.words(at.Plus(scene.KeyWidth+gap, 0), text, size, scene.Prose, scene.Muted)
		x += width + 3*gap
	}
	p.height += leading + 8
}
