package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/problemfile"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

// openProblem returns the problem that an argument names.
func (a *app) openProblem(name string, options open.Options) (open.Problem, error) {
	if options.Against != "" {
		if p := puzzle.Find(a.Puzzles, name); p != nil {
			return open.Problem{}, userError{againstBuiltIn.With(p.Name)}
		}
		if err := checkSource(options.Against, notAReference.With(strings.Join(lang.Extensions(), " "))); err != nil {
			return open.Problem{}, err
		}
	}
	p, err := a.Open(name, options)
	unknown, isUnknown := errors.AsType[*open.Unknown](err)
	unreadable, isUnreadable := errors.AsType[*fs.PathError](err)
	ambiguous, isAmbiguous := errors.AsType[*open.Ambiguous](err)
	switch {
	case isAmbiguous:
		var guesses []open.Guess
		for _, e := range ambiguous.Fits[:min(len(ambiguous.Fits), mostListed)] {
			guesses = append(guesses, open.Guess{Word: a.WordFor(e), Title: e.Title})
		}
		err = userError{severalProblems.With(msg.Quote(name), len(ambiguous.Fits), listGuesses(guesses))}
	case errors.Is(err, open.ErrSourceFile):
		err = userError{sourceForProblem.With(msg.Quote(name), a.puzzleNames())}
	case isUnreadable:
		err = pathError(unreadable.Path, unreadable)
	case isUnknown && unknown.Near != "":
		err = userError{nearPuzzle.With(msg.Quote(name), msg.EscapeLine(unknown.Near))}
	case isUnknown && (filepath.Ext(name) != "" || filepath.IsAbs(name) || !filepath.IsLocal(name)) && !strings.Contains(name, "://"):
		err = pathError(name, fs.ErrNotExist)
	case isUnknown:
		err = userError{noSuchProblem.With(msg.Quote(msg.Clip(name, 200)), a.puzzleNames(), a.waysToAProblem(filepath.Base(name)))}
	}
	return p, err
}

// withProblem makes a command run with its first argument open as a problem.
func (a *app) withProblem(options *open.Options, run func(cmd *cobra.Command, s open.Problem, rest []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		s, err := a.openProblem(args[0], *options)
		if err != nil {
			return err
		}
		defer s.Close()
		return run(cmd, s, args[1:])
	}
}

// checkSource returns the user's error unless path is a source file.
func checkSource(path string, otherwise msg.Message) error {
	info, err := os.Stat(path)
	if err != nil {
		return pathError(path, err)
	}
	if _, known := lang.Detect(path); !known || !info.Mode().IsRegular() {
		return pathError(path, otherwise)
	}
	return nil
}

// waysToAProblem says how to get a problem that gridsmith does not know.
func (a *app) waysToAProblem(name string) msg.Message {
	if libraries, _ := a.Libraries.List(); len(libraries) > 0 {
		return searchOrDescribe.With(shellQuote(notAFlag(name)))
	}
	return addOrDescribe.With(shellQuote(notAFlag(name)))
}

// problemOf returns the one problem that a source file is for. Where several fit,
// it asks on a terminal.
func (a *app) problemOf(ctx context.Context, source string) (open.Guess, error) {
	guesses, err := a.For(source)
	switch {
	case err != nil:
		return open.Guess{}, err
	case len(guesses) == 0:
		stem := strings.TrimSuffix(source, filepath.Ext(source))
		return open.Guess{}, userError{whichProblem.With(msg.EscapeLine(source), shellQuote(source), a.waysToAProblem(stem))}
	case len(guesses) == 1:
		return guesses[0], nil
	}
	guesses = guesses[:min(len(guesses), mostListed)]
	question := severalFit.With(msg.EscapeLine(source), listGuesses(guesses))
	if isTerminal(a.stdin) && isTerminal(a.stderr) {
		defer a.exitOnInterrupt(ctx)()
		fmt.Fprint(a.stderr, question.In(a.lang), "\n", whichOne.With(len(guesses)).In(a.lang))
		answer, _ := bufio.NewReader(a.stdin).ReadString('\n')
		if n, err := strconv.Atoi(strings.TrimSpace(answer)); err == nil && n >= 1 && n <= len(guesses) {
			return guesses[n-1], nil
		}
	}
	return open.Guess{}, userError{nameOne.With(question, shellQuote(guesses[0].Word), shellQuote(source))}
}

func listGuesses(guesses []open.Guess) string {
	var lines []string
	for i, guess := range guesses {
		lines = append(lines, fmt.Sprintf("  %d. %s", i+1, describeGuess(guess)))
	}
	return strings.Join(lines, "\n")
}

func describeGuess(guess open.Guess) string {
	if guess.Title == "" {
		return msg.EscapeLine(guess.Word)
	}
	return msg.EscapeLine(guess.Word + " (" + guess.Title + ")")
}

// namesProblem reports whether an argument could be nothing but a problem.
func (a *app) namesProblem(arg string) bool {
	_, err := os.Stat(arg)
	return strings.HasSuffix(arg, problemfile.Extension) || err != nil && puzzle.Find(a.Puzzles, arg) != nil
}

// inOrder refuses a command line whose problem comes after its files.
func (a *app) inOrder(cmd *cobra.Command, args []string) error {
	at := slices.IndexFunc(args, a.namesProblem)
	if dash := cmd.ArgsLenAtDash(); at <= 0 || dash >= 0 && at >= dash || puzzle.Find(a.Puzzles, args[0]) != nil {
		return nil
	}
	words := slices.Concat([]string{args[at]}, args[:at], args[at+1:])
	for i, word := range words {
		words[i] = shellQuote(word)
	}
	return userError{swappedArguments.With(cmd.CommandPath(), strings.Join(words, " "))}
}

// problemArgs is argCount for a command whose first argument is a problem.
func (a *app) problemArgs(least, most int) cobra.PositionalArgs {
	return cobra.MatchAll(argCount(least, most), a.inOrder)
}

// programFlags adds the flags that say how a problem file's programs are run.
func (a *app) programFlags(cmd *cobra.Command) *open.Options {
	var options open.Options
	cmd.Flags().StringVar(&options.Against, "against", "", againstHelp.In(a.lang))
	cmd.Flags().BoolVar(&options.NoSandbox, "no-sandbox", false, noSandboxHelp.In(a.lang))
	return &options
}

func (a *app) puzzleNames() string {
	var names []string
	for _, p := range a.Puzzles {
		name := p.Name
		if len(p.Aliases) > 0 {
			name += " (" + strings.Join(p.Aliases, ", ") + ")"
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}

// completePuzzle completes a problem's name first, and file names after it.
func (a *app) completePuzzle(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	var names []cobra.Completion
	for _, p := range a.Puzzles {
		candidates := append([]string{p.Name}, p.Aliases...)
		if i := slices.IndexFunc(candidates, func(name string) bool { return strings.HasPrefix(name, typed) }); i >= 0 {
			names = append(names, cobra.CompletionWithDesc(candidates[i], p.Summary.In(a.lang)))
		}
	}
	if len(names) == 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, path := range problemfile.In(".") {
		if strings.HasPrefix(path, typed) {
			names = append(names, path)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
