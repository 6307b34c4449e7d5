package icpc

import (
	"context"
	"crypto/sha256"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/helpers"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/testdir"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

// readValidator finds the package's output validator, or else checks the
// arguments that the tests give the format's default one.
func (f *Folder) readValidator() error {
	home, validation := filepath.Join(f.dir, "output_validator"), f.config.Validation
	if !slices.Contains(validation, "custom") && (len(validation) > 0 || !isFolder(home)) {
		for _, t := range f.tests {
			rule, bad := defaultValidator(t.validatorArgs)
			if bad != "" {
				return problem.FileFault(t.Input, unknownFlag.With(bad))
			}
			if f.problem.SameToken = rule.Equal; rule.exactSpace {
				f.problem.SameToken = nil
			}
		}
		return nil
	}
	if !isFolder(home) {
		home += "s"
	}
	sources, err := programIn(home)
	if err != nil {
		return err
	}
	protocol := helpers.ICPC
	script, err := testdir.ReadText(filepath.Join(filepath.Dir(sources[0]), "run"), maxConfig)
	if _, noBuild := os.Stat(filepath.Join(filepath.Dir(sources[0]), "build")); wrapsTestlib(script) {
		protocol = helpers.Testlib
	} else if err == nil || noBuild == nil {
		return problem.FileFault(home, validatorHasScripts.With())
	}
	f.checker, f.problem.HasChecker = f.programs.Checker(protocol, sources...), true
	f.checker.Scoring = slices.Contains(f.config.Type, "scoring") || slices.Contains(validation, "score")
	f.checker.Minimize = f.config.Grading.Objective == "min" || f.config.Scoring.Objective == "min"
	if f.checker.Scoring && len(f.accepted()) > 0 {
		best := f.programs.Reference(f.problem, 0, f.accepted()[0]...)
		f.checker.BestOutput = func(ctx context.Context, input string) (string, error) {
			answer, err := best.Answer(ctx, problem.Opaque(input))
			return answer.Output, err
		}
	}
	return nil
}

// programAt returns the source files of an entry of dir, or nil if it is no program.
func programAt(dir string, entry fs.DirEntry) (sources []string) {
	path := filepath.Join(dir, entry.Name())
	if entry.IsDir() {
		sources, _ = programIn(path)
	} else if _, isSource := lang.Detect(path); isSource {
		sources = []string{path}
	}
	return sources
}

// programIn returns the source files of the one program in a folder, its main file first.
func programIn(dir string) ([]string, error) {
	entries, _ := os.ReadDir(dir) // a missing folder has no program either
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return strings.HasPrefix(e.Name(), ".") })
	if len(entries) == 1 && isFolder(filepath.Join(dir, entries[0].Name())) {
		return programIn(filepath.Join(dir, entries[0].Name()))
	}
	var sources, languages, imported []string
	for _, entry := range entries {
		if language, ok := lang.Detect(entry.Name()); ok {
			path := filepath.Join(dir, entry.Name())
			sources, languages, imported = append(sources, path), append(languages, language), append(imported, lang.Uses(path)...)
		}
	}
	if len(slices.Compact(languages)) != 1 {
		return nil, problem.FileFault(dir, noSingleValidator.With())
	}
	main := slices.IndexFunc(sources, func(path string) bool { return strings.Contains(strings.ToLower(filepath.Base(path)), "main") })
	if main < 0 {
		main = max(0, slices.IndexFunc(sources, func(path string) bool { return !slices.Contains(imported, path) }))
	}
	sources[0], sources[main] = sources[main], sources[0]
	return sources, nil
}

func digest(input, answer string) [2][sha256.Size]byte {
	return [2][sha256.Size]byte{sha256.Sum256([]byte(input)), sha256.Sum256([]byte(answer))}
}

// compare judges an output with the arguments of the test that it is for. An
// input that is none of the package's gets those of the last.
func (f *Folder) compare(ctx context.Context, o problem.Outputs) (problem.Comparison, error) {
	args := f.tests[len(f.tests)-1].validatorArgs
	if t, ok := f.loaded.Load(digest(o.Input, o.Want)); ok {
		args = t.(*test).validatorArgs
	}
	if f.checker != nil {
		return f.checker.CompareWith(ctx, o, args)
	}
	rule, _ := defaultValidator(args) // readValidator has checked them
	comparison, err := rule.Compare(ctx, o)
	spacing := func(text string) []string {
		return strings.FieldsFunc("\n"+strings.ReplaceAll(text, "\r\n", "\n"), func(r rune) bool { return r > ' ' })
	}
	if comparison.Match == problem.Right && rule.exactSpace && !slices.Equal(spacing(o.Want), spacing(o.Got)) {
		comparison.Match = problem.Spacing
	}
	return comparison, err
}

// A tokenRule is the format's default validator, as its flags set it.
type tokenRule struct {
	problem.Tokens
	exactSpace bool
}

// defaultValidator reads the flags, or returns the first that it cannot, quoted.
func defaultValidator(flags []string) (rule tokenRule, bad string) {
	rule.AnyCase = true
	for i := 0; i < len(flags); i++ {
		switch flag := flags[i]; flag {
		case "case_sensitive":
			rule.AnyCase = false
		case "space_change_sensitive":
			rule.exactSpace = true
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			i++
			bound, ok := problem.Decimal(append(slices.Clip(flags), "")[i])
			if !ok {
				return rule, msg.Quote(flag)
			}
			rule.Numeric = true
			if flag != "float_relative_tolerance" {
				rule.Absolute = bound
			}
			if flag != "float_absolute_tolerance" {
				rule.Relative = bound
			}
		default:
			return rule, msg.Quote(flag)
		}
	}
	return rule, ""
}

// Export returns the package's comparison, for a package that is made of its tests again.
func (f *Folder) Export() (e problem.Export, err error) {
	e = problem.Export{License: "unknown", Files: map[string]string{}, CompareFlags: f.tests[0].validatorArgs}
	for _, t := range f.tests {
		if len(t.args)+len(t.files) > 0 || !slices.Equal(t.validatorArgs, e.CompareFlags) {
			return e, problem.FileFault(t.Input, cannotExportArguments.With())
		}
	}
	if f.checker != nil {
		e.Checker, err = CheckerFiles(f.checker)
	}
	return e, err
}
