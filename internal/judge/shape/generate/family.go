package generate

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/model"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// Budgets, in bytes of text.
const (
	smallBytes  = 8_000      // for one input
	mediumBytes = 60_000     //
	largeBytes  = 600_000    //
	mostBytes   = 31_000_000 //

	smallTotal   = 20_000_000 // for all the inputs before the largest, when even the least is large
	largestTotal = 56_000_000
)

// ladderTop is the size up to which there are inputs of every size.
const ladderTop = 30

// A family is a kind of input, and how many of it the suite takes.
type family struct {
	Name  string
	About msg.Text
	Count int

	fixed []Plan            // the plans of inputs that are the same for every seed
	draw  func(d dice) Plan // nil if there are only those

	list      func() []Input // or, if set, all the inputs that meet a condition
	condition func() string  // such as "N ≤ 4"
}

// Families returns the families that suit the model, in the order to run them.
// Random returns nil if it could not make a legal input.
func (g *Generator) Families(newCase func(Input) problem.Case) (all []problem.Family) {
	for _, f := range g.families() {
		suited := problem.Family{Name: f.Name, About: f.About, Count: f.Count}
		switch {
		case f.draw != nil:
			suited.Random = func(rng *rand.Rand, size int) problem.Case {
				if in, ok := g.Make(rng, g.sized(f, rng, size)); ok {
					return newCase(in)
				}
				return nil
			}
		case f.list != nil:
			suited.Designed = func() []problem.Case { return different(f.list(), newCase) }
			suited.Exhausts = func() (string, bool) { return f.condition(), true }
		case len(f.fixed) > 0:
			suited.Designed = func() []problem.Case { return different(g.designed(f.fixed), newCase) }
		default:
			continue
		}
		all = append(all, suited)
	}
	return all
}

// different returns the different inputs as cases, the smallest first.
func different(inputs []Input, newCase func(Input) problem.Case) (cases []problem.Case) {
	seen := map[string]bool{}
	for _, in := range inputs {
		if !seen[in.Text] {
			seen[in.Text] = true
			cases = append(cases, newCase(in))
		}
	}
	slices.SortStableFunc(cases, func(a, b problem.Case) int { return a.Size() - b.Size() })
	return cases
}

func (g *Generator) designed(plans []Plan) (inputs []Input) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, plan := range plans {
		if in, ok := g.Make(rng, plan); ok {
			inputs = append(inputs, in)
		}
	}
	return inputs
}

// sized draws a plan whose counts and lengths are near size and no greater,
// where the rules allow. If size is 0, the family chooses.
func (g *Generator) sized(f family, rng *rand.Rand, size int) Plan {
	plan := f.draw(dice{rng})
	if size > 0 {
		plan.Size, plan.Strict, plan.Full, plan.Bytes = size, true, true, mostBytes
		plan.Repeats, plan.SmallValues = min(plan.Repeats, size), g.plain
		if size > ladderTop && f.Name != "repeats" && f.Name != "many-repeats" && !g.plain {
			plan.Repeats = 1
		}
	}
	return plan
}

func (g *Generator) families() []family {
	families := slices.Concat(g.smallFamilies(), g.mediumFamilies())
	least, count := g.estimate(Plan{Strict: true}), 0
	for _, f := range families {
		count += f.Count + len(f.fixed)
	}
	if cut := float64(smallTotal) / float64(least*count); cut < 1 {
		for i := range families {
			f := &families[i]
			f.Count = int(float64(f.Count)*cut + 0.5)
			f.fixed = f.fixed[:int(float64(len(f.fixed))*cut)]
		}
		families[0].fixed = g.smallest()[:max(1, len(families[0].fixed))]
	}
	return append(families, g.largestFamilies(least)...)
}

// upTo returns a drawer of plans whose sizes lie from lo to hi.
func (g *Generator) upTo(lo, hi, bytes int, styles ...Style) func(dice) Plan {
	return func(d dice) Plan {
		plan := Plan{Size: d.between(lo, hi), Full: d.oneIn(3), Repeats: 1, Bytes: bytes}
		if hi <= ladderTop && d.oneIn(3) {
			plan.Repeats = d.between(2, 3)
		}
		if styles != nil {
			plan.Style = oneOf(d, styles...)
		}
		return plan
	}
}

