package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"github.com/gridsmith-go/gridsmith/internal/msg"
)

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// isLive reports whether w is a terminal that can redraw a line.
func isLive(w io.Writer) bool {
	return isTerminal(w) && os.Getenv("TERM") != "dumb" && acceptsEscapes(w)
}

// wantsColor reports whether results on stdout should be coloured.
func (a *app) wantsColor() bool { return os.Getenv("NO_COLOR") == "" && isLive(a.stdout) }

// A status is the line that shows long work on a terminal. Quick work ends
// before it is first drawn.
type status struct {
	step atomic.Pointer[step]
	stop func() // erases the line; it may be called more than once
}

type step struct {
	label       msg.Localizer
	done, total int64 // no bar if total is 0
}

// startStatus starts a status line, which stays silent unless stderr is a terminal.
func (a *app) startStatus() *status {
	s := &status{stop: func() {}}
	if !isLive(a.stderr) {
		return s
	}
	quit, erased := make(chan struct{}), make(chan struct{})
	s.stop = sync.OnceFunc(func() {
		close(quit)
		<-erased
	})
	go func() {
		defer close(erased)
		start, tick, erase := time.Now(), time.Tick(200*time.Millisecond), ""
		for {
			select {
			case <-quit:
				fmt.Fprint(a.stderr, erase)
				return
			case <-tick:
				if now := s.step.Load(); now != nil {
					erase = "\r\x1b[K"
					fmt.Fprintf(a.stderr, "%s%s%s  %.0fs", erase, now.label.In(a.lang), now.bar(), time.Since(start).Seconds())
				}
			}
		}
	}()
	return s
}

// set may be called from any goroutine.
func (s *status) set(label msg.Localizer, done, total int64) { s.step.Store(&step{label, done, total}) }

func (s *step) bar() string {
	if s.total <= 0 {
		return ""
	}
	const width = 20
	part := min(max(float64(s.done)/float64(s.total), 0), 1)
	filled := int(part * width)
	return fmt.Sprintf("  [%s%s] %3.0f%%", strings.Repeat("#", filled), strings.Repeat("-", width-filled), 100*part)
}
