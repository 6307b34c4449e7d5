package server

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridsmith-go/gridsmith/internal/draw/browsertest"
)

func (v visitor) do(script string) { browsertest.Eval[bool](v.Page, "("+script+"), true") }

func (v visitor) settle() { v.WaitFor("answer.ariaBusy", "false") }

// wantInput waits until the text box holds just that, and the page has caught up.
func (v visitor) wantInput(text string) {
	v.WaitFor("`<${input.value}>`", "<"+text+">")
	v.settle()
}

func (v visitor) undo() {
	browsertest.Run(v.Page, chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
}

// typeInto replaces what a field holds, key by key.
func (v visitor) typeInto(selector, keys string) {
	v.do(fmt.Sprintf("document.querySelector(%q).focus(), document.activeElement.select()", selector))
	v.Press(keys)
}

// mouse presses the left button on the first element, moves over the rest, and lets go.
func (v visitor) mouse(clicks int64, selectors ...string) {
	event := input.DispatchMouseEventParams{Type: "mousePressed", Button: "left", Buttons: 1, ClickCount: clicks}
	for _, selector := range selectors {
		centre := browsertest.Eval[[2]float64](v.Page, fmt.Sprintf("(r => [r.x + r.width/2, r.y + r.height/2])(document.querySelector(%q).getBoundingClientRect())", selector))
		event.X, event.Y = centre[0], centre[1]
		browsertest.Call(v.Page, input.DispatchMouseEvent, event)
		event.Type = "mouseMoved"
	}
	event.Type, event.Buttons = "mouseReleased", 0
	browsertest.Call(v.Page, input.DispatchMouseEvent, event)
}

func cell(n int) string { return fmt.Sprintf(".sheet button:nth-child(%d)", n) }

func TestStarsControls(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "stars", "input", "[[2,-1,4],[-2,-1,4],[0,-1,1],[5,-8,-12],[5,8,12]]")
	v.typeInto("[aria-label='B of line 3']", "0")
	v.Click("#editor > button")
	v.WaitFor(`document.querySelectorAll(".lines li").length`, "6")

	v.typeInto("[aria-label='B of line 3']", "1")
	v.typeInto("[aria-label='C of line 5']", "1.5")
	v.WaitText("#remarks button", "C of line 5")
	v.WaitFor(`document.querySelector(".lines [aria-invalid=true]").ariaLabel`, "C of line 5")

	v.paste("1 0 0\n0 1 0\n1 1 1")
	v.settle()
	v.mouse(1, ".lines button")
	v.mouse(2, ".lines button")
	v.wantInput("2\n0 1 0\n1 1 1\n")

	v.paste(strings.Repeat("1 0 0\n", 25))
	v.WaitText("#editor", "The controls hold 25 lines")
	v.open("puzzle", "stars", "input", "[[-3,5,-8],[-2,-2,8],[0,-3,-3],[-2,1,8],[3,-4,-6]]", "step", "2")
	v.WaitText(".gs-caption", "outside the picture")
}

func TestAnErrorsLinkShowsItsPlace(t *testing.T) {
	const selected = "`<${input.value.slice(input.selectionStart, input.selectionEnd)}>`"
	v := visit(t)
	v.open("puzzle", "stars")
	for text, want := range map[string]string{
		"1 0 0\n0 1O 0\n" + strings.Repeat("1 1 1\n", 9): "<1O>",
		"\uFEFF1 \u200b0 x7":                             "<x7>",
	} {
		v.paste(text)
		v.WaitText("#remarks", want[1:3])
		v.Click("#remarks button")
		v.WaitFor(selected, want)
		v.WaitFor("input.scrollTop < 30", "true")
	}
	v.open("puzzle", "engrave", "input", "3\n"+strings.Repeat("R", 200)+"XRR")
	v.Click("#remarks button")
	v.WaitFor(selected, "<X>")
	v.WaitFor("input.scrollLeft > 1000", "true")
}

func TestPaperControls(t *testing.T) {
	const sheet = "3 3\n002\n000\n300\n"
	v := visit(t)
	v.open("puzzle", "paper", "input", sheet)
	v.typeInto(".sheet-size input", "10")
	v.wantInput("10 3\n002\n000\n300\n" + strings.Repeat("000\n", 7))
	v.undo()
	v.wantInput(sheet)
	v.typeInto(".sheet-size label:nth-child(2) input", "12")
	v.WaitText("#editor", "from 1 to 10")
	v.wantInput(sheet)

	v.mouse(1, cell(7), cell(8), cell(9))
	v.Press("7")
	v.wantInput("3 3\n002\n000\n700\n")
	v.mouse(1, cell(3), cell(6), cell(9), cell(6))
	v.WaitFor("location.hash", "attempt=aadaadaaa")
	v.Click(".sheet-modes button:last-child")
	v.Press("5")
	v.wantInput("3 3\n005\n000\n700\n")
}

