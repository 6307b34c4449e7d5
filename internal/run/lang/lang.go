// Package lang compiles and runs a learner's source file, unchanged, with the
// toolchain on the user's PATH.
//
// The file is never used where it lies. It is decoded and copied into a
// private folder under a name that its compiler likes, and that name is turned
// back into the user's in whatever the compiler or the program reports.
//
// A solution is a program that reads stdin or, where the problem asks for one, a
// function. function.go has the seam between the two.
package lang

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

const mb = 1 << 20

// A language is everything that differs between toolchains.
type language struct {
	name       string
	title      string
	extensions []string
	allowance  allowance
	install    msg.Message

	locate func(locator) (toolchain, error)
	build  func(*builder) (launch, error)

	// sizes returns the settings of its programs' environment that depend on their limits. It may be nil.
	sizes func(proc.Limits) []string

	// imports returns the files that a text may ask for. It is nil where a
	// program has only the files that it is given.
	imports func(text string) []string

	traceable   bool   // its build heeds builder.traced
	trivial     string // a program that any working toolchain builds and runs
	syntax      syntax
	entry       string   // matches the start of a program; empty if any file is one
	stdin       string   // matches any way to read stdin; empty if there are no functions
	chance      string   // matches all that can make two runs differ; empty if anything can
	outOfMemory []string // what the runtime says when an allocation fails
}

// An allowance is what a judge grants a language over a puzzle's own limits.
type allowance struct {
	cpuTimes    time.Duration
	cpuPlus     time.Duration
	memoryTimes int64
	memoryPlus  int64
}

func languages() []language {
	native := allowance{1, 0, 1, 0}
	jvm := allowance{2, time.Second, 2, 16 * mb}
	const cStdin = `scanf|gets|getc|getline|fread|\bread\b|mmap|stdin|STDIN|cin\b`
	const jvmStdin = "System\\s*\\.\\s*`?in\\b|FileDescriptor|stdin|readLine|readln"
	return []language{{
		name: "c", title: "C", extensions: []string{".c"}, allowance: native,
		install: installCC(runtime.GOOS, "gcc"), locate: locateC, build: buildC, imports: cImports, traceable: true,
		trivial: "#include <stdio.h>\nint main(void) { puts(\"\"); return 0; }\n",
		syntax:  cSyntax, entry: `\bmain\s*\(`, stdin: cStdin,
	}, {
		name: "cpp", title: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, allowance: native,
		install: installCC(runtime.GOOS, "g++"), locate: locateCPP, build: buildCPP, imports: cImports, traceable: true,
		trivial: "#include <cstdio>\nint main() { std::puts(new char[1]()); }\n",
		syntax:  cSyntax, entry: `\bmain\s*\(`, stdin: cStdin,
		outOfMemory: []string{"std::bad_alloc"},
	}, {
		name: "go", title: "Go", extensions: []string{".go"}, allowance: allowance{1, 2 * time.Second, 1, 512 * mb},
		install: textInstallGo.With(), locate: locateGo, build: buildGo,
		trivial: "package main\nimport \"fmt\"\nfunc main() { fmt.Println() }\n",
		syntax:  backquoteSyntax, entry: goMain, stdin: `Stdin|stdin|Scan|NewFile|syscall`,
		outOfMemory: []string{"fatal error: out of memory", "runtime: out of memory", "runtime: cannot allocate memory"},
	}, {
		name: "python", title: "Python", extensions: []string{".py", ".python3"}, allowance: allowance{3, 2 * time.Second, 2, 32 * mb},
		install: textInstallPython.With(), locate: locatePython, build: buildPython, imports: pythonImports, traceable: true,
		trivial: "import math\n",
		syntax:  pythonSyntax, stdin: `input|stdin|(open|read|FileIO)\s*\(\s*0`,
		chance:      `(?i)set|hash|\{|keys|items|rand|time|thread|uuid|secrets|\b(id|os)\b`,
		outOfMemory: []string{"\nMemoryError"},
	}, {
		name: "java", title: "Java", extensions: []string{".java"}, allowance: jvm,
		install: textInstallJava.With(), locate: locateJava, build: buildJava, imports: javaImports, traceable: true,
		trivial: "class Main { public static void main(String[] args) {} }\n",
		syntax:  textBlockSyntax, entry: `\bvoid\s+main\s*\(`, stdin: jvmStdin,
		chance:      `(?i)rand|time|clock|instant|date|thread|concurrent|parallel|shuffle|hash|set\b|map\b|grouping`,
		outOfMemory: []string{"java.lang.OutOfMemoryError"},
	}, {
		name: "javascript", title: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, allowance: allowance{3, 2 * time.Second, 2, 0},
		install: textInstallNode.With(), locate: locateNode, build: buildJavaScript, imports: javaScriptImports,
		trivial: "console.log();\n",
		syntax:  backquoteSyntax, stdin: `stdin|readline|readFile|readSync|createReadStream`,
		chance:      `(?i)rand|time|date|performance`,
		outOfMemory: []string{"JavaScript heap out of memory", "JS heap out of memory", "Array buffer allocation failed", "Fatal JavaScript out of memory", "Fatal JavaScript invalid size"},
	}, {
		name: "rust", title: "Rust", extensions: []string{".rs"}, allowance: allowance{1, 0, 1, 16 * mb},
		install: textInstallRust.With(), locate: locateRust, build: buildRust, imports: rustImports,
		trivial:     "fn main() {}\n",
		outOfMemory: []string{"memory allocation of "},
	}, {
		name: "kotlin", title: "Kotlin", extensions: []string{".kt"}, allowance: jvm,
		install: textInstallKotlin.With(), locate: locateKotlin, build: buildKotlin,
		trivial: "fun main() = println()\n",
		syntax:  textBlockSyntax, entry: `\bfun\s+main\s*\(`, stdin: jvmStdin,
		outOfMemory: []string{"java.lang.OutOfMemoryError"},
	}, {
		name: "swift", title: "Swift", extensions: []string{".swift"}, allowance: native,
		install: textInstallSwift.With(), locate: locateSwift, build: buildSwift,
		trivial: "print()\n",
		syntax:  textBlockSyntax, stdin: `readLine|standardInput|stdin|STDIN|getchar`,
		outOfMemory: []string{"Could not allocate memory", "failed to allocate"},
	}, {
		name: "csharp", title: "C#", extensions: []string{".cs"}, allowance: jvm,
		install: textInstallDotnet.With(), locate: locateCSharp, build: buildCSharp, sizes: dotnetSizes,
		trivial:     "System.Console.WriteLine();\n",
		syntax:      textBlockSyntax,
		outOfMemory: []string{"System.OutOfMemoryException", "Out of memory."},
	}}
}

