package cells_test

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/testing/testenv"
)

// output collects what cells print.
type output struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.buffer.Write(p)
}

// take returns what has been printed since the last time.
func (o *output) take() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	defer o.buffer.Reset()
	return o.buffer.String()
}

// notebook is a session whose two output streams are one.
type notebook struct {
	*cells.Session
	*output
	count int
}

func newNotebook(t testing.TB, config cells.Config) *notebook {
	t.Helper()
	n := &notebook{output: &output{}}
	config.Stdout, config.Stderr = n.output, n.output
	var err error
	if n.Session, err = cells.New(config); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(n.Close)
	return n
}

func (n *notebook) runFor(limit time.Duration, code string) (cells.Result, error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	n.count++
	return n.Run(ctx, "In["+strconv.Itoa(n.count)+"]", code)
}

func (n *notebook) run(code string) (cells.Result, error) { return n.runFor(time.Minute, code) }

func (n *notebook) mustRun(t testing.TB, code string) cells.Result {
	t.Helper()
	result, err := n.run(code)
	if err != nil {
		t.Fatalf("%s\n%v", strings.TrimSpace(code), err)
	}
	return result
}

func TestSharedCases(t *testing.T) {
	type row struct {
		Name, Stdout string
		Cells        []string
		Result       *string
		ErrorCells   []int `json:"error_cells"`
	}
	for _, c := range testenv.Cases[row](t, "cells.jsonl") {
		t.Run(c.Name, func(t *testing.T) {
			n := newNotebook(t, cells.Config{})
			var last cells.Result
			for i, code := range c.Cells {
				var err error
				if last, err = n.run(code); (err != nil) != slices.Contains(c.ErrorCells, i) {
					t.Fatalf("cell %d: error is %v", i, err)
				}
			}
			if got := n.take(); got != c.Stdout {
				t.Errorf("printed %q, want %q", got, c.Stdout)
			}
			if c.Result != nil && last.Text != *c.Result {
				t.Errorf("result is %q, want %q", last.Text, *c.Result)
			}
		})
	}
}
