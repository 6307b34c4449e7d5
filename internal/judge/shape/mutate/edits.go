package mutate

import (
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
)

// rearrange returns a changed copy of a list of rows or characters. Foreign is
// the like list of the other input.
func rearrange[T any](m *mutator, items, foreign []T) []T {
	items = slices.Clone(items)
	lo, hi := m.stretch(len(items))
	part, to := slices.Clone(items[lo:hi]), m.IntN(len(items)+1)
	from, end := m.stretch(len(foreign))
	switch m.IntN(9) {
	case 0:
		return slices.Delete(items, lo, hi)
	case 1:
		return slices.Insert(items, oneOf(m, hi, to), part...)
	case 2: // move
		items = slices.Delete(items, lo, hi)
		return slices.Insert(items, min(to, len(items)), part...)
	case 3:
		slices.Reverse(items[lo:hi])
	case 4: // repeat the part up to the end
		for at := hi; at < len(items); at += len(part) {
			copy(items[at:], part)
		}
	case 5: // mirror
		for i := range len(items) / 2 {
			items[len(items)-1-i] = items[i]
		}
	case 6:
		return slices.Insert(items, to, foreign[from:end]...)
	case 7:
		copy(items[lo:], foreign[from:end])
	default: // one's head and the other's tail
		return append(items[:lo], foreign[min(lo, len(foreign)):]...)
	}
	return items
}

// editRows rearranges one group of s, and moves its count by as much as it has grown.
func (m *mutator) editRows(s *model.Scope) {
	anyGroup := func(d *model.Data) (g group) {
		if n := d.Rows(s.Parent); n > 0 {
			g = group{s, row{d, m.IntN(n)}}
		}
		return g
	}
	g := anyGroup(m.own)
	if g.scope == nil {
		return
	}
	rows := m.rowsOf(g)
	if r := pick(m, rows); r.Data != nil && s.Forms > 0 && m.oneIn(3) {
		m.own.Forms[s.ID][r.at] = uint8(m.IntN(s.Forms))
		return
	}
	m.rows = rearrange(m, rows, m.rowsOf(anyGroup(m.other)))
	m.edited = g
	if counter := pick(m, s.Count.Vars()); counter != nil && counter.Type == model.Number && s.Parent.At(counter.Scope.Depth) == counter.Scope {
		m.own.Add(counter, m.own.Above(s.Parent, g.parent.at, counter.Scope), len(m.rows)-len(rows))
	}
}

// editValue changes a value, or a few values of one name.
func (m *mutator) editValue() {
	v := pick(m, m.own.Model.Vars)
	if v != nil && (v.Counts || v.Range.IsPoint() && v.Type != model.String) {
		v = pick(m, m.own.Model.Vars) // sizes also change by editRows
	}
	if v == nil {
		return
	}
	rows, cells := values(m.own, v)
	if len(cells) > 0 {
		m.editCells(v, cells)
	}
	for i, row := range rows {
		m.own.Set(v, row, cells[i])
	}
}

// values returns the rows that have a value for v, and those values.
func values(d *model.Data, v *model.Var) (rows []int, cells []model.Datum) {
	for row, x := range d.Values(v) {
		rows, cells = append(rows, row), append(cells, x)
	}
	return rows, cells
}

func (m *mutator) editCells(v *model.Var, cells []model.Datum) {
	x, y := &cells[m.IntN(len(cells))], &cells[m.IntN(len(cells))]
	switch {
	case v.Counts:
		x.Num = oneOf(m, x.Num.Plus(1), x.Num.Plus(1), x.Num.Plus(-1), x.Num.Add(x.Num), m.wordAsNumber(v))
	case len(cells) > 1 && m.oneIn(8):
		*x, *y = *y, *x
	case len(cells) > 1 && m.oneIn(16):
		lo, hi := m.stretch(len(cells))
		for value := *x; lo < hi; lo++ {
			cells[lo] = value
		}
	case v.Type == model.String && m.oneIn(3):
		m.moveCharacters(cells)
	case v.Type == model.String:
		x.Text = m.text(v, x.Text)
	case len(cells) > 1 && m.oneIn(8): // keep the sum
		step := 1 + m.IntN(3)
		x.Num = x.Num.Plus(step)
		y.Num = y.Num.Plus(-step)
	case len(cells) > 2 && m.oneIn(8): // go on from the two before
		for at := 2 + m.IntN(len(cells)-2); at < len(cells); at++ {
			a, b := cells[at-2].Num, cells[at-1].Num
			if cells[at].Num = oneOf(m, a.Add(b), b.Add(b).Sub(a), b.Sub(a)); m.oneIn(2) {
				break
			}
		}
	default:
		x.Num = m.number(v, x.Num)
	}
}

