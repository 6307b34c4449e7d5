package engrave

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// BenchmarkSolve covers the usual inputs and those that defeat each shortcut.
func BenchmarkSolve(b *testing.B) {
	const count = 20_000_000
	random := func(letters string, longestRun int) func() []byte {
		return func() []byte { return walk(rand.New(rand.NewPCG(1, 1)), letters, count, longestRun) }
	}
	repeat := func(pattern string) func() []byte {
		return func() []byte { return bytes.Repeat([]byte(pattern), count/len(pattern)) }
	}
	wrapped := func(width int) func() []byte {
		return func() []byte {
			return bytes.Join(slices.Collect(slices.Chunk(random("UDLR", 1)(), width)), []byte("\n"))
		}
	}
	for _, c := range []struct {
		name  string
		sizes []int
		moves func() []byte
	}{
		{"walk", []int{1, 10, 1000, MaxSize}, random("UDLR", 1)},
		{"long-runs", []int{1000, MaxSize}, random("UDLR", 1000)},
		{"short-runs", []int{1000, MaxSize}, random("UDLR", 40)},
		{"wall-hugging", []int{1000}, random("UUUDLLRR", 1)},
		{"cornered", []int{1000}, random("UUDLLR", 1)},
		{"never-full", []int{2, 10}, random("ULR", 1)},
		{"zigzag", []int{1000}, repeat("RL")},
		{"staircases", []int{MaxSize}, repeat(strings.Repeat("RD", MaxSize) + strings.Repeat("UL", MaxSize))},
		{"wrapped-80", []int{10, 1000}, wrapped(80)},
		{"one-per-line", []int{1000}, wrapped(1)},
	} {
		for _, size := range c.sizes {
			b.Run(fmt.Sprintf("%s-%d", c.name, size), func(b *testing.B) {
				moves := c.moves()
				b.SetBytes(int64(len(moves)))
				for b.Loop() {
					if _, err := Solve(b.Context(), size, bytes.NewReader(moves)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkWriteTo(b *testing.B) {
	for _, longestRun := range []int{1, 1000} {
		b.Run(fmt.Sprintf("runs-to-%d", longestRun), func(b *testing.B) {
			board := newBoard(b, MaxSize)
			writeAll(b, board, walk(rand.New(rand.NewPCG(1, 1)), "UDLR", 20_000_000, longestRun))
			b.SetBytes(MaxSize * (MaxSize + 1))
			for b.Loop() {
				if _, err := board.WriteTo(io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
