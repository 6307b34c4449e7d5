package lang

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/cache"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

// Options configure a Workspace.
type Options struct {
	// NoSandbox runs source files and their compilers unconfined and in the
	// user's environment. Limits still hold.
	NoSandbox bool
	// MustConfine is for other people's code. Without it, a toolchain that does
	// not work in confinement on macOS or Windows runs unconfined.
	MustConfine bool
	// NoWarm runs every job in a fresh process.
	NoWarm bool
	// NoCache neither reads nor fills the cache in the user's cache folder.
	NoCache bool
	// PyPy runs a Python solution on PyPy. A problem's own programs do not heed it.
	PyPy bool
}

// A Workspace builds and runs solutions. It is safe for concurrent use. A
// program that uses one must call [proc.ServeIfHelper] first.
type Workspace struct {
	options       Options
	system        string // runtime.GOOS, except in tests
	runner        *proc.Runner
	cache         *cache.Cache
	installations sync.Map // of *installation, by the language's title
	memories      sync.Map // of *memory, by its key
	compileLimits proc.Limits
	headers       headerSet
}

// NewWorkspace returns a Workspace, which the caller must close.
func NewWorkspace(options Options) (*Workspace, error) {
	runner, err := proc.NewRunner()
	if err != nil {
		return nil, err
	}
	w := &Workspace{
		options: options, system: runtime.GOOS, runner: runner, cache: options.Cache(),
		compileLimits: compileLimits(), headers: headerSet{dirs: make(map[cache.Key]string), misses: make(map[cache.Key]int)},
	}
	return w, nil
}

// Close removes all temporary files, those of open Programs too. No Compile or
// Run may be in progress.
func (w *Workspace) Close() error {
	for _, m := range w.memories.Range {
		m.(*memory).save()
	}
	w.precompileMissed()
	return w.runner.Close()
}

// Unenforced says what this system, or Options.NoSandbox, does not hold a
// source file to.
func (w *Workspace) Unenforced() []msg.Message {
	if w.options.NoSandbox {
		return append(proc.Unenforced(false), textNoSandbox.With())
	}
	return proc.Unenforced(true)
}

// Locate finds a language's toolchain, as Compile would. The error is a
// [*MissingError] if it is not installed.
func (w *Workspace) Locate(ctx context.Context, name string) error {
	l, ok := named(name)
	if !ok {
		return textUnknownLanguage.With(name)
	}
	_, err := w.toolchain(ctx, l)
	return err
}

// Command returns a Program that runs argv. It has limits but no confinement,
// and gets the user's own folder and environment.
func (w *Workspace) Command(argv []string) (*Program, error) {
	if len(argv) == 0 {
		return nil, &MissingError{message: textNoSuchCommand.With("")}
	}
	path, err := lookPath(argv[0])
	if err != nil {
		return nil, &MissingError{message: textNoSuchCommand.With(argv[0])}
	}
	p := &Program{workspace: w, launch: fixed(slices.Concat([]string{path}, argv[1:])...)}
	for _, l := range languages() {
		p.outOfMemory = append(p.outOfMemory, l.outOfMemory...)
	}
	return p, nil
}

// lookPath is exec.LookPath with a result that holds in any working folder.
func lookPath(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

func (w *Workspace) tempDir(kind string) (string, error) {
	return os.MkdirTemp(w.runner.Dir(), kind+"-")
}

// cacheDir returns a folder that all runs of one compiler share.
func (w *Workspace) cacheDir(name string) (string, error) {
	dir := filepath.Join(w.runner.Dir(), name+"-cache")
	return dir, os.MkdirAll(dir, 0o700)
}
