// Java and Kotlin. Packages and class names are left as they are; the compiled
// classes say where main is. A function's driver is the class gridsmith.Driver,
// which gets the names of the solution's classes and calls by reflection.

package lang

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const driverClass = "gridsmith.Driver"

func locateJava(l locator) (toolchain, error) {
	return l.first(func(path string) (toolchain, error) {
		return l.inspectJVM(path, "-J-XshowSettings:properties", "-version")
	}, "javac")
}

// inspectJVM finds the JDK that path belongs to. If that is not plain to see,
// it runs path with args to have the properties listed.
func (l locator) inspectJVM(path string, args ...string) (toolchain, error) {
	home := filepath.Dir(filepath.Dir(realPath(path)))
	if !exists(filepath.Join(home, "release")) || !exists(filepath.Join(home, "bin", executable("java"))) {
		_, listing, err := l.ask(nil, append([]string{path}, args...)...)
		if err != nil {
			return toolchain{}, err
		}
		found := regexp.MustCompile(`java\.home = ([^\r\n]+)`).FindStringSubmatch(listing)
		if found == nil {
			return toolchain{}, l.broken(path, "java.home?")
		}
		home = found[1]
		if filepath.Base(home) == "jre" { // Java 8
			home = filepath.Dir(home)
		}
	}
	t := toolchain{
		compiler: filepath.Join(home, "bin", executable("javac")),
		runtime:  filepath.Join(home, "bin", executable("java")),
	}
	settings, _ := filepath.Glob("/etc/java*") // distributions link a JDK's settings from here
	t.read = append(settings, home)
	t.add(t.runtime)
	return t, nil
}

func locateKotlin(l locator) (toolchain, error) {
	return l.first(func(kotlinc string) (toolchain, error) {
		home, err := l.kotlinHome(kotlinc)
		if err != nil {
			return toolchain{}, err
		}
		t, err := l.first(func(java string) (toolchain, error) {
			return l.inspectJVM(java, "-XshowSettings:properties", "-version")
		}, "java", filepath.Join(os.Getenv("JAVA_HOME"), "bin", "java"), filepath.Join(filepath.Dir(realPath(kotlinc)), "java"))
		t.home, t.read = home, append(t.read, home)
		return t, err
	}, "kotlinc")
}

// kotlinHome finds the folder that holds lib/kotlin-compiler.jar.
func (l locator) kotlinHome(kotlinc string) (string, error) {
	prefix := filepath.Dir(filepath.Dir(realPath(kotlinc)))
	// The last two are Scoop's and Chocolatey's, whose shims are not links.
	for _, place := range []string{".", "libexec", "libexec/kotlin", "share/kotlin", "apps/kotlin/current", "lib/kotlinc/tools/kotlinc"} {
		home := filepath.Join(prefix, place)
		if exists(filepath.Join(home, "lib", "kotlin-compiler.jar")) {
			return home, nil
		}
	}
	// Behind any shim is Kotlin's script, whose Java command names that file.
	command, _, err := l.ask([]string{"JAVACMD=echo", "JAVA_HOME="}, kotlinc)
	if err != nil {
		return "", err
	}
	found := regexp.MustCompile(`Preloader -cp (.+)/lib/kotlin-compiler\.jar`).FindStringSubmatch(command)
	if found == nil {
		return "", l.broken(kotlinc, "kotlin-compiler.jar?")
	}
	return found[1], nil
}

// jvmFlags suit any short run: one collector thread, no file under /tmp, no
// warnings on stdout, and UTF-8.
func jvmFlags() []string {
	return []string{
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr",
		"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
	}
}

// compilerFlags add that a compiler ends before the optimising JIT would pay.
func (b *builder) compilerFlags() []string {
	return append(jvmFlags(), "-XX:TieredStopAtLevel=1", "-Xms128m", "-Xmx1g", "-Xss8m", "-Djava.io.tmpdir="+b.path("tmp"))
}

