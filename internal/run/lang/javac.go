// Nearly all of javac's time goes to starting, so throwaway builds share one that stays alive.

package lang

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

// A residentJavac compiles one build at a time, in a folder of its own.
type residentJavac struct {
	mu      sync.Mutex
	server  *proc.Server
	command proc.Command
	broken  bool // as under Java 8
}

// run does what the command argv of b's would. It reports false if that must be run after all.
func (j *residentJavac) run(b *builder, argv []string) (proc.Result, bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.server == nil && !j.broken {
		j.broken = j.start(*b) != nil && b.ctx.Err() == nil
	}
	if j.server == nil {
		return proc.Result{}, false
	}
	c := j.command
	c.Stdin = []byte(strings.Join(slices.DeleteFunc(slices.Clone(argv[1:]), func(word string) bool { return strings.HasPrefix(word, "-J") }), "\n"))
	if !emptyFolder(c.Dir, 0) || os.CopyFS(c.Dir, os.DirFS(b.names.dir)) != nil {
		return proc.Result{}, false
	}
	result, err := j.server.Run(b.ctx, c.Stdin, b.workspace.compileLimits)
	if err != nil {
		j.server.Close()
		j.server = nil
		return proc.Result{}, false
	}
	return result, os.CopyFS(b.path("classes"), os.DirFS(filepath.Join(c.Dir, "classes"))) == nil
}

// start leaves the server and its folder for the Workspace to remove.
func (j *residentJavac) start(b builder) (err error) {
	if err := b.begin(); err != nil {
		return err
	}
	b.write("Javac.java", starter("Javac.java"))
	j.command = b.command(slices.Concat([]string{b.tools.runtime}, b.compilerFlags(), []string{"Javac.java"}))
	j.command.Limits = proc.Limits{Memory: b.workspace.compileLimits.Memory}
	j.server, err = b.workspace.runner.Start(b.ctx, j.command)
	return err
}
