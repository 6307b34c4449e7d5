package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridsmith-go/gridsmith/internal/atomicfile"
	"github.com/gridsmith-go/gridsmith/internal/charset"
	"github.com/gridsmith-go/gridsmith/internal/judge/draft"
	"github.com/gridsmith-go/gridsmith/internal/judge/problemfile"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

func (a *app) newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new NAME [--statement FILE] [--from SAMPLE.in...] [--from SOURCE] | [NAME] --listen",
		Short: newShort.In(a.lang),
		Long:  newLong.In(a.lang),
		Example: `  gridsmith new maze --statement -
  gridsmith new budget --from solution.py --statement budget.txt
  gridsmith new maze --from sample1.in sample2.in
  gridsmith new --listen`,
		Args:                  cobra.ArbitraryArgs,
		SuggestFor:            []string{"init", "create"},
		DisableFlagsInUseLine: true,
	}
	from := cmd.Flags().StringArray("from", nil, fromHelp.In(a.lang))
	statement := cmd.Flags().String("statement", "", statementHelp.In(a.lang))
	listen := cmd.Flags().Bool("listen", false, listenHelp.In(a.lang))
	port := a.numberFlag(cmd, "port", portHelp, companionPort, 0, 65535)
	options := a.programFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(*from) == 0 && len(args) > 1 {
			return usageError(cmd, extraArg.With(msg.Quote(args[1])))
		}
		name := ""
		if len(args) > 0 {
			name, args = args[0], args[1:]
		}
		if name != "" || !*listen { // before anything is pasted or sent
			if _, err := newPath(cmd, name); err != nil {
				return err
			}
		}
		request := draft.Request{Options: options.Options, Lang: a.lang}
		if err := a.readToDraft(cmd, &request, slices.Concat(*from, args), *statement); err != nil {
			return err
		}
		if err := addReference(&request, options.Against, filepath.Dir(name)); err != nil {
			return err
		}
		if *listen {
			return a.draftTasks(cmd, name, request, *port)
		}
		return a.draft(cmd, name, request, func(text string) string { return text })
	}
	return cmd
}

// newPath returns the problem file for a name, if it can be made.
func newPath(cmd *cobra.Command, name string) (string, error) {
	path := strings.TrimSuffix(name, problemfile.Extension) + problemfile.Extension
	if filepath.Base(path) == problemfile.Extension {
		return "", usageError(cmd, argsMissing.With("NAME"))
	}
	if exists(path) {
		return "", pathError(path, alreadyThere.With())
	}
	return path, checkWritable(path)
}

// draft writes a new problem file, whose text finish may add to.
func (a *app) draft(cmd *cobra.Command, name string, request draft.Request, finish func(string) string) error {
	path, err := newPath(cmd, name)
	if err != nil {
		return err
	}
	stem := strings.TrimSuffix(path, problemfile.Extension)
	testsDir := stem + "-tests"
	for n := 2; exists(testsDir); n++ { // an earlier draft's tests may have been added to
		testsDir = fmt.Sprint(stem, "-tests-", n)
	}
	request.TestsDir = filepath.Base(testsDir)
	d, err := draft.New(cmd.Context(), request)
	if fault, ok := errors.AsType[msg.Message](err); ok {
		return userError{fault}
	} else if err != nil {
		return err
	}
	d.Text = finish(d.Text)
	return a.saveDraft(d, path, testsDir)
}

// addReference names a right solution in a request, by its path from dir. It also serves as the source.
func addReference(r *draft.Request, path, dir string) error {
	if path == "" {
		return nil
	}
	if err := checkSource(path, notAReference.With(strings.Join(lang.Extensions(), " "))); err != nil {
		return err
	}
	source, err := lang.ReadSource(path)
	if err != nil {
		return pathError(path, err)
	}
	r.Source = cmp.Or(r.Source, source)
	path, _ = filepath.Abs(path)
	dir, _ = filepath.Abs(dir)
	relative, _ := filepath.Rel(dir, path) // there is none across drives
	r.Reference = filepath.ToSlash(cmp.Or(relative, path))
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// readToDraft reads sample inputs, a source file and a statement into a request.
func (a *app) readToDraft(cmd *cobra.Command, r *draft.Request, files []string, statement string) error {
	defer a.exitOnInterrupt(cmd.Context())()
	for _, name := range files {
		data, err := a.readAll(typeAnyInput, name)
		switch _, isSource := lang.Detect(name); {
		case err != nil:
			return err
		case !isSource:
			r.Samples = append(r.Samples, draft.Test{Input: charset.Decode(data)})
		case r.Source.Name != "":
			return usageError(cmd, oneSourceOnly.With())
		default:
			if r.Source, err = lang.ReadSource(name); err != nil {
				return pathError(name, err)
			}
		}
	}
	if statement == "" {
		return nil
	}
	data, err := a.readAll(pasteStatement, statement)
	if err != nil {
		return err
	}
	if r.Statement = charset.Decode(data); strings.TrimSpace(r.Statement) == "" {
		return pathError(displayName(statement), emptyStatement.With())
	}
	return nil
}

// saveDraft writes the tests before the file that names them, and takes them back if it cannot.
func (a *app) saveDraft(d draft.Draft, path, testsDir string) (err error) {
	if len(d.Tests) > 0 {
		if err := os.Mkdir(testsDir, 0o777); err != nil {
			return savingError(err)
		}
		defer func() {
			if err != nil {
				os.RemoveAll(testsDir)
			}
		}()
	}
	for i, test := range d.Tests {
		stem := filepath.Join(testsDir, fmt.Sprint("sample-", i+1))
		if err := errors.Join(atomicfile.Create(stem+".in", test.Input), atomicfile.Create(stem+".out", test.Output)); err != nil {
			return savingError(err)
		}
	}
	if err := atomicfile.Create(path, d.Text); errors.Is(err, fs.ErrExist) {
		return pathError(path, alreadyThere.With())
	} else if err != nil {
		return savingError(err)
	}
	for _, unread := range d.Unread {
		a.note(unread)
	}
	if len(d.Tests) > 0 {
		a.note(wroteTests.With(msg.EscapeLine(testsDir)))
	}
	next := drafted
	if len(d.Unread) == 0 {
		next = draftedWhole
	}
	a.note(next.With(msg.EscapeLine(path), shellQuote(notAFlag(path))))
	return nil
}
