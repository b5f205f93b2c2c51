package heap

import (
	"context"
	"fmt"
	"iter"

	"hackenbush/engine/game"
)

const (
	maxMoves     = 1 << 20
	bytesPerMove = 200
)

// Heaps is a position: some heaps under one set of rules. It is immutable and
// comparable, and the zero value is Nim with no heaps.
type Heaps struct {
	rules Rules
	sizes list
}

// New returns the position with heaps of these sizes.
func New(rules Rules, sizes ...int) (Heaps, error) {
	for _, size := range sizes {
		if err := checkSize(size); err != nil {
			return Heaps{}, err
		}
	}
	return Heaps{rules, listOf(sizes)}, nil
}

func checkSize(size int) error {
	if size < 0 {
		return fmt.Errorf("a heap cannot have %d counters: its size must be 0 or more", size)
	}
	return nil
}

// Rules returns the rules of h.
func (h Heaps) Rules() Rules { return h.rules }

// Sizes returns the size of each heap, in the order given.
func (h Heaps) Sizes() []int { return h.sizes.ints() }

// String returns h as a term of figure notation, such as nim(3,4,5), kayles(7),
// octal(0.137, 9) or subtraction({1,3,4}, 10).
func (h Heaps) String() string {
	name, argument := h.rules.written()
	if argument != "" && h.sizes != "" {
		argument += ", "
	}
	return name + "(" + argument + h.sizes.String() + ")"
}

// Value returns the value of h, a nimber. For many positions use a [Solver].
func (h Heaps) Value(ctx context.Context) (game.Game, error) { return new(Solver).Value(ctx, h) }

// A Move takes counters from one heap. Think of the heap as a row: Left
// counters stay on one side of those taken, and Right on the other. Under a
// hexadecimal code, any counters besides these make a third heap.
type Move struct {
	Heap        int // an index into Sizes
	Take        int
	Left, Right int // Right is 0 under rules that never split a heap
	After       Heaps
}

// Counters returns the places, counted from 0, of the first counter that m takes
// and of the one after the last. If it only splits a heap, they are those that go to the left.
func (m Move) Counters() (from, to int) {
	if m.Take == 0 {
		return 0, m.Left
	}
	return m.Left, m.Left + m.Take
}

// Moves returns the legal moves, which are the same for both players: by heap,
// then by the amount taken, then from left to right. It refuses to list more
// than 2^20, or more than fit the memory budget.
func (h Heaps) Moves(ctx context.Context) ([]Move, error) {
	limit := min(maxMoves, game.Budget(ctx)/int64(bytesPerMove+len(h.sizes)))
	// Counting comes first, so that a refusal is quick and takes no memory.
	var count int64
	for range h.moves(ctx) {
		if count++; count > maxMoves {
			return nil, fmt.Errorf("%w: %.60s has more than the %d moves that can be listed", game.ErrTooLarge, h, maxMoves)
		} else if count > limit {
			return nil, fmt.Errorf("%w: %.60s has too many moves to list", game.ErrBudget, h)
		}
	}
	moves := make([]Move, 0, count)
	for move := range h.moves(ctx) {
		move.After = h.after(move)
		moves = append(moves, move)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return moves, nil
}

// moves yields each move without its After, and ends early with the context.
func (h Heaps) moves(ctx context.Context) iter.Seq[Move] {
	takes, splits := h.rules.takes(), h.rules.Splits()
	return func(yield func(Move) bool) {
		for i, size := range h.Sizes() {
			offer := func(amount, left, middle int) bool {
				return ctx.Err() == nil && yield(Move{Heap: i, Take: amount, Left: left, Right: size - amount - left - middle})
			}
			for amount := 1; h.rules == Nim() && amount <= size; amount++ {
				if !offer(amount, size-amount, 0) {
					return
				}
			}
			for _, t := range takes {
				if t.amount > size {
					break
				}
				if !t.places(size-t.amount, splits, offer) {
					return
				}
			}
		}
	}
}

// places offers each way to leave rest counters, and reports whether all were
// accepted. Three heaps are offered only from the smallest to the largest.
func (t take) places(rest int, bothEnds bool, offer func(amount, left, middle int) bool) bool {
	if rest == 0 {
		return !t.none || offer(t.amount, 0, 0)
	}
	if t.one && bothEnds && !offer(t.amount, 0, 0) {
		return false
	}
	for left := 1; t.two && left < rest; left++ {
		if (!t.unequal || 2*left != rest) && !offer(t.amount, left, 0) {
			return false
		}
	}
	for left := 1; t.three && left <= rest/3; left++ {
		for middle := left; middle <= (rest-left)/2; middle++ {
			if !offer(t.amount, left, middle) {
				return false
			}
		}
	}
	return !t.one || offer(t.amount, rest, 0)
}

func (h Heaps) middle(m Move) int { return h.sizes.at(m.Heap) - m.Take - m.Left - m.Right }

// after keeps an emptied heap as 0 if heaps never split, so that they keep their
// places, or if it is the last.
func (h Heaps) after(m Move) Heaps {
	var pieces []int
	switch {
	case h.middle(m) > 0:
		pieces = []int{m.Left, h.middle(m), m.Right}
	case m.Left > 0 && m.Right > 0:
		pieces = []int{m.Left, m.Right}
	case m.Left+m.Right > 0 || !h.rules.Splits() || len(h.sizes) == entryBytes:
		pieces = []int{m.Left + m.Right}
	}
	h.sizes = h.sizes[:entryBytes*m.Heap] + listOf(pieces) + h.sizes[entryBytes*(m.Heap+1):]
	return h
}
