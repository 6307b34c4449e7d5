// A problem's own programs are asked the same things at every check, so what they
// did is kept in the cache. Its key covers the toolchain, gridsmith itself, every
// file of the program, and the whole job.

package lang

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"maps"
	"strings"
	"sync"

	"github.com/gridsmith-go/gridsmith/internal/run/cache"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

// Short runs share an entry, which keeps those of earlier checks as far as they fit.
const shortRun, mostShortRuns, mostShortBytes = 32 << 10, 6000, 8 << 20

// A pastRun is a Run, and the limits that it had.
type pastRun struct {
	Run
	Limits proc.Limits
}

// A memory is the past runs of one program.
type memory struct {
	store *cache.Cache
	key   cache.Key

	mu        sync.Mutex
	old, used map[digest]pastRun
	added     int // bytes
}

// memory returns p's, or nil if it can have none.
func (p *Program) memory() *memory {
	p.remembering.Do(func() {
		b, store := &p.recipe, p.workspace.cache
		if store == nil || p.dir == "" || b.source.mentions(reachesOutside) {
			return
		}
		key := cache.KeyOf(append(b.identity(), "runs", cache.OwnStamp(), b.language.name, b.original, fmt.Sprintf("%q", []any{b.beside, b.driver.files, b.further}), fmt.Sprint(b.traced, b.helper, b.quick))...)
		m, _ := p.workspace.memories.LoadOrStore(key, &memory{store: store, key: key, old: loadRuns(store, key), used: map[digest]pastRun{}})
		p.remembered = m.(*memory)
	})
	return p.remembered
}

func loadRuns(store *cache.Cache, key cache.Key) (runs map[digest]pastRun) {
	if data, ok := store.Load(key); ok {
		gob.NewDecoder(bytes.NewReader(data)).Decode(&runs) // the cache has checked that it is whole
	}
	return runs
}

func saveRuns(store *cache.Cache, key cache.Key, runs map[digest]pastRun) {
	var b strings.Builder
	if gob.NewEncoder(&b).Encode(runs) == nil {
		store.Save(key, b.String())
	}
}

func questionOf(job Job) digest {
	return digestOf(job.Input, []byte(job.Expected), job.Args, job.Files, job.Collect, job.Seed, job.Warm, job.Limits.Memory, job.Limits.Output)
}

func (m *memory) keyOf(question digest) cache.Key {
	return cache.KeyOf(string(m.key), string(question[:]))
}

// recall returns a past run that a job would repeat.
func (m *memory) recall(question digest, limits proc.Limits) (Run, bool) {
	m.mu.Lock()
	past, ok := m.used[question]
	if !ok {
		if past, ok = m.old[question]; ok {
			m.used[question] = past
		}
	}
	m.mu.Unlock()
	if !ok {
		past, ok = loadRuns(m.store, m.keyOf(question))[question]
	}
	if past.Answer == nil {
		past.Answer = past.Stdout
	}
	if past.Outcome == proc.OutOfTime {
		return past.Run, ok && limits.CPU <= past.Limits.CPU
	}
	return past.Run, ok && past.CPU <= limits.CPU
}

// keep remembers a run, unless the machine may have had a part in how it ended.
func (m *memory) keep(question digest, past pastRun, isFunction bool) {
	if past.Outcome != proc.Exited && past.Outcome != proc.OutOfTime && (past.Outcome != proc.Crashed || past.Status < 0) {
		return
	}
	if !isFunction {
		past.Answer = nil // it is Stdout
	} else if len(past.Answer) == 0 {
		return
	}
	size := 1 + len(past.Stdout) + len(past.Answer) + len(past.Stderr)
	if size > shortRun {
		saveRuns(m.store, m.keyOf(question), map[digest]pastRun{question: past})
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.used) < mostShortRuns && m.added < mostShortBytes {
		m.used[question], m.added = past, m.added+size
	}
}

func (m *memory) save() {
	if m.added == 0 {
		return
	}
	if len(m.used)+len(m.old) <= 2*mostShortRuns && m.old != nil {
		maps.Copy(m.old, m.used)
		m.used = m.old
	}
	saveRuns(m.store, m.key, m.used)
}
