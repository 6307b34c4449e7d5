package icpc

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/gridsmith-go/gridsmith/internal/judge/helpers"
	"github.com/gridsmith-go/gridsmith/internal/judge/kit"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/testdir"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

const (
	defaultMemory = 2048 << 20
	maxConfig     = 1 << 20
	maxTestFile   = 64 << 20

	// legacyTimeFile is where DOMjudge and BAPCtools keep the time limit, for which the legacy format has no key.
	legacyTimeFile = "domjudge-problem.ini"
)

// A Folder is a package on disk, in any version of the format. It is the
// problem.Backing for what Open reads.
type Folder struct {
	dir      string
	config   config
	problem  *problem.Problem
	programs helpers.Set
	checker  *helpers.Checker // nil for the format's default validator
	kit      *kit.Kit         // nil unless inputs can be made
	tests    []test
	sources  []string
	notes    []msg.Localizer

	loaded sync.Map // from an input and its answer, as a digest, to their *test
}

// A test is a test's files, and what its groups and its own YAML file say of it.
type test struct {
	testdir.Test
	args, validatorArgs []string
	files               []string // those under NAME.files
	hasInputArgs        bool     // for the input validators
}

// config is what bears on judging in problem.yaml.
type config struct {
	Version    string `yaml:"problem_format_version"`
	Name       any    // a string, or one for each language
	Type       words
	Validation words
	Flags      words `yaml:"validator_flags"`

	Grading, Scoring struct{ Objective string }
	Limits           struct {
		Time        float64 `yaml:"time_limit"`
		Resolution  float64 `yaml:"time_resolution"`
		Multiplier  float64 `yaml:"time_multiplier"`
		Multipliers struct {
			Accepted float64 `yaml:"ac_to_time_limit"`
		} `yaml:"time_multipliers"`
		Memory int64
	}
}

// words is a YAML list of strings, or one string of them with spaces between.
type words []string

func (w *words) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*w = strings.Fields(node.Value)
		return nil
	}
	return node.Decode((*[]string)(w))
}

// IsPackage reports whether a folder is laid out as a package.
func IsPackage(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "problem.yaml"))
	return err == nil || isFolder(filepath.Join(dir, "data", "secret"))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Open reads the package in dir into p: its title, limits, tests and comparison.
// It runs nothing. If the package states no time limit, Prepare sets p's.
// If against is not empty, it stands for the accepted submissions as a reference.
func Open(dir string, p *problem.Problem, against string, options lang.Options) (*Folder, error) {
	f := &Folder{dir: dir, problem: p, programs: helpers.Set{Options: options}}
	for _, read := range []func() error{f.readConfig, f.readTests, f.readValidator} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	for i := range f.tests {
		p.Given = append(p.Given, problem.Given{Name: f.tests[i].Name, Load: func() (problem.Case, problem.Answer, error) { return f.load(&f.tests[i]) }})
	}
	p.Compare = f.compare
	f.equip(against)
	return f, nil
}

// readYAML fills in config from a file, if that exists.
func (f *Folder) readYAML(path string, config any) error {
	text, err := testdir.ReadText(path, maxConfig)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if !slices.Contains(f.sources, path) {
		f.sources = append(f.sources, path)
	}
	if err := yaml.Unmarshal([]byte(text), config); err != nil {
		return problem.FileFault(path, badYAML.With(err))
	}
	return nil
}

func (f *Folder) readConfig() error {
	path, p := filepath.Join(f.dir, "problem.yaml"), f.problem
	if err := f.readYAML(path, &f.config); err != nil {
		return err
	}
	for _, kind := range slices.Concat(f.config.Type, f.config.Validation) {
		if kind == "interactive" || kind == "multi-pass" || kind == "submit-answer" {
			return problem.FileFault(path, unsupportedKind.With(kind))
		}
	}
	if isFolder(filepath.Join(f.dir, "include")) {
		return problem.FileFault(f.dir, unsupportedKind.With("include/"))
	}
	switch name := f.config.Name.(type) {
	case string:
		p.Title = msg.Text{EN: name, KO: name}
	case map[string]any:
		english, _ := name["en"].(string)
		korean, _ := name["ko"].(string)
		p.Title = msg.Text{EN: cmp.Or(english, korean, p.Name), KO: cmp.Or(korean, english, p.Name)}
	}
	p.Limits = problem.Limits{Time: duration(f.statedSeconds()), Memory: defaultMemory}
	if p.Limits.Time <= 0 {
		p.Limits.Time = fallbackTime
	}
	if f.config.Limits.Memory > 0 {
		p.Limits.Memory = min(f.config.Limits.Memory, 1<<20) << 20
	}
	return nil
}