// modest keeps the numbers of a drawer's plans about as small as their sizes.
func modest(draw func(dice) Plan, always bool) func(dice) Plan {
	return func(d dice) Plan {
		plan := draw(d)
		plan.SmallValues = always || d.oneIn(4)
		return plan
	}
}

func (g *Generator) smallest() (plans []Plan) {
	for size := range 3 {
		for _, values := range []Values{Low, Equal, Small, Uniform, Uniform, Extreme} {
			plans = append(plans, Plan{Size: size, Strict: size == 0, Full: true, Repeats: 1, Bytes: smallBytes, SmallValues: true, Style: Style{Values: values}})
		}
	}
	return plans
}

func (g *Generator) has(test func(*model.Var) bool) bool { return slices.ContainsFunc(g.Vars, test) }

func (g *Generator) hasText() bool {
	return g.has(func(v *model.Var) bool { return v.Type == model.String })
}

func (g *Generator) hasGraph() bool {
	return g.has(func(v *model.Var) bool { return g.RulesOn(v, model.Edges) != nil })
}

// hasGrid reports whether there is a grid whose cells are of a few kinds.
func (g *Generator) hasGrid() bool {
	return g.has(func(v *model.Var) bool {
		if v.Pattern != nil {
			return v.Scope.Kind != model.Block && v.HasFixedLength() && v.Pattern.Pattern.Alphabet.Len() < 10
		}
		return v.Scope.Kind == model.Array && v.Scope.Parent.Kind == model.Lines && v.Range.Count().Clamped() < 10
	})
}

func (g *Generator) hasColumns() bool {
	return g.has(func(v *model.Var) bool { return v.Scope.Kind != model.Block && v.Type == model.Number })
}

// smallFamilies' numbers stay small at first, and for longer if they are the
// size: a slow reference must meet large ones only after the small are done.
func (g *Generator) smallFamilies() []family {
	var ladder []Plan
	for size := 1; size <= ladderTop; size++ {
		for _, values := range []Values{Uniform, High} {
			ladder = append(ladder, Plan{Size: size, Strict: true, Full: true, Repeats: 1, Bytes: smallBytes, SmallValues: g.plain, Style: Style{Values: values}})
		}
	}
	families := []family{
		{Name: "smallest", About: aboutSmallest, fixed: g.smallest()},
		{Name: "tiny", About: aboutTiny, Count: 50, draw: modest(g.upTo(2, 5, smallBytes, Style{Values: Uniform}, Style{}), true)},
		{Name: "small", About: aboutSmall, Count: 150, draw: modest(g.upTo(2, 7, smallBytes), g.plain)},
	}
	ladderAt := len(families)
	add := func(suits bool, name string, about msg.Text, count int, draw func(dice) Plan) {
		if suits {
			families = append(families, family{Name: name, About: about, Count: count, draw: draw})
		}
	}
	add(true, "extremes", aboutExtremes, 70, g.upTo(1, 8, smallBytes, Style{Values: Extreme}, Style{Values: High}, Style{Values: Low}))
	add(true, "ties", aboutTies, 50, g.upTo(4, 10, smallBytes, Style{Values: Ties}, Style{Values: Ties}, Style{Values: Small}, Style{Values: Equal}))
	add(g.hasColumns(), "sorted", aboutSorted, 40, g.upTo(3, 10, smallBytes, Style{Order: Ascending}, Style{Order: Descending}, Style{Order: Folded}))
	add(!g.plain, "sparse", aboutSparse, 60, g.upTo(3, 12, smallBytes, Style{Values: Sparse}))
	add(g.hasGraph(), "paths-and-stars", aboutPaths, 40, g.upTo(3, 12, smallBytes, Style{Graph: Path}, Style{Graph: Star}, Style{Graph: Binary}))
	add(g.Cases != nil, "repeats", aboutRepeats, 50, func(d dice) Plan { return Plan{Size: d.between(2, 8), Repeats: d.between(2, 6), Bytes: smallBytes} })
	add(true, "mixed", aboutMixed, 100, modest(g.upTo(6, 14, smallBytes), false))
	if !g.plain {
		ladderAt = len(families)
	}
	families = slices.Insert(families, ladderAt, family{Name: "every-size", About: aboutEverySize, fixed: ladder})
	add(g.hasGrid(), "mazes", aboutMazes, 250, func(d dice) Plan {
		return Plan{Size: d.between(6, 28), Full: !d.oneIn(4), Repeats: 1, Bytes: smallBytes, Style: Style{Values: Sparse}}
	})
	add(true, "random", aboutRandom, 80, g.upTo(10, ladderTop, smallBytes))
	if every, ok := g.everyFamily(); ok {
		families = append(families, every)
	}
	add(g.hasText(), "few-letters", aboutFewLetters, 200, func(d dice) Plan {
		// Lopsided, for a long text with a short word.
		return Plan{Size: d.between(10, 100), Full: true, Lopsided: !d.oneIn(3), Repeats: 1, Bytes: smallBytes, Style: Style{Values: Ties}}
	})
	return families
}

