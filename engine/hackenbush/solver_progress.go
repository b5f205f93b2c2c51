package hackenbush

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/internal/asked"
)

// Progress tells how far the work on one figure has come.
type Progress struct {
	Elapsed   time.Duration
	Positions int64  // searched so far
	Low, High Bound  // proved for the value that was asked for, or for what About says
	About     string // such as "the value of lr"; empty for the value that was asked for
}

// within turns the progress on one figure into that on the question of which it is part.
func (p Progress) within(q asked.Question) Progress {
	p.Low.Number, p.High.Number = p.Low.Number.Add(q.Low), p.High.Number.Add(q.High)
	if q.About != nil {
		p.About = q.About()
	}
	return p
}

// A Bound is a number that a value is proved not to pass, or if Strict not to reach.
type Bound struct {
	Number dyadic.Number
	Strict bool
}

// String returns one line, such as "2.5 s, 1,400,000 positions, 0 < value <= 3".
// Long bounds are rounded outwards.
func (p Progress) String() string {
	low, high := p.Low.shortened(), Bound{p.High.Number.Neg(), p.High.Strict}.shortened()
	subject, meaning := "value", ""
	if p.About != "" {
		subject, meaning = "x", ", where x is "+p.About
	}
	return fmt.Sprintf("%.1f s, %s, %v %s %s %s %v%s",
		p.Elapsed.Seconds(), positionCount(p.Positions), low.Number, low.relation(), subject, high.relation(), high.Number.Neg(), meaning)
}

// shortened returns a lower bound that is short enough to read.
func (b Bound) shortened() Bound {
	const places = 24
	if b.Number.Exponent() <= places {
		return b
	}
	return Bound{b.Number.Shift(places).Floor().Shift(-places), true}
}

func (b Bound) relation() string {
	if b.Strict {
		return "<"
	}
	return "<="
}

func positionCount(n int64) string {
	if n == 1 {
		return "1 position"
	}
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits + " positions"
}

// Stopped is the error of a search that ended early, with what it had proved.
type Stopped struct {
	Progress Progress
	Cause    error
}

func (s *Stopped) Error() string {
	switch {
	case errors.Is(s.Cause, context.DeadlineExceeded):
		return fmt.Sprintf("timed out after %v", s.Progress)
	case errors.Is(s.Cause, context.Canceled):
		return fmt.Sprintf("interrupted after %v", s.Progress)
	}
	return fmt.Sprintf("stopped after %v: %v", s.Progress, s.Cause)
}

// Unwrap returns the cause, such as [context.Canceled] or [game.ErrBudget].
func (s *Stopped) Unwrap() error { return s.Cause }
