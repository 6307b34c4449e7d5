package stars

import (
	"math"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/stars"
)

const (
	maxShapedStars = 400 // more are drawn as dots
	maxNamedPoints = 24  // stars, or misses, with their coordinates beside them
	plotTextSize   = 13
	badgeRadius    = 10
)

// A skyDrawing places a chart in a scene.
type skyDrawing struct {
	*chart
	view
	scene    *scene.Scene
	segments []scene.Line  // of the drawn lines; nil for one that is out of view
	taken    []scene.Box   // where a label may not go
	points   []scene.Point // the stars and misses
}

func (c *chart) draw(s *scene.Scene) {
	d := skyDrawing{chart: c, view: c.newView(s.Room), scene: s}
	d.drawPlane()
	d.drawRectangle()
	d.drawLines()
	missCaptions := d.drawMisses()
	starCaptions := d.drawStars()
	d.drawBadges()
	d.drawCaptions(append(starCaptions, missCaptions...))
	for i, m := range c.meetings {
		if m.d != 0 && d.shows(d.pixel(m.place())) {
			s.Draw(scene.Only(i+1), scene.Style{Stroke: scene.Strong, Width: 2}, scene.Circle(d.pixel(m.place()), 15))
		} else if m.d != 0 {
			s.Steps[i] = stepOutside.With(s.Steps[i])
		}
	}
	if len(c.lines) <= maxListed {
		d.drawEquations()
	}
}

// drawPlane places the plot, and draws its grid, axes and rulers.
func (d *skyDrawing) drawPlane() {
	gap := 34 / d.scale
	across := newRuler("x", d.origin.x, d.middle.X, (d.plot.W/2-8)/d.scale, gap)
	for len(across.ticks) > 1 && (across.ticks[1].offset-across.ticks[0].offset)*d.scale < widestTick(across)+12 {
		gap *= 1.5
		across = newRuler("x", d.origin.x, d.middle.X, (d.plot.W/2-8)/d.scale, gap)
	}
	upward := newRuler("y", d.origin.y, d.middle.Y, (d.plot.H/2-4)/d.scale, gap)
	d.plot.X, d.plot.Y = math.Ceil(max(widestTick(upward)+8, widestTick(across)/2)), 24
	left, top, right, bottom := d.plot.X, d.plot.Y, d.plot.X+d.plot.W, d.plot.Y+d.plot.H
	d.scene.Width, d.scene.Height = right+max(widestTick(across)/2-6, 4), bottom+42

	var grid, axes []scene.Shape
	labels := []scene.Shape{
		scene.Text(scene.Point{X: left, Y: 10}, upward.caption, plotTextSize+1, scene.Start),
		scene.Text(scene.Point{X: right, Y: bottom + 31}, across.caption, plotTextSize+1, scene.End),
	}
	for _, t := range across.ticks {
		x := d.centre().X + t.offset*d.scale
		grid = append(grid, scene.Line{{X: x, Y: top}, {X: x, Y: bottom}})
		labels = append(labels, scene.Text(scene.Point{X: x, Y: bottom + 13}, t.label, plotTextSize, scene.Middle))
	}
	for _, t := range upward.ticks {
		y := d.centre().Y - t.offset*d.scale
		grid = append(grid, scene.Line{{X: left, Y: y}, {X: right, Y: y}})
		labels = append(labels, scene.Text(scene.Point{X: left - 6, Y: y}, t.label, plotTextSize, scene.End))
	}
	for _, axis := range []stars.Line{{A: 1}, {B: 1}} {
		if segment := d.segment(axis); segment != nil {
			axes = append(axes, segment)
		}
	}
	d.scene.Draw(scene.Always(), scene.Style{Fill: scene.Panel, Stroke: scene.Faint, Width: 1}, d.plot)
	if box, ok := d.rectangle(); ok {
		d.scene.Draw(scene.Only(scene.Finished), scene.Style{Fill: scene.GoldTint}, box)
	}
	d.scene.Draw(scene.Always(), scene.Style{Stroke: scene.Faint, Width: 1}, grid...)
	d.scene.Draw(scene.Always(), scene.Style{Stroke: scene.Muted, Width: 1.25}, axes...)
	d.scene.Draw(scene.Always(), scene.Style{Fill: scene.Muted}, labels...)
}

func widestTick(r ruler) (width float64) {
	for _, t := range r.ticks {
		width = max(width, scene.TextWidth(t.label, plotTextSize))
	}
	return width
}

// rectangle returns the part of the plane that is printed, if there is one.
func (d *skyDrawing) rectangle() (scene.Box, bool) {
	bounds, ok := d.sky.Bounds()
	lo, hi := d.pixel(placeOf(bounds.Min)), d.pixel(placeOf(bounds.Max))
	return scene.Box{X: lo.X, Y: hi.Y, W: hi.X - lo.X, H: lo.Y - hi.Y}.Grown(max(d.scale/2, 10)), ok
}

func (d *skyDrawing) drawRectangle() {
	if box, ok := d.rectangle(); ok {
		style := scene.Style{Stroke: scene.Orange, Width: 1.5, Dashed: true}
		d.scene.Draw(scene.Only(scene.Finished), style, box)
		style.Fill = scene.GoldTint
		d.scene.AddKey(keyPrinted, style, scene.Around(scene.Point{}, 21, 14, 0))
	}
}

