// A traced build counts how often each block of the user's code runs. Its
// language adds the counters, numbered from 1, and says which lines each stands
// for. Counter 0 is for work done anywhere else. As a run ends, it writes to
// stdout or stderr countsStart, a line for each counter that is not zero, and a zero
// byte. A file would cost as much as the rest of a small run.

package lang

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
)

const (
	countsStart = "\x00gridsmith:"
	// blocksFile is where an instrumenter lists the lines of each block, as JSON.
	blocksFile = "gridsmith.blocks"
)

// ErrNoTracedBuild says that a program's language, or its toolchain here, cannot be traced.
var ErrNoTracedBuild = errors.New("there is no traced build")

// A Trace is what one run of a traced program did. The same input gives the
// same Trace, warm or fresh, unless the program itself varies.
type Trace struct {
	// Branches has, in order, a number for each block of the user's file that ran,
	// which also says roughly how often: 1, 2, 3, 4-7, 8-15, 16-31, 32-127 or more times.
	Branches []uint32
	// Work counts the blocks that ran. That includes C++'s templates, but nothing
	// that is inside a compiled library or Python's built-in functions.
	Work uint64
}

// bucketStarts are the least counts of the ranges in Trace.Branches, as in AFL.
var bucketStarts = [...]int{1, 2, 3, 4, 8, 16, 32, 128}

// Traced builds p again, if it is C, C++, Python or Java, as a program whose
// runs have a Trace. It is several times slower, so it must not give verdicts.
func (p *Program) Traced(ctx context.Context) (*Program, error) {
	b := p.recipe
	if !b.language.traceable {
		return nil, ErrNoTracedBuild
	}
	b.ctx, b.traced, b.checks = ctx, true, nil
	traced, err := b.program()
	if isCompileError(err) { // p itself compiled
		return nil, errors.Join(ErrNoTracedBuild, errors.New(gist(err.Error())))
	}
	return traced, p.workspace.explain(err)
}

// Lines returns, in order, the lines of p's file that branches reached. They may
// come from any number of p's runs.
func (p *Program) Lines(branches []uint32) []int {
	var blocks [][]int
	for _, branch := range branches {
		blocks = append(blocks, p.recipe.blocks[int(branch)/len(bucketStarts)])
	}
	return p.linesOf(blocks)
}

// ExecutableLines returns, in order, the lines that a run of the traced p could reach.
func (p *Program) ExecutableLines() []int { return p.linesOf(p.recipe.blocks) }

// linesOf leaves out lines with only a brace or an else, which compilers also give code.
func (p *Program) linesOf(blocks [][]int) []int {
	text := strings.Split(p.recipe.source.code, "\n")
	lines := slices.Compact(slices.Sorted(slices.Values(slices.Concat(blocks...))))
	return slices.DeleteFunc(lines, func(line int) bool {
		return line < 1 || line > len(text) || p.recipe.language.isC() && bareLine.MatchString(text[line-1])
	})
}

var bareLine = regexp.MustCompile(`^(?:[\s{};]|else|do)*$`)

// readBlocks reads what an instrumenter has left in blocksFile.
func (b *builder) readBlocks() error {
	listing, err := os.ReadFile(b.path(blocksFile))
	if err != nil {
		return err
	}
	return json.Unmarshal(listing, &b.blocks)
}

// cutTrace takes the counts out of one of a run's streams. It returns nil if they are not there.
func (p *Program) cutTrace(stream *[]byte) *Trace {
	before, rest, _ := bytes.Cut(*stream, []byte(countsStart))
	notes, after, ok := bytes.Cut(rest, []byte{0})
	if !ok {
		return nil
	}
	*stream = slices.Concat(before, after)
	trace, counts := new(Trace), addUp(string(notes))
	for _, block := range slices.Sorted(maps.Keys(counts)) {
		trace.Work += uint64(counts[block])
		bucket, exact := slices.BinarySearch(bucketStarts[:], counts[block])
		if !exact {
			bucket--
		}
		if block > 0 && block < len(p.recipe.blocks) && bucket >= 0 {
			trace.Branches = append(trace.Branches, uint32(block*len(bucketStarts)+bucket))
		}
	}
	return trace
}
