package session

import (
	"context"
	"errors"
)

func (*cellRun) runShell(context.Context, string) error {
	return errors.New("a browser has no shell to run this command in; it works in an installed Hackenbush")
}
