package vocabulary

import (
	"context"
	"errors"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/vocabulary/running"
)

// Call runs compiled work as if it were a cell. Its errors are *cells.Error.
func (n *Notebook) Call(ctx context.Context, frontend running.Frontend, work func()) error {
	defer running.Begin(ctx, n.settings, frontend)()
	err := n.cells.Call(ctx, work)
	if fault, ok := errors.AsType[*cells.Error](err); ok && ctx.Err() != nil {
		fault.Message = inPlainWords.Replace(fault.Message)
		for i, line := range fault.Traceback {
			fault.Traceback[i] = inPlainWords.Replace(line)
		}
	}
	return err
}
