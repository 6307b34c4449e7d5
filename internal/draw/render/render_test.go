package render

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/gridsmith-go/gridsmith/internal/draw/browsertest"
	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/terminal"
)

func TestMain(m *testing.M) {
	defer browsertest.Share()()
	m.Run()
}

const markup = `</title><img src=x onerror="alert(1)">&%s`

// twoSteps has a label for each way to choose frames, and markup in every text.
func twoSteps() *scene.Scene {
	say := func(en, ko string) msg.Message { return msg.Text{EN: en + " %s", KO: ko + " %s"}.With(markup) }
	s := &scene.Scene{
		Title: msg.Text{EN: "Toy", KO: "장난감"}, Source: markup, Output: markup,
		Headline: say("headline", "제목"), Summary: []msg.Message{say("summary", strings.Repeat("요약 ", 30))},
		Opening: say("opening", "시작"), Steps: []msg.Message{say("one", "하나"), say("two", "둘")},
		Width: 200, Height: 100,
	}
	s.Draw(scene.Always(), scene.Style{Fill: scene.Red}, scene.Box{W: 200, H: 100, Radius: 8})
	for i, label := range []struct {
		text string
		when scene.Frames
	}{{"always", scene.Always()}, {"during1", scene.Only(1)}, {"since2", scene.From(2)}, {"finished", scene.Only(scene.Finished)}} {
		s.Draw(label.when, scene.Style{Fill: scene.Strong}, scene.Text(scene.Point{X: 2, Y: 12 + 20*float64(i)}, label.text, 12, scene.Start))
	}
	s.AddKey(scene.Literal(markup), scene.Style{Stroke: scene.Blue, Width: 2, Dashed: true}, scene.Circle(scene.Point{}, 6))
	s.Sketch.Put(0, 2, scene.Red, "ab")
	s.Sketch.Put(0, 5, scene.None, "c")
	return s
}

func TestText(t *testing.T) {
	text := func(o TextOptions) string {
		var b strings.Builder
		Text(&b, twoSteps(), o)
		return b.String()
	}
	brief, full := text(TextOptions{}), text(TextOptions{Steps: true})
	if !strings.HasPrefix(brief, "  ab c\n\nheadline") || strings.Contains(brief, "two") || !strings.Contains(full, "  2. two") {
		t.Errorf("brief:\n%s\nfull:\n%s", brief, full)
	}
	colored := text(TextOptions{Steps: true, Color: true})
	if colored == full || regexp.MustCompile("\x1b.*?m").ReplaceAllString(colored, "") != full {
		t.Errorf("colour changes more than colour: %q", colored)
	}
	for line := range strings.Lines(text(TextOptions{Lang: msg.Korean})) {
		if terminal.Width(strings.TrimSpace(line)) > textWidth {
			t.Errorf("too wide: %q", line)
		}
	}
}

func TestWrapKeepsPointsWhole(t *testing.T) {
	got := wrap("at (1, 2), (30, 40) or 1234567890123", 11, columnsOf)
	if want := []string{"at (1, 2),", "(30, 40) or", "12345678901", "23"}; !slices.Equal(chop(got, 11, columnsOf), want) {
		t.Errorf("got %q", got)
	}
}

func TestSVGIsTheFinishedPictureAndSafeToInline(t *testing.T) {
	var file bytes.Buffer
	SVG(&file, twoSteps(), msg.English)
	var texts []string
	for decoder := xml.NewDecoder(&file); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if token.Name.Local == "img" || slices.ContainsFunc(token.Attr, func(a xml.Attr) bool { return a.Name.Local == "id" }) {
				t.Errorf("unsafe element %v", token)
			}
		case xml.CharData:
			texts = append(texts, string(token))
		}
	}
	for text, want := range map[string]bool{"always": true, "during1": false, "since2": true, "finished": true, markup: true} {
		if slices.Contains(texts, text) != want {
			t.Errorf("%q is shown: %t", text, !want)
		}
	}
	if rules := darkCSS(); strings.Count(rules, ".gs-scene ") != strings.Count(rules, "{")-1 {
		t.Errorf("a rule is not scoped: %s", rules)
	}
}

func TestPNGPaintsTheDrawing(t *testing.T) {
	var file bytes.Buffer
	if err := PNG(&file, twoSteps()); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	red := 0
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.RGBAModel.Convert(picture.At(x, y)) == inkImage(scene.Red).C {
				red++
			}
		}
	}
	// The labels and the round corners take a little from the box.
	if share := float64(red) / (200 * 100 * pngScale * pngScale); share < 0.93 || share > 0.99 {
		t.Errorf("%.3f of the box is red", share)
	}
}

// The ratio and its least value for text are those of WCAG.
func TestInksAreLegible(t *testing.T) {
	luminance := func(rgb uint32) (sum float64) {
		for i, weight := range []float64{0.0722, 0.7152, 0.2126} {
			sum += weight * math.Pow((float64(rgb>>(8*i)&0xff)/255+0.055)/1.055, 2.4)
		}
		return sum + 0.05
	}
	for _, text := range []scene.Ink{scene.Strong, scene.Muted, scene.Blue, scene.Orange, scene.Red, scene.Green} {
		for _, ground := range []scene.Ink{scene.Background, scene.Panel, scene.BlueTint, scene.OrangeTint, scene.GoldTint} {
			a, b := palette[text], palette[ground]
			if ratio := min(luminance(b.light)/luminance(a.light), luminance(a.dark)/luminance(b.dark)); ratio < 4.5 {
				t.Errorf("%s on %s has contrast %.1f", a.name, b.name, ratio)
			}
		}
	}
}

func TestExportedPageSteps(t *testing.T) {
	var file bytes.Buffer
	HTML(&file, twoSteps(), msg.English)
	path := filepath.Join(t.TempDir(), "steps.html")
	os.WriteFile(path, file.Bytes(), 0o666)
	page := browsertest.Start(t)
	page.OpenFile(path)
	expect := func(caption, labels string) {
		t.Helper()
		page.WaitText(".gs-caption", caption+" "+markup)
		page.WaitFor(`"[" + [...document.querySelectorAll(".gs-stage text")].filter(e => e.getBoundingClientRect().width).map(e => e.textContent) + "]"`, "["+labels+"]")
	}

	expect("Result headline", "always,since2,finished")
	page.Press(kb.ArrowLeft)
	expect("Step 2 of 2 two", "always,since2")
	page.Click("[data-action=back]")
	expect("Step 1 of 2 one", "always,during1")
	page.Press(kb.Home + kb.ArrowLeft)
	expect("Start opening", "always")
	page.Click("input[type=range]")
	page.Press(kb.Home + kb.ArrowRight)
	expect("Step 1 of 2 one", "always,during1")
	page.Click("[data-action=play]")
	expect("Result headline", "always,since2,finished")
	page.WaitFor(`document.querySelector("[data-action=play]").ariaPressed`, "false")
	page.Click("summary")
	page.Click(".gs-steps li:nth-child(3) button")
	expect("Step 2 of 2 two", "always,since2")

	page.WaitText("h1", markup)
	page.WaitText("pre", markup)
	if n := browsertest.Eval[int](page, `document.images.length + performance.getEntriesByType("resource").length`); n != 0 {
		t.Errorf("the page has %d images or requests", n)
	}
}
