package grade

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/grade/handin"
	"github.com/gridsmith-go/gridsmith/internal/grade/results"
	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

func TestMain(m *testing.M) {
	proc.ServeIfHelper()
	langtest.AvoidUsersCache()
	checkpointInterval = 0
	m.Run()
}

// A course has the problems "one" and "two". Student a is right on both, though one
// file's name does not say what it is for, and b is wrong on the second.
type course struct {
	*testing.T
	dir string
}

func newCourse(t *testing.T) course {
	t.Parallel()
	langtest.Require(t, "python")
	c := course{t, t.TempDir()}
	const layout = "input:\n  N\nwhere:\n  1 <= N <= 4\n"
	for name, text := range map[string]string{
		"one.problem": "reference: one.py\n" + layout, "one.py": "print(input())",
		"two.problem": "reference: two.py\n" + layout, "two.py": "import sys, rule\nprint(rule.of(int(input())))",
		"rule.py": "from pk import h\ndef of(n): return n * h.FACTOR", "pk/h.py": "FACTOR = 2",
		"in/a/one.py": "print(input())", "in/a/main.py": "print(2 * int(input()))", "in/b/two.py": "print(3 * int(input()))", "out/.keep": "",
	} {
		c.write(name, text)
	}
	return c
}

func (c course) at(name string) string { return filepath.Join(c.dir, name) }

func (c course) write(name, text string) {
	os.MkdirAll(filepath.Dir(c.at(name)), 0o777)
	if err := os.WriteFile(c.at(name), []byte(text), 0o666); err != nil {
		c.Fatal(err)
	}
}

// expect grades the course, and calls on with each step's words and the means to interrupt.
func (c course) expect(seed uint64, on func(step string, interrupt func()), want string) {
	c.Helper()
	must := func(err error) {
		if err != nil {
			c.Fatal(err)
		}
	}
	ctx, interrupt := context.WithCancel(c.Context())
	defer interrupt()
	box, err := handin.Open(ctx, c.at("in"), handin.DefaultLimits())
	must(err)
	defer box.Close()
	job := Job{Items: box.Items, Dir: c.at("out"), Progress: func(what msg.Localizer, _, _ int) { on(what.In(msg.English), interrupt) }}
	job.Options.Seed, job.Options.NoEvidence = seed, true
	job.Earlier, err = results.Load(job.Dir)
	must(err)
	for _, name := range []string{"one", "two"} {
		p, err := open.Catalog{}.Open(c.at(name), open.Options{})
		must(err)
		job.Problems = append(job.Problems, p)
	}
	outcome, err := job.Run(ctx)
	must(err)
	saved, err := results.Load(job.Dir)
	must(err)
	got := fmt.Sprintf("%d judged, %d left, %v:", outcome.Judged, saved.Unfinished(), outcome.Changes)
	for _, s := range saved.Students {
		got += fmt.Sprint(" ", s.Grades["one"].Verdict, " ", s.Grades["two"].Verdict)
	}
	if got != want {
		c.Fatalf("\n got %s\nwant %s", got, want)
	}
}

func toTheEnd(string, func()) {}

func until(start string) func(string, func()) {
	return func(step string, interrupt func()) {
		if strings.HasPrefix(step, start) {
			interrupt()
		}
	}
}

const grades = ": accepted accepted missing wrong-answer"

func TestAnInterruptedRunGoesOn(t *testing.T) {
	c := newCourse(t)
	c.expect(1, until("two: 0 of"), "1 judged, 2 left, []: accepted not-judged missing not-judged")
	c.expect(1, toTheEnd, "2 judged, 0 left, [{a two not-judged accepted} {b two not-judged wrong-answer}]"+grades)
}

func TestAllThatAProblemUsesBearsOnItsGrades(t *testing.T) {
	c := newCourse(t)
	os.Rename(c.at("in/a/main.py"), c.at("in/a/two.py"))
	c.expect(1, toTheEnd, "3 judged, 0 left, []"+grades)
	c.write("pk/h.py", "FACTOR = 3")
	c.expect(1, until("two: 0 of"), "0 judged, 2 left, []"+grades)
	c.expect(1, toTheEnd, "2 judged, 0 left, [{a two accepted wrong-answer} {b two wrong-answer accepted}]: accepted wrong-answer missing accepted")
}

func TestAFailedCheckpointOrAnInterruptedRegradeLosesNothing(t *testing.T) {
	c := newCourse(t)
	file := c.at("out/" + results.FileName)
	c.expect(1, func(step string, _ func()) {
		switch step {
		case "one: 0 of 1 files":
			os.Remove(file)
			c.write("out/"+results.FileName+"/in the way", "")
		case "two: 0 of 2 files":
			os.RemoveAll(file)
		case "two: 2 of 2 files":
			if _, err := os.Stat(file); err != nil {
				t.Error("there was no later checkpoint")
			}
		}
	}, "3 judged, 0 left, []"+grades)
	c.expect(2, until("preparing"), "0 judged, 3 left, []"+grades)
	c.expect(1, toTheEnd, "0 judged, 0 left, []"+grades)
}
