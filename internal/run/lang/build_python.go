// Python. Building only checks the syntax, as judges do.

package lang

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

func locatePython(l locator) (toolchain, error) {
	return l.firstPython("python3", "python", "py", "pypy3")
}

func locatePyPy(l locator) (toolchain, error) { return l.firstPython("pypy3", "pypy") }

// OnCPython reports whether p is Python that PyPy might run faster.
func (p *Program) OnCPython() bool {
	return p.recipe.language.name == "python" && !p.recipe.tools.isPyPy()
}

func (t toolchain) isPyPy() bool { return strings.Contains(filepath.Base(realPath(t.runtime)), "pypy") }

func (l locator) firstPython(names ...string) (toolchain, error) {
	// Python 2 has no -I, and so is passed over.
	const where = `import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep="\n")`
	return l.first(func(path string) (toolchain, error) {
		lines, err := l.askLines(5, nil, path, "-I", "-X", "utf8", "-c", where)
		if err != nil {
			return toolchain{}, err
		}
		// What `pip install --user` added is found without the user's home.
		t := toolchain{runtime: lines[0], env: []string{"PYTHONUSERBASE=" + lines[3]}, read: []string{lines[4]}}
		t.add(t.runtime)
		t.addPrefix(lines[1])
		t.addPrefix(lines[2])
		return t, nil
	}, names...)
}

// mostPythonStack is the largest that Python gives a thread on Windows.
const mostPythonStack = 255 * mb

const pythonSyntaxCheck = `
import sys
sys.tracebacklimit = 0
compile(open("main.py", "rb").read(), "main.py", "exec")
`

// buildPython runs a function's driver with the source's path as its argument.
func buildPython(b *builder) (launch, error) {
	// The copy is UTF-8, whatever a comment at its top declares.
	declaration := regexp.MustCompile(`^([ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+`)
	text := b.source.text
	for i, line := range strings.SplitAfterN(text, "\n", 3) {
		if i < 2 {
			text = strings.Replace(text, line, declaration.ReplaceAllString(line, "${1}utf-8"), 1)
		}
	}
	b.writeSource("main.py", text)
	var err error
	counters := ""
	if b.traced {
		if err = b.compile(b.tools.runtime, "-I", "-S", "-B", "-X", "utf8", "-c", starter("instrument.py"), b.path("main.py")); err == nil {
			err = b.readBlocks()
		}
		counters = fmt.Sprintf("BLOCKS = %d\n", len(b.blocks)) + starter("trace.py")
	} else if !b.throwaway {
		err = b.compile(b.tools.runtime, "-I", "-S", "-B", "-X", "utf8", "-c", pythonSyntaxCheck)
	}

	python, files := []string{b.tools.runtime, "-S", "-B", "-X", "utf8", "-c"}, []string{b.path("main.py")}
	driverFrames := 0
	if b.isFunction() {
		files, driverFrames = []string{b.path(b.driver.entry), b.path("main.py")}, 1
	}
	whole := sourceOf("", strings.Join(append(slices.Collect(maps.Values(b.beside)), text), "\n"), pythonSyntax)
	// Each hash seed takes a server of its own, so only a file that can have a set gets several.
	b.hashSeeds = 1
	if whole.mentions(`set|hash|\{|keys|items`) {
		b.hashSeeds = 8
	}
	common := fmt.Sprintf("DRIVER_FRAMES = %d\n", driverFrames)
	if b.workspace.system == "windows" && whole.mentions(`dev.+std`) {
		common += starter("devices.py")
	}
	// Only the main thread may handle signals.
	recurses := whole.mentions(`setrecursionlimit`) && !whole.has(`\bimport\b.*\bsignal\b|\bfrom\s+signal\b`)
	server := b.pythonServer(whole)
	return func(_ context.Context, how mode, limits proc.Limits) ([]string, error) {
		script := common
		if stack := stackSize(b.isFunction(), limits); recurses && !b.workspace.grantsStack(stack) {
			script += fmt.Sprintf("STACK = %d\n", min(stack, mostPythonStack)/mb*mb) + starter("deep.py")
		}
		switch {
		case how == sampling:
			script += starter("sample.py")
		case how == serving && server == "":
			return nil, errors.ErrUnsupported
		case how == serving:
			script += server
		}
		return slices.Concat(python, []string{script + counters + starter("start.py")}, files), nil
	}, err
}

