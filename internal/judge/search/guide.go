package search

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
	"github.com/gridsmith-go/gridsmith/internal/run/token"
)

// The budgets are in units of one light run. A heavy one costs more, by the blocks
// that it executes, and a mutant that is not run costs less.
const (
	patience        = 400  // in each stage, since the last thing that was new
	mostShared      = 1400 // by the first stage
	mostSpent       = 2400 // by both
	seedBudget      = 200
	thoroughFactor  = 12
	mutantsPerUnit  = 4
	batchSize       = 32
	dullAfter       = 200 // traces of the reference; then one batch in dullShare is traced
	dullShare       = 4
	longestParent   = 1 << 10 // bytes
	longestExplored = 4 * longestParent
)

// A guide is the guided search for one solution's failure.
type guide struct {
	*searcher
	corpus
	rng                 *rand.Rand
	without             feedback
	words               []string
	solution, reference *trial.Tracer // either may be nil

	spent, lastNew int
	dullTraces     int
	parents        map[*trial.Input]*trial.Input // of the mutants being tried
	heedsSolution  bool                          // the second stage has begun
	unheeded       []traced                      // the solution's traces before that
	branches       map[uint32]bool               // that the solution has reached
	heaviest       traced                        // for the solution
}

// A traced is an input with the solution's trace of it.
type traced struct {
	*trial.Input
	trial.Trace
}

// guide goes on from the cases that have passed, if they can be mutated.
func (f *searcher) guide(ctx context.Context, program *lang.Program) error {
	plan := f.suite.plan
	seeds := slices.DeleteFunc(slices.Clone(f.Passed), func(in *trial.Input) bool { return in.Len() > trial.WarmText || mutable(in) == nil })
	if condition, ok := f.suite.exhausted(); len(seeds) == 0 || ok && condition == "" || plan.without&mutation != 0 {
		return nil
	}
	g := &guide{
		searcher: f, without: plan.without, rng: rand.New(rand.NewPCG(f.runner.Options.Seed, hash("guided"))),
		corpus: corpus{byFeature: map[feature]*niche{}}, branches: map[uint32]bool{},
	}
	go f.suite.reference() // the two builds go side by side
	g.solution = f.tracer()
	g.reference, g.words = f.suite.reference()
	g.words = slices.Concat(g.words, sampleWords(f.runner.Problem))

	before, refused, fromSuite := f.Cases, f.refused, len(f.Passed)
	defer func() { f.guided, f.refused = f.Cases-before, refused }() // a mutant that is refused says nothing of the rules
	g.sow(ctx, seeds)
	plain := f.runner.Solution.Run
	f.runner.Solution.Run = g.solution.InPlaceOf(plain)
	err := g.exploreInStages(ctx, program)
	if err == nil && f.Failed == nil && g.without&work == 0 {
		err = g.climb(ctx)
	}
	f.runner.Solution.Run = plain
	if err == nil && f.Failed == nil && g.solution != nil {
		// Undefined behaviour may show in the plain build alone.
		err = f.recheck(ctx, slices.DeleteFunc(slices.Clone(f.Passed[fromSuite:]), g.lacks), trial.Quick)
	}
	if err == nil && f.Failed == nil {
		f.unreached = g.unreachedLines(ctx)
	}
	return err
}

func mutable(in *trial.Input) problem.Mutable {
	c, _ := in.Case() // one that cannot be read again is not mutated
	m, _ := c.(problem.Mutable)
	return m
}

func constantsOf(program *lang.Program) []string {
	if program == nil {
		return nil
	}
	name, text := program.Source()
	language, _ := lang.Detect(name)
	return token.Constants(language, text)
}

func sampleWords(p *problem.Problem) (words []string) {
	const most = 40
	for _, sample := range p.Statement.Samples {
		words = append(words, strings.Fields(sample.Input+" "+sample.Output)...)
	}
	slices.Sort(words)
	words = slices.Compact(words)
	return words[:min(len(words), most)]
}

