package render

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/draw/browsertest"
	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

func explain(t *testing.T, p *puzzle.Puzzle, input string) *scene.Scene {
	t.Helper()
	s, err := p.Visual.Explain(t.Context(), scan.New(t.Context(), strings.NewReader(input)), scene.Ample)
	if err != nil {
		t.Fatalf("%s %.80q: %v", p.Name, input, err)
	}
	return s
}

// flawIn returns the first thing that would make a scene clip, overlap or garble.
func flawIn(s *scene.Scene) string {
	frame := scene.Box{W: s.Width, H: s.Height}.Grown(0.5)
	var labels []scene.Box // of the finished picture
	for _, m := range s.Marks {
		for _, shape := range m.Shapes {
			var boxes []scene.Box
			var points []scene.Point
			switch shape := shape.(type) {
			case scene.Line:
				points = shape
			case scene.Polygon:
				points = shape
			case scene.Box:
				boxes = append(boxes, shape)
			case scene.Label:
				text := shape.Text.In(msg.English)
				box := scene.Around(shape.At, scene.TextWidth(text, shape.Size), 0.75*shape.Size, 0)
				box.X += [...]float64{scene.Start: box.W / 2, scene.End: -box.W / 2}[shape.Anchor]
				if boxes = append(boxes, box); m.When.Last == scene.Finished {
					for _, other := range labels {
						if box.Overlaps(other) {
							return fmt.Sprintf("the label %q overlaps another", text)
						}
					}
					labels = append(labels, box)
				}
			}
			for _, p := range points {
				boxes = append(boxes, scene.Circle(p, 0))
			}
			for _, box := range boxes {
				if !frame.Holds(box) || box.W < 0 || box.H < 0 { // NaN is not held either
					return fmt.Sprintf("%v is outside %v", shape, frame)
				}
			}
		}
	}
	for _, row := range s.Sketch {
		if len(row) > scene.SketchWidth {
			return fmt.Sprintf("the sketch is %d wide", len(row))
		}
	}
	for _, lang := range []msg.Lang{msg.English, msg.Korean} {
		var text strings.Builder
		if Text(&text, s, TextOptions{Lang: lang, Steps: true}); strings.Contains(text.String(), "%!") {
			return "a message has the wrong arguments:\n" + text.String()
		}
	}
	if len(s.Steps) > scene.MaxSteps {
		return "too many steps"
	}
	return ""
}

func TestEverySuiteIsDrawnCleanly(t *testing.T) {
	for _, p := range puzzles.All() {
		if p.Visual.Explain == nil {
			continue
		}
		for test := range p.Suite(1, 0) {
			s := explain(t, p, test.Case.Text())
			if flaw := flawIn(s); flaw != "" {
				t.Fatalf("%s %.200q: %s", p.Name, test.Case.Text(), flaw)
			}
			if want := puzzle.Output(test.Case); s.Output != want && len(want) <= scene.MaxOutput {
				t.Fatalf("%s %.200q: the output is %q; want %q", p.Name, test.Case.Text(), s.Output, want)
			}
		}
	}
}

// extremes returns inputs at the edges of each way of drawing, by puzzle.
func extremes() map[string][]string {
	rng := rand.New(rand.NewPCG(1, 1))
	random := func(alphabet string, count, longestRun int) string {
		var b strings.Builder
		for range count {
			b.Write(bytes.Repeat([]byte{alphabet[rng.IntN(len(alphabet))]}, 1+rng.IntN(longestRun)))
		}
		return b.String()
	}
	inputs := map[string][]string{"engrave": {"1\nUDLR", "10000\nRRD", "3000\n" + strings.Repeat("D", 3001)}}
	for _, size := range []int{12, 16, 17, 48, 49, 64, 65, 1000} {
		inputs["engrave"] = append(inputs["engrave"], fmt.Sprintln(size, random("UDLR", 3000, size/4)))
	}
	for _, size := range [][2]int{{100, 100}, {1, 2000}, {2000, 1}, {5, 5}, {12, 12}, {1, 12}, {18, 18}, {19, 19}, {32, 32}, {33, 33}, {301, 299}} {
		var sheet strings.Builder
		for range size[0] {
			sheet.WriteString(random("000000123456789", size[1], 1) + "\n")
		}
		inputs["paper"] = append(inputs["paper"], sheet.String())
	}
	var grid strings.Builder
	for i := range 1100 {
		fmt.Fprintf(&grid, "1 0 %d\n0 1 %[1]d\n", 3*i)
	}
	const far = "2147483647 2147483646 2147483647\n2147483646 2147483645 -2147483647\n"
	inputs["stars"] = []string{
		"100000 99999 100000\n99999 99998 -100000", grid.String(),
		"0", "1 1 1", "1 1 0\n1 1 5\n2 2 10", "2 0 1\n0 2 1", "1 0 2147483647\n1 0 -2147483647",
		far, far + "2147483647 2147483646 -2147483647\n2147483646 2147483645 2147483647\n-2147483647 -2147483647 -2147483647",
		"2147483647 2147483645 2147483647\n2147483645 2147483643 -2147483646",
	}
	return inputs
}

func TestExtremesAreDrawnCleanlyAndSmall(t *testing.T) {
	const largestFile = 1 << 20
	var pictures bytes.Buffer
	for name, inputs := range extremes() {
		for i, input := range inputs {
			s := explain(t, puzzle.Find(puzzles.All(), name), input)
			if flaw := flawIn(s); flaw != "" {
				t.Errorf("%s %.80q: %s", name, input, flaw)
			}
			for _, format := range Formats() {
				if format.Name == "png" && i > 0 {
					continue // it is slow, and draws the same shapes
				}
				var file bytes.Buffer
				if err := format.Write(&file, s, msg.Korean); err != nil || file.Len() > largestFile {
					t.Errorf("%s %.80q: %d bytes of %s, %v", name, input, file.Len(), format.Name, err)
				}
			}
			s.Source = strings.Repeat("WM한", 40)
			s.Marks = slices.DeleteFunc(s.Marks, func(m scene.Mark) bool { return !slices.ContainsFunc(m.Shapes, isLabel) })
			SVG(&pictures, s, msg.English)
			SVG(&pictures, s, msg.Korean)
		}
	}
	t.Run("text stays inside", func(t *testing.T) { testTextStaysInside(t, pictures.String()) })
}

func isLabel(shape scene.Shape) bool {
	_, ok := shape.(scene.Label)
	return ok
}

// Only a browser knows how wide its fonts are.
func testTextStaysInside(t *testing.T, pictures string) {
	path := filepath.Join(t.TempDir(), "pictures.html")
	os.WriteFile(path, []byte(`<!doctype html><meta charset="utf-8">`+pictures), 0o666)
	page := browsertest.Start(t)
	page.OpenFile(path)
	// First the font that this machine picks, then the widest that a viewer may have.
	for _, font := range []string{"", "DejaVu Sans, Verdana"} {
		clipped := browsertest.Eval[[]string](page, `(() => {
			for (const prose of document.querySelectorAll("text[font-family]")) prose.style.fontFamily = "`+font+`";
			return [...document.querySelectorAll("text")].filter(text => {
				const inner = text.getBoundingClientRect(), outer = text.ownerSVGElement.getBoundingClientRect();
				return inner.width === 0 || inner.left < outer.left || inner.right > outer.right - 4 || inner.bottom > outer.bottom;
			}).map(text => text.textContent);
		})()`)
		if len(clipped) > 0 {
			t.Errorf("clipped in font %q: %q", font, clipped)
		}
	}
}