func (d *skyDrawing) drawLines() {
	style := scene.Style{Stroke: scene.Blue, Width: 1.5}
	if len(d.lines) > maxListed {
		style.Width = 0.6
	}
	unseen := 0
	for _, l := range d.drawn {
		segment := d.segment(l)
		d.segments = append(d.segments, segment)
		if segment == nil {
			unseen++
		} else {
			d.scene.Draw(scene.Always(), style, segment)
		}
	}
	if unseen > 0 {
		d.scene.Caveats = append(d.scene.Caveats, skyUnseen.With(unseen))
	}
	if slices.ContainsFunc(d.meetings, d.looksLikeOneLine) {
		d.scene.Caveats = append(d.scene.Caveats, skyTooClose.With())
	}
	for step, m := range d.meetings {
		for _, segment := range []scene.Line{d.segments[m.i], d.segments[m.j]} {
			if segment != nil {
				d.scene.Draw(scene.Only(step+1), scene.Style{Stroke: scene.Blue, Width: 4.5}, segment)
			}
		}
	}
}

// looksLikeOneLine reports whether two lines that differ are drawn on each other.
func (d *skyDrawing) looksLikeOneLine(m meeting) bool {
	p, q := d.segments[m.i], d.segments[m.j]
	near := func(a, b scene.Point) bool { return math.Hypot(a.X-b.X, a.Y-b.Y) < 1.5 }
	return p != nil && q != nil && !m.isSame() && (near(p[0], q[0]) && near(p[1], q[1]) || near(p[0], q[1]) && near(p[1], q[0]))
}

func (d *skyDrawing) drawStars() (captions []caption) {
	if d.sky.Len() == 0 {
		return nil
	}
	style := scene.Style{Fill: scene.Gold, Stroke: scene.Orange, Width: 1.25}
	radius := min(max(0.42*d.scale, 7), 12)
	crowded, last := d.sky.Len() > maxShapedStars, scene.Finished
	if crowded {
		last = len(d.meetings)
		d.drawStarDots()
	} else {
		d.scene.AddKey(keyStar, style, scene.Star(scene.Point{}, 9))
	}

	found := map[stars.Point]bool{}
	star := func(when scene.Frames, p stars.Point) {
		if found[p] {
			return
		}
		found[p] = true
		at := d.pixel(placeOf(p))
		d.scene.Draw(when, style, scene.Star(at, radius))
		d.taken, d.points = append(d.taken, scene.Circle(at, radius)), append(d.points, at)
		if d.sky.Len() <= maxNamedPoints {
			captions = append(captions, caption{when, at, placeOf(p).String(), scene.Strong})
		}
	}
	for step, m := range d.meetings {
		if m.isStar() {
			star(scene.Frames{First: step + 1, Last: last}, m.star())
		}
	}
	if !crowded {
		for p := range d.sky.Points() {
			star(scene.Only(scene.Finished), p)
		}
	}
	return captions
}

// drawStarDots draws a dot for each small square of the plot that has a star.
func (d *skyDrawing) drawStarDots() {
	const pitch = 5 // pixels
	box, _ := d.rectangle()
	box = box.Grown(-max(d.scale/2, 10))
	bins := d.binStars(int(box.W/pitch)+1, int(box.H/pitch)+1)
	var dots []scene.Shape
	for row, line := range bins.filled {
		for col, filled := range line {
			if filled {
				at := scene.Point{X: box.X, Y: box.Y}.Plus(blockMiddle(col, bins.wide)*d.scale, blockMiddle(row, bins.high)*d.scale)
				side := max(pitch-1.5, min(0.5*d.scale, 8))
				dots = append(dots, scene.Around(at, side, side, 0))
			}
		}
	}
	style := scene.Style{Fill: scene.Orange}
	d.scene.Draw(scene.Only(scene.Finished), style, dots...)
	d.scene.AddKey(keyStarDot, style, scene.Around(scene.Point{}, 6, 6, 0))
}

func (d *skyDrawing) drawMisses() (captions []caption) {
	style, misses := scene.Style{Stroke: scene.Red, Width: 2}, d.misses()
	radius, shown := 4.0, false
	if len(misses) > maxNamedPoints {
		style.Width, radius = 1, 2.5
	}
	for _, m := range misses {
		at, when := d.pixel(m.place()), scene.From(m.j*(m.j-1)/2+m.i+1)
		if !d.shows(at) {
			continue
		}
		shown = true
		d.scene.Draw(when, style, scene.Cross(at, radius)...)
		d.taken, d.points = append(d.taken, scene.Circle(at, radius+1)), append(d.points, at)
		if len(misses) <= maxNamedPoints {
			captions = append(captions, caption{when, at, m.place().String(), scene.Red})
		}
	}
	if shown {
		d.scene.AddKey(keyMiss, scene.Style{Stroke: scene.Red, Width: 2}, scene.Cross(scene.Point{}, 4)...)
	}
	return captions
}
