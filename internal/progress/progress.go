// Package progress carries a progress listener in a context, as
// net/http/httptrace carries its hooks. The public solvers can then report to
// the command without an option in their APIs.
package progress

import "context"

// A Func hears that done out of total units of work are finished. It is called
// from any goroutine and must return at once.
type Func func(done, total int64)

type key struct{}

// With returns a context whose work reports to f.
func With(ctx context.Context, f Func) context.Context {
	return context.WithValue(ctx, key{}, f)
}

// From returns the listener in ctx, or one that does nothing.
func From(ctx context.Context) Func {
	if f, ok := ctx.Value(key{}).(Func); ok {
		return f
	}
	return func(done, total int64) {}
}
