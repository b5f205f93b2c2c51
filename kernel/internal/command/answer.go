package command

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"hackenbush/engine/hackenbush"
	"hackenbush/engine/notation"
	"hackenbush/kernel/internal/files/textfile"
)

// maxLine leaves room for the JSON of the largest figure.
const maxLine = 256 << 20

var errInterrupted = errors.New("interrupted")

// An answerer returns the line of output for one line of input, even with an error.
type answerer func(ctx context.Context, line textfile.Line) (answer string, err error)

// answerLines writes each answer before it needs the next line, so that another
// program can hold a conversation with it.
func answerLines(cmd *cobra.Command, in iter.Seq[textfile.Line], answer answerer) error {
	ctx, stop := interruptible(cmd.Context())
	defer stop()
	lines := make(chan textfile.Line)
	go func() { // Ctrl-C must not wait for a read
		for line := range in {
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
		close(lines)
	}()
	var failure error
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case line, more := <-lines:
			if !more {
				return failure
			}
			place := fmt.Sprintf("line %d: ", line.Number)
			if strings.Contains(line.Text, "\n") { // its errors name their own lines
				place = ""
			}
			text, err := answer(withNotes(ctx, cmd, place), line)
			if err != nil {
				fmt.Fprintf(cmd.ErrOrStderr(), "hackenbush: %s%v\n", place, withCaret(err))
				failure = errReported
			}
			if _, err := fmt.Fprintln(cmd.OutOrStdout(), text); err != nil {
				return err
			}
		}
	}
	return errInterrupted
}

// withNotes prints the notes on a text with two likely readings to standard error, after its place.
func withNotes(ctx context.Context, cmd *cobra.Command, place string) context.Context {
	return notation.WithNotes(ctx, func(note string) { fmt.Fprintf(cmd.ErrOrStderr(), "hackenbush: %snote: %s\n", place, note) })
}

// within gives work a time limit, if there is one, and words the ways of being stopped.
func within(ctx context.Context, limit duration, work func(context.Context) error) error {
	if limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(limit))
		defer cancel()
	}
	err := work(ctx)
	if _, worded := errors.AsType[*hackenbush.Stopped](err); worded || err == nil || ctx.Err() == nil {
		return err
	}
	reason := errInterrupted.Error()
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		reason = fmt.Sprintf("timed out after %s", &limit)
	}
	if text := err.Error(); strings.Contains(text, ctx.Err().Error()) {
		return errors.New(strings.Replace(text, ctx.Err().Error(), reason, 1))
	}
	return fmt.Errorf("%s: %w", reason, err)
}

// withCaret adds to an error the typed text with a mark under the fault, if it knows the place.
func withCaret(err error) error {
	var placed interface{ Caret() string }
	if !errors.As(err, &placed) {
		return err
	}
	return fmt.Errorf("%w\n%s", err, indent(placed.Caret()))
}

func indent(text string) string {
	return "    " + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n    ")
}