// anyValue returns a value of either input: one of v's, or of any name.
func (m *mutator) anyValue(v *model.Var) model.Datum {
	d := oneOf(m, m.own, m.own, m.other)
	_, cells := values(d, oneOf(m, v, pick(m, d.Model.Vars)))
	return pick(m, cells)
}

func (m *mutator) wordAsNumber(v *model.Var) num.Int {
	n, scale, ok := num.ParseLoose(pick(m, m.words))
	if !ok || scale > num.MaxDigits {
		return m.anyValue(v).Num
	}
	return n.Mul(num.Pow10(v.Scale)).Div(num.Pow10(scale)).Plus(oneOf(m, 0, 0, 0, 1, -1))
}

// number returns a value to replace n by. Packing brings it within v's bounds.
func (m *mutator) number(v *model.Var, n num.Int) num.Int {
	a, b := m.anyValue(v).Num, m.anyValue(v).Num
	switch m.IntN(8) {
	case 0, 1:
		return n.Plus(oneOf(m, 1, -1) * (1 + m.IntN(oneOf(m, 1, 1, 3, 10))))
	case 2, 3:
		word := m.wordAsNumber(v)
		if isTooSmall := word.Less(v.Range.Lo); word.Sign() > 0 && (isTooSmall || m.oneIn(8)) {
			return n.Sub(n.Mod(word)) // it may be a divisor
		}
		return word
	case 4:
		return a
	case 5:
		return oneOf(m, a.Add(b), a.Sub(b), a.Mul(b), a.Neg(), a.Plus(1), a.Plus(-1), n.Add(n), n.Div(num.Of(2)))
	case 6:
		return oneOf(m, v.Range.Lo, v.Range.Hi, v.Range.Simplest())
	}
	return v.Range.Lo.Add(num.Of(m.Int64()).Mod(v.Range.Count()))
}

// text returns a string to replace old by. Packing makes it match v's pattern.
func (m *mutator) text(v *model.Var, old string) string {
	runes, foreign := []rune(old), []rune(m.anyValue(v).Text)
	piece := []rune(pick(m, m.words))
	if v.Pattern != nil {
		alphabet := v.Pattern.Pattern.Alphabet
		if len(piece) == 0 || m.oneIn(2) || slices.ContainsFunc(piece, func(r rune) bool { return !alphabet.Has(r) }) {
			piece = []rune{alphabet.At(m.IntN(alphabet.Len()))}
		}
	}
	lo, hi := m.stretch(len(runes))
	switch m.IntN(8) {
	case 0:
		return string(oneOf(m, piece, foreign))
	case 1, 2:
		return string(slices.Insert(runes, oneOf(m, lo, hi), piece...))
	case 3, 4:
		return string(slices.Replace(runes, lo, min(len(runes), lo+len(piece)), piece...))
	}
	return string(rearrange(m, runes, foreign))
}

// moveCharacters takes strings as the rows of a grid, and keeps how often each
// character occurs: it swaps two cells, or slides all the cells of one kind by a step.
func (m *mutator) moveCharacters(cells []model.Datum) {
	var grid [][]rune
	for _, x := range cells {
		grid = append(grid, []rune(x.Text))
	}
	row, other := pick(m, grid), pick(m, grid)
	if len(row) == 0 || len(other) == 0 {
		return
	}
	a, b := &row[m.IntN(len(row))], &other[m.IntN(len(other))]
	if m.oneIn(2) {
		*a, *b = *b, *a
	} else {
		kinds := slices.Compact(slices.Sorted(slices.Values(slices.Concat(grid...))))
		step := oneOf(m, [2]int{0, 1}, [2]int{0, -1}, [2]int{1, 0}, [2]int{-1, 0})
		slide(grid, pick(m, kinds), step[0], step[1])
	}
	for i := range cells {
		cells[i].Text = string(grid[i])
	}
}

// slide swaps each cell of a kind with its neighbour, the foremost first.
func slide(grid [][]rune, kind rune, down, right int) {
	var places [][2]int
	for i, row := range grid {
		for j, r := range row {
			if r == kind {
				places = append(places, [2]int{i, j})
			}
		}
	}
	if down+right > 0 {
		slices.Reverse(places)
	}
	for _, from := range places {
		if i, j := from[0]+down, from[1]+right; 0 <= i && i < len(grid) && 0 <= j && j < len(grid[i]) {
			grid[i][j], grid[from[0]][from[1]] = grid[from[0]][from[1]], grid[i][j]
		}
	}
}
