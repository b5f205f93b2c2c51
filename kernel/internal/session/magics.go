package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/files/textfile"
	"hackenbush/kernel/internal/jupyter"
)

// A magic is a special command.
type magic struct {
	name, argument, summary string
	run                     func(c *cellRun, ctx context.Context, argument string) error
}

const (
	timeMagic  = "%time"
	valueMagic = "%value"
	shellMagic = "$"
)

func magics() []magic {
	return []magic{
		{"%help", "", "shows this help", (*cellRun).help},
		{valueMagic, "", "reads each line below it as value notation, where g := {1|0} names a value", nil},
		{timeMagic, " [CODE]", "says how long the rest of the cell takes", (*cellRun).startTiming},
		{"%imports", " [TEXT]", "lists the packages that can be imported, or those with TEXT in their path", (*cellRun).listImports},
		{"%cd", " [FOLDER]", "changes the working folder, by default to your home folder", (*cellRun).changeFolder},
		{"%go111module", " on|off", "does nothing; notebooks written for gophernotes may have it", (*cellRun).ignoreModules},
		{shellMagic, "COMMAND", "runs a shell command, such as $ls -l", (*cellRun).runShell},
	}
}

func findMagic(name string) (magic, bool) {
	all := magics()
	i := slices.IndexFunc(all, func(m magic) bool { return m.name == name })
	if i < 0 {
		return magic{}, false
	}
	return all[i], true
}

// runMagics runs a cell's special commands, or none of them if one is unknown.
func (c *cellRun) runMagics(ctx context.Context, cell string, calls []magicCall) error {
	for _, call := range calls {
		if _, known := findMagic(call.name); !known {
			return &magicError{cell, call, unknownMagic(call.name)}
		}
	}
	for _, call := range calls {
		if m, _ := findMagic(call.name); m.run != nil {
			if err := m.run(c, ctx, call.argument); err != nil {
				return &magicError{cell, call, err}
			}
		}
	}
	return nil
}

func unknownMagic(name string) error {
	var names []string
	for _, m := range magics() {
		names = append(names, m.name)
	}
	return fmt.Errorf("there is no special command %s; there are %sCOMMAND", name, strings.Join(names, ", "))
}

func (c *cellRun) help(context.Context, string) error {
	var text strings.Builder
	text.WriteString(`A cell holds Go, such as Stalk(Black, Red), or value notation, such as {0|1} = 1/2.
Its last expression is shown. Tab completes a name, and Shift-Tab explains it.
Type hb. and press Tab to see every name that needs no import.

Special commands go at the top of a cell, one a line:

`)
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, m := range magics() {
		fmt.Fprintf(table, "  %s%s\t%s\n", m.name, m.argument, m.summary)
	}
	err := table.Flush()
	c.printer.say(jupyter.Stdout, strings.TrimSuffix(text.String(), "\n"))
	return err
}

func (c *cellRun) startTiming(context.Context, string) error {
	c.timed = time.Now()
	return nil
}

func (c *cellRun) reportTime() {
	if c.timed.IsZero() {
		return
	}
	elapsed := time.Since(c.timed)
	c.printer.end()
	c.printer.say(jupyter.Stdout, "Wall time: "+threeDigits(elapsed).String())
}

func threeDigits(d time.Duration) time.Duration {
	unit := time.Nanosecond
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}

func (c *cellRun) listImports(_ context.Context, text string) error {
	text = strings.ToLower(unquoted(text))
	paths := slices.DeleteFunc(slices.Clone(cells.Imports()), func(path string) bool { return !strings.Contains(strings.ToLower(path), text) })
	if len(paths) == 0 {
		paths = []string{fmt.Sprintf("No built-in package has %q in its path.", text)}
	}
	c.printer.say(jupyter.Stdout, strings.Join(paths, "\n"))
	return nil
}

func (c *cellRun) changeFolder(_ context.Context, folder string) error {
	folder, err := textfile.ExpandHome(cmp.Or(unquoted(folder), "~"))
	if err != nil {
		return err
	}
	switch err := os.Chdir(folder); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no folder %s", folder)
	case err != nil:
		return fmt.Errorf("cannot change to %s: %w", folder, errors.Unwrap(err))
	}
	return nil
}

func unquoted(text string) string {
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsAny(text[:1], "\"'`") {
		return text[1:last]
	}
	return text
}

func (c *cellRun) ignoreModules(_ context.Context, setting string) error {
	if setting != "on" && setting != "off" {
		return errors.New("%go111module takes on or off")
	}
	return nil
}

var errInterrupted = errors.New("interrupted")