func TestEngraveControls(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "engrave", "input", "3\n")
	v.typeInto(".chisel input", "5"+kb.ArrowDown+kb.Enter+kb.ArrowDown)
	v.wantInput("4\nD\n")
	for _, key := range []string{kb.Enter, kb.Escape} {
		v.typeInto(".chisel input", key)
		v.WaitFor("document.activeElement.tagName", "BODY")
	}
	v.Click("[data-action=first]")
	v.Press(kb.ArrowDown + kb.ArrowRight)
	v.WaitText(".gs-caption", "Step 1 of 1")
	v.Click("[data-action=zoom]")
	v.Click(".chisel-R")
	v.wantInput("4\nDR\n")
	v.WaitFor(`document.querySelector(".gs-player").className`, "gs-zoomed")
}

func TestNoWorkIsLost(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "paper", "input", "12")
	v.Click("#samples button")
	v.Click("#samples button:last-child")
	v.do("input.focus()")
	v.undo()
	v.undo()
	v.wantInput("12")

	v.Click("#hide")
	v.Click("a[href^='#puzzle=stars']")
	v.WaitFor("title.textContent + hide.checked", "Starstrue")
	v.Click("a[href^='#puzzle=paper']")
	v.wantInput("12")
	v.paste("34")
	v.Click("button[lang=ko]")
	v.WaitFor("location.hash", "lang=ko&hide=1&input=34")
	v.WaitFor("document.querySelector('#puzzles a').href", "lang=ko&hide=1")
	for _, want := range []string{"stars", "paper"} {
		v.do("history.back()")
		v.WaitFor("document.querySelector('[aria-current=page]').hash", want+"&lang=ko")
	}
	v.wantInput("34")

	v.paste(strings.Repeat("1", maxInput+1))
	v.WaitFor("location.hash", "omitted")
	browsertest.Run(v.Page, chromedp.Reload())
	v.WaitFor("input.value.length", fmt.Sprint(maxInput+1))
	v.do("localStorage.clear(), sessionStorage.clear()") // as in another's browser
	v.reopen("omitted")
	v.WaitText("#remarks", "다시 붙여 넣으세요")
}

func TestWorkOutlastsAReload(t *testing.T) {
	v := visit(t)
	reload := func() {
		browsertest.Run(v.Page, chromedp.Reload())
		v.settle()
	}
	v.open("puzzle", "engrave")
	v.paste("4 DDRR")
	v.Click("a[href^='#puzzle=paper']")
	v.WaitText("#title", "Paper")
	reload()
	v.Click("a[href^='#puzzle=engrave']")
	v.wantInput("4 DDRR")

	v.paste("5 RRDD")
	reload()
	for _, want := range []string{"Paper", "Engrave"} {
		v.do("history.back()")
		v.WaitText("#title", want)
	}
	v.wantInput("5 RRDD")
}

func TestACutOutlastsTypingAndKeepsTheSecret(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "paper", "input", "002\n000\n300", "attempt", "ddddddddd")
	v.do("input.focus(), input.setSelectionRange(11, 11)")
	v.Press(kb.Backspace + "1" + kb.Enter)
	v.WaitText(".sheet-score small", "3 + 0 + 201")
	v.Click("#hide")
	v.WaitText(".sheet-score b", "There is a better cut.")
}

func TestEngravesKeysAreNeverDropped(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "engrave", "input", "3 RDDLL", "step", "2")
	v.Press(kb.ArrowUp)
	v.wantInput("3\nRDDLLU\n")

	v.do(`prompt = fetch, fetch = (...request) => new Promise(answer => window.release = () => answer((fetch = prompt)(...request)))`)
	v.Click("#samples button")
	sample := browsertest.Eval[string](v.Page, "input.value.trim()")
	v.Press(kb.ArrowRight + kb.ArrowDown)
	v.do("release()")
	v.wantInput(sample + "RD\n")
}

func TestThePageRecovers(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "stars", "input", "1 0 0\n0 1 0")
	v.do(`prompt = fetch, fetch = () => (fetch = prompt, Promise.reject(new TypeError("Failed to fetch"))), HTMLAnchorElement.prototype.click = () => {}`)
	v.Click("#downloads button")
	v.WaitText("#answer", "does not answer")
	v.Click("#downloads button")
	v.WaitFor(`document.body.innerText.includes("does not answer")`, "false")

	v.typeInto("[aria-label='A of line 1']", "0")
	v.WaitText("#remarks", "A = B = 0")
	v.Click("button[lang=ko]")
	v.WaitText("#remarks", "오류")
	v.WaitFor(`!editor.inert && !editor.hidden && [...editor.querySelectorAll("input")].map(f => f.value).join(" ")`, "0 0 0 0 1 0")

	v.open("puzzle", "paper", "input", "1234\n0567\n8009\n1002")
	const width = `document.querySelector(".gs-stage svg").getAttribute("width")`
	wide := browsertest.Eval[string](v.Page, width)
	v.Emulate(360, 740, false)
	v.WaitFor(width+" < "+wide, "true")
}

