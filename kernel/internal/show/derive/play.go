package derive

import (
	"context"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/value"
)

// A Move goes from one part of a sum to one of its options.
type Move struct {
	From, To *Form
	After    *Form // the whole sum
	GoesOn   bool  // the move is the last that is shown of an endless list
}

// WinsSecond reports whether the player of a side wins f when the other starts.
func (f *Form) WinsSecond(side int) bool {
	outcome := f.Value.Outcome()
	return outcome == game.Zero || outcome == [...]game.Outcome{Left: game.Positive, Right: game.Negative}[side]
}

// eachList visits one side's options in each part of the sum f. Parts that are alike count once.
func (f *Form) eachList(ctx context.Context, side int, visit func(l List, move func(*Form) (Move, error)) error) error {
	if len(f.Operands) > mostOptions {
		return ErrUnlisted
	}
	for i, part := range f.Operands {
		if slices.ContainsFunc(f.Operands[:i], func(p *Form) bool { return p.Shape == Simplest && part.Shape == Simplest && p.Value == part.Value }) {
			continue
		}
		sides, err := part.Options(ctx)
		if err != nil {
			return err
		}
		move := func(option *Form) (Move, error) {
			stays := []*Form{option}
			if option.Shape == Simplest && option.Value == (value.Value{}) {
				stays = nil
			}
			after, err := SumOf(ctx, slices.Concat(f.Operands[:i], stays, f.Operands[i+1:])...)
			return Move{From: part, To: option, After: after}, err
		}
		for _, l := range sides[side] {
			if err := visit(l, move); err != nil {
				return err
			}
		}
	}
	return nil
}

// Moves lists one side's moves in the sum f: of an endless list, the first few.
func (f *Form) Moves(ctx context.Context, side int) (moves []Move, err error) {
	err = f.eachList(ctx, side, func(l List, move func(*Form) (Move, error)) error {
		first, err := l.First(ctx)
		for i, option := range first {
			m, err := move(option)
			if err != nil {
				return err
			}
			m.GoesOn = l.Endless && i == len(first)-1
			moves = append(moves, m)
		}
		return err
	})
	return moves, err
}

// WinningMove returns a move with which one side wins the sum f. It likes best one
// that leaves 0, for that shows the balance. If it finds none, the error is ErrUnlisted.
func (f *Form) WinningMove(ctx context.Context, side int) (Move, error) {
	var best Move
	err := f.eachList(ctx, side, func(l List, move func(*Form) (Move, error)) error {
		option, err := l.find(ctx, func(option *Form) (bool, error) {
			m, err := move(option)
			return err == nil && m.After.WinsSecond(side), err
		})
		if option == nil || err != nil {
			return err
		}
		m, err := move(option)
		if err == nil && (best.After == nil || m.After.Value == (value.Value{}) && best.After.Value != (value.Value{})) {
			best = m
		}
		return err
	})
	if err == nil && best.After == nil {
		err = ErrUnlisted
	}
	return best, err
}
