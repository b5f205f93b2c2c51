package sketch

import (
	"cmp"
	"context"
	"errors"
	"time"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/show/messages"
)

// A version is a drawing as it was at some time, in milliseconds by the browser's clock.
type version struct {
	Drawing drawing `json:"drawing"`
	Time    int64   `json:"time"`
}

// A request brings the editor's drawing, and says what to find out in so many seconds.
type request struct {
	version
	Seconds float64 `json:"seconds"`
	Value   bool    `json:"value"`
	Cuts    bool    `json:"cuts"`
}

type answer struct {
	Newer      *version       `json:"newer,omitempty"` // in place of all else, if the editor is behind
	Text       string         `json:"text"`            // the figure's notation
	Value      string         `json:"value,omitempty"` // or its bounds
	Winner     string         `json:"winner,omitempty"`
	Notes      map[int]string `json:"notes,omitempty"` // by the index of a stick
	Unfinished bool           `json:"unfinished,omitempty"`
}

// describe finds out what it can in the time that the request allows.
func describe(ctx context.Context, solver *position.Solver, language messages.Language, f hackenbush.Figure, indexes []int, r request) (answer, error) {
	limited, cancel := context.WithTimeout(ctx, time.Duration(min(r.Seconds, 3600)*float64(time.Second)))
	defer cancel()
	a := answer{Text: f.String(), Notes: map[int]string{}}
	var err error
	if r.Value {
		err = a.findValue(limited, solver, language, f)
	}
	if r.Cuts && err == nil {
		err = a.findCuts(limited, solver, f, indexes)
	}
	if a.Unfinished = errors.Is(err, context.DeadlineExceeded); a.Unfinished {
		return a, ctx.Err()
	}
	return a, err
}

func (a *answer) findValue(ctx context.Context, solver *position.Solver, language messages.Language, f hackenbush.Figure) error {
	v, err := solver.Value(ctx, position.Of(position.Figure{Figure: f}))
	if err == nil {
		text, _ := v.Brief(game.Unicode, 120)
		a.Value, a.Winner = language.Say(messages.SketchValue, text), language.Winner(v.Outcome())
	} else if stopped, ok := errors.AsType[*hackenbush.Stopped](err); ok {
		low, high := stopped.Progress.Low, stopped.Progress.High
		a.Value = language.Say(messages.SketchBounds, low.Number, relation(low), relation(high), high.Number)
		switch {
		case low.Number.Sign() > 0 || low.Number.Sign() == 0 && low.Strict:
			a.Winner = language.Winner(game.Positive)
		case high.Number.Sign() < 0 || high.Number.Sign() == 0 && high.Strict:
			a.Winner = language.Winner(game.Negative)
		}
	}
	return err
}

func relation(b hackenbush.Bound) string {
	if b.Strict {
		return "<"
	}
	return "≤"
}

func (a *answer) findCuts(ctx context.Context, solver *position.Solver, f hackenbush.Figure, indexes []int) error {
	for _, edge := range append(f.Legal(game.Black), f.Legal(game.Red)...) {
		after, err := f.Cut(edge)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		v, err := solver.Value(ctx, position.Of(position.Figure{Figure: after}))
		if err != nil {
			return err
		}
		a.Notes[indexes[edge]], _ = v.Brief(game.Unicode, 26)
	}
	return nil
}
