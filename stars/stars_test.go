package stars

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/progress"
)

func TestFamiliesMatchOracle(t *testing.T) {
	for _, f := range families() {
		lines := f.lines(200)
		before := slices.Clone(lines)
		sky, err := SolveWithin(t.Context(), lines, f.window)
		oracle(lines).within(f.window).check(t, sky, err, f.name)
		if !slices.Equal(lines, before) {
			t.Errorf("%s: the lines were modified", f.name)
		}
	}
}

// Enough lines for several workers and a plan with both kinds of strip.
func TestLargerInputsMatchAllPairs(t *testing.T) {
	for _, f := range families() {
		if f.name != "dense" && f.name != "near-parallel" {
			continue
		}
		lines := f.lines(linesPerJob + 500)
		all := solveFew(lines, everywhere)
		sky, err := Solve(t.Context(), lines)
		answer{slices.Collect(all.Points()), all.repeats}.check(t, sky, err, f.name)
	}
}

func TestKnownStars(t *testing.T) {
	const m = MaxCoefficient
	for _, c := range []struct {
		lines []Line
		want  answer
	}{
		{nil, answer{}},
		{[]Line{{1, 2, 3}}, answer{}},
		{[]Line{{100000, 99999, 100000}, {99999, 99998, -100000}}, answer{points: []Point{{19999700000, -19999900000}}}},
		{[]Line{{m, m - 1, m}, {m - 1, m - 2, -m}}, answer{points: []Point{{m * (2*m - 3), -m * (2*m - 1)}}}},
		{[]Line{{2, 4, 1}, {0, 3, 0}, {-4, -8, -2}, {0, -1, 0}, {2, 4, 1}}, answer{repeats: []Repeat{{0, 2}, {1, 3}, {0, 4}}}},
	} {
		sky, err := Solve(t.Context(), c.lines)
		c.want.check(t, sky, err, c.lines)
		s := newSweep(t.Context(), c.lines, everywhere)
		sky, err = s.run(s.plan())
		c.want.check(t, sky, err, "sweep", c.lines)
	}
}

func TestMostLinesThroughOnePoint(t *testing.T) {
	hub := Point{-9000, 10_000}
	lines := make([]Line, MaxLines)
	for i := range lines {
		lines[i] = through(hub, 1, int64(i))
	}
	sky, err := Solve(t.Context(), lines)
	answer{points: []Point{hub}}.check(t, sky, err)
}

func TestBadInput(t *testing.T) {
	if _, err := Solve(t.Context(), make([]Line, MaxLines+1)); err != ErrTooManyLines {
		t.Errorf("too many lines: %v", err)
	}
	for bad, cause := range map[Line]string{
		{0, 0, 0}: "both 0", {0, 0, 5}: "both 0",
		{MaxCoefficient + 1, 1, 1}: "beyond", {1, -MaxCoefficient - 1, 1}: "beyond", {1, 1, math.MinInt64}: "beyond",
	} {
		_, err := Solve(t.Context(), []Line{{1, 1, 1}, bad, {}})
		if e, ok := errors.AsType[*LineError](err); !ok || *e != (LineError{1, bad}) || !strings.Contains(e.Error(), cause) {
			t.Errorf("%v: %v", bad, err)
		}
	}
}

func TestProgressRisesToItsTotal(t *testing.T) {
	var calls, last, total int64
	ctx := progress.With(t.Context(), func(done, all int64) {
		if done < last || done > all || calls > 0 && all != total {
			t.Errorf("%d of %d after %d of %d", done, all, last, total)
		}
		calls, last, total = calls+1, done, all
	})
	if _, err := Solve(ctx, families()[2].lines(5000)); err != nil {
		t.Fatal(err)
	}
	if calls < 3 || last != total {
		t.Errorf("%d calls, ending at %d of %d", calls, last, total)
	}
}

// A countdown is cancelled once it has been asked a number of times.
type countdown struct {
	context.Context
	left chan struct{}
}

func (c countdown) Err() error {
	select {
	case <-c.left:
		return nil
	default:
		return context.Canceled
	}
}

