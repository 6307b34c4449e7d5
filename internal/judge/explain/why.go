package explain

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/evidence"
	"github.com/gridsmith-go/gridsmith/internal/judge/mend"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
	"github.com/gridsmith-go/gridsmith/internal/run/token"
)

// A Depth is how much the deeper search for a reason gives away. Its text is the value of --why.
type Depth string

// The depths. The zero Depth makes no such search.
const (
	Lines Depth = "lines"
	Mend  Depth = "mend"
)

const (
	mostSuspects = 3
	// An edit is sifted on so many failing inputs, and on so many passing ones.
	mostFailing, mostPassing = 10, 20
	// Pairs of edits start from so many that help by themselves, with the likeliest others.
	mostBases, mostSeconds = 4, 150
)

// A Verifier gives an edited source a full check on another seed, with some cases first.
type Verifier func(ctx context.Context, text string, first []problem.Case) result.Result

// A hunt is the search for the line at fault, by coverage (Ochiai) and by edits (MUSE).
type hunt struct {
	*Subject
	failure          *Failure
	failing, passing []*trial.Input
	verify           Verifier
	progress         func(tried, all int)

	reached map[int]*spectrum // by line
	traced  spectrum
	tried   int
	helpful []sifted // edits that mend the first failure
}

// A spectrum counts runs.
type spectrum struct{ failing, passing int }

// Why returns the lines that experiments point to and, at the depth Mend, an edit that
// makes every case pass. It goes on until it has that edit, or ctx ends.
func (s *Subject) Why(ctx context.Context, failure *Failure, depth Depth, verify Verifier, progress func(tried, all int)) (items []evidence.Item, tried int) {
	if s.Program == nil || failure.Variant != nil && !s.isC() {
		return nil, 0
	}
	h := &hunt{Subject: s, failure: failure, verify: verify, progress: progress, reached: map[int]*spectrum{}}
	h.chooseInputs()
	h.trace(ctx)
	hints := mend.Hints{Want: failure.Right.Output, Got: failure.Shown.Got}
	if s.Problem.Program != nil {
		if reference, err := s.Problem.Program(ctx); err == nil {
			name, text := reference.Source()
			language, _ := lang.Detect(name)
			hints.Constants = token.Constants(language, text)
		}
	}
	edits := mend.Edits(s.Source.Language, s.Source.Text, hints, h.suspicion)
	edit, cases, found := h.search(ctx, edits)
	if !found {
		edit, cases, found = h.search(ctx, h.pairs(edits))
	}
	if !found {
		return h.suspects(), h.tried
	}
	for _, line := range edit.Lines()[:min(len(edit.Lines()), mostSuspects)] {
		items = append(items, s.Source.MendedAt(line))
	}
	if depth == Mend {
		items = append(items, s.Source.Mended(edit, cases))
	}
	return items, h.tried
}

// isC reports whether the language has undefined behaviour, which an edit can end.
func (s *Subject) isC() bool { return s.Source.Language == "c" || s.Source.Language == "cpp" }

func (h *hunt) chooseInputs() {
	var failing, passing []*trial.Input
	for _, sample := range h.samples {
		if in := h.InputOf(sample.Case); !sample.Fails {
			passing = append(passing, in)
		} else if in.Key != h.failure.Key {
			failing = append(failing, in)
		}
	}
	for _, o := range h.Seen {
		if h.samples == nil && o.Verdict == result.Accepted && o.Compared && o.Input != nil && o.Input.Len() <= longestSample {
			passing = append(passing, o.Input)
		}
	}
	slices.SortFunc(failing, trial.ByWeight)
	slices.SortFunc(passing, trial.ByWeight)
	h.failing = append([]*trial.Input{h.failure.Input}, trial.Spread(failing, mostFailing-1)...)
	h.passing = trial.Spread(passing, mostPassing)
}

func (h *hunt) trace(ctx context.Context) {
	tracer := h.Tracer(ctx, h.Program, h.Allowed.Memory)
	if tracer == nil {
		return
	}
	defer tracer.Close()
	for _, line := range tracer.ExecutableLines() {
		h.reached[line] = &spectrum{}
	}
	for i, trace := range tracer.Trace(ctx, slices.Concat(h.failing, h.passing)) {
		count := func(s *spectrum) {
			if i < len(h.failing) {
				s.failing++
			} else {
				s.passing++
			}
		}
		if trace.Branches != nil {
			count(&h.traced)
		}
		for _, line := range tracer.Lines(trace.Branches) {
			count(h.reached[line])
		}
	}
}

