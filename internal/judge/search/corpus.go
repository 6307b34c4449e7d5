package search

import (
	"fmt"
	"hash/fnv"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
)

// A feedback is a set of the things that the search learns from.
type feedback int

const (
	answers feedback = 1 << iota // the kinds of the right answer
	referenceBranches
	solutionBranches
	constants // of the sources and the samples, as values to try
	work      // that the solution does
	mutation  // all of the guided search
)

// A feature is something that a run can do, such as reach a branch.
type feature struct {
	from feedback
	id   uint64
}

// A niche is the inputs that have one feature.
type niche struct {
	hits   int
	inputs []*trial.Input // the lightest, and some recent ones
}

// A corpus keeps a few inputs for each feature that has been seen. Parents come from
// the rare features, as in FairFuzz, and since recent inputs replace older ones, the
// search wanders through the region that has the feature rather than stay at its door.
type corpus struct {
	byFeature map[feature]*niche
	niches    []*niche // in the order that they were found
}

// add files an input under its features, and reports whether any is new.
func (c *corpus) add(in *trial.Input, features []feature) (isNew bool) {
	const kept = 6
	for _, f := range features {
		n := c.byFeature[f]
		if n == nil {
			n, isNew = &niche{}, true
			c.byFeature[f], c.niches = n, append(c.niches, n)
		}
		n.hits++
		switch {
		case len(n.inputs) > 0 && trial.ByWeight(in, n.inputs[0]) < 0:
			n.inputs[0] = in
		case len(n.inputs) < kept:
			n.inputs = append(n.inputs, in)
		case in.Len() <= 2*n.inputs[0].Len()+100:
			n.inputs[1+n.hits%(kept-1)] = in
		}
	}
	return isNew
}

func (c *corpus) isNew(f feature) bool { return c.byFeature[f] == nil }

// lacks reports whether an input is not one of those that are kept.
func (c *corpus) lacks(in *trial.Input) bool {
	return !slices.ContainsFunc(c.niches, func(n *niche) bool { return slices.Contains(n.inputs, in) })
}

// pick returns an input with a feature that few have had.
func (c *corpus) pick(rng *rand.Rand) *trial.Input {
	rarest := c.niches[rng.IntN(len(c.niches))]
	for range 1 << rng.IntN(5) {
		if n := c.niches[rng.IntN(len(c.niches))]; n.hits < rarest.hits {
			rarest = n
		}
	}
	rarest.hits++ // so that a dead end is not chosen for ever
	return rarest.inputs[rng.IntN(len(rarest.inputs))]
}

func branchFeatures(from feedback, trace trial.Trace) (features []feature) {
	for _, branch := range trace.Branches {
		features = append(features, feature{from, uint64(branch)})
	}
	return features
}

// answerFeatures are the kinds of an output's first tokens, and roughly how many it has.
func answerFeatures(input, output string) []feature {
	const mostTokens, mostWords = 12, 64
	tokens := strings.FieldsFunc(output, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`[],"`, r) })
	kinds := []string{"tokens " + strconv.Itoa(bits.Len(uint(len(tokens))))}
	for _, token := range tokens[:min(len(tokens), mostTokens)] {
		n, err := strconv.ParseInt(token, 10, 64)
		switch {
		case err == nil && n >= -1 && n <= 4:
			kinds = append(kinds, token)
		case err == nil:
			kinds = append(kinds, "number "+strconv.Itoa(bits.Len64(uint64(max(n, -n)))/2)+strconv.FormatBool(n < 0))
		case strings.ContainsAny(token, "0123456789") || strings.Contains(input, token):
			kinds = append(kinds, "text "+strconv.Itoa(bits.Len(uint(len(token)))))
		default: // a word such as YES; the remainder keeps free text from being new for ever
			kinds = append(kinds, "word "+strconv.FormatUint(hash(token)%mostWords, 10))
		}
	}
	features := make([]feature, len(kinds))
	for i, kind := range kinds {
		features[i] = feature{answers, hash(kind)}
	}
	return features
}

// borderFeatures marks a mutant whose one-word answer is not its parent's. It lies on
// the border between the two, which is where a wrong condition shows.
func borderFeatures(input, parents, own string) []feature {
	isWord := func(output string) bool {
		return len(strings.Fields(output)) == 1 && !strings.ContainsAny(output, "23456789")
	}
	if own == parents || !isWord(own) || !isWord(parents) {
		return nil
	}
	return []feature{{answers, hash(fmt.Sprint("border ", hash(own)%4, min(len(strings.Fields(input)), 12)))}}
}

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}
