package model

import (
	"strings"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
)

// A Fault is why an expression has no value.
type Fault int

// The faults. A rule is skipped where a value is Absent, and broken by the others.
const (
	NoFault Fault = iota
	BadIndex
	BadArithmetic
	Absent
)

// A Cursor stands on a row of some scope, and on the rows above it, and
// evaluates expressions there. It remembers totals: see Forget.
type Cursor struct {
	*Data
	At     [syntax.MaxDepth + 4]int // the row at each depth
	Fault  Fault                    // set by evaluation, and cleared by the caller
	Answer Datum
	totals []total
}

type total struct {
	known bool
	row   int // of the owner
	value num.Int
	fault Fault
	tally map[Key]int
}

// Cursor returns a Cursor at the root.
func (d *Data) Cursor() *Cursor { return &Cursor{Data: d, totals: make([]total, len(d.Model.Totals))} }

// Forget drops the totals that c remembers. Call it after changing the data.
func (c *Cursor) Forget() { clear(c.totals) }

// MoveTo puts c on a row of s.
func (c *Cursor) MoveTo(s *Scope, row int) {
	for ; s.Parent != nil; s = s.Parent {
		c.At[s.Depth] = row
		row = c.Above(s, row, s.Parent)
	}
}

// Each puts c on each row of s under its row of outer, until visit returns
// false. It reports whether it came to the end.
func (c *Cursor) Each(s, outer *Scope, visit func(row int) bool) bool {
	if s.Depth <= outer.Depth {
		return visit(c.At[s.Depth])
	}
	return c.Each(s.Parent, outer, func(parent int) bool {
		lo, hi := c.Group(s, s.Parent, parent)
		for row := lo; row < hi; row++ {
			c.At[s.Depth] = row
			if !visit(row) {
				return false
			}
		}
		return true
	})
}

// Opens reports whether the forms of c's rows have all the names behind gates.
func (c *Cursor) Opens(gates ...Gate) bool {
	for _, gate := range gates {
		if gate.Scope != nil && !gate.Admits(int(c.Forms[gate.Scope.ID][c.At[gate.Scope.Depth]])) {
			return false
		}
	}
	return true
}

// Eval returns e's value, and whether it has one. If not, c.Fault says why.
func (c *Cursor) Eval(e *Expr) (Datum, bool) {
	c.Fault = NoFault
	x := c.datum(e)
	return x, c.Fault == NoFault
}

// Number is Eval for an expression that is a number.
func (c *Cursor) Number(e *Expr) (num.Int, bool) {
	c.Fault = NoFault
	n := c.number(e)
	return n, c.Fault == NoFault
}

func (c *Cursor) fail(fault Fault) { c.Fault = max(c.Fault, fault) }

func (c *Cursor) datum(e *Expr) Datum {
	if e.IsText {
		return Datum{Text: c.text(e)}
	}
	return Datum{Num: c.number(e)}
}

// Locate returns the row that holds a Value or a Cell, and whether there is one.
func (c *Cursor) Locate(e *Expr) (int, bool) {
	s := e.Var.Scope
	row := c.At[s.Depth]
	if e.Op == Cell {
		row = c.At[e.Owner.Depth]
		for i, index := range e.Args {
			dimension := s.At(e.Owner.Depth + 1 + i)
			lo, hi := c.Group(dimension, dimension.Parent, row)
			row = lo + c.number(index).Clamped() - 1
			if row < lo || row >= hi {
				c.fail(BadIndex)
				return 0, false
			}
		}
	}
	if !c.Has(e.Var, row) {
		c.fail(Absent)
		return 0, false
	}
	return row, true
}

func (c *Cursor) place(s *Scope) int {
	return c.At[s.Depth] - int(c.Starts[s.ID][c.At[s.Depth-1]]) + 1
}

func (c *Cursor) only(e *Expr) *Expr {
	if c.number(e.Args[1]).Clamped() != c.place(e.Over) {
		c.fail(Absent)
	}
	return e.Args[0]
}

func (c *Cursor) text(e *Expr) string {
	switch e.Op {
	case Const:
		return e.Text
	case Answer:
		return c.Answer.Text
	case Only:
		return c.text(c.only(e))
	case Char:
		text := c.text(e.Args[0])
		lo, hi := CharAt(text, c.number(e.Args[1]).Clamped()-1)
		if lo == hi {
			c.fail(BadIndex)
		}
		return text[lo:hi]
	}
	row, ok := c.Locate(e)
	if !ok {
		return ""
	}
	return c.Strings[e.Var.ID][row]
}

// CharAt returns the bytes [lo, hi) of text's character i, counted from 0. They
// are none if there is no such character.
func CharAt(text string, i int) (lo, hi int) {
	for at, r := range text {
		if i == 0 {
			return at, min(at+utf8.RuneLen(r), len(text))
		}
		i--
	}
	return 0, 0
}

