package explain

import (
	"context"
	"math/big"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/dominance"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

// A Mistake is a known way to go wrong. Later releases may add more.
type Mistake uint8

const (
	// Unknown is a wrong answer that follows no known pattern, or a right one.
	Unknown Mistake = iota
	// Averaged is halfway between the best options.
	Averaged
	// NotSimplest lies between the best options, but a simpler number does too.
	NotSimplest
	// Counted is the number of black sticks less the number of red ones.
	Counted
	// NotShort is a number such as 1/3, which no finite game is worth.
	NotShort
	// NotANumber is not a number, as every ordinary red and black figure is.
	NotANumber
)

// CheckValue returns how the value of p compares with a guess, and the likely
// mistake if they differ.
func CheckValue(ctx context.Context, solver *position.Solver, p position.Position, guess value.Value) (game.Order, Mistake, error) {
	order, err := solver.Compare(ctx, p, position.Of(position.Value{Value: guess}))
	if err != nil || order == game.Equal || !listable(p) {
		return order, Unknown, err
	}
	count, redBlack := countSticks(p)
	switch _, short := guess.Game(); {
	case !short:
		return order, NotShort, nil
	case redBlack && !guess.IsNumber():
		return order, NotANumber, nil
	case redBlack && guess == value.OfGame(game.Int(count)):
		return order, Counted, nil
	}
	step, err := Value(ctx, solver, p)
	return order, step.Mistake(guess), err
}

// Mistake says how a wrong guess misuses the simplicity rule, if it does.
func (s Step) Mistake(guess value.Value) Mistake {
	x, rational := guess.Rat()
	if s.Rule != Simplicity || guess == s.Value || !rational || s.Black.Endless || s.Red.Endless {
		return Unknown
	}
	var bounds []*big.Rat
	for i, side := range []Side{s.Black, s.Red} {
		for _, best := range side.Best() {
			bound, ok := best.Rat()
			if outside := [...]int{1, -1}[i]; !ok || bound.Cmp(x) == 0 || bound.Cmp(x) == outside {
				return Unknown
			}
			bounds = append(bounds, bound)
		}
	}
	if len(bounds) == 2 && new(big.Rat).Add(bounds[0], bounds[1]).Cmp(new(big.Rat).Add(x, x)) == 0 {
		return Averaged
	}
	return NotSimplest
}

// countSticks returns black less red, if p is an ordinary figure with no green stick.
func countSticks(p position.Position) (count int64, redBlack bool) {
	f, ok := p.Figure()
	if !ok || f.IsChildish() {
		return 0, false
	}
	for _, edge := range f.Edges() {
		switch edge.Color {
		case game.Black:
			count++
		case game.Red:
			count--
		default:
			return 0, false
		}
	}
	return count, true
}

// CheckOutcome reports whether a guess is the outcome of p. If it is not, starter
// is a player for whose start it names the wrong winner.
func CheckOutcome(ctx context.Context, solver *position.Solver, p position.Position, guess game.Outcome) (right bool, starter game.Color, err error) {
	outcome, err := solver.Outcome(ctx, p)
	if err != nil {
		return false, 0, err
	}
	if dominance.WinsSecond(game.Red, outcome) != dominance.WinsSecond(game.Red, guess) {
		return false, game.Black, nil
	}
	return outcome == guess, game.Red, nil
}
