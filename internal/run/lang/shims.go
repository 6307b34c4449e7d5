package lang

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/run/cache"
)

// shimKey returns the key of a version manager's answer to argv, if argv starts
// with a shim such as pyenv's or asdf's. These take longer than a whole check,
// and choose by the environment, their own folder and files above the user's.
func shimKey(argv, env []string) (cache.Key, bool) {
	shims := filepath.Dir(argv[0])
	here, err := os.Getwd()
	if err != nil || filepath.Base(shims) != "shims" || !isScript(argv[0]) {
		return "", false
	}
	choices, _ := filepath.Glob(filepath.Join(filepath.Dir(shims), "*"))
	home, _ := os.UserHomeDir()
	choices = append(choices, argv[0], filepath.Join(home, ".tool-versions"))
	for dir, below := here, ""; dir != below; dir, below = filepath.Dir(dir), dir {
		for _, name := range []string{".tool-versions", ".python-version", ".node-version", ".nvmrc", ".java-version", ".go-version"} {
			choices = append(choices, filepath.Join(dir, name))
		}
	}
	// A shell changes these two from one command to the next.
	parts := slices.Concat(argv, setEnv(slices.Sorted(slices.Values(env)), "_=", "OLDPWD="))
	for _, path := range choices {
		parts = append(parts, path, cache.Stamp(path))
	}
	return cache.KeyOf(parts...), true
}
