package stars

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomPlan cuts the window at and beside the rows of stars, and walks or pairs
// each strip at random, as far as walking is affordable.
func randomPlan(rng *rand.Rand, s *sweep, points []Point) []strip {
	if len(s.tracks) == 0 {
		return nil
	}
	bottoms := []int64{s.window.Min.Y}
	for range min(len(points), rng.IntN(6)) {
		p := points[rng.IntN(len(points))]
		if s.mirrored {
			p = p.mirror()
		}
		y := p.Y
		for _, y := range []int64{y + rng.Int64N(1<<rng.IntN(8)) + 1, y - rng.Int64N(1<<rng.IntN(8))} {
			bottoms = append(bottoms, min(max(y, s.window.Min.Y), s.window.Max.Y))
		}
	}
	slices.Sort(bottoms)
	var plan []strip
	load, top := s.load(), s.window.Max.Y
	for _, bottom := range slices.Backward(slices.Compact(bottoms)) {
		rows := span{top, bottom}
		top = bottom - 1
		if rng.IntN(4) == 0 || load.points(rows) > 5000 {
			plan = append(plan, strip{rows, false, orderCost*int64(len(s.tracks)) + rng.Int64N(10)})
			continue
		}
		for band := range load.bands(rows, 1+rng.IntN(500)) {
			plan = append(plan, strip{band, true, 1})
		}
	}
	return plan
}

// forcedSweep has tiny batches, bands and blocks, and its own number of workers.
func forcedSweep(t testing.TB, rng *rand.Rand, lines []Line, window Rect) *sweep {
	s := newSweep(t.Context(), lines, window)
	if rng.IntN(4) == 0 {
		s = newMirroredSweep(t.Context(), lines, window)
	}
	s.batchSize, s.bandPoints, s.blockPairs = 1+rng.IntN(100), 1+rng.IntN(100), 1+rng.IntN(3)
	s.workers = make([]worker, 1+rng.IntN(4))
	for i := range s.workers {
		s.workers[i].collector.sweep = s
	}
	return s
}

func checkEveryMethod(t testing.TB, rng *rand.Rand, lines []Line) {
	all := oracle(lines)
	for range 3 {
		window := randomWindow(rng, all.points)
		want := all.within(window)
		want.check(t, solveFew(lines, window), nil, "all pairs", lines, window)

		s := forcedSweep(t, rng, lines, window)
		plan := randomPlan(rng, s, want.points)
		sky, err := s.run(plan)
		want.check(t, sky, err, "forced", lines, window, plan)

		s = forcedSweep(t, rng, lines, window)
		sky, err = s.run(s.plan())
		want.check(t, sky, err, "planned", lines, window)

		sky, err = forcedJoin(t, forcedSweep(t, rng, lines, window))
		want.check(t, sky, err, "joined", lines, window)
	}
}

func TestEveryPlanMatchesOracle(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 700 {
		checkEveryMethod(t, rng, randomLines(rng, rng.IntN(1<<(2+rng.IntN(5)))))
	}
}

func FuzzSweep(f *testing.F) {
	f.Add(uint64(1), uint8(30), int32(MaxCoefficient), int32(MaxCoefficient-1), int32(-MaxCoefficient))
	f.Fuzz(func(t *testing.T, seed uint64, count uint8, a, b, c int32) {
		rng := rand.New(rand.NewPCG(seed, 0))
		lines := randomLines(rng, int(count))
		if l := (Line{int64(a), int64(b), int64(c)}); valid(l) {
			lines = append(lines, l)
		}
		checkEveryMethod(t, rng, lines)
	})
}

func TestStarLimitIsExact(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		lines := randomLines(rng, 30)
		all := oracle(lines)
		window := randomWindow(rng, all.points)
		want := all.within(window)
		for _, limit := range []int{len(want.points), max(len(want.points)-1, 0), len(want.points) / 2} {
			s := forcedSweep(t, rng, lines, window)
			s.maxStars = limit
			sky, err := s.run(randomPlan(rng, s, want.points))
			if limit == len(want.points) {
				want.check(t, sky, err, lines, window)
			} else if err != ErrTooManyStars || s.sky.Len() > limit+len(s.workers)*s.batchSize {
				t.Fatalf("%v in %v, limit %d: kept %d stars, error %v", lines, window, limit, s.sky.Len(), err)
			}
		}
	}
}

// Plans do not affect answers, so their quality needs a test of its own.
func TestPlansAvoidQuadraticWork(t *testing.T) {
	const count = 30_000
	planFor := func(f family) []strip {
		lines := f.lines(count)
		s := newSweep(t.Context(), lines, f.window)
		_, plan := s.orMirrored(s.plan(), lines, f.window)
		return plan
	}
	for _, f := range families() {
		switch f.name {
		case "lattice", "one-far-pencil", "dense-small-window", "parallel", "far-cluster", "slit":
			plan := planFor(f)
			if allPairs := int64(pairCost * count * count / 2); costOf(plan) > allPairs/20 {
				t.Errorf("%s: the plan costs %d, and all pairs %d", f.name, costOf(plan), allPairs)
			}
		case "grid", "scattered":
			// Crossings are spread evenly, so the sample's gaps must not become strips.
			plan := planFor(f)
			total := costOf(plan)
			paired := slices.DeleteFunc(plan, func(st strip) bool { return st.walked })
			if int64(len(paired))*orderCost*count > total/4 {
				t.Errorf("%s: starting %d paired strips is much of the cost %d", f.name, len(paired), total)
			}
		}
	}
}

