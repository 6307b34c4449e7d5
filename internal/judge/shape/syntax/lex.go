package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

type tokenKind int

const (
	endToken tokenKind = iota
	numberToken
	nameToken
	stringToken
	patternToken
	markToken
)

type token struct {
	kind       tokenKind
	text       string // in its plain spelling, without quotes, slashes or thousands marks
	pos        problem.Pos
	start, end int // its bytes in the line
}

// Functions are the names that can be called.
var Functions = []string{"abs", "len", "diag", "min", "max", "sum", "count"}

// marks maps each spelling of a mark to its plain one, the longest first.
var marks = [...][2]string{
	{"<=", "<="}, {">=", ">="}, {"!=", "!="}, {"==", "=="}, {"..", ".."}, {"**", "^"},
	{"≤", "<="}, {"≦", "<="}, {"⩽", "<="}, {"≥", ">="}, {"≧", ">="}, {"⩾", ">="}, {"≠", "!="}, {"=", "=="},
	{"×", "*"}, {"·", "*"}, {"⋅", "*"}, {"÷", "/"}, {"−", "-"}, {"–", "-"}, {"•", "•"},
	{`\leq`, "<="}, {`\le`, "<="}, {`\geq`, ">="}, {`\ge`, ">="}, {`\neq`, "!="}, {`\ne`, "!="}, {`\lt`, "<"}, {`\gt`, ">"},
	{`\times`, "*"}, {`\cdot`, "*"}, {"{", "("}, {"}", ")"},
}

const (
	plainMarks   = "<>+-*/%^()[],:|?"
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"
)

type lexer struct {
	line   string
	at     int
	pos    problem.Pos // of the byte at
	tokens []token
	calls  []bool // for each open round bracket, whether it is in a call
}

// lex splits a line, up to any comment, into tokens for a parser. The last is an endToken.
func lex(line Line, inCall bool) *parser {
	l := lexer{line: line.Text, pos: line.Pos, calls: []bool{inCall}}
	for {
		if last := l.last(); len(l.tokens) == 0 || last.kind == stringToken || last.kind == patternToken || last.is("/") {
			l.narrow()
		}
		l.advance(l.span(l.at, isBlank) - l.at)
		if l.at == len(l.line) || l.line[l.at] == '#' {
			l.emit(endToken, "", 0)
			return &parser{line: l.line, tokens: l.tokens}
		}
		l.next()
	}
}

// narrow makes full-width signs, digits and letters plain, up to where a string
// or a pattern may start.
func (l *lexer) narrow() {
	end := l.span(l.at, func(r rune) bool { return !strings.ContainsRune(`"'“‘/`, r) })
	if plain := width.Fold.String(l.line[l.at:end]); plain != l.line[l.at:end] {
		l.line = l.line[:l.at] + plain + l.line[end:]
	}
}

