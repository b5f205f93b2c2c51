package derive

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

// The sides of a form.
const (
	Left = iota
	Right
)

// Players says whose moves each side holds.
var Players = [2]game.Color{Left: game.Black, Right: game.Red}

const (
	mostOptions = 24 // on one side
	shownTerms  = 3  // of an endless list, unless more were typed
)

// Sides is the left and the right options of a form.
type Sides [2][]List

// A List is one option, or an endless list of them.
type List struct {
	Endless bool
	shown   int
	At      func(ctx context.Context, n int) (*Form, error)
}

func only(f *Form) List {
	return List{shown: 1, At: func(context.Context, int) (*Form, error) { return f, nil }}
}

// First returns the option, or the start of the endless list.
func (l List) First(ctx context.Context) ([]*Form, error) {
	forms := make([]*Form, l.shown)
	for n := range forms {
		var err error
		if forms[n], err = l.At(ctx, n); err != nil {
			return nil, err
		}
	}
	return forms, nil
}

func (l List) mapped(change func(context.Context, *Form) (*Form, error)) List {
	return List{l.Endless, l.shown, func(ctx context.Context, n int) (*Form, error) {
		f, err := l.At(ctx, n)
		if err != nil {
			return nil, err
		}
		return change(ctx, f)
	}}
}

// find returns the first option that passes a test, or nil. Along an endless list
// the even terms, and the odd ones, move one way, so it can look far ahead and then halve.
func (l List) find(ctx context.Context, test func(*Form) (bool, error)) (found *Form, err error) {
	passes := func(n int) bool {
		f, errAt := l.At(ctx, n)
		ok := false
		if err = errAt; err == nil {
			ok, err = test(f)
		}
		if ok {
			found = f
		}
		return ok
	}
	for n := range l.shown {
		if passes(n) || err != nil {
			return found, err
		}
	}
	const farthest, longestName = math.MaxInt / 2, 400
	for low, high := l.shown-1, l.shown; l.Endless && high <= farthest/2 && err == nil; low, high = high, 2*high {
		if passes(high) || err == nil && passes(high+1) {
			for high++; high-low > 1; {
				if middle := low + (high-low)/2; passes(middle) {
					high = middle
				} else {
					low = middle
				}
			}
			return found, nil
		}
		if f, errAt := l.At(ctx, high); errAt != nil || len(f.Value.String()) > longestName {
			break
		}
	}
	return nil, ctx.Err()
}

// continued goes on with a typed list. In each pattern that the engine accepts the steps are geometric.
func continued(typed []*Form) List {
	return List{true, min(len(typed), mostOptions), func(ctx context.Context, n int) (*Form, error) {
		if n < len(typed) {
			return typed[n], nil
		}
		var err error
		do := func(operation func(value.Value, context.Context, value.Value) (value.Value, error), v, w value.Value) value.Value {
			if err == nil {
				v, err = operation(v, ctx, w)
			}
			return v
		}
		one, count := value.OfGame(game.Int(1)), value.OfGame(game.Int(int64(n)))
		step, next := do(value.Value.Sub, typed[1].Value, typed[0].Value), do(value.Value.Sub, typed[2].Value, typed[1].Value)
		if step != next {
			ratio := do(value.Value.Div, next, step)
			count = do(value.Value.Div, do(value.Value.Sub, do(value.Value.Pow, ratio, count), one), do(value.Value.Sub, ratio, one))
		}
		term := do(value.Value.Add, typed[0].Value, do(value.Value.Mul, step, count))
		return Of(term), unlisted(ctx, err)
	}}
}

// Name writes the sides as a bracket.
func (s Sides) Name(ctx context.Context) string {
	var texts [2][]string
	for side, lists := range s {
		for _, l := range lists[:min(len(lists), mostOptions)] {
			first, err := l.First(ctx)
			for _, f := range first {
				texts[side] = append(texts[side], f.Name(ctx))
			}
			if l.Endless || err != nil {
				texts[side] = append(texts[side], "…")
			}
		}
		if len(lists) > mostOptions {
			texts[side] = append(texts[side], "…")
		}
	}
	return "{" + strings.Join(texts[Left], ", ") + " | " + strings.Join(texts[Right], ", ") + "}"
}

// First returns the options of both sides: of an endless list, the first few.
func (s Sides) First(ctx context.Context) (left, right []*Form, err error) {
	var options [2][]*Form
	for side, lists := range s {
		for _, l := range lists {
			first, err := l.First(ctx)
			if err != nil {
				return nil, nil, err
			}
			options[side] = append(options[side], first...)
		}
	}
	return options[Left], options[Right], nil
}

