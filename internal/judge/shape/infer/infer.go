// Package infer finds the layouts that fit sample inputs. It never guesses a bound.
//
// It works on instances: the samples, or the repeats of a block within them. A
// stride is a stretch of lines that one statement explains in all the instances.
// A beam search strings strides together, and each has a cost, which is least
// where an earlier value counts it.
package infer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// The most statements in a layout, and in a block. Beyond them, `until eof` reads better.
const mostSteps, mostBlockSteps = 12, 6

// A Layout is one way to read the samples.
type Layout struct {
	Input []string // the lines of `input:`
	Lines []Line   // its statements that hold values
	Until bool     // it repeats up to an ending
	Cost  int      // lower for a layout that says less, and lets the samples' own values count more
}

// A Line is one line of values, or a group of them.
type Line struct {
	Count    string // of a group's lines
	Values   []Value
	Repeated bool // it is in a block
	Commands bool // it has several forms
}

// A Value is a name in a layout, with what the samples show of it.
type Value struct {
	Name   string
	Length string // of an array
	Words  []string
	Kind   Kind
	Widths []string // the earlier values that equal each word's length
}

// A line is one line of a sample.
type line struct {
	text  string
	words []string
}

// An instance is a place in a sample, with the integers read on the way there.
type instance struct {
	rest   []line
	values []int // by draft.counts
}

// A draft is a layout so far.
type draft struct {
	Layout
	strides []stride
	counts  []string // the names of single values
	names   []string // of all values
	at      []instance
	beam    int
}

func (d draft) clone() draft {
	d.Input, d.Lines, d.strides, d.counts = slices.Clip(d.Input), slices.Clip(d.Lines), slices.Clip(d.strides), slices.Clip(d.counts)
	d.at, d.names = slices.Clone(d.at), slices.Clip(d.names)
	return d
}

func (d draft) done() bool {
	return !slices.ContainsFunc(d.at, func(in instance) bool { return len(in.rest) > 0 })
}

