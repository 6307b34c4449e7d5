package stars

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

// One byte at a time, no whole line is ever in the buffer, so no fast path applies.
func TestPlainLinesMatchTheGeneralPath(t *testing.T) {
	read := func(r io.Reader) (string, error) {
		lines, places, err := readLines(scan.New(t.Context(), r))
		return fmt.Sprint(lines, places, err), err
	}
	rng := rand.New(rand.NewPCG(1, 1))
	mostly := func(usual string, odd ...string) string {
		if rng.IntN(25) > 0 {
			return usual
		}
		return odd[rng.IntN(len(odd))]
	}
	accepted := 0
	for range 5000 {
		count := 1 + rng.IntN(6)
		gap, end := []string{" ", ",", "\t"}[rng.IntN(3)], []string{"\n", "\r\n"}[rng.IntN(2)]
		input := mostly("", "```\n", ",")
		if rng.IntN(2) == 0 {
			input += fmt.Sprint(count) + mostly(end, "0\n", "\n1 1 1\n")
		}
		for range count {
			for _, after := range []string{gap, gap, end} {
				input += mostly(fmt.Sprint(rng.IntN(2001)-1000),
					"-", "", "-0", "+1", "1-1", "2.0", "007", "2147483647", "-2147483648", "18446744073709551617")
				input += mostly(after, " ", ",,", "\r", "\n\n", "\n ", "\n,", " # c\n", "\n```\n", "")
			}
		}
		got, err := read(strings.NewReader(input))
		if want, _ := read(iotest.OneByteReader(strings.NewReader(input))); got != want {
			t.Fatalf("%q: got %s, want %s", input, got, want)
		}
		if err == nil {
			accepted++
		}
	}
	if accepted < 1000 || accepted > 4000 {
		t.Errorf("%d of 5000 inputs were accepted, which leaves one side untested", accepted)
	}
}

func TestEachLineKeepsItsPlace(t *testing.T) {
	for input, want := range map[string][]string{
		"1 0 0\n1 0 1\n\n1 0 2\n 1 0 3\n1 0 4\n1 0 5\n": {"1:1", "2:1", "4:1", "5:2", "6:1", "7:1"},
		"[[1,0,0],[1,0,1],\n         [1,0,2]]":          {"1:2", "1:10", "2:10"},
	} {
		lines, places, err := readLines(scan.New(t.Context(), strings.NewReader(input)))
		var got []string
		for i := range lines {
			got = append(got, fmt.Sprintf("%d:%d", places[i].Line, places[i].Col))
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v; want %v", input, got, err, want)
		}
	}
}
