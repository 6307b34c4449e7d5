package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/draw/render"
	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

// A reply has either an explanation or an error.
type reply struct {
	Player string   `json:"player,omitempty"` // HTML
	Model  any      `json:"model,omitempty"`  // for the puzzle's editor
	Notes  []remark `json:"notes,omitempty"`
	Error  *remark  `json:"error,omitempty"`
}

type remark struct {
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Message string `json:"message"`
}

func remarkIn(r problem.Remark, lang msg.Lang) remark { return remark{r.Line, r.Col, r.Text.In(lang)} }

// explain answers bad input with status 200. The page asks after every key, so
// half-typed input is an ordinary answer and no failure of the request.
func (s *server) explain(w http.ResponseWriter, r *http.Request, p *puzzle.Puzzle) {
	var out reply
	lang := s.langOf(r)
	err := s.withSolved(w, r, p, roomOf(r), func(ctx context.Context, in solved) (err error) {
		out.Player, err = render.Player(in.scene, lang)
		for _, note := range in.notes {
			out.Notes = append(out.Notes, remarkIn(note, lang))
		}
		if editor := p.Visual.Editor; editor != nil && err == nil {
			out.Model, err = editor.Model(ctx, in.Case, r.URL.Query().Get("attempt"), lang)
		}
		return err
	})
	if bad, ok := errors.AsType[*problem.Error](err); ok {
		out = reply{Error: new(remarkIn(bad.Remark, lang))}
	} else if err != nil {
		s.refuse(w, r, err)
		return
	}
	writeJSON(w, http.StatusOK, out)
}

// roomOf returns the width of the screen that the picture is for.
func roomOf(r *http.Request) float64 {
	const narrowest = 280
	width, err := strconv.Atoi(r.URL.Query().Get("width"))
	if err != nil || width <= 0 {
		return scene.Ample
	}
	return min(max(float64(width), narrowest), scene.Ample)
}

func (s *server) picture(w http.ResponseWriter, r *http.Request, p *puzzle.Puzzle, format render.Format) {
	var file bytes.Buffer
	err := s.withSolved(w, r, p, scene.Ample, func(_ context.Context, in solved) error { return format.Write(&file, in.scene, s.langOf(r)) })
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	w.Header().Set("Content-Type", format.MediaType)
	w.Header().Set("Content-Disposition", `attachment; filename="`+p.Name+"."+format.Name+`"`)
	file.WriteTo(w)
}

type solved struct {
	problem.Case
	scene *scene.Scene
	notes []problem.Remark
}

// withSolved solves a request's body and calls use, all within the limits. It
// takes a turn at solving only once the body is in, so a slow client holds up
// nobody, and the work ends when the client leaves.
func (s *server) withSolved(w http.ResponseWriter, r *http.Request, p *puzzle.Puzzle, room float64, use func(context.Context, solved) error) error {
	select {
	case s.pending <- struct{}{}:
		defer func() { <-s.pending }()
	default:
		return refusal{http.StatusServiceUnavailable, tooBusy.With()}
	}
	input, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxInput))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refusal{http.StatusRequestEntityTooLarge, inputTooLong.With(maxInput >> 10)}
	} else if err != nil {
		return refusal{http.StatusBadRequest, inputCutShort.With()}
	}

	select {
	case s.solving <- struct{}{}:
		defer func() { <-s.solving }()
	case <-time.After(waitTime):
		return refusal{http.StatusServiceUnavailable, tooBusy.With()}
	case <-r.Context().Done():
		return r.Context().Err()
	}
	ctx, cancel := context.WithTimeout(r.Context(), s.solveTime)
	defer cancel()
	result, err := solve(ctx, p, input, room)
	if err == nil {
		err = use(ctx, result)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return refusal{http.StatusServiceUnavailable, tooSlow.With(s.solveTime.Seconds())}
	}
	return err
}

// solve reads the input twice: first only to learn its size, since a short input
// can ask for a great deal of memory.
func solve(ctx context.Context, p *puzzle.Puzzle, input []byte, room float64) (solved, error) {
	c, err := p.Load(scan.New(ctx, bytes.NewReader(input)))
	if err != nil {
		return solved{}, err
	}
	in := scan.New(ctx, bytes.NewReader(input))
	if most := cmp.Or(p.Visual.PlaySize, int(p.Limits.Size.Max)); c.Size() > most {
		return solved{}, in.ErrorAt(problem.Pos{}, inputTooLarge.With(p.Limits.Size.What, msg.Number(c.Size()), msg.Number(most)))
	}
	drawn, err := p.Visual.Explain(ctx, in, room)
	return solved{c, drawn, in.Notes()}, err
}

// A refusal is an error with its HTTP status.
type refusal struct {
	status int
	msg.Message
}

func (s *server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	lang := s.langOf(r)
	status, why := http.StatusInternalServerError, remark{Message: msg.Describe(err, lang)}
	if refused, ok := errors.AsType[refusal](err); ok {
		status = refused.status
	} else if bad, ok := errors.AsType[*problem.Error](err); ok {
		status, why = http.StatusUnprocessableEntity, remarkIn(bad.Remark, lang)
	}
	writeJSON(w, status, reply{Error: &why})
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.Encode(value) // it fails only when the client has left
}
