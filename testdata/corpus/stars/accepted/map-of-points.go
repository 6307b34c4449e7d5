// A function in a package that has no main.
package level2

import (
	"bytes"
	"math"
)

type point struct{ x, y int }

func solution(line [][]int) []string {
	stars := map[point]bool{}
	left, right, bottom, top := math.MaxInt64, math.MinInt64, math.MaxInt64, math.MinInt64
	for i, p := range line {
		for _, q := range line[:i] {
			det := p[0]*q[1] - p[1]*q[0]
			x, y := p[1]*q[2]-p[2]*q[1], p[2]*q[0]-p[0]*q[2]
			if det == 0 || x%det != 0 || y%det != 0 {
				continue
			}
			x, y = x/det, y/det
			stars[point{x, y}] = true
			left, right, bottom, top = min(left, x), max(right, x), min(bottom, y), max(top, y)
		}
	}
	board := make([][]byte, top-bottom+1)
	for i := range board {
		board[i] = bytes.Repeat([]byte{'.'}, right-left+1)
	}
	for s := range stars {
		board[top-s.y][s.x-left] = '*'
	}
	var answer []string
	for _, row := range board {
		answer = append(answer, string(row))
	}
	return answer
}
