package proc

import (
	"cmp"
	"runtime"
	"time"
)

const (
	// maxProcesses stops a fork bomb long before it troubles the machine.
	maxProcesses = 256
	// wallStretch caps how far a busy machine may stretch Limits.Wall.
	wallStretch = 10
	// minPatience is the least that a program may wait for a core.
	minPatience = 30 * time.Second
	// Where a sample means reading a file for each thread, a program with no limit on its
	// time or an ample one, such as a Server or a compiler, is sampled less often.
	ampleTime, amplePeriod = time.Minute, 100 * time.Millisecond
	// diskEvery is the number of samples between two walks of Command.Dir.
	diskEvery = 8
)

// A usage is what a process tree has used so far.
type usage struct {
	cpu       time.Duration
	memory    int64
	processes int
}

// watch samples t until exited or stop is closed, or a limit is passed. The
// outcome is Exited unless it saw that happen.
//
// Against Limits.Wall it counts CPU time, and the time between samples at which
// the program was asleep. What is left was spent waiting for the machine.
func watch(c Command, t *tree, exited, stop <-chan struct{}) (r Result) {
	start := time.Now()
	defer func() { r.Wall = time.Since(start) }()
	period := samplePeriod
	if cmp.Or(c.Limits.CPU, c.Limits.Wall, ampleTime) >= ampleTime && runtime.GOOS == "linux" {
		period = amplePeriod
	}
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	var wall, asleep time.Duration
	for n := 1; r.Outcome == Exited; n++ {
		select {
		case <-exited:
			return r
		case <-stop:
			return r
		case <-ticker.C:
		}
		u := t.sample()
		r.CPU, r.Memory = max(r.CPU, u.cpu), max(r.Memory, u.memory)
		interval := time.Since(start) - wall
		wall += interval
		if c.Limits.Wall > 0 && !t.awake() {
			asleep += interval
		}
		switch limit := c.Limits; {
		case u.processes > maxProcesses:
			r.Outcome, r.Exit = Crashed, TooManyProcesses
		case past(r.Memory, limit.Memory):
			r.Outcome = OutOfMemory
		case past(r.CPU, limit.CPU):
			r.Outcome = OutOfTime
		case past(min(wall, r.CPU+asleep), limit.Wall):
			r.Outcome = Stalled
		case past(wall, max(limit.Wall*wallStretch, minPatience)) && limit.Wall > 0:
			r.Outcome = starved
		case n%diskEvery == 0 && Overfull(c.Dir, c.Disk):
			r.Outcome = OutOfOutput
		}
	}
	return r
}

// conclude completes r, the result of watch, with the system's totals. A limit
// that was passed outranks a crash, which it may well have caused.
func (r *Result) conclude(c Command, total usage, status int, exit string) {
	r.Status, r.Exit = status, cmp.Or(r.Exit, exit)
	r.CPU, r.Memory = max(r.CPU, total.cpu), max(r.Memory, total.memory)
	switch {
	case r.Outcome != Exited:
	case past(r.Memory, c.Limits.Memory):
		r.Outcome = OutOfMemory
	case past(r.CPU, c.Limits.CPU):
		r.Outcome = OutOfTime
	case Overfull(c.Dir, c.Disk):
		r.Outcome = OutOfOutput
	case status != 0:
		r.Outcome = Crashed
	}
}

func past[T ~int64](used, limit T) bool { return limit > 0 && used > limit }
