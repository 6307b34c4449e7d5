package icpc

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/kit"
	"github.com/gridsmith-go/gridsmith/internal/judge/tape"
)

// equip lets a package with a testlib validator make and shrink inputs. That takes
// a right solution, and that every test be held to the same rules.
func (f *Folder) equip(against string) {
	files := kit.Files{References: f.accepted(), Validators: f.inputValidators()}
	if against != "" {
		files.References = [][]string{{against}}
	}
	isSpecial := func(t test) bool {
		return len(t.args)+len(t.files) > 0 || t.hasInputArgs || !slices.Equal(t.validatorArgs, f.tests[0].validatorArgs)
	}
	if len(files.References) > 0 && slices.ContainsFunc(files.Validators, tape.Follows) && !slices.ContainsFunc(f.tests, isSpecial) {
		f.kit = kit.Equip(f.problem, &f.programs, files)
	}
}

// inputValidators returns the main file of each, or nil unless all of them can be run.
func (f *Folder) inputValidators() (paths []string) {
	for _, home := range []string{"input_validators", "input_format_validators"} {
		entries, _ := os.ReadDir(filepath.Join(f.dir, home))
		for _, entry := range entries {
			if ext := filepath.Ext(entry.Name()); !entry.IsDir() && (ext == ".h" || entry.Name()[0] == '.') {
				continue
			}
			sources := programAt(filepath.Join(f.dir, home), entry)
			if len(sources) != 1 {
				return nil
			}
			paths = append(paths, sources[0])
		}
	}
	return paths
}
