package heap

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"hackenbush/engine/game"
)

// ErrNoPeriod is wrapped by the error for a heap too large to work out directly,
// under rules for which no period was found.
var ErrNoPeriod = errors.New("no period was found")

// A Period says that from the heap of size Start on, the nim-values repeat
// every Length heaps. Both are the least possible.
type Period struct {
	Start, Length int
}

// NimValue returns n such that one heap of this size has the value *n.
//
// Every heap of up to 2^20 counters is worked out, or 2^14 if heaps split in three.
// For a larger one the search for a period goes on for a fixed amount of work, up
// to heaps of 2^22 counters, and a heap that it does not reach gives [ErrNoPeriod].
func (r Rules) NimValue(ctx context.Context, size int) (uint64, error) {
	h, err := New(r, size)
	if err != nil {
		return 0, err
	}
	return new(Solver).nimSum(ctx, h)
}

// Period returns the period of the nim-values, proved by the periodicity theorem
// of Guy and Smith. It searches as far as [Rules.NimValue] does.
func (r Rules) Period(ctx context.Context) (Period, error) { return new(Solver).Period(ctx, r) }

// A Solver remembers the nim-values of the last few rules that it met. The zero
// value is ready to use, and it is safe for concurrent use.
type Solver struct {
	mu   sync.Mutex
	idle []*sequence // the most recent last
}

// Value returns the value of h, within the limits of [Rules.NimValue].
func (s *Solver) Value(ctx context.Context, h Heaps) (game.Game, error) {
	sum, err := s.nimSum(ctx, h)
	return game.Nimber(sum), err
}

// Period is [Rules.Period], remembered.
func (s *Solver) Period(ctx context.Context, r Rules) (Period, error) {
	if r == Nim() {
		return Period{}, fmt.Errorf("%w: in nim a heap of n has the value *n, so no value repeats", ErrNoPeriod)
	}
	q := s.borrow(r)
	defer s.giveBack(q)
	err := q.reach(ctx, math.MaxInt)
	return q.period, err
}

// MovesTo returns the first moves from h that leave a nim-value, up to most of
// them, in the order of [Heaps.Moves]. Like that, it refuses to list more than 2^20.
func (s *Solver) MovesTo(ctx context.Context, h Heaps, value uint64, most int) (found []Move, err error) {
	sum, err := s.nimSum(ctx, h)
	if err != nil {
		return nil, err
	}
	sizes := h.Sizes()
	nimValue := func(size int) uint64 { return uint64(size) }
	candidates := func(yield func(Move) bool) {
		for i, size := range sizes {
			if left := uint64(size) ^ sum ^ value; left < uint64(size) && !yield(Move{Heap: i, Take: size - int(left), Left: int(left)}) {
				return
			}
		}
	}
	if h.rules != Nim() && len(sizes) > 0 {
		q := s.borrow(h.rules)
		defer s.giveBack(q)
		if err := q.reach(ctx, slices.Max(sizes)); err != nil {
			return nil, err
		}
		nimValue, candidates = func(size int) uint64 { return uint64(q.at(size)) }, h.moves(ctx)
	}
	limit, tried := min(maxMoves, game.Budget(ctx)/int64(bytesPerMove+len(h.sizes))), 0
	for move := range candidates {
		if len(found) >= most {
			break
		}
		if tried++; int64(len(found)) >= limit || tried > 256*maxMoves {
			return nil, fmt.Errorf("%w: %.60s has too many moves to list", game.ErrTooLarge, h)
		}
		if sum^nimValue(sizes[move.Heap])^nimValue(move.Left)^nimValue(h.middle(move))^nimValue(move.Right) == value {
			move.After = h.after(move)
			found = append(found, move)
		}
	}
	return found, ctx.Err()
}

func (s *Solver) nimSum(ctx context.Context, h Heaps) (sum uint64, err error) {
	sizes := h.Sizes()
	if h.rules == Nim() || len(sizes) == 0 {
		for _, size := range sizes {
			sum ^= uint64(size)
		}
		return sum, nil
	}
	q := s.borrow(h.rules)
	defer s.giveBack(q)
	largest := slices.Max(sizes)
	if err := q.reach(ctx, largest); errors.Is(err, ErrNoPeriod) {
		return 0, fmt.Errorf("%w: a heap of %d is past the limit, since %w", game.ErrTooLarge, largest, err)
	} else if err != nil {
		return 0, err
	}
	for _, size := range sizes {
		sum ^= uint64(q.at(size))
	}
	return sum, nil
}

// borrow takes a sequence away from other goroutines, which start their own
// instead of waiting where their context could not stop them.
func (s *Solver) borrow(r Rules) *sequence {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, q := range slices.Backward(s.idle) {
		if q.rules == r {
			s.idle = slices.Delete(s.idle, i, i+1)
			return q
		}
	}
	return newSequence(r)
}

func (s *Solver) giveBack(q *sequence) {
	const remembered = 4
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.idle = append(s.idle, q); len(s.idle) > remembered {
		s.idle = slices.Delete(s.idle, 0, 1)
	}
}
