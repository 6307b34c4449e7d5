package msg

import "fmt"

// Number writes an integer with commas between thousands, as both languages do.
// It takes any integer type, *big.Int included.
func Number(n any) string {
	s := fmt.Sprint(n)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}
