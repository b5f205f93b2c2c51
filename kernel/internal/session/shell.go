//go:build !js

package session

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"

	"hackenbush/kernel/internal/jupyter"
)

func (c *cellRun) runShell(ctx context.Context, line string) error {
	if line == "" {
		return nil
	}
	cmd := shellCommand(ctx, line)
	cmd.Stdout, cmd.Stderr = c.printer.writer(jupyter.Stdout), c.printer.writer(jupyter.Stderr)
	// A program left in the background holds the streams open.
	cmd.WaitDelay = time.Second
	err := cmd.Start()
	if err == nil {
		finished := endWithKernel(cmd.Process)
		err = cmd.Wait()
		finished()
	}
	switch {
	case ctx.Err() != nil:
		return errInterrupted
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return fmt.Errorf("the command %q failed: %w", line, err)
	}
	return nil
}
