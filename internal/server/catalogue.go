package server

import (
	"context"
	"net/http"

	"github.com/gridsmith-go/gridsmith/internal/draw/render"
	"github.com/gridsmith-go/gridsmith/internal/judge/statement"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// A catalogue is all that the page needs to start, in one language.
type catalogue struct {
	Lang         msg.Lang          `json:"lang"`
	Words        map[string]string `json:"words"`
	MaxInput     int               `json:"maxInput"`
	Formats      []string          `json:"formats"`
	Puzzles      []listing         `json:"puzzles"`
	HasWorkbench bool              `json:"hasWorkbench"`
}

type listing struct {
	Name        string             `json:"name"`
	Summary     string             `json:"summary"`
	Statement   statement.Document `json:"statement"`
	EditorWords map[string]string  `json:"editorWords,omitzero"` // absent without an editor
}

func (s *server) catalogue(w http.ResponseWriter, r *http.Request) {
	lang := s.langOf(r)
	c := catalogue{Lang: lang, Words: render.Words(lang, pageWords()), MaxInput: maxInput, Puzzles: []listing{}, HasWorkbench: s.Workbench != nil}
	c.Words["tooLong"] = inputTooLong.With(maxInput >> 10).In(lang)
	for _, format := range render.Formats() {
		c.Formats = append(c.Formats, format.Name)
	}
	for _, p := range s.Puzzles {
		doc, err := statement.Build(context.Background(), &p.Problem, lang)
		if err != nil {
			s.refuse(w, r, err)
			return
		}
		entry := listing{Name: p.Name, Summary: p.Summary.In(lang), Statement: doc}
		if editor := p.Visual.Editor; editor != nil {
			entry.EditorWords = render.Words(lang, editor.Words())
		}
		c.Puzzles = append(c.Puzzles, entry)
	}
	writeJSON(w, http.StatusOK, c)
}
