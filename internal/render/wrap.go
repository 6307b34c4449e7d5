package render

import (
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/msg"
)

func columnsOf(text string) float64 { return float64(msg.Width(text)) }

// emsOf estimates the width of prose. The viewer picks the font, so this errs on
// the wide side.
func emsOf(text string) (ems float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" .,:;()/ijltfr", r):
			ems += 0.35
		case r > '\u1000' || strings.ContainsRune("mwMW", r):
			ems++
		case 'A' <= r && r <= 'Z':
			ems += 0.72
		default:
			ems += 0.59
		}
	}
	return ems
}

// wrap breaks text at spaces into lines that fit room. Unlike msg.Wrap, it keeps
// what is in parentheses together, so that a point is never split.
func wrap(text string, room float64, measure func(string) float64) []string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		last := len(words) - 1
		if last >= 0 && strings.Count(words[last], "(") > strings.Count(words[last], ")") && measure(words[last]+" "+word) <= room {
			words[last] += " " + word
		} else {
			words = append(words, word)
		}
	}
	var lines []string
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && measure(lines[last]+" "+word) <= room {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// chop breaks anywhere the lines that are still too long, such as a huge number.
func chop(lines []string, room float64, measure func(string) float64) (chopped []string) {
	for _, line := range lines {
		start := 0
		for i, r := range line {
			if measure(line[start:i]+string(r)) > room {
				chopped, start = append(chopped, line[start:i]), i
			}
		}
		chopped = append(chopped, line[start:])
	}
	return chopped
}
