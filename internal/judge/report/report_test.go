package report

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/gridsmith-go/gridsmith/internal/draw/browsertest"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
)

const hostile = "=1+1<img src=x onerror=alert(1)></pre>\x1b[2J\",김"

// class returns a report with the user's worst text in every place that takes it.
func class(t *testing.T) *Report {
	p := puzzle.Find(puzzles.All(), "engrave")
	c, err := p.Parse("2 DRL")
	if err != nil {
		t.Fatal(err)
	}
	mistakes, said := []result.Mistake{{ID: "x", Title: p.Mistakes()[0].Title}}, msg.Text{EN: hostile, KO: hostile}
	failure := func(got string) *result.Failure {
		return &result.Failure{Case: c, Input: c.Text(), Expected: new(puzzle.Output(c)), Got: got, Stderr: got, Printed: got}
	}
	return &Report{Problem: &p.Problem, Draw: p.Visual.Draw, Lang: msg.English, Skipped: []Skipped{{File: hostile, Reason: msg.Text{EN: "hidden"}}}, Entries: []Entry{
		{Result: result.Result{File: "가.py", Verdict: result.WrongAnswer, Failure: failure("|.\n--\n"), Mistakes: mistakes}},
		{Result: result.Result{File: hostile, Verdict: result.WrongAnswer, Failure: failure(hostile), Mistakes: mistakes}},
		{Result: result.Result{File: " @sum.c", Verdict: result.CompileError, Detail: said}},
		{Result: result.Result{File: "＋.kt", Verdict: result.NotJudged, Detail: said}},
		{Result: result.Result{File: "silent.go", Verdict: result.WrongAnswer, Failure: failure("")}},
		{Result: result.Result{File: "right.rs", Verdict: result.Accepted, Cases: 150}},
	}}
}

func TestTextMarksTheDifferenceAndEscapes(t *testing.T) {
	text := class(t).Text(TextOptions{Details: true, Table: true})
	for _, want := range []string{"  |.        |.\n  +-        --\n  ^         ^\n", "(nothing)", " 2  a + is overwritten", "6 in all: wrong answer 3,"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Errorf("a control character gets through:\n%q", text)
	}
}

func TestLargeDiffShowsTheFirstDifference(t *testing.T) {
	row := strings.Repeat(".", 1000) + "\n"
	d := compare(&problem.Problem{}, strings.Repeat(row, 1000), strings.Repeat(row, 700)+row[:900]+"*"+row[901:], 10, 20)
	if len(d.Expected) != 10 || len(d.Expected[0]) != 20 || !d.Partial || d.Got[700-d.Row][900-d.Col] != (cell{"*", true}) {
		t.Errorf("%+v", d)
	}
}

func TestCSVHasNoFormula(t *testing.T) {
	text, hasMark := strings.CutPrefix(class(t).CSV(), "\uFEFF")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if !hasMark || err != nil || len(rows) != 7 || rows[1][0] != "가.py" {
		t.Fatalf("%v: %q", err, text)
	}
	for _, row := range rows {
		for _, cell := range row {
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@＋") == 0 {
				t.Errorf("%q is a formula", cell)
			}
		}
	}
}

func TestJSONKeepsTextAsItIs(t *testing.T) {
	var doc struct{ Results []map[string]any }
	if err := json.Unmarshal([]byte(class(t).JSON()), &doc); err != nil {
		t.Fatal(err)
	}
	if r := doc.Results; r[1]["got"] != hostile || r[4]["got"] != "" || r[4]["mistake"] != nil || len(r[5]) != 4 {
		t.Errorf("%v", r)
	}
}

func TestPageInABrowser(t *testing.T) {
	path := filepath.Join(t.TempDir(), "report.html")
	var b strings.Builder
	if err := class(t).WriteHTML(&b); err != nil {
		t.Fatal(err)
	}
	os.WriteFile(path, []byte(b.String()), 0o666)
	page := browsertest.Start(t)
	page.Emulate(360, 700, false)
	page.OpenFile(path)
	page.WaitText("#file-1 h2", "<img src=x onerror=alert(1)>")
	page.WaitText("#file-1 .got", "<img␣src=x")
	page.WaitText("#mistakes", "a + is overwritten × 2")
	for selector, want := range map[string]int{"img": 0, "#file-0 mark": 2, "#file-0 figure": 1, "#summary tr": 7} {
		if got := browsertest.Eval[int](page, fmt.Sprintf("document.querySelectorAll(%q).length", selector)); got != want {
			t.Errorf("%d of %s, want %d", got, selector, want)
		}
	}
	if browsertest.Eval[bool](page, "document.documentElement.scrollWidth > innerWidth") {
		t.Error("the page is wider than a phone")
	}
	if browsertest.Eval[bool](page, `(table => table.scrollWidth > table.clientWidth)(document.querySelector("#summary .scroll"))`) {
		t.Error("the table is clipped on a phone")
	}
	page.Screenshot("check-phone")
	page.Emulate(1000, 700, false)
	if browsertest.Eval[bool](page, `(() => {
		document.querySelector("#summary td").textContent = "submissions/".repeat(12) + "answer.py";
		const table = document.querySelector("#summary .scroll");
		return table.scrollWidth > table.clientWidth;
	})()`) {
		t.Error("a long path pushes the verdicts out of sight")
	}
}