// forSolutions returns l as a solution in it is run, and a problem's own programs are not.
func (o Options) forSolutions(l language) language {
	if l.name == "python" && o.PyPy {
		l.title, l.install, l.locate, l.allowance.memoryPlus = "PyPy", textInstallPyPy.With(), locatePyPy, 128*mb
	}
	return l
}

func (l language) isC() bool { return l.name == "c" || l.name == "cpp" }

func find(match func(language) bool) (language, bool) {
	all := languages()
	if i := slices.IndexFunc(all, match); i >= 0 {
		return all[i], true
	}
	return language{}, false
}

func named(name string) (language, bool) {
	return find(func(l language) bool { return l.name == name })
}

func ofFile(path string) (language, bool) {
	extension := strings.ToLower(filepath.Ext(path))
	return find(func(l language) bool { return slices.Contains(l.extensions, extension) })
}

// Detect names the language of a file by its extension: "c", "cpp", "go",
// "python", "java", "javascript", "rust", "kotlin", "swift" or "csharp".
func Detect(path string) (name string, ok bool) {
	l, ok := ofFile(path)
	return l.name, ok
}

// Extensions lists the extensions that Detect knows.
func Extensions() (all []string) {
	for _, l := range languages() {
		all = append(all, l.extensions...)
	}
	return all
}

// Scale returns the limits that learners know for a language, given a puzzle's
// own. The wall clock keeps its ratio to CPU time. An unknown language gets base.
func Scale(name string, base proc.Limits) proc.Limits { return Options{}.Scale(name, base) }

// Scale is the function of that name, for a solution that is run with o.
func (o Options) Scale(name string, base proc.Limits) proc.Limits {
	l, ok := named(name)
	if !ok {
		return base
	}
	l = o.forSolutions(l)
	scaled := base
	if base.CPU > 0 {
		scaled.CPU = base.CPU*l.allowance.cpuTimes + l.allowance.cpuPlus
		scaled.Wall = time.Duration(float64(base.Wall) * (float64(scaled.CPU) / float64(base.CPU)))
	}
	if base.Memory > 0 {
		scaled.Memory = base.Memory*l.allowance.memoryTimes + l.allowance.memoryPlus
	}
	return scaled
}
