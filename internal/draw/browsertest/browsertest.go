// Package browsertest drives pages in headless Chromium for tests.
package browsertest

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// patience is how long one action may take, on a machine that may be busy.
const patience = time.Minute

// A Page is one tab of a browser. Its methods end the test when they fail.
type Page struct {
	t   testing.TB
	ctx context.Context

	// MayFailToLoad lets requests fail, as they do when a test stops its server.
	MayFailToLoad atomic.Bool
}

// shared is the one browser of a package whose TestMain calls Share.
var shared struct {
	sync.Mutex
	isWanted bool
	ctx      context.Context
	stop     func()
}

// Share spares a package with many tests the start of a browser for each. Call stop after them.
func Share() (stop func()) {
	shared.isWanted, shared.stop = true, func() {}
	return func() { shared.stop() }
}

// Start opens a tab, with storage of its own, for the length of the test. That fails
// if the page logs an error, throws, or breaks its content security policy.
//
// Without Chromium the test is skipped, unless GRIDSMITH_REQUIRE_TOOLS is 1.
func Start(t testing.TB) *Page {
	t.Helper()
	if testing.Short() {
		t.Skip("-short starts no browser")
	}
	if !shared.isWanted {
		ctx, stop := newBrowser(t)
		t.Cleanup(stop)
		return newTab(t, ctx)
	}
	shared.Lock()
	defer shared.Unlock()
	if shared.ctx == nil {
		ctx, stop := newBrowser(t)
		shared.ctx, _ = chromedp.NewContext(ctx) // stop ends it
		shared.stop = stop
		if err := chromedp.Do(shared.ctx); err != nil {
			t.Fatalf("starting Chromium: %v", err)
		}
	}
	return newTab(t, shared.ctx, chromedp.WithNewBrowserContext())
}

func newBrowser(t testing.TB) (context.Context, func()) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(find(t)),
		chromedp.WindowSize(1280, 900),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		chromedp.Flag("hide-scrollbars", true),
		chromedp.Flag("disable-smooth-scrolling", true), // or a click may miss its moving target
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Even headless, each window would build its toolbar out of web pages, and
		// each page would get a spare process. That costs more than the tests do.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"+
			"WebUIReloadButton,SpareRendererForSitePerProcess,RenderDocument,BackForwardCache"),
		chromedp.Flag("disable-infobars", true),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root with its sandbox
	}
	return chromedp.NewExecAllocator(context.Background(), options...)
}

// NewTab opens another tab of the same browser.
func (p *Page) NewTab() *Page { return newTab(p.t, p.ctx) }

func newTab(t testing.TB, ctx context.Context, options ...chromedp.ContextOption) *Page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(ctx, options...)
	t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}

	// Messages keep their order, so this one shows that all others have been heard.
	const lastWord = "browsertest: done"
	p := &Page{t: t, ctx: ctx}
	Call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}) // whatever other tests open
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for m, err := range messages {
			if err != nil || m.Text == lastWord {
				return
			} else if p.MayFailToLoad.Load() && strings.HasPrefix(m.Text, "Failed to load resource") {
				continue
			} else if m.Type == chromedp.ConsoleError || m.IsException() {
				t.Errorf("browser console: %v", m)
			}
		}
	}()
	t.Cleanup(func() {
		if _, err := run(p, chromedp.Evaluate[chromedp.Void]("console.log("+strconv.Quote(lastWord)+")")); err != nil {
			t.Errorf("reaching the page at the end: %v", err)
			closeTab()
		}
		<-heard
	})
	return p
}

func find(t testing.TB) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("GRIDSMITH_REQUIRE_TOOLS") == "1" {
		t.Fatal("Chromium is not on PATH, and GRIDSMITH_REQUIRE_TOOLS=1")
	}
	t.Skip("Chromium is not on PATH")
	return ""
}

func run[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Run runs any chromedp action and returns its result.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	result, err := run(p, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

// Call runs a command of the DevTools protocol and returns its result.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	return Run(p, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

// Eval returns the value of a JavaScript expression.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return Run(p, chromedp.Evaluate[T](expression))
}

// Open loads a URL afresh, even if only its fragment is new.
func (p *Page) Open(address string) {
	p.t.Helper()
	if strings.Contains(address, "#") && Eval[string](p, "location.href") != "about:blank" {
		Run(p, chromedp.Navigate("about:blank"))
	}
	Run(p, chromedp.Navigate(address))
}

// OpenFile loads a file by its absolute path.
func (p *Page) OpenFile(path string) {
	p.t.Helper()
	p.Open((&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String())
}

// Emulate sets the size of the screen, and whether it is dark.
func (p *Page) Emulate(width, height int64, dark bool) {
	p.t.Helper()
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "light"}
	if dark {
		scheme.Value = "dark"
	}
	Run(p, chromedp.EmulateViewport(width, height))
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme}})
}

// DownloadTo lets the page save files in a folder.
func (p *Page) DownloadTo(dir string) {
	p.t.Helper()
	Call(p, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID})
}

// Click clicks the first element that a CSS selector matches, once it is visible.
func (p *Page) Click(selector string) {
	p.t.Helper()
	Run(p, chromedp.Click(chromedp.CSS(selector)))
}

// Press presses keys, given as characters or as constants of package kb.
func (p *Page) Press(keys string) {
	p.t.Helper()
	Run(p, chromedp.KeyEvent(keys))
}

// WaitFor waits until a JavaScript expression's value, as a string, contains want.
func (p *Page) WaitFor(expression, want string) {
	p.t.Helper()
	for start := time.Now(); ; time.Sleep(40 * time.Millisecond) {
		got := Eval[string](p, "String("+expression+")")
		if strings.Contains(got, want) {
			return
		} else if time.Since(start) > patience {
			p.t.Fatalf("%s is %q; want it to contain %q", expression, got, want)
		}
	}
}

// WaitText waits until the first element that a CSS selector matches has want in its text.
func (p *Page) WaitText(selector, want string) {
	p.t.Helper()
	p.WaitFor("document.querySelector("+strconv.Quote(selector)+")?.textContent", want)
}

// Screenshot saves the whole page as NAME.png in the folder that
// GRIDSMITH_SCREENSHOTS names, for a person to look at. Without one it does nothing.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	if dir := os.Getenv("GRIDSMITH_SCREENSHOTS"); dir != "" {
		const lossless = 100
		if err := os.WriteFile(filepath.Join(dir, name+".png"), Run(p, chromedp.FullScreenshot(lossless)), 0o666); err != nil {
			p.t.Fatal(err)
		}
	}
}
