package stars

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/answerjson"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
	"github.com/gridsmith-go/gridsmith/stars"
)

func solve(ctx context.Context, in *scan.Scanner, flags map[string]string) (puzzle.Answer, error) {
	var window *stars.Rect
	if value, ok := flags["window"]; ok {
		rect, err := parseWindow(value)
		if err != nil {
			return puzzle.Answer{}, err
		}
		window = &rect
	}
	_, sky, err := readSky(ctx, in, window)
	if err != nil {
		return puzzle.Answer{}, err
	}
	if _, pointsOnly := flags["points"]; pointsOnly {
		return puzzle.Answer{Text: sky.WritePoints, JSON: answerjson.Sky(sky.Points(), nil)}, nil
	}
	if _, _, err := sky.Size(); err != nil {
		width, height := sidesOf(sky)
		return puzzle.Answer{}, in.ErrorAt(problem.Pos{}, pictureTooLarge.With(msg.Number(width), msg.Number(height), msg.Number(stars.MaxCells)))
	}
	return puzzle.Answer{Text: sky.WriteTo, JSON: answerjson.Sky(sky.Points(), sky)}, nil
}

// readSky reads and solves the whole input, within window unless that is nil,
// and puts the solver's errors and findings in terms of the input's lines.
func readSky(ctx context.Context, in *scan.Scanner, window *stars.Rect) (lineSet, *stars.Sky, error) {
	lines, places, err := readLines(in)
	if err != nil {
		return nil, nil, err
	}
	var sky *stars.Sky
	if window != nil {
		sky, err = stars.SolveWithin(ctx, lines, *window)
	} else {
		sky, err = stars.Solve(ctx, lines)
	}
	if bad, ok := errors.AsType[*stars.LineError](err); ok {
		return nil, nil, in.ErrorAt(places[bad.Index], notALine.With(bad.Index+1))
	} else if errors.Is(err, stars.ErrTooManyStars) {
		return nil, nil, in.ErrorAt(problem.Pos{}, tooManyStars.With(msg.Number(stars.MaxStars)))
	} else if err != nil {
		return nil, nil, err
	}

	const maxNotes = 10
	repeats := sky.Repeats()
	for _, r := range repeats[:min(len(repeats), maxNotes)] {
		first := places[r.First]
		in.Note(places[r.Again], countedOnce.With(r.Again+1, r.First+1, first.Line, first.Col))
	}
	if len(repeats) > maxNotes {
		in.Note(problem.Pos{}, moreRepeats.With(msg.Number(len(repeats)-maxNotes)))
	}
	if sky.Len() == 0 && window != nil {
		in.Note(problem.Pos{}, noStarInWindow.With())
	} else if sky.Len() == 0 {
		in.Note(problem.Pos{}, noStar.With())
	}
	return lines, sky, nil
}

// sidesOf returns the size of a picture, which may be more than an int64 holds.
func sidesOf(sky *stars.Sky) (width, height uint64) {
	bounds, _ := sky.Bounds()
	return uint64(bounds.Max.X-bounds.Min.X) + 1, uint64(bounds.Max.Y-bounds.Min.Y) + 1
}

func parseWindow(value string) (stars.Rect, error) {
	var edges []int64
	for field := range strings.SplitSeq(strings.ReplaceAll(value, "−", "-"), ",") {
		edge, err := strconv.ParseInt(strings.TrimSpace(field), 10, 64)
		if err != nil {
			return stars.Rect{}, badWindow.With()
		}
		edges = append(edges, edge)
	}
	if len(edges) != 4 || edges[0] > edges[2] || edges[1] > edges[3] {
		return stars.Rect{}, badWindow.With()
	}
	return stars.Rect{Min: stars.Point{X: edges[0], Y: edges[1]}, Max: stars.Point{X: edges[2], Y: edges[3]}}, nil
}
