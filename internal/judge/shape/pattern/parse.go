package pattern

import (
	"regexp"
	resyntax "regexp/syntax"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/syntax"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// A parser reads groups, choices and repeats itself, since regexp/syntax takes
// neither names nor counts above 1,000. It leaves classes and escapes to it.
type parser struct {
	Pattern
	source   syntax.Source
	rest     string
	foldCase bool
	quoting  bool // between \Q and \E
	nodes    int
}

// Parse parses what stands between a pattern's slashes. It may call syntax.Fail.
func Parse(source syntax.Source) *Pattern {
	p := parser{source: source, rest: source.Text}
	p.Root = p.choice(0)
	if p.rest != "" {
		syntax.Fail(p.pos(), unopened)
	}
	if p.Alphabet == nil {
		syntax.Fail(source.Pos, noCharacter, "/"+msg.EscapeLine(msg.Clip(source.Text, 32))+"/")
	}
	return &p.Pattern
}

func (p *parser) pos() problem.Pos {
	pos := p.source.Pos
	pos.Col += utf8.RuneCountInString(p.source.Text[:len(p.source.Text)-len(p.rest)])
	return pos
}

func (p *parser) accept(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *parser) node(n Node) *Node {
	if (n.Op == Sequence || n.Op == Choice) && len(n.Subs) == 1 {
		return n.Subs[0]
	}
	n.id = p.nodes
	p.nodes++
	return &n
}

func (p *parser) choice(depth int) *Node {
	if depth > syntax.MaxDepth {
		syntax.Fail(p.pos(), syntax.TooDeep, syntax.MaxDepth)
	}
	options := []*Node{p.sequence(depth)}
	for p.accept("|") {
		options = append(options, p.sequence(depth))
	}
	return p.node(Node{Op: Choice, Subs: options})
}

func (p *parser) sequence(depth int) *Node {
	var parts []*Node
	for p.rest != "" && (p.quoting || p.rest[0] != '|' && p.rest[0] != ')') {
		part := p.atom(depth, len(parts) == 0)
		p.quoting = p.quoting && !p.accept(`\E`)
		if part != nil && !p.quoting {
			part = p.repeated(part)
		}
		if part != nil {
			parts = append(parts, part)
		}
	}
	return p.node(Node{Op: Sequence, Subs: parts})
}

// atom returns nil for what matches no character, such as a flag or an anchor.
func (p *parser) atom(depth int, first bool) *Node {
	pos := p.pos()
	_, size := utf8.DecodeRuneInString(p.rest)
	switch {
	case p.quoting:
		r, _ := utf8.DecodeRuneInString(p.rest)
		p.rest = p.rest[size:]
		return p.class(pos, (&resyntax.Regexp{Op: resyntax.OpLiteral, Rune: []rune{r}}).String())
	case p.accept(`\Q`):
		p.quoting = true
		return nil
	case p.accept("("):
		return p.group(pos, depth)
	case p.accept("^") || p.accept(`\A`):
		if !first {
			syntax.Fail(pos, innerAnchor)
		}
		return nil
	case p.accept("$") || p.accept(`\z`):
		if p.rest != "" && p.rest[0] != '|' && p.rest[0] != ')' {
			syntax.Fail(pos, innerAnchor)
		}
		return nil
	case strings.ContainsRune("*+?", rune(p.rest[0])):
		syntax.Fail(pos, nothingToRepeat, p.rest[:1])
	case p.rest[0] == '[' || p.rest[0] == '\\':
		size = len(classOrEscape().FindString(p.rest))
	}
	text := p.rest[:size]
	p.rest = p.rest[size:]
	return p.class(pos, text)
}

func (p *parser) group(pos problem.Pos, depth int) *Node {
	outer := p.foldCase
	if p.accept("?P<") || p.accept("?<") {
		_, p.rest, _ = strings.Cut(p.rest, ">")
	} else if p.accept("?") {
		after := strings.TrimLeft(p.rest, "imsU-")
		on, off, _ := strings.Cut(p.rest[:len(p.rest)-len(after)], "-")
		p.foldCase = (outer || strings.Contains(on, "i")) && !strings.Contains(off, "i")
		p.rest = after
		if p.accept(")") {
			return nil
		}
		if !p.accept(":") {
			syntax.Fail(pos, notInGo, "(?"+msg.EscapeLine(msg.Clip(p.rest, 2)))
		}
	}
	inner := p.choice(depth + 1)
	if !p.accept(")") {
		syntax.Fail(pos, unclosed)
	}
	p.foldCase = outer
	return inner
}

// classOrEscape finds where one ends, even if it is faulty.
var classOrEscape = sync.OnceValue(func() *regexp.Regexp {
	const class, escape = `\[\^?\]?(?:\\.?|\[:.*?:\]|[^\]])*\]?`, `\\(?:[pPx]\{.*?\}|[pP].?|x.?.?|[0-7]{1,3}|.?)`
	return regexp.MustCompile(`(?s)^(?:` + class + `|` + escape + `)`)
})

// class returns the node for text, which must match one character.
func (p *parser) class(pos problem.Pos, text string) *Node {
	flags := resyntax.Perl
	if p.foldCase {
		flags |= resyntax.FoldCase
	}
	re, err := resyntax.Parse(text, flags)
	if err != nil {
		syntax.Fail(pos, notInGo, msg.EscapeLine(msg.Clip(text, 32)))
	}
	var class Class
	switch re.Op {
	case resyntax.OpAnyChar, resyntax.OpAnyCharNotNL:
		class = Class{0, unicode.MaxRune}
	case resyntax.OpCharClass:
		class = re.Rune
	case resyntax.OpLiteral:
		r := re.Rune[0]
		class = Class{r, r}
		for other := unicode.SimpleFold(r); other != r && re.Flags&resyntax.FoldCase != 0; other = unicode.SimpleFold(other) {
			class = class.union(Class{other, other})
		}
	}
	// Only a negated class reaches the last rune. Folding adds the Kelvin sign to k.
	if class.Has(unicode.MaxRune) || p.foldCase && len(text) == utf8.RuneCountInString(text) {
		class = class.Within(' ', '~')
	}
	class = class.Within('\t', '\t').union(class.Within(' ', 0xD7FF)).union(class.Within(0xE000, 0xFFFC)).union(class.Within(0x10000, unicode.MaxRune))
	if len(class) == 0 {
		syntax.Fail(pos, noCharacter, msg.EscapeLine(msg.Clip(text, 32)))
	}
	p.Alphabet = p.Alphabet.union(class)
	return p.node(Node{Op: Char, Class: class})
}

func (p *parser) repeated(sub *Node) *Node {
	n := Node{Op: Repeat, Subs: []*Node{sub}, Max: Unbounded}
	switch end := strings.IndexByte(p.rest, '}'); {
	case p.accept("*"):
		n.Min = p.constant(0)
	case p.accept("+"):
		n.Min = p.constant(1)
	case p.accept("?"):
		n.Min, n.Max = p.constant(0), p.constant(1)
	case end > 1 && p.accept("{"):
		n.Min = p.count()
		if !p.accept(",") {
			n.Max = n.Min
		} else if !strings.HasPrefix(strings.TrimLeft(p.rest, " "), "}") {
			n.Max = p.count()
		}
		p.rest = strings.TrimLeft(p.rest, " ")
		if !p.accept("}") {
			syntax.Fail(p.pos(), badRepeat)
		}
	default:
		return sub
	}
	p.accept("?") // laziness does not change what matches in whole
	return p.node(n)
}

func (p *parser) constant(n int) int {
	p.Counts = append(p.Counts, &syntax.Expr{Source: syntax.Source{Pos: p.pos()}, Value: num.Of(n)})
	return len(p.Counts) - 1
}

// count parses up to a brace, or a comma outside brackets.
func (p *parser) count() int {
	depth := 0
	end := strings.IndexFunc(p.rest, func(r rune) bool {
		switch r {
		case '(':
			depth++
		case ')':
			depth--
		}
		return r == '}' || r == ',' && depth == 0
	})
	if end <= 0 {
		syntax.Fail(p.pos(), badRepeat)
	}
	p.Counts = append(p.Counts, syntax.ParseCount(syntax.Line{Pos: p.pos(), Text: p.rest[:end]}))
	p.rest = p.rest[end:]
	return len(p.Counts) - 1
}
