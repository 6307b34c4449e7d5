package mincut

import "context"

// A Class says what the nearly best closures agree on about a node. It is [In],
// [Out], or a group of nodes that each closure holds all or none of. A group is
// named by one of its nodes.
type Class int32

// The classes of settled nodes.
const (
	In  Class = -1 // every nearly best closure holds the node
	Out Class = -2 // none does

	unknown Class = -3
)

// Classify returns each node's class among the closures that weigh at most
// slack less than the best. With no slack the classes are as wide as they can
// be, and the nodes that are not [Out] form the largest best closure.
//
// Whatever the slack, a group's total weight is at most slack times the number
// of its nodes and of the arcs that join it to other classes, in either sign.
//
// Classify uses up the weights: call Reset before the next problem, which also
// overwrites the result. It costs one maximum flow, O(V²·E) at worst, and O(V+E)
// more. The only error is that of ctx.
func (g *Graph) Classify(ctx context.Context, slack int64) ([]Class, error) {
	g.index()
	if err := g.maximize(ctx); err != nil {
		return nil, err
	}
	g.class = zeroed(g.class, len(g.excess))
	for v, excess := range g.excess {
		switch {
		case excess > slack:
			g.class[v] = In
		case excess < -slack:
			g.class[v] = Out
		default:
			g.class[v] = unknown
		}
	}
	g.spread(In, slack)
	g.spread(Out, slack)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	g.group(slack)
	return g.class, nil
}

// spread extends In forward, or Out backward, over the links that carry more
// than slack. No nearly best closure holds the start of one without its end.
func (g *Graph) spread(class Class, slack int64) {
	queue := g.queue[:0]
	for v, c := range g.class {
		if c == class {
			queue = append(queue, Node(v))
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, l := range g.linksOf(queue[i]) {
			if class == Out {
				l.arc = ^l.arc
			}
			if g.class[l.to] == unknown && g.carries(l, slack) {
				g.class[l.to] = class
				queue = append(queue, l.to)
			}
		}
	}
}

// group sorts the unknown nodes into the strongly connected components of the
// links that carry more than slack. It is Kosaraju's method: taken in reverse
// order of finishing, each node gathers what is left that can reach it.
func (g *Graph) group(slack int64) {
	finished := g.finishOrder(slack)
	for i := len(finished) - 1; i >= 0; i-- {
		root := finished[i]
		if g.class[root] != unknown {
			continue
		}
		g.class[root] = Class(root)
		stack := append(g.path[:0], root)
		for len(stack) > 0 {
			v := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, l := range g.linksOf(v) {
				if g.class[l.to] == unknown && g.carriesBack(l, slack) {
					g.class[l.to] = Class(root)
					stack = append(stack, l.to)
				}
			}
		}
		g.path = stack
	}
}

// finishOrder lists the unknown nodes as a depth-first search leaves them.
func (g *Graph) finishOrder(slack int64) []Node {
	g.rewind()
	seen, finished, stack := zeroed(g.rank, len(g.class)), g.queue[:0], g.path[:0]
	visit := func(v Node) {
		if seen[v] == 0 && g.class[v] == unknown {
			seen[v] = 1
			stack = append(stack, v)
		}
	}
	for root := range g.class {
		for visit(Node(root)); len(stack) > 0; {
			v := stack[len(stack)-1]
			if g.next[v] == g.first[v+1] {
				finished, stack = append(finished, v), stack[:len(stack)-1]
				continue
			}
			l := g.links[g.next[v]]
			g.next[v]++
			if g.carries(l, slack) {
				visit(l.to)
			}
		}
	}
	g.path = stack
	return finished
}
