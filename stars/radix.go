package stars

import (
	"math/bits"
	"slices"
)

// A sorter sorts 64-bit keys, and keeps its buffers for the next time.
type sorter struct{ keys, spare []uint64 }

// newKeys returns room for n keys.
func (s *sorter) newKeys(n int) []uint64 {
	s.keys = slices.Grow(s.keys[:0], n)[:n]
	return s.keys
}

// sort sorts keys in place, and returns them.
func (s *sorter) sort(keys []uint64) []uint64 {
	s.spare = slices.Grow(s.spare[:0], len(keys))[:len(keys)]
	radixSort(keys, s.spare)
	return keys
}

// radixSort deals keys into buckets by the leading bits of their distance from
// the least key, and then sorts each bucket likewise. Every level takes at least
// five bits off the range, so the time is linear.
func radixSort(keys, spare []uint64) {
	const (
		fewKeys  = 24
		mostBits = 11
	)
	if len(keys) <= fewKeys {
		insertionSort(keys)
		return
	}
	least, most := keys[0], keys[0]
	for _, key := range keys {
		least, most = min(least, key), max(most, key)
	}
	if least == most {
		return
	}
	digitBits := min(bits.Len(uint(len(keys))), mostBits)
	shift := uint(max(bits.Len64(most-least)-digitBits, 0)) % 64
	var table [1 << mostBits]int32
	ends := table[:1<<digitBits]
	for _, key := range keys {
		ends[(key-least)>>shift]++
	}
	sum := int32(0)
	for i, count := range ends {
		ends[i], sum = sum, sum+count
	}
	for _, key := range keys {
		end := &ends[(key-least)>>shift]
		spare[*end] = key
		*end++
	}
	copy(keys, spare)
	// One insertion sort finishes each stretch of small buckets.
	unsorted, start := int32(0), int32(0)
	for _, end := range ends {
		if end-start > fewKeys {
			insertionSort(keys[unsorted:start])
			radixSort(keys[start:end], spare[start:end])
			unsorted = end
		}
		start = end
	}
	insertionSort(keys[unsorted:])
}

func insertionSort(keys []uint64) {
	for i := 1; i < len(keys); i++ {
		key, j := keys[i], i
		for ; j > 0 && keys[j-1] > key; j-- {
			keys[j] = keys[j-1]
		}
		keys[j] = key
	}
}
