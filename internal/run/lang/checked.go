package lang

import (
	"errors"
	"runtime"
	"slices"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/run/cache"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

// ErrNoCheckedBuild says that a file's language, or its compiler here, has no checks to add.
var ErrNoCheckedBuild = errors.New("there is no checked build")

// checks are what a compiler can add to a build.
type checks struct {
	flags, link []string
	unbuffer    string // the bytes of an object file that runs unbufferSource
}

const (
	unbufferObject = "gridsmith_unbuffer.o"
	unbufferSource = `#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
`
	// A flag on cout outlasts sync_with_stdio(false), which gives it a buffer of its own. This
	// follows the source, since a file of its own would have to read <iostream> again.
	unbufferCout = `

#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM) || defined(_IOSTREAM_)
#undef cout
static auto &gridsmith_unbuffered = std::unitbuf(std::cout);
#endif
`
	// checkedGrowth is how many times larger checks may make stack frames and the heap.
	checkedGrowth = 4
)

// addChecks is for [Recipe.Checked].
func (b *builder) addChecks() (err error) {
	if !b.language.isC() {
		return ErrNoCheckedBuild
	}
	b.checks, err = b.workspace.installed(b.language).checks.get(b.findChecks)
	return b.workspace.explain(err)
}

// findChecks returns the best checks with which a trivial program runs here.
func (b builder) findChecks() (*checks, error) {
	b = builder{ctx: b.ctx, workspace: b.workspace, language: b.language, tools: b.tools}
	assertions := checks{flags: []string{"-O0", "-g1", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"}}
	// The three checks left out fire on harmless code, such as an array of no elements.
	sanitizers := checks{flags: slices.Concat(assertions.flags, []string{
		"-fsanitize=address,undefined", "-fno-sanitize=vla-bound,nonnull-attribute,vptr", "-fno-sanitize-recover=all",
	})}
	if runtime.GOOS == "linux" {
		sanitizers.link = []string{"-no-pie"} // newer kernels may load a program where older sanitizers put their heap
		if slices.Contains(b.tools.cc.quickLink, "-fuse-ld=gold") && !b.tools.cc.clang {
			sanitizers.link = append(sanitizers.link, "-fuse-ld=gold")
		}
	}
	undefinedOnly := sanitizers
	undefinedOnly.flags = slices.Clone(sanitizers.flags)
	undefinedOnly.flags[len(assertions.flags)] = "-fsanitize=undefined"
	candidates := []checks{sanitizers, undefinedOnly}
	if b.tools.cc.zig { // whose sanitizers name no line of the source
		candidates = nil
	}
	if b.language.name == "cpp" {
		candidates = append(candidates, assertions)
	}
	unbuffer, err := b.compileObject("unbuffer", unbufferSource)
	if isCompileError(err) {
		return nil, ErrNoCheckedBuild
	}
	if err != nil {
		return nil, err
	}
	for _, c := range candidates {
		c.unbuffer = unbuffer
		b.source, b.checks = b.language.trivialSource(), &c
		// On some versions of macOS the address sanitizer never starts. That is waited for once.
		hangs := cache.KeyOf(slices.Concat([]string{"hangs"}, b.identity(), c.flags)...)
		if _, known := b.workspace.cache.Get(hangs); known {
			continue
		}
		complaint, hung, err := b.try(proc.Limits{CPU: time.Second, Wall: 3 * time.Second, Output: mb})
		if complaint == "" {
			return &c, err
		}
		if hung {
			b.workspace.cache.Save(hangs, complaint)
		}
	}
	return nil, ErrNoCheckedBuild
}

// makeRoomForChecks adapts the command of a checked program.
func makeRoomForChecks(c *proc.Command) {
	const common = "handle_abort=1:handle_sigill=1:print_stacktrace=1:allow_addr2line=1:color=never"
	c.Env = setEnv(c.Env, "UBSAN_OPTIONS="+common,
		"ASAN_OPTIONS="+common+":detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:quarantine_size_mb=16:print_legend=0")
	c.Stack = min(c.Stack*checkedGrowth, mostStack)
	if c.Limits.Memory > 0 {
		c.Limits.Memory = c.Limits.Memory*checkedGrowth + 256*mb // and the symbolizer
	}
}