// IsEndless reports whether either side has an endless list.
func (s Sides) IsEndless() bool {
	return slices.ContainsFunc(slices.Concat(s[Left], s[Right]), func(l List) bool { return l.Endless })
}

// Settled works out each option, and drops those that repeat.
func (s Sides) Settled(ctx context.Context) (settled Sides, err error) {
	for side, lists := range s {
		seen := map[string]bool{}
		for _, l := range lists {
			l = l.mapped(func(_ context.Context, f *Form) (*Form, error) { return f.Settled(), nil })
			first, err := l.First(ctx)
			if err != nil {
				return settled, err
			}
			key := ""
			for _, f := range first {
				key += f.Value.String() + " as " + f.Name(ctx) + ";"
			}
			if !seen[key] {
				seen[key], settled[side] = true, append(settled[side], l)
			}
		}
	}
	return settled, nil
}

// Options returns the options of f. Those of an operation are Conway's rule for
// it, filled in. The error is ErrUnlisted or the context's.
func (f *Form) Options(ctx context.Context) (sides Sides, err error) {
	switch f.Shape {
	case Simplest:
		sides, err = simplestOptions(ctx, f.Value)
	case Bracket:
		sides = f.typed
	default:
		sides, err = f.ruleOptions(ctx)
	}
	if err == nil && max(len(sides[Left]), len(sides[Right])) > mostOptions {
		err = ErrUnlisted
	}
	return sides, unlisted(ctx, err)
}

func simplestOptions(ctx context.Context, v value.Value) (sides Sides, err error) {
	if _, whole := v.Brief(game.ASCII, mostLetters); !whole { // nobody could follow the steps
		return sides, ErrUnlisted
	}
	if g, short := v.Game(); short {
		for side, player := range Players {
			options, err := g.Options(ctx, player)
			if err != nil {
				return sides, err
			}
			for _, option := range options[:min(len(options), mostOptions+1)] {
				sides[side] = append(sides[side], only(Of(value.OfGame(option))))
			}
		}
		return sides, nil
	}
	r, isReal := v.Rat()
	if isReal && hasLongPeriod(r) {
		return Sides{Left: {nearer(r, Left)}, Right: {nearer(r, Right)}}, nil
	}
	signs, err := v.Signs()
	if len(signs.String()) > 2*mostLetters {
		return sides, ErrUnlisted
	}
	for side, sign := range [...]int{Left: 1, Right: -1} {
		_, endless, ok := signs.Cut(sign, 0)
		if !ok {
			continue
		}
		l := List{endless, 1, func(ctx context.Context, n int) (*Form, error) {
			cut, _, ok := signs.Cut(sign, n)
			if !ok {
				return nil, ErrUnlisted
			}
			x, err := cut.Number()
			return Of(value.OfSurreal(x)), unlisted(ctx, err)
		}}
		if endless {
			l.shown = shownTerms
		}
		if isReal { // it takes one more to fix the pattern, so that the form reads back
			l.shown++
		}
		sides[side] = []List{l}
	}
	return sides, err
}

// hasLongPeriod is true of a fraction such as 1/100, whose cuts a period apart have too many digits to read.
func hasLongPeriod(r *big.Rat) bool {
	const mostShort = 9
	return new(big.Int).Rsh(r.Denom(), r.Denom().TrailingZeroBits()).Cmp(big.NewInt(mostShort)) > 0
}

// nearer lists one side's cuts of the stalk of r, which is not dyadic, one by one from the first that are near it.
func nearer(r *big.Rat, side int) List {
	const farthest = 1 << 12
	return List{true, shownTerms, func(_ context.Context, n int) (*Form, error) {
		last := new(big.Rat)
		for places := uint(0); places < farthest; places++ {
			unit := new(big.Int).Lsh(big.NewInt(1), places)
			count := new(big.Int).Mul(r.Num(), unit)
			if count.CmpAbs(r.Denom()) < 0 {
				continue
			}
			cut := new(big.Rat).SetFrac(count.Add(count.Div(count, r.Denom()), big.NewInt(int64(side))), unit)
			if cut.Cmp(last) == 0 {
				continue
			}
			if last, n = cut, n-1; n < 0 {
				return Of(value.OfSurreal(surreal.FromRat(cut))), nil
			}
		}
		return nil, ErrUnlisted
	}}
}
