package run

import (
	"context"
	"errors"
	"strings"
	"sync"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/notebook/ipynb"
)

// A recording collects the outputs of one run as a front end would show them.
type recording struct {
	mu       sync.Mutex
	displays map[string]*shownBundle // by id, shared by all outputs that have it
	size     int
	overflow func() // stops a run whose outputs could never be saved
}

// A cellRecord is the session.Output of one cell.
type cellRecord struct {
	*recording
	entries   []*entry
	clearNext bool
}

// An entry is an output that may still change.
type entry struct {
	ipynb.Output
	printed []byte
	bundle  *shownBundle
}

// A shownBundle is what one or more entries display.
type shownBundle struct {
	mime.Bundle
	entries int
}

func (e *entry) size() int {
	if e.bundle != nil {
		return e.bundle.Size()
	}
	return len(e.printed)
}

func (r *cellRecord) Stream(name, text string) {
	r.add(&entry{Output: ipynb.Output{Type: ipynb.Stream, Name: name}, printed: []byte(text)})
}

func (r *cellRecord) Display(b mime.Bundle, id string) {
	shared := &shownBundle{Bundle: b}
	if id != "" {
		r.Update(b, id)
		r.mu.Lock()
		if r.displays[id] == nil {
			r.displays[id] = shared
		}
		shared = r.displays[id]
		r.mu.Unlock()
	}
	r.add(&entry{Output: ipynb.Output{Type: ipynb.Display}, bundle: shared})
}

func (r *cellRecord) Update(b mime.Bundle, id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	shared := r.displays[id]
	if shared == nil {
		return
	}
	size := r.size + shared.entries*(b.Size()-shared.Size())
	if size > ipynb.MaxSize {
		r.overflow()
		return
	}
	r.size, shared.Bundle = size, b
}

func (r *cellRecord) Clear(wait bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.clearNext = wait; !wait {
		r.clear()
	}
}

func (r *cellRecord) Input(context.Context, string) (string, error) {
	return "", errors.New("nobody can type an answer while a notebook runs from the command line")
}

func (r *cellRecord) clear() {
	for _, e := range r.entries {
		r.size -= e.size()
		if e.bundle != nil {
			e.bundle.entries--
		}
	}
	r.entries, r.clearNext = nil, false
}

func (r *cellRecord) add(e *entry) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.clearNext {
		r.clear()
	}
	if r.size+e.size() > ipynb.MaxSize {
		r.overflow()
		return
	}
	r.size += e.size()
	if e.bundle != nil {
		e.bundle.entries++
	}
	r.entries = append(r.entries, e)
}

// outputs returns what the cell shows in the end. A display that was blanked, as
// a progress line is, leaves no trace: whether it appeared depends on timing.
func (r *cellRecord) outputs() []ipynb.Output {
	r.mu.Lock()
	defer r.mu.Unlock()
	var kept []entry
	for _, e := range r.entries {
		last := len(kept) - 1
		switch {
		case e.Type == ipynb.Display && e.size() == 0, e.Type == ipynb.Stream && e.size() == 0:
		case e.Type == ipynb.Stream && last >= 0 && kept[last].Type == ipynb.Stream && kept[last].Name == e.Name:
			kept[last].printed = append(kept[last].printed, e.printed...)
		default:
			kept = append(kept, *e)
		}
	}
	var outputs []ipynb.Output
	for _, e := range kept {
		if e.Type == ipynb.Stream {
			e.Text = strings.ToValidUTF8(string(e.printed), "\uFFFD")
		} else if e.bundle != nil {
			e.Data = ipynb.DataOf(e.bundle.Bundle)
		}
		outputs = append(outputs, e.Output)
	}
	return outputs
}
