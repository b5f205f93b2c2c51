// Package command is the command line: flags, wiring and exit codes.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"hackenbush/kernel/internal/version"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

// A usageError is a fault in the command line itself, as opposed to its input.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// errReported fails a command that has already said what went wrong.
var errReported = errors.New("the failure has been reported")

// Execute runs one command line and returns its exit code.
func Execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRoot()
	root.SetArgs(withSignsAsFigure(args))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	// Whatever cobra refuses before this hook is a fault of flags or arguments.
	accepted := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		accepted = err == nil
		return err
	}

	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintf(stderr, "hackenbush: %s\n", strings.TrimSpace(err.Error()))
	}
	if _, wrong := errors.AsType[usageError](err); wrong || !accepted {
		fmt.Fprintf(stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
		return exitUsage
	}
	return exitFailed
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "hackenbush",
		Short: "Go notebooks with an exact engine for Hackenbush and other games",
		Long: `Go notebooks with an exact engine for Hackenbush and other games.

Start with 'hackenbush lab', which opens the lessons in JupyterLab.
The exit code is 0, 1 if any input failed, or 2 for wrong usage.`,
		Version:       version.String(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s\n\n%s\n", cmd.Long, cmd.UsageString())
			return usagef("a command is needed")
		},
	}
	root.SetVersionTemplate("hackenbush {{.Version}}\n")
	root.AddCommand(
		newLab(),
		newInstall(),
		newUninstall(),
		newKernel(),
		newRun(),
		newSite(),
		newAssign(),
		newGrade(),
		newValue(),
		newSolve(),
		newDraw(),
	)
	return root
}

// interruptible returns a context that Ctrl-C ends. A second Ctrl-C ends the process.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
