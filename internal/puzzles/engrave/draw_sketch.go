package engrave

import (
	"fmt"
	"strconv"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// sketch draws the board for a terminal, in as much detail as fits.
func (t *trail) sketch(s *scene.Scene) {
	const spacedSide, plainSide = 16, 64
	switch rows, cols := t.shown(); {
	case max(rows, cols) <= spacedSide:
		t.sketchSpaced(s)
	case max(rows, cols) <= plainSide:
		for row := range rows {
			for col := range cols {
				t.sketchPoint(s, row, col, spot{row, col})
			}
		}
	default:
		side := ceilDiv(max(rows, cols), plainSide)
		for row, blocks := range t.reduced(spot{2 * side, side}) { // a character is twice as high as wide
			for col, marked := range blocks {
				if marked {
					s.Sketch.Put(row, col, scene.Blue, "#")
				} else {
					s.Sketch.Put(row, col, scene.Faint, ".")
				}
			}
		}
		s.SketchKey = []msg.Message{sketchBlocks.With(2*side, side)}
	}
}

func (t *trail) sketchPoint(s *scene.Scene, row, col int, at spot) {
	mark, ink := t.board.At(at.row, at.col), scene.Strong
	if mark == '.' {
		ink = scene.Faint
	}
	s.Sketch.Put(row, col, ink, string(rune(mark)))
}

// sketchSpaced leaves room between the points for the way that the chisel went.
//
//	     1   2   3
//	1   (-)> +   .
//	         v
//	2    .   |   .
//	         v
//	3 x [-]< +   .
func (t *trail) sketchSpaced(s *scene.Scene) {
	rows, cols := t.shown()
	place := func(at spot) (row, col int) { return 2 + 2*at.row, 6 + 4*at.col }
	for i := range max(rows, cols) {
		row, col := place(spot{i, i})
		if label := strconv.Itoa(i + 1); i < cols {
			s.Sketch.Put(0, col+1-len(label), scene.Muted, label)
		}
		if i < rows {
			s.Sketch.Put(row, 0, scene.Muted, fmt.Sprintf("%2d", i+1))
		}
	}
	for i := range rows * cols {
		at := spot{i / cols, i % cols}
		row, col := place(at)
		t.sketchPoint(s, row, col, at)
	}
	for _, g := range t.grooves() {
		row, col := place(g.from)
		way := compass[g.heading]
		s.Sketch.Put(row+way.dRow, col+2*way.dCol, scene.Blue, "^v<>"[g.heading:][:1])
	}
	for _, m := range t.bumps() {
		row, col := place(m.from)
		way := compass[m.heading]
		s.Sketch.Put(row+way.dRow, col+3*way.dCol, scene.Red, "x")
	}
	bracket := func(at spot, ink scene.Ink, pair string) {
		row, col := place(at)
		s.Sketch.Put(row, col-1, ink, pair[:1])
		s.Sketch.Put(row, col+1, ink, pair[1:])
	}
	if t.chisel == (spot{}) {
		bracket(spot{}, scene.Green, "{}")
		s.SketchKey = []msg.Message{sketchRoundTrip.With()}
	} else {
		bracket(spot{}, scene.Green, "()")
		bracket(t.chisel, scene.Orange, "[]")
		s.SketchKey = []msg.Message{sketchOneWay.With()}
	}
}
