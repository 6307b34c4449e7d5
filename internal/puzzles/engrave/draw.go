package engrave

import (
	"math"
	"strconv"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

const (
	boardPixels    = 520 // the most that the points span
	widestPitch    = 64
	labelledPitch  = 32 // from here up there is room for marks, arrows and numbers
	overviewBlocks = 130
	rulerSize      = 13
)

// A boardDrawing places a trail in a scene.
type boardDrawing struct {
	*trail
	scene      *scene.Scene
	rows, cols int
	pitch      float64     // between points
	corner     scene.Point // the first point
	rim        float64     // from the outer points to the board's edge
	radius     float64     // of a point
}

func (t *trail) draw(s *scene.Scene) {
	d := boardDrawing{trail: t, scene: s}
	d.rows, d.cols = t.shown()
	const margins = 85 // the ruler, and a gutter and rim on each side
	d.pitch = min(boardPixels/float64(max(d.rows, d.cols)), (s.Room-margins)/float64(d.cols), widestPitch)
	if d.pitch >= labelledPitch {
		d.pitch = math.Floor(d.pitch)
	}
	d.rim, d.radius = max(0.62*d.pitch, 12), max(0.19*d.pitch, 3)
	const gutter = 20 // outside the edge, for ignored moves
	d.corner = scene.Point{X: scene.TextWidth(strconv.Itoa(d.rows), rulerSize) + 4, Y: rulerSize + 4}.Plus(gutter+d.rim, gutter+d.rim)
	far := d.at(spot{d.rows - 1, d.cols - 1})
	s.Width, s.Height = far.X+d.rim+gutter, far.Y+d.rim+gutter

	d.drawBoard(far)
	d.drawRulers()
	if max(d.rows, d.cols) <= maxTraced {
		d.drawGrooves()
	} else {
		d.drawOverview()
	}
	for _, m := range t.opening {
		if m.from != m.to {
			s.Draw(scene.Only(int(m.number)), scene.Style{Stroke: scene.Orange, Width: d.grooveWidth() + 2}, scene.Line{d.at(m.from), d.at(m.to)})
			s.Draw(scene.Only(int(m.number)), scene.Style{Fill: scene.Orange}, d.arrowhead(m, max(0.15*d.pitch, 5)))
		}
	}
	if d.pitch >= labelledPitch {
		d.drawPoints()
	}
	d.drawBumps()
	d.drawChisel()
}

func (d *boardDrawing) at(s spot) scene.Point {
	return d.corner.Plus(float64(s.col)*d.pitch, float64(s.row)*d.pitch)
}

func (d *boardDrawing) grooveWidth() float64 { return max(0.08*d.pitch, 2.5) }

// since returns the frames that show what a move did.
func (d *boardDrawing) since(move int64) scene.Frames {
	if move > int64(len(d.opening)) {
		return scene.Only(scene.Finished)
	}
	return scene.From(int(move))
}

// drawBoard draws the walls solid, and dashes an edge where the board goes on.
func (d *boardDrawing) drawBoard(far scene.Point) {
	nw, se := d.corner.Plus(-d.rim, -d.rim), far.Plus(d.rim, d.rim)
	ne, sw := scene.Point{X: se.X, Y: nw.Y}, scene.Point{X: nw.X, Y: se.Y}
	d.scene.Draw(scene.Always(), scene.Style{Fill: scene.Panel}, scene.Polygon{nw, ne, se, sw})
	edge := func(goesOn bool, line ...scene.Point) {
		d.scene.Draw(scene.Always(), scene.Style{Stroke: scene.Muted, Width: 1.5, Dashed: goesOn}, scene.Line(line))
	}
	edge(false, sw, nw, ne)
	edge(d.cols < d.board.Size(), ne, se)
	edge(d.rows < d.board.Size(), sw, se)
}

func (d *boardDrawing) drawRulers() {
	every := 1
	for i := 0; float64(every)*d.pitch < scene.TextWidth(strconv.Itoa(max(d.rows, d.cols)), rulerSize)*2; i++ {
		every = []int{2, 5, 10}[i%3] * int(math.Pow10(i/3))
	}
	var labels []scene.Shape
	for i := 0; i < max(d.rows, d.cols); i = (i+1)/every*every + every - 1 {
		p, text := d.at(spot{i, i}), strconv.Itoa(i+1)
		if i < d.cols {
			labels = append(labels, scene.Text(scene.Point{X: p.X, Y: rulerSize/2 + 2}, text, rulerSize, scene.Middle))
		}
		if i < d.rows {
			labels = append(labels, scene.Text(scene.Point{X: d.corner.X - d.rim - 22, Y: p.Y}, text, rulerSize, scene.End))
		}
	}
	d.scene.Draw(scene.Always(), scene.Style{Fill: scene.Muted}, labels...)
}

func (d *boardDrawing) drawGrooves() {
	var dots []scene.Shape
	for row := range d.rows {
		for col := range d.cols {
			dots = append(dots, scene.Circle(d.at(spot{row, col}), min(0.09*d.pitch, 2.5)))
		}
	}
	d.scene.Draw(scene.Always(), scene.Style{Fill: scene.Muted}, dots...)

	groove := scene.Style{Stroke: scene.Blue, Width: d.grooveWidth()}
	var late []scene.Shape // one mark for all that come after the last step
	for _, g := range d.grooves() {
		from, to, when := d.at(g.from), d.at(g.to), d.since(g.number)
		if when.First == scene.Finished {
			late = append(late, scene.Line{from, to})
		} else {
			d.scene.Draw(when, groove, scene.Line{from, to})
		}
		if d.pitch < labelledPitch {
			continue
		}
		for _, frames := range d.exceptReturns(g, when) {
			d.scene.Draw(frames, scene.Style{Fill: scene.Blue}, d.arrowhead(g, 0.12*d.pitch))
		}
		middle, way := d.middle(g), compass[g.heading]
		if size := min(0.23*d.pitch, 13); g.number < 1000 && size >= 10 {
			label := scene.Text(middle.Plus(0, -0.24*d.pitch), strconv.FormatInt(g.number, 10), size, scene.Middle)
			if way.dCol == 0 {
				label.At, label.Anchor = middle.Plus(0.14*d.pitch, 0), scene.Start
			}
			d.scene.Draw(when, scene.Style{Fill: scene.Strong}, label)
		}
	}
	d.scene.Draw(scene.Only(scene.Finished), groove, late...)

	switch sample := (scene.Line{{X: -10}, {X: 10}}); {
	case d.moves == d.ignored:
	case 0.23*d.pitch >= 10:
		d.scene.AddKey(keyNumberedGroove, scene.Style{Stroke: scene.Blue, Width: 4}, sample)
	default:
		d.scene.AddKey(keyGroove, scene.Style{Stroke: scene.Blue, Width: 4}, sample)
	}
}

func (d *boardDrawing) middle(m stroke) scene.Point {
	from, to := d.at(m.from), d.at(m.to)
	return scene.Point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}
}

