package generate

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
)

// How many inputs are tried one after another, rather than drawn. An input of
// single numbers is often wrong at one value alone, which draws would miss.
const (
	mostListed        = 600
	mostListedNumbers = 2000
)

// everyFamily returns the family of all the legal inputs whose numbers and
// lengths lie in small windows. It reports false if even the smallest are too many.
func (g *Generator) everyFamily() (family, bool) {
	f, most := family{Name: "every-small", About: aboutEverySmall}, mostListed
	if len(g.Scopes) == 1 && g.Root.Forms == 0 && !g.hasText() {
		f, most = family{Name: "every-number", About: aboutEveryNumber}, mostListedNumbers
	}
	isFree := func(v *model.Var) bool { return v.Type == model.String && v.Pattern == nil }
	windows := g.narrowestWindows()
	if len(g.Vars) == 0 || g.has(isFree) || g.combinations(windows) > most {
		return f, false
	}
	widen := sync.OnceFunc(func() { g.widen(windows, most) })
	f.list = func() []Input {
		widen()
		return g.list(windows)
	}
	f.condition = func() string {
		widen()
		return g.condition(windows)
	}
	return f, true
}

// narrowestWindows returns a span for each Var, by ID: its simplest value, or the
// lengths of a string whose length follows from other values.
func (g *Generator) narrowestWindows() (windows []num.Span) {
	for _, v := range g.Vars {
		window := num.Point(v.Range.Simplest())
		if v.Type == model.String && v.HasFixedLength() {
			window = v.Range
		}
		windows = append(windows, window)
	}
	return windows
}

// widen widens the windows in turn, until one more step would give too many
// combinations. One test case is enough.
func (g *Generator) widen(windows []num.Span, most int) {
	isDone := func(v *model.Var) bool {
		old := windows[v.ID]
		windows[v.ID] = v.Range.Meet(num.Span{Lo: old.Lo.Plus(-1), Hi: old.Hi.Plus(1)})
		countsCases := g.Cases != nil && g.Cases.Count.Uses(v)
		if countsCases && old.Hi.Sign() > 0 || windows[v.ID].Count().Clamped() > most || g.combinations(windows) > most {
			windows[v.ID] = old
		}
		return old.Covers(windows[v.ID])
	}
	for growing := slices.Clone(g.Vars); len(growing) > 0; {
		growing = slices.DeleteFunc(growing, isDone)
	}
}

// combinations returns an upper bound on the number of inputs in the windows.
func (g *Generator) combinations(windows []num.Span) int {
	const mostValues = 64 // in one input, even if each has one choice
	box := g.NewBox()
	copy(box.Spans, windows)
	count := 1.0
	for _, s := range g.Scopes {
		rows, choices := box.Rows(s, g.Root).Hi.Clamped(), float64(max(s.Forms, 1))
		for _, v := range s.Vars {
			span := windows[v.ID]
			for _, limit := range v.Limits {
				if v.Type == model.String && limit.IsByEarlier(v) {
					span = limit.Op.Narrow(span, box.Span(limit.Bound))
				}
			}
			if !v.HasFixedLength() || v.Type != model.String {
				choices *= float64(max(span.Count().Clamped(), 1))
			}
			if v.Type == model.String {
				choices *= math.Pow(float64(max(v.Pattern.Pattern.Alphabet.Len(), 2)), float64(span.Hi.Clamped()))
			}
		}
		if rows > mostValues {
			return math.MaxInt32
		}
		count *= math.Pow(choices, float64(rows))
	}
	return int(min(count, math.MaxInt32))
}

// condition says which inputs lie in the windows, as in "N ≤ 4, -1 ≤ a ≤ 1". A
// size is always named, since its Range may end sooner than the rules do.
func (g *Generator) condition(windows []num.Span) string {
	var parts []string
	for _, v := range g.Vars {
		window, text := windows[v.ID], v.Measure.Source.Text
		show := func(n num.Int) string { return string(n.AppendDecimal(nil, v.Scale, 0)) }
		isSize := takesRoom(v) && !v.Range.IsPoint() && !(v.Type == model.String && v.HasFixedLength())
		if v.Range.Lo.Less(window.Lo) {
			text = show(window.Lo) + " ≤ " + text
		}
		if window.Hi.Less(v.Range.Hi) || isSize {
			text += " ≤ " + show(window.Hi)
		}
		if text != v.Measure.Source.Text {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, ", ")
}

// An odometer goes through every series of choices, the last changing fastest.
type odometer struct {
	digits, bases []int
	at            int
}

// choose returns this turn's choice, of n.
func (o *odometer) choose(n int) int {
	if o.at == len(o.digits) {
		o.digits, o.bases = append(o.digits, 0), append(o.bases, n)
	}
	o.at++
	return o.digits[o.at-1]
}

// turn moves to the next series, and reports whether there is one.
func (o *odometer) turn() bool {
	for last := o.at - 1; last >= 0; last-- {
		if o.digits[last]++; o.digits[last] < o.bases[last] {
			o.digits, o.bases, o.at = o.digits[:last+1], o.bases[:last+1], 0
			return true
		}
	}
	return false
}

func (g *Generator) list(windows []num.Span) (inputs []Input) {
	var o odometer
	for more := true; more; more = o.turn() {
		if c := g.NewData().Cursor(); o.fill(c, g.Root, windows) {
			if in, _ := Checked(c.Data); in.Data != nil {
				inputs = append(inputs, in)
			}
		}
	}
	return inputs
}

// fill chooses the newest row of s, and all that lies under it. It reports false
// if a value has no choice left.
func (o *odometer) fill(c *model.Cursor, s *model.Scope, windows []num.Span) bool {
	row := c.At[s.Depth]
	if s.Forms > 0 {
		c.Forms[s.ID][row] = uint8(o.choose(s.Forms))
	}
	for _, v := range s.Vars {
		if !c.Has(v, row) {
			continue
		}
		span := windows[v.ID].Meet(c.AllowedByEarlier(v))
		if span.Empty() {
			return false
		}
		x := model.Datum{Num: span.Lo.Plus(o.choose(span.Count().Clamped()))}
		for i := 0; v.Type == model.String && i < x.Num.Clamped(); i++ {
			alphabet := v.Pattern.Pattern.Alphabet
			x.Text += string(alphabet.At(o.choose(alphabet.Len())))
		}
		c.Set(v, row, x)
	}
	for _, child := range s.Children {
		c.Forget()
		count, _ := c.Number(child.Count)
		for i := 0; i < count.Clamped() && c.Opens(child.Gate); i++ {
			c.At[child.Depth] = c.AddRow(child)
			if !o.fill(c, child, windows) {
				return false
			}
		}
	}
	return true
}
