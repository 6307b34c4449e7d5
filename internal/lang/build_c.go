// C and C++. A function's driver includes the source as main.c or main.cpp, so
// that the compiler checks the call.

package lang

import (
	_ "embed"
	"runtime"
	"slices"
	"strconv"
)

// allHeaders stands in for bits/stdc++.h where the compiler has none.
//
//go:embed stdc++.h.txt
var allHeaders string

// undeclared matches how GCC and Clang say that a name is unknown.
const undeclared = `undeclared|not declared|not been declared|not a member|no member named|not name a|unknown type name|` +
	`no template named|incomplete type|undefined template|no matching function|only available|-std=`

func locateC(l locator) (toolchain, error)   { return l.first(l.inspectCC, "gcc", "clang", "cc") }
func locateCPP(l locator) (toolchain, error) { return l.first(l.inspectCC, "g++", "clang++", "c++") }

func (l locator) inspectCC(path string) (toolchain, error) {
	if runtime.GOOS == "darwin" {
		// Without Xcode's tools, macOS has a stub that only offers to install them.
		if _, _, err := l.ask(nil, path, "--version"); err != nil {
			return toolchain{}, err
		}
	}
	t := toolchain{compiler: path}
	t.add(path)
	return t, nil
}

// cCommand returns a command line that compiles the source with flags.
func (b *builder) cCommand(extension string, flags ...string) []string {
	file := "main" + extension
	b.writeSource(file, b.source.text)
	if b.isFunction() {
		file = "gridsmith_driver" + extension
		b.write(file, b.driver("driver"+extension))
	}
	b.env = []string{"CCACHE_DISABLE=1"}
	if runtime.GOOS == "windows" {
		flags = append(flags, "-static", "-Wl,--stack,"+strconv.FormatInt(stackSize(b.isFunction()), 10))
	}
	// Files often read a local input.txt unless ONLINE_JUDGE is defined.
	return slices.Concat([]string{b.tools.compiler, "-O2", "-pipe", "-w", "-DONLINE_JUDGE"}, flags, []string{"-o", executable("program"), file, "-lm"})
}

func buildC(b *builder) (launch, error) {
	// GCC 14 and Clang 16 turned these warnings into errors; judges have not.
	argv := b.cCommand(".c", "-std=gnu11", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
		"-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types")
	err := b.compile(argv...)
	if b.isFunction() && complains(err, undeclared) {
		err = b.retry(err, append(argv, "-include", "limits.h", "-include", "stdint.h", "-include", "math.h", "-include", "string.h")...)
	}
	return fixed(b.path(executable("program"))), err
}

func buildCPP(b *builder) (launch, error) {
	b.write("include/bits/stdc++.h", allHeaders)
	argv := b.cCommand(".cpp", "-std=gnu++17", "-idirafter", "include")
	err := b.compile(argv...)
	if complains(err, undeclared) {
		// Which headers bring in which others differs from one library to the
		// next, so a file that the judge took may lack an include here.
		prelude := "#include <bits/stdc++.h>\n"
		if b.isFunction() {
			prelude += "using namespace std;\n"
		}
		b.write("gridsmith_prelude.h", prelude)
		err = b.retry(err, append(argv, "-std=gnu++20", "-include", "gridsmith_prelude.h")...)
	}
	if complains(err, undeclared) && !b.source.has(`bits/stdc\+\+`) {
		// The extra headers may be what clashed, with a global named y1, say.
		err = b.retry(err, append(argv, "-std=gnu++20")...)
	}
	return fixed(b.path(executable("program"))), err
}
