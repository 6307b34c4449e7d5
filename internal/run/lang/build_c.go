// C and C++. A function's driver includes the source as main.c or main.cpp, so
// that the compiler checks the call.

package lang

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"

	"github.com/gridsmith-go/gridsmith/internal/run/cache"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
	"github.com/gridsmith-go/gridsmith/internal/tempdir"
)

// allHeaders stands in for bits/stdc++.h where the compiler has none.
//
//go:embed stdc++.h.txt
var allHeaders string

const (
	// undeclared matches how GCC and Clang say that a name is unknown. The last
	// is libc++'s own __gcd, which unlike GCC's refuses an int.
	undeclared = `undeclared|not declared|not been declared|not a member|no member named|not name a|unknown type name|` +
		`no template named|incomplete type|undefined template|no matching function|only available|-std=|std::__gcd`
	linkFailure = `ld returned|linker command failed`
	// judgesGCC is the version that accepts all that the judges' compilers do.
	judgesGCC = 10
)

// languageFlags decide what a source means, and so must be a precompiled header's too.
func (b *builder) languageFlags() []string {
	// Files often read a local input.txt unless one of the judge's macros is defined.
	flags := []string{"-O2", "-pipe", "-DONLINE_JUDGE", "-DBOJ"}
	if b.quick || b.traced {
		flags[0] = "-O0"
	}
	if b.traced {
		flags = append(flags, "-g1")
	}
	if b.helper {
		flags = append(flags, "-DFOR_LINUX") // or testlib demands CRLF on Windows
	}
	if b.language.name == "c" {
		// Newer compilers turned these warnings into errors; judges have not.
		flags = append(flags, "-std=gnu11", "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion",
			"-Wno-incompatible-pointer-types", "-Wno-return-mismatch", "-Wno-declaration-missing-parameter-type")
	} else {
		flags = append(flags, "-std=gnu++17", "-Wno-narrowing")
	}
	cc := b.tools.cc
	if cc.clang {
		flags = append(flags, "-Wno-unknown-warning-option", "-Wno-error=return-type", "-Wno-incompatible-function-pointer-types",
			"-Wno-register", "-Wno-reserved-user-defined-literal", "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
			"-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS", "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION")
	} else {
		// GCC spends a fifth of its time collecting garbage among the headers.
		flags = append(flags, "--param=ggc-min-heapsize=400000")
	}
	if cc.microsoft {
		flags = append(flags, "-D_CRT_SECURE_NO_WARNINGS", "-D_USE_MATH_DEFINES", "-D_HAS_AUTO_PTR_ETC=1")
	}
	if cc.windows && !cc.microsoft {
		flags = append(flags, "-D__USE_MINGW_ANSI_STDIO=1") // or printf knows neither %lld nor %Lf
	}
	if !cc.x86 {
		// As on the judges' processors: char has a sign, a product is rounded
		// before it is added, and division by zero traps.
		flags = append(flags, "-fsigned-char", "-ffp-contract=off")
		if b.checks == nil {
			flags = append(flags, "-fsanitize=integer-divide-by-zero", "-fsanitize-undefined-trap-on-error")
		}
	}
	if b.checks != nil {
		flags = append(flags, b.checks.flags...)
	}
	return flags
}

// linkFlags follow the sources.
func (cc cCompiler) linkFlags(system string, stack int64) []string {
	switch {
	case cc.microsoft:
		return []string{"-Wl,/STACK:" + strconv.FormatInt(stack, 10)}
	case cc.windows:
		return []string{"-lm", "-static", "-Wl,--stack," + strconv.FormatInt(stack, 10)}
	case system == "darwin":
		return []string{"-lm", "-Wl,-stack_size,0x" + strconv.FormatInt(stack, 16)}
	}
	return []string{"-lm"}
}

// latestCPP is the flag for the newest C++ that judges offer, or that cc knows.
func (cc cCompiler) latestCPP() string {
	if !cc.clang && cc.major < 8 {
		return "-std=gnu++17"
	}
	return "-std=gnu++2a"
}

// cCommand writes the source, and returns the compiler with its flags.
func (b *builder) cCommand() []string {
	b.writeSource("main"+b.language.extensions[0], b.source.text)
	// Huge pages spare the compiler and the linker many of their page faults.
	b.env = []string{"CCACHE_DISABLE=1", "GLIBC_TUNABLES=glibc.malloc.hugetlb=1", "LANGUAGE=C"}
	argv := slices.Concat([]string{b.tools.compiler}, b.languageFlags(), warningFlags(), []string{"-MD", "-MF", dependsFile, "-idirafter", "include"})
	if len(b.beside) > 0 {
		argv = append(argv, "-idirafter", ".")
	}
	return argv
}

// cEntry returns the file to compile.
func (b *builder) cEntry() string { return cmp.Or(b.driver.entry, b.names.copyName) }

// writeRuntime writes code of ours, to be linked with the program, and returns its name.
func (b *builder) writeRuntime(kind, code string) string {
	name, exported := "gridsmith_"+kind+b.language.extensions[0], ""
	if b.language.name == "cpp" {
		exported = `extern "C"`
	}
	b.write(name, "#define EXPORTED "+exported+"\n"+code)
	return name
}

