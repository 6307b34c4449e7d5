package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

// start serves the puzzles on loopback for the length of a test.
func start(t *testing.T, list []*puzzle.Puzzle) (url string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- Serve(ctx, listener, Config{Puzzles: list, Lang: msg.English}) }()
	t.Cleanup(func() {
		stop()
		if err := <-ended; !errors.Is(err, context.Canceled) {
			t.Errorf("Serve returned %v", err)
		}
	})
	return "http://" + listener.Addr().String()
}

type exchange struct {
	path, body string // a GET if body is empty
	status     int
	want       string
}

func (e exchange) check(t *testing.T, url string) {
	method := http.MethodPost
	if e.body == "" {
		method = http.MethodGet
	}
	request, _ := http.NewRequest(method, url+e.path, strings.NewReader(e.body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Errorf("%s: %v", e.path, err)
		return
	}
	defer response.Body.Close()
	got, _ := io.ReadAll(response.Body)
	if response.StatusCode != e.status || !strings.Contains(string(got), e.want) {
		t.Errorf("%s %.30q: status %d, %.200q; want %d and %q", e.path, e.body, response.StatusCode, got, e.status, e.want)
	}
	if !strings.HasPrefix(response.Header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("%s has no policy", e.path)
	}
}

func exchanges() []exchange {
	const sheet = "3 3\n002\n000\n300\n"
	return []exchange{
		{"/", "", 200, "<title>gridsmith"},
		{"/api/puzzles?lang=ko", "", 200, "종이 조각"},
		{"/puzzles/paper/editor.js", "", 200, "export function mount"},
		{"/api/puzzles/paper/explain", sheet, 200, "The largest sum is 320."},
		{"/api/puzzles/paper/explain?attempt=ddddddddd", sheet, 200, `"sum":"203"`},
		{"/api/puzzles/paper/explain?attempt=<b>", sheet, 200, `"sum":"302"`},
		{"/api/puzzles/paper/explain", strings.Repeat(strings.Repeat("0917", 10)+"\n", 40), 200, "Sheet: 40×40"},
		{"/api/puzzles/paper/picture.svg", sheet, 200, "<svg"},
		{"/api/puzzles/paper/picture.html?lang=ko", sheet, 200, "가장 큰 합은 320입니다"},
		{"/api/puzzles/engrave/explain", "3\nRDDLL", 200, "-+.\\n.|.\\n-+.\\n"},
		{"/api/puzzles/stars/explain", "[[1,0,0],[2,0,0],[0,1,0]]", 200, "counts once"},
		{"/api/puzzles/stars/explain", "100000 99999 100000\n99999 99998 -100000", 200, "(19999700000, -19999900000)"},

		{"/api/puzzles/engrave/explain", "3\nRDX", 200, `{"error":{"line":2,"column":3,`},
		{"/api/puzzles/engrave/explain?lang=ko", "3\nRDX", 200, "와야 합니다"},
		{"/api/puzzles/stars/explain", "\xff\x00\xfe", 200, `{"error":`},
		{"/api/puzzles/paper/picture.png", "3 3\n002", 422, "says 3 rows"},
		{"/api/puzzles/paper/picture.gif", sheet, 404, ""},
		{"/api/puzzles/chess/explain", sheet, 404, ""},
		{"/api/puzzles/paper/explain", "", 405, ""},

		{"/api/puzzles/engrave/explain", "10000\nR", 200, "past the playground's limit of 2,000"},
		{"/api/puzzles/stars/explain", strings.Repeat("1 0 0\n", 1001), 200, "past the playground's limit of 1,000"},
		{"/api/puzzles/paper/explain", strings.Repeat("7", 201), 200, "past the playground's limit of 200"},
		{"/api/puzzles/engrave/explain", "3\n" + strings.Repeat("R", maxInput), 413, "128 KB"},
	}
}

func TestMixedLoadLeavesMemoryFlat(t *testing.T) {
	const requests, clients = 400, 20
	url, mix := start(t, puzzles.All()), exchanges()
	heapAfter := func(count int) int64 {
		var wg sync.WaitGroup
		for client := range clients {
			wg.Go(func() {
				for i := client; i < count && !t.Failed(); i += clients {
					mix[i%len(mix)].check(t, url)
				}
			})
		}
		wg.Wait()
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // pools empty on the second
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	warm := heapAfter(3 * clients)
	if growth := heapAfter(requests) - warm; growth > requests<<10 {
		t.Errorf("the live heap grew by %d bytes", growth)
	}
}

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	handler := newServer(Config{Puzzles: puzzles.All(), Host: "classroom.test"}).handler()
	for _, c := range []struct {
		host, origin string
		status       int
	}{
		{"127.0.0.1:8730", "", 200},
		{"LOCALHOST:9000", "http://localhost:9000", 200},
		{"[::1]:8730", "http://[::1]:8730", 200},
		{"classroom.test", "", 200},
		{"192.0.2.1:8730", "", 200},
		{"192.0.2.2:8730", "", 403},
		{"other.test:8730", "http://other.test:8730", 403},
		{"localhost.other.test", "", 403},
		{"127.0.0.1.other.test", "", 403},
		{"", "", 403},
		{"127.0.0.1:8730", "http://other.test", 403},
		{"127.0.0.1:8730", "http://127.0.0.1:9000", 403},
		{"127.0.0.1:8730", "null", 403},
	} {
		ctx := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1)})
		request := httptest.NewRequestWithContext(ctx, "POST", "/api/puzzles/engrave/explain", strings.NewReader("2 R"))
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		response := httptest.NewRecorder()
		if handler.ServeHTTP(response, request); response.Code != c.status {
			t.Errorf("Host %q, Origin %q: status %d; want %d", c.host, c.origin, response.Code, c.status)
		}
	}
}

