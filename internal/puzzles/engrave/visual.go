package engrave

import (
	"context"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

func editorModel(_ context.Context, c problem.Case, _ string, _ msg.Lang) (any, error) {
	w := c.(walk)
	return map[string]any{"size": w.size, "moves": w.moves}, nil
}

func explain(_ context.Context, in *scan.Scanner, room float64) (*scene.Scene, error) {
	board, err := readBoard(in)
	if err != nil {
		return nil, err
	}
	t := newTrail(board)
	if err := copyMoves(t, in); err != nil {
		return nil, err
	}
	s := &scene.Scene{Title: title, Room: room}
	if board.Size()*board.Size() <= scene.MaxOutput {
		s.Output = board.String()
	}
	t.narrate(s)
	t.draw(s)
	t.sketch(s)
	return s, nil
}

func (t *trail) narrate(s *scene.Scene) {
	size := t.board.Size()
	s.Headline = trailHeadline.With(size, msg.Number(t.moves), msg.Number(t.ignored))
	s.Summary = []msg.Message{trailEnds.With(t.chisel.row+1, t.chisel.col+1)}
	if rows, cols := t.shown(); rows < size || cols < size {
		s.Summary = append(s.Summary, trailCropped.With(msg.Number(rows), msg.Number(cols)))
	}
	s.Opening = trailOpening.With()
	for _, m := range t.opening {
		letter := compass[m.heading].letter
		switch {
		case m.from == m.to:
			s.Steps = append(s.Steps, stepIgnored.With(letter, m.from.row+1, m.from.col+1))
		case m.from.row == m.to.row:
			s.Steps = append(s.Steps, stepSideways.With(letter, m.from.row+1, m.from.col+1, m.to.row+1, m.to.col+1))
		default:
			s.Steps = append(s.Steps, stepUpright.With(letter, m.from.row+1, m.from.col+1, m.to.row+1, m.to.col+1))
		}
	}
	if t.moves > int64(len(t.opening)) {
		s.Omitted = movesOmitted.With(len(t.opening), msg.Number(t.moves))
	}
}
