package problem

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"hash/maphash"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// A Family is a named group of cases that exposes one kind of fault. It has
// designed cases, random ones, or both. All keep their own rules.
type Family struct {
	Name  string
	About msg.Text

	// Designed returns the cases that are the same for every seed.
	Designed func() []Case
	// Exhausts, if set, reports whether the designed cases hold every input that
	// meets a condition, such as "N ≤ 4". The empty condition is met by all.
	Exhausts func() (condition string, ok bool)

	// Random returns a case of the given size, or of any size if that is 0. It
	// returns nil if this draw led to no case.
	Random func(rng *rand.Rand, size int) Case
	// Program stands for Random where a generator makes the cases. Its seeds count
	// from the suite's. A case that breaks a rule is an *Illegal.
	Program func(ctx context.Context, seed uint64) (Case, error)
	// Recall, if set, returns what generate did for the same draw in an earlier check, or calls it.
	Recall func(draw string, generate func() Case) Case
	// Count is how many random cases the default suite takes.
	Count int
	// MostBytes, if it is not 0, ends a round of Program's cases sooner than is usual.
	MostBytes int
	// Spent, if set, reports that further draws would lead to nothing.
	Spent func() bool
}

// Cases converts a puzzle's own cases for Family.Designed.
func Cases[C Case](cases ...C) []Case {
	out := make([]Case, len(cases))
	for i, c := range cases {
		out[i] = c
	}
	return out
}

// Between returns size or, if that is 0, a random size from lo to hi.
func Between(rng *rand.Rand, size, lo, hi int) int {
	if size != 0 {
		return size
	}
	return lo + rng.IntN(hi-lo+1)
}

// A Test is a case and the family that it comes from.
type Test struct {
	Case
	Family *Family
}

// ThoroughRounds is how many more rounds of random cases a thorough suite has.
const ThoroughRounds = 20

// Tests yields a round of the families' cases in order, each input once. Later rounds
// have other random cases, and no designed ones. An error comes from the test's
// Family, and the caller may go on past it: a draw that led to no case is an *Illegal.
func Tests(ctx context.Context, families []Family, seed uint64, round int) iter.Seq2[Test, error] {
	return func(yield func(Test, error) bool) {
		seen, hashSeed := map[uint64]bool{}, maphash.MakeSeed()
		for i := range families {
			for c, err := range families[i].round(ctx, seed, round) {
				if err == nil {
					key := maphash.String(hashSeed, c.Text())
					if seen[key] {
						continue
					}
					seen[key] = true
				}
				if !yield(Test{c, &families[i]}, err) {
					return
				}
			}
		}
	}
}

// Suite yields the rounds of a problem that runs no generator, and so cannot fail.
func (p *Problem) Suite(seed uint64, extraRounds int) iter.Seq[Test] {
	return func(yield func(Test) bool) {
		for round := range 1 + extraRounds {
			for test, err := range Tests(context.Background(), p.Families, seed, round) {
				if err == nil && !yield(test) {
					return
				}
			}
		}
	}
}

// generatorBytes is how much one generator may add to a round. Nothing else says
// whether its inputs are tiny or the largest.
const generatorBytes = 32 << 20

func (f *Family) round(ctx context.Context, seed uint64, round int) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		count := max(f.Count, 1)
		if round == 0 {
			count = f.Count
			for _, c := range f.designed() {
				if !yield(c, nil) {
					return
				}
			}
		}
		if f.Random == nil && f.Program == nil {
			return
		}
		generated := 0
		for c, err := range f.draws(ctx, seed, round, 0, count, round == 0) {
			if c == nil && err == nil && f.Spent != nil && f.Spent() {
				return
			} else if c == nil && err == nil {
				err = &Illegal{Broken: []Remark{{Text: noCaseDrawn.With()}}}
			}
			if !yield(c, err) {
				return
			}
			if f.Program != nil && err == nil {
				generated += len(c.Text())
			}
			if generated > cmp.Or(f.MostBytes, generatorBytes) {
				return
			}
		}
	}
}

func (f *Family) designed() []Case {
	if f.Designed == nil {
		return nil
	}
	return f.Designed()
}

// draws yields what comes of count random draws, which may be nothing.
func (f *Family) draws(ctx context.Context, seed uint64, round, size, count int, recall bool) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		rng, drawn := f.newRand(seed, round), 0
		for i := range count {
			generate := func() (c Case) {
				for ; drawn <= i; drawn++ { // those that were recalled have not moved rng on
					c = f.Random(rng, size)
				}
				return c
			}
			var c Case
			var err error
			switch {
			case ctx.Err() != nil:
				yield(nil, ctx.Err())
				return
			case f.Program != nil:
				c, err = f.Program(ctx, seed+uint64(round*count+i))
			case f.Recall != nil && recall:
				c = f.Recall(fmt.Sprint(f.Name, " ", seed, i), generate)
			case f.Random != nil:
				c = generate()
			}
			if !yield(c, err) {
				return
			}
		}
	}
}

// newRand gives each family its own stream, so that adding or changing one
// leaves the others' cases as they were.
func (f *Family) newRand(seed uint64, round int) *rand.Rand {
	h := fnv.New64a()
	h.Write([]byte(f.Name))
	return rand.New(rand.NewPCG(seed, h.Sum64()+uint64(round)))
}

// Candidates yields the family's case for a seed, of any size if size is 0, and
// then others to take if that one turns out not to be legal.
func (f *Family) Candidates(ctx context.Context, seed uint64, size int) iter.Seq2[Case, error] {
	const attempts = 1000
	return func(yield func(Case, error) bool) {
		if f.Random != nil || f.Program != nil {
			for c, err := range f.draws(ctx, seed, 0, size, attempts, false) {
				if (c != nil || err != nil) && !yield(c, err) {
					break
				}
			}
			return
		}
		cases := slices.DeleteFunc(slices.Clone(f.designed()), func(c Case) bool { return size != 0 && c.Size() != size })
		for i := range uint64(len(cases)) {
			if !yield(cases[(seed-1+i)%uint64(len(cases))], nil) {
				return
			}
		}
	}
}

// Generate returns the first of the family's Candidates, if there is one.
func (f *Family) Generate(seed uint64, size int) (Case, bool) {
	for c, err := range f.Candidates(context.Background(), seed, size) {
		return c, err == nil
	}
	return nil, false
}
