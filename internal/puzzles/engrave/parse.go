package engrave

import (
	"io"

	"github.com/gridsmith-go/gridsmith/engrave"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

// readSize reads up to the end of N.
func readSize(in *scan.Scanner) (int, error) {
	if err := in.SkipTitles(scan.Preamble{Data: boardSize, Letters: "UDLRudlr"}); err != nil {
		return 0, err
	}
	token, err := in.Numeral()
	if err != nil {
		return 0, err
	}
	size, err := in.Int(token, boardSize, 1, engrave.MaxSize)
	return int(size), err
}

// readBoard is readSize that returns a blank board of that size.
func readBoard(in *scan.Scanner) (*engrave.Board, error) {
	size, err := readSize(in)
	if err != nil {
		return nil, err
	}
	return engrave.New(size)
}

// copyMoves streams the rest of the input to w, which must stop as a Board does
// at the first byte that is not a move. That lets clean input go from the read
// buffer to the board unexamined; only the stretch after a stop is tidied here.
func copyMoves(w io.Writer, in *scan.Scanner) error {
	tidied := make([]byte, 0, 1<<10)
	for raw := in.Raw(); len(raw) > 0; raw = in.Raw() {
		n, stopped := w.Write(raw)
		in.Advance(n)
		if stopped == nil {
			continue
		}
		moves, err := readMoves(tidied, in)
		if err != nil {
			return err
		}
		if _, err := w.Write(moves); err != nil {
			return err
		}
	}
	return in.Err()
}

// readMoves appends moves, in upper case, until dst is full or the input ends.
func readMoves(dst []byte, in *scan.Scanner) ([]byte, error) {
	const caseBit = 'a' - 'A'
	for len(dst) < cap(dst) {
		r := in.Peek()
		switch upper := r &^ caseBit; {
		case isMove(upper):
			dst = append(dst, byte(upper))
		case r == scan.EOF:
			return dst, nil
		case r != '\n' && !scan.IsSeparator(r):
			return nil, in.ErrorAt(in.Pos(), notAMove.With(msg.Quote(string(r))))
		}
		in.Skip(r)
	}
	return dst, nil
}

// moveBits has a bit for each move's letter. One test of it does not mispredict
// on a random walk, as four comparisons would.
const moveBits = 1<<('U'-'A') | 1<<('D'-'A') | 1<<('L'-'A') | 1<<('R'-'A')

func isMove(r rune) bool { return uint32(moveBits)>>uint32(r-'A')&1 != 0 }
