package stars

// Choosing the strips.
//
// Random pairs of lines show at which heights the crossings lie, each sampled
// crossing standing for many real ones. The sample cuts the window into pieces,
// each with a cost if walked and a cost if paired, and every new strip has a fixed
// cost for its passes over the lines. The cheapest choice for the whole sequence
// is a shortest path with two states.
//
// Nothing here affects the answer, only the time.

// Rough relative costs.
const (
	pairCost  = 2   // to test a pair of lines
	hitCost   = 8   // more, if they cross on an integer point
	pointCost = 12  // to walk a point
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
	load := s.load()
	if len(s.tracks) == 0 || s.stopped() {
		return nil
	}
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
//
// One sample on a row says that crossings lie nearby, not that the row is special.
// So it counts for the rows halfway to the next samples, and only further samples
// on a row count for that row alone.
func (s *sweep) samplePieces() []piece {
	rows := s.sample()
	pieces := make([]piece, 0, len(rows)+2)
	top := s.window.Max.Y
	add := func(bottom int64, cost float64) {
		if bottom <= top {
			pieces = append(pieces, piece{span{top, bottom}, [2]float64{paired: cost}})
			top = bottom - 1
		}
	}
	// halfGap is the number of rows below rows[i] that are nearer to it than to the next.
	halfGap := func(i int) uint64 {
		if i < 0 || i+1 >= len(rows) {
			return 0
		}
		return uint64(rows[i].y-rows[i+1].y-1) / 2
	}
	for i, r := range rows {
		// The outermost samples reach as far outward as inward.
		below := int64(halfGap(i))
		if i == 0 {
			add(r.y+int64(min(halfGap(0), uint64(top-r.y)))+1, 0)
		}
		if i == len(rows)-1 {
			below = int64(min(halfGap(i-1), uint64(r.y-s.window.Min.Y)))
		}
		if r.count == 1 {
			add(r.y-below, r.cost)
			continue
		}
		nearby := r.cost / float64(r.count) / 2
		add(r.y+1, nearby)
		add(r.y, r.cost-2*nearby)
		add(r.y-below, nearby)
	}
	add(s.window.Min.Y, 0)
	return pieces
}

// A sampledRow is a row where some sampled pairs cross.
type sampledRow struct {
	y     int64
	count int
	cost  float64 // of pairing all that they stand for
}

// sample returns the rows in the window where random pairs cross, from the top.
func (s *sweep) sample() []sampledRow {
	n := len(s.tracks) + len(s.levels)
	line := func(random uint32) (a, b, c int64) {
		i := int(uint64(random) * uint64(n) >> 32)
		if i >= len(s.tracks) {
			return 0, 1, -s.levels[i-len(s.tracks)]
		}
		k := &s.tracks[i]
		return int64(k.a), int64(k.b), int64(k.c)
	}
	// So many that a new strip costs more than a few chance samples can save.
	count := n/8 + 64
	// Rows are kept as depths below the window's top, which sort as unsigned keys.
	crossings, hits := make([]uint64, 0, count), []uint64(nil)
	for i := range count {
		random := mix(int64(i), 0)
		a1, b1, c1 := line(uint32(random))
		a2, b2, c2 := line(uint32(random >> 32))
		d, x, y := a1*b2-b1*a2, b1*c2-c1*b2, c1*a2-a1*c2
		if d == 0 || y/d < s.window.Min.Y || y/d > s.window.Max.Y {
			continue
		}
		depth := uint64(s.window.Max.Y - y/d)
		crossings = append(crossings, depth)
		if y%d == 0 && x%d == 0 {
			hits = append(hits, depth)
		}
	}
	sorter := &s.workers[0].pairer.sorter
	crossings, hits = sorter.sort(crossings), sorter.sort(hits)

	weight := float64(n) * float64(n) / 2 / float64(count)
	var rows []sampledRow
	for len(crossings) > 0 {
		depth := crossings[0]
		crossed, hit := leading(crossings, depth), leading(hits, depth)
		crossings, hits = crossings[crossed:], hits[hit:]
		rows = append(rows, sampledRow{s.window.Max.Y - int64(depth), crossed, weight * float64(pairCost*crossed+hitCost*hit)})
	}
	return rows
}

// leading returns how many keys at the start of a list equal key.
func leading(keys []uint64, key uint64) (n int) {
	for n < len(keys) && keys[n] == key {
		n++
	}
	return n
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
