package stars_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/gridsmith-go/gridsmith/stars"
)

func ExampleSolve() {
	// x = 0, y = 0 and x + y = 2.
	lines := []stars.Line{{A: 1}, {B: 1}, {A: 1, B: 1, C: -2}}
	sky, err := stars.Solve(context.Background(), lines)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sky.Len(), "stars")
	if _, err := sky.WriteTo(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 3 stars
	// *..
	// ...
	// *.*
}