func (g *Generator) mediumFamilies() []family {
	ordered := []Style{{}, {}, {Order: Descending}, {Order: Ascending}, {Values: Ties}, {Values: Sparse}, {Values: High}, {Values: Low}}
	full := func(draw func(dice) Plan, sizes ...int) func(dice) Plan {
		return func(d dice) Plan {
			plan := draw(d)
			plan.Size, plan.Full, plan.Strict, plan.SmallValues = oneOf(d, sizes...)+d.between(-1, 1), true, true, g.plain
			return plan
		}
	}
	return []family{
		{Name: "medium", About: aboutMedium, Count: 50, draw: modest(g.upTo(ladderTop+1, 120, mediumBytes, ordered...), g.plain)},
		{Name: "powers-of-two", About: aboutPowers, Count: 40, draw: full(g.upTo(64, 64, mediumBytes, ordered...), 32, 64, 128, 256, 256, 512, 1024)},
		{Name: "large", About: aboutLarge, Count: 8, draw: full(g.upTo(64, 64, largeBytes, ordered...), 2000, 3000, 5000, 10_000)},
	}
}

func (g *Generator) largestFamilies(least int) []family {
	top := Plan{Size: math.MaxInt / 4, Full: true, Repeats: 1, Bytes: mostBytes}
	if g.plain {
		top.Repeats = 100_000 // one test case is no load
	}
	type kind struct {
		suits bool
		name  string
		about msg.Text
		count int
		style Style
	}
	hasGraph, hasColumns := g.hasGraph(), g.hasColumns()
	kinds := slices.DeleteFunc([]kind{
		{true, "largest", aboutLargest, 1, Style{Values: Uniform, Order: Shuffled}},
		{true, "largest-high", aboutHigh, 1, Style{Values: High}},
		{true, "largest-low", aboutLow, 1, Style{Values: Low}},
		{hasColumns, "largest-sorted", aboutLargestSorted, 1, Style{Values: Uniform, Order: Ascending}},
		{hasColumns, "largest-reversed", aboutReversed, 1, Style{Values: Uniform, Order: Descending}},
		{!g.plain, "largest-equal", aboutEqual, 1, Style{Values: Equal}},
		{!g.plain, "largest-ties", aboutLargestTies, 1, Style{Values: Ties}},
		{g.hasText() || hasColumns && !hasGraph, "largest-sparse", aboutLargestSparse, 1, Style{Values: Sparse}},
		{hasGraph, "largest-path", aboutPath, 1, Style{Graph: Path}},
		{hasGraph, "largest-star", aboutStar, 1, Style{Graph: Star}},
		{!g.plain, "lopsided", aboutLopsided, 3, Style{}},
		{g.Cases != nil, "many-repeats", aboutManyRepeats, 1, Style{}},
	}, func(k kind) bool { return !k.suits })

	// The first two have the full size if they can. The others share what is left.
	whole, count := g.estimate(top), 0
	for _, k := range kinds {
		count += k.count
	}
	left := largestTotal
	var families []family
	for i, k := range kinds {
		plan := top
		plan.Style, plan.Lopsided = k.style, k.name == "lopsided"
		if i > 1 || i == 1 && whole > largestTotal/3 {
			plan.Bytes = min(left/count, mostBytes)
		}
		if k.name == "many-repeats" {
			plan.Size, plan.Full, plan.Repeats, plan.Bytes = 6, false, 10_000, min(plan.Bytes, largeBytes)
		}
		left, count = left-k.count*max(least, min(whole, plan.Bytes)), count-k.count
		switch {
		case left < 0 && i > 0:
			k.count = 0
		case whole <= mediumBytes:
			k.count *= 4 // they are cheap
		}
		families = append(families, family{Name: k.name, About: k.about, Count: k.count, draw: func(dice) Plan { return plan }})
	}
	return families
}
