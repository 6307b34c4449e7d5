package paper

import (
	"context"

	"github.com/gridsmith-go/gridsmith/internal/mincut"
	"github.com/gridsmith-go/gridsmith/internal/progress"
)

const defaultPatience = 100

type solver struct {
	length int32   // intervals this long or longer have been weighed
	axes   [2]axis // by Direction
	ties   ties
	graph  mincut.Graph
	linker linker
	tieOf  []tieID
}

func label(ctx context.Context, sheet []string, patience int64) ([]byte, error) {
	longest := int32(max(len(sheet), len(sheet[0])))
	s := &solver{length: longest + 1, ties: newTies()}
	for d := range s.axes {
		s.axes[d] = newAxis(sheet, Direction(d), longest)
		for line := range s.axes[d].lines {
			s.place(&s.axes[d], span{line: line, hi: s.axes[d].size}, nil)
		}
	}

	report := progress.From(ctx)
	for s.length > 2 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		heaviest, slack := s.shorten()
		if s.length == 2 || heaviest > patience*slack {
			if err := s.round(ctx, slack); err != nil {
				return nil, err
			}
		}
		report(int64(longest+1-s.length), int64(longest-1))
	}
	return s.axes[Across].blocked, nil
}

// shorten weighs the intervals of the next length, which becomes the unit.
func (s *solver) shorten() (heaviest, slack int64) {
	s.length--
	s.ties.clearWeights()
	var ninths int64
	for d := range s.axes {
		a := &s.axes[d]
		for i := range a.active {
			a.extend(&a.active[i], s.length)
		}
		for _, sp := range a.waiting[s.length] {
			s.place(a, sp, nil)
		}
		a.waiting[s.length] = nil

		for i := range a.active {
			sp := &a.active[i]
			if sp.tie == untied {
				heaviest = max(heaviest, sp.weight)
			}
			s.ties.all[sp.tie].weight += a.sign * sp.weight
			s.ties.all[sp.within].weight -= a.sign * sp.weight
			ninths += int64(sp.starts) + 10
		}
		ninths += a.waitingNinths(s.length)
	}
	if s.length > 2 {
		slack = min(ninths/9, 2*int64(len(s.axes[Across].blocked)))
	}
	return max(heaviest, s.ties.heaviest()), slack
}
