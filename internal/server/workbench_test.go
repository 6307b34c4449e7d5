package server

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridsmith-go/gridsmith/internal/draw/browsertest"
	"github.com/gridsmith-go/gridsmith/internal/judge/check"
	"github.com/gridsmith-go/gridsmith/internal/judge/library"
	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
	"github.com/gridsmith-go/gridsmith/internal/server/workbench"
)

func TestMain(m *testing.M) {
	proc.ServeIfHelper()
	langtest.AvoidUsersCache()
	defer browsertest.Share()()
	m.Run()
}

// A bench is a server whose folder holds the maze example, cut down to four inputs.
type bench struct {
	t                   *testing.T
	dir, address, token string
	stop                func()
}

func newBench(t *testing.T) *bench {
	t.Parallel()
	langtest.Require(t, "python")
	b := &bench{t: t, dir: t.TempDir(), address: "127.0.0.1:0"}
	if err := os.CopyFS(filepath.Join(b.dir, "maze"), os.DirFS("../../examples/maze")); err != nil {
		t.Fatal(err)
	}
	b.write("maze/maze.problem", strings.Replace(b.read("maze/maze.problem"), "<= 100", "<= 2", 1))
	b.write("maze/wrong.py", "print(2)\n")
	b.start()
	t.Cleanup(func() { b.stop() })
	return b
}

// start serves with a new token, at the address that it had before.
func (b *bench) start() {
	listener, err := net.Listen("tcp", b.address)
	if err != nil {
		b.t.Fatal(err)
	}
	b.address, b.token = listener.Addr().String(), rand.Text()
	w, err := workbench.New(workbench.Config{Catalog: open.Catalog{Puzzles: puzzles.All(), Libraries: &library.Store{Home: b.t.TempDir()}}, Dir: b.dir, Token: b.token, Options: check.Options{Seed: 1}})
	if err != nil {
		b.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { Serve(ctx, listener, Config{Puzzles: puzzles.All(), Lang: msg.English, Workbench: w}) })
	b.stop = sync.OnceFunc(func() {
		cancel()
		serving.Wait()
		w.Close()
	})
}

func (b *bench) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(b.dir, name))
	return string(data)
}

func (b *bench) write(name, text string) {
	if err := os.WriteFile(filepath.Join(b.dir, name), []byte(text), 0o666); err != nil {
		b.t.Fatal(err)
	}
}

// enter opens the address that serve prints.
func (b *bench) enter(p *browsertest.Page) visitor {
	v := visitor{p, "http://" + b.address + WorkbenchPath}
	v.front()
	v.Open(v.url + "#token=" + b.token)
	v.WaitFor(`location.href.includes("token")`, "false")
	return v
}

func (v visitor) front() { browsertest.Call(v.Page, page.BringToFront, struct{}{}) }

func (v visitor) fill(selector, text string) {
	v.WaitFor(fmt.Sprintf("document.querySelector(%q)?.checkVisibility()", selector), "true")
	v.do(fmt.Sprintf(`(box => (box.focus(), box.select(), document.execCommand("insertText", false, %q)))(document.querySelector(%q))`, text, selector))
}

func (v visitor) pickMaze() {
	v.fill("#query", "MAZ")
	v.Press(kb.Enter)
	v.WaitText("#statement", "N lines: g")
}

