package command

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"hackenbush/engine/position"
	"hackenbush/kernel/internal/files/textfile"
	"hackenbush/kernel/internal/files/wholefile"
	"hackenbush/plots"
)

func newDraw() *cobra.Command {
	var out, from string
	var options plots.Options
	palette := choice{words: []string{"black", "blue"}}
	cmd := &cobra.Command{
		Use:   "draw FIGURE -o OUT",
		Short: "Draw a figure as SVG, PNG, PDF or TikZ",
		Long: `Draw a figure, given in figure notation or JSON.
OUT ends in .svg, .png, .pdf, or .tex for TikZ.`,
		Example: `  hackenbush draw 'l(r;r) + kayles(5)' -o figure.svg
  hackenbush draw -++ -o stalk.png`,
		Args: func(cmd *cobra.Command, args []string) error {
			switch {
			case from == "":
				return exactlyOne("FIGURE")(cmd, args)
			case len(args) > 0:
				return usagef("give a FIGURE or --file, not both")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			format, err := outputFormat(out, ".svg", ".png", ".pdf", ".tex")
			if err != nil {
				return err
			}
			if err := checkParent(out); err != nil {
				return err
			}
			text, err := figureText(cmd, args, from)
			if err != nil {
				return err
			}
			p, err := position.Parse(withNotes(cmd.Context(), cmd, ""), text)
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
	cmd.Flags().StringVar(&from, "file", "", "read the figure from this `file`, or from standard input for -")
	cmd.Flags().Var(&palette, "palette", "the colour of Left's sticks")
	cmd.Flags().BoolVar(&options.Numbers, "numbers", false, "number the sticks from 0, as Cut counts them")
	cmd.Flags().StringVar(&options.Caption, "caption", "", "a line of `text` under the figure")
	cmd.SetFlagErrorFunc(hintAtDashes("a figure"))
	return cmd
}

// redSigns matches a stalk in signs that would be taken for a flag.
var redSigns = regexp.MustCompile(`^-(\+|-[-+])[-+]*$`)

// withSignsAsFigure lets "draw -++ -o OUT" work, by giving the signs a space before them.
func withSignsAsFigure(args []string) []string {
	args = append([]string{}, args...) // given nil, cobra reads os.Args
	for i, arg := range args {
		if args[0] == "draw" && redSigns.MatchString(arg) && args[i-1] != "--caption" {
			args[i] = " " + arg
		}
	}
	return args
}

func figureText(cmd *cobra.Command, args []string, file string) (string, error) {
	if file == "" {
		return args[0], nil
	}
	in, err := openInput(cmd, file)
	if err != nil {
		return "", err
	}
	defer in.Close() //nolint:errcheck // only read
	text, err := textfile.ReadAll(in, maxLine)
	if err == nil && strings.TrimSpace(text) == "" {
		return "", fmt.Errorf("--file %s holds no figure: it is empty", file)
	}
	return text, err
}
