package lang

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

// A toolchain is a language's real programs. A version manager's shim is slow
// and needs the user's home, so it is asked once what it stands for.
type toolchain struct {
	compiler string
	runtime  string    // the interpreter or virtual machine, if any
	home     string    // Kotlin's
	version  string    // in any form, if the toolchain was asked
	cc       cCompiler // C's and C++'s
	cache    string    // a folder that the compiler may write
	bin      []string  // folders that its PATH needs
	env      []string  // added to its programs' environment
	read     []string  // its files, beyond the system's

	unconfined bool // it does not work in confinement; see Options.MustConfine
}

// main returns the program that a message should name.
func (t toolchain) main() string { return cmp.Or(t.compiler, t.runtime) }

// An installation is what a Workspace has learned of one language's toolchain.
type installation struct {
	tools    memo[toolchain]
	proof    memo[struct{}] // that it builds and runs a trivial program
	checks   memo[*checks]
	objects  sync.Map // of *memo[string], by the key of source and flags
	javac    residentJavac
	starters memo[string] // the folder of the JVM's compiled starters
}

func (w *Workspace) installed(l language) *installation {
	known, _ := w.installations.LoadOrStore(l.title, new(installation))
	return known.(*installation)
}

func (w *Workspace) toolchain(ctx context.Context, l language) (toolchain, error) {
	return w.installed(l).tools.get(func() (toolchain, error) {
		tools, err := l.locate(locator{ctx, w, l})
		tools.read = outermost(append(systemFiles(), tools.read...))
		if err == nil && w.system != "linux" && !w.options.NoSandbox && !w.options.MustConfine {
			tools.unconfined = !w.worksConfined(ctx, l, tools)
			err = ctx.Err()
		}
		return tools, err
	})
}

// A locator looks for one language's toolchain, in the user's own folder and
// environment, which is where version managers make their choice.
type locator struct {
	ctx       context.Context
	workspace *Workspace
	language  language
}

// first returns the toolchain that inspect makes of the first working program
// among names.
func (l locator) first(inspect func(path string) (toolchain, error), names ...string) (toolchain, error) {
	var broken error
	for _, name := range names {
		path, err := lookPath(name)
		if err != nil {
			continue
		}
		tools, err := inspect(path)
		if _, missing := errors.AsType[*MissingError](err); !missing {
			return tools, err
		}
		if broken == nil {
			broken = err
		}
	}
	if broken != nil {
		return toolchain{}, broken
	}
	return toolchain{}, &MissingError{l.language.name, textMissing.With(l.language.title, names[0], l.language.install)}
}

func (l locator) broken(path, why string) error {
	return &MissingError{l.language.name, textBroken.With(l.language.title, path, gist(why), l.language.install)}
}

// ask runs a toolchain's program with env added to the user's environment.
func (l locator) ask(env []string, argv ...string) (stdout, stderr string, err error) {
	env = setEnv(os.Environ(), env...)
	key, isShim := shimKey(argv, env)
	if isShim {
		if said, ok := l.workspace.cache.Load(key); ok {
			stdout, stderr, _ = strings.Cut(string(said), "\x00")
			return stdout, stderr, nil
		}
	}
	result, err := l.workspace.runner.Run(l.ctx, proc.Command{Argv: argv, Env: env, Limits: proc.Limits{Wall: time.Minute, Output: mb}})
	if l.ctx.Err() != nil {
		return "", "", l.ctx.Err()
	}
	if err != nil { // such as a file for another system, or a script whose interpreter is gone
		return "", "", l.broken(argv[0], err.Error())
	}
	if result.Outcome != proc.Exited {
		return "", "", l.broken(argv[0], string(result.Stderr)+"\n"+result.Exit)
	}
	if isShim {
		l.workspace.cache.Save(key, string(result.Stdout)+"\x00"+string(result.Stderr))
	}
	return string(result.Stdout), string(result.Stderr), nil
}

// askLines is ask for a program that prints count lines last. A shim may
// chatter before them.
func (l locator) askLines(count int, env []string, argv ...string) ([]string, error) {
	stdout, stderr, err := l.ask(env, argv...)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.TrimSuffix(strings.ReplaceAll(stdout, "\r\n", "\n"), "\n"), "\n")
	if stdout == "" || len(lines) < count {
		return nil, l.broken(argv[0], stderr+"\n"+stdout+"\n?")
	}
	return lines[len(lines)-count:], nil
}

// add makes the program at path usable in confinement.
func (t *toolchain) add(path string) {
	t.bin = append(t.bin, filepath.Dir(path))
	for _, p := range []string{path, realPath(path)} {
		t.read = append(t.read, p)
		if dir := filepath.Dir(p); filepath.Base(dir) == "bin" {
			t.addPrefix(filepath.Dir(dir))
		} else if runtime.GOOS == "windows" {
			t.addPrefix(dir)
		}
	}
}

// addPrefix grants the parts of an installation, and not the whole: the prefix
// may be a home, or a virtual environment made in the folder being judged.
func (t *toolchain) addPrefix(prefix string) {
	t.read = append(t.read, installed(prefix)...)
	// A conda package links to libraries anywhere in its environment.
	for dir := prefix; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, "conda-meta")) {
			t.read = append(t.read, installed(dir)...)
		}
	}
}

func installed(prefix string) (parts []string) {
	for _, name := range []string{"bin", "include", "lib", "lib32", "lib64", "libexec", "pyvenv.cfg"} {
		parts = append(parts, filepath.Join(prefix, name))
	}
	sysroots, _ := filepath.Glob(filepath.Join(prefix, "*-linux-*", "sysroot"))
	for _, sysroot := range sysroots {
		parts = append(parts, filepath.Dir(sysroot))
	}
	if runtime.GOOS == "windows" { // Python's and MinGW's
		for _, pattern := range []string{"python*.dll", "python*.exe", "vcruntime*.dll", "DLLs", "Library", "*mingw32"} {
			found, _ := filepath.Glob(filepath.Join(prefix, pattern))
			parts = append(parts, found...)
		}
	}
	return parts
}

func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// executable returns the file name of a program on this system.
func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}