// sow fills the corpus from the suite, in an order that takes from all its families alike.
func (g *guide) sow(ctx context.Context, seeds []*trial.Input) {
	g.rng.Shuffle(len(seeds), func(i, j int) { seeds[i], seeds[j] = seeds[j], seeds[i] })
	slices.SortStableFunc(seeds, func(a, b *trial.Input) int { return len(b.Test) - len(a.Test) }) // its own tests first
	for size := 2; len(seeds) > 0 && g.spent < seedBudget; size = g.nextSize(size) {
		size = min(size, len(seeds))
		g.learn(ctx, seeds[:size])
		seeds = seeds[size:]
	}
	for _, in := range seeds {
		g.file(ctx, in, trial.Trace{}, trial.Trace{})
	}
}

// nextSize lets batches grow while runs are light.
func (g *guide) nextSize(size int) int {
	if g.heaviest.Cost*size > trial.HeavyCost {
		return max(size/2, 2)
	}
	return min(2*size, batchSize)
}

// learn files inputs that have passed, by the solution's traces and the reference's.
func (g *guide) learn(ctx context.Context, inputs []*trial.Input) {
	own, right := g.solution.Trace(ctx, inputs), g.traceReference(ctx, inputs)
	for i, in := range inputs {
		g.spent += 1 + own[i].Cost + right[i].Cost
		g.file(ctx, in, own[i], right[i])
		for _, branch := range own[i].Branches {
			g.branches[branch] = true
		}
		if own[i].Work > g.heaviest.Work {
			g.heaviest = traced{in, own[i]}
		}
	}
}

// traceReference costs a second run of the reference. So once its traces have long been
// light and shown nothing new, it leaves most of them empty.
func (g *guide) traceReference(ctx context.Context, inputs []*trial.Input) []trial.Trace {
	if g.dullTraces > dullAfter && g.rng.IntN(dullShare) != 0 {
		return make([]trial.Trace, len(inputs))
	}
	traces := g.reference.Trace(ctx, inputs)
	for _, trace := range traces {
		g.dullTraces++
		if trace.Cost > 0 || slices.ContainsFunc(branchFeatures(referenceBranches, trace), g.isNew) {
			g.dullTraces = min(g.dullTraces, dullAfter) / 2
		}
	}
	return traces
}

func (g *guide) file(ctx context.Context, in *trial.Input, own, right trial.Trace) {
	if in.Len() > longestParent && len(g.niches) > 0 {
		return
	}
	text, _ := in.Text() // it is small, and so in memory
	answer, _ := in.Answer(ctx)
	features := slices.Concat([]feature{{}}, answerFeatures(text, answer.Output), branchFeatures(referenceBranches, right))
	if g.heedsSolution {
		features = append(features, branchFeatures(solutionBranches, own)...)
	} else {
		g.unheeded = append(g.unheeded, traced{in, own})
	}
	if parent := g.parents[in]; parent != nil {
		before, _ := parent.Answer(ctx)
		features = append(features, borderFeatures(text, before.Output, answer.Output)...)
	}
	g.keep(in, features)
}

func (g *guide) keep(in *trial.Input, features []feature) {
	if g.add(in, slices.DeleteFunc(features, func(f feature) bool { return f.from&g.without != 0 })) {
		g.lastNew = g.spent
	}
}

// exploreInStages first heeds the problem alone, and then the solution too. The first stage's
// mutants are the same after an edit and throughout a class, so their answers are remembered.
func (g *guide) exploreInStages(ctx context.Context, program *lang.Program) error {
	plan, factor, start := g.suite.plan, 1, g.spent
	if plan.Thorough {
		factor = thoroughFactor
	}
	begun := time.Now()
	if err := g.explore(ctx, patience*factor, start+mostShared*factor, begun, 0); err != nil {
		return err
	}
	g.heedsSolution, g.words = true, slices.Concat(g.words, constantsOf(program))
	for _, own := range g.unheeded {
		g.keep(own.Input, branchFeatures(solutionBranches, own.Trace))
	}
	return g.explore(ctx, patience*factor, start+mostSpent*factor, begun, plan.For)
}

