package lang

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/gridsmith-go/gridsmith/internal/run/proc"
	"github.com/gridsmith-go/gridsmith/internal/tempdir"
)

// layFiles writes a Job's files in c's folder, and adds their size to its allowance.
func layFiles(c *proc.Command, files map[string][]byte) error {
	for name, data := range files {
		if c.Dir == "" || !filepath.IsLocal(name) {
			return textCannotLay.With(name)
		}
		c.Disk += int64(len(data)) + proc.EntryCost*int64(1+strings.Count(name, "/"))
		path := filepath.Join(c.Dir, name)
		var err error
		if strings.HasSuffix(name, "/") {
			err = os.MkdirAll(path, 0o700)
		} else {
			err = writeFile(path, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

// collectFiles reads the start of those of names that are regular files. It
// follows no link out of dir, which would lend the program our rights.
func collectFiles(dir string, names []string) map[string][]byte {
	if dir == "" || len(names) == 0 {
		return nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil
	}
	defer root.Close()
	files := make(map[string][]byte)
	for _, name := range names {
		if info, err := root.Lstat(name); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if f, err := root.Open(name); err == nil {
			files[name], _ = io.ReadAll(io.LimitReader(f, mb))
			f.Close()
		}
	}
	return files
}

// A folderPool holds a Program's empty working folders. A confinement is made
// for one folder, so using that again saves making both.
type folderPool struct {
	mu   sync.Mutex
	idle []string
}

func (pool *folderPool) take(w *Workspace) (string, error) {
	pool.mu.Lock()
	defer pool.mu.Unlock()
	if last := len(pool.idle) - 1; last >= 0 {
		dir := pool.idle[last]
		pool.idle = pool.idle[:last]
		return dir, nil
	}
	return w.tempDir("run")
}

func (pool *folderPool) giveBack(dir string) {
	if !emptyFolder(dir, 0) {
		tempdir.RemoveAll(dir) // Workspace.Close tries again, and reports
		return
	}
	pool.mu.Lock()
	defer pool.mu.Unlock()
	pool.idle = append(pool.idle, dir)
}

// emptyFolder reports whether it has made dir as good as new. It leaves one that
// holds more than limit bytes, unless that is 0.
func emptyFolder(dir string, limit int64) bool {
	info, err := os.Lstat(dir)
	if err != nil || !info.IsDir() || runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
		return false
	}
	entries, err := os.ReadDir(dir)
	if len(entries) > 0 && proc.Overfull(dir, limit) {
		return false
	}
	for _, entry := range entries {
		err = errors.Join(err, tempdir.RemoveAll(filepath.Join(dir, entry.Name())))
	}
	return err == nil
}
