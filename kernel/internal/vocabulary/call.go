package vocabulary

import (
	"context"

	"hackenbush/kernel/internal/vocabulary/running"
)

// Call runs compiled work as if it were a cell. Its errors are *cells.Error.
func (n *Notebook) Call(ctx context.Context, frontend running.Frontend, work func()) error {
	defer running.Begin(ctx, n.settings, frontend)()
	return n.forReader(ctx, n.cells.Call(ctx, work))
}
