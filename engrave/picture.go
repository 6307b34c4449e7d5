package engrave

// Drawing the picture.
//
// This is At for a whole row. The marks of 32 points are packed into a word, two
// bits each, and a table turns each byte of it into four characters. A large
// picture is drawn in batches of rows, the next batch while the writer is busy
// with the last.

import (
	"encoding/binary"
	"io"
	"math/bits"
	"strings"
)

// batchBytes is roughly the length of each write.
const batchBytes = 256 << 10

// WriteTo writes the picture to w: one line for each row, each ending in '\n'.
// It takes O(size²) time and less than a megabyte of memory.
func (b *Board) WriteTo(w io.Writer) (int64, error) {
	return b.writeBatches(w, batchBytes/(b.size+1))
}

// String returns the picture that [Board.WriteTo] writes.
func (b *Board) String() string {
	var s strings.Builder
	s.Grow(b.size * (b.size + 1))
	b.WriteTo(&s) // a Builder never fails
	return s.String()
}

func (b *Board) writeBatches(w io.Writer, rows int) (total int64, err error) {
	p := newPainter(b)
	batch := p.paint(nil, 0, rows)
	var spare []byte
	for row := rows; row < b.size; row += rows {
		next := make(chan []byte, 1)
		go func(buf []byte) { next <- p.paint(buf, row, rows) }(spare)
		n, err := w.Write(batch)
		total += int64(n)
		batch, spare = <-next, batch
		if err != nil {
			return total, err
		}
	}
	n, err := w.Write(batch)
	return total + int64(n), err
}

// A painter draws the rows of a board from top to bottom.
type painter struct {
	*Board
	text  [256]uint32 // the characters for a byte of marks
	marks []uint64    // of the current row
	down  []uint64    // the marks of vertical runs in the current row
	flips []uint64    // how down changes on each row of the current 64
}

const pointsPerWord = 32

func newPainter(b *Board) *painter {
	p := &painter{Board: b, marks: make([]uint64, (b.size+pointsPerWord-1)/pointsPerWord)}
	for m := range p.text {
		p.text[m] = binary.LittleEndian.Uint32([]byte{glyphs[m&3], glyphs[m>>2&3], glyphs[m>>4&3], glyphs[m>>6]})
	}
	if b.runs.across != nil {
		p.down, p.flips = make([]uint64, len(p.marks)), make([]uint64, 64*len(p.marks))
	}
	return p
}

// paint returns the text of up to count rows from first, in buf if it fits.
func (p *painter) paint(buf []byte, first, count int) []byte {
	count = min(count, p.size-first)
	length := count * (p.size + 1)
	if cap(buf) < length+pointsPerWord {
		buf = make([]byte, length+pointsPerWord) // a row's last word overshoots
	}
	for i := range count {
		p.setCellMarks(first + i)
		if p.runs.across != nil {
			p.addRunMarks(first + i)
		}
		line := buf[i*(p.size+1) : length+pointsPerWord]
		p.spell(line)
		line[p.size] = '\n'
	}
	return buf[:length]
}

// spell writes the characters for p.marks.
func (p *painter) spell(line []byte) {
	eight := func(m uint64) uint64 { return uint64(p.text[byte(m)]) | uint64(p.text[byte(m>>8)])<<32 }
	for i, m := range p.marks {
		out := (*[pointsPerWord]byte)(line[i*pointsPerWord:])
		binary.LittleEndian.PutUint64(out[0:], eight(m))
		binary.LittleEndian.PutUint64(out[8:], eight(m>>16))
		binary.LittleEndian.PutUint64(out[16:], eight(m>>32))
		binary.LittleEndian.PutUint64(out[24:], eight(m>>48))
	}
}

// setCellMarks sets p.marks to what the cells say of a row.
func (p *painter) setCellMarks(row int) {
	start := p.point(row, 0)
	white := start | 1 // the row's first white point
	if (white-p.stride)/2 >= p.prepared {
		clear(p.marks)
		return
	}
	// Each byte of a word stands for two points, one of each colour.
	own, above, below := p.cells[white/2:], p.cells[(white-p.stride)/2:], p.cells[(white+p.stride)/2:]
	for i := range p.marks {
		const n = pointsPerWord / 2
		own, above, below := (*[n + 1]byte)(own[i*n:]), (*[n]byte)(above[i*n:]), (*[n]byte)(below[i*n:])
		before0, after0, above0, below0 := word(own[0:]), word(own[1:]), word(above[0:]), word(below[0:])
		before1, after1, above1, below1 := word(own[8:]), word(own[9:]), word(above[8:]), word(below[8:])
		if before0|above0|below0|before1|after1|above1|below1 == 0 {
			p.marks[i] = 0
			continue
		}
		first0, second0 := before0, whiteEdges(before0, after0, above0, below0)
		first1, second1 := before1, whiteEdges(before1, after1, above1, below1)
		if start == white {
			first0, second0, first1, second1 = second0, after0, second1, after1
		}
		p.marks[i] = pack(first0, second0) | pack(first1, second1)<<32
	}
}

// whiteEdges returns the edges of eight white points, given their neighbours'. Each
// is named as the neighbour sees it, which makes no difference to the marks.
func whiteEdges(before, after, above, below uint64) uint64 {
	return before&(right*eachByte) | after&(left*eachByte) | above&(down*eachByte) | below&(up*eachByte)
}

// pack returns the marks of 16 points, given the edges of the first and of the
// second of each pair.
func pack(first, second uint64) uint64 {
	w := (first|first>>2)&(0x03*eachByte) | (second|second<<2)&(0x0c*eachByte)
	w = (w | w>>4) & 0x00ff00ff00ff00ff
	w = (w | w>>8) & 0x0000ffff0000ffff
	return (w | w>>16) & 0xffffffff
}

// addRunMarks adds the marks that runs made in a row.
func (p *painter) addRunMarks(row int) {
	if row%64 == 0 {
		p.findFlips(row / 64)
	}
	across, flips := p.runs.across[row*p.runs.words:], p.flips[row%64*len(p.marks):]
	for i := range p.marks {
		p.down[i] ^= flips[i]
		flips[i] = 0
		p.marks[i] |= p.down[i] | spread(uint32(across[i/2]>>(i%2*32)))*horizontal
	}
}

// findFlips notes where vertical runs start and end in a band of 64 rows. There
// are far fewer such places than points, so this beats transposing the plane.
func (p *painter) findFlips(band int) {
	for col, w := range p.runs.down[band*p.size:][:p.size] {
		shifted := w << 1
		if band > 0 {
			shifted |= p.runs.down[(band-1)*p.size+col] >> 63
		}
		for ends := w ^ shifted; ends != 0; ends &= ends - 1 {
			p.flips[bits.TrailingZeros64(ends)*len(p.marks)+col/pointsPerWord] |= vertical << (col % pointsPerWord * 2)
		}
	}
}

// spread moves bit i of x to bit 2i.
func spread(x uint32) uint64 {
	w := (uint64(x) | uint64(x)<<16) & 0x0000ffff0000ffff
	w = (w | w<<8) & 0x00ff00ff00ff00ff
	w = (w | w<<4) & (0x0f * eachByte)
	w = (w | w<<2) & (0x33 * eachByte)
	return (w | w<<1) & (0x55 * eachByte)
}
