package proc

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"time"
)

// A Server is a program that stays alive to run one case after another, under
// its Command's confinement and limits. It needs only the three standard files,
// which is all that every system passes on:
//
//   - Its stdin is a regular file, which is rewritten and rewound for each case.
//   - Its stderr is a pipe to be read. A line there starts a case, and holds a mark.
//   - Its stdout takes the case's output and then, on the same line, the mark,
//     the exit status and the peak of resident bytes, or 0 if that is unknown.
//
// It writes a newline when it is ready, and exits at a case that it cannot vouch for.
type Server struct {
	input, marks, output *os.File
	stop                 context.CancelFunc
	ended                chan struct{}
	runner               *Runner
}

// ErrServerEnded says that a Server gave no result, and will give no more.
var ErrServerEnded = errors.New("the server has ended")

// startTime is far more than any runtime takes to start.
const startTime = 20 * time.Second

// Start starts c as a Server, and waits until it is ready. The caller must close it.
func (r *Runner) Start(ctx context.Context, c Command) (*Server, error) {
	input, inputErr := createInput(r.dir)
	output, stdout, outputErr := os.Pipe()
	stderr, marks, marksErr := os.Pipe()
	if err := errors.Join(inputErr, outputErr, marksErr); err != nil {
		closeAll([]*os.File{input, output, stdout, stderr, marks})
		return nil, err
	}
	running, stop := context.WithCancel(context.Background())
	s := &Server{input: input, marks: marks, output: output, stop: stop, ended: make(chan struct{}), runner: r}
	r.servers.Store(s, nil)
	go func() {
		defer close(s.ended)
		r.sys.run(running, c, [3]*os.File{input, stdout, stderr})
		closeAll([]*os.File{stdout, stderr, output})
	}()
	starting, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	defer context.AfterFunc(starting, stop)()
	var ready [1]byte
	if _, err := io.ReadFull(output, ready[:]); err != nil || ready[0] != '\n' {
		s.Close()
		return nil, ErrServerEnded
	}
	return s, nil
}

// Run has s run one case, which must end within limits.Wall. The result has no Stderr,
// and its CPU time is the time that passed. After an error s is of no more use.
func (s *Server) Run(ctx context.Context, stdin []byte, limits Limits) (Result, error) {
	shortages := s.runner.shortages.Load()
	ctx, cancel := context.WithTimeout(ctx, limits.Wall)
	defer cancel()
	defer context.AfterFunc(ctx, s.stop)()
	if err := s.setInput(stdin); err != nil {
		return Result{}, err
	}
	start, mark := time.Now(), rand.Text()
	if _, err := s.marks.WriteString(mark + "\n"); err != nil {
		return Result{}, ErrServerEnded
	}
	stdout, report, err := s.readUntil(mark, limits.Output)
	if err != nil {
		return Result{}, err
	}
	r := Result{Stdout: stdout, Wall: time.Since(start)}
	_, err = fmt.Sscan(report, &r.Status, &r.Memory)
	if err != nil || ctx.Err() != nil || past(r.Memory, limits.Memory) || past(int64(len(stdout)), limits.Output) {
		return Result{}, ErrServerEnded
	}
	if s.runner.ranShort(shortages) {
		return Result{}, ErrServerEnded
	}
	r.CPU, r.Exit = r.Wall, "exit status "+strconv.Itoa(r.Status)
	if r.Status != 0 {
		r.Outcome = Crashed
	}
	return r, nil
}

func (s *Server) setInput(input []byte) error {
	_, writeErr := s.input.WriteAt(input, 0)
	cutErr := s.input.Truncate(int64(len(input)))
	_, seekErr := s.input.Seek(0, io.SeekStart)
	return errors.Join(writeErr, cutErr, seekErr)
}

// readUntil returns what comes before mark, and the rest of the mark's line.
func (s *Server) readUntil(mark string, limit int64) (stdout []byte, report string, err error) {
	const lastLine = 100 // bytes that are sure to hold the mark and the report
	for !past(int64(len(stdout)-lastLine), limit) {
		stdout = slices.Grow(stdout, 1024)
		n, err := s.output.Read(stdout[len(stdout):cap(stdout)])
		if err != nil {
			break
		}
		stdout = stdout[:len(stdout)+n]
		_, rest, found := bytes.Cut(stdout[max(0, len(stdout)-lastLine):], []byte(mark))
		if found && bytes.HasSuffix(rest, []byte("\n")) {
			return stdout[:len(stdout)-len(rest)-len(mark)], string(rest), nil
		}
	}
	return nil, "", ErrServerEnded
}

// Close ends s, and returns when none of its processes is left.
func (s *Server) Close() {
	s.stop()
	<-s.ended
	if _, open := s.runner.servers.LoadAndDelete(s); open {
		closeInput(s.input)
		s.marks.Close()
	}
}
