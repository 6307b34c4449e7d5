package main

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
	"github.com/gridsmith-go/gridsmith/internal/terminal"
)

func solution(name string) string { return filepath.Join(checkout, "testdata", "solutions", name) }

func example(name string) string { return filepath.Join(checkout, "examples", name) }

func TestEvidence(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		problem, source, verdict, kind string
		line                           int
		says                           string
		slow                           bool
	}{
		{"engrave", solution("reads_input_txt.c"), "wrong-answer", "reads-file", 6, "input.txt", false},
		{"engrave", solution("debug_print.py"), "wrong-answer", "extra-output", 0, "debug", false},
		{"engrave", solution("prints_then_crashes.c"), "runtime-error", "exception", 16, "null pointer", false},
		{"paper", solution("missing_return.cpp"), "", "missing-return", 17, "return", true},
		{"paper", solution("short_buffer.cpp"), "accepted", "out-of-bounds", 6, "writes outside", true},
		{"stars", solution("spread.js"), "runtime-error", "recursion", 8, "too many arguments to spread", true},
		{example("stack"), example("stack/wrong.py"), "wrong-answer", "stale-state", 0, "passes alone", true},
		{example("tickets"), example("tickets/wrong.cpp"), "wrong-answer", "overflow", 13, "does not fit in int", true},
		{example("fence"), example("fence/wrong.cpp"), "wrong-answer", "precision", 0, "last digits", true},
	} {
		t.Run(filepath.Base(test.source), func(t *testing.T) {
			if test.slow {
				skipUnlessEverything(t)
			}
			got := judge(t, test.problem, test.source)
			// What undefined behaviour leads to depends on the compiler.
			if test.verdict != "" && got.Verdict != test.verdict || len(got.causes()) != 1 || strings.Contains(got.Stderr, "gridsmith") {
				t.Fatalf("%+v", got)
			}
			if item := got.Evidence[0]; item.Kind != test.kind || item.Line != test.line || !strings.Contains(item.Text, test.says) {
				t.Errorf("%+v", item)
			}
		})
	}
}

// Lines 8 and 12 both search the list. Which runs out of time first depends on the case.
func TestEvidenceFindsWhereTheTimeGoes(t *testing.T) {
	skipUnlessEverything(t)
	got := judge(t, "stars", solution("rescans_a_list.py"), "--time-limit=2s")
	if got.Verdict != "time-limit" || len(got.Evidence) != 1 {
		t.Fatalf("%+v", got)
	}
	if item := got.Evidence[0]; item.Kind != "slow" || item.Line != 8 && item.Line != 12 || !strings.Contains(item.Text, "of the time went on this line") {
		t.Errorf("%+v", item)
	}
}

func TestEvidenceCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	if got := judge(t, "engrave", solution("prints_then_crashes.c"), "--no-evidence"); got.Verdict != "runtime-error" || got.Evidence != nil {
		t.Errorf("%+v", got)
	}
}

func TestAFormatErrorNamesItsFirstCase(t *testing.T) {
	t.Parallel()
	if got := judge(t, "engrave", solution("always_indented.c")); got.Verdict != "format-error" || got.Cases != 1 {
		t.Errorf("%+v", got)
	}
}

func TestTheLastScreenHoldsTheFailure(t *testing.T) {
	t.Parallel()
	langtest.Require(t, "c")
	langtest.Require(t, "python")
	for source, wants := range map[string][]string{
		"prints_then_crashes.c": {"runtime error on", "(empty line)", "Expected", "reached A", "16 | ", "printf"},
		"debug_print.py":        {"wrong answer on", "\n  R ", "debug␣0␣1\n            ^^^^^^^^^\n  --        --\n  ..        ..\n\n", "Why", "printf"},
	} {
		lines := strings.SplitAfter(gridsmith(t, "", "check", "engrave", solution(source), "--lang=en"), "\n")
		screen := ""
		for i, rows := len(lines)-1, 0; i >= 0; i-- {
			rows += 1 + max(terminal.Width(lines[i])-2, 0)/80
			if rows <= 24 {
				screen = lines[i] + screen
			}
		}
		for _, want := range wants {
			if !strings.Contains(screen, want) {
				t.Errorf("no %q in\n%s", want, screen)
			}
		}
	}
}

func TestVariedMistakesAreNamed(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		"arrival_overwrites.c": "overwrites-cross", "left_overwrites.c": "overwrites-cross", "blocked_is_across.c": "blocked-move-marks",
	} {
		if got := judge(t, "engrave", solution(source), "--no-evidence"); got.Mistake != want {
			t.Errorf("%s: %+v", source, got)
		}
	}
}

func TestAMistakeExplainsTheInputShown(t *testing.T) {
	t.Parallel()
	got := judge(t, "stars", solution("two_limits.c"), "--no-evidence", "--memory-limit=32MB")
	want := "start-value"
	for coordinate := range strings.FieldsSeq(gridsmith(t, got.Input, "solve", "stars", "--points")) {
		if _, err := strconv.ParseInt(coordinate, 10, 32); err != nil {
			want = "coordinate-overflow"
		}
	}
	if got.Mistake != want {
		t.Errorf("want %s: %+v", want, got)
	}
}

func TestShrinkingKeepsThePictureSmall(t *testing.T) {
	skipUnlessEverything(t)
	got := judge(t, "stars", solution("IntStars.java"))
	if picture := gridsmith(t, got.Input, "solve", "stars"); strings.Count(picture, "*")+strings.Count(picture, ".") != 2 {
		t.Errorf("%q draws %.40q", got.Input, picture)
	}
}
