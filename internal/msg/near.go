package msg

import "strings"

// Nearest returns the candidate that typed is most likely a slip for, or "" if
// none is close.
func Nearest(typed string, candidates []string) string {
	word := []rune(strings.ToLower(Clip(typed, 64)))
	best, least := "", min(len(word)/3, 2)+1
	for _, candidate := range candidates {
		distance := Distance(word, []rune(strings.ToLower(candidate)), 1)
		if len(word) >= 3 && strings.HasPrefix(candidate, string(word)) {
			distance = min(distance, 1)
		}
		if distance < least {
			best, least = candidate, distance
		}
	}
	return best
}

// Distance counts the insertions, deletions and replacements that make a into b.
// To swap two neighbours counts as swap of those.
func Distance[T comparable](a, b []T, swap int) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			default:
				cost[i][j] = 1 + min(cost[i-1][j-1], cost[i-1][j], cost[i][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					cost[i][j] = min(cost[i][j], swap+cost[i-2][j-2])
				}
			}
		}
	}
	return cost[len(a)][len(b)]
}