func (d *boardDrawing) arrowhead(m stroke, size float64) scene.Shape {
	way := compass[m.heading]
	return scene.Arrowhead(d.middle(m), float64(way.dCol), float64(way.dRow), size)
}

// exceptReturns takes out of a groove's frames those whose move runs back along
// it, where its arrow would point against the step.
func (d *boardDrawing) exceptReturns(g stroke, when scene.Frames) (parts []scene.Frames) {
	for _, m := range d.opening {
		if step := int(m.number); m.from == g.to && m.to == g.from && step > when.First {
			parts = append(parts, scene.Frames{First: when.First, Last: step - 1})
			when.First = step + 1
		}
	}
	return append(parts, when)
}

func (d *boardDrawing) drawOverview() {
	side := ceilDiv(max(d.rows, d.cols), overviewBlocks)
	var runs []scene.Shape
	for row, marked := range d.reduced(spot{side, side}) {
		for start, end := 0, 0; start < len(marked); start = end + 1 {
			for end = start; end < len(marked) && marked[end]; end++ {
			}
			if end > start {
				p, size := d.at(spot{row * side, start * side}).Plus(-d.pitch/2, -d.pitch/2), float64(side)*d.pitch
				runs = append(runs, scene.Box{X: p.X, Y: p.Y, W: float64(end-start) * size, H: size}.Grown(0.1)) // or seams show
			}
		}
	}
	d.scene.Draw(scene.Only(scene.Finished), scene.Style{Fill: scene.Blue}, runs...)
	for _, m := range d.opening {
		when := scene.Frames{First: int(m.number), Last: len(d.opening)}
		d.scene.Draw(when, scene.Style{Stroke: scene.Blue, Width: d.grooveWidth()}, scene.Line{d.at(m.from), d.at(m.to)})
	}
	var key msg.Localizer = keyMarkedBlock.With(side)
	if side == 1 {
		key = keyMarkedPoint
	}
	d.scene.AddKey(key, scene.Style{Fill: scene.Blue}, scene.Around(scene.Point{}, 10, 10, 0))
}

