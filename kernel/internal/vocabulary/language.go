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

// translate leaves alone the lines of code in a traceback, which are indented, and the text of a user's panic.
func translate(l messages.Language, fault *cells.Error) {
	english := strings.Split(fault.Message, "\n")
	said := append([]string{l.Translate(english[0])}, english[1:]...)
	if fault.Kind == cells.KindPanic && !strings.HasPrefix(english[0], "runtime error: ") {
		said = english
	}
	fault.Message = strings.Join(said, "\n")
	for i, line := range fault.Traceback {
		if place, isMessage := strings.CutSuffix(line, english[0]); i == 0 && isMessage {
			fault.Traceback[i] = place + said[0]
		} else if i >= len(english) && !strings.HasPrefix(line, "    ") {
			fault.Traceback[i] = l.Translate(line)
		}
	}
}
