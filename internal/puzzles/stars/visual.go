package stars

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
	"github.com/gridsmith-go/gridsmith/stars"
)

const (
	maxDrawn   = 25   // lines, whose pairs are exactly scene.MaxSteps
	maxListed  = 12   // lines with their equations
	maxTallied = 2000 // lines whose pairs are all counted
	maxQuoted  = 8    // points in a sentence
)

// editorModel sends coefficients, which a JavaScript number holds exactly.
// Coordinates reach the browser only as text.
func editorModel(_ context.Context, c problem.Case, _ string, _ msg.Lang) (any, error) {
	if c.Size() > maxDrawn {
		return nil, nil
	}
	rows := [][3]int64{}
	for _, l := range c.(lineSet) {
		rows = append(rows, [3]int64{l.A, l.B, l.C})
	}
	return map[string]any{"lines": rows, "most": maxDrawn}, nil
}

// A chart is a solved input with the pairs that explain it.
type chart struct {
	lines    lineSet
	sky      *stars.Sky
	drawn    lineSet   // the first lines
	meetings []meeting // every pair of them, one to a step
}

func explain(ctx context.Context, in *scan.Scanner, room float64) (*scene.Scene, error) {
	lines, sky, err := readSky(ctx, in, nil)
	if err != nil {
		return nil, err
	}
	c := &chart{lines: lines, sky: sky, drawn: lines[:min(len(lines), maxDrawn)]}
	for j := range c.drawn {
		for i := range j {
			c.meetings = append(c.meetings, lines.meet(i, j))
		}
	}
	s := &scene.Scene{Title: title, Room: room}
	c.narrate(s)
	c.draw(s)
	c.sketch(s)
	return s, nil
}

// A meeting is what comes of lines i and j. Unless d is 0, they cross at (x/d, y/d).
type meeting struct {
	i, j    int
	d, x, y int64
}

func (s lineSet) meet(i, j int) meeting {
	p, q := s[i], s[j]
	return meeting{i, j, p.A*q.B - p.B*q.A, p.B*q.C - p.C*q.B, p.C*q.A - p.A*q.C}
}

func (m meeting) isStar() bool      { return m.d != 0 && m.x%m.d == 0 && m.y%m.d == 0 }
func (m meeting) isSame() bool      { return m.d == 0 && m.x == 0 && m.y == 0 }
func (m meeting) isMiss() bool      { return m.d != 0 && !m.isStar() }
func (m meeting) star() stars.Point { return stars.Point{X: m.x / m.d, Y: m.y / m.d} }
func (m meeting) place() place      { return place{big.NewRat(m.x, m.d), big.NewRat(m.y, m.d)} }

// A place is an exact point of the plane.
type place struct{ x, y *big.Rat }

func placeOf(p stars.Point) place { return place{big.NewRat(p.X, 1), big.NewRat(p.Y, 1)} }

func (p place) String() string { return "(" + p.x.RatString() + ", " + p.y.RatString() + ")" }

// equation writes a line as one would by hand, such as "x - 2y + 3 = 0".
func equation(l stars.Line) string {
	var text string
	for i, value := range [...]int64{l.A, l.B, l.C} {
		term := fmt.Sprint(abs(value), [...]string{"x", "y", ""}[i])
		if term == "1x" || term == "1y" {
			term = term[1:]
		}
		switch {
		case value > 0 && text == "":
			text = term
		case value < 0 && text == "":
			text = "-" + term
		case value > 0:
			text += " + " + term
		case value < 0:
			text += " - " + term
		}
	}
	return text + " = 0"
}

func (c *chart) narrate(s *scene.Scene) {
	s.Headline = skyEmpty.With()
	if bounds, ok := c.sky.Bounds(); ok {
		width, height := sidesOf(c.sky)
		s.Headline = skyHeadline.With(msg.Number(c.sky.Len()), msg.Number(width), msg.Number(height))
		var some []string
		for p := range c.sky.Points() {
			some = append(some, placeOf(p).String())
			if len(some) > maxQuoted {
				break
			}
		}
		s.Summary = append(s.Summary, skyStars.With(quoteSome(some)), skyBounds.With(bounds.Min.X, bounds.Max.X, bounds.Min.Y, bounds.Max.Y))
		if cols, rows, err := c.sky.Size(); err != nil {
			s.Summary = append(s.Summary, skyUnprintable.With())
		} else if cols*rows <= scene.MaxOutput {
			s.Output = c.sky.String()
		}
	}
	var misses []string
	for _, m := range c.misses() {
		misses = append(misses, m.place().String())
	}
	if len(misses) > 0 {
		s.Summary = append(s.Summary, skyMisses.With(quoteSome(misses)))
	}
	if len(c.lines) <= maxTallied {
		s.Summary = append(s.Summary, c.tally())
	}
	if len(c.drawn) < len(c.lines) {
		s.Summary = append(s.Summary, skyFirstLines.With(len(c.drawn), msg.Number(len(c.lines))))
		s.Omitted = pairsOmitted.With(len(c.meetings), msg.Number(int64(len(c.lines))*int64(len(c.lines)-1)/2))
	}

	s.Opening = skyOpening.With()
	seen := map[string]bool{}
	for _, m := range c.meetings {
		s.Steps = append(s.Steps, c.describe(m, seen))
	}
}

func quoteSome(points []string) string {
	if len(points) > maxQuoted {
		points = append(points[:maxQuoted], "…")
	}
	return strings.Join(points, ", ")
}

// misses returns the first meeting at each crossing that is not a star.
func (c *chart) misses() (first []meeting) {
	seen := map[string]bool{}
	for _, m := range c.meetings {
		if m.isMiss() && !seen[m.place().String()] {
			seen[m.place().String()] = true
			first = append(first, m)
		}
	}
	return first
}

func (c *chart) tally() msg.Message {
	var hits, misses, parallel int
	for j := range c.lines {
		for i := range j {
			switch m := c.lines.meet(i, j); {
			case m.d == 0:
				parallel++
			case m.isStar():
				hits++
			default:
				misses++
			}
		}
	}
	return skyTally.With(msg.Number(hits+misses+parallel), msg.Number(hits), msg.Number(misses), msg.Number(parallel))
}

// describe says why a pair does or does not make a star, and adds it to seen.
func (c *chart) describe(m meeting, seen map[string]bool) msg.Message {
	factor := func(n int64) string {
		if n < 0 {
			return fmt.Sprintf("(%d)", n)
		}
		return fmt.Sprint(n)
	}
	p, q := c.lines[m.i], c.lines[m.j]
	pair := stepPair.With(m.i+1, m.j+1, fmt.Sprintf("%s×%s - %s×%s = %d", factor(p.A), factor(q.B), factor(p.B), factor(q.A), m.d))
	if m.isSame() {
		return stepSame.With(pair)
	} else if m.d == 0 {
		return stepParallel.With(pair)
	}
	at := m.place()
	verdict := verdictStar
	switch {
	case !at.x.IsInt() && !at.y.IsInt():
		verdict = verdictNeither
	case !at.x.IsInt():
		verdict = verdictNotX
	case !at.y.IsInt():
		verdict = verdictNotY
	case seen[at.String()]:
		verdict = verdictAgain
	}
	seen[at.String()] = true
	crossing := fmt.Sprintf("(%d/%d, %d/%[2]d)", m.x, m.d, m.y)
	if m.d == 1 || crossing == at.String() {
		return stepCrossing.With(pair, at.String(), verdict)
	}
	return stepCrossing.With(pair, crossing+" = "+at.String(), verdict)
}
