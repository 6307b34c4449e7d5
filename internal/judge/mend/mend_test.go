package mend

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/run/token"
)

func evenly(int) float64 { return 1 }

func TestTheUsualSlipsAreProposed(t *testing.T) {
	for _, c := range []struct{ language, wrong, right string }{
		{"python", "while a <= b:\n    a += 1\n", "while a < b:\n    a += 1\n"},
		{"python", "n = 3\nfor i in range(n):\n    print(i)\n", "n = 3\nfor i in range(n + 1):\n    print(i)\n"},
		{"python", "best = min(1, 2)\n", "best = max(1, 2)\n"},
		{"python", "print('Yes')\n", "print('YES')\n"},
		{"python", "total = 0\nfor t in cases:\n    total += t\n", "total = 0\nfor t in cases:\n    total = 0\n    total += t\n"},
		{"python", "low = 99\nlow = min(low, 2)\n", "low = 0\nlow = max(low, 2)\n"},
		{"python", "letters = [input()]\n", "letters = [*input()]\n"},
		{"python", "print(len('abc'))\n", "print(len(input()))\n"},
		{"cpp", "int a[100];\n", "int a[1000];\n"},
		{"cpp", "int main() {\n  int a, b;\n  scanf(\"%d %d\", &a, &b);\n}\n", "int main() {\n  long long a, b;\n  scanf(\"%lld %lld\", &a, &b);\n}\n"},
		{"cpp", "int n, m, i;\nbool ok = i < n;\n", "int n, m, i;\nbool ok = i < m;\n"},
		{"java", "int best = 0;\n", "int best = -1000000000;\n"},
		{"javascript", "let a = 1, b = 2;\nf(a - b);\n", "let a = 1, b = 2;\nf(b - a);\n"},
	} {
		edits := Edits(c.language, c.wrong, Hints{Want: "YES\n", Got: "Yes\n"}, evenly)
		at := slices.IndexFunc(edits, func(e Edit) bool { return e.Apply(c.wrong) == c.right })
		if at < 0 {
			t.Errorf("none of %d edits gives\n%s", len(edits), c.right)
			continue
		}
		lines := strings.Split(c.wrong, "\n")
		for _, change := range edits[at].Changes(c.wrong) {
			lines[change.Line-1] = strings.Replace(lines[change.Line-1], change.Before, change.After, 1)
		}
		if got := strings.Join(lines, "\n"); got != c.right {
			t.Errorf("the changes give\n%s", got)
		}
	}
}

func TestAnyTextHasEditsThatApply(t *testing.T) {
	words := strings.Fields(`int for while if else ( ) [ ] { } , ; : = < > + - 1 100 a b print input main class "s" . % #`)
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 450 {
		var b strings.Builder
		for range rng.IntN(25) {
			b.WriteString(words[rng.IntN(len(words))] + []string{" ", " ", "\n", "\n  "}[rng.IntN(4)])
		}
		language, source := []string{"python", "cpp", "java"}[i%3], b.String()
		for _, e := range Edits(language, source, Hints{Constants: []string{"1000"}}, evenly) {
			if changes := e.Changes(source); len(changes) == 0 || len(token.Split(language, e.Apply(source))) > 200 {
				t.Fatalf("%q: %+v", source, changes)
			}
		}
		Bundle(language, []string{source, source})
	}
}
