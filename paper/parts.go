package paper

import (
	"context"
	"slices"
	"strings"
)

// A row and a column compete only if they cross at or after both their first
// non-zero digits. A sheet may so fall into parts that do not compete at all,
// such as a figure in the top left and another in the bottom right.
//
// The rounds gain nothing from knowing that, but peeling does: an unrelated part
// at the top left would be in every remnant, and make them all large.

// splitParts returns two sheets of the same size as this one, which hold the
// digits of its largest part and of the rest. It returns nil if there is one part.
func (s *solver) splitParts() [][]string {
	part, sizes := findParts([2][]int32{s.axes[Across].leads(), s.axes[Down].leads()})
	if len(sizes) < 2 {
		return nil
	}
	largest := 1 + slices.Index(sizes, slices.Max(sizes))
	zeros := strings.Repeat("0", len(s.sheet[0]))
	sheets := [][]string{slices.Clone(s.sheet), slices.Clone(s.sheet)}
	for row := range s.sheet {
		if part[Across][row] == largest {
			sheets[1][row] = zeros
		} else {
			sheets[0][row] = zeros
		}
	}
	return sheets
}

// findParts numbers the parts from 1, given each line's lead. It returns the part
// of every line, 0 if it is all zeros, and the number of lines in each part.
func findParts(leads [2][]int32) (part [2][]int, sizes []int) {
	type line struct{ d, index int32 }
	for d := range part {
		part[d] = make([]int, len(leads[d]))
	}
	for row, lead := range leads[Across] {
		if part[Across][row] != 0 || int(lead) == len(leads[Down]) {
			continue
		}
		id, queue := len(sizes)+1, []line{{int32(Across), int32(row)}}
		part[Across][row] = id
		for i := 0; i < len(queue); i++ {
			this, other := queue[i], 1-queue[i].d
			for k := leads[this.d][this.index]; int(k) < len(leads[other]); k++ {
				if part[other][k] == 0 && leads[other][k] <= this.index {
					part[other][k], queue = id, append(queue, line{other, k})
				}
			}
		}
		sizes = append(sizes, len(queue))
	}
	return part, sizes
}

// solveParts solves the sheets from splitParts one by one, and overlays them.
func solveParts(ctx context.Context, sheets [][]string, t tuning) ([]byte, error) {
	all := make([]byte, len(sheets[0])*len(sheets[0][0]))
	for _, sheet := range sheets {
		directions, err := newSolver(sheet, t).run(ctx, unheard)
		if err != nil {
			return nil, err
		}
		for i, direction := range directions {
			all[i] |= direction
		}
	}
	return all, nil
}
