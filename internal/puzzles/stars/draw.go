package stars

import (
	"math"
	"strconv"

	"github.com/gridsmith-go/gridsmith/internal/scene"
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
	segments []scene.Line // of the drawn lines; nil for one that is out of view
	taken    []scene.Box  // where a label may not go
	captions []caption
}

// A caption is a point's coordinates, waiting for a free spot beside it.
type caption struct {
	when scene.Frames
	at   scene.Point
	text string
	ink  scene.Ink
}

func (c *chart) draw(s *scene.Scene) {
	d := skyDrawing{chart: c, view: c.newView(), scene: s}
	d.drawPlane()
	d.drawRectangle()
	d.drawLines()
	d.drawStars()
	d.drawMisses()
	d.drawBadges()
	d.drawCaptions()
	for i, m := range c.meetings {
		if m.d != 0 && d.shows(d.pixel(m.place())) {
			s.Draw(scene.Only(i+1), scene.Style{Stroke: scene.Strong, Width: 2}, scene.Circle(d.pixel(m.place()), 15))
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
		d.scene.Explain(keyPrinted, style, scene.Around(scene.Point{}, 21, 14, 0))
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
		if d.segments = append(d.segments, segment); segment == nil {
			unseen++
		} else {
			d.scene.Draw(scene.Always(), style, segment)
		}
	}
	if unseen > 0 {
		d.scene.Summary = append(d.scene.Summary, skyUnseen.With(unseen))
	}
	for step, m := range d.meetings {
		for _, segment := range []scene.Line{d.segments[m.i], d.segments[m.j]} {
			if segment != nil {
				d.scene.Draw(scene.Only(step+1), scene.Style{Stroke: scene.Blue, Width: 4.5}, segment)
			}
		}
	}
}

func (d *skyDrawing) drawStars() {
	if d.sky.Len() == 0 {
		return
	}
	style := scene.Style{Fill: scene.Gold, Stroke: scene.Orange, Width: 1.25}
	radius := min(max(0.42*d.scale, 7), 12)
	crowded, last := d.sky.Len() > maxShapedStars, scene.Finished
	if crowded {
		last = len(d.meetings)
		d.drawStarDots()
	} else {
		d.scene.Explain(keyStar, style, scene.Star(scene.Point{}, 9))
	}

	found := map[stars.Point]bool{}
	star := func(when scene.Frames, p stars.Point) {
		if found[p] {
			return
		}
		found[p] = true
		at := d.pixel(placeOf(p))
		d.scene.Draw(when, style, scene.Star(at, radius))
		d.taken = append(d.taken, scene.Circle(at, radius))
		if d.sky.Len() <= maxNamedPoints {
			d.captions = append(d.captions, caption{when, at, placeOf(p).String(), scene.Strong})
		}
	}
	for step, m := range d.meetings {
		if m.isStar() {
			star(scene.Frames{First: step + 1, Last: last}, stars.Point{X: m.x / m.d, Y: m.y / m.d})
		}
	}
	if !crowded {
		for p := range d.sky.Points() {
			star(scene.Only(scene.Finished), p)
		}
	}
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
	d.scene.Explain(keyStarDot, style, scene.Around(scene.Point{}, 6, 6, 0))
}

func (d *skyDrawing) drawMisses() {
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
		d.taken = append(d.taken, scene.Circle(at, radius+1))
		if len(misses) <= maxNamedPoints {
			d.captions = append(d.captions, caption{when, at, m.place().String(), scene.Red})
		}
	}
	if shown {
		d.scene.Explain(keyMiss, scene.Style{Stroke: scene.Red, Width: 2}, scene.Cross(scene.Point{}, 4)...)
	}
}

func (d *skyDrawing) isFree(box scene.Box) bool {
	for _, other := range d.taken {
		if box.Overlaps(other) {
			return false
		}
	}
	return d.plot.Holds(box)
}

func (d *skyDrawing) badge(at scene.Point, index int) {
	d.scene.Draw(scene.Always(), scene.Style{Fill: scene.Blue}, scene.Circle(at, badgeRadius))
	d.scene.Draw(scene.Always(), scene.Style{Fill: scene.Background}, scene.Text(at, strconv.Itoa(index+1), plotTextSize, scene.Middle))
}

// drawBadges numbers each line at the free spot nearest to one of its ends.
func (d *skyDrawing) drawBadges() {
	for index, segment := range d.segments {
		if segment == nil {
			continue
		}
		dx, dy := segment[1].X-segment[0].X, segment[1].Y-segment[0].Y
		length := math.Hypot(dx, dy)
		for try := 0; float64(try/2*4) < length/2; try++ {
			part := float64(try/2*4) / length
			if try%2 == 0 {
				part = 1 - part
			}
			at := segment[0].Plus(part*dx, part*dy)
			if box := scene.Circle(at, badgeRadius+2); d.isFree(box) {
				d.badge(at, index)
				d.taken = append(d.taken, box)
				break
			}
		}
	}
}

// drawCaptions puts each caption on the side of its point where it hides the
// fewest lines, or leaves it out if no side is free. The steps have them all.
func (d *skyDrawing) drawCaptions() {
	for _, c := range d.captions {
		w, h := scene.TextWidth(c.text, plotTextSize)+6, float64(plotTextSize+4)
		var best scene.Box
		fewest := math.MaxInt
		for _, side := range [...][2]float64{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}} {
			for _, gap := range [...]float64{6, 13} {
				box := scene.Around(c.at.Plus(side[0]*(w/2+gap), side[1]*(h/2+gap)), w, h, 4)
				if hidden := d.linesThrough(box); hidden < fewest && d.isFree(box) {
					best, fewest = box, hidden
				}
			}
		}
		if fewest < math.MaxInt {
			d.taken = append(d.taken, best)
			d.scene.Draw(c.when, scene.Style{Fill: scene.Background}, best)
			d.scene.Draw(c.when, scene.Style{Fill: c.ink}, scene.Text(scene.Point{X: best.X + w/2, Y: best.Y + h/2}, c.text, plotTextSize, scene.Middle))
		}
	}
}

func (d *skyDrawing) linesThrough(box scene.Box) (count int) {
	for _, s := range d.segments {
		if s == nil {
			continue
		}
		dx, dy := s[1].X-s[0].X, s[1].Y-s[0].Y
		away := dy*(box.X+box.W/2-s[0].X) - dx*(box.Y+box.H/2-s[0].Y)
		if math.Abs(away) < math.Abs(dy)*box.W/2+math.Abs(dx)*box.H/2 {
			count++
		}
	}
	return count
}

// drawEquations lists the lines under the plot, in as many columns as fit.
func (d *skyDrawing) drawEquations() {
	const size, leading = plotTextSize + 1, 26
	var column float64
	for _, l := range d.lines {
		column = max(column, scene.TextWidth(equation(l), size)+2*badgeRadius+22)
	}
	columns, top := max(int(d.plot.W/column), 1), d.scene.Height
	for i, l := range d.lines {
		at := scene.Point{X: d.plot.X + badgeRadius, Y: top + leading/2}.Plus(float64(i%columns)*d.plot.W/float64(columns), float64(i/columns*leading))
		d.badge(at, i)
		d.scene.Draw(scene.Always(), scene.Style{Fill: scene.Strong}, scene.Text(at.Plus(badgeRadius+6, 0), equation(l), size, scene.Start))
		d.scene.Height = at.Y + leading/2
	}
}
