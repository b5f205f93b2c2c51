package hb

import (
	"gonum.org/v1/plot"

	"hackenbush/engine/game"
	"hackenbush/engine/value"
	"hackenbush/plots"
)

// NumberLine stands positions over their values on a number line. Give it a
// table, or any positions, values in quotes and lists of them.
//
//	NumberLine(Stalks(3))
//	NumberLine(Fig("lr"), Fig("lrr"), "3/4")
func NumberLine(tableOrPositions ...any) Picture {
	var t Table
	isTable := false
	if len(tableOrPositions) == 1 {
		t, isTable = tableOrPositions[0].(Table)
	}
	if !isTable {
		t = TableOf(asPositions(tableOrPositions)...)
	}
	return must(plots.NumberLine(charting(), t.t, palette.Get()))
}

// BirthdayTree draws the numbers born by a day, from 0 to 6, each under the
// number it is born from. It marks the path to any numbers or positions given:
// a black step goes up in value and a red one down, just as in the number's stalk.
//
//	BirthdayTree(4, "3/8")
func BirthdayTree(days int, marked ...any) Picture {
	var values []value.Value
	for _, p := range asPositions(marked) {
		values = append(values, Value(p).v)
	}
	return must(drawOptions().BirthdayTree(days, values...))
}

// Thermograph charts how a game's two stops close in as it is cooled. They meet
// at its temperature, and the mast stands over its mean. Values grow to the left.
// It takes up to six positions or values in quotes.
//
//	Thermograph("{4 | {1 | -3}}")
func Thermograph(positionsOrTexts ...any) *plot.Plot {
	var games []game.Game
	for _, p := range asPositions(positionsOrTexts) {
		games = append(games, Value(p).short("Thermograph"))
	}
	return must(plots.Thermograph(charting(), palette.Get(), games...))
}

// SimplicityLine shows the simplicity rule for {lower | upper} on a number line.
// Older numbers have taller ticks, and the value is the tallest between the
// bounds. Each bound is a number in quotes or a position; nil is no bound.
//
//	SimplicityLine("1/4", "1")
func SimplicityLine(lower, upper any) Picture {
	var sides [2][]value.Value
	var bounds [2]*value.Value
	for i, bound := range []any{lower, upper} {
		if bound != nil {
			v := Value(bound).v
			sides[i], bounds[i] = []value.Value{v}, &v
		}
	}
	chosen := must(value.Bracket(cell().Context, sides[0], sides[1]))
	return must(plots.SimplicityLine(bounds[0], bounds[1], chosen, palette.Get()))
}

// asPositions is asPosition for each item, with lists spread out.
func asPositions(items []any) []Position {
	var positions []Position
	for _, item := range items {
		switch item := item.(type) {
		case []Position:
			positions = append(positions, item...)
		case []Game:
			for _, g := range item {
				positions = append(positions, g)
			}
		case []string:
			for _, text := range item {
				positions = append(positions, asPosition(text))
			}
		case Table:
			for _, row := range item.t.Rows() {
				positions = append(positions, wrap(row.Position))
			}
		default:
			positions = append(positions, asPosition(item))
		}
	}
	return positions
}
