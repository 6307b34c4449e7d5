package engrave

// Drawing the picture.
//
// This is At for a whole row, with one point in each byte of a word. A large
// picture is drawn in batches of rows, the next batch while the writer is busy
// with the last.

import (
	"encoding/binary"
	"io"
	"strings"
)

// batchBytes is roughly the length of each write.
const batchBytes = 512 << 10

// WriteTo writes the picture to w: one line for each row, each ending in '\n'.
// It takes O(size²) time and about a megabyte of memory.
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
	marks []byte // of each point in the current row
	downs []byte // for each column, the vertical run bits of the current eight rows
}

// overshoot is how far whole-word work may pass the end of a row.
const overshoot = 24

func newPainter(b *Board) *painter {
	return &painter{b, make([]byte, b.size+overshoot), make([]byte, b.size+overshoot)}
}

// paint returns the text of up to count rows from first, in buf if it fits.
func (p *painter) paint(buf []byte, first, count int) []byte {
	count = min(count, p.size-first)
	length := count * (p.size + 1)
	if cap(buf) < length+overshoot {
		buf = make([]byte, length+overshoot)
	}
	for i := range count {
		marks := p.cellMarks(first + i)
		if p.runs.across != nil {
			p.addRunMarks(marks, first+i)
		}
		line := buf[i*(p.size+1) : length+overshoot]
		for col := 0; col < p.size; col += 8 {
			putWord(line[col:col+8], glyphsOf(word(marks[col:col+8])))
		}
		line[p.size] = '\n'
	}
	return buf[:length]
}

// cellMarks returns the marks that the cells give to each point of a row.
func (p *painter) cellMarks(row int) []byte {
	// Work on pairs of a black point and the white one after it. If the row
	// starts with a white point, the first pair starts in the border.
	start := p.point(row, 0)
	early, white := start&1, start|1
	own, above, below := p.cells[white/2:], p.cells[(white-p.stride)/2:], p.cells[(white+p.stride)/2:]
	for i := 0; 2*i < p.size+early; i += 8 {
		black := word(own[i : i+8])
		white := black&(right*eachByte) | word(own[i+1:i+9])&(left*eachByte) |
			word(above[i:i+8])&(down*eachByte) | word(below[i:i+8])&(up*eachByte)
		out := p.marks[2*i : 2*i+16]
		if black|white == 0 {
			putWord(out, 0)
			putWord(out[8:], 0)
			continue
		}
		const bothMarks = (horizontal | vertical) * eachByte
		black, white = (black|black>>2)&bothMarks, (white|white>>2)&bothMarks
		putWord(out, spread(uint32(black))|spread(uint32(white))<<8)
		putWord(out[8:], spread(uint32(black>>32))|spread(uint32(white>>32))<<8)
	}
	return p.marks[early:]
}

// addRunMarks adds the marks that runs made in a row.
func (p *painter) addRunMarks(marks []byte, row int) {
	r, downs := &p.runs, p.downs
	if row%8 == 0 {
		shift := uint(row) % 64
		for col, w := range r.down[row/64*r.size:][:r.size] {
			downs[col] = byte(w >> shift)
		}
	}
	across, shift := r.across[row*r.words:], uint(row)%8
	for col := uint(0); col < uint(r.size); col += 8 {
		h := bitsToBytes(byte(across[col/64] >> (col % 64)))
		v := word(downs[col:col+8]) >> shift & eachByte
		m := marks[col : col+8]
		putWord(m, word(m)|h*horizontal|v*vertical)
	}
}

// glyphsOf replaces each byte m of marks by glyphs[m].
func glyphsOf(marks uint64) uint64 {
	h, v := marks&eachByte, marks>>1&eachByte
	return '.'*eachByte + v*('|'-'.') - h*('.'-'-') - (h&v)*('|'-'+'-('.'-'-'))
}

// spread moves byte i of x to byte 2i.
func spread(x uint32) uint64 {
	w := (uint64(x) | uint64(x)<<16) & 0x0000ffff0000ffff
	return (w | w<<8) & 0x00ff00ff00ff00ff
}

// bitsToBytes moves bit i of x to the lowest bit of byte i.
func bitsToBytes(x byte) uint64 {
	return (uint64(x)*eachByte&0x8040201008040201 + 0x7f*eachByte) >> 7 & eachByte
}

func putWord(b []byte, w uint64) { binary.LittleEndian.PutUint64(b, w) }
