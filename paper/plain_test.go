package paper

import (
	"math/big"
)

// plainCut labels a sheet by one minimum cut in big integers, with a node for
// every interval of every row and column.
func plainCut(sheet []string) []byte {
	rows, cols := len(sheet), len(sheet[0])
	g := &plainNetwork{out: make([][]int, rows*cols+2)}
	source, sink := rows*cols, rows*cols+1
	ten := big.NewInt(10)
	infinite := new(big.Int).Exp(ten, big.NewInt(int64(rows+cols+9)), nil)

	// An interval needs its last cell and the interval one cell shorter.
	addIntervals := func(first, step, room int, digit int64, link func(a, b int, w *big.Int), terminal int) {
		shorter, weight := first, big.NewInt(9*digit)
		for k := 1; k < room && digit > 0; k++ {
			node := len(g.out)
			g.out = append(g.out, nil)
			link(terminal, node, weight)
			link(node, shorter, infinite)
			link(node, first+k*step, infinite)
			shorter = node
			weight.Mul(weight, ten)
		}
	}
	for r, row := range sheet {
		for c := range cols {
			digit := int64(row[c] - '0')
			addIntervals(r*cols+c, 1, cols-c, digit, g.add, source)
			addIntervals(r*cols+c, cols, rows-r, digit, func(a, b int, w *big.Int) { g.add(b, a, w) }, sink)
		}
	}

	for {
		g.measure(sink)
		if g.distance[source] == 0 {
			break
		}
		for g.augment(source, sink, infinite) != nil {
		}
	}
	directions := make([]byte, rows*cols)
	for cell := range directions {
		if g.distance[cell] > 0 {
			directions[cell] = byte(Down)
		}
	}
	return directions
}

// plainNetwork is Dinic's method as in the textbooks. Arc a^1 reverses arc a.
type plainNetwork struct {
	out            [][]int
	head           []int
	room           []*big.Int
	distance, next []int
}

func (g *plainNetwork) add(from, to int, capacity *big.Int) {
	g.out[from] = append(g.out[from], len(g.head))
	g.out[to] = append(g.out[to], len(g.head)+1)
	g.head = append(g.head, to, from)
	g.room = append(g.room, new(big.Int).Set(capacity), new(big.Int))
}

// measure sets distance to one more than the arcs to the sink, or 0 without a path.
func (g *plainNetwork) measure(sink int) {
	g.distance, g.next = make([]int, len(g.out)), make([]int, len(g.out))
	g.distance[sink] = 1
	for queue := []int{sink}; len(queue) > 0; queue = queue[1:] {
		for _, a := range g.out[queue[0]] {
			if from := g.head[a]; g.distance[from] == 0 && g.room[a^1].Sign() > 0 {
				g.distance[from] = g.distance[queue[0]] + 1
				queue = append(queue, from)
			}
		}
	}
}

// augment sends up to limit along one shortest path and returns the amount, or nil.
func (g *plainNetwork) augment(node, sink int, limit *big.Int) *big.Int {
	if node == sink {
		return new(big.Int).Set(limit)
	}
	for ; g.next[node] < len(g.out[node]); g.next[node]++ {
		a := g.out[node][g.next[node]]
		if g.room[a].Sign() == 0 || g.distance[g.head[a]] != g.distance[node]-1 {
			continue
		}
		narrowest := limit
		if g.room[a].Cmp(limit) < 0 {
			narrowest = g.room[a]
		}
		if sent := g.augment(g.head[a], sink, narrowest); sent != nil {
			g.room[a].Sub(g.room[a], sent)
			g.room[a^1].Add(g.room[a^1], sent)
			return sent
		}
	}
	return nil
}
