package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/problemfile"
)

// pollTime is the pause between looks at the files. An editor takes less over the
// several steps of one save.
const pollTime = 80 * time.Millisecond

// watch judges again whenever a file that bears on the verdict is saved. A save
// during judging starts it over.
func (c *checkRun) watch(ctx context.Context) error {
	for first := true; ; first = false {
		problemFiles := c.problemFiles()
		judged := c.fingerprint(problemFiles)
		if isLive(c.stdout) && *c.format == "text" {
			fmt.Fprint(c.stdout, "\x1b[H\x1b[2J")
		}
		round, cancel := context.WithCancel(ctx)
		go func() {
			defer cancel()
			c.awaitChange(round, problemFiles, judged)
		}()
		err := c.once(round)
		if _, isUsage := err.(userError); isUsage && first || isClosedPipe(err) {
			cancel()
			return err
		}
		if round.Err() == nil {
			c.report(err)
			fmt.Fprint(c.stderr, waitingForSave.In(c.lang))
			<-round.Done()
			fmt.Fprintln(c.stderr)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
}

// awaitChange returns when ctx ends, or when the files differ from those judged and
// have stopped changing. Unlike the system's notifications, looking works on any drive.
func (c *checkRun) awaitChange(ctx context.Context, problemFiles []string, judged string) {
	for last := judged; ctx.Err() == nil; {
		start := time.Now()
		now := c.fingerprint(problemFiles)
		if now != judged && now == last {
			return
		}
		last = now
		time.Sleep(pollTime + min(20*time.Since(start), time.Second)) // so that a large class costs little too
	}
}

// problemFiles returns the files that make up the problem, as far as it can be read.
func (c *checkRun) problemFiles() []string {
	s, err := c.openProblem(c.problemName, open.Options{Against: c.against})
	if err != nil {
		return append(problemfile.In(c.problemName), c.problemName, c.problemName+problemfile.Extension)
	}
	defer s.Close()
	return s.Sources()
}

// fingerprint changes whenever one of the watched files is saved. The reports
// that check itself writes beside them are not among those.
func (c *checkRun) fingerprint(problemFiles []string) string {
	paths := slices.Concat(c.caseFiles, problemFiles)
	for _, name := range c.sourceArgs {
		found, _, err := sourcesIn(name)
		if err != nil {
			found = []string{name}
		}
		paths = append(paths, found...)
	}
	var state []byte
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() && !c.isSavedCase(path) {
			state = fmt.Appendln(state, path, info.Size(), info.ModTime())
		}
	}
	return string(state)
}

// isSavedCase reports whether check itself rewrites a file, for --save.
func (c *checkRun) isSavedCase(path string) bool {
	ext := filepath.Ext(path)
	return c.saveDir != "" && filepath.Dir(path) == filepath.Clean(c.saveDir) && (ext == ".in" || ext == ".out")
}
