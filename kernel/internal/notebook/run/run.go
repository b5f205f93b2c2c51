// Package run executes a notebook with no Jupyter.
package run

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/session"
)

// Options say how a notebook is run.
type Options struct {
	Timeout     time.Duration // for each cell; 0 for none
	AllowErrors bool          // record a failure and go on
	// Starting and Excused, if set, hear of each code cell as it starts, and of
	// each unexpected failure that the run goes on after.
	Starting func(number int)
	Excused  func(*CellError)
}

// A CellError is the failure of one cell.
type CellError struct {
	Number    int // among all cells, from 1
	Count     int // the n of In[n]
	Message   string
	Traceback []string
	// Unanswered is true of a worksheet's cell that failed after an empty answer.
	// It is left as if it had not run.
	Unanswered bool
}

func (e *CellError) Error() string {
	return fmt.Sprintf("cell %d (In[%d]) failed: %s", e.Number, e.Count, e.Message)
}

var errTimeout = errors.New("timeout")

// Notebook executes the code cells in a new session and returns the notebook with
// their outputs. A cell tagged raises-exception may fail, and one tagged
// skip-execution is left as it is. The error for a failed cell is a *CellError.
func Notebook(ctx context.Context, nb *ipynb.Notebook, o Options) (*ipynb.Notebook, error) {
	if err := nb.CheckLanguage(); err != nil {
		return nil, err
	}
	s, err := session.New()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	r := &runner{Options: o, session: s, records: map[int]*cellRecord{}}
	r.recording = &recording{displays: map[string]*shownBundle{}, overflow: func() { cancel(ipynb.ErrTooLarge) }}
	result := &ipynb.Notebook{Metadata: withKernel(nb.Metadata), Cells: slices.Clone(nb.Cells), Minor: nb.Minor}
	for i := 0; i < len(result.Cells) && err == nil; i++ {
		err = r.run(ctx, i, &result.Cells[i])
	}
	s.Close()
	if err != nil {
		return nil, err
	}
	for i, record := range r.records {
		result.Cells[i].Outputs = record.outputs()
	}
	return result, nil
}

// withKernel describes this run's language, and names this kernel unless the author chose another.
func withKernel(m ipynb.Metadata) ipynb.Metadata {
	var info ipynb.Metadata // a map is written in the order of its keys, as Jupyter writes it
	language, _ := json.Marshal(session.Language())
	_ = json.Unmarshal(language, &info)
	m = m.With("language_info", info)
	spec := ipynb.Get[ipynb.Metadata](m, "kernelspec")
	if ipynb.Get[string](spec, "name") != "" && ipynb.Get[string](spec, "display_name") != "" {
		return m
	}
	spec = spec.With("name", session.KernelName).With("display_name", session.DisplayName)
	return m.With("kernelspec", spec.With("language", "go"))
}

type runner struct {
	Options
	session    *session.Session
	recording  *recording
	records    map[int]*cellRecord // by the cell's index
	count      int
	unanswered bool // a worksheet's empty answer has gone by
}

func (r *runner) run(ctx context.Context, index int, c *ipynb.Cell) error {
	if c.Type != ipynb.Code || c.Tagged("skip-execution") {
		return nil
	}
	c.Outputs, c.Count = nil, 0
	r.unanswered = r.unanswered || c.IsBlankAnswer()
	if strings.TrimSpace(c.Source) == "" || c.IsBlankAnswer() {
		return nil
	}
	if r.Starting != nil {
		r.Starting(index + 1)
	}
	r.count++
	c.Count = r.count
	record := &cellRecord{recording: r.recording}
	r.records[index] = record

	cellCtx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	if r.Timeout > 0 {
		defer time.AfterFunc(r.Timeout, func() { cancel(errTimeout) }).Stop()
	}
	result, err := r.session.Execute(cellCtx, fmt.Sprintf("In[%d]", c.Count), strings.ReplaceAll(c.Source, "\r\n", "\n"), record)
	if err == nil && result != nil {
		record.add(&entry{Output: ipynb.Output{Type: ipynb.Result}, bundle: &shownBundle{Bundle: result}})
	}
	failure := &CellError{Number: index + 1, Count: c.Count}
	if ctx.Err() != nil {
		if failure.Message = "interrupted"; errors.Is(context.Cause(ctx), ipynb.ErrTooLarge) {
			failure.Message = fmt.Sprintf("the outputs are larger than a notebook's limit of %d MiB", ipynb.MaxSize>>20)
		}
		return failure
	}
	if err == nil {
		return nil
	}

	var kind string
	kind, failure.Message, failure.Traceback = session.Describe(err)
	timedOut := errors.Is(context.Cause(cellCtx), errTimeout)
	if timedOut {
		kind, failure.Message = "Timeout", fmt.Sprintf("it ran past the timeout of %v", r.Timeout)
		failure.Traceback = append([]string{"The cell ran past the timeout of " + r.Timeout.String() + "."}, failure.Traceback...)
	}
	record.add(&entry{Output: ipynb.Output{Type: ipynb.Failure, Name: kind, Text: failure.Message, Traceback: failure.Traceback}})
	switch {
	case c.Tagged("raises-exception") && !timedOut:
		return nil
	case r.unanswered:
		failure.Unanswered, c.Count = true, 0
		delete(r.records, index)
	case !r.AllowErrors:
		return failure
	}
	if r.Excused != nil {
		r.Excused(failure)
	}
	return nil
}
