package paper

import (
	"cmp"

	"github.com/gridsmith-go/gridsmith/internal/answerjson"
)

// MarshalJSON returns the object that "gridsmith solve --format json" prints.
// The sum and the values are strings, as they may have thousands of digits:
//
//	{"puzzle":"paper","sum":"15","pieces":[{"row":0,"col":0,"direction":"across","length":2,"value":"15"}]}
func (c Cut) MarshalJSON() ([]byte, error) {
	sum := cmp.Or(c.sum, "0") // the zero Cut has no digits
	return answerjson.Cut(sum, c.Pieces()).Marshal("paper")
}
