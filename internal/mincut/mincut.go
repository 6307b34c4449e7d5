// Package mincut solves closure problems by minimum cut.
//
// A graph has weighted nodes, and arcs that say "if this node is chosen, so is
// that one". A closure is a set of nodes that obeys every arc. To find the
// heaviest, let each positive node supply its weight, let each negative node
// demand its weight, and send as much as possible along the arcs, which have no
// limit (Picard's reduction). For any such flow and any closure S,
//
//	weight(S) = (all unsent supply) − (unsent supply outside S)
//	            − (unmet demand inside S) − (flow on arcs that enter S)
//
// and once the flow is maximal, some closure makes the last three terms zero.
// Those terms are therefore exactly what S falls short of the best. A closure
// that falls short by at most some slack cannot include any single larger term,
// which settles some nodes and binds others together: see [Graph.Classify].
package mincut

import "slices"

// A Node names a node of a [Graph]. Nodes are numbered from 0 as they are added.
type Node = int32

// A Graph is a closure problem. The zero Graph is empty and ready for use.
//
// It holds fewer than 2^30 nodes and 2^30 arcs. Its positive weights must have
// a sum that fits an int64; no flow is larger than that.
type Graph struct {
	excess []int64 // per node: unsent supply or, if negative, unmet demand
	arcs   []arc
	flow   []int64 // per arc

	// Node v's arcs, both leaving and entering, are links[first[v]:first[v+1]].
	first []int32
	links []link

	// Working space, kept between problems.
	rank  []int32 // per node: distance to a demand, or a mark that it was seen
	next  []int32 // per node: the first of its links still worth trying
	queue []Node
	path  []int32
	class []Class
}

type arc struct{ from, to Node }

// A link is an arc as seen from one of its ends.
type link struct {
	to  Node  // the other end
	arc int32 // the arc's index if it leaves this end, else the index's complement
}

// Reset empties g but keeps its memory.
func (g *Graph) Reset() {
	g.excess, g.arcs = g.excess[:0], g.arcs[:0]
}

// Grow makes room for that many more nodes and arcs.
func (g *Graph) Grow(nodes, arcs int) {
	g.excess, g.arcs = slices.Grow(g.excess, nodes), slices.Grow(g.arcs, arcs)
}

// AddNode adds a node of the given weight.
func (g *Graph) AddNode(weight int64) Node {
	g.excess = append(g.excess, weight)
	return Node(len(g.excess) - 1)
}

// AddArc requires every closure that holds from to hold to.
func (g *Graph) AddArc(from, to Node) {
	if from != to {
		g.arcs = append(g.arcs, arc{from, to})
	}
}

// index sorts the arcs into links, and clears the flow.
func (g *Graph) index() {
	nodes := len(g.excess)
	g.first = zeroed(g.first, nodes+1)
	for _, a := range g.arcs {
		g.first[a.from+1]++
		g.first[a.to+1]++
	}
	for v := range nodes {
		g.first[v+1] += g.first[v]
	}
	g.rewind()
	g.links = zeroed(g.links, 2*len(g.arcs))
	for i, a := range g.arcs {
		g.links[g.next[a.from]] = link{a.to, int32(i)}
		g.links[g.next[a.to]] = link{a.from, ^int32(i)}
		g.next[a.from]++
		g.next[a.to]++
	}
	g.flow = zeroed(g.flow, len(g.arcs))
	g.queue = slices.Grow(g.queue[:0], nodes)
}

// rewind points every node at its first link.
func (g *Graph) rewind() {
	g.next = append(g.next[:0], g.first...)
}

func (g *Graph) linksOf(v Node) []link {
	return g.links[g.first[v]:g.first[v+1]]
}

// carries reports whether more than amount can be sent over l: always along its
// arc, and against it by taking back flow.
func (g *Graph) carries(l link, amount int64) bool {
	return l.arc >= 0 || g.flow[^l.arc] > amount
}

// carriesBack is carries for the opposite way over l.
func (g *Graph) carriesBack(l link, amount int64) bool {
	return l.arc < 0 || g.flow[l.arc] > amount
}

// zeroed returns n zero values, in the memory of s if they fit.
func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
