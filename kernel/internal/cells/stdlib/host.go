// Package stdlib binds the standard library into cells. The tables are
// generated, in a folder of their own. This one stands in for whatever would end the process, escape the
// notebook's streams, ignore an interrupt, or see a box in place of a cell's value.
package stdlib

import (
	"fmt"
	"io"
	"log"
	"log/slog"
	"maps"
	"os"
	"reflect"
	"sync"
	"sync/atomic"

	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/cells/machine"
	_ "hackenbush/kernel/internal/cells/stdlib/tables" // registers the packages
)

type thread = *machine.Thread

// substitutes holds functions and pointers to variables, by "path.Name" or "path.Type.Method".
type substitutes map[string]any

// Host is the standard library as one notebook sees it.
type Host struct {
	streams               map[*os.File]*stream
	stdin, stdout, stderr *os.File // the notebook's own os.Stdin, os.Stdout and os.Stderr
	errorStream           io.Writer
	args                  []string
	log                   *log.Logger
	slog                  atomic.Pointer[slog.Logger]
	decoders              sync.Map // of JSON; see jsonOptions
	substitutes           substitutes
}

// NewHost returns a library whose standard streams are these.
func NewHost(stdin io.Reader, stdout, stderr io.Writer) *Host {
	h := &Host{stdin: standardFiles[0], stdout: standardFiles[1], stderr: standardFiles[2], errorStream: stderr, args: []string{"notebook"}}
	h.streams = map[*os.File]*stream{
		h.stdin: {File: h.stdin, in: stdin}, h.stdout: {File: h.stdout, out: stdout}, h.stderr: {File: h.stderr, out: stderr},
	}
	h.log = log.New(h.streams[h.stderr], "", log.LstdFlags)
	h.substitutes = substitutes{}
	for _, part := range []substitutes{h.files(), h.formatting(), h.logging(), h.flags(), h.json(), waiting, process, reflection} {
		maps.Copy(h.substitutes, part)
	}
	return h
}

// Substitute implements [machine.Host].
func (h *Host) Substitute(path, name string, original reflect.Value) reflect.Value {
	substitute, ok := h.substitutes[path+"."+name]
	switch reason := refused[path+"."+name]; {
	case reason != "":
		return reflect.MakeFunc(original.Type(), func([]reflect.Value) []reflect.Value {
			fail.Fail(fmt.Errorf("cells cannot call %s.%s: %s", path, name, reason))
			return nil
		})
	case !ok:
		return adaptArguments(path, name, original)
	case original.CanAddr():
		return reflect.ValueOf(substitute).Elem()
	}
	return reflect.ValueOf(substitute)
}

// StandIn implements [machine.Host].
func (h *Host) StandIn(t reflect.Type) func(any) any {
	if t != reflect.TypeFor[*os.File]() {
		return nil
	}
	return func(file any) any { return h.redirect(file.(*os.File)) }
}

// Stderr implements [machine.Host].
func (h *Host) Stderr() io.Writer { return h.errorStream }