func (v visitor) judge(code, want string) {
	v.fill("#code textarea", code)
	browsertest.Run(v.Page, chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	v.WaitText("#judging", want)
}

// look takes screenshots, and sees that nothing is too wide for a phone.
func (v visitor) look(name string) {
	v.Screenshot("workbench-" + name)
	v.Emulate(360, 740, true)
	v.Screenshot("workbench-" + name + "-phone")
	v.WaitFor("document.documentElement.scrollWidth <= 360", "true")
	v.Emulate(1280, 900, false)
}

func TestFindAFailureAndFixIt(t *testing.T) {
	b := newBench(t)
	v := b.enter(browsertest.Start(t))
	v.WaitText("#found", "Engrave")
	v.look("search")
	v.pickMaze()
	const markup = "# </div><img src=x>\n"
	v.judge(markup+b.read("maze/wrong.py"), "wrong answer")
	v.WaitText("#card figure", "Grid: g")
	v.WaitText("#card .expected mark", "-")
	v.WaitText("#fixed", "0 of 1")
	v.WaitText("#code .comment", "<img")

	v.fill("#input", "2 2\n#.\n..")
	v.Click("#run")
	v.WaitText("#trying", "line 2, column 1")
	v.fill("#input", "2 2\n..\n#.")
	v.Click("#run")
	v.WaitText("#tried .good", "accepted")
	v.WaitText("#tried .expected", "2")
	v.look("failure")

	v.do("history.back()")
	v.WaitFor("search.hidden + query.value", "falseMAZ")
	v.do("history.forward()")
	v.WaitFor("solve.hidden", "false")
	browsertest.Run(v.Page, chromedp.Reload())
	v.WaitText("#card", "wrong answer")
	v.WaitFor(`input.value + document.querySelector("#code textarea").value`, "#."+markup)
	v.WaitFor(`document.querySelectorAll("main img").length === 0`, "true")
	v.Click("button[lang=ko]")
	v.WaitText("#card", "오답")

	v.do("file.focus()")
	v.WaitText("#file", "maze/wrong.py")
	v.do(`file.value = "maze/wrong.py", file.dispatchEvent(new Event("change"))`)
	v.WaitText("#card", "직전 반례")
	b.write("maze/wrong.py", b.read("maze/reference.py"))
	v.WaitText("#card .good", "통과")
	v.WaitText("#earlier .good", "통과")
	v.look("fixed")
}

func TestWhyMarksTheLineAndFoldsTheMend(t *testing.T) {
	b := newBench(t)
	v := b.enter(browsertest.Start(t))
	v.pickMaze()
	v.judge("input()\nwalls = (input() + input()).count('#')\nprint(-1 if walls > 2 else 2)\n", "wrong answer")
	v.Click("#why")
	v.WaitText("#code .suspect", "walls > 2")
	v.WaitText("#card figure", "nearest passing input")
	const mend = `/3 \+ print/.test(card.innerText)`
	v.WaitFor(mend, "false")
	v.Click(".mend summary")
	v.WaitFor(mend, "true")
	v.look("why")
}

func TestFailuresLoseNothing(t *testing.T) {
	b := newBench(t)
	v := b.enter(browsertest.Start(t))
	v.pickMaze()
	v.judge("print(1", "compile error")
	v.WaitText("#card", "SyntaxError")
	const endless = "while True: print(end='')"
	v.judge(endless, "Cancel")

	other := b.enter(v.NewTab())
	other.WaitFor(`document.querySelector("#code textarea")?.value`, endless)
	other.judge("print(2)", "Waiting for another job")
	v.front()
	v.Click("#judging button")
	v.WaitText("#judging", "Cancelled")
	other.WaitText("#card", "wrong answer")
	browsertest.Run(v.Page, chromedp.Reload())
	v.WaitFor(`document.querySelector("#code textarea")?.value`, endless)

	v.MayFailToLoad.Store(true)
	other.MayFailToLoad.Store(true)
	v.judge(endless+" # again", "Cancel")
	b.stop()
	v.WaitText("#judging", "does not answer")
	b.start()
	v.judge("print(0)", "token")
	b.enter(other.Page)
	v.front()
	v.Click("#judge")
	v.WaitText("#card", "wrong answer")
	v.WaitFor("trouble.children.length === 0", "true")
}

func TestMakeAProblem(t *testing.T) {
	b := newBench(t)
	v := b.enter(browsertest.Start(t))
	v.Click("#to-new")
	v.fill("#pasted", "Print the largest of the numbers.")
	v.fill("#samples textarea", "3\n4 9 2")
	v.fill("#samples label:last-child textarea", "9")
	v.fill("#reference textarea", "input()\nprint(max(map(int, input().split())))")
	v.Click("#draft")
	v.WaitText("#description .suspect", "?")
	v.look("draft")

	const description = "reference: reference.py\ntests: tests\ninput:\n  N\n  a[N]\nwhere:\n  1 <= N <= 5\n  -9 <= a <= 9\n"
	v.fill("#description textarea", description)
	browsertest.Run(v.Page, chromedp.Reload())
	v.WaitText("#generated", "Output 3")
	v.fill("#name", "maze")
	v.look("described")
	old := b.read("maze/reference.py")
	v.Press(kb.Enter)
	v.WaitText("#asked", "maze/maze.problem\nmaze/reference.py")
	v.Press(kb.Enter) // on Cancel
	v.WaitFor("question.open", "false")
	v.fill("#name", "largest")
	v.Press(kb.Enter)
	v.judge("input()\nprint(max(0, *map(int, input().split())))", "wrong answer")
	if b.read("maze/reference.py") != old || b.read("largest/largest.problem") != description || b.read("largest/tests/sample-1.out") != "9\n" {
		t.Error("the files are not as they were typed, or an old one has changed")
	}
}

func TestStrangersRunAndReadNothing(t *testing.T) {
	b := newBench(t)
	const secret = "s3cret"
	outside := t.TempDir()
	for _, name := range []string{"x.py", "x.h", "x.md", "x.problem"} {
		os.WriteFile(filepath.Join(outside, name), []byte("title: "+secret), 0o666)
	}
	relative, _ := filepath.Rel(b.dir, outside)
	ways := []string{filepath.ToSlash(outside), filepath.ToSlash(relative), "maze/../" + filepath.ToSlash(relative)}
	if os.Symlink(outside, filepath.Join(b.dir, "link")) == nil {
		ways = append(ways, "link")
		os.Mkdir(filepath.Join(b.dir, "linked"), 0o777)
		os.Symlink(filepath.Join(outside, "x.problem"), filepath.Join(b.dir, "linked", "x.problem"))
	}
	post := func(route, body string, change func(*http.Request)) (int, string) {
		request, _ := http.NewRequest("POST", "http://"+b.address+workbench.Prefix+route, strings.NewReader(body))
		request.Header.Set("Authorization", "Bearer "+b.token)
		change(request)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		reply, _ := io.ReadAll(response.Body)
		return response.StatusCode, string(reply)
	}

	const anything = `{"name": "made.py", "problem": "./maze/maze.problem", "code": {"text": "print(1)"}}`
	for _, route := range []string{"search", "problem", "files", "file", "colour", "judge", "try", "draft", "preview", "save"} {
		for i, change := range []func(*http.Request){
			func(r *http.Request) { r.Header.Del("Authorization") },
			func(r *http.Request) { r.Header.Set("Authorization", "Bearer "+b.token[1:]) },
			func(r *http.Request) { r.Header.Set("Origin", "http://other.test") },
			func(r *http.Request) { r.Host = "other.test" },
		} {
			if status, reply := post(route, anything, change); status != []int{401, 401, 403, 403}[i] || !strings.HasPrefix(reply, `{"error":`) || strings.Count(reply, "\n") != 1 {
				t.Errorf("%s, stranger %d: status %d, %s", route, i, status, reply)
			}
		}
	}

	for _, way := range ways {
		b.write("borrows.problem", "statement: "+way+"/x.md\n")
		b.write("includes.problem", "reference: includes.c\n")
		b.write("includes.c", `#include "`+way+`/x.h"`)
		for _, request := range [][2]string{
			{"file", `{"name": "@/x.py"}`},
			{"problem", `{"problem": "./@/x.problem"}`},
			{"problem", `{"problem": "@/x.problem"}`},
			{"problem", `{"problem": "./borrows.problem"}`},
			{"problem", `{"problem": "./linked"}`},
			{"judge", `{"problem": "./@", "code": {"text": "print(1)"}}`},
			{"judge", `{"problem": "./includes.problem", "code": {"text": "print(1)"}}`},
			{"preview", `{"description": "reference: @/x.py"}`},
			{"save", `{"name": "@", "overwrite": true}`},
		} {
			_, reply := post(request[0], strings.ReplaceAll(request[1], "@", way), func(*http.Request) {})
			if !regexp.MustCompile(`"error":.*(is outside the|There is no problem|has no linked|does not exist|Give the problem a name)`).MatchString(reply) || strings.Contains(reply, secret) {
				t.Errorf("%s by way of %s: %s", request, way, reply)
			}
		}
	}
	_, listed := post("files", "{}", func(*http.Request) {})
	written, _ := os.ReadDir(outside)
	if _, err := os.Stat(filepath.Join(b.dir, "made.py")); err == nil || len(written) != 4 || strings.Contains(listed, "x.py") || !strings.Contains(listed, "maze/wrong.py") {
		t.Errorf("a stranger has saved, or the outside has %v, or the list is %s", written, listed)
	}
	if status, _ := post("judge", strings.Repeat(" ", 3<<20), func(*http.Request) {}); status != http.StatusRequestEntityTooLarge {
		t.Errorf("a large request: status %d", status)
	}
}

// A publicListener is on loopback, but says that it is not.
type publicListener struct{ net.Listener }

func (publicListener) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4zero} }

func TestNoWorkbenchOffLoopback(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	go Serve(t.Context(), publicListener{listener}, Config{Workbench: new(workbench.Workbench)})
	exchange{workbench.Prefix + "files", "{}", 404, ""}.check(t, "http://"+listener.Addr().String())
}
