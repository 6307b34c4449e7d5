package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/atomicfile"
	"github.com/gridsmith-go/gridsmith/internal/judge/problemfile"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

// checkWritable refuses a path that plainly cannot or must not be written, so
// that no long work is wasted. An empty path is no file at all.
func checkWritable(path string, inputs ...string) error {
	if path == "" {
		return nil
	}
	if _, err := os.Stat(filepath.Dir(path) + string(filepath.Separator)); err != nil && !errors.Is(err, fs.ErrPermission) {
		return pathError(path, err)
	}
	old, err := os.Stat(path)
	if err != nil {
		return nil
	}
	if old.IsDir() {
		return pathError(path, isAFolder.With())
	}
	for _, input := range inputs {
		if source, err := os.Stat(input); err == nil && old.Mode().IsRegular() && os.SameFile(old, source) {
			return pathError(path, isTheInput.With())
		}
	}
	if _, isSource := lang.Detect(path); isSource || strings.HasSuffix(path, problemfile.Extension) {
		return pathError(path, wouldReplaceWork.With())
	}
	return nil
}

// writeOutput writes a command's result to stdout or, if path is not empty, to
// that file. A shell's > cannot always do this: PowerShell re-encodes Hangul.
func (a *app) writeOutput(path, text string) error {
	if path == "" {
		_, err := io.WriteString(a.stdout, text)
		return err
	}
	if err := atomicfile.WriteString(path, text); err != nil {
		return savingError(err)
	}
	a.note(fileSaved.With(msg.EscapeLine(path)))
	return nil
}

// savingError words the failure to write a file, which is never the user's usage.
func savingError(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return aboutFile.With(msg.EscapeLine(failure.Path), causeOf(failure))
	}
	return err
}
