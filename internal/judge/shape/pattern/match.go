package pattern

import "slices"

// Match reports whether the whole of text matches, given the values of Counts.
func (p *Pattern) Match(text string, counts []int) bool {
	if n := p.Root; n.Op == Repeat && n.Subs[0].Op == Char {
		length := 0
		for _, r := range text {
			if !n.Subs[0].Class.Has(r) {
				return false
			}
			length++
		}
		lo, hi := n.times(counts)
		return lo <= length && length <= hi
	}
	m := matcher{[]rune(text), counts}
	ends := m.after(p.Root, places{{0, 0}})
	return len(ends) > 0 && ends[len(ends)-1].hi == len(m.text)
}

// places is a set of offsets in the text, as ascending runs that do not touch.
type places []run

type run struct{ lo, hi int }

// with adds a run that starts no earlier than any before it.
func (s places) with(r run) places {
	if last := len(s) - 1; last >= 0 && r.lo <= s[last].hi+1 {
		s[last].hi = max(s[last].hi, r.hi)
		return s
	}
	return append(s, r)
}

func merged(runs []run) (s places) {
	slices.SortFunc(runs, func(a, b run) int { return a.lo - b.lo })
	for _, r := range runs {
		s = s.with(r)
	}
	return s
}

// A matcher follows every way to match at once, so it never backtracks, and a
// count costs no memory.
type matcher struct {
	text   []rune
	counts []int
}

// after returns where a match of n can end, if it starts at one of from.
func (m *matcher) after(n *Node, from places) places {
	if len(from) == 0 {
		return nil
	}
	switch n.Op {
	case Char:
		return m.afterRun(n.Class, 1, 1, from)
	case Sequence:
		for _, sub := range n.Subs {
			from = m.after(sub, from)
		}
		return from
	case Choice:
		var ends []run
		for _, sub := range n.Subs {
			ends = append(ends, m.after(sub, from)...)
		}
		return merged(ends)
	}
	lo, hi := n.times(m.counts)
	switch {
	case lo > hi:
		return nil
	case n.Subs[0].Op == Char:
		return m.afterRun(n.Subs[0].Class, lo, hi, from)
	}
	return m.afterRepeat(n.Subs[0], lo, hi, from)
}

func (m *matcher) afterRun(class Class, lo, hi int, from places) (ends places) {
	reach := 0 // the text from start up to here is all in the class
	for _, r := range from {
		for start := r.lo; start <= r.hi; start++ {
			reach = max(reach, start)
			for reach < len(m.text) && reach-start < hi && class.Has(m.text[reach]) {
				reach++
			}
			if reach-start >= lo {
				ends = ends.with(run{start + lo, reach})
			}
		}
	}
	return ends
}

func (m *matcher) afterRepeat(sub *Node, lo, hi int, from places) places {
	if least, _ := sub.lengths(m.counts, nil); least == 0 {
		lo = 0 // empty matches make up any shortfall
	}
	for i := 0; i < lo && len(from) > 0; i++ {
		from = m.after(sub, from)
	}
	if len(from) == 0 {
		return nil
	}
	// From here on, to reach a place again with fewer repeats left gains nothing.
	var ends []run
	var seen []bool
	first := from[0].lo
	for left := hi - lo; len(from) > 0; left-- {
		var fresh places
		for _, r := range from {
			seen = append(seen, make([]bool, max(0, r.hi-first+1-len(seen)))...)
			for at := r.lo; at <= r.hi; at++ {
				if !seen[at-first] {
					seen[at-first] = true
					fresh = fresh.with(run{at, at})
				}
			}
		}
		ends = append(ends, fresh...)
		if left == 0 {
			break
		}
		from = m.after(sub, fresh)
	}
	return merged(ends)
}

// lengths returns the least and greatest length of a match, and notes each
// node's in table unless that is nil. The least is longest if nothing matches.
func (n *Node) lengths(counts []int, table []run) (least, most int) {
	switch n.Op {
	case Char:
		least, most = 1, 1
	case Sequence:
		for _, sub := range n.Subs {
			lo, hi := sub.lengths(counts, table)
			least, most = min(least+lo, longest), min(most+hi, longest)
		}
	case Choice:
		least = longest
		for _, sub := range n.Subs {
			lo, hi := sub.lengths(counts, table)
			least, most = min(least, lo), max(most, hi)
		}
	case Repeat:
		lo, hi := n.Subs[0].lengths(counts, table)
		fewest, often := n.times(counts)
		least, most = min(lo*fewest, longest), min(hi*often, longest)
		if fewest > often {
			least, most = longest, 0
		}
	}
	if table != nil {
		table[n.id] = run{least, most}
	}
	return least, most
}