// The bound on a band's points is what bounds a walker's memory.
func TestBandsTileTheRowsAndStaySmall(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 1000 {
		lines := randomLines(rng, 20)
		s := newSweep(t.Context(), lines, randomWindow(rng, nil))
		load, rows := s.load(), span{s.window.Max.Y, s.window.Min.Y}
		if len(s.tracks) == 0 {
			continue
		}
		size, top, count := 1+rng.IntN(200), rows.top, 0
		for band := range load.bands(rows, size) {
			var w walker
			w.hashPoints(s.tracks, band)
			if band.top != top || band.bottom > top || len(w.hashes) > size+2*len(s.tracks) {
				t.Fatalf("%v in %v: band %v after row %d has %d points, want about %d", lines, s.window, band, top+1, len(w.hashes), size)
			}
			top, count = band.bottom-1, count+1
			if count == 50 {
				break
			}
		}
		if count < 50 && top != rows.bottom-1 {
			t.Fatalf("%v in %v: the bands end at row %d", lines, s.window, top+1)
		}
	}
}

func TestOrderMatchesExactFractions(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 200 {
		lines := randomLines(rng, 40)
		s := newSweep(t.Context(), lines, everywhere)
		rows := []int64{farthest, -farthest, 1 << 32, 1<<32 - 1, within(rng, anyScale(rng))}
		if points := oracle(lines).points; len(points) > 0 {
			rows = []int64{rows[rng.IntN(len(rows))], points[rng.IntN(len(points))].Y}
		}
		for _, y := range rows {
			side := side(1 - 2*rng.IntN(2))
			// No two lines cross strictly between a row and this height.
			height := new(big.Rat).SetFrac(big.NewInt(int64(side)), new(big.Int).Lsh(big.NewInt(1), 64))
			height.Add(height, big.NewRat(y, 1))
			o := s.orderBeside(y, side, new(sorter))
			var left *big.Rat
			for r, i := range o.tracks {
				k := s.tracks[i]
				x := new(big.Rat).Mul(height, big.NewRat(-int64(k.b), int64(k.a)))
				x.Sub(x, big.NewRat(int64(k.c), int64(k.a)))
				if int(o.rank[i]) != r || left != nil && left.Cmp(x) >= 0 {
					t.Fatalf("%v, side %d of row %d: %v is out of order", lines, side, y, k.equation)
				}
				left = x
			}
		}
	}
}

// The float filter must keep every hit, whatever the size of t.
func TestHitsOfEverySize(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	lengths := map[int]bool{}
	for range 100_000 {
		// Two shapes of pair with determinant ±d; in the second, t reaches M².
		a, d := anyScale(rng)-rng.Int64N(2), 1+rng.Int64N(3)
		a -= rng.Int64N(a/2 + 1)
		p, q := Line{a, a - 1, within(rng, anyScale(rng))}, Line{a - d, a - d - 1, within(rng, anyScale(rng))}
		if rng.IntN(2) == 0 {
			p, q = Line{1, within(rng, 3), p.C}, Line{a, 0, q.C}
			q.B = a*p.B + d
		}
		if !valid(p) || !valid(q) || p.A == 0 {
			continue
		}
		if reduce(p).inverse == barren {
			continue
		}
		k := newTrack(reduce(p), plane)
		var w pairer
		w.insert([]partner{{rank: -1}, {equation{int32(q.A), int32(q.B), int32(q.C)}, 1}, {}}, &k, 0)
		var got []Point
		for _, hit := range w.hits {
			got = append(got, k.at(hit))
			lengths[big.NewInt(hit).BitLen()] = true
		}
		if want := oracle([]Line{p, q}).points; !slices.Equal(got, want) {
			t.Fatalf("%v and %v: %v, want %v", p, q, got, want)
		}
	}
	for length := range 62 {
		if !lengths[length] {
			t.Errorf("no hit had %d bits", length)
		}
	}
}

func TestRadixSort(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	var s sorter
	for range 300 {
		keys := s.newKeys(rng.IntN(1 << rng.IntN(14)))
		base, shifts := rng.Uint64(), 1+rng.IntN(64)
		for i := range keys {
			keys[i] = base + rng.Uint64()>>(64-rng.IntN(shifts+1))
		}
		want := slices.Sorted(slices.Values(keys))
		if got := s.sort(keys); !slices.Equal(got, want) {
			t.Fatalf("got %x\nwant %x", got, want)
		}
	}
}