// endless returns a puzzle whose drawing lasts until its context ends.
func endless() (list []*puzzle.Puzzle, started, stopped chan struct{}) {
	started, stopped = make(chan struct{}, maxPending), make(chan struct{}, maxPending)
	p := puzzle.Find(puzzles.All(), "engrave")
	p.Visual.Explain = func(ctx context.Context, _ *scan.Scanner, _ float64) (*scene.Scene, error) {
		started <- struct{}{}
		<-ctx.Done()
		stopped <- struct{}{}
		return nil, ctx.Err()
	}
	return []*puzzle.Puzzle{p}, started, stopped
}

func TestSolvingTimeIsCapped(t *testing.T) {
	list, _, _ := endless()
	s := newServer(Config{Puzzles: list})
	s.solveTime = time.Millisecond
	server := httptest.NewServer(s.handler())
	defer server.Close()
	exchange{"/api/puzzles/engrave/explain", "2 R", 503, "solving took over"}.check(t, server.URL)
}

func TestWorkIsCappedAndStopsWhenClientsLeave(t *testing.T) {
	list, started, stopped := endless()
	s := newServer(Config{Puzzles: list})
	s.solveTime = time.Hour
	server := httptest.NewServer(s.handler())
	defer server.Close()

	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	for range maxPending {
		request, _ := http.NewRequestWithContext(ctx, "POST", server.URL+"/api/puzzles/engrave/explain", strings.NewReader("2 R"))
		go server.Client().Do(request)
	}
	for len(s.pending) < maxPending || len(started) < maxSolving {
		time.Sleep(time.Millisecond)
	}
	exchange{"/api/puzzles/engrave/explain", "2 R", 503, "busy"}.check(t, server.URL)
	exchange{"/", "", 200, "gridsmith"}.check(t, server.URL)
	if len(started) != maxSolving {
		t.Errorf("%d inputs are being solved at once", len(started))
	}
	leave()
	for range maxSolving {
		<-stopped
	}
	for len(s.pending) > 0 {
		time.Sleep(time.Millisecond)
	}
}

func TestPuzzleWithoutPictureIsLeftOut(t *testing.T) {
	list := puzzles.All()
	list[0].Visual = puzzle.Visual{}
	url := start(t, list)
	exchange{fmt.Sprintf("/api/puzzles/%s/explain", list[0].Name), "1", 404, ""}.check(t, url)

	response, err := http.Get(url + "/api/puzzles")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var c catalogue
	json.NewDecoder(response.Body).Decode(&c)
	if len(c.Puzzles) != len(list)-1 || slices.ContainsFunc(c.Puzzles, func(l listing) bool { return l.Name == list[0].Name }) {
		t.Errorf("listed %v", c.Puzzles)
	}
}

func TestConnectionsAreCapped(t *testing.T) {
	address := strings.TrimPrefix(start(t, nil), "http://")
	for i := range maxConnections + 1 {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			t.Skipf("this system allows too few connections: %v", err)
		}
		defer conn.Close()
		fmt.Fprint(conn, "GET /icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n")
		if _, err := conn.Read(make([]byte, 1)); (err == nil) != (i < maxConnections) {
			t.Fatalf("connection %d: %v", i+1, err)
		}
	}
}
