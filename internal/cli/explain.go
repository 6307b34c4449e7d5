package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridsmith-go/gridsmith/internal/draw/render"
	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain PUZZLE [FILE]",
		Short: explainShort.In(a.lang),
		Long:  explainLong.In(a.lang),
		Example: `  gridsmith explain paper sheet.txt
  gridsmith explain stars lines.txt -o stars.svg
  echo '3 RDDLL' | gridsmith explain engrave -o steps.html`,
		Args:              a.problemArgs(1, 2),
		ValidArgsFunction: a.completePuzzle,
	}
	output := cmd.Flags().StringP("output", "o", "", pictureOutputHelp.In(a.lang))
	brief := cmd.Flags().Bool("brief", false, briefHelp.In(a.lang))
	cmd.RunE = a.withProblem(new(open.Options), func(cmd *cobra.Command, named open.Problem, files []string) (err error) {
		p := named.Puzzle
		if p == nil || p.Visual.Explain == nil {
			return userError{noPicture.With(msg.EscapeLine(named.Name))}
		}
		name := append(files, stdinName)[0]
		var format render.Format
		if cmd.Flags().Changed("output") {
			format, err = pictureFormat(cmd, *output, name)
			if err != nil {
				return err
			}
		}
		ctx := cmd.Context()
		s, err := readInput(ctx, a, p, name, func(ctx context.Context, in *scan.Scanner) (*scene.Scene, error) {
			return p.Visual.Explain(ctx, in, scene.Ample)
		})
		if err != nil {
			return err
		}
		if format.Write == nil {
			defer a.exitOnInterrupt(ctx)()
			return render.Text(a.stdout, s, render.TextOptions{Lang: a.lang, Color: a.wantsColor(), Steps: !*brief})
		}

		if name != stdinName {
			s.Source = filepath.Base(name)
		}
		var picture strings.Builder
		drawn := a.exitOnInterrupt(ctx)
		err = format.Write(&picture, s, a.lang)
		drawn()
		if err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
		return a.writeOutput(*output, picture.String())
	})
	return cmd
}

// pictureFormat returns the format that path asks for. It refuses a path that
// plainly cannot be written, so that no long solving is wasted.
func pictureFormat(cmd *cobra.Command, path, input string) (render.Format, error) {
	var extensions []string
	for _, format := range render.Formats() {
		if strings.EqualFold(filepath.Ext(path), "."+format.Name) {
			return format, checkWritable(path, input)
		}
		extensions = append(extensions, "."+format.Name)
	}
	return render.Format{}, usageError(cmd, badFlagValue.With("output", msg.Quote(path), wantExtension.With(strings.Join(extensions, ", "))))
}
