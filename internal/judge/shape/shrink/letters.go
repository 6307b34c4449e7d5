package shrink

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/pattern"
)

// plainest returns the few plainest characters of a class, in that order.
func plainest(class pattern.Class) []rune {
	letters := make([]rune, min(class.Len(), 128))
	for i := range letters {
		letters[i] = class.At(i)
	}
	slices.SortFunc(letters, func(a, b rune) int { return pattern.Rank(a) - pattern.Rank(b) })
	return letters[:min(len(letters), 4)]
}

// plainer returns the characters that might stand for r in v's strings: the
// plainest of all, and the first of its own kind.
func plainer(v *model.Var, r rune) []rune {
	alphabet := v.Pattern.Pattern.Alphabet
	letters := plainest(alphabet)
	for _, first := range "aA" {
		if first < r && r < first+26 && alphabet.Has(first) && !slices.Contains(letters, first) {
			letters = append(letters, first)
		}
	}
	return slices.DeleteFunc(letters, func(other rune) bool { return pattern.Rank(other) >= pattern.Rank(r) })
}

// letters offers to replace a character of v's wherever it stands, in any string.
func (p *planner) letters(v *model.Var) {
	used := map[rune]bool{}
	for _, r := range strings.Join(p.Strings[v.ID], "") {
		used[r] = true
	}
	for _, from := range slices.Sorted(maps.Keys(used))[:min(len(used), 2*few)] {
		for _, to := range plainer(v, from) {
			p.offer(func(e *editor) bool {
				for _, other := range e.Model.Vars {
					if other.Pattern == nil || !other.Pattern.Pattern.Alphabet.Has(to) {
						continue
					}
					for row, text := range e.Strings[other.ID] {
						e.Strings[other.ID][row] = strings.ReplaceAll(text, string(from), string(to))
					}
				}
				return true
			})
		}
	}
}

// blankStretches offers to write the plainest character over each part of v's
// strings, taken end to end.
func (p *planner) blankStretches(v *model.Var, l level) {
	total := utf8.RuneCountInString(strings.Join(p.Strings[v.ID], ""))
	blank := plainest(v.Pattern.Pattern.Alphabet)[0]
	for part := range p.spans(l, total) {
		p.offer(func(e *editor) bool {
			place := -1
			for row, text := range e.Strings[v.ID] {
				e.Strings[v.ID][row] = strings.Map(func(r rune) rune {
					place++
					if part.lo <= place && place < part.hi {
						return blank
					}
					return r
				}, text)
			}
			return !slices.Equal(e.Strings[v.ID], p.Strings[v.ID])
		})
	}
}

// singleChars offers the shortest and plainest match for each string, and then a
// plainer character for each of its own.
func (p *planner) singleChars(v *model.Var) {
	for row, text := range p.Strings[v.ID] {
		if p.stopped || !p.Has(v, row) {
			continue
		}
		p.offer(func(e *editor) bool {
			e.MoveTo(v.Scope, row)
			e.Strings[v.ID][row] = v.Pattern.Pattern.Write(Rand(), e.Repeats(v.Pattern), 0, func(_ int, from pattern.Class) rune { return plainest(from)[0] })
			return e.Strings[v.ID][row] != text
		})
		for at, from := range text {
			if p.stopped || at > 10*few {
				break
			}
			for _, to := range plainer(v, from) {
				p.offer(func(e *editor) bool {
					e.Strings[v.ID][row] = text[:at] + string(to) + text[min(at+utf8.RuneLen(from), len(text)):]
					return true
				})
			}
		}
	}
}
