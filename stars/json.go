package stars

import (
	"io"

	"github.com/gridsmith-go/gridsmith/internal/answerjson"
)

// MarshalJSON returns the object that "gridsmith solve --format json" prints:
//
//	{"puzzle":"stars","points":[[-1,1],[1,1]],"rows":["*.*"]}
//
// For a picture of more than [MaxCells] cells it leaves out "rows", as --points does.
func (s Sky) MarshalJSON() ([]byte, error) {
	var picture io.WriterTo
	if _, _, err := s.Size(); err == nil {
		picture = &s
	}
	return answerjson.Sky(s.Points(), picture).Marshal("stars")
}
