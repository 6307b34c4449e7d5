// Lays a strip from the first free cell, in a package that is not called main.
package p14391

import (
	"bufio"
	"fmt"
	"os"
)

var (
	n, m  int
	paper [4]string
	used  [4][4]bool
)

func search(k int) int {
	if k == n*m {
		return 0
	}
	if used[k/m][k%m] {
		return search(k + 1)
	}
	best := 0
	for down := 0; down < 2; down++ {
		before := used
		value := 0
		for r, c := k/m, k%m; r < n && c < m && !used[r][c]; r, c = r+down, c+1-down {
			used[r][c] = true
			value = value*10 + int(paper[r][c]-'0')
			if down == 1 && r == k/m {
				continue // a single cell was tried across
			}
			if sum := value + search(k+1); sum > best {
				best = sum
			}
		}
		used = before
	}
	return best
}

func main() {
	reader := bufio.NewReader(os.Stdin)
	fmt.Fscan(reader, &n, &m)
	for i := 0; i < n; i++ {
		fmt.Fscan(reader, &paper[i])
	}
	fmt.Println(search(0))
}
