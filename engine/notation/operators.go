package notation

import (
	"context"
	"maps"
	"slices"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/value"
)

// laterFunctions give way to a user's name that is spelled the same, since
// notebooks could use these words before the functions had them.
var laterFunctions = byName(
	&function{"norton", "norton(1/2, ^)", 2, onTwoShortGames(game.Game.Norton)},
	&function{"overheat", "overheat(1/2, 1*, 1)", 3, overheat},
	&function{"freeze", "freeze({3|1})", 1, onShortGames(game.Game.Freeze)},
	&function{"stopcount", "stopcount({3|1*})", 1, stopCount},
	&function{"uptimal", "uptimal(^*)", 1, uptimal},
)

func functionNames() []string {
	return slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(functions)), maps.Keys(laterFunctions))))
}

func overheat(ctx context.Context, arguments []value.Value) (answer, error) {
	to, err := shortGame(arguments[2])
	if err != nil {
		return nil, err
	}
	return onTwoShortGames(func(g game.Game, ctx context.Context, from game.Game) (game.Game, error) {
		return g.Overheat(ctx, from, to)
	})(ctx, arguments)
}

func stopCount(ctx context.Context, arguments []value.Value) (answer, error) {
	g, _ := arguments[0].Game() // any other value is a number, and counts once as 0 does
	count, err := g.StopCount(ctx)
	if err != nil {
		return nil, err
	}
	return valueAnswer{value.OfGame(game.Number(dyadic.New(count, 0)))}, nil
}

// An expansion is an uptimal's digits. It is no value, as 0.1 would read back as a tenth.
type expansion string

func (e expansion) String() string { return string(e) }

func uptimal(ctx context.Context, arguments []value.Value) (answer, error) {
	g, err := shortGame(arguments[0])
	if err != nil {
		return nil, err
	}
	text, err := g.Uptimal(ctx)
	return expansion(text), err
}
