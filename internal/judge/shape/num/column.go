package num

import (
	"math/big"
	"slices"
	"sort"
)

// A Column is a list of Ints that takes eight bytes for each while all of them
// fit an int64.
type Column struct {
	small []int64
	big   []*big.Int // nil, or as long as small
}

// Len returns the number of values.
func (c *Column) Len() int { return len(c.small) }

// At returns the value at i.
func (c *Column) At(i int) Int {
	if c.big == nil {
		return Int{small: c.small[i]}
	}
	return Int{c.small[i], c.big[i]}
}

// Set replaces the value at i.
func (c *Column) Set(i int, n Int) {
	if n.big != nil && c.big == nil {
		c.big = make([]*big.Int, len(c.small))
	}
	c.small[i] = n.small
	if c.big != nil {
		c.big[i] = n.big
	}
}

// Append adds a value at the end.
func (c *Column) Append(n Int) {
	c.small = append(c.small, n.small)
	if c.big != nil {
		c.big = append(c.big, n.big)
	} else if n.big != nil {
		c.Set(len(c.small)-1, n)
	}
}

// Grow makes room for n more values. It at least doubles, where appending adds a quarter.
func (c *Column) Grow(n int) {
	if len(c.small)+n > cap(c.small) {
		c.small = slices.Grow(c.small, max(n, len(c.small)))
	}
}

// Truncate keeps the first n values.
func (c *Column) Truncate(n int) {
	c.small = c.small[:n]
	if c.big != nil {
		c.big = c.big[:n]
	}
}

// Swap exchanges the values at i and j.
func (c *Column) Swap(i, j int) {
	a, b := c.At(i), c.At(j)
	c.Set(i, b)
	c.Set(j, a)
}

// Clone returns a copy that shares nothing that can change.
func (c *Column) Clone() Column { return Column{slices.Clone(c.small), slices.Clone(c.big)} }

// Sort puts the values in ascending order.
func (c *Column) Sort() {
	if c.big == nil {
		slices.Sort(c.small)
		return
	}
	values := make([]Int, c.Len())
	for i := range values {
		values[i] = c.At(i)
	}
	slices.SortFunc(values, Int.Cmp)
	for i, n := range values {
		c.Set(i, n)
	}
}

// Unique sorts the values and drops repeats.
func (c *Column) Unique() {
	c.Sort()
	kept := 0
	for i := range c.Len() {
		if kept == 0 || !c.At(i).Equal(c.At(kept-1)) {
			c.Set(kept, c.At(i))
			kept++
		}
	}
	c.Truncate(kept)
}

// Search returns how many values of a sorted column are less than n, and
// whether n is among them all.
func (c *Column) Search(n Int) (rank int, found bool) {
	return sort.Find(c.Len(), func(i int) int { return n.Cmp(c.At(i)) })
}

// Span returns the least and greatest value of a column that is not empty.
func (c *Column) Span() Span {
	if c.big == nil {
		return Span{Of(slices.Min(c.small)), Of(slices.Max(c.small))}
	}
	span := Point(c.At(0))
	for i := range c.Len() {
		span = span.Hull(Point(c.At(i)))
	}
	return span
}
