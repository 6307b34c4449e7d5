package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridsmith-go/gridsmith/internal/judge/icpc"
	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export PUZZLE DIR --as FORMAT",
		Short: exportShort.In(a.lang),
		Long:  exportLong.In(a.lang),
		Example: `  gridsmith export paper packages/paper --as 2025-09
  gridsmith export engrave test --as pairs`,
		Args:              a.problemArgs(2, 2),
		ValidArgsFunction: a.completePuzzle,
	}
	formats := []string{string(icpc.Legacy), string(icpc.V202509), string(icpc.Pairs)}
	format := a.choiceFlag(cmd, "as", asHelp, "", formats...)
	seed := a.seedFlag(cmd)
	force := cmd.Flags().Bool("force", false, forceHelp.In(a.lang))
	options := a.programFlags(cmd)
	cmd.RunE = a.withProblem(options, func(cmd *cobra.Command, s open.Problem, args []string) error {
		if _, err := s.Export(); err != nil { // no flag can mend that
			return err
		}
		dir := args[0]
		if *format == "" {
			return usageError(cmd, needsFormat.With(strings.Join(formats, ", ")))
		} else if dir == "" {
			return usageError(cmd, argsMissing.With("DIR"))
		} else if info, err := os.Stat(dir); err == nil && !info.IsDir() {
			return pathError(dir, notAFolder.With())
		} else if !*force && icpc.IsOccupied(dir) {
			return pathError(dir, notEmpty.With())
		}
		pkg, err := icpc.Build(cmd.Context(), s.Problem, icpc.Format(*format), uint64(*seed))
		if err != nil {
			return err
		}
		if err := pkg.Write(cmd.Context(), dir, *force); errors.Is(err, icpc.ErrNotEmpty) {
			return pathError(dir, notEmpty.With())
		} else if err != nil {
			return notExported.With(msg.EscapeLine(dir), causeOf(err))
		}
		a.note(exported.With(len(pkg), msg.EscapeLine(dir)))
		if path, err := filepath.Abs(dir); err == nil && *format != string(icpc.Pairs) && !isShortName(filepath.Base(path)) {
			a.note(aNote.With(badShortName))
		}
		return nil
	})
	return cmd
}

// isShortName reports whether the ICPC format allows a package's folder that name.
func isShortName(name string) bool {
	return strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}
