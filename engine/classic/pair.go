package classic

import (
	"fmt"
	"math"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/counts"
	"hackenbush/engine/rules"
)

// A pair is the state of a game that two numbers describe.
type pair struct{ m, n int }

func (p pair) String() string { return fmt.Sprintf("%d, %d", p.m, p.n) }
func (p pair) total() int     { return p.m + min(p.n, math.MaxInt-p.m) }

func parsePair(text string) (pair, error) {
	numbers, err := counts.Parse(text)
	if err != nil {
		return pair{}, err
	}
	if len(numbers) != 2 {
		return pair{}, fmt.Errorf("this game takes two numbers with a comma between them, not %d", len(numbers))
	}
	return pair{numbers[0], numbers[1]}, nil
}

// counters shows each heap as a row, unless one is too long.
func counters(sizes ...int) (d rules.Diagram) {
	const longest = 60
	for row, size := range sizes {
		if size > longest {
			return rules.Diagram{}
		}
		for column := range size {
			d.Spots = append(d.Spots, rules.Spot{Row: row, Column: column, Shape: rules.Counter, Color: game.Green})
		}
	}
	return d
}