func duration(seconds float64) time.Duration {
	return time.Duration(min(seconds, 3600) * float64(time.Second))
}

// readTests finds the tests, and lets each inherit the arguments of its groups.
func (f *Folder) readTests() error {
	for _, group := range []string{"sample", "secret"} {
		dir := filepath.Join(f.dir, "data", group)
		if !isFolder(dir) {
			continue
		}
		found, _, err := testdir.Find(dir)
		if err != nil {
			return err
		}
		for _, files := range found {
			if filepath.Ext(files.Input) != ".in" || strings.Contains(files.Name, ".files/") {
				continue
			}
			files.Name = group + "/" + files.Name
			t := test{Test: files}
			if err := f.configure(&t); err != nil {
				return err
			}
			f.tests = append(f.tests, t)
		}
	}
	if len(f.tests) == 0 {
		return problem.FileFault(f.dir, noTests.With())
	}
	return nil
}

func (f *Folder) configure(t *test) error {
	var paths []string
	dir := f.dir
	for group := range strings.SplitSeq(path.Dir("data/"+t.Name), "/") {
		dir = filepath.Join(dir, group)
		paths = append(paths, filepath.Join(dir, "testdata.yaml"), filepath.Join(dir, "test_group.yaml"))
	}
	stem := strings.TrimSuffix(t.Input, ".in")
	var config struct { // each file overrides the keys that it has
		Args          words
		Flags         words `yaml:"output_validator_flags"`
		ValidatorArgs words `yaml:"output_validator_args"`
		InputFlags    any   `yaml:"input_validator_flags"`
		InputArgs     any   `yaml:"input_validator_args"`
	}
	for _, path := range append(paths, stem+".yaml") {
		if err := f.readYAML(path, &config); err != nil {
			return err
		}
	}
	t.args, t.validatorArgs = config.Args, slices.Concat(f.config.Flags, config.Flags, config.ValidatorArgs)
	t.hasInputArgs = config.InputFlags != nil || config.InputArgs != nil
	if !isFolder(stem + ".files") {
		return nil
	}
	return fs.WalkDir(os.DirFS(stem+".files"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			t.files = append(t.files, name)
		}
		return err
	})
}

func (t *test) pathOf(file string) string {
	return filepath.Join(strings.TrimSuffix(t.Input, ".in")+".files", file)
}

func (f *Folder) load(t *test) (problem.Case, problem.Answer, error) {
	text, answer, err := t.Read(maxTestFile)
	if err != nil {
		return nil, answer, err
	}
	c, err := f.problem.Parse(text)
	if err != nil {
		return nil, answer, err
	}
	f.loaded.Store(digest(c.Text(), answer.Output), t)
	if len(t.args)+len(t.files) == 0 {
		return c, answer, nil
	}
	staged := &problem.Staged{Case: c, Args: t.args, Files: map[string][]byte{}}
	for _, name := range t.files {
		if staged.Files[name], err = os.ReadFile(t.pathOf(name)); err != nil {
			return nil, answer, err
		}
	}
	return staged, answer, nil
}

// Tests returns the tests' inputs and answers, in the order of Problem.Given.
func (f *Folder) Tests() (tests []testdir.Test) {
	for _, t := range f.tests {
		tests = append(tests, t.Test)
	}
	return tests
}

// Prepare builds the output validator, and finds a time limit if none is stated.
func (f *Folder) Prepare(ctx context.Context) error {
	if f.checker != nil {
		if _, err := f.checker.Built(ctx); err != nil {
			return err
		}
	}
	if f.kit != nil {
		if err := f.kit.Prepare(ctx); err != nil {
			return err
		}
	}
	if f.statedSeconds() > 0 {
		return nil
	}
	return f.inferTime(ctx)
}

// Notes say where the time limit came from, if it is not stated, and what was left out.
func (f *Folder) Notes() []msg.Localizer {
	if f.kit == nil {
		return f.notes
	}
	return append(f.kit.Notes(), f.notes...)
}

// Sources lists the files that bear on a verdict, apart from those of Tests.
func (f *Folder) Sources() []string {
	paths := slices.Concat(f.sources, f.programs.Sources())
	for _, t := range f.tests {
		for _, name := range t.files {
			paths = append(paths, t.pathOf(name))
		}
	}
	return paths
}

// Close ends the package's programs.
func (f *Folder) Close() error { return f.programs.Close() }