// isBlank takes in the $ around LaTeX.
func isBlank(r rune) bool  { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '$' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isRaised(r rune) bool { return strings.ContainsRune(superscripts, r) }
func isNamePart(r rune) bool {
	return unicode.IsLetter(r) || isDigit(r) || r == '_' || unicode.Is(unicode.Mn, r)
}

// span returns where the run of runes that starts at from ends.
func (l *lexer) span(from int, in func(rune) bool) int {
	return len(l.line) - len(strings.TrimLeftFunc(l.line[from:], in))
}

func (l *lexer) advance(bytes int) {
	l.pos.Col += utf8.RuneCountInString(norm.NFC.String(l.line[l.at : l.at+bytes]))
	l.at += bytes
}

func (l *lexer) emit(kind tokenKind, text string, bytes int) {
	l.tokens = append(l.tokens, token{kind, text, l.pos, l.at, l.at + bytes})
	l.advance(bytes)
}

func (l *lexer) last() token {
	if len(l.tokens) == 0 {
		return token{}
	}
	return l.tokens[len(l.tokens)-1]
}

func (l *lexer) next() {
	rest := l.line[l.at:]
	r, _ := utf8.DecodeRuneInString(rest)
	switch {
	case isDigit(r):
		l.number()
	case isNamePart(r):
		name := l.line[l.at:l.span(l.at, isNamePart)]
		if end := strings.IndexByte(rest, '}'); strings.HasPrefix(rest[len(name)-1:], "_{") && end > 0 {
			name = rest[:end+1] // g_{i,j}
		}
		l.emit(nameToken, norm.NFC.String(name), len(name))
	case isRaised(r) || r == '⁻':
		l.exponent()
	case strings.ContainsRune(`"'“‘`, r):
		l.quoted(r)
	case r == '/' && l.last().kind == nameToken && l.last().text == "is":
		end := l.closer("/", openPattern)
		l.emit(patternToken, l.line[l.at+1:end], end+1-l.at)
	default:
		l.mark(r)
	}
}

func (l *lexer) number() {
	end := l.span(l.at, isDigit)
	// more extends the number by a mark and the digits after it, if any.
	more := func(mark string, digits int) bool {
		if !strings.HasPrefix(l.line[end:], mark) {
			return false
		}
		from := end + len(mark)
		to := l.span(from, isDigit)
		if to == from || digits > 0 && to-from != digits {
			return false
		}
		end = to
		return true
	}
	for !l.calls[len(l.calls)-1] && more(",", 3) || more(`\,`, 3) || more("{,}", 3) {
	}
	more(".", 0)
	for _, mark := range []string{"e", "E", "e-", "E-", "e+", "E+", "e−"} {
		if more(mark, 0) {
			break
		}
	}
	text := strings.NewReplacer(`\,`, "", "{,}", "", ",", "", "−", "-").Replace(l.line[l.at:end])
	l.emit(numberToken, text, end-l.at)
}

// exponent turns the raised digits of 10⁹ into ^ and a number.
func (l *lexer) exponent() {
	l.emit(markToken, "^", 0)
	if strings.HasPrefix(l.line[l.at:], "⁻") {
		l.emit(markToken, "-", len("⁻"))
	}
	raised := l.line[l.at:l.span(l.at, isRaised)]
	l.emit(numberToken, norm.NFKC.String(raised), len(raised))
}

func (l *lexer) quoted(open rune) {
	closers := map[rune]string{'"': `"`, '\'': `'`, '“': `”"`, '‘': `’'`}[open]
	end, escapes := l.closer(closers, openQuote), []string{`\\`, `\`}
	for _, r := range closers {
		escapes = append(escapes, `\`+string(r), string(r))
	}
	_, size := utf8.DecodeRuneInString(l.line[end:])
	l.emit(stringToken, strings.NewReplacer(escapes...).Replace(l.line[l.at+utf8.RuneLen(open):end]), end+size-l.at)
}

// closer returns the offset in the line of the first of some marks that no
// backslash escapes, after the one that is next. If there is none, it fails.
func (l *lexer) closer(marks string, unclosed msg.Text) int {
	escaped := true // the opening mark
	end := strings.IndexFunc(l.line[l.at:], func(r rune) bool {
		closes := !escaped && strings.ContainsRune(marks, r)
		escaped = !escaped && r == '\\'
		return closes
	})
	if end < 0 {
		Fail(l.pos, unclosed)
	}
	return l.at + end
}

func (l *lexer) mark(r rune) {
	for _, mark := range marks {
		if strings.HasPrefix(l.line[l.at:], mark[0]) {
			l.emit(markToken, mark[1], len(mark[0]))
			return
		}
	}
	switch {
	case !strings.ContainsRune(plainMarks, r):
		Fail(l.pos, strangeMark, msg.Quote(string(r)))
	case r == '?':
		Fail(l.pos, questionMark)
	case r == '(':
		isCall := l.last().kind == nameToken && slices.Contains(Functions, l.last().text)
		l.calls = append(l.calls, isCall || l.calls[len(l.calls)-1])
	case r == ')' && len(l.calls) > 1:
		l.calls = l.calls[:len(l.calls)-1]
	}
	l.emit(markToken, string(r), 1)
}
