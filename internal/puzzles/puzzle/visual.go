package puzzle

import (
	"context"
	"errors"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

// Visual is how a puzzle is drawn and played. A puzzle with the zero Visual has
// no explain command and stays out of the playground.
type Visual struct {
	// Explain solves and draws any input that Solve accepts, with the same
	// errors and notes. Room is for Scene.Room.
	Explain func(ctx context.Context, in *scan.Scanner, room float64) (*scene.Scene, error)

	// PlaySize is the largest Case.Size that the playground takes, which is what
	// bounds a request's memory. Zero means the contest's limit.
	PlaySize int

	// Editor is optional: without one, the playground has only its text box.
	Editor *Editor
}

// An Editor is a puzzle's own controls in the playground. It works by writing
// input text, so that all parsing and solving stays in Go.
//
// Its editor.js is a module that exports mount, as typed in the server's editor.d.ts.
type Editor struct {
	// Words returns the script's text by key.
	Words func() map[string]msg.Text

	// Model returns what the script needs to show c, to be sent as JSON, or nil
	// if c is too large to edit by hand. The attempt is whatever the script last
	// offered as the player's own answer, and is not to be trusted.
	Model func(ctx context.Context, c problem.Case, attempt string, lang msg.Lang) (any, error)
}

// Draw returns the picture of a legal input's right answer, for part of a page.
func (v Visual) Draw(input string) (*scene.Scene, error) {
	if v.Explain == nil {
		return nil, errors.ErrUnsupported
	}
	const room = 320            // so that a phone can show it
	ctx := context.Background() // a contest-sized input takes no time
	return v.Explain(ctx, scan.New(ctx, strings.NewReader(input)), room)
}
