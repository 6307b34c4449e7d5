package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
)

// Were the slow pace to stay, a large input could take several times the memory.
func TestTheUsualPaceReturnsAfterTheFirstCollection(t *testing.T) {
	t.Setenv("GOGC", "")
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	percent := func() uint64 {
		sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	runtime.GC() // so that none is under way
	if putOffFirstCollection(); percent() <= 100 {
		t.Fatalf("the pace is still %d%%", percent())
	}
	for range 1000 { // cleanups run a little after their collection
		if runtime.GC(); percent() == 100 {
			return
		}
	}
	t.Errorf("the pace stayed at %d%%", percent())
}
