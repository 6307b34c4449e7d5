// Package answerjson writes the built-in puzzles' answers as JSON.
//
// The library's MarshalJSON methods and the solve command share it. The library
// imports this package, so its types appear here only by their shape.
package answerjson

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
)

// Members streams what is an answer's own in its object. The writer keeps any error.
type Members func(out *bufio.Writer)

// Write writes the whole object, which names file if that is not empty.
func (m Members) Write(w io.Writer, puzzle, file string) error {
	out := bufio.NewWriter(w)
	out.WriteString(`{"puzzle":` + quote(puzzle) + ",")
	if file != "" {
		out.WriteString(`"file":` + quote(file) + ",")
	}
	m(out)
	out.WriteByte('}')
	return out.Flush()
}

// Marshal returns the whole object.
func (m Members) Marshal(puzzle string) ([]byte, error) {
	var object bytes.Buffer
	err := m.Write(&object, puzzle, "")
	return object.Bytes(), err
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}

// Output returns the members for what a reference printed.
func Output(text string) Members {
	return func(out *bufio.Writer) { out.WriteString(`"output":` + quote(text)) }
}

// point is the shape of stars.Point.
type point = struct{ X, Y int64 }

// Sky returns the members for stars. A nil picture is left out.
func Sky[P ~point](points iter.Seq[P], picture io.WriterTo) Members {
	return func(out *bufio.Writer) {
		out.WriteString(`"points":[`)
		opening := "["
		for star := range points {
			p := point(star)
			b := strconv.AppendInt(append(out.AvailableBuffer(), opening...), p.X, 10)
			b = strconv.AppendInt(append(b, ','), p.Y, 10)
			out.Write(append(b, ']'))
			opening = ",["
		}
		out.WriteByte(']')
		if picture != nil {
			out.WriteByte(',')
			Rows(picture)(out)
		}
	}
}

// piece is the shape of paper.Piece.
type piece[D fmt.Stringer] = struct {
	Row, Col  int
	Direction D
	Digits    string
}

// Cut returns the members for paper.
func Cut[P ~piece[D], D fmt.Stringer](sum string, pieces iter.Seq[P]) Members {
	return func(out *bufio.Writer) {
		fmt.Fprintf(out, `"sum":"%s","pieces":[`, sum)
		separator := ""
		for strip := range pieces {
			p := piece[D](strip)
			fmt.Fprintf(out, `%s{"row":%d,"col":%d,"direction":"%s","length":%d,"value":"%s"}`,
				separator, p.Row, p.Col, p.Direction, len(p.Digits), cmp.Or(strings.TrimLeft(p.Digits, "0"), "0"))
			separator = ","
		}
		out.WriteByte(']')
	}
}

// Rows returns the member for a picture whose rows each end in a newline and need
// no escaping.
func Rows(picture io.WriterTo) Members {
	return func(out *bufio.Writer) {
		out.WriteString(`"rows":[`)
		picture.WriteTo(&rowWriter{out, `"`})
		out.WriteByte(']')
	}
}

// A rowWriter turns lines into the elements of an array of strings.
type rowWriter struct {
	out  *bufio.Writer
	lead string // what must come before the next byte
}

func (w *rowWriter) Write(p []byte) (n int, err error) {
	for line := range bytes.Lines(p) {
		text, ended := bytes.CutSuffix(line, []byte("\n"))
		w.out.WriteString(w.lead)
		_, err = w.out.Write(text)
		w.lead = ""
		if ended {
			w.out.WriteByte('"')
			w.lead = `,"`
		}
	}
	return len(p), err
}
