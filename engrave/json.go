package engrave

import "github.com/gridsmith-go/gridsmith/internal/answerjson"

// MarshalJSON returns the object that "gridsmith solve --format json" prints:
//
//	{"puzzle":"engrave","rows":["-+",".|"]}
func (b Board) MarshalJSON() ([]byte, error) {
	return answerjson.Rows(&b).Marshal("engrave")
}