func buildJava(b *builder) (launch, error) {
	file := publicClass(b.source.code) + ".java"
	b.writeSource(file, b.source.text)
	files := append([]string{file}, b.further...)
	if b.isFunction() {
		files = append(files, b.driver.entry)
	}
	err := b.compileJVM(b.javac(files...))
	if err == nil && b.traced {
		err = b.readBlocks()
	}
	if err != nil {
		return nil, err
	}
	return b.findEntry()
}

// javac returns the command that compiles files, with counters in the first if b is traced.
func (b *builder) javac(files ...string) []string {
	// Joining strings by invokedynamic would cost each case 20 ms of start-up.
	options := []string{"-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-cp", "classes", "-sourcepath", ".", "-d", "classes"}
	if b.traced {
		b.write("Instrument.java", starter("Instrument.java")) // Java runs a source file from version 11
		b.write("gridsmith/Trace.java", starter("Trace.java"))
		return slices.Concat([]string{b.tools.runtime}, b.compilerFlags(), []string{"Instrument.java"}, files, options)
	}
	argv := []string{b.tools.compiler}
	for _, flag := range b.compilerFlags() {
		argv = append(argv, "-J"+flag)
	}
	return slices.Concat(argv, options, files)
}

// publicClass returns the name that javac demands of the file.
func publicClass(code string) string {
	declaration := regexp.MustCompile(`\bpublic\s+(?:[\w-]+\s+)*?@?(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	for _, at := range declaration.FindAllStringSubmatchIndex(code, -1) {
		if before := code[:at[0]]; strings.Count(before, "{") == strings.Count(before, "}") {
			return code[at[2]:at[3]]
		}
	}
	return "Main"
}

func buildKotlin(b *builder) (launch, error) {
	lib := filepath.Join(b.tools.home, "lib")
	b.writeSource("Main.kt", b.source.text)
	argv := slices.Concat([]string{b.tools.runtime}, b.compilerFlags(), []string{
		"-Dkotlin.home=" + b.tools.home, "-cp", filepath.Join(lib, "kotlin-compiler.jar"), "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
		"-nowarn", "-no-reflect", "-Xlambdas=class", "-Xsam-conversions=class", "-d", "classes", "Main.kt",
	}, b.further)
	if b.isFunction() {
		argv = append(argv, b.driver.entry)
	}
	err := b.compileJVM(argv)
	if complains(err, `(?i)deprecated`) {
		// Judges have Kotlin 1, and still take appendln and toUpperCase.
		b.writeSource("Main.kt", `@file:Suppress("DEPRECATION_ERROR") `+b.source.text)
		err = orFirst(b.compileJVM(argv), err)
	}
	if err != nil {
		return nil, err
	}
	return b.findEntry(filepath.Join(lib, "kotlin-stdlib.jar"))
}

func (b *builder) compileJVM(argv []string) error {
	if err := os.MkdirAll(b.path("classes"), 0o700); err != nil { // Java 8 will not make it
		return err
	}
	b.noise = `WARNING: .*\n?|Picked up .*` // the JVM's, about the compiler itself
	return b.compile(argv...)
}

// findEntry returns the launch of the compiled classes.
func (b *builder) findEntry(libraries ...string) (launch, error) {
	classes, err := readClasses(b.path("classes"))
	if err != nil {
		return nil, err
	}
	var args []string
	if b.isFunction() {
		args = []string{driverClass}
		for _, c := range classes {
			args = append(args, c.name)
		}
	} else if name, ok := mainClass(classes, strings.TrimSuffix(b.names.copyName, ".java")); ok {
		args = []string{name}
	} else {
		return nil, refusal("", textNoMain.With(b.source.name))
	}
	return b.jvmLaunch(classes, args, libraries), nil
}

// mainClass chooses the class to start. Among several with a main it prefers
// the usual signature, then the public class, then the names that judges use.
func mainClass(classes []class, public string) (name string, ok bool) {
	best := -1
	for _, c := range classes {
		simple := c.name[strings.LastIndexByte(c.name, '.')+1:]
		rank := 1 + slices.Index([]string{"Main", "MainKt", public}, simple)
		if c.usualMain {
			rank += 4
		}
		if c.anyMain && rank > best {
			name, best = c.name, rank
		}
	}
	return name, best >= 0
}
