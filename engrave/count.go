package engrave

import "bytes"

// countMoves returns how many leading bytes of text are moves, in time
// proportional to that number.
//
// A block is all moves if its four letter counts add up to its length, and
// bytes.Count uses the processor's vector instructions. No block is longer than
// the text already passed, so the one that fails wastes little.
func countMoves(text []byte) int {
	const firstBlock, largestBlock = 256, 8 << 10 // the largest stays in the nearest cache
	n := scanMoves(text[:min(len(text), firstBlock)])
	if n < firstBlock {
		return n
	}
	for n < len(text) {
		block := text[n:min(len(text), n+min(n, largestBlock))]
		letters := 0
		for _, letter := range []byte("UDLR") {
			letters += bytes.Count(block, []byte{letter})
		}
		if letters < len(block) {
			return n + scanMoves(block)
		}
		n += len(block)
	}
	return n
}

// scanMoves is countMoves for short texts. It tests eight bytes at a time for
// the bit pattern that only the four moves have:
//
//	bit  765 43210
//	U    010 10101     bits 7, 6, 5 are 010
//	D    010 00100     bit 2 is not bit 1
//	L    010 01100     bit 4 is bit 1 xor bit 0
//	R    010 10010     bits 4, 3 are not both set, nor are bits 1, 0
func scanMoves(text []byte) int {
	rest := text
	for ; len(rest) >= 8; rest = rest[8:] {
		w := word(rest)
		differ, both := w^w>>1, w&(w>>1)
		wrong := (w^0x40*eachByte)&(0xe0*eachByte) | ^differ&(0x02*eachByte) |
			(differ^w>>4)&eachByte | both&(0x09*eachByte)
		if wrong != 0 {
			break
		}
	}
	for len(rest) > 0 && isMove(rest[0]) {
		rest = rest[1:]
	}
	return len(text) - len(rest)
}
