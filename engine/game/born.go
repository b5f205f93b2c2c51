package game

import (
	"context"
	"fmt"
	"slices"

	"hackenbush/engine/dyadic"
)

const (
	lastDayOfGames   = 3
	lastDayOfNumbers = 20
)

// GamesBornBy returns every game born on or before a day: 1, 4, 22 and 1474 of
// them for days 0 to 3. They come by birthday, then in the order in which
// options print. Later days are refused.
func GamesBornBy(ctx context.Context, day int) ([]Game, error) {
	if day > lastDayOfGames {
		return nil, fmt.Errorf("%w: the games born by day %d cannot be listed, as there are more than 10^12 by day 4; day 3 has 1474",
			ErrTooLarge, day)
	}
	return calculate(ctx, func(c *Calculator) []Game {
		checkDay(day)
		born, seen := []*node{zero}, map[*node]bool{zero: true}
		for range day {
			var today []*node
			choices := c.antichains(born)
			for _, l := range choices {
				for _, r := range choices {
					if n := c.bracket(l, r); !seen[n] {
						seen[n] = true
						today = append(today, n)
					}
				}
			}
			born = append(born, newNamer(c).sorted(today)...)
		}
		return games(born)
	})
}

// antichains returns the sets of games in which no two are comparable.
func (c *Calculator) antichains(all []*node) [][]Game {
	sets := [][]Game{nil}
	for _, n := range all {
		for _, set := range sets {
			if !slices.ContainsFunc(set, func(g Game) bool { return c.compare(g.node(), n) != Confused }) {
				sets = append(sets, append(slices.Clip(set), gameOf(n)))
			}
		}
	}
	return sets
}

// NumbersBornBy returns the 2^(day+1) − 1 numbers born on or before a day, in
// ascending order. Days after 20 are refused.
func NumbersBornBy(ctx context.Context, day int) ([]Game, error) {
	if day > lastDayOfNumbers {
		return nil, fmt.Errorf("%w: the numbers born by day %d cannot be listed, as they double each day; the last day listed is %d",
			ErrTooLarge, day, lastDayOfNumbers)
	}
	return calculate(ctx, func(c *Calculator) []Game {
		checkDay(day)
		// Between whole and whole+1, the halving starts on day whole+2.
		var positive []dyadic.Number
		for whole := range day {
			k := day - whole - 1
			for m := range int64(1) << k {
				positive = append(positive, dyadic.Int(int64(whole)<<k+m+1).Shift(-k))
			}
		}
		born := make([]Game, 2*len(positive)+1)
		for i, x := range positive {
			c.step()
			born[len(positive)-1-i], born[len(positive)+1+i] = gameOf(c.number(x.Neg())), gameOf(c.number(x))
		}
		return born
	})
}

func checkDay(day int) {
	if day < 0 {
		refuse("there is no day %d: the first is day 0", day)
	}
}
