// Package server serves the browser's pages. Their scripts are embedded, and leave
// all parsing, solving and judging to Go. It keeps nothing between requests: what a
// visitor has typed stays in the browser.
package server

import (
	"context"
	"embed"
	"encoding/json"
	"io"
	"io/fs"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/draw/render"
	"github.com/gridsmith-go/gridsmith/internal/judge/report"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/server/workbench"
)

// With each puzzle's Visual.PlaySize, these limits bound the server's memory.
const (
	maxInput       = 128 << 10 // bytes
	maxHeader      = 16 << 10
	maxConnections = 256
	maxPending     = 64 // inputs being read, waiting or being solved
	maxSolving     = 2
	solveTime      = 5 * time.Second // for one input, once its turn has come
	waitTime       = 20 * time.Second
)

//go:embed assets
var assets embed.FS

// A Config says what to serve.
type Config struct {
	Puzzles []*puzzle.Puzzle // those without a picture are left out
	Lang    msg.Lang         // until a visitor picks another
	Host    string           // a name to answer to besides localhost and the server's own addresses

	// Workbench, if set, adds the routes that judge. They are served on loopback alone.
	Workbench *workbench.Workbench
}

// WorkbenchPath is the workbench's page, which takes its token as #token=.
const WorkbenchPath = "/workbench"

// Serve serves the pages until ctx ends, and then returns its error.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	if address, ok := listener.Addr().(*net.TCPAddr); !ok || !address.IP.IsLoopback() {
		config.Workbench = nil
	}
	var open atomic.Int64
	httpServer := &http.Server{
		Handler:        newServer(config).handler(),
		MaxHeaderBytes: maxHeader,
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   time.Minute,
		IdleTimeout:    time.Minute,
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateClosed {
				open.Add(-1)
			} else if state == http.StateNew && open.Add(1) > maxConnections {
				conn.Close()
			}
		},
	}
	defer context.AfterFunc(ctx, func() { httpServer.Close() })()
	err := httpServer.Serve(listener)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

type server struct {
	Config
	solveTime        time.Duration
	pending, solving chan struct{} // each holds a token for every such input
}

func newServer(config Config) *server {
	s := &server{config, solveTime, make(chan struct{}, maxPending), make(chan struct{}, maxSolving)}
	s.Puzzles = nil
	for _, p := range config.Puzzles {
		if p.Visual.Explain != nil {
			s.Puzzles = append(s.Puzzles, p)
		}
	}
	return s
}

func (s *server) handler() http.Handler {
	const page, script, style = "text/html; charset=utf-8", "text/javascript; charset=utf-8", "text/css; charset=utf-8"
	mux := http.NewServeMux()
	file := func(route, mediaType, content string) {
		mux.HandleFunc("GET "+route, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", mediaType)
			io.WriteString(w, content)
		})
	}
	read := func(files fs.FS, name string) string {
		content, _ := fs.ReadFile(files, name)
		return string(content)
	}
	asset := func(name string) string { return read(assets, "assets/"+name) }
	file("/{$}", page, asset("playground.html"))
	file("/icon.svg", "image/svg+xml", asset("icon.svg"))
	scripts, _ := fs.Glob(assets, "assets/*.js")
	for _, name := range scripts {
		file("/server/"+name, script, read(assets, name))
	}
	file("/draw/render/player.js", script, render.PlayerScript()) // paths follow the source tree, so that imports type-check

	if s.Workbench != nil {
		words, _ := json.Marshal(map[string]any{"lang": s.Lang, "words": workbench.Words()}) // of strings, so it cannot fail
		file(WorkbenchPath, page, asset("workbench.html"))
		file("/workbench.json", "application/json", string(words))
		file("/workbench.css", style, render.PlayerStyle()+report.CardStyle()+asset("app.css")+asset("workbench.css"))
		mux.Handle(workbench.Prefix, s.Workbench)
	}

	styles := render.PlayerStyle() + asset("app.css") + asset("playground.css")
	for _, p := range s.Puzzles {
		if p.Visual.Editor != nil {
			file("/puzzles/"+p.Name+"/editor.js", script, read(p.Files, "editor.js"))
			styles += read(p.Files, "editor.css")
		}
		mux.HandleFunc("POST /api/puzzles/"+p.Name+"/explain", func(w http.ResponseWriter, r *http.Request) { s.explain(w, r, p) })
		for _, format := range render.Formats() {
			mux.HandleFunc("POST /api/puzzles/"+p.Name+"/picture."+format.Name, func(w http.ResponseWriter, r *http.Request) { s.picture(w, r, p, format) })
		}
	}
	file("/app.css", style, styles)
	mux.HandleFunc("GET /api/puzzles", s.catalogue)
	return s.guard(mux)
}

// langOf returns the language that a request asks for, or else the server's.
func (s *server) langOf(r *http.Request) msg.Lang {
	if asked := r.URL.Query().Get("lang"); asked != "" {
		return msg.FromLocale(asked)
	}
	return s.Lang
}
