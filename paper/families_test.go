package paper

import "math/rand/v2"

// A family draws sheets of one kind at any size.
type family struct {
	name string
	draw func(rng *rand.Rand, rows, cols int) []string
}

func sheetOf(rows, cols int, digit func(r, c int) int) []string {
	sheet, row := make([]string, rows), make([]byte, cols)
	for r := range sheet {
		for c := range row {
			row[c] = '0' + byte(digit(r, c))
		}
		sheet[r] = string(row)
	}
	return sheet
}

func transpose(sheet []string) []string {
	return sheetOf(len(sheet[0]), len(sheet), func(r, c int) int { return int(sheet[c][r] - '0') })
}
