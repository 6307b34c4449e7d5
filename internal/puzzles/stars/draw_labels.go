package stars

import (
	"math"
	"slices"
	"strconv"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
)

// A caption is a point's coordinates, waiting for a free spot beside it.
type caption struct {
	when scene.Frames
	at   scene.Point
	text string
	ink  scene.Ink
}

func (d *skyDrawing) isFree(box scene.Box) bool {
	return d.plot.Holds(box) && !slices.ContainsFunc(d.taken, box.Overlaps)
}

func (d *skyDrawing) badge(when scene.Frames, at scene.Point, index int) {
	d.scene.Draw(when, scene.Style{Fill: scene.Blue}, scene.Circle(at, badgeRadius))
	d.scene.Draw(when, scene.Style{Fill: scene.Background}, scene.Text(at, strconv.Itoa(index+1), plotTextSize, scene.Middle))
}

// drawBadges numbers each line at the free spot nearest to one of its ends. Where
// only some lines are drawn, their numbers matter to the steps alone.
func (d *skyDrawing) drawBadges() {
	when := scene.Always()
	if len(d.drawn) < len(d.lines) {
		when.Last = len(d.meetings)
	}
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
				d.badge(when, at, index)
				d.taken = append(d.taken, box)
				break
			}
		}
	}
}

// drawCaptions puts each caption on the side of its point where it hides the
// fewest lines, or leaves it out if no side is free. The steps have them all.
func (d *skyDrawing) drawCaptions(captions []caption) {
	for _, c := range captions {
		w, h := scene.TextWidth(c.text, plotTextSize)+6, float64(plotTextSize+4)
		var best scene.Box
		fewest := math.MaxInt
		for _, side := range [...][2]float64{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {0.5, -1}, {-0.5, -1}, {0.5, 1}, {-0.5, 1}} {
			for _, gap := range [...]float64{6, 13} {
				box := scene.Around(c.at.Plus(side[0]*(w/2+gap), side[1]*(h/2+gap)), w, h, 4)
				if hidden := d.linesThrough(box); hidden < fewest && d.isFree(box) && d.belongsTo(box, c.at) {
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

// belongsTo reports whether a caption in box would be read as that of at, and of
// no other point.
func (d *skyDrawing) belongsTo(box scene.Box, at scene.Point) bool {
	const clearlyFarther = 6 // pixels
	distance := func(p scene.Point) float64 {
		return math.Hypot(max(box.X-p.X, 0, p.X-box.X-box.W), max(box.Y-p.Y, 0, p.Y-box.Y-box.H))
	}
	return !slices.ContainsFunc(d.points, func(p scene.Point) bool {
		return math.Hypot(p.X-at.X, p.Y-at.Y) > 1 && distance(p) < distance(at)+clearlyFarther
	})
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
		d.badge(scene.Always(), at, i)
		d.scene.Draw(scene.Always(), scene.Style{Fill: scene.Strong}, scene.Text(at.Plus(badgeRadius+6, 0), equation(l), size, scene.Start))
		d.scene.Height = at.Y + leading/2
	}
}