func TestCancellationAtEveryCheck(t *testing.T) {
	lines := families()[2].lines(linesPerJob + 1)
	want, err := Solve(t.Context(), lines)
	if err != nil {
		t.Fatal(err)
	}
	for checks := 0; ; checks += 1 + checks/16 {
		ctx := countdown{t.Context(), make(chan struct{}, checks)}
		for range checks {
			ctx.left <- struct{}{}
		}
		sky, err := Solve(ctx, lines)
		if err == nil && checks > 5 && sky.Len() == want.Len() {
			return
		}
		if sky != nil || err != context.Canceled {
			t.Fatalf("cancelled after %d checks: error %v", checks, err)
		}
	}
}

func skyOf(points ...Point) *Sky {
	sky := new(Sky)
	for _, p := range points {
		sky.add([]Point{p}, Rect{p, p})
	}
	return sky
}

func TestWritingMatchesPlainText(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for range 100 {
		width := 1 + rng.IntN(1<<rng.IntN(21))
		height := 1 + rng.IntN(max(1<<rng.IntN(21)/width, 2))
		x0, y0 := within(rng, 1<<rng.IntN(62)), within(rng, 1<<rng.IntN(62))
		picture := bytes.Repeat([]byte(strings.Repeat(".", width)+"\n"), height)
		picture[0], picture[len(picture)-2] = '*', '*'
		for range rng.IntN(1 << rng.IntN(16)) {
			picture[rng.IntN(height)*(width+1)+rng.IntN(width)] = '*'
		}
		var list []byte
		batches := make([][]Point, 1+rng.IntN(9))
		for i, c := range picture {
			if c == '*' {
				p, b := Point{x0 + int64(i%(width+1)), y0 - int64(i/(width+1))}, rng.IntN(len(batches))
				batches[b], list = append(batches[b], p), fmt.Appendln(list, p.X, p.Y)
			}
		}
		sky := new(Sky)
		for _, batch := range batches {
			if len(batch) > 0 {
				sky.add(batch, boundsOf(batch))
			}
		}
		if w, h, err := sky.Size(); w != width || h != height || err != nil {
			t.Fatalf("Size() = %d, %d, %v; want %d, %d", w, h, err, width, height)
		}
		checkWrite(t, rng, sky.WriteTo, picture)
		checkWrite(t, rng, sky.WritePoints, list)
	}
}

func checkWrite(t *testing.T, rng *rand.Rand, write func(io.Writer) (int64, error), want []byte) {
	t.Helper()
	for _, room := range []int{len(want), rng.IntN(len(want))} {
		disk := &smallDisk{room: room}
		n, err := write(disk)
		if n != int64(room) || !bytes.Equal(disk.Bytes(), want[:room]) || (err == nil) != (room == len(want)) {
			t.Fatalf("room for %d of %d bytes: wrote %d, %v:\n%.500s\nwant:\n%.500s", room, len(want), n, err, disk, want)
		}
	}
}

// A smallDisk fails once it holds room bytes.
type smallDisk struct {
	bytes.Buffer
	room int
}

func (d *smallDisk) Write(p []byte) (int, error) {
	n, _ := d.Buffer.Write(p[:min(len(p), d.room-d.Len())])
	if n < len(p) {
		return n, io.ErrShortWrite
	}
	return n, nil
}

func TestPictureLimit(t *testing.T) {
	for _, c := range []struct {
		corners []Point
		length  int64
		refusal string
	}{
		{nil, 0, ""},
		{[]Point{{1, 1}, {10_000, 10_000}}, MaxCells + 10_000, ""},
		{[]Point{{1, 1}, {MaxCells, 1}}, MaxCells + 1, ""},
		{[]Point{{1, 1}, {10_000, 10_001}}, 0, "10000×10001"},
		{[]Point{{1, 1}, {1 << 32, 1 << 32}}, 0, "4294967296×4294967296"},
		{[]Point{{-farthest, 0}, {farthest, 0}}, 0, "18446744056529682437×1"},
	} {
		n, err := skyOf(c.corners...).WriteTo(io.Discard)
		e, refused := errors.AsType[*PictureError](err)
		if n != c.length || refused != (c.refusal != "") ||
			refused && (e.Bounds != Rect{c.corners[0], c.corners[1]} || !strings.Contains(e.Error(), c.refusal)) {
			t.Errorf("%v: wrote %d, %v", c.corners, n, err)
		}
	}
}
