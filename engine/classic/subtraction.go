package classic

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/counts"
	"hackenbush/engine/rules"
)

// In partizan subtraction, each player has their own amounts that they may take from a heap.
var partizanSubtraction = rules.Define(rules.Game[pile]{
	Name: "partizansubtraction", Example: "{1,3}, {2,3}, 7", Concurrent: true,
	Moves: func(p pile, player game.Color) (moves []pile) {
		for _, amount := range p.sets[player-game.Black].ints() {
			if amount <= p.size {
				moves = append(moves, pile{p.sets, p.size - amount})
			}
		}
		return moves
	},
	Negative: func(p pile) pile { return pile{[2]amounts{p.sets[1], p.sets[0]}, p.size} },
	Size:     pile.count, Small: 64, Outcome: partizanOutcome, Diagram: pile.diagram,
	Parse:  func(text string) (pile, error) { return parsePile(text, 2) },
	Format: func(p pile) string { return fmt.Sprintf("%v, %v, %d", p.sets[0], p.sets[1], p.size) },
})

// In all-but subtraction, a move takes any amount from a heap but those of a set.
var allBut = rules.Define(rules.Game[pile]{
	Name: "allbut", Example: "{1,3}, 9", Concurrent: true, Impartial: true,
	Moves: func(p pile, _ game.Color) (moves []pile) {
		barred := p.sets[0].ints()
		for amount := 1; amount <= p.size; amount++ {
			if _, found := slices.BinarySearch(barred, amount); !found {
				moves = append(moves, pile{p.sets, p.size - amount})
			}
		}
		return moves
	},
	Size: pile.count, Known: allButValue, Diagram: pile.diagram,
	Parse:  func(text string) (pile, error) { return parsePile(text, 1) },
	Format: func(p pile) string { return fmt.Sprintf("%v, %d", p.sets[0], p.size) },
})

const (
	maxPile    = 1 << 20
	maxAmounts = 256
)

// A pile is a heap, with the sets of amounts in its rules.
type pile struct {
	sets [2]amounts
	size int
}

func (p pile) count() int             { return p.size }
func (p pile) diagram() rules.Diagram { return counters(p.size) }

// amounts is a rising list, as its text with commas, which can be compared.
type amounts string

func (a amounts) String() string { return "{" + string(a) + "}" }

func (a amounts) ints() []int {
	list, _ := counts.Parse(string(a))
	return list
}

func parsePile(text string, sets int) (p pile, err error) {
	for i := range sets {
		var list []int
		if list, text, err = counts.CutSet(text); err != nil {
			return pile{}, err
		}
		if list = slices.Compact(slices.Sorted(slices.Values(list))); len(list) > maxAmounts || slices.Contains(list, 0) {
			return pile{}, fmt.Errorf("a set may have up to %d amounts, each of them 1 or more", maxAmounts)
		}
		texts := make([]string, len(list))
		for j, amount := range list {
			texts[j] = strconv.Itoa(amount)
		}
		p.sets[i] = amounts(strings.Join(texts, ","))
	}
	sizes, err := counts.Parse(text)
	switch {
	case err != nil:
		return pile{}, err
	case len(sizes) != 1:
		return pile{}, errors.New("the size of one heap comes after the amounts: for several heaps, add them with Sum or +")
	case sizes[0] > maxPile:
		return pile{}, fmt.Errorf("a heap of this game may have at most %d counters", maxPile)
	}
	p.size = sizes[0]
	return p, nil
}

// partizanOutcome goes up from the empty heap. It stays quick where the values grow ever deeper.
func partizanOutcome(p pile) (game.Outcome, bool) {
	sets := [2][]int{p.sets[0].ints(), p.sets[1].ints()}
	starterWins := make([][2]bool, p.size+1)
	for n := range starterWins {
		for side, amounts := range sets {
			starterWins[n][side] = slices.ContainsFunc(amounts, func(k int) bool { return k <= n && !starterWins[n-k][1-side] })
		}
	}
	return map[[2]bool]game.Outcome{
		{false, false}: game.Zero, {true, false}: game.Positive, {false, true}: game.Negative, {true, true}: game.Fuzzy,
	}[starterWins[p.size]], true
}

// allButValue goes up from the empty heap. Every smaller value has occurred, so
// the least that is missing is one that occurs only at barred distances, or a new one.
func allButValue(ctx context.Context, p pile) (game.Game, bool, error) {
	barred := p.sets[0].ints()
	values, times := make([]int32, p.size+1), []int32{1}
	for n := 1; n <= p.size && ctx.Err() == nil; n++ {
		reach, _ := slices.BinarySearch(barred, n+1)
		least := int32(len(times))
		for _, amount := range barred[:reach] {
			if times[values[n-amount]]--; times[values[n-amount]] == 0 {
				least = min(least, values[n-amount])
			}
		}
		for _, amount := range barred[:reach] {
			times[values[n-amount]]++
		}
		if values[n] = least; int(least) == len(times) {
			times = append(times, 0)
		}
		times[least]++
	}
	return game.Nimber(uint64(values[p.size])), true, ctx.Err()
}
