package command

import (
	"github.com/spf13/cobra"

	"hackenbush/engine/position"
	"hackenbush/kernel/internal/textfile"
	"hackenbush/kernel/internal/wholefile"
	"hackenbush/plots"
)

func newDraw() *cobra.Command {
	var out string
	var options plots.Options
	palette := choice{words: []string{"black", "blue"}}
	cmd := &cobra.Command{
		Use:   "draw FIGURE -o OUT",
		Short: "Draw a figure as SVG, PNG, PDF or TikZ",
		Long: `Draw a figure, given in figure notation or JSON; - reads it from standard input.
OUT ends in .svg, .png, .pdf, or .tex for TikZ.`,
		Example: `  hackenbush draw 'l(r;r) + kayles(5)' -o figure.svg
  hackenbush draw -o stalk.png -- '-++'`,
		Args: exactlyOne("FIGURE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			format, err := outputFormat(out, ".svg", ".png", ".pdf", ".tex")
			if err != nil {
				return err
			}
			if err := checkParent(out); err != nil {
				return err
			}
			text := args[0]
			if text == "-" {
				if text, err = textfile.ReadAll(cmd.InOrStdin(), maxLine); err != nil {
					return err
				}
			}
			p, err := position.Parse(cmd.Context(), text)
			if err != nil {
				return withCaret(err)
			}
			options.Palette = []plots.Palette{plots.BlackAndRed, plots.BlueAndRed}[palette.chosen]
			picture, err := plots.Draw(p, options)
			if err != nil {
				return err
			}
			content, err := picture.Encode(format)
			if err != nil {
				return err
			}
			return wholefile.Write(out, content, 0o666)
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "the .svg, .png, .pdf or .tex `file` to write")
	cmd.Flags().Var(&palette, "palette", "the colour of Left's sticks")
	cmd.Flags().BoolVar(&options.Numbers, "numbers", false, "number the sticks from 0, as Cut counts them")
	cmd.Flags().StringVar(&options.Caption, "caption", "", "a line of `text` under the figure")
	cmd.SetFlagErrorFunc(hintAtDashes("a figure"))
	return cmd
}
