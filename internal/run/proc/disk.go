package proc

import (
	"io/fs"
	"path/filepath"
)

const (
	// EntryCost is charged against Command.Disk for each file and folder, so that empty ones count.
	EntryCost = 4096
	// leastRoom is the free space below which a write may have been refused.
	leastRoom = 256 << 10
)

// Room returns the free bytes on the disk that holds dir.
func Room(dir string) int64 { return freeSpace(dir) }

// DiskFull returns the error that says so of the disk that holds Dir.
func (r *Runner) DiskFull() error { return textDiskFull.With(filepath.Dir(r.dir), tempVariable) }

// ranShort reports whether a run that has just ended may have met a full disk,
// given the count of shortages at its start. A neighbour that filled the disk
// is counted before its files are removed, so one of the two signs shows.
func (r *Runner) ranShort(shortages int64) bool {
	if Room(r.dir) < leastRoom {
		r.shortages.Add(1)
	}
	return r.shortages.Load() != shortages
}

// Overfull reports whether the files under dir are past a limit such as Command.Disk.
func Overfull(dir string, limit int64) bool {
	if limit <= 0 {
		return false
	}
	var size int64
	filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil // files come and go while the program runs
		}
		size += EntryCost
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			size += info.Size()
		}
		if size > limit {
			return fs.SkipAll
		}
		return nil
	})
	return size > limit
}
