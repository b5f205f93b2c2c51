package notation

import (
	"context"
	"fmt"
	"strings"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

type function struct {
	name, example string
	arity         int
	apply         application
}

type application func(ctx context.Context, arguments []value.Value) (answer, error)

// functions has them by their names in lower case.
var functions = byName(
	&function{"outcome", "outcome(*)", 1, func(_ context.Context, v []value.Value) (answer, error) { return v[0].Outcome(), nil }},
	&function{"signs", "signs(3/8)", 1, func(_ context.Context, v []value.Value) (answer, error) { return v[0].Signs() }},
	&function{"birthday", "birthday(3/8)", 1, unary(value.Value.Birthday)},
	&function{"leftstop", "leftstop({2|1})", 1, fixingNumbers(stop(game.Game.LeftStop))},
	&function{"rightstop", "rightstop({2|1})", 1, fixingNumbers(stop(game.Game.RightStop))},
	&function{"mean", "mean({2|1})", 1, fixingNumbers(numeric(game.Game.Mean))},
	&function{"temperature", "temperature({2|1})", 1, onShortGames(numeric(game.Game.Temperature))},
	&function{"reduced", "reduced({2|1*})", 1, onShortGames(game.Game.Reduced)},
	&function{"atomicweight", "atomicweight(^*)", 1, onShortGames(game.Game.AtomicWeight)},
	&function{"Tiny", "Tiny(2)", 1, onShortGames(func(g game.Game, ctx context.Context) (game.Game, error) { return game.Tiny(ctx, g) })},
	&function{"Miny", "Miny(2)", 1, onShortGames(func(g game.Game, ctx context.Context) (game.Game, error) { return game.Miny(ctx, g) })},
	&function{"cool", "cool({2|-1}, 1)", 2, onTwoShortGames(cool)},
	&function{"heat", "heat(*, 1)", 2, onTwoShortGames(game.Game.Heat)},
)

func byName(all ...*function) map[string]*function {
	index := map[string]*function{}
	for _, f := range all {
		index[strings.ToLower(f.name)] = f
	}
	return index
}

func constant(word string) (named, bool) {
	switch {
	case word == "w" || word == "ω" || strings.EqualFold(word, "omega"):
		return named{name: "ω", value: value.OfSurreal(surreal.Omega())}, true
	case word == "ε" || strings.EqualFold(word, "epsilon"):
		return named{name: "ε", value: value.OfSurreal(surreal.Epsilon())}, true
	}
	return named{}, false
}

func isReserved(word string) bool {
	_, isConstant := constant(word)
	return isConstant || isDowns(word) || functions[strings.ToLower(word)] != nil
}

// A gameMethod has the shape of a method expression such as game.Game.Reduced.
type gameMethod func(game.Game, context.Context) (game.Game, error)

func unary(f func(value.Value, context.Context) (value.Value, error)) application {
	return func(ctx context.Context, arguments []value.Value) (answer, error) {
		v, err := f(arguments[0], ctx)
		return valueAnswer{v}, err
	}
}

func shortGame(v value.Value) (game.Game, error) {
	g, ok := v.Game()
	if !ok {
		return g, fmt.Errorf("this is defined for finite games only, and no finite game equals %s", brief(v))
	}
	return g, nil
}

func onShortGames(f gameMethod) application {
	return func(ctx context.Context, arguments []value.Value) (answer, error) {
		g, err := shortGame(arguments[0])
		if err == nil {
			g, err = f(g, ctx)
		}
		return valueAnswer{value.OfGame(g)}, err
	}
}

func onTwoShortGames(f func(game.Game, context.Context, game.Game) (game.Game, error)) application {
	return func(ctx context.Context, arguments []value.Value) (answer, error) {
		second, err := shortGame(arguments[1])
		if err != nil {
			return nil, err
		}
		return onShortGames(func(g game.Game, ctx context.Context) (game.Game, error) { return f(g, ctx, second) })(ctx, arguments)
	}
}

// fixingNumbers is for a function that takes every number, dyadic or not, to itself.
func fixingNumbers(f gameMethod) application {
	return func(ctx context.Context, arguments []value.Value) (answer, error) {
		if arguments[0].IsNumber() {
			return valueAnswer{arguments[0]}, nil
		}
		return onShortGames(f)(ctx, arguments)
	}
}

func numeric(f func(game.Game, context.Context) (dyadic.Number, error)) gameMethod {
	return func(g game.Game, ctx context.Context) (game.Game, error) {
		x, err := f(g, ctx)
		return game.Number(x), err
	}
}

func stop(f func(game.Game) dyadic.Number) gameMethod {
	return func(g game.Game, _ context.Context) (game.Game, error) { return game.Number(f(g)), nil }
}

func cool(g game.Game, ctx context.Context, by game.Game) (game.Game, error) {
	t, ok := by.Number()
	if !ok {
		return g, fmt.Errorf("a game is cooled by a number, and %s is %w", brief(value.OfGame(by)), value.ErrNotANumber)
	}
	return g.Cool(ctx, t)
}

func brief(v value.Value) string {
	text, _ := v.Brief(game.Unicode, 60)
	return text
}
