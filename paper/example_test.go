package paper_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/gridsmith-go/gridsmith/paper"
)

func ExampleSolve() {
	cut, err := paper.Solve(context.Background(), []string{
		"002",
		"000",
		"300",
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cut)
	// Output: 320
}

func ExampleSolve_badSheet() {
	_, err := paper.Solve(context.Background(), []string{"123", "4x6"})
	if bad, ok := errors.AsType[*paper.DigitError](err); ok {
		fmt.Println(bad.Row, bad.Col, string(bad.Char))
	}
	fmt.Println(err)
	// Output:
	// 1 1 x
	// paper: row 2, column 2: 'x' is not a digit from 0 to 9
}

func ExampleCut_Pieces() {
	cut, err := paper.Solve(context.Background(), []string{"002", "000", "300"})
	if err != nil {
		log.Fatal(err)
	}
	for piece := range cut.Pieces() {
		fmt.Println(piece.Row, piece.Col, piece.Direction, piece.Digits, piece.Value())
	}
	// Output:
	// 0 0 across 00 0
	// 0 2 down 20 20
	// 1 0 across 00 0
	// 2 0 across 300 300
}

func ExampleCut_Sum() {
	row := strings.Repeat("9", 30)
	cut, err := paper.Solve(context.Background(), []string{row, row})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cut.Sum(), cut.Sum().IsInt64())
	// Output: 1999999999999999999999999999998 false
}