// Layouts returns layouts that fit all the samples, the cheapest first. There is at least one.
func Layouts(samples []string) ([]Layout, error) {
	start, size := draft{}, 0
	for _, sample := range samples {
		var in instance
		for text := range strings.Lines(strings.TrimRight(sample, " \t\r\n")) {
			text = strings.TrimRight(text, "\r\n")
			in.rest = append(in.rest, line{text, strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\t' })})
		}
		if in.rest == nil {
			return nil, emptySample.With()
		}
		start.at, size = append(start.at, in), size+len(sample)
	}
	if start.at == nil {
		return nil, emptySample.With()
	}
	start.beam = max(1, min(40, 100_000/size)) // a long sample fits few layouts
	var layouts []Layout
	for _, d := range start.search(mostSteps) {
		if d.done() {
			layouts = append(layouts, d.Layout)
		}
	}
	layouts = slices.Concat(layouts, cases(start), untilLine(start), untilEOF(start))
	slices.SortStableFunc(layouts, func(a, b Layout) int { return a.Cost - b.Cost })
	return layouts, nil
}

// search returns the drafts that d leads to, whether they are done or not.
func (d draft) search(steps int) (all []draft) {
	for level := []draft{d}; steps > 0 && len(level) > 0; steps-- {
		var next []draft
		for _, from := range level {
			if !from.done() {
				for _, s := range from.options() {
					next = append(next, from.take(s))
				}
			}
		}
		slices.SortStableFunc(next, func(a, b draft) int { return a.Cost - b.Cost })
		all, level = append(all, next...), next[:min(len(next), d.beam)]
	}
	return all
}

// cases explains the samples as a number, and that many repeats of a block.
func cases(d draft) (layouts []Layout) {
	want, count := make([]int, len(d.at)), Value{Name: "T"}
	d = d.clone()
	for i, in := range d.at {
		n, err := strconv.Atoi(strings.TrimSpace(in.rest[0].text))
		if err != nil || n < 1 || !isInteger(in.rest[0].words[0]) {
			return nil
		}
		want[i], d.at[i].rest, count.Words = n, in.rest[1:], append(count.Words, in.rest[0].words[0])
	}
	d.names = append(d.names, "T")
	for _, block := range repeated(d, func(sample, repeats int) bool { return repeats == want[sample] }) {
		if len(block.Lines) == 1 && block.Lines[0].Count == "" {
			continue // `T lines:` says it better
		}
		block.Input = append([]string{"T", "T times:"}, indent(block.Input)...)
		block.Lines = append([]Line{{Values: []Value{count}}}, block.Lines...)
		if block.Cost += 2; slices.Max(want) == 1 {
			block.Cost += 4 // one repeat shows no block
		}
		layouts = append(layouts, block)
	}
	return layouts
}

// untilLine explains the samples as repeats up to a last line that looks like an ending.
func untilLine(d draft) []Layout {
	d = d.clone()
	last := d.at[0].rest[len(d.at[0].rest)-1]
	ending := strings.Join(last.words, " ")
	isMark := func(word string) bool {
		return slices.Contains([]string{"0", "-1", "#", ".", "*", "end"}, strings.ToLower(word))
	}
	if slices.ContainsFunc(last.words, func(word string) bool { return !isMark(word) || word != last.words[0] }) {
		return nil
	}
	for i, in := range d.at {
		isEnding := func(l line) bool { return l.text == ending }
		if len(in.rest) < 2 || slices.IndexFunc(in.rest, isEnding) != len(in.rest)-1 {
			return nil
		}
		d.at[i].rest = in.rest[:len(in.rest)-1]
	}
	return headed(`until "`+ending+`":`, -2, repeated(d, func(int, int) bool { return true }))
}

// untilEOF explains any samples, if only as lines of text.
func untilEOF(d draft) []Layout {
	var lines []line
	for _, in := range d.at {
		lines = append(lines, in.rest...)
	}
	anything := Layout{Input: []string{"s"}, Lines: []Line{{Values: []Value{{Name: "s", Words: texts(lines), Kind: Text}}, Repeated: true}}, Cost: 40}
	return headed("until eof:", 4, append(repeated(d, func(int, int) bool { return true }), anything))
}

func headed(header string, cost int, blocks []Layout) []Layout {
	for i := range blocks {
		block := &blocks[i]
		block.Until, block.Cost = true, block.Cost+cost
		if len(block.Input) == 1 && block.Lines[0].Count == "" {
			block.Input = []string{header + " " + block.Input[0]}
		} else {
			block.Input, block.Cost = append([]string{header}, indent(block.Input)...), block.Cost+3
		}
	}
	return blocks
}

func indent(lines []string) []string {
	indented := make([]string, len(lines))
	for i, l := range lines {
		indented[i] = "  " + l
	}
	return indented
}

// repeated returns the blocks whose repeats make up every sample. The first
// repeats give the strides that say where the others start; then all of them
// together give the layout.
func repeated(d draft, enough func(sample, repeats int) bool) (blocks []Layout) {
	one := count{constant: 1}
	unseen := []draft{{strides: []stride{{lines: one, width: commands}}}, {strides: []stride{{lines: one, width: prose}}}} // in one first line
	for _, first := range slices.Concat(d.search(mostBlockSteps), unseen) {
		if block := d.apply(first.strides, enough); block != nil && !slices.ContainsFunc(blocks, func(b Layout) bool { return slices.Equal(b.Input, block.Input) }) {
			for i := range block.Lines {
				block.Lines[i].Repeated = true
			}
			blocks = append(blocks, block.Layout)
		}
	}
	return blocks
}

// apply cuts the samples into repeats of a shape, and describes them all at once.
func (d draft) apply(shape []stride, enough func(sample, repeats int) bool) *draft {
	all := d.clone()
	all.at = nil
	for sample, in := range d.at {
		repeats := 0
		for ; len(in.rest) > 0; repeats++ {
			in.values = nil
			all.at = append(all.at, in)
			for _, s := range shape {
				var ok bool
				in, ok = s.pass(in)
				if !ok {
					return nil
				}
			}
			if len(in.rest) == len(all.at[len(all.at)-1].rest) {
				return nil
			}
		}
		if !enough(sample, repeats) {
			return nil
		}
	}
	for _, s := range shape {
		if !s.fits(all.at) {
			return nil
		}
		all = all.take(s)
	}
	return &all
}

// name returns the first of some names that is free, or a numbered one.
func (d *draft) name(wishes string) string {
	names := strings.Fields(wishes)
	for number := 2; ; number++ {
		if i := slices.IndexFunc(names, func(name string) bool { return !slices.Contains(d.names, name) }); i >= 0 {
			d.names = append(d.names, names[i])
			return names[i]
		}
		names = []string{wishes[:1] + strconv.Itoa(number)}
	}
}

var emptySample = msg.Text{EN: "a sample is empty, so it shows no layout", KO: "예제가 비어 있어서 입력 형식을 알 수 없습니다"}