func TestTheURLFollowsALongPlay(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "engrave", "input", "9\n"+strings.Repeat("RDLU", 60))
	v.Click("[data-action=play]")
	v.WaitFor(`/step=[1-9]/.test(location.hash) && document.querySelector("[data-action=play]").ariaPressed`, "true")
}

func TestWithoutTheServer(t *testing.T) {
	v := visit(t)
	v.open("puzzle", "paper", "input", "002\n000\n300", "attempt", "aadaadaaa")
	v.WaitText(".sheet-score", "best possible")
	v.do(`fetch = () => Promise.reject(new TypeError("Failed to fetch"))`) // a real failure would be a console error
	v.Click(cell(1))
	v.WaitText(".sheet-score", "?")
	v.Click("button[lang=ko]")
	v.Click("a[href^='#puzzle=stars']")
	v.WaitText("#title", "Stars")
	v.WaitText("#remarks", "does not answer")
}

func TestLabelsCanBeReadOnAPhone(t *testing.T) {
	v := visit(t)
	v.Emulate(360, 740, false)
	for puzzle, text := range map[string]string{"engrave": "10 RRDDL", "stars": "2147483647 -2147483647 0\n1 1 -2\n1 0 0", "paper": "1234\n0567\n8009\n1002"} {
		v.open("puzzle", puzzle, "input", text)
		v.Screenshot("phone-" + puzzle)
		v.WaitFor(`[...document.querySelectorAll(".gs-stage text")].every(t => t.getAttribute("font-size") * t.getScreenCTM().a > 9.9)`, "true")
		v.WaitFor(`[...document.querySelectorAll(".lines input, .gs-stage")].every(e => e.scrollWidth <= e.clientWidth + 1)`, "true")
		v.WaitFor(`/key/i.test(play.innerText)`, "false")
	}
}

// Each script gives the input that a puzzle's controls show.
var shownByControls = map[string]string{
	"engrave": `document.querySelector(".chisel input").value + "\n" + "?".repeat(document.querySelector(".gs-player h2").textContent.match(/Moves: (\d+)/)[1])`,
	"stars":   `(rows => [rows.length, ...rows].join("\n"))([...document.querySelectorAll(".lines li")].map(li => [...li.querySelectorAll("input")].map(f => f.value).join(" ")))`,
	"paper": `(([rows, cols], digits) => rows + " " + cols + "\n" + digits.match(new RegExp(".{" + cols + "}", "g")).join("\n"))(
		[...document.querySelectorAll(".sheet-size input")].map(f => f.value), document.querySelector(".sheet").textContent)`,
}

func TestRandomUse(t *testing.T) {
	const uses = 25
	keys := []string{kb.ArrowUp, kb.ArrowDown, kb.ArrowLeft, kb.ArrowRight, kb.Backspace, kb.Escape, " ", "0", "7"}
	for puzzle, shown := range shownByControls {
		t.Run(puzzle, func(t *testing.T) {
			v, rng := visit(t), rand.New(rand.NewPCG(1, 5))
			v.open("puzzle", puzzle)
			pick := func(selector string) string {
				return fmt.Sprintf("(all => all[%d %% all.length])([...document.querySelectorAll(%q)].filter(e => e.offsetParent))", rng.IntN(1000), selector)
			}
			for use := range uses {
				switch rng.IntN(8) {
				case 0, 1, 2:
					v.do("(e => (e.focus(), e.click()))(" + pick("#editor button") + ")")
				case 3:
					v.do(pick("#editor input") + "?.focus(), document.activeElement.select?.()")
					v.Press(fmt.Sprint(rng.IntN(13)))
				case 4, 5:
					v.Press(keys[rng.IntN(len(keys))])
				case 6:
					v.do(pick("#samples button, #undo, #redo, .gs-controls button") + ".click()")
				case 7:
					v.undo()
				}
				if use%3 != 0 { // the others come before the server has answered
					continue
				}
				v.do(`document.activeElement.matches("input") && document.activeElement.blur()`)
				v.settle()
				agrees := `input.ariaInvalid === "true" && editor.inert || input.value.trim().replace(/[UDLR]/g, "?") === (` + shown + `).trim()`
				if !browsertest.Eval[bool](v.Page, agrees) {
					t.Fatalf("after use %d the box holds %q, and the controls %q", use, browsertest.Eval[string](v.Page, "input.value"), browsertest.Eval[string](v.Page, shown))
				}
			}
		})
	}
}
