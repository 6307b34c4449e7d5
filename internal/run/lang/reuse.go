// A compiler's successful run is kept in the user's cache, under a key of the
// compiler, its command and every file in the build folder. Only this process
// writes there: a confined compiler's files are copied in after it has ended.

package lang

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/run/cache"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

const (
	cacheVariable = "GRIDSMITH_CACHE"
	cacheSize     = 1024 * mb
	largestBuild  = 32 * mb

	// Files that an entry holds beside the compiler's own.
	saidFile   = "gridsmith.said"
	stampsFile = "gridsmith.stamps" // of the headers that it read outside the build folder
	// dependsFile is where a C or C++ compiler lists the headers that it reads.
	dependsFile = "gridsmith.d"
)

// Cache opens the user's cache. It returns nil if there is to be none, or can be none.
func (o Options) Cache() *cache.Cache {
	dir := os.Getenv(cacheVariable)
	if o.NoCache || dir == "off" {
		return nil
	}
	if dir == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return nil
		}
		dir = filepath.Join(user, "gridsmith")
	}
	c, _ := cache.Open(dir, cacheSize)
	return c
}

// identity returns all that decides what b's compiler makes of a command.
func (b *builder) identity() []string {
	t := b.tools
	parts := []string{
		t.compiler, t.runtime, t.home, t.version, fmt.Sprint(b.workspace.options.NoSandbox, t.unconfined),
		cache.Stamp(t.compiler), cache.Stamp(t.runtime), cache.Stamp(filepath.Join(t.home, "lib", "kotlin-compiler.jar")),
		filepath.Dir(b.workspace.runner.Dir()), // programs remember where they were built; see renamer
	}
	if b.workspace.options.NoSandbox || b.workspace.system != "linux" {
		steering := regexp.MustCompile(`(?i)^\w*(PATH|INCLUDE|LIB|SDK|JAVA|FLAGS|OPT|TARGET|DEVELOPER)\w*=`)
		parts = append(parts, slices.DeleteFunc(os.Environ(), func(setting string) bool { return !steering.MatchString(setting) })...)
	}
	return parts
}

// reachesOutside matches the ways to read a file that no list of headers shows.
const reachesOutside = `incbin|\binclude(_str|_bytes)?\s*!|\[\s*path\b|env\s*!`

// runOrReuse runs the compiler's command, unless the cache has what came of it.
func (b *builder) runOrReuse(argv []string) (proc.Result, error) {
	store, dir := b.workspace.cache, b.names.dir
	if store == nil || b.throwaway || b.tools.compiler == "" && !b.problems || b.source.mentions(reachesOutside) {
		return b.runWithHeader(argv)
	}
	before, ok := b.snapshot()
	if !ok {
		return b.runWithHeader(argv)
	}
	command := strings.ReplaceAll(strings.Join(slices.Concat(argv, b.env), "\x00"), dir, "")
	key := cache.KeyOf(append(b.identity(), command, fmt.Sprintf("%q", before))...)
	if entry, ok := b.workspace.current(key); ok && store.Restore(key, dir) {
		said, err := os.ReadFile(filepath.Join(entry, saidFile))
		if err == nil {
			b.removeNotes()
			return proc.Result{Stderr: said}, nil
		}
	}

	result, err := b.runWithHeader(argv)
	defer b.removeNotes()
	if err != nil || result.Outcome != proc.Exited {
		return result, err
	}
	if os.WriteFile(b.path(saidFile), slices.Concat(result.Stdout, result.Stderr), 0o600) != nil || b.writeStamps() != nil {
		return result, nil
	}
	if after, ok := b.snapshot(); ok {
		var made []string
		for name, content := range after {
			if content != before[name] {
				made = append(made, name)
			}
		}
		store.Put(key, dir, made...) // a build that is not kept is still good
	}
	return result, nil
}

// removeNotes keeps them out of the key of the next command.
func (b *builder) removeNotes() {
	for _, name := range []string{saidFile, stampsFile, dependsFile} {
		os.Remove(b.path(name))
	}
}

// snapshot returns a digest of each file in the build folder. It reports false
// if they are too much to keep.
func (b *builder) snapshot() (map[string]cache.Key, bool) {
	names, err := cache.List(b.names.dir)
	if err != nil {
		return nil, false
	}
	files, room := make(map[string]cache.Key), int64(largestBuild)
	for _, name := range names {
		if strings.HasPrefix(name, "tmp/") {
			continue
		}
		info, err := os.Stat(b.path(name))
		if err != nil || info.Size() > room {
			return nil, false
		}
		room -= info.Size()
		content, err := os.ReadFile(b.path(name))
		if err != nil {
			return nil, false
		}
		files[name] = cache.KeyOf(string(content))
	}
	return files, true
}

// writeStamps turns the compiler's list of headers, a rule for make, into stampsFile.
func (b *builder) writeStamps() error {
	rule, _ := os.ReadFile(b.path(dependsFile)) // other languages have none
	os.Remove(b.path(dependsFile))
	var stamps strings.Builder
	const space = "\x00"
	for word := range strings.FieldsSeq(strings.NewReplacer(`\ `, space, `\#`, "#", "$$", "$").Replace(string(rule))) {
		path := strings.ReplaceAll(word, space, " ")
		if filepath.IsLocal(path) || path == `\` || strings.HasSuffix(path, ":") {
			continue
		}
		if !filepath.IsAbs(path) {
			path = b.path(path)
		}
		fmt.Fprintf(&stamps, "%s %s\n", cache.Stamp(path), path)
	}
	return os.WriteFile(b.path(stampsFile), []byte(stamps.String()), 0o600)
}

// current returns the folder of a compiler's entry, unless a header has changed since.
func (w *Workspace) current(key cache.Key) (dir string, ok bool) {
	dir, ok = w.cache.Get(key)
	if !ok {
		return "", false
	}
	stamps, _ := os.ReadFile(filepath.Join(dir, stampsFile))
	for line := range strings.Lines(string(stamps)) {
		then, path, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		if cache.Stamp(path) != then {
			w.cache.Remove(key)
			return "", false
		}
	}
	return dir, true
}
