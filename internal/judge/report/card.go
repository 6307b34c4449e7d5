package report

import (
	"cmp"
	"encoding/base64"
	"html/template"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/draw/render"
	"github.com/gridsmith-go/gridsmith/internal/judge/evidence"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// How much of two outputs a page sets side by side.
const (
	pageRows, pageColumns = 18, 2000
	unmarkedRows          = 200 // with a checker the fault may be in any row
	gridColumns           = 22  // up to here, each character gets a square of its own
)

// A Card is one solution's part of a page.
type Card struct {
	File, Language, Verdict, Headline, Detail, Remark string
	Accepted, KeepsLines                              bool // a compiler's carets need its lines unbroken
	Style, FailedOn                                   string
	Labels                                            map[string]string

	Usage, Tried, NoProof string
	Notes                 []string
	Reasons, Mend         []reason // the mend is folded, so that a learner can try first

	Origin, InputHeading, Input, Folded                    string
	Passing                                                string // the nearest such input, with its output
	Pasteables                                             []pasteable
	Diff                                                   *comparison
	DiffNote, Expected, Got, Stderr, Printed, BeforeTheEnd string
	Answer                                                 template.HTML // the right one, as a picture
	Figures, Choices                                       []Figure      // of the input, and those that may or may not suit it
	InputLink                                              template.URL  // it holds the whole input, so the page can be mailed alone
	Replay                                                 string
}

// Card returns what a page shows of an entry.
func (r *Report) Card(e Entry) Card {
	c := Card{
		File: fileName(e.File), Language: e.Language, FailedOn: failedOnCase(e), Style: Style(e.Verdict), Accepted: e.Verdict == result.Accepted,
		Verdict: e.Verdict.Name().In(r.Lang), Headline: headline(e).In(r.Lang),
		Detail: excerpt(e.Detail.In(r.Lang)), Remark: r.remark(e), Replay: e.Replay, Labels: r.cardLabels(),
	}
	if i := slices.IndexFunc(e.Evidence, func(item evidence.Item) bool { return item.Kind == evidence.Mend }); i >= 0 {
		c.Mend, e.Evidence = []reason{r.reasonOf(e, e.Evidence[i])}, slices.Delete(slices.Clone(e.Evidence), i, i+1)
	}
	c.Reasons, c.KeepsLines = r.reasons(e), e.Verdict == result.CompileError
	for _, note := range e.Notes {
		c.Notes = append(c.Notes, aNote.With(note).In(r.Lang))
	}
	if c.Accepted {
		c.Usage, c.Tried, c.NoProof = usage(e).In(r.Lang), tried(e).In(r.Lang), r.noProof().In(r.Lang)
	}
	f := e.Failure
	if f == nil {
		return c
	}
	const longest = 256 << 10 // a browser is slow to lay out more
	c.Origin, c.InputHeading = origin(f).In(r.Lang), inputHeading(f).In(r.Lang)
	c.Input, c.Pasteables = r.visibleInput(msg.Clip(f.Input, longest)), r.pasteables(e)
	if whole := max(len(f.Input), f.InputBytes); whole > min(len(f.Input), longest) {
		c.Folded = startOfInput.With(msg.Number(whole)).In(r.Lang)
	} else if IsLarge(f.Input) {
		c.Folded = wholeInput.With(msg.Number(len(f.Input))).In(r.Lang)
	}
	if near := f.Nearest; near != nil && !IsLarge(near.Input) {
		c.Passing = r.visibleInput(near.Input) + "\n" + itGives.With(excerpt(near.Output)).In(r.Lang)
	}
	if e.WholeInput != nil {
		c.InputLink = template.URL("data:text/plain;charset=utf-8;base64," + base64.StdEncoding.EncodeToString(e.WholeInput))
	}
	switch {
	case f.Difference != nil:
		c.Diff = storedComparison(f.Difference)
	case r.Problem.HasChecker:
		c.Diff = r.compareOutputs(e, unmarkedRows, pageColumns)
	default:
		c.Diff = r.compareOutputs(e, pageRows, pageColumns)
	}
	switch {
	case c.Diff != nil && c.Diff.Partial:
		c.DiffNote = partOfOutput.With(c.Diff.Row+1, c.Diff.Col+1).In(r.Lang)
	case c.Diff == nil && !IsLarge(f.Want()):
		c.Expected = excerpt(f.Want())
	}
	c.Answer, c.Figures, c.Choices = r.pictures(e)
	c.Stderr, c.Printed, c.BeforeTheEnd = excerpt(f.Stderr), excerpt(f.Printed), printedBeforeEnd(e)
	return c
}

// AttemptCard is Card for a run on an input that the reader chose and can see. Its
// outputs are shown even if they agree.
func (r *Report) AttemptCard(e Entry) Card {
	headline, style := e.Verdict.Name(), Style(e.Verdict)
	if e.Verdict == result.Accepted {
		e.Verdict = result.WrongAnswer
	}
	c := r.Card(e)
	c.Headline, c.Style, c.Origin, c.InputHeading, c.InputLink = headline.In(r.Lang), style, "", "", ""
	if c.Diff != nil && e.Failure.Expected == nil {
		c.Headline, c.Style, c.Diff, c.Got = noAnswerKnown.In(r.Lang), Style(result.NotJudged), nil, cmp.Or(excerpt(e.Failure.Got), nothing.In(r.Lang))
	}
	return c
}

func (r *Report) cardLabels() map[string]string {
	return render.Words(r.Lang, map[string]msg.Text{
		"expected": r.expectedHeading(), "got": gotHeading, "nothing": nothing, "marked": markedCells, "saved": wholeInputFile,
		"stderr": stderrHeading, "printed": printedHeading, "beforeTheEnd": beforeTheEnd, "picture": pictureHeading, "passing": nearestPassing, "mend": showMend, "figures": figuresHeading, "choices": choicesHeading,
		"replay": replayHeading,
	})
}

// Style returns the CSS class of a verdict.
func Style(v result.Verdict) string {
	switch v {
	case result.Accepted:
		return "good"
	case result.NotJudged:
		return "unsure"
	}
	return "bad"
}
