package pattern

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
)

func randomPattern(rng *rand.Rand, depth int) string {
	if depth == 0 {
		return []string{"a", "b", "[ab]", "[^a]", ".", `\x61`, "(?i:B)", "[]b]", "[[:lower:]]", `\142`}[rng.IntN(10)]
	}
	a, b, n := randomPattern(rng, depth-1), randomPattern(rng, rng.IntN(depth)), rng.IntN(3)
	repeat := []string{"*", "+", "?", fmt.Sprintf("{%d}", n), fmt.Sprintf("{%d,%d}", n, n+rng.IntN(3)), fmt.Sprintf("{%d,}", n)}[rng.IntN(6)]
	return []string{a + b, "(" + a + "|" + b + ")", "(" + a + ")" + repeat}[rng.IntN(3)]
}

func TestPatternsAgreeWithRegexp(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		source := randomPattern(rng, 4)
		p, re := Parse(syntax.Source{Text: source}), regexp.MustCompile("^(?:"+source+")$")
		var counts []int
		for _, count := range p.Counts {
			counts = append(counts, count.Value.Clamped())
		}
		for length := range 8 {
			written := p.Write(rng, counts, length, func(_ int, from Class) rune { return from.At(rng.IntN(from.Len())) })
			if !re.MatchString(written) || !p.Match(written, counts) {
				t.Fatalf("/%s/ writes %q", source, written)
			}
			text := make([]byte, length)
			for i := range text {
				text[i] = "aabbc"[rng.IntN(5)]
			}
			if p.Match(string(text), counts) != re.Match(text) {
				t.Fatalf("/%s/ on %q: regexp says %v", source, text, re.Match(text))
			}
		}
	}
}

func TestABracketAndAColonStartNoNamedClass(t *testing.T) {
	if p := Parse(syntax.Source{Text: "[[:]a"}); !p.Match("[a", nil) || !p.Match(":a", nil) {
		t.Error("the class is misread")
	}
}
