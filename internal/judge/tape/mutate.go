package tape

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
)

// Mutate makes a few random edits to the tape, and lets the validator repair the rest.
func (c *input) Mutate(rng *rand.Rand, other problem.Case, words []string) problem.Case {
	const attempts = 25
	m := mutator{rng: rng, tape: c.tape(), words: words}
	if m.other, _ = other.(*input); m.other == nil {
		m.other = c
	}
	m.entries = slices.Clone(m.entries)
	for edits := 0; len(m.entries) > 0 && (edits == 0 || rng.IntN(3) == 0); edits++ {
		m.edit()
	}
	text, ok := c.write(m.entries, rng.Uint64(), attempts)
	if mutant := c.validator.newCase(text, m.followed); ok && mutant.text() != c.text() {
		return mutant
	}
	return nil
}

type mutator struct {
	tape
	rng   *rand.Rand
	other *input
	words []string
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// edit picks a site before a value, so that a lone N is changed as often as a long list.
func (m *mutator) edit() {
	places := pick(m.rng, m.sites())
	place := pick(m.rng, places)
	e := &m.entries[place]
	switch roll := m.rng.IntN(20); {
	case roll < 2:
		m.resize()
	case roll < 3:
		m.cross(*e)
	case roll < 4:
		m.copyLine(place, pick(m.rng, places))
	case roll < 5 && len(places) > 1:
		other := &m.entries[pick(m.rng, places)]
		e.text, other.text, e.value, other.value = other.text, e.text, other.value, e.value
	case roll < 6 && len(places) > 1: // a run of equal values
		from := m.rng.IntN(len(places))
		for _, i := range places[from : from+1+m.rng.IntN(len(places)-from)] {
			m.entries[i].text, m.entries[i].value = e.text, e.value
		}
	case roll < 7:
		e.redraw = true
	case roll < 8 && place >= 2 && e.isNumber: // go on from the two before
		a, b := m.entries[place-2].value, m.entries[place-1].value
		e.set(min(max(pick(m.rng, []int64{a + b, 2*b - a, b - a, a * b}), e.lo), e.hi))
	case e.isNumber:
		e.set(min(max(m.number(*e), e.lo), e.hi))
	default:
		e.text = cmp.Or(m.text(e.text, m.entries[pick(m.rng, places)].text), e.text)
	}
}

func (m *mutator) number(e entry) int64 {
	nudge := m.rng.Int64N(3) - 1
	other := pick(m.rng, m.entries).value
	switch m.rng.IntN(10) {
	case 0, 1:
		return e.value + pick(m.rng, []int64{-1, 1, -1, 1, -2, 2})
	case 2:
		return other + nudge*m.rng.Int64N(2)
	case 3:
		return pick(m.rng, []int64{e.value + other, e.value - other, e.value * other, -e.value})
	case 4:
		return pick(m.rng, []int64{e.value * 2, e.value / 2, e.value * 10, e.value / 10, e.value*10 + m.rng.Int64N(10), e.value * e.value})
	case 5:
		return pick(m.rng, []int64{e.lo, e.hi, e.lo + 1, e.hi - 1, 0})
	case 6, 7:
		if len(m.words) > 0 {
			if constant, err := strconv.ParseInt(pick(m.rng, m.words), 10, 64); err == nil {
				if isTooSmall := constant < e.lo; constant > 0 && (isTooSmall || m.rng.IntN(8) == 0) {
					return e.value - e.value%constant // it may be a divisor
				}
				return constant + nudge
			}
		}
	}
	return e.value + m.rng.Int64N(21) - 10
}

// text edits a string with the letters of another from its site, or with a word.
func (m *mutator) text(text, sibling string) string {
	letters := text + sibling
	if len(m.words) > 0 && m.rng.IntN(3) == 0 {
		letters = pick(m.rng, m.words)
	}
	if text == "" || letters == "" {
		return letters
	}
	at, letter := m.rng.IntN(len(text)), string(pick(m.rng, []byte(letters)))
	end := at + 1 + m.rng.IntN(min(len(text)-at, 4))
	switch m.rng.IntN(10) {
	case 0:
		return text[:at] + text[end:]
	case 1:
		return text[:end] + text[at:]
	case 2:
		return text[:at] + letter + text[at:]
	case 3:
		return text + letter
	case 4:
		return pick(m.rng, []string{sibling, letters, text[:at] + letters + text[at:], text + letters})
	case 5:
		mirror := []byte(text)
		slices.Reverse(mirror)
		return pick(m.rng, []string{string(mirror), text + string(mirror), text[:at] + string(mirror[len(text)-at:])})
	case 6:
		letter = string(text[at] + pick(m.rng, []byte{1, 255}))
	}
	return text[:at] + letter + text[at+1:]
}

// resize deletes one of the things that a number counts, or has one more drawn.
func (m *mutator) resize() {
	axes := slices.Collect(m.axes)
	if len(axes) == 0 {
		line := pick(m.rng, m.entries).line
		m.entries = slices.DeleteFunc(m.entries, func(e entry) bool { return e.line == line })
		return
	}
	a := pick(m.rng, axes)
	count := &m.entries[a.count]
	if at := m.rng.IntN(int(count.value)); m.rng.IntN(2) == 0 && count.value > count.lo {
		m.entries = a.delete(m.entries, records|columns, at, at+1)
	} else {
		count.set(count.value + 1 + m.rng.Int64N(2))
	}
}

// cross takes a site's values from the other input, as far as it has them.
func (m *mutator) cross(from entry) {
	theirs := slices.DeleteFunc(slices.Clone(m.other.tape().entries), func(e entry) bool { return e.site != from.site })
	for i := range m.entries {
		if e := &m.entries[i]; e.site == from.site && e.line >= from.line && len(theirs) > 0 {
			e.text, e.value, theirs = theirs[0].text, theirs[0].value, theirs[1:]
		}
	}
}

// copyLine overwrites the rest of one line with the rest of another.
func (m *mutator) copyLine(to, from int) {
	toLine, fromLine := m.entries[to].line, m.entries[from].line
	for ; max(to, from) < len(m.entries) && m.entries[to].line == toLine && m.entries[from].line == fromLine; to, from = to+1, from+1 {
		m.entries[to].text, m.entries[to].value = m.entries[from].text, m.entries[from].value
	}
}
