package msg

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Width returns how many terminal columns s takes: two for Hangul, and none for
// combining marks or for the vowels and finals of decomposed Hangul.
func Width(s string) int {
	columns := 0
	for _, r := range s {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf), '\u1160' <= r && r <= '\u11FF':
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

// Pad fills s with spaces to the given number of columns.
func Pad(s string, columns int) string {
	return s + strings.Repeat(" ", max(columns-Width(s), 0))
}

// Wrap breaks prose at spaces into lines of at most the given number of columns.
func Wrap(prose string, columns int) string {
	var b strings.Builder
	used := 0
	for word := range strings.FieldsSeq(prose) {
		w := Width(word)
		if used > 0 && used+1+w > columns {
			b.WriteByte('\n')
			used = 0
		} else if used > 0 {
			b.WriteByte(' ')
			used++
		}
		b.WriteString(word)
		used += w
	}
	return b.String()
}
