package command

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/kernel/internal/files/textfile"
)

const defaultMemory = 1 << 30

type valueOptions struct {
	format  choice
	timeout duration
	memory  byteSize
}

func newValue() *cobra.Command {
	o := valueOptions{format: choice{words: []string{"ascii", "unicode", "latex"}}, memory: defaultMemory}
	cmd := &cobra.Command{
		Use:   "value [--] [EXPR...]",
		Short: "Evaluate value notation, such as '{0|1/2}'",
		Long: `Evaluate value notation, and print one answer a line.

With no EXPR it reads lines from standard input, skips blank ones, and answers
a bad one with "error: …". Put -- before an EXPR that starts with a minus.`,
		Example: `  hackenbush value '{0|1/2}' '<0|½> = ¼' 'outcome(^ + *)'
  hackenbush value -- '-1/2 + {1|5}'`,
		RunE: func(cmd *cobra.Command, args []string) error {
			defer o.memory.holdCollector()()
			if len(args) > 0 {
				return o.answerArguments(cmd, args)
			}
			return answerLines(cmd, textfile.Lines(cmd.InOrStdin(), maxLine), o.answerLine)
		},
	}
	cmd.Flags().Var(&o.format, "format", "how values are printed")
	cmd.Flags().Var(&o.timeout, "timeout", "time limit for each expression (default none)")
	cmd.Flags().Var(&o.memory, "memory", "memory budget")
	cmd.SetFlagErrorFunc(hintAtDashes("an expression"))
	return cmd
}

// hintAtDashes explains the error for an argument such as -1/2, which reads as flags.
func hintAtDashes(what string) func(*cobra.Command, error) error {
	return func(_ *cobra.Command, err error) error {
		if text := err.Error(); strings.HasPrefix(text, "unknown shorthand flag") || strings.HasPrefix(text, "bad flag syntax") {
			return usagef("%w; put -- before %s that starts with a minus, and any flags before that", err, what)
		}
		return err
	}
}

func (o *valueOptions) evaluate(ctx context.Context, text string) (answer string, err error) {
	style := []game.Style{game.ASCII, game.Unicode, game.LaTeX}[o.format.chosen]
	err = within(game.WithBudget(ctx, int64(o.memory)), o.timeout, func(ctx context.Context) error {
		result, err := notation.Evaluate(ctx, text, nil)
		if err == nil {
			answer, err = result.Format(ctx, style)
		}
		return err
	})
	return answer, err
}

func (o *valueOptions) answerLine(ctx context.Context, line textfile.Line) (string, error) {
	answer, err := "", line.Err
	if err == nil {
		answer, err = o.evaluate(ctx, line.Text)
	}
	if err != nil {
		return errorAnswer(err), err
	}
	return answer, nil
}

func errorAnswer(err error) string {
	return "error: " + strings.ReplaceAll(err.Error(), "\n", " ")
}

func (o *valueOptions) answerArguments(cmd *cobra.Command, expressions []string) error {
	ctx, stop := interruptible(cmd.Context())
	defer stop()
	var failure error
	for _, text := range expressions {
		answer, err := o.evaluate(withNotes(ctx, cmd, ""), text)
		if err != nil {
			fmt.Fprintln(cmd.ErrOrStderr(), "hackenbush:", withCaret(err))
			if failure = errReported; len(expressions) == 1 || ctx.Err() != nil {
				break
			}
			answer = errorAnswer(err) // the answers after it keep their places
		}
		if _, err := fmt.Fprintln(cmd.OutOrStdout(), answer); err != nil {
			return err
		}
	}
	return failure
}
