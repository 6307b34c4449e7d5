package model

import (
	"iter"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
)

// Data is the values of one input. A Var has a value on every row of its Scope,
// which means nothing where its Gate is shut.
type Data struct {
	Model   *Model
	Numbers []num.Column // by Var.ID
	Strings [][]string   // by Var.ID
	Forms   [][]uint8    // by Scope.ID: each row's form, if it has a choice
	Starts  [][]int32    // by Scope.ID: where the rows for each of the parent's start, then where the last end
}

// NewData returns Data with no values yet.
func (m *Model) NewData() *Data {
	d := &Data{m, make([]num.Column, len(m.Vars)), make([][]string, len(m.Vars)), make([][]uint8, len(m.Scopes)), make([][]int32, len(m.Scopes))}
	for i := range d.Starts {
		d.Starts[i] = make([]int32, 1, 2)
	}
	d.open(m.Root)
	d.AddRow(m.Root)
	return d
}

// open starts an empty group of s, for the newest row of its parent.
func (d *Data) open(s *Scope) { d.Starts[s.ID] = append(d.Starts[s.ID], int32(d.Rows(s))) }

// AddRow adds a row of zeros, with no rows under it, to the newest group of s.
// It returns the row.
func (d *Data) AddRow(s *Scope) int {
	for _, v := range s.Vars {
		if v.Type == String {
			d.Strings[v.ID] = append(d.Strings[v.ID], "")
		} else {
			d.Numbers[v.ID].Append(num.Int{})
		}
	}
	if s.Forms > 0 {
		d.Forms[s.ID] = append(d.Forms[s.ID], 0)
	}
	for _, child := range s.Children {
		d.open(child)
	}
	starts := d.Starts[s.ID]
	starts[len(starts)-1]++
	return d.Rows(s) - 1
}

// Grow makes room for n more rows of s.
func (d *Data) Grow(s *Scope, n int) {
	for _, v := range s.Vars {
		if v.Type == String {
			d.Strings[v.ID] = slices.Grow(d.Strings[v.ID], n)
		} else {
			d.Numbers[v.ID].Grow(n)
		}
	}
}

// Rows returns how many rows s has in all.
func (d *Data) Rows(s *Scope) int { return int(d.Starts[s.ID][len(d.Starts[s.ID])-1]) }

// Group returns the rows [lo, hi) of s that lie under a row of outer, which may
// be s itself.
func (d *Data) Group(s, outer *Scope, row int) (lo, hi int) {
	if s.Depth == outer.Depth {
		return min(row, d.Rows(s)), min(row+1, d.Rows(s))
	}
	lo, hi = d.Group(s.Parent, outer, row)
	return int(d.Starts[s.ID][lo]), int(d.Starts[s.ID][hi])
}

// Above returns the row of outer that a row of s lies under.
func (d *Data) Above(s *Scope, row int, outer *Scope) int {
	for ; s.Depth > outer.Depth; s = s.Parent {
		next, _ := slices.BinarySearch(d.Starts[s.ID], int32(row+1))
		row = next - 1
	}
	return row
}

// Has reports whether a row of v's scope has a value for v.
func (d *Data) Has(v *Var, row int) bool {
	return row < d.Rows(v.Scope) && (v.Gate.Scope == nil || v.Gate.Admits(int(d.Forms[v.Scope.ID][row])))
}

// A Datum is a number or a string.
type Datum struct {
	Num  num.Int
	Text string
}

// A Key stands for a Datum in a map.
type Key struct {
	num  num.Key
	text string
}

// Key returns a Key that only equal data share.
func (x Datum) Key() Key { return Key{x.Num.Key(), x.Text} }

// Get returns v's value on a row.
func (d *Data) Get(v *Var, row int) Datum {
	if v.Type == String {
		return Datum{Text: d.Strings[v.ID][row]}
	}
	return Datum{Num: d.Numbers[v.ID].At(row)}
}

// Set replaces v's value on a row.
func (d *Data) Set(v *Var, row int, x Datum) {
	if v.Type == String {
		d.Strings[v.ID][row] = x.Text
	} else {
		d.Numbers[v.ID].Set(row, x.Num)
	}
}

// Add adds n to v's number on a row.
func (d *Data) Add(v *Var, row, n int) { d.Numbers[v.ID].Set(row, d.Numbers[v.ID].At(row).Plus(n)) }

// Values yields the rows that have a value for v, each with that value.
func (d *Data) Values(v *Var) iter.Seq2[int, Datum] {
	return func(yield func(int, Datum) bool) {
		for row := range d.Rows(v.Scope) {
			if (v.Gate.Scope == nil || d.Has(v, row)) && !yield(row, d.Get(v, row)) {
				return
			}
		}
	}
}

// Clone returns a copy that can be changed.
func (d *Data) Clone() *Data {
	c := &Data{d.Model, slices.Clone(d.Numbers), slices.Clone(d.Strings), slices.Clone(d.Forms), slices.Clone(d.Starts)}
	for i := range c.Numbers {
		c.Numbers[i], c.Strings[i] = c.Numbers[i].Clone(), slices.Clone(c.Strings[i])
	}
	for i := range c.Starts {
		c.Forms[i], c.Starts[i] = slices.Clone(c.Forms[i]), slices.Clone(c.Starts[i])
	}
	return c
}

// Delete removes the marked rows of s, with all that lies under them. It leaves
// the values that count them as they were.
func (d *Data) Delete(s *Scope, gone []bool) {
	for _, child := range s.Children {
		starts := d.Starts[child.ID]
		under := make([]bool, d.Rows(child))
		for row, isGone := range gone {
			for i := starts[row]; isGone && i < starts[row+1]; i++ {
				under[i] = true
			}
		}
		d.Delete(child, under)
		d.Starts[child.ID] = append(without(starts[:len(gone)], gone), starts[len(gone)])
	}
	for _, v := range s.Vars {
		d.Strings[v.ID] = without(d.Strings[v.ID], gone)
		column, kept := &d.Numbers[v.ID], 0
		for row := range column.Len() {
			if !gone[row] {
				column.Set(kept, column.At(row))
				kept++
			}
		}
		column.Truncate(kept)
	}
	d.Forms[s.ID] = without(d.Forms[s.ID], gone)
	row, kept := 0, int32(0)
	for i, start := range d.Starts[s.ID] {
		for ; row < int(start); row++ {
			if !gone[row] {
				kept++
			}
		}
		d.Starts[s.ID][i] = kept
	}
}

func without[T any](items []T, gone []bool) []T {
	kept := items[:0]
	for i, item := range items {
		if !gone[i] {
			kept = append(kept, item)
		}
	}
	return kept
}

// Empty removes the rows of an array's newest group.
func (d *Data) Empty(array *Scope) {
	starts, v := d.Starts[array.ID], array.Vars[0]
	kept := starts[len(starts)-2]
	starts[len(starts)-1] = kept
	if v.Type == String {
		d.Strings[v.ID] = d.Strings[v.ID][:kept]
	} else {
		d.Numbers[v.ID].Truncate(int(kept))
	}
}
