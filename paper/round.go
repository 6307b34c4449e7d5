package paper

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/mincut"
)

type segment struct {
	line, lo, hi int32
	node         mincut.Node
}

func (s segment) contains(t segment) bool {
	return s.line == t.line && s.lo <= t.lo && t.hi <= s.hi
}

type pin struct {
	line, lo, hi int32
	tie          tieID
}

func (s *solver) round(ctx context.Context, slack int64) error {
	across, down := &s.axes[Across], &s.axes[Down]
	s.graph.Reset()
	for _, id := range s.ties.live {
		s.ties.all[id].node = s.graph.AddNode(s.ties.all[id].weight)
	}
	s.addSegments(across)
	s.addSegments(down)
	if err := s.linker.link(ctx, &s.graph, across.segments, down.segments); err != nil {
		return err
	}
	classes, err := s.graph.Classify(ctx, slack)
	if err != nil {
		return err
	}

	s.assignTies(classes)
	s.record(down, across)
	if s.length == 2 {
		return nil
	}
	s.record(across, down)
	for d := range s.axes {
		if err := s.replace(ctx, &s.axes[d]); err != nil {
			return err
		}
	}
	return nil
}

func (s *solver) addSegments(a *axis) {
	slices.SortFunc(a.active, func(p, q span) int {
		return cmp.Or(int(p.line-q.line), int(p.lo-q.lo), int(q.hi-p.hi))
	})
	a.segments, a.ends = a.segments[:0], a.ends[:0]
	for _, sp := range a.active {
		switch {
		case sp.tie.undecided():
			a.segments = append(a.segments, segment{sp.line, sp.lo, sp.hi, s.ties.all[sp.tie].node})
		case sp.tie == untied:
			for lo := sp.lo; lo+s.length <= sp.hi; lo++ {
				first := len(a.segments)
				weight := a.sign * int64(a.digit(sp.line, lo))
				for hi := lo + s.length; hi <= sp.hi && weight != 0; hi++ {
					a.segments = append(a.segments, segment{sp.line, lo, hi, s.graph.AddNode(weight)})
					weight *= 10
				}
				slices.Reverse(a.segments[first:])
			}
		}
		a.ends = append(a.ends, int32(len(a.segments)))
	}
}

func (s *solver) assignTies(classes []mincut.Class) {
	tieOf := slices.Grow(s.tieOf[:0], len(classes))[:len(classes)]
	clear(tieOf)
	for v, class := range classes {
		switch class {
		case mincut.In:
			tieOf[v] = fixedAcross
		case mincut.Out:
			tieOf[v] = fixedDown
		default:
			if mincut.Node(class) != mincut.Node(v) {
				if tieOf[class] == untied {
					tieOf[class] = s.ties.add()
				}
				tieOf[v] = tieOf[class]
			}
		}
	}
	for _, id := range s.ties.live {
		t := &s.ties.all[id]
		if tieOf[t.node] == untied {
			tieOf[t.node] = id
		}
		t.parent, t.live = tieOf[t.node], false
	}
	s.tieOf, s.ties.live = tieOf, s.ties.live[:0]
}

func (s *solver) record(a, other *axis) {
	other.pins = other.pins[:0]
	var last segment
	for _, seg := range a.segments {
		id := s.tieOf[seg.node]
		if id != a.fixed && !id.undecided() || last.contains(seg) && s.tieOf[last.node] == id {
			continue
		}
		last = seg
		if id == a.fixed {
			other.block(seg)
		} else {
			other.pins = append(other.pins, pin{seg.line, seg.lo, seg.hi, id})
		}
	}
}

func (s *solver) replace(ctx context.Context, a *axis) error {
	spans := a.active
	a.active, a.spare = a.spare[:0], spans
	var start int32
	for i, sp := range spans {
		if err := ctx.Err(); err != nil {
			return err
		}
		if sp.tie == untied {
			s.place(a, sp, a.segments[start:a.ends[i]])
		} else {
			s.activate(a, sp)
		}
		start = a.ends[i]
	}
	return nil
}