// explore tries mutants of the corpus until it has spent mostDull on nothing new, or most
// in all. In any case it goes on until atLeast has passed since begun.
func (g *guide) explore(ctx context.Context, mostDull, most int, begun time.Time, atLeast time.Duration) error {
	g.lastNew = g.spent
	for size := 2; g.Failed == nil && ctx.Err() == nil; size = g.nextSize(size) {
		left := min(g.lastNew+mostDull, most) - g.spent
		g.planned = g.Cases + left
		if !g.heedsSolution {
			g.planned += mostDull // for the second stage
		}
		if elapsed := time.Since(begun); elapsed < atLeast {
			g.planned = int(float64(g.Cases) * float64(atLeast) / float64(elapsed+1))
		} else if left <= 0 {
			break
		}
		// What is tried must not depend on which runs have ended, so all parents are chosen first.
		parents := make([][2]*trial.Input, size)
		for i := range parents {
			parents[i] = [2]*trial.Input{g.pick(g.rng), g.pick(g.rng)}
		}
		if err := g.tryMutants(ctx, parents, longestExplored, result.Origin{Family: "guided", FamilyAbout: aboutGuided}); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// tryMutants tries a mutant of each pair of parents, and learns from those that pass.
func (g *guide) tryMutants(ctx context.Context, parents [][2]*trial.Input, longest int, origin result.Origin) error {
	var passed []*trial.Input
	err := g.try(ctx, g.runner.Unseen(slices.Values(g.mutants(parents, longest, origin))), func(t *trial.Trial) {
		switch {
		case t.Verdict == result.Accepted && (t.Right.Known || g.runner.Problem.Reference == nil):
			passed = append(passed, t.Input)
		case !t.IsIllegal():
			g.spent += trial.HeavyCost / 4 // most likely too much for the reference
		}
	})
	g.spent += (len(parents) - len(passed) + mutantsPerUnit - 1) / mutantsPerUnit
	if err == nil && g.Failed == nil {
		g.learn(ctx, passed)
	}
	return err
}

// mutants makes them side by side, since each may take a run of the validator.
func (g *guide) mutants(parents [][2]*trial.Input, longest int, origin result.Origin) (inputs []*trial.Input) {
	seed, cases := g.rng.Uint64(), make([]problem.Case, len(parents))
	words := g.words
	if g.without&constants != 0 {
		words = nil
	}
	var making errgroup.Group
	making.SetLimit(g.runner.Options.Jobs)
	for i, pair := range parents {
		making.Go(func() error {
			rng := rand.New(rand.NewPCG(seed, uint64(i)))
			other, _ := pair[1].Case()
			cases[i] = mutable(pair[0]).Mutate(rng, other, words)
			for cases[i] != nil && rng.IntN(4) == 0 { // some rules can be kept only by two changes at once
				cases[i] = cases[i].(problem.Mutable).Mutate(rng, other, words)
			}
			return nil
		})
	}
	making.Wait()
	g.parents = map[*trial.Input]*trial.Input{}
	for i, c := range cases {
		if parent := parents[i][0]; c != nil && len(c.Text()) <= max(longest, parent.Len()) {
			in := g.runner.NewInput(c, origin)
			inputs, g.parents[in] = append(inputs, in), parent
		}
	}
	return inputs
}

// unreachedLines returns the solution's lines that no traced run has reached. Some need
// a large input, so a few of those are traced first.
func (g *guide) unreachedLines(ctx context.Context) []int {
	if g.solution == nil || len(g.branches) == 0 {
		return nil
	}
	unreached := func() []int {
		reached := g.solution.Lines(slices.Collect(maps.Keys(g.branches)))
		return slices.DeleteFunc(g.solution.ExecutableLines(), func(line int) bool { return slices.Contains(reached, line) })
	}
	const few, longest = 4, 256 << 10
	large := slices.DeleteFunc(slices.Clone(g.Passed), func(in *trial.Input) bool { return in.Len() <= trial.WarmText || in.Len() > longest })
	if len(unreached()) > 0 {
		for _, trace := range g.solution.Trace(ctx, trial.Spread(large, few)) {
			for _, branch := range trace.Branches {
				g.branches[branch] = true
			}
		}
	}
	return unreached()
}
