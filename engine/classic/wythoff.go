package classic

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"sync"

	"hackenbush/engine/game"
	"hackenbush/engine/rules"
)

// In Wythoff's game, a move takes any number of counters from one of two heaps,
// or the same number from both.
var wythoff = rules.Define(rules.Game[pair]{
	Name: "wythoff", Example: "5, 7", Concurrent: true, Impartial: true,
	Moves: func(p pair, _ game.Color) (moves []pair) {
		for _, take := range []pair{{1, 0}, {0, 1}, {1, 1}} {
			for left := (pair{p.m - take.m, p.n - take.n}); min(left.m, left.n) >= 0; left = (pair{left.m - take.m, left.n - take.n}) {
				moves = append(moves, left)
			}
		}
		return moves
	},
	Split: func(parts []pair, p pair) []pair { return append(parts, pair{min(p.m, p.n), max(p.m, p.n)}) },
	Size:  pair.total, Known: wythoffValue, Outcome: wythoffOutcome,
	Parse: parsePair, Format: pair.String, Diagram: func(p pair) rules.Diagram { return counters(p.m, p.n) },
})

// wythoffOutcome uses Wythoff's theorem: the starter loses just when the heaps are ⌊kφ⌋ and ⌊kφ⌋ + k.
func wythoffOutcome(p pair) (game.Outcome, bool) {
	k, x := big.NewInt(int64(p.n-p.m)), big.NewInt(5)
	x.Mul(x, k).Mul(x, k).Sqrt(x).Add(x, k).Rsh(x, 1)
	if x.Cmp(big.NewInt(int64(p.m))) == 0 {
		return game.Zero, true
	}
	return game.Fuzzy, true
}

const maxWythoff = 4096

// wythoffTables keeps tables of nim-values between calls, until they are collected.
var wythoffTables = sync.Pool{New: func() any { return new([][]uint16) }}

func wythoffValue(ctx context.Context, p pair) (g game.Game, known bool, err error) {
	if outcome, _ := wythoffOutcome(p); outcome == game.Zero {
		return game.Game{}, true, nil
	}
	if p.m == 0 {
		return game.Nimber(uint64(p.n)), true, nil
	}
	if p.n > maxWythoff {
		return g, false, fmt.Errorf("%w: Wythoff's game has values for heaps of up to %d, and past that only its outcome", game.ErrTooLarge, maxWythoff)
	}
	table, _ := wythoffTables.Get().(*[][]uint16)
	defer wythoffTables.Put(table)
	if len(*table) <= p.n {
		if *table, err = wythoffTable(ctx, min(maxWythoff, p.n+p.n/4+16)+1); err != nil {
			return g, false, err
		}
	}
	return game.Nimber(uint64((*table)[p.n][p.m])), true, nil
}

// wythoffTable gives the nim-value at [n][m], for m ≤ n < size: the least that
// is not yet in its row, its column or its diagonal.
func wythoffTable(ctx context.Context, size int) ([][]uint16, error) {
	words := 3*size/64 + 1
	table, lines, diagonals := make([][]uint16, size), make([]uint64, size*words), make([]uint64, size*words)
	for n := range table {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		table[n] = make([]uint16, n+1)
		for m := range table[n] {
			row, column, diagonal := lines[n*words:], lines[m*words:], diagonals[(n-m)*words:]
			w := 0
			for ^(row[w] | column[w] | diagonal[w]) == 0 {
				w++
			}
			bit := bits.TrailingZeros64(^(row[w] | column[w] | diagonal[w]))
			row[w], column[w], diagonal[w] = row[w]|1<<bit, column[w]|1<<bit, diagonal[w]|1<<bit
			table[n][m] = uint16(64*w + bit)
		}
	}
	return table, nil
}