func (c *Cursor) number(e *Expr) num.Int {
	switch e.Op {
	case Const:
		return e.Num
	case Value, Cell:
		row, ok := c.Locate(e)
		if !ok {
			return num.Int{}
		}
		return c.Numbers[e.Var.ID].At(row)
	case Row:
		return num.Of(c.place(e.Over))
	case Answer:
		return c.Answer.Num
	case Abs:
		return c.number(e.Args[0]).Abs()
	case Length:
		return num.Of(utf8.RuneCountInString(c.text(e.Args[0])))
	case Only:
		return c.number(c.only(e))
	case Sum, Min, Max:
		t := c.total(e)
		c.fail(t.fault)
		return t.value
	case Count, Occurs:
		t := c.total(e)
		c.fail(t.fault)
		if t.tally == nil {
			return t.value
		}
		return num.Of(t.tally[c.datum(e.Args[1]).Key()])
	}
	n, ok := e.Op.apply(c.number(e.Args[0]), c.number(e.Args[1]))
	if !ok {
		c.fail(BadArithmetic)
	}
	return n
}

func (c *Cursor) total(e *Expr) *total {
	t := &c.totals[e.Slot-len(c.Model.Vars)]
	if t.known && t.row == c.At[e.Owner.Depth] {
		return t
	}
	at, fault := c.At, c.Fault
	*t = total{known: true, row: c.At[e.Owner.Depth]}
	var sought Datum
	if len(e.Args) > 1 && e.Scope.Depth > e.Owner.Depth {
		t.tally = map[Key]int{} // what is sought differs from row to row
	} else if len(e.Args) > 1 {
		sought, _ = c.Eval(e.Args[1])
		t.fault = c.Fault
	}
	values := 0
	c.Each(e.Over, e.Owner, func(int) bool {
		x, ok := c.Eval(e.Args[0])
		if ok {
			t.include(e.Op, x, sought, values == 0)
			values++
		} else if c.Fault != Absent {
			t.fault = c.Fault
		}
		return t.fault == NoFault
	})
	if values == 0 && t.fault == NoFault && (e.Op == Min || e.Op == Max) {
		t.fault = Absent
	}
	c.At, c.Fault = at, fault
	return t
}

func (t *total) include(op Op, x, sought Datum, first bool) {
	switch {
	case op == Sum:
		t.value = t.value.Add(x.Num)
	case op == Min && (first || x.Num.Less(t.value)), op == Max && (first || t.value.Less(x.Num)):
		t.value = x.Num
	case op == Count && t.tally != nil:
		t.tally[x.Key()]++
	case op == Count && x.Compare(sought) == 0:
		t.value = t.value.Plus(1)
	case op == Occurs:
		t.value = t.value.Plus(strings.Count(x.Text, sought.Text))
	}
}

// Compare returns the sign of x - y, or of their order if they are strings.
func (x Datum) Compare(y Datum) int {
	if x.Text != y.Text {
		return strings.Compare(x.Text, y.Text)
	}
	return x.Num.Cmp(y.Num)
}

// Holds reports whether a rule that IsPerRow holds where c stands.
func (c *Cursor) Holds(r *Rule) bool {
	if !c.Opens(r.Needs...) {
		return true
	}
	c.Fault = NoFault
	var holds bool
	switch {
	case r.Kind == Either:
		holds = c.holdsEither(r)
	case r.Kind == Match:
		holds = r.Pattern.Match(c.text(r.Args[0]), c.Repeats(r))
	case r.Args[0].IsText:
		holds = r.Op.Accepts(strings.Compare(c.text(r.Args[0]), c.text(r.Args[1])))
	default:
		holds = r.Op.Accepts(c.number(r.Args[0]).Cmp(c.number(r.Args[1])))
	}
	return c.Fault == Absent || c.Fault == NoFault && holds
}

// Repeats returns the values of the counts in a Match rule's pattern.
func (c *Cursor) Repeats(r *Rule) []int {
	counts := make([]int, len(r.Args)-1)
	for i, count := range r.Args[1:] {
		counts[i] = c.number(count).Clamped()
	}
	return counts
}

// Allowed returns what v's Limits leave of a Span where c stands.
func (c *Cursor) Allowed(v *Var, span num.Span) num.Span {
	return c.allowed(v, span, func(limit Limit) bool { return v.Scope.Inside(limit.Rule.Scope) })
}

func (c *Cursor) allowed(v *Var, allowed num.Span, applies func(Limit) bool) num.Span {
	for _, limit := range v.Limits {
		if !applies(limit) || !c.Opens(limit.Rule.Needs...) {
			continue
		}
		bound, ok := c.Number(limit.Bound)
		if ok {
			allowed = limit.Op.Narrow(allowed, num.Point(bound))
		}
	}
	return allowed
}

// AllowedByEarlier is what they leave of its Range, in an input that is still being filled in.
func (c *Cursor) AllowedByEarlier(v *Var) num.Span {
	return c.allowed(v, v.Range, func(limit Limit) bool { return limit.IsByEarlier(v) })
}

// IsByEarlier reports whether a limit on v needs only single values that come before v.
func (l Limit) IsByEarlier(v *Var) bool {
	return v.Scope.Inside(l.Rule.Scope) && !l.Bound.Has(func(e *Expr) bool {
		return e.Op >= Cell || e.Var != nil && (e.Var.ID > v.ID || e.Var.Scope.Depth > v.Scope.Depth)
	})
}
