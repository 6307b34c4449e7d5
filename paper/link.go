package paper

import (
	"context"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/mincut"
)

type linker struct {
	graph *mincut.Graph
	stack []segment
}

func (l *linker) link(ctx context.Context, graph *mincut.Graph, across, down []segment) error {
	l.graph = graph
	l.pair(ctx, across, down, Across)
	return ctx.Err()
}

func (l *linker) pair(ctx context.Context, ranges, points []segment, d Direction) {
	if len(points) == 0 || len(ranges) > 1024 && ctx.Err() != nil {
		return
	}
	first, last := points[0].line, points[len(points)-1].line
	base := len(l.stack)
	for _, r := range ranges {
		if r.lo <= first && last < r.hi {
			l.stack = append(l.stack, r)
		}
	}
	if covering := l.stack[base:]; len(covering) > 0 {
		if d == Across {
			l.pair(ctx, points, covering, Down)
		} else {
			l.join(points, covering)
		}
	}

	l.stack = l.stack[:base]
	low, high := last, first
	for _, r := range ranges {
		starts, ends := first < r.lo && r.lo <= last, first < r.hi && r.hi <= last
		if starts {
			low, high = min(low, r.lo), max(high, r.lo)
		}
		if ends {
			low, high = min(low, r.hi), max(high, r.hi)
		}
		if starts || ends {
			l.stack = append(l.stack, r)
		}
	}
	if partial := l.stack[base:]; len(partial) > 0 {
		half, _ := slices.BinarySearchFunc(points, (low+high)/2, func(p segment, line int32) int { return int(p.line - line) })
		l.pair(ctx, partial, points[:half], d)
		l.pair(ctx, partial, points[half:], d)
	}
	l.stack = l.stack[:base]
}

func (l *linker) join(across, down []segment) {
	if len(across)*len(down) <= len(across)+len(down) {
		for _, a := range across {
			for _, d := range down {
				l.graph.AddArc(a.node, d.node)
			}
		}
		return
	}
	hub := l.graph.AddNode(0)
	for _, a := range across {
		l.graph.AddArc(a.node, hub)
	}
	for _, d := range down {
		l.graph.AddArc(hub, d.node)
	}
}
