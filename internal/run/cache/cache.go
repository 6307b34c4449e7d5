// Package cache keeps folders of built files from one run to the next.
//
// An entry is named by a digest of all that went into it, so it never changes.
// It arrives and leaves by one rename, which lets runs share a cache without
// locks, and it carries a checksum, so a damaged one is merely a miss.
package cache

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// An entry's folder holds these two.
const (
	filesName    = "files"
	checksumName = "checksum" // its time of change is the entry's last use
)

// A Key names an entry.
type Key string

// KeyOf returns the key of whatever is made from parts.
func KeyOf(parts ...string) Key {
	digest := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(digest, "%d:%s", len(part), part)
	}
	return Key(keyPrefix + hex.EncodeToString(digest.Sum(nil)[:16]))
}

// Stamp tells one state of a file from another, without reading it.
func Stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return "absent"
	}
	return fmt.Sprint(info.Size(), "@", info.ModTime().UnixNano())
}

// OwnStamp is for the key of what gridsmith itself works out. If its file cannot be
// found, the stamp is one that no later run will have.
var OwnStamp = sync.OnceValue(func() string {
	if self, err := os.Executable(); err == nil {
		return Stamp(self)
	}
	return rand.Text()
})

// keyPrefix tells entries from whatever else a user keeps in the folder.
const keyPrefix = "gridsmith-entry-"

// A Cache is a folder of entries. A nil Cache keeps nothing.
type Cache struct {
	dir   string
	limit int64
}

// Open returns the cache in dir, which keeps about the limit bytes that were used last.
func Open(dir string, limit int64) (*Cache, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	return &Cache{dir, limit}, nil
}

func (c *Cache) path(key Key, name string) string { return filepath.Join(c.dir, string(key), name) }

// Get returns the folder of an entry's files, which are only to be read.
func (c *Cache) Get(key Key) (dir string, ok bool) {
	if c == nil || !c.Has(key) {
		return "", false
	}
	want, _ := os.ReadFile(c.path(key, checksumName))
	got, err := checksum(c.path(key, filesName))
	if err != nil || got != string(want) {
		c.Remove(key)
		return "", false
	}
	os.Chtimes(c.path(key, checksumName), time.Time{}, time.Now())
	return c.path(key, filesName), true
}

// Restore copies an entry's files into dir, and reports whether all arrived.
func (c *Cache) Restore(key Key, dir string) bool {
	from, ok := c.Get(key)
	if !ok {
		return false
	}
	names, err := List(from)
	return err == nil && copyFiles(dir, from, names) == nil
}

// Put makes an entry of the named files in dir, and returns its folder.
func (c *Cache) Put(key Key, dir string, names ...string) (string, error) {
	return c.put(key, func(files string) error { return copyFiles(files, dir, names) })
}

// PutTexts returns the folder of an entry, which it first makes of texts, by name, if it must.
func (c *Cache) PutTexts(key Key, texts map[string]string) (string, error) {
	if dir, ok := c.Get(key); ok {
		return dir, nil
	}
	return c.put(key, func(files string) (err error) {
		for name, text := range texts {
			path := filepath.Join(files, name)
			err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
		}
		return err
	})
}

// valueName is the one file of an entry that Save makes.
const valueName = "value"

// Save makes or replaces an entry of one value. It may fail, since it only saves time.
func (c *Cache) Save(key Key, value string) {
	if c != nil && c.Has(key) {
		c.Remove(key)
	}
	c.PutTexts(key, map[string]string{valueName: value})
}

// Load returns what Save was given.
func (c *Cache) Load(key Key) (value []byte, ok bool) {
	dir, ok := c.Get(key)
	if !ok {
		return nil, false
	}
	value, err := os.ReadFile(filepath.Join(dir, valueName))
	return value, err == nil
}

// Has reports whether an entry is there, without checking it or counting as a use.
func (c *Cache) Has(key Key) bool {
	_, err := os.Lstat(c.path(key, ""))
	return err == nil
}

// Claim reports whether the caller is the first to set about making an entry.
// The claim ends when the entry arrives, or after an hour.
func (c *Cache) Claim(key Key) bool { return os.Mkdir(c.claimPath(key), 0o700) == nil }

func (c *Cache) claimPath(key Key) string { return filepath.Join(c.dir, inTransit+string(key)) }

func (c *Cache) put(key Key, fill func(files string) error) (string, error) {
	if c == nil {
		return "", errors.ErrUnsupported
	}
	defer os.Remove(c.claimPath(key))
	staged, err := os.MkdirTemp(c.dir, inTransit)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(staged)
	if err := fill(filepath.Join(staged, filesName)); err != nil {
		return "", err
	}
	sum, err := checksum(filepath.Join(staged, filesName))
	if err != nil {
		return "", err
	}
	if err := os.WriteFile(filepath.Join(staged, checksumName), []byte(sum), 0o600); err != nil {
		return "", err
	}
	if err := robustio.Rename(staged, c.path(key, "")); err != nil {
		if theirs, ok := c.Get(key); ok { // another run came first
			return theirs, nil
		}
		return "", err
	}
	c.grew(sizeOf(c.path(key, "")))
	return c.path(key, filesName), nil
}

// List returns the names of the regular files under dir, in order.
func List(dir string) (names []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// checksum covers names, contents and which files can be run. It is a CRC, as
// it guards against accidents. Of a huge file, such as a precompiled header, it covers
// the time of change and evenly spaced pages, which show what a crash may have lost.
func checksum(dir string) (string, error) {
	names, err := List(dir)
	if err != nil {
		return "", err
	}
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	add := func(name string) error {
		f, info, err := open(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		defer f.Close()
		fmt.Fprintln(sum, name, info.Size(), info.Mode()&0o100)
		const huge, page, stride = 40 << 20, 4 << 10, 256 << 10
		if info.Size() < huge {
			_, err = io.Copy(sum, f)
			return err
		}
		fmt.Fprintln(sum, info.ModTime().UnixNano())
		buffer := make([]byte, page)
		for end := info.Size(); end >= page && err == nil; end -= stride {
			_, err = f.ReadAt(buffer, end-page)
			sum.Write(buffer)
		}
		return err
	}
	for _, name := range names {
		if err := add(name); err != nil {
			return "", err
		}
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}

func open(path string) (*os.File, fs.FileInfo, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	info, err := f.Stat()
	if err != nil {
		f.Close()
		return nil, nil, err
	}
	return f, info, nil
}

func copyFiles(to, from string, names []string) error {
	for _, name := range names {
		if err := copyFile(filepath.Join(to, name), filepath.Join(from, name)); err != nil {
			return err
		}
	}
	return nil
}

func copyFile(to, from string) error {
	source, info, err := open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	// A program cannot be run while a child forked meanwhile holds it open for writing.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600|info.Mode()&0o100)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
