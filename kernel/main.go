// Package kernel is the hackenbush command as a function, for programs that
// register further packages for cells and are otherwise the same.
package kernel

import (
	"context"
	"os"

	"hackenbush/kernel/internal/command"
)

// Main runs the command that the program's arguments name, then exits: with 0,
// with 1 if any input failed, or with 2 for wrong usage.
func Main() {
	os.Exit(command.Execute(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
