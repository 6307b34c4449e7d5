package stars

// Choosing the strips.
//
// Random pairs of lines show at which heights the crossings lie, each sampled
// crossing standing for many real ones. The sampled rows and the gaps between
// them form a sequence of pieces, each with a cost if walked and a cost if
// paired, and every new strip has a fixed cost for its passes over the lines.
// The cheapest choice for the whole sequence is a shortest path with two states.
//
// A new strip costs as much as a few dozen samples, so chance gaps in the sample
// do not become strips. Nothing here affects the answer, only the time.

import (
	"slices"
)

// Rough relative costs.
const (
	pairCost  = 2   // to test a pair of lines
	hitCost   = 16  // more, if they cross on an integer point
	pointCost = 8   // to walk a point
	visitCost = 16  // for each line, to start a walked strip
	orderCost = 100 // for each line, to start a paired strip
)

// A strip is some rows, the way to search them, and an estimate of the work.
type strip struct {
	span
	walked bool
	cost   int64
}

// A piece is some rows that the plan does not divide.
type piece struct {
	span
	cost [2]float64 // if paired, if walked
}

const paired, walked = 0, 1

// plan covers the window with strips from top to bottom. Walked ones are cut
// into bands of bounded size.
func (s *sweep) plan() []strip {
	if len(s.tracks) == 0 {
		return nil
	}
	load := newLoad(s.tracks, s.window)
	pieces := s.samplePieces()
	for i := range pieces {
		pieces[i].cost[walked] = pointCost * load.points(pieces[i].span)
	}
	n := float64(len(s.tracks))
	start := [2]float64{paired: orderCost * n, walked: visitCost * n}
	ways := cheapestWays(pieces, start)

	var plan []strip
	for i := 0; i < len(pieces); {
		way, rows := ways[i], pieces[i].span
		cost := start[way]
		for ; i < len(pieces) && ways[i] == way; i++ {
			rows.bottom = pieces[i].bottom
			cost += pieces[i].cost[way]
		}
		if way == paired {
			plan = append(plan, strip{rows, false, int64(cost)})
			continue
		}
		for band := range load.bands(rows, s.bandPoints) {
			plan = append(plan, strip{band, true, int64(start[walked] + pointCost*load.points(band))})
		}
	}
	return plan
}

// samplePieces covers the window's rows with pieces, and estimates the cost of
// pairing each.
func (s *sweep) samplePieces() []piece {
	n := len(s.tracks) + len(s.levels)
	line := func(random uint64) (a, b, c int64) {
		i := int(uint64(uint32(random)) * uint64(n) >> 32)
		if i >= len(s.tracks) {
			return 0, 1, -s.levels[i-len(s.tracks)]
		}
		k := &s.tracks[i]
		return int64(k.a), int64(k.b), int64(k.c)
	}
	samples := n/16 + 64
	var crossings, hits []int64 // their rows
	for i := range samples {
		random := mix(int64(i), 0)
		a1, b1, c1 := line(random)
		a2, b2, c2 := line(random >> 32)
		d, x, y := a1*b2-b1*a2, b1*c2-c1*b2, c1*a2-a1*c2
		if d == 0 || y/d < s.window.Min.Y || y/d > s.window.Max.Y {
			continue
		}
		crossings = append(crossings, y/d)
		if y%d == 0 && x%d == 0 {
			hits = append(hits, y/d)
		}
	}
	slices.Sort(crossings)
	slices.Sort(hits)

	weight := float64(n) * float64(n) / 2 / float64(samples)
	var pieces []piece
	top := s.window.Max.Y
	for len(crossings) > 0 {
		row := crossings[len(crossings)-1]
		if row < top {
			pieces = append(pieces, piece{span: span{top, row + 1}})
		}
		cost := weight * (pairCost*popAll(&crossings, row) + hitCost*popAll(&hits, row))
		pieces = append(pieces, piece{span{row, row}, [2]float64{paired: cost}})
		top = row - 1
	}
	if top >= s.window.Min.Y {
		pieces = append(pieces, piece{span: span{top, s.window.Min.Y}})
	}
	return pieces
}

// popAll removes every row from the end of a list, and returns how many there were.
func popAll(list *[]int64, row int64) (count float64) {
	for l := *list; len(l) > 0 && l[len(l)-1] == row; l = *list {
		*list = l[:len(l)-1]
		count++
	}
	return count
}

// cheapestWays picks paired or walked for each piece so that the sum of their
// costs is least, where each change to a way also costs start[way].
func cheapestWays(pieces []piece, start [2]float64) []int {
	// best[way] is the least cost of the pieces so far, if the last goes that way.
	best := start
	changed := make([][2]bool, len(pieces))
	for i, p := range pieces {
		before := best
		for way := range best {
			change := before[1-way] + start[way]
			changed[i][way] = change < before[way]
			best[way] = min(change, before[way]) + p.cost[way]
		}
	}
	ways, way := make([]int, len(pieces)), paired
	if best[walked] < best[paired] {
		way = walked
	}
	for i := len(pieces) - 1; i >= 0; i-- {
		ways[i] = way
		if changed[i][way] {
			way = 1 - way
		}
	}
	return ways
}