// compileObject returns the bytes of an object file, which is compiled once.
func (b builder) compileObject(name, text string, flags ...string) (string, error) {
	known, _ := b.workspace.installed(b.language).objects.LoadOrStore(cache.KeyOf(append(flags, text)...), new(memo[string]))
	return known.(*memo[string]).get(func() (string, error) {
		file := name + b.language.extensions[0]
		b.source, b.env, b.usesHeader, b.throwaway = source{name: file}, nil, false, false
		if err := b.begin(); err != nil {
			return "", err
		}
		defer tempdir.RemoveAll(b.names.dir)
		b.writeSource(file, text)
		if err := b.compile(slices.Concat([]string{b.tools.compiler}, flags, []string{"-c", "-o", "object.o", file})...); err != nil {
			return "", err
		}
		object, err := os.ReadFile(b.path("object.o"))
		return string(object), err
	})
}

// compileC falls back on the plain way to link, as a global variable can clash
// with a name in a static library, and on optimising, as some inline functions
// and constants exist only where that folds them away.
func (b *builder) compileC(argv []string) error {
	link := b.tools.cc.quickLink
	if b.checks != nil {
		link = b.checks.link
	}
	err := b.compileAndLink(argv, link)
	if !complains(err, linkFailure) {
		return err
	}
	if b.checks == nil {
		link = nil
	}
	if slices.Contains(argv, "-O0") {
		argv, b.usesHeader = slices.Concat(argv, []string{"-O1"}), false
	}
	return b.compileAndLink(argv, link)
}

func (b *builder) compileAndLink(argv, link []string) (err error) {
	inputs, stack := []string{b.cEntry()}, b.linkedStackSize()
	if b.traced {
		if inputs, err = b.traceC(argv); err != nil {
			return err
		}
		argv, b.usesHeader = append(b.cCommand(), "-g0"), false
	}
	if b.forks {
		inputs = append(inputs, serverObject)
	}
	if b.checks != nil {
		b.write(unbufferObject, b.checks.unbuffer)
		inputs = slices.Insert(inputs, 0, unbufferObject)
	}
	if runtime.GOOS == "linux" && stack > proc.MaxStack() {
		inputs = append(inputs, b.writeRuntime("deep", fmt.Sprintf("#define STACK %d\n%s", stack, starter("deep.h"))), "-pthread", "-Wl,-wrap,main")
	}
	return b.compile(slices.Concat(argv, []string{"-o", executable("program")}, inputs, b.further, b.tools.cc.linkFlags(runtime.GOOS, stack), link)...)
}

func (b *builder) retryC(first error, argv []string, flags ...string) error {
	return orFirst(b.compileC(slices.Concat(argv, flags)), first)
}

func buildC(b *builder) (launch, error) {
	b.addServer()
	argv := b.cCommand()
	err := b.compileC(argv)
	if b.driver.prelude != "" && complains(err, undeclared) {
		b.write("gridsmith_prelude.h", b.driver.prelude)
		err = b.retryC(err, argv, "-include", "gridsmith_prelude.h")
	}
	return b.cLaunch(), b.noteCompiler(err)
}

func buildCPP(b *builder) (launch, error) {
	b.write("include/"+allName, allHeaders)
	b.addServer()
	if b.tools.cc.clang {
		b.source = b.source.withTypedMain()
	}
	if b.checks != nil {
		b.source.text += unbufferCout
	}
	argv := b.cCommand()
	b.usesHeader = true
	err := b.compileC(argv)
	b.usesHeader = false // other flags need another
	if complains(err, undeclared) {
		// Which headers bring in which others differs from one library to the
		// next, so a file that the judge took may lack an include here.
		b.write("gridsmith_prelude.h", "#include <bits/stdc++.h>\n"+b.driver.prelude)
		err = b.retryC(err, argv, b.tools.cc.latestCPP(), "-include", "gridsmith_prelude.h")
	}
	if complains(err, undeclared) && !b.source.has(`bits/stdc\+\+`) {
		// The extra headers may be what clashed, with a global named y1, say.
		err = b.retryC(err, argv, b.tools.cc.latestCPP())
	}
	return b.cLaunch(), b.noteCompiler(err)
}

// withTypedMain gives a bare main() the type that GCC assumes and Clang demands.
// It says signed, since such files tend to define int as long long.
func (s source) withTypedMain() source {
	at := regexp.MustCompile(`(?:\A|[;}]|(?m:^[ \t]*#.*\n))\s*(main)\s*\([^;{}]*\)\s*\{`).FindStringSubmatchIndex(s.code)
	if at != nil {
		s.text = s.text[:at[2]] + "signed " + s.text[at[2]:]
		s.code = s.code[:at[2]] + "signed " + s.code[at[2]:]
	}
	return s
}

// gccOnly matches Clang's complaints about what GCC offers beyond the standard.
const gccOnly = `error: .*('(ext|bits|tr[12])/|'_[_A-Z]|variable-sized object|function definition is not allowed|'auto' not allowed)`

// noteCompiler says so where the judge's compiler may take what this one refused.
func (b *builder) noteCompiler(err error) error {
	refused, ok := errors.AsType[*CompileError](err)
	switch cc := b.tools.cc; {
	case !ok || !refused.Reason.IsZero():
	case !cc.clang && cc.major < judgesGCC:
		return refusal(refused.said, textOldGCC.With(cc.major, judgesGCC))
	case cc.clang && complains(err, gccOnly):
		return refusal(refused.said, textNotGCC.With())
	}
	return err
}
