package render

import (
	"io"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// A Format is a kind of file that a scene can be saved as.
type Format struct {
	Name      string // also the file's extension, without the dot
	MediaType string
	Write     func(w io.Writer, s *scene.Scene, lang msg.Lang) error
}

// Formats returns every Format.
func Formats() []Format {
	return []Format{
		{"svg", "image/svg+xml", SVG},
		{"png", "image/png", func(w io.Writer, s *scene.Scene, _ msg.Lang) error { return PNG(w, s) }},
		{"html", "text/html; charset=utf-8", HTML},
	}
}
