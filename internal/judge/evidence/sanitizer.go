package evidence

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/token"
)

// A finding is one way in which a checked build stops. The pattern's groups are
// the arguments of its text.
type finding struct {
	pattern string
	kind    Kind
	text    msg.Text
}

// findings leaves out what the sanitizers object to but no compiler gets wrong,
// such as an array of no elements or the shift of a negative number.
func findings() []finding {
	return []finding{
		{`runtime error: signed integer overflow: ((?:.* )?-?(?:214748364[78]|922337203685477580[78])(?: .*)?) cannot be represented in type '([^']+)'`, Overflow, extremeDoesNotFit},
		{`runtime error: signed integer overflow: (.+) cannot be represented in type '([^']+)'`, Overflow, doesNotFit},
		{`runtime error: (negation of \S+|division of \S+ by -1|left shift of \d+ by \d+ places) cannot be represented in type '([^']+)'`, Overflow, doesNotFit},
		{`runtime error: (\S+) is outside the range of representable values of type '([^']+)'`, Overflow, doesNotFit},
		{`runtime error: shift exponent (-?\d+) is (?:too large|negative)`, Overflow, shiftsTooFar},
		{`runtime error: division by zero|Sanitizer: (?:FPE|int-divide-by-zero)`, DivisionByZero, dividesByZero},
		{`runtime error: index (-?\d+) out of bounds for type '([^']+)'`, OutOfBounds, indexOutside},
		{`runtime error: execution reached the end of a value-returning function`, MissingReturn, endsWithoutReturn},
		{`runtime error: (?:load of|store to|member access within|member call on|reference binding to) null pointer`, Exception, usesNull},
		{`runtime error: .* with insufficient space for an object`, OutOfBounds, touchesOutside},
		{`Sanitizer: [\w-]*(?:buffer|container)-(?:over|under)flow.*\n(?:.*\n)?WRITE`, OutOfBounds, writesOutside},
		{`Sanitizer: [\w-]*(?:buffer|container)-(?:over|under)flow`, OutOfBounds, readsOutside},
		{`Sanitizer: (?:heap-use-after-free|stack-use-after-\w+|attempting double-free)`, Exception, usesFreed},
		{`Sanitizer: (?:SEGV|access-violation) on unknown address (?:0x0*[0-9a-f]{0,3}) `, Exception, usesNull},
		{`Assertion '[^']*(?:!(?:this->)?empty\(\))[^']*' failed|called on an empty`, OutOfBounds, takesFromEmpty},
		{`Assertion '[^']*(?:__n|__pos) <=? (?:this->)?size\(\)[^']*' failed|index out of bounds`, OutOfBounds, containerIndex},
		{`Sanitizer: (?:SEGV|BUS|access-violation) on unknown address`, OutOfBounds, touchesOutside},
	}
}

// FromChecked returns what a build with sanitizers found. Its frames are larger
// than the usual build's, so a full stack counts only if that one crashed too.
func (s Source) FromChecked(stderr string, crashedToo bool) (Item, bool) {
	// What follows a report's first trace says where the memory was allocated.
	trace := stderr
	if start := strings.Index(stderr, "Sanitizer: "); start >= 0 && !strings.Contains(stderr[:start], "runtime error: ") {
		trace, _, _ = strings.Cut(stderr[start:], "\n\n")
	}
	line := s.firstLineIn(trace)
	for _, f := range findings() {
		match := regexp.MustCompile(f.pattern).FindStringSubmatch(stderr)
		if match == nil {
			continue
		}
		var args []any
		for _, group := range match[1:] {
			args = append(args, group)
		}
		if f.kind == MissingReturn { // the sanitizer names the function's start
			line = s.endOfFunction(line)
		}
		return s.Item(f.kind, line, f.text.With(args...)), true
	}
	switch {
	case !crashedToo:
	case strings.Contains(stderr, "Sanitizer: stack-overflow"):
		if repeated, times := mostRepeated(s.linesIn(stderr)); times > 3 {
			return s.Item(Recursion, repeated, recursesTooDeep), true
		}
		return s.Item(Recursion, line, stackFull), true
	case regexp.MustCompile(headlinePattern(s.Language)).MatchString(stderr): // an exception or an assertion
		item := s.FromCrash(Ending{Stderr: stderr})
		return s.Item(item.Kind, line, item.Text), true
	}
	return Item{}, false
}

// endOfFunction returns the line of the brace that closes the function which
// starts at a line, or that line if the braces cannot be followed.
func (s Source) endOfFunction(start int) int {
	depth := 0
	for _, t := range token.Split(s.Language, s.Text) {
		switch {
		case t.Line < start || start == 0:
		case t.Text == "{":
			depth++
		case t.Text == "}" && depth == 1:
			return t.Line
		case t.Text == "}" && depth > 1:
			depth--
		}
	}
	return start
}

// FromWarnings returns the first of the compiler's warnings that is nearly always
// a bug. One that is merely possible counts only for a program that has been seen
// to be erratic: to differ from run to run, or from build to build.
func (s Source) FromWarnings(output string, erratic bool) (Item, bool) {
	quoted := regexp.MustCompile(`['‘]([\pL_][\pL\d_]*)[^'’]*['’]`)
	warning := regexp.MustCompile(`(?m)(?:^|[/\\])` + regexp.QuoteMeta(s.Name) + `:(\d+):\d+: warning: (.*) \[-W([\w-]+)\]`)
	for _, match := range warning.FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(match[1])
		text, flag := match[2], match[3]
		name := quoted.FindStringSubmatch(text)
		switch {
		case name != nil && flag == "uninitialized":
			return s.Item(Uninitialized, line, usedUninitialized.With(name[1])), true
		case name != nil && erratic && strings.HasSuffix(flag, "-uninitialized"):
			return s.Item(Uninitialized, line, maybeUninitialized.With(name[1])), true
		case flag == "return-type" && erratic && strings.Contains(text, "non-void"):
			return s.Item(MissingReturn, line, maybeNoReturn), true
		}
	}
	return Item{}, false
}

// NotTheWholeStory adds to a finding that it shows on inputs which pass as well.
func NotTheWholeStory(item Item) Item {
	item.Text = msg.Said(joined.With(item.Text, alsoWhenItPasses))
	return item
}
