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

func ExampleBoard_Write() {
	board, err := engrave.New(3)
	if err != nil {
		log.Fatal(err)
	}
	// The first U would leave the board, so it is ignored.
	fmt.Fprint(board, "URR")
	n, err := board.Write([]byte("DD?L"))
	fmt.Println(n, err)
	fmt.Print(board)
	// Output:
	// 2 engrave: byte "?" at offset 5 is not U, D, L or R
	// --+
	// ..|
	// ..|
}

func ExampleBoard_At() {
	board, err := engrave.Solve(context.Background(), 2, strings.NewReader("RD"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%c %c\n", board.At(0, 1), board.At(1, 0))
	// Output: + .
}
