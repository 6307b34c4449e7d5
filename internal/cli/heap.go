package cli

import (
	"os"
	"runtime"
	"runtime/debug"
)

// putOffFirstCollection lets the heap reach 32 MB, rather than 4, before the
// first garbage collection; after that the usual pace returns. A solver's early
// allocations are nearly all still in use, so collecting at 4, 8 and 16 MB frees
// little and takes a core from work that lasts only tens of milliseconds.
func putOffFirstCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(800)
	// The first collection finds this object unreachable. Holding a pointer keeps
	// it from being packed with live ones.
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

// capGarbage has the collector work harder as memory nears 1.5 GB. Only the
// worst sheets get there, and uncollected garbage could take them past 2 GB.
func capGarbage() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(1500 << 20)
	}
}
