package stars

import "github.com/gridsmith-go/gridsmith/internal/puzzle"

func visual() puzzle.Visual { return puzzle.Visual{} }
