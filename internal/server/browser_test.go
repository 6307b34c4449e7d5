package server

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridsmith-go/gridsmith/internal/draw/browsertest"
	"github.com/gridsmith-go/gridsmith/internal/puzzles"
)

// A visitor is a browser on the playground.
type visitor struct {
	*browsertest.Page
	url string
}

func visit(t *testing.T) visitor {
	t.Parallel()
	url := start(t, puzzles.All()) // first, so that it outlasts the browser
	return visitor{browsertest.Start(t), url}
}

// open shows the page with the given keys and values in its fragment. Only the first
// call loads it, which is most of a test's cost.
func (v visitor) open(pairs ...string) {
	state := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		state.Set(pairs[i], pairs[i+1])
	}
	if browsertest.Eval[string](v.Page, "location.origin") != v.url {
		v.Open(v.url + "/#" + state.Encode())
	} else {
		v.do(fmt.Sprintf(`followed = false, addEventListener("hashchange", () => followed = true, {once: true}), location.hash = %q`, state.Encode()))
		v.WaitFor("followed", "true")
	}
	v.WaitFor(`document.querySelector("#answer")?.ariaBusy`, "false")
}

func (v visitor) paste(text string) {
	browsertest.Eval[bool](v.Page, fmt.Sprintf(`input.select(), input.focus(), document.execCommand("insertText", false, %q)`, text))
}

// reopen loads the page's own URL afresh, once that holds want.
func (v visitor) reopen(want string) {
	v.WaitFor("location.hash", want)
	v.Open(browsertest.Eval[string](v.Page, "location.href"))
}

const output = ".gs-result pre"

func TestPlayEngrave(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "engrave", "input", "3\n")
	v.Press(kb.ArrowRight + kb.ArrowDown + kb.ArrowDown + kb.ArrowLeft + kb.ArrowUp + kb.Backspace)
	v.Click(".chisel-L")
	v.WaitText(".gs-player h2", "Moves: 5. Ignored: 1.")
	v.WaitText(output, "-+.\n.|.\n-+.\n")

	// In the player's controls, the same keys step instead.
	v.Click("[data-action=first]")
	v.Press(kb.ArrowRight + kb.ArrowRight)
	v.WaitText(".gs-caption", "Step 2 of 5 D: (1, 2) to (2, 2)")
	v.reopen("step=2")
	v.WaitText(".gs-caption", "Step 2 of 5")

	v.Click("a[href^='#puzzle=paper']")
	v.WaitText(".gs-player h2", "320")
	v.Press(kb.ArrowDown) // no longer a move
	v.Click("button[lang=ko]")
	v.WaitText("#statement", "모눈종이")
	v.Click("a[href^='#puzzle=engrave']")
	v.WaitText(".gs-caption", "2/5단계")
}

func TestPlayStars(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "stars", "input", "[[1,0,0],[0,1,0]]")
	v.Click("#editor > button")
	v.WaitText(output, ".*\n**\n")
	v.Press("\t\t-2") // C of the new line, x - y + C = 0
	v.WaitText(output, "*.*\n...\n*..\n")
	v.Press(kb.ArrowUp)
	v.WaitFor("input.value", "3\n1 0 0\n0 1 0\n1 -1 -1\n")

	// A line that is none must leave the editor usable, to be mended.
	v.Click(".lines input")
	v.Press(kb.ArrowDown)
	v.WaitText("#remarks", "line #1 has A = B = 0")
	v.Click(".lines button")
	v.WaitText(".gs-result", "Stars at (1, 0)")

	v.paste("2147483647 2147483646 2147483647\n2147483646 2147483645 -2147483647")
	v.WaitText(".gs-stage", "(9223372021822390277, -9223372026117357571)")
}

func TestPlayPaper(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "paper", "input", "002\n000\n300")
	v.WaitText(".sheet-score", "The best is 320: 18 more.")
	v.Click(".sheet button:nth-child(3)")
	v.Press(kb.ArrowDown + " ")
	v.WaitText(".sheet-score", "That is the best possible.")
	v.reopen("attempt=aadaadaaa")
	v.WaitText(".sheet-score output", "320")

	browsertest.Run(v.Page, chromedp.DragAndDrop(chromedp.CSS(".sheet button:nth-child(1)"), chromedp.CSS(".sheet button:nth-child(7)")))
	v.WaitFor("location.hash", "attempt=daddaddaa")
	v.Click(".sheet-modes button:last-child")
	v.Click(".sheet button")
	v.Press("98")
	v.Click(".sheet-keypad button:nth-child(8)")
	v.WaitFor("input.value", "3 3\n987\n000\n300\n")
	v.WaitText(".sheet-score small", "903 + 8 + 70 + 0 + 0")

	v.Click("#hide")
	v.WaitFor("player.offsetHeight === 0", "true")
	v.paste(strings.Repeat("1", 11))
	v.WaitFor(`document.querySelector("#too-large").hidden`, "false")
}

func TestErrorsAppearAsText(t *testing.T) {
	const markup = "<img/src=x>"
	v := visit(t)
	v.open("puzzle", "stars", "input", "0 1 0\n1 0 "+markup)
	v.WaitText("#remarks", markup)
	v.WaitFor(`document.querySelectorAll("main img").length === 0`, "true")
	v.Click("#remarks button")
	v.WaitFor("input.value.slice(input.selectionStart, input.selectionEnd)", "<")

	v.paste(strings.Repeat("1", maxInput+1))
	v.WaitText("#remarks", "128 KB")
	v.Click("#samples button")
	v.WaitText(output, "*..\n...\n*.*\n")
	v.WaitFor("remarks.children.length === 0", "true")
}

func TestDownloads(t *testing.T) {
	v, dir := visit(t), t.TempDir()
	v.DownloadTo(dir)
	v.open("puzzle", "paper")
	for i, file := range []struct{ name, start string }{{"paper.svg", "<svg"}, {"paper.png", "\x89PNG"}, {"paper.html", "<!doctype"}} {
		v.Click(fmt.Sprintf("#downloads button:nth-child(%d)", i+1))
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
			if got, _ := os.ReadFile(filepath.Join(dir, file.name)); strings.HasPrefix(string(got), file.start) {
				break
			} else if time.Now().After(deadline) {
				t.Fatalf("%s holds %.20q", file.name, got)
			}
		}
	}
}

func TestPagesFitEveryScreen(t *testing.T) {
	v := visit(t)
	for _, screen := range []struct {
		name, lang string
		width      int64
		dark       bool
	}{{"desktop", "en", 1280, false}, {"phone", "ko", 340, true}} {
		v.Emulate(screen.width, 860, screen.dark)
		for _, p := range puzzles.All() {
			var longest string
			for test := range p.Suite(1, 0) {
				if text := test.Case.Text(); len(text) > len(longest) {
					longest = text
				}
			}
			for i, input := range []string{p.Statement.Samples[len(p.Statement.Samples)-1].Input, longest} {
				v.open("puzzle", p.Name, "lang", screen.lang, "input", input)
				v.WaitFor(`document.querySelector(".gs-stage svg")?.getAttribute("lang")`, screen.lang)
				v.Screenshot(fmt.Sprint("playground-", p.Name, "-", screen.name, "-", i))
				if browsertest.Eval[bool](v.Page, "document.documentElement.scrollWidth > innerWidth") {
					t.Errorf("%s scrolls sideways on a %s", p.Name, screen.name)
				}
			}
		}
	}
}
