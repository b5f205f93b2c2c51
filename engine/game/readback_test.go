package game_test

import (
	"math/rand/v2"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/notation"
)

func TestPrintedValuesReadBack(t *testing.T) {
	ctx, random := t.Context(), rand.New(rand.NewPCG(5, 6))
	checked := func(g game.Game, err error) game.Game {
		if err != nil {
			t.Fatal(err)
		}
		return g
	}
	read := func(text string) game.Game {
		v, err := notation.Value(ctx, text)
		if err != nil {
			t.Fatalf("%.200s: %v", text, err)
		}
		g, _ := v.Game()
		return g
	}
	games, err := game.GamesBornBy(ctx, 3)
	if err != nil {
		t.Fatal(err)
	}
	var named []game.Game
	for _, number := range []string{"0", "2", "-1", "1/2", "-3/8", "21/16"} {
		for _, ups := range []string{"0", "^", "vv", "^3", "v12", "^[2]", "v[3]", "^<2>", "v<4>", "Tiny(1)", "Miny(1/2)"} {
			for _, star := range []string{"0", "*", "*2", "*17"} {
				named = append(named, read(number+" + "+ups+" + "+star))
			}
		}
	}
	for _, g := range named {
		other := named[random.IntN(len(named))]
		games = append(games, g, checked(game.Switch(ctx, g)), checked(game.Switch(ctx, g, other)), checked(game.Tiny(ctx, g)),
			checked(game.New(ctx, []game.Game{g}, []game.Game{other})))
	}
	chain := game.Int(0)
	for n := range int64(1200) {
		chain = checked(game.New(ctx, []game.Game{game.Int(3 * (n + 1))}, []game.Game{chain}))
	}
	for _, g := range append(games, chain) {
		for _, style := range []game.Style{game.ASCII, game.Unicode} {
			text, err := g.Format(ctx, style)
			if err != nil {
				t.Fatal(err)
			}
			if back := read(text); back != g {
				t.Fatalf("%.200s reads back as %.200s", text, back)
			}
		}
	}
}
