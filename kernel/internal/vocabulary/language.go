package vocabulary

import (
	"context"
	"errors"
	"strings"

	"hackenbush/kernel/internal/cells"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/vocabulary/running"
)

// Language returns the language that the notebook's cells have chosen.
func (n *Notebook) Language() messages.Language { return running.Language.In(n.settings) }

// inPlainWords spares the reader Go's names for the ways in which a cell is stopped.
var inPlainWords = strings.NewReplacer(context.Canceled.Error(), "interrupted", context.DeadlineExceeded.Error(), "out of time")

// forReader puts a cell's error in plain words, and in the notebook's language.
func (n *Notebook) forReader(ctx context.Context, err error) error {
	fault, ok := errors.AsType[*cells.Error](err)
	if !ok {
		return err
	}
	if ctx.Err() != nil {
		fault.Message = inPlainWords.Replace(fault.Message)
		for i, line := range fault.Traceback {
			fault.Traceback[i] = inPlainWords.Replace(line)
		}
	}
	translate(n.Language(), fault)
	return err
}

// translate leaves alone the text of a user's own panic.
func translate(l messages.Language, fault *cells.Error) {
	english := fault.Message
	if fault.Kind != cells.KindPanic || strings.HasPrefix(english, "runtime error: ") {
		fault.Message = l.Translate(english)
	}
	was, is := strings.Split(english, "\n"), strings.Split(fault.Message, "\n")
	for i, line := range fault.Traceback {
		if i >= len(was) {
			fault.Traceback[i] = l.Translate(line)
		} else if place, ok := strings.CutSuffix(line, was[i]); ok {
			fault.Traceback[i] = place + is[i]
		}
	}
}
