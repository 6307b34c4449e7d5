//go:build !windows

package cli

import (
	"errors"
	"io"
	"syscall"
)

// endOfInput is what ends typed input.
const endOfInput = "Ctrl-D"

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// systemLocale is the fallback for an environment that names no locale.
func systemLocale() string { return "" }

// acceptsEscapes reports whether the terminal w understands colour codes.
func acceptsEscapes(io.Writer) bool { return true }
