package puzzle

// Visual is how a puzzle is drawn and played.
type Visual struct{}
