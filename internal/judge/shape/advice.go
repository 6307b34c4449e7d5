package shape

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
)

// idioms holds how statements put a thing, and a rule that says it.
var idioms = [][2]string{
	{`permutation|순열`, "1 <= p <= N, distinct p"},
	{`distinct|unique|different|duplicate|서로 다|중복|_j\b|\[j\]`, "distinct a"},
	{`decreasing|descending|내림차순`, "sorted (-a)"},
	{`sort|increasing|ascending|오름차순|i ?\+ ?1`, "sorted a"},
	{`\b(even|odd|multiple|divisible|mod)\b|짝수|홀수|배수`, "N % 2 == 0"},
	{`\b(tree|connected|graph)\b|트리|연결`, "edges u v on 1..N are a tree"},
	{`lower ?case|upper ?case|letter|digit|string|소문자|대문자|문자열`, "s is /[a-z]{1,50}/"},
	{`length|size|길이`, "1 <= len(s) <= 50"},
	{`total|\\sum|[Σ∑]|합`, "sum(N) <= 200000"},
	{`\b(if|when|implies|else)\b|=>|->|[→⇒]|이면|라면`, "if t == 1 then x <= 100"},
	{`\bor\b|\|\||∈|\bin ?[{(]|또는`, "x == 1 or x == 3"},
	{`&&`, "1 <= x and x != y"},
	{`between|\.\.|~|\bin ?\[|이상|이하`, "1 <= x <= 100"},
}

// advise adds to a fault in a rule the nearest thing that works. Where a rule
// cannot even be parsed and nothing is near, that is a guard.
func advise(fault *problem.Error, where []Line) error {
	at := slices.IndexFunc(where, func(l Line) bool { return l.Pos.Line == fault.Line })
	if at < 0 {
		return fault
	}
	rule, _, _ := strings.Cut(strings.ToLower(where[at].Text), "#")
	unparsed := syntax.Catch(func() { syntax.ParseRules(where[at : at+1]) }) != nil
	atFault := string([]rune(where[at].Text)[min(max(fault.Col-where[at].Pos.Col, 0), utf8.RuneCountInString(where[at].Text)):])
	call := regexp.MustCompile(`^(\w+)\(`).FindStringSubmatch(atFault)
	unparsed = unparsed || call != nil && !slices.Contains(syntax.Functions, call[1])
	isIndex := regexp.MustCompile(`^(\w+_)?[ij]\b`).MatchString(atFault)
	if strings.Contains(rule, "?") || strings.HasPrefix(strings.TrimSpace(rule), "- ") || !unparsed && !isIndex {
		return fault
	}
	if i := slices.IndexFunc(idioms, func(idiom [2]string) bool { return regexp.MustCompile(idiom[0]).MatchString(rule) }); i >= 0 {
		fault.Text = tryThis.With(fault.Text, idioms[i][1])
	} else {
		fault.Text = tryAGuard.With(fault.Text)
	}
	return fault
}
