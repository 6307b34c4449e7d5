package engrave

// Finished ground.
//
// Marks are never erased, so a point that is '+' is finished, and moves among
// finished points cannot change the picture. The board is cut into square tiles,
// and now and then the tiles around the chisel are surveyed. A tile's survey
// resumes at the point where the last one stopped, so each point passes once in the
// board's life. Two shortcuts follow:
//
//   - In the middle of nine whole finished tiles, the next tileSide moves meet
//     neither a wall nor an unfinished point. They only have to be followed.
//   - Once every tile is finished, the remaining input only has to be checked.

const (
	tileSide = sprintMoves
	// surveyEvery is the number of moves between surveys. It exceeds the points in
	// nine tiles, so surveys never cost more than the moves.
	surveyEvery = 4096
)

// A tile is what is known of one square of points.
type tile struct {
	passed uint16 // how many of its points, row by row, are finished
	around uint8  // how many of it and its eight neighbours are whole and finished
}

// A survey holds the tiles.
type survey struct {
	tiles    []tile // nil before the first survey
	side     int    // tiles on a side
	finished int    // tiles
}

// full reports whether every point is known to be finished.
func (b *Board) full() bool {
	if b.moves >= b.nextSurvey {
		b.surveyAround(b.row/tileSide, b.col/tileSide)
		b.nextSurvey = b.moves + surveyEvery
	}
	return b.survey.finished == b.survey.side*b.survey.side
}

// surveyAround surveys a tile and its neighbours.
func (b *Board) surveyAround(row, col int) {
	s := &b.survey
	if s.tiles == nil {
		s.tiles = make([]tile, s.side*s.side)
	}
	s.eachAround(row, col, b.surveyTile)
}

func (b *Board) surveyTile(row, col int) {
	s := &b.survey
	t, top, left := &s.tiles[row*s.side+col], row*tileSide, col*tileSide
	height, width := min(tileSide, b.size-top), min(tileSide, b.size-left)
	if int(t.passed) == height*width {
		return
	}
	for r, c := int(t.passed)/width, int(t.passed)%width; r < height; r, c = r+1, 0 {
		for ; c < width; c++ {
			if b.At(top+r, left+c) != '+' {
				return
			}
			t.passed++
		}
	}
	s.finished++
	if height == tileSide && width == tileSide {
		s.eachAround(row, col, func(row, col int) { s.tiles[row*s.side+col].around++ })
	}
}

func (s *survey) eachAround(row, col int, do func(row, col int)) {
	for r := max(row-1, 0); r <= min(row+1, s.side-1); r++ {
		for c := max(col-1, 0); c <= min(col+1, s.side-1); c++ {
			do(r, c)
		}
	}
}

// surrounded reports whether a place lies in the middle of nine whole finished tiles.
func (s *survey) surrounded(at place) bool {
	i := uint(at>>16)/tileSide*uint(s.side) + uint(at&0xffff)/tileSide
	return i < uint(len(s.tiles)) && s.tiles[i].around == 9
}

// coast follows four quads at a time, cutting nothing, while the cursor is surrounded.
func (t *quadTable) coast(s *survey, moves []byte, c cursor) (n int, end cursor) {
	for ; n <= len(moves)-tileSide && s.surrounded(c.place()); n += tileSide {
		m := (*[tileSide]byte)(moves[n : n+tileSide : len(moves)])
		q0, ok0 := t.find(m[0:])
		q1, ok1 := t.find(m[4:])
		q2, ok2 := t.find(m[8:])
		q3, ok3 := t.find(m[12:])
		if !ok0 || !ok1 || !ok2 || !ok3 {
			break
		}
		c += q0.shift + q1.shift + q2.shift + q3.shift
	}
	return n, c
}
