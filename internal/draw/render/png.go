package render

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// pngScale is the number of image pixels to each pixel of a scene.
const pngScale = 2

// PNG writes what SVG does, on light and in English: the built-in fonts have no
// Hangul.
func PNG(w io.Writer, s *scene.Scene) error {
	if strings.ContainsFunc(s.Source, func(r rune) bool { return r > unicode.MaxLatin1 }) {
		unnamed := *s // rather than a row of empty boxes
		unnamed.Source, s = "", &unnamed
	}
	p := newPoster(s, msg.English)
	c := canvas{
		image: image.NewRGBA(image.Rect(0, 0, int(p.width*pngScale), int(p.height*pngScale))),
		faces: map[sizedFace]font.Face{},
	}
	for _, l := range p.layers {
		c.origin = l.origin
		for _, m := range l.marks {
			c.mark(m)
		}
	}
	return png.Encode(w, c.image)
}

type canvas struct {
	image      *image.RGBA
	origin     scene.Point
	rasterizer vector.Rasterizer
	faces      map[sizedFace]font.Face
}

type sizedFace struct {
	face scene.Face
	size float64
}

func (c *canvas) mark(m scene.Mark) {
	var fills, strokes []scene.Polygon
	for _, shape := range m.Shapes {
		var outline scene.Polygon
		switch shape := shape.(type) {
		case scene.Label:
			c.label(shape, m.Style.Fill)
			continue
		case scene.Line:
			strokes = append(strokes, strokeOutline(shape, m.Style)...)
			continue
		case scene.Polygon:
			outline = shape
		case scene.Box:
			outline = boxOutline(shape)
			if shape.Radius > m.Style.Width/2 && !m.Style.Dashed {
				fills, strokes = append(fills, outline), append(strokes, ringOutline(shape, m.Style.Width)...)
				continue
			}
		}
		fills = append(fills, outline)
		strokes = append(strokes, strokeOutline(append(scene.Line{outline[len(outline)-1]}, outline...), m.Style)...)
	}
	c.fill(fills, m.Style.Fill)
	c.fill(strokes, m.Style.Stroke)
}

func inkImage(ink scene.Ink) *image.Uniform {
	rgb := palette[ink].light
	return image.NewUniform(color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff})
}

func (c *canvas) pixel(p scene.Point) (x, y float64) {
	return (c.origin.X + p.X) * pngScale, (c.origin.Y + p.Y) * pngScale
}

// fill paints the union of polygons that wind clockwise, less those that wind
// back. It rasterizes only their bounds, since a scene has many small marks.
func (c *canvas) fill(polygons []scene.Polygon, ink scene.Ink) {
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, p := range polygon {
			x, y := c.pixel(p)
			bounds = bounds.Union(image.Rect(int(x)-1, int(y)-1, int(x)+2, int(y)+2))
		}
	}
	bounds = bounds.Intersect(c.image.Rect)
	if ink == scene.None || bounds.Empty() {
		return
	}
	c.rasterizer.Reset(bounds.Dx(), bounds.Dy())
	for _, polygon := range polygons {
		pen := c.rasterizer.MoveTo
		for _, p := range polygon {
			x, y := c.pixel(p)
			pen(float32(x)-float32(bounds.Min.X), float32(y)-float32(bounds.Min.Y))
			pen = c.rasterizer.LineTo
		}
		c.rasterizer.ClosePath()
	}
	c.rasterizer.Draw(c.image, bounds, inkImage(ink), image.Point{})
}

func (c *canvas) label(l scene.Label, ink scene.Ink) {
	key := sizedFace{l.Face, l.Size}
	if c.faces[key] == nil {
		// Neither call can fail with the built-in fonts.
		parsed, _ := opentype.Parse([...][]byte{scene.Mono: gomono.TTF, scene.Prose: goregular.TTF, scene.Bold: gobold.TTF}[l.Face])
		c.faces[key], _ = opentype.NewFace(parsed, &opentype.FaceOptions{Size: l.Size * pngScale, DPI: 72})
	}
	x, y := c.pixel(l.At.Plus(0, baselineDrop*l.Size))
	text := l.Text.In(msg.English)
	d := font.Drawer{Dst: c.image, Src: inkImage(ink), Face: c.faces[key], Dot: fixed.Point26_6{X: fixed.Int26_6(x * 64), Y: fixed.I(int(math.Round(y)))}}
	switch l.Anchor {
	case scene.Middle:
		d.Dot.X -= d.MeasureString(text) / 2
	case scene.End:
		d.Dot.X -= d.MeasureString(text)
	}
	d.DrawString(text)
}

// arc appends part of a circle, clockwise on the screen, in quarter turns.
func arc(outline scene.Polygon, centre scene.Point, radius, start float64, quarters int) scene.Polygon {
	sides := min(int(math.Ceil(radius*pngScale)), 8) // to a quarter
	for i := range quarters*sides + 1 {
		sin, cos := math.Sincos(start + float64(i)*math.Pi/2/float64(max(sides, 1)))
		outline = append(outline, centre.Plus(radius*cos, radius*sin))
	}
	return outline
}

func boxOutline(b scene.Box) (outline scene.Polygon) {
	r := min(b.Radius, b.W/2, b.H/2)
	left, top, right, bottom := b.X+r, b.Y+r, b.X+b.W-r, b.Y+b.H-r
	for i, corner := range [...]scene.Point{{X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}, {X: right, Y: top}} {
		outline = arc(outline, corner, r, float64(i)*math.Pi/2, 1)
	}
	return outline
}

// ringOutline returns the stroke of a rounded box as its outside and its hole.
// Capsules would pile up along the curves and spoil their smoothing.
func ringOutline(b scene.Box, width float64) []scene.Polygon {
	outside, hole := b.Grown(width/2), b.Grown(-width/2)
	outside.Radius, hole.Radius = b.Radius+width/2, b.Radius-width/2
	inner := boxOutline(hole)
	slices.Reverse(inner)
	return []scene.Polygon{boxOutline(outside), inner}
}

// strokeOutline returns a capsule for each segment or dash of a line. Together
// they give round ends and corners.
func strokeOutline(line scene.Line, style scene.Style) (capsules []scene.Polygon) {
	if style.Stroke == scene.None {
		return nil
	}
	for i := 1; i < len(line); i++ {
		dx, dy := line[i].X-line[i-1].X, line[i].Y-line[i-1].Y
		length, angle := math.Hypot(dx, dy), math.Atan2(dy, dx)
		at := func(along float64) scene.Point { return line[i-1].Plus(along*math.Cos(angle), along*math.Sin(angle)) }
		dash := length
		if style.Dashed {
			dash = dashLength
		}
		for start := 0.0; start <= length; start += dash + dashGap {
			capsule := arc(nil, at(min(start+dash, length)), style.Width/2, angle-math.Pi/2, 2)
			capsules = append(capsules, arc(capsule, at(start), style.Width/2, angle+math.Pi/2, 2))
		}
	}
	return capsules
}
