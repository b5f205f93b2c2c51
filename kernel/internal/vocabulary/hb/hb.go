// Package hb is the vocabulary of a notebook: names that every cell can use
// with no import. If you declare one of these names yourself, yours wins, and
// this one is still there as hb.Name.
//
// Each function has one result. Bad input becomes the cell's error, and long
// work stops when the cell is interrupted.
package hb

import (
	"fmt"

	"hackenbush/engine/position"
	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/vocabulary/running"
)

func cell() *running.Cell {
	c := running.Get()
	if games := namedGames.Get(); len(games) > 0 {
		c.Context = position.WithGames(c.Context, games...)
	}
	return c
}

// must turns an error into the failure of the cell.
func must[T any](v T, err error) T {
	if err != nil {
		fail.Fail(err)
	}
	return v
}

func failf(format string, args ...any) { fail.Fail(fmt.Errorf(format, args...)) }
