package mutate

import (
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
)

// A row is one repeat of a block, one line of a group, or one element of an array,
// in either input. The zero row is blank.
type row struct {
	*model.Data
	at int
}

// A group is the rows of a scope under one row of its parent.
type group struct {
	scope  *model.Scope
	parent row
}

func (m *mutator) rowsOf(g group) []row {
	switch {
	case g == m.edited:
		return m.rows
	case g.parent.Data == nil:
		return nil
	}
	lo, hi := g.parent.Group(g.scope, g.scope.Parent, g.parent.at)
	rows := make([]row, hi-lo)
	for i := range rows {
		rows[i] = row{g.parent.Data, lo + i}
	}
	return rows
}

// size returns the number of rows and characters in d.
func size(d *model.Data) (n int) {
	for _, s := range d.Model.Scopes {
		n += d.Rows(s)
	}
	for _, column := range d.Strings {
		for _, text := range column {
			n += len(text)
		}
	}
	return n
}

// A packer copies the edited input, a row at a time.
type packer struct {
	*mutator
	*model.Cursor
	where float64 // how far along every list grows or shrinks, so that a grid gains a whole column
	room  int     // how many more rows and characters the input may have
}

// pack returns nil if a count is negative, or has grown too much for one step.
func (m *mutator) pack() *model.Data {
	const leeway = 20_000
	p := &packer{mutator: m, Cursor: m.own.Model.NewData().Cursor(), where: m.Float64(), room: 4*size(m.own) + size(m.other) + leeway}
	if !p.fill(p.Model.Root, row{m.own, 0}, false) {
		return nil
	}
	return p.Data
}

// fill copies r into the newest row of s. If r is a copy that was made to fill a
// gap, one of its indexes becomes the last: a new leaf, or a permutation's new value.
func (p *packer) fill(s *model.Scope, r row, isCopy bool) bool {
	at := p.At[s.Depth]
	if s.Forms > 0 && r.Data != nil {
		p.Forms[s.ID][at] = r.Forms[s.ID][r.at]
	}
	for _, v := range s.Vars {
		var x model.Datum
		if r.Data != nil {
			x = r.Get(v, r.at)
		}
		switch allowed := p.AllowedByEarlier(v); {
		case !p.Has(v, at):
		case v.Type == model.String:
			x.Text = p.conform(v, x.Text, allowed)
		case isCopy && v.Axis != nil && v.Axis.Counts && p.oneIn(2):
			x.Num, isCopy = allowed.Hi, false
		default:
			x.Num = allowed.Nearest(x.Num)
		}
		p.Set(v, at, x)
	}
	for _, child := range s.Children {
		if p.Opens(child.Gate) && !p.group(child, p.rowsOf(group{child, r})) {
			return false
		}
	}
	return p.room >= 0
}

func (p *packer) group(s *model.Scope, rows []row) bool {
	p.Forget()
	count, ok := p.Number(s.Count)
	n := count.Clamped()
	if !ok || n < 0 || n > p.room {
		return false
	}
	p.room -= n
	if len(rows) == 0 {
		rows = []row{{}}
	}
	rows = resize(rows, n, p.where)
	for i, r := range rows {
		p.At[s.Depth] = p.AddRow(s)
		if !p.fill(s, r, i > 0 && r == rows[i-1]) {
			return false
		}
	}
	return true
}

// resize returns n items, by deleting some or repeating one. It needs at least one.
func resize[T any](items []T, n int, where float64) []T {
	if n == len(items) {
		return items
	} else if n < len(items) {
		at := int(where * float64(n+1))
		return slices.Concat(items[:at], items[at+len(items)-n:])
	}
	at := int(where * float64(len(items)))
	return slices.Concat(items[:at], slices.Repeat(items[at:at+1], n-len(items)), items[at:])
}

// conform returns text with an allowed length, and made to match v's pattern.
func (p *packer) conform(v *model.Var, text string, lengths num.Span) string {
	if v.Pattern == nil {
		return text
	}
	runes := []rune(text)
	length := max(0, lengths.Nearest(num.Of(len(runes))).Clamped())
	if p.room -= length; p.room < 0 {
		return text
	}
	if len(runes) > 0 {
		runes = resize(runes, length, p.where)
	}
	counts := p.Repeats(v.Pattern)
	if len(runes) == length && v.Pattern.Pattern.Match(string(runes), counts) {
		return string(runes)
	}
	return v.Pattern.Pattern.Rewrite(p.Rand, counts, runes, length)
}
