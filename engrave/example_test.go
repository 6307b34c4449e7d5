package engrave_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/gridsmith-go/gridsmith/engrave"
)

func ExampleSolve() {
	board, err := engrave.Solve(context.Background(), 3, strings.NewReader("RDD LL\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(board)
	// Output:
	// -+.
	// .|.
	// -+.
}
