package cache

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Error(err)
	}
}

func put(t *testing.T, c *Cache, key Key, text string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "sub"), 0o700))
	must(t, os.WriteFile(filepath.Join(dir, "sub", "program"), []byte(text), 0o700))
	must(t, os.WriteFile(filepath.Join(dir, "notes"), nil, 0o600))
	kept, err := c.Put(key, dir, "sub/program", "notes")
	must(t, err)
	return kept
}

func restored(t *testing.T, c *Cache, key Key) string {
	dir := t.TempDir()
	if !c.Restore(key, dir) {
		return "a miss"
	}
	text, err := os.ReadFile(filepath.Join(dir, "sub", "program"))
	must(t, err)
	return string(text)
}

func TestKeysKeepPartsApart(t *testing.T) {
	if KeyOf("ab", "c") == KeyOf("a", "bc") || KeyOf("a") == KeyOf("a", "") {
		t.Error("different parts share a key")
	}
}

func TestADamagedEntryIsAMissAndCanBeReplaced(t *testing.T) {
	for name, damage := range map[string]func(dir string) error{
		"changed":     func(dir string) error { return os.WriteFile(dir+"/sub/program", []byte("buILT"), 0o700) },
		"cut short":   func(dir string) error { return os.Truncate(dir+"/sub/program", 2) },
		"a file less": func(dir string) error { return os.Remove(dir + "/notes") },
		"a file more": func(dir string) error { return os.WriteFile(dir+"/more", nil, 0o600) },
		"no files":    os.RemoveAll,
		"no checksum": func(dir string) error { return os.Remove(filepath.Join(dir, "..", checksumName)) },
	} {
		c, key := &Cache{t.TempDir(), 1000}, KeyOf(name)
		must(t, damage(put(t, c, key, "built")))
		if got := restored(t, c, key); got != "a miss" {
			t.Errorf("%s: got %q", name, got)
		}
		put(t, c, key, "rebuilt")
		if got := restored(t, c, key); got != "rebuilt" {
			t.Errorf("%s, and then rebuilt: got %q", name, got)
		}
	}
}

func TestAHugeFileThatLostAStretchIsAMiss(t *testing.T) {
	c, key := &Cache{t.TempDir(), 1 << 30}, KeyOf("huge")
	c.Save(key, strings.Repeat("x", 41<<20))
	dir, whole := c.Get(key)
	path := filepath.Join(dir, valueName)
	saved := changed(path)
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	must(t, err)
	_, err = f.WriteAt(make([]byte, 1<<20), 7<<20)
	must(t, errors.Join(err, f.Close(), os.Chtimes(path, saved, saved)))
	if _, ok := c.Get(key); ok || !whole {
		t.Errorf("found while whole: %v, and after the loss: %v", whole, ok)
	}
}

func TestTheLongestUnusedEntryGoes(t *testing.T) {
	c, text := &Cache{t.TempDir(), 250}, strings.Repeat("x", 100)
	foreign, leftover := filepath.Join(c.dir, "thesis"), filepath.Join(c.dir, inTransit+"1")
	longAgo := time.Now().Add(-2 * abandoned)
	for _, dir := range []string{foreign, leftover} {
		must(t, os.Mkdir(dir, 0o700))
		must(t, os.Chtimes(dir, longAgo, longAgo))
	}
	for i, name := range []string{"first", "second"} {
		put(t, c, KeyOf(name), text)
		must(t, os.Chtimes(c.path(KeyOf(name), checksumName), longAgo, longAgo.Add(time.Duration(i)*time.Minute)))
	}
	c.Get(KeyOf("first"))
	put(t, c, KeyOf("third"), text)
	for name, want := range map[string]bool{"first": true, "second": false, "third": true} {
		if _, kept := c.Get(KeyOf(name)); kept != want {
			t.Errorf("%s is kept: %v", name, kept)
		}
	}
	if changed(foreign).IsZero() || !changed(leftover).IsZero() {
		t.Errorf("the user's folder dates from %v, and a killed run's from %v", changed(foreign), changed(leftover))
	}
}

func TestRunsShareACache(t *testing.T) {
	dir := t.TempDir()
	var runs sync.WaitGroup
	for range 4 {
		runs.Go(func() {
			c, err := Open(dir, 1000)
			must(t, err)
			for i := range 10 {
				text := fmt.Sprint("build ", i)
				put(t, c, KeyOf(text), text)
				if got := restored(t, c, KeyOf(text)); got != text {
					t.Errorf("got %q, want %q", got, text)
				}
			}
		})
	}
	runs.Wait()
}