// pythonServer returns the script that serves a program whose files add up to
// whole, or "" if no server is sure to behave as a fresh process does.
func (b *builder) pythonServer(whole source) string {
	// A process that a case started would live on into the next case, and the
	// last three can show a module that only the server has imported.
	if whole.mentions(`fork|subprocess|multiprocessing|concurrent|system|popen|spawn|ctypes|getppid|importlib|modules|\.\s*abc\b`) {
		return ""
	}
	// A helper's status is its answer, so its server gives up at a crash, whose status is 1 too.
	helper := map[bool]string{true: "True", false: "False"}[b.helper]
	if imported, ok := statelessImports(whole); ok && !b.tools.isPyPy() { // which closes files late
		return fmt.Sprintf("PRELOAD, HELPER = %q, %s\n", strings.Join(imported, " "), helper) + starter("reuse.py")
	}
	if b.workspace.system == "windows" {
		return ""
	}
	// These modules do nothing on import but take time, so that is done once.
	imported := captures(`(\w+)`, strings.Join(captures(`(?m)^(import\b[^;\n]*|from\s+\w+)`, b.source.code), " "))
	preload := slices.DeleteFunc(strings.Fields(statelessModules+" datetime decimal json random statistics threading"), func(module string) bool {
		return !slices.Contains(imported, module)
	})
	endsPlainly := "True"
	if whole.has(`__del__|atexit|weakref|yield|async|[tT]hread|open\s*\([^0]|\bio\b|tempfile|codecs|\bstd(out|err)\b\s*[^.\s]|stdout\s*\.\s*(close|detach)`) {
		endsPlainly = "False"
	}
	return fmt.Sprintf("PRELOAD, HELPER, ENDS_PLAINLY = %q, %s, %s\n", strings.Join(preload, " "), helper, endsPlainly) + starter("serve.py")
}

// statelessModules keep nothing that a program can change, apart from their own names.
const statelessModules = "sys array bisect collections copy dataclasses enum fractions functools heapq itertools math operator queue re string struct typing"

// statelessImports returns the modules that s imports, if a run of it can change
// nothing but their names and its own, and has no work left when it ends.
func statelessImports(s source) (modules []string, ok bool) {
	statements := captures(`\b(from\s+\S+\s+import\b|import\b[^;\n]*)`, s.code)
	for _, statement := range statements {
		if words := strings.Fields(statement); words[0] == "from" {
			modules = append(modules, words[1])
		} else {
			modules = append(modules, captures(`(?:^import|,)\s*([^\s,]+)`, statement)...)
		}
	}
	stateless := strings.Fields(statelessModules)
	// Literals are searched too, as an f-string holds code.
	return modules, !slices.ContainsFunc(modules, func(module string) bool { return !slices.Contains(stateless, module) }) &&
		!s.mentions(`__(del|exit|builtins|import|dict|class|bases|mro|subclasses|globals|defaults|code|self|loader|spec|std\w+)__|\b(finally|async|GeneratorExit)\b|`+
			`\b(eval|exec|\w\w\wattr|globals|vars|id|help|breakpoint)\b\s*\(|\bopen\b\s*([^(\s]|\(\s*[^0\s])|\b(settrace|setprofile|setswitchinterval|set_\w+_(digits|hooks|depth)|\w+hook|meta_path|detach|_getframe)\b|`+
			`\bsys\s*\.\s*(path|_)|(?m:^\s*[A-Z]\w*[a-z]\w*\.\w+\s*[-+*]?=[^=])`) && !(s.has(`\byield\b`) && s.has(`\bexcept\b`))
}
