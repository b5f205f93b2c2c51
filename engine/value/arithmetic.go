package value

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
)

// ErrNotANumber is wrapped by the error for a game, such as ∗, where only a
// number will do.
var ErrNotANumber = errors.New("not a number")

func notANumber(v Value, consequence string) error {
	return fmt.Errorf("%s is %w, so %s", v.name(), ErrNotANumber, consequence)
}

func (v Value) name() string {
	text, _ := v.Brief(game.Unicode, 60)
	return text
}

func fromGame(g game.Game, err error) (Value, error) { return OfGame(g), err }

func fromSurreal(x surreal.Number, err error) (Value, error) { return OfSurreal(x), err }

// numbers returns v and w as numbers, or says why that was needed.
func numbers(v, w Value, operation string) (x, y surreal.Number, err error) {
	x, xOK := v.Surreal()
	y, yOK := w.Surreal()
	if xOK && yOK {
		return x, y, nil
	}
	if xOK {
		v, w = w, v
	}
	if w.isShort() {
		return x, y, notANumber(v, "it cannot be part of "+operation)
	}
	return x, y, notANumber(v, fmt.Sprintf("it cannot be part of %s with %s, which no finite game equals", operation, w.name()))
}

// Add returns v + w.
func (v Value) Add(ctx context.Context, w Value) (Value, error) {
	if v.isShort() && w.isShort() {
		return fromGame(v.short.Add(ctx, w.short))
	}
	x, y, err := numbers(v, w, "a sum")
	if err != nil {
		return Value{}, err
	}
	return fromSurreal(x.Add(y))
}

// Sub returns v − w.
func (v Value) Sub(ctx context.Context, w Value) (Value, error) {
	if v.isShort() && w.isShort() {
		return fromGame(v.short.Sub(ctx, w.short))
	}
	return v.Add(ctx, w.Neg())
}

// Mul returns Conway's product of the canonical forms of v and w.
func (v Value) Mul(ctx context.Context, w Value) (Value, error) {
	if v.isShort() && w.isShort() {
		return fromGame(v.short.Mul(ctx, w.short))
	}
	x, y, err := numbers(v, w, "a product")
	if err != nil {
		return Value{}, err
	}
	return fromSurreal(x.Mul(ctx, y))
}

// Div returns v / w. Both must be numbers.
func (v Value) Div(ctx context.Context, w Value) (Value, error) {
	if inverse, ok := w.dyadicInverse(); ok && v.IsNumber() {
		return v.Mul(ctx, inverse)
	}
	x, y, err := numbers(v, w, "a quotient")
	if err != nil {
		return Value{}, err
	}
	return fromSurreal(x.Div(ctx, y))
}

// dyadicInverse lets fractions with a power of two below be of any size.
func (v Value) dyadicInverse() (Value, bool) {
	d, ok := v.short.Number()
	m, k := d.Parts()
	twos := int(m.TrailingZeroBits())
	if !ok || m.BitLen() != twos+1 {
		return Value{}, false
	}
	return OfGame(game.Number(dyadic.New(big.NewInt(int64(m.Sign())), twos-k))), true
}

// Pow returns the number v to the power w, as [surreal.Number.Pow] does.
func (v Value) Pow(ctx context.Context, w Value) (Value, error) {
	x, y, err := numbers(v, w, "a power")
	if err != nil {
		return Value{}, err
	}
	return fromSurreal(x.Pow(ctx, y))
}

// OrdinalSum returns v:w, the canonical form of w stacked on that of v. For
// numbers that joins their sign expansions.
func (v Value) OrdinalSum(ctx context.Context, w Value) (Value, error) {
	if v.isShort() && w.isShort() {
		return fromGame(v.short.OrdinalSum(ctx, w.short))
	}
	x, y, err := numbers(v, w, "an ordinal sum")
	if err != nil {
		return Value{}, err
	}
	base, err := x.Signs()
	if err != nil {
		return Value{}, err
	}
	top, err := y.Signs()
	if err != nil {
		return Value{}, err
	}
	whole, err := base.Then(top)
	if err != nil {
		return Value{}, err
	}
	return fromSurreal(whole.Number())
}

// Compare says how v stands to w. Any two values can be compared: ω > ∗.
func (v Value) Compare(ctx context.Context, w Value) (game.Order, error) {
	if v.isShort() && w.isShort() {
		return v.short.Compare(ctx, w.short)
	}
	// A number that is not dyadic equals no stop of a short game, and so the
	// stops settle the matter.
	vHigh, vLow := v.Stops()
	wHigh, wLow := w.Stops()
	switch {
	case v == w:
		return game.Equal, nil
	case vLow.Cmp(wHigh) > 0:
		return game.Greater, nil
	case vHigh.Cmp(wLow) < 0:
		return game.Less, nil
	}
	return game.Confused, nil
}

// Stops returns the numbers at which play ends if Black starts, and if Red does. Both stops of a number are that number.
func (v Value) Stops() (left, right surreal.Number) {
	if !v.isShort() {
		return v.number, v.number
	}
	return surreal.FromRat(v.short.LeftStop().Rat()), surreal.FromRat(v.short.RightStop().Rat())
}