// drawPoints shows on each point the character that is printed for it, as one
// bar for each way that it has been marked.
func (d *boardDrawing) drawPoints() {
	var first [maxTraced][maxTraced][2]int64 // by a vertical and by a horizontal move
	for _, g := range d.grooves() {
		for _, end := range []spot{g.from, g.to} {
			if number := &first[end.row][end.col][g.heading/2]; *number == 0 || g.number < *number {
				*number = g.number
			}
		}
	}
	disc, bar := scene.Style{Fill: scene.Background, Stroke: scene.Blue, Width: 1.5}, scene.Style{Stroke: scene.Strong, Width: 2}
	for row := range d.rows {
		for col := range d.cols {
			p, r := d.at(spot{row, col}), 0.5*d.radius
			upright, sideways := first[row][col][0], first[row][col][1]
			if upright > 0 && sideways > 0 {
				d.scene.Draw(d.since(min(upright, sideways)), disc, scene.Circle(p, d.radius))
			} else if upright > 0 || sideways > 0 {
				d.scene.Draw(d.since(upright+sideways), disc, scene.Circle(p, d.radius))
			}
			if upright > 0 {
				d.scene.Draw(d.since(upright), bar, scene.Line{p.Plus(0, -r), p.Plus(0, r)})
			}
			if sideways > 0 {
				d.scene.Draw(d.since(sideways), bar, scene.Line{p.Plus(-r, 0), p.Plus(r, 0)})
			}
		}
	}
}

// beyond returns the place outside the wall that an ignored move ran into.
func (d *boardDrawing) beyond(m stroke) scene.Point {
	way := compass[m.heading]
	return d.at(m.from).Plus(float64(way.dCol)*(d.rim+10), float64(way.dRow)*(d.rim+10))
}

func (d *boardDrawing) drawBumps() {
	cross := scene.Style{Stroke: scene.Red, Width: 2.2}
	var last scene.Point
	for _, m := range d.bumps() {
		if p := d.beyond(m); math.Hypot(p.X-last.X, p.Y-last.Y) > 10 {
			d.scene.Draw(d.since(m.number), cross, scene.Cross(p, 3.5)...)
			last = p
		}
	}
	for _, m := range d.opening {
		if m.from == m.to {
			d.scene.Draw(scene.Only(int(m.number)), cross, append(scene.Cross(d.beyond(m), 3.5), scene.Circle(d.beyond(m), 8.5))...)
		}
	}
	if d.ignored > 0 {
		d.scene.AddKey(keyIgnored, cross, scene.Cross(scene.Point{}, 4)...)
	}
}

// drawChisel rings the start, and puts a square around the chisel.
func (d *boardDrawing) drawChisel() {
	start, chisel := scene.Style{Stroke: scene.Green, Width: 2.5}, scene.Style{Stroke: scene.Orange, Width: 2.5}
	if max(d.rows, d.cols) > maxTraced {
		start.Fill, chisel.Fill = scene.Background, scene.Background // to stand out from solid blocks
	}
	square := func(when scene.Frames, at spot) {
		side := 2*d.radius + 8
		d.scene.Draw(when, chisel, scene.Around(d.at(at), side, side, 4))
	}
	square(scene.Only(0), spot{})
	for _, m := range d.opening {
		square(scene.Only(int(m.number)), m.to)
	}
	square(scene.Only(scene.Finished), d.chisel)
	d.scene.Draw(scene.Always(), start, scene.Circle(d.corner, d.radius+1.5))
	d.scene.AddKey(keyStart, start, scene.Circle(scene.Point{}, 7))
	d.scene.AddKey(keyChisel, chisel, scene.Around(scene.Point{}, 14, 14, 3))
}