// suspicion is Ochiai's score, but never 0: a line that no failing run reaches may be
// one that it should have reached.
func (h *hunt) suspicion(line int) float64 {
	const least, unknown = 0.1, 0.7
	r := h.reached[line]
	if r == nil || h.traced.failing == 0 {
		return unknown
	}
	return max(least, float64(r.failing)/math.Sqrt(float64(h.traced.failing*max(r.failing+r.passing, 1))))
}

// search sifts the edits, a bundle for each core at a time, and returns the first
// that a full check accepts, with that check's number of cases.
func (h *hunt) search(ctx context.Context, edits []mend.Edit) (edit mend.Edit, cases int, found bool) {
	size, all := h.bundleSize(), h.tried+len(edits)
	for round := range slices.Chunk(edits, size*h.Options.Jobs) {
		if ctx.Err() != nil {
			break
		}
		h.progress(h.tried, all)
		results := h.sift(ctx, round, size)
		if ctx.Err() == nil {
			h.tried += len(round)
		}
		h.helpful = append(h.helpful, results...)
		slices.SortStableFunc(results, func(a, b sifted) int { return a.Size() - b.Size() })
		failingBefore := len(h.failing)
		for _, r := range results {
			// What has refuted one edit is likely to refute the next.
			if !r.isFlawless() || len(h.failing) > failingBefore && !h.mendsAll(ctx, r.Edit) {
				continue
			}
			if cases, ok := h.isAccepted(ctx, r.Edit); ok {
				return r.Edit, cases, true
			}
		}
	}
	return edit, 0, false
}

func (h *hunt) mendsAll(ctx context.Context, edit mend.Edit) bool {
	return slices.ContainsFunc(h.sift(ctx, []mend.Edit{edit}, 1), sifted.isFlawless)
}

// isAccepted gives an edit its full check, and learns from a failure.
func (h *hunt) isAccepted(ctx context.Context, edit mend.Edit) (cases int, ok bool) {
	var known []problem.Case
	for _, in := range slices.Concat(h.failing, []*trial.Input{h.failure.First.Input}) {
		if c, err := in.Case(); err == nil {
			known = append(known, c)
		}
	}
	r := h.verify(ctx, edit.Apply(h.Source.Text), known)
	if r.Failure != nil && r.Verdict != result.NotJudged {
		h.failing = slices.Insert(h.failing, 1, h.InputOf(r.Failure.Case))
	}
	return r.Cases, r.Verdict == result.Accepted
}

// pairs returns the edits that have done most good, each with a second.
func (h *hunt) pairs(edits []mend.Edit) (pairs []mend.Edit) {
	bases := slices.SortedStableFunc(slices.Values(h.helpful), func(a, b sifted) int { return cmp.Compare(b.good(), a.good()) })
	for _, base := range bases[:min(len(bases), mostBases)] {
		for _, second := range edits[:min(len(edits), mostSeconds)] {
			if both, ok := base.With(second); ok {
				pairs = append(pairs, both)
			}
		}
	}
	return pairs
}

// suspects returns the lines that stand out, where no mend has been found.
func (h *hunt) suspects() (items []evidence.Item) {
	const enough = 8 // runs on each side
	add := func(item evidence.Item) {
		if len(items) < mostSuspects && !slices.ContainsFunc(items, func(other evidence.Item) bool { return other.Line == item.Line }) {
			items = append(items, item)
		}
	}
	for _, r := range h.helpful {
		if r.isFlawless() && r.mended >= enough && r.kept >= enough && r.Size() == 1 {
			add(h.Source.HelpedAt(r.Lines()[0], r.mended, r.kept))
		}
	}
	if h.traced.failing < enough || h.traced.passing < enough {
		return items
	}
	// A block's later lines say no more than its first.
	stands := func(line int) bool { r := h.reached[line]; return r != nil && *r == spectrum{h.traced.failing, 0} }
	for _, line := range slices.Sorted(maps.Keys(h.reached)) {
		if stands(line) && !stands(line-1) {
			add(h.Source.ReachedAt(line, h.traced.failing, h.traced.passing))
		}
	}
	return items
}
