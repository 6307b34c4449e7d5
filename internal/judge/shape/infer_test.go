package shape

import (
	"strings"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/judge/shape/infer"
)

func inferred(t *testing.T, samples ...string) string {
	t.Helper()
	layouts, err := infer.Layouts(samples)
	if err != nil {
		t.Fatal(err)
	}
	input, where := layouts[0].Input, []string{}
	for _, l := range layouts[0].Lines {
		for _, v := range l.Values {
			where = append(where, strings.ReplaceAll(map[infer.Kind]string{
				infer.Integer: "-10^30 <= @ <= 10^30",
				infer.Decimal: "-10^30 <= @ <= 10^30, @ has up to 9 decimals",
				infer.Text:    "@ is /" + infer.ClassOf(v.Words) + "*/",
			}[v.Kind], "@", v.Name))
		}
	}
	s := mustParse(t, "input:\n "+strings.Join(input, "\n ")+"\nwhere:\n "+strings.Join(where, "\n "))
	for _, sample := range samples {
		c, err := s.Read(sample)
		if err != nil || c.Validate() != nil {
			t.Errorf("%q with %d rules does not take %q: %v", input, len(where), sample, err)
		}
	}
	return strings.Join(input, ";")
}

func TestInferFindsTheLayout(t *testing.T) {
	for want, samples := range map[string][]string{
		"N M":                                    {"1 2\n"},
		"N;a[N]":                                 {"3\n5 1 4\n"},
		"N M;a[N];M lines: b c":                  {"5 3\n5 4 3 2 1\n1 3\n2 4\n5 5\n"},
		"N M;N lines: g":                         {"2 4\n1011\n1101\n"},
		"N M;N lines: a[M]":                      {"2 4\n1 0 1 1\n1 1 0 1\n"},
		"N;N-1 lines: a b":                       {"4\n1 2\n2 3\n2 4\n"},
		"N;N lines: a[row]":                      {"3\n7\n3 8\n8 1 0\n"},
		"N;N lines: a b":                         {"3\n1.0 1.5\n2 2.25\n2 4\n"},
		"N;N lines: \"pop\" | \"push\" x":        {"3\npush 1\npush 2\npop\n"},
		"T;T times:;  N;  a[N]":                  {"2\n3\n1 2 3\n4\n9 8 7 6\n"},
		"until \"0 0\": N M":                     {"1 1\n2 3\n3 4\n0 0\n"},
		"until \"0 0\":;  N M;  M lines: a[N]":   {"1 1\n0\n3 2\n1 1 1\n1 0 1\n0 0\n"},
		"until eof: N M":                         {"1 1\n2 3\n", "3 4\n9 8\n5 2\n"},
		"N M K;N lines: a[M]":                    {"4 4 2\n1 0 0 0\n0 0 1 0\n0 1 0 0\n0 0 0 1\n"},
		"N;a[N];M;M lines: \"add\" x | \"ask\"":  {"3\n1 -2 1000\n2\nadd 5\nask\n"},
		"T;T times:;  N M;  a[N];  M lines: b c": {"2\n3 1\n1 2 3\n1 2\n4 3\n9 8 7 6\n1 1\n2 4\n3 4\n"},
		"N;s":                                    {"3\n", "4\nDRDR\n"},
		"s":                                      {"The quick brown fox\n"},
	} {
		if got := inferred(t, samples...); got != want {
			t.Errorf("%q: got %s, want %s", samples, got, want)
		}
	}
}

func TestAnInferredLayoutTakesItsSamples(t *testing.T) {
	everyShape(t, func(t *testing.T, s *Shape) {
		random, rng := family(t, s, "small").Random, seeded(5)
		a, b := random(rng, 4), random(rng, 6)
		if !s.model.Function && a != nil && b != nil {
			inferred(t, []string{a.Text(), b.Text()}[:1+rng.IntN(2)]...)
		}
	})
}
