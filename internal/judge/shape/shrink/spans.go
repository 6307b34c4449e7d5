package shrink

import (
	"sort"
	"strings"
)

// spans is a set of places, as ascending spans that do not overlap.
type spans []span

// with adds a place after all the others.
func (s spans) with(place int) spans {
	if last := len(s) - 1; last >= 0 && s[last].hi == place {
		s[last].hi++
		return s
	}
	return append(s, span{place, place + 1})
}

func (s spans) count() (n int) {
	for _, part := range s {
		n += part.hi - part.lo
	}
	return n
}

func (s spans) has(place int) bool {
	i := sort.Search(len(s), func(i int) bool { return s[i].hi > place })
	return i < len(s) && s[i].lo <= place
}

// upTo returns a function that counts the places of s up to and including one.
func (s spans) upTo() func(place int) int {
	before := make([]int, len(s)+1)
	for i, part := range s {
		before[i+1] = before[i] + part.hi - part.lo
	}
	return func(place int) int {
		i := sort.Search(len(s), func(i int) bool { return s[i].hi > place })
		if i == len(s) {
			return before[i]
		}
		return before[i] + max(0, place+1-s[i].lo)
	}
}

// marks returns whether s has each of n places.
func (s spans) marks(n int) []bool {
	marks := make([]bool, n)
	for i := range marks {
		marks[i] = s.has(i)
	}
	return marks
}

// cut returns text without the marked characters.
func cut(text string, gone []bool) string {
	place := -1
	return strings.Map(func(r rune) rune {
		if place++; gone[place] {
			return -1
		}
		return r
	}, text)
}

// choose marks surplus of n places: those of s, moved by shift, and then the last.
// If the surplus is a multiple of s, as with 2*N items, each place stands for several.
func (s spans) choose(surplus, n, shift int) []bool {
	each := max(1, surplus/max(1, s.count()))
	marks := make([]bool, n)
	for i := 0; i < n && surplus > 0; i++ {
		if s.has((i - shift) / each) {
			marks[i] = true
			surplus--
		}
	}
	for i := n - 1; i >= 0 && surplus > 0; i-- {
		if !marks[i] {
			marks[i] = true
			surplus--
		}
	}
	return marks
}
