package cli

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// endOfInput is what ends typed input.
const endOfInput = "Ctrl-Z, Enter"

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}

// systemLocale is the fallback for an environment that names no locale.
func systemLocale() string {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(names) == 0 {
		return ""
	}
	return names[0]
}

// acceptsEscapes turns on colour codes for the console w, and reports whether it could.
func acceptsEscapes(w io.Writer) bool {
	f, ok := w.(*os.File)
	var mode uint32
	return ok && windows.GetConsoleMode(windows.Handle(f.Fd()), &mode) == nil &&
		windows.SetConsoleMode(windows.Handle(f.Fd()), mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
