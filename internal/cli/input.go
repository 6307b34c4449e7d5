package cli

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/problemfile"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/progress"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

// stdinName stands for standard input among file names.
const stdinName = "-"

// displayName is how messages name an input.
func displayName(name string) string {
	if name == stdinName {
		return "stdin"
	}
	return name
}

// openInput opens a file, or standard input. At a terminal it says what to type.
func (a *app) openInput(prompt msg.Text, name string) (io.ReadCloser, error) {
	if name == stdinName {
		if isTerminal(a.stdin) {
			a.note(typeInput.With(prompt, endOfInput))
		}
		return io.NopCloser(a.stdin), nil
	}
	f, err := os.Open(name)
	if err != nil {
		return nil, pathError(name, err)
	}
	return f, nil
}

// readInput gives the named input to read, showing progress meanwhile and the
// input's notes afterwards.
func readInput[T any](ctx context.Context, a *app, p *puzzle.Puzzle, name string, read func(context.Context, *scan.Scanner) (T, error)) (T, error) {
	var none T
	status := a.startStatus()
	defer status.stop()
	defer a.exitOnInterrupt(ctx, status.stop)()
	file, err := a.openInput(p.Prompt, name)
	if err != nil {
		return none, err
	}
	defer file.Close()

	source := &watchedReader{Reader: file, name: displayName(name), status: status, typed: name == stdinName && isTerminal(a.stdin)}
	ctx = progress.With(ctx, func(done, total int64) { status.set(solving, done, total) })
	in := scan.New(ctx, source)
	result, err := read(ctx, in)
	status.stop()
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	a.printNotes(name, in.Notes())
	return result, problem.Blame(displayName(name), err)
}

func (a *app) printNotes(name string, notes []problem.Remark) {
	for _, note := range notes {
		fmt.Fprintln(a.stderr, problem.Remark{Pos: note.Pos, Text: aNote.With(note.Text)}.InFile(displayName(name), a.lang))
	}
}

// readWhole returns all the bytes of an input for s, for a command that must hold them.
func (a *app) readWhole(ctx context.Context, s open.Problem, name string) ([]byte, error) {
	defer a.exitOnInterrupt(ctx, func() { s.Close() })()
	if s.Puzzle != nil {
		return a.readAll(s.Puzzle.Prompt, name)
	}
	return a.readAll(typeAnyInput, name)
}

func (a *app) readAll(prompt msg.Text, name string) ([]byte, error) {
	file, err := a.openInput(prompt, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, problemfile.MaxInput+1))
	switch {
	case err != nil:
		return nil, pathError(displayName(name), err)
	case len(data) > problemfile.MaxInput:
		return nil, problem.FileFault(displayName(name), inputTooLarge.With(problemfile.MaxInput>>20))
	}
	return data, nil
}

// parseInput reads the named input's bytes as people save them.
func (a *app) parseInput(ctx context.Context, s open.Problem, name string, data []byte) (problem.Case, error) {
	c, notes, err := s.Read(ctx, data)
	a.printNotes(name, notes)
	return c, problem.Blame(displayName(name), err)
}

// A watchedReader shows how much has been read, and names the file in errors.
type watchedReader struct {
	io.Reader
	name   string
	status *status
	typed  bool // the status line would overwrite the user's typing
	count  int64
}

func (r *watchedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	const megabyte = 1 << 20
	r.count += int64(n)
	if err == io.EOF {
		r.status.set(solving, 0, 0)
	} else if err != nil {
		err = pathError(r.name, err)
	} else if !r.typed && r.count%megabyte < int64(n) {
		r.status.set(reading.With(r.count/megabyte), 0, 0)
	}
	return n, err
}

// eachInput calls do for every named input, or for standard input if there is
// none. A bad input does not stop the others; the worst exit code is returned.
func (a *app) eachInput(ctx context.Context, names []string, do func(name string) error) error {
	if len(names) == 0 {
		names = []string{stdinName}
	}
	worst := exitOK
	for _, name := range names {
		err := do(name)
		if ctx.Err() != nil || isClosedPipe(err) {
			return err
		}
		worst = max(worst, a.report(err))
		if worst == exitOurFailure {
			break
		}
	}
	return worst
}
