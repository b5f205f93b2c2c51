package cells

import (
	"context"
	"errors"

	"hackenbush/kernel/internal/cells/stdlib"
)

// Call runs compiled work in the place of a cell. The cells' functions that it
// calls can be interrupted, and its failure is an [*Error].
func (s *Session) Call(ctx context.Context, work func()) error {
	s.running.Lock()
	defer s.running.Unlock()
	failure := s.await(ctx, s.machine.Call(work))
	if failure == nil || errors.Is(failure.Err, stdlib.Exit{}) {
		return nil
	}
	return s.runError(failure)
}
