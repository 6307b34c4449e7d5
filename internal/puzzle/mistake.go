package puzzle

import "github.com/gridsmith-go/gridsmith/internal/msg"

// A Mistake is a known way to get a puzzle wrong.
type Mistake struct {
	ID    string
	Title msg.Text // a few words
	Hint  msg.Text // a sentence or two

	// Models are the forms that the mistake takes in real programs.
	Models []Model
}

// A Model is one wrong program.
type Model struct {
	// Predict returns what the program prints for a legal case. It reports
	// false where that cannot be known, as when the program would crash.
	Predict func(Case) (output string, known bool)

	// Probes, if set, returns legal cases on which Predict is known and wrong,
	// for a model that the suite shows too rarely to confirm.
	Probes func() []Case
}
