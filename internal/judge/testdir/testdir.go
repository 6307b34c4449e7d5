// Package testdir finds the tests in a folder, and reads their files.
package testdir

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/gridsmith-go/gridsmith/internal/charset"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

// A Test is the two files of one test.
type Test struct {
	Name          string
	Input, Answer string // Answer is empty if there is no such file
}

// Find returns the tests under dir, with samples first and numbers in their
// order, and the other files that might have been meant as tests.
//
// A word in a file's path gives its role, as in 1.in, 1.out.txt, input1.txt or
// out/1.txt, and two files pair up if the rest of their paths is the same.
func Find(dir string) (tests []Test, unused []string, err error) {
	names, err := list(dir)
	answers, used := map[string]string{}, map[string]bool{}
	for _, name := range slices.Backward(names) { // so that NAME.ans wins over NAME.out
		if f := classify(name); f.role == answer {
			answers["exact "+f.exactKey], answers[f.looseKey] = name, name
		}
	}
	for _, name := range names {
		f := classify(name)
		partner := cmp.Or(answers["exact "+f.exactKey], answers[f.looseKey])
		if f.role != input || partner == "" && !f.byExtension {
			continue
		}
		test := Test{Name: f.stem, Input: filepath.Join(dir, name)}
		if partner != "" {
			test.Answer = filepath.Join(dir, partner)
		}
		tests, used[name], used[partner] = append(tests, test), true, true
	}
	slices.SortStableFunc(tests, func(a, b Test) int { return cmp.Or(a.rank()-b.rank(), problem.CompareNames(a.Name, b.Name)) })
	return tests, slices.DeleteFunc(names, func(name string) bool { return used[name] }), err
}

// list returns the files under dir that could belong to a test.
func list(dir string) (names []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		isHidden := name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX")
		if isHidden && entry.IsDir() {
			return fs.SkipDir
		}
		_, isSource := lang.Detect(name)
		isAbout := slices.Contains([]string{".problem", ".md", ".yaml", ".h"}, path.Ext(name))
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.Mode().IsRegular() && !isHidden && !isSource && !isAbout {
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

type role int

const (
	neither role = iota
	input
	answer
)

var roles = map[string]role{
	"in": input, "input": input, "inputs": input, "입력": input,
	"out": answer, "output": answer, "outputs": answer, "ans": answer, "answer": answer, "answers": answer, "expected": answer, "출력": answer,
}

// A file is what a path says of itself.
type file struct {
	role               role
	byExtension        bool
	stem               string
	exactKey, looseKey string // the path without its last word of a role, and without any
}

var word = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[a-zA-Z]+|입력|출력`) })

func classify(name string) file {
	f := file{stem: norm.NFC.String(name)}
	for strings.EqualFold(path.Ext(f.stem), ".txt") { // which Windows adds, and then hides
		f.stem = f.stem[:len(f.stem)-len(".txt")]
	}
	for _, at := range word().FindAllStringIndex(f.stem, -1) {
		if role := roles[strings.ToLower(f.stem[at[0]:at[1]])]; role != neither {
			f.role, f.exactKey = role, f.stem[:at[0]]+f.stem[at[1]:]
			f.byExtension = path.Ext(f.stem) == "."+f.stem[at[0]:]
		}
	}
	f.looseKey = word().ReplaceAllStringFunc(strings.ToLower(f.stem), func(w string) string {
		if roles[w] != neither {
			return ""
		}
		return w
	})
	if f.byExtension {
		f.stem = strings.TrimSuffix(f.stem, path.Ext(f.stem))
	}
	return f
}

// IsSample reports whether the test's name calls it a sample.
func (t Test) IsSample() bool {
	name := strings.ToLower(t.Name)
	return strings.Contains(name, "sample") || strings.Contains(name, "예제")
}

func (t Test) rank() int {
	if t.IsSample() {
		return 0
	}
	return 1
}

// Read reads the test's files, as ReadText does.
func (t Test) Read(limit int64) (input string, answer problem.Answer, err error) {
	input, err = ReadText(t.Input, limit)
	if answer.Known = t.Answer != ""; err == nil && answer.Known {
		answer.Output, err = ReadText(t.Answer, limit)
	}
	return input, answer, err
}

// ReadText reads a text file. One of over limit bytes gives a *problem.Fault.
func ReadText(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(data)) <= limit {
		return charset.Decode(data), err
	}
	size := fmt.Sprint(limit>>10, " KB")
	if limit >= 1<<20 {
		size = fmt.Sprint(limit>>20, " MB")
	}
	return "", problem.FileFault(path, tooLarge.With(size))
}

var tooLarge = msg.Text{EN: "the file is over %s, its limit", KO: "파일이 한도인 %s를 넘습니다"}
