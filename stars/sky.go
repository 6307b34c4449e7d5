package stars

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"slices"
)

// A Sky is the set of stars that some lines make.
type Sky struct {
	points  []Point
	repeats []Repeat
}

// A PictureError reports a picture of more than [MaxCells] cells.
type PictureError struct {
	Bounds Rect
}

func (e *PictureError) Error() string {
	return fmt.Sprintf("stars: the picture from %v to %v has more than %d cells", e.Bounds.Min, e.Bounds.Max, MaxCells)
}

// Len returns the number of stars.
func (s *Sky) Len() int { return len(s.points) }

// Points yields the stars by y descending, then x ascending.
func (s *Sky) Points() iter.Seq[Point] { return slices.Values(s.points) }

// Repeats lists the lines given more than once, ordered by Again.
func (s *Sky) Repeats() []Repeat { return slices.Clone(s.repeats) }

// Bounds returns the smallest rectangle that holds the stars, if there are any.
func (s *Sky) Bounds() (Rect, bool) {
	if len(s.points) == 0 {
		return Rect{}, false
	}
	r := Rect{s.points[len(s.points)-1], s.points[0]}
	for _, p := range s.points {
		r.Min.X, r.Max.X = min(r.Min.X, p.X), max(r.Max.X, p.X)
	}
	return r, true
}

// Size returns the size of the picture, or a [*PictureError].
func (s *Sky) Size() (width, height int, err error) {
	r, ok := s.Bounds()
	if !ok {
		return 0, 0, nil
	}
	w, h := uint64(r.Max.X-r.Min.X)+1, uint64(r.Max.Y-r.Min.Y)+1
	if w > MaxCells || h > MaxCells || w*h > MaxCells {
		return 0, 0, &PictureError{r}
	}
	return int(w), int(h), nil
}

// WriteTo writes the picture.
func (s *Sky) WriteTo(w io.Writer) (int64, error) {
	width, height, err := s.Size()
	if err != nil || width == 0 {
		return 0, err
	}
	r, _ := s.Bounds()
	buf := bytes.Repeat(append(bytes.Repeat([]byte("."), width), '\n'), height)
	for _, p := range s.points {
		buf[int(r.Max.Y-p.Y)*(width+1)+int(p.X-r.Min.X)] = '*'
	}
	n, err := w.Write(buf)
	return int64(n), err
}

// WritePoints writes one "x y" line for each star.
func (s *Sky) WritePoints(w io.Writer) (int64, error) {
	var buf []byte
	for _, p := range s.points {
		buf = fmt.Appendln(buf, p.X, p.Y)
	}
	n, err := w.Write(buf)
	return int64(n), err
}
