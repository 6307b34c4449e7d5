// Package syntax parses the lines of a description into trees of plain nodes.
// It knows nothing of what the names in them stand for.
package syntax

import (
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape/num"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// MaxDepth is how deep blocks, brackets and a pattern's groups may nest.
const MaxDepth = 16

// A Line is one raw line of a description, with its indentation and any comment.
type Line struct {
	Pos  problem.Pos // where Text starts in the file
	Text string
}

// A Source is a piece of a description, as written.
type Source struct {
	Pos  problem.Pos
	Text string
}

// An ExprKind says which fields of an Expr are set.
type ExprKind int

// The kinds of expression.
const (
	Number ExprKind = iota // Value at Scale
	String                 // Word
	Name                   // Word
	Call                   // Word(Args...)
	Index                  // Word[Args[0]][Args[1]]...
	Binary                 // Args[0] Word Args[1]; -x is 0 - x
)

// An Expr is an expression.
type Expr struct {
	Source
	Kind  ExprKind
	Word  string
	Value num.Int
	Scale int
	Args  []*Expr

	bracketed bool
}

// An Item is one thing on a line of input: a value, an array or fixed text.
type Item struct {
	Source
	Name    string  // empty for fixed text
	Literal string  // the fixed text
	Lengths []*Expr // what is in each pair of brackets
	Columns []Item  // the names of a function argument's columns
}

// A StepKind says how often a Step comes.
type StepKind int

// The kinds of step.
const (
	Once      StepKind = iota // one line, in one of Forms
	Lines                     // Body, which is one line, Count times
	Times                     // Body, Count times
	UntilLine                 // Body, up to the line Sentinel
	UntilEOF                  // Body, up to the end
)

// A Step is one statement of a layout.
type Step struct {
	Source
	Kind     StepKind
	Forms    [][]Item
	Count    *Expr
	Sentinel string
	Body     []*Step
}

// A RuleKind says which fields of a Rule are set.
type RuleKind int

// The kinds of rule. All but Chain and Either are about Subjects.
const (
	Chain     RuleKind = iota // Lists[0] Ops[0] Lists[1] ...
	Is                        // Pattern
	Decimals                  // Places, UpTo
	Distinct                  // a subject that is a Call with no Word is a tuple
	Sorted                    //
	In                        // Set
	Symmetric                 //
	Edges                     // From, To, Graph
	Varies                    //
	Either                    // unless one of If is broken, all the rules of one of Options hold
)

// A Graph is what an `edges` rule asks of its edges.
type Graph struct{ Tree, Simple, Connected, Acyclic bool }

// A Rule is one rule. A line may hold several.
type Rule struct {
	Source
	Kind     RuleKind
	Lists    [][]*Expr
	Ops      []string
	Subjects []*Expr
	Pattern  Source // without its slashes
	Places   int
	UpTo     bool
	Set      *Expr
	From, To *Expr
	Graph    Graph
	EachRow  bool
	InAll    bool
	If       []*Rule
	Options  [][]*Rule
}

// Fail abandons the work that Catch began, with a fault at pos. Parsing, compiling
// and reading an input recurse deeply and stop at the first fault, as text/template does.
func Fail(pos problem.Pos, text msg.Text, args ...any) {
	panic(&problem.Error{Remark: problem.Remark{Pos: pos, Text: text.With(args...)}})
}

// Catch runs work, and returns the fault that it gave to Fail, if any.
func Catch(work func()) (err *problem.Error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *problem.Error:
			err = fault
		default:
			panic(fault)
		}
	}()
	work()
	return nil
}
