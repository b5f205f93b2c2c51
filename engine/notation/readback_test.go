package notation_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
)

func checkReadsBack(t *testing.T, v value.Value) {
	t.Helper()
	for _, style := range []game.Style{game.ASCII, game.Unicode, game.LaTeX} {
		text := must(v.Format(t.Context(), style))
		if back, err := notation.Value(t.Context(), text); err != nil || back != v {
			t.Fatalf("%.200s reads back as %.200v, %v", text, back, err)
		}
	}
}

func rounds(n int) int {
	if testing.Short() {
		return n / 10
	}
	return n
}

func TestGamesBornByDayThreeReadBack(t *testing.T) {
	for _, g := range must(game.GamesBornBy(t.Context(), 3)) {
		checkReadsBack(t, value.OfGame(g))
	}
}

// randomGame favours the games that print by a name.
func randomGame(ctx context.Context, r *rand.Rand, depth int) game.Game {
	inner := func() game.Game { return randomGame(ctx, r, depth-1) }
	number := game.Number(dyadic.New(big.NewInt(r.Int64N(15)-7), r.IntN(3)))
	if depth == 0 {
		ups := []game.Game{{}, {}, game.Ups(r.Int64N(5)), must(game.UpPower(ctx, 2+r.IntN(2))), must(game.UpPowerSum(ctx, 2+r.IntN(2)))}
		g := must(ups[r.IntN(len(ups))].Add(ctx, game.Nimber(r.Uint64N(4))))
		if r.IntN(2) == 0 {
			g = g.Neg()
		}
		return must(g.Add(ctx, []game.Game{{}, number}[r.IntN(2)]))
	}
	options := func() []game.Game { return []game.Game{inner(), inner()}[:1+r.IntN(2)] }
	switch r.IntN(6) {
	case 0:
		return must(game.Switch(ctx, options()...))
	case 1:
		return must(must(game.Tiny(ctx, inner())).Add(ctx, number))
	case 2:
		return inner().Neg()
	}
	left := options()
	left[0] = must(left[0].Add(ctx, game.Int(int64(2*depth))))
	return must(game.New(ctx, left, options()))
}

func TestRandomGamesReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range rounds(3000) {
		checkReadsBack(t, value.OfGame(randomGame(t.Context(), r, i%5)))
	}
}

func randomSurreal(ctx context.Context, r *rand.Rand, depth int) (x surreal.Number) {
	for range r.IntN(4) {
		term := surreal.FromRat(big.NewRat(r.Int64N(9)-4, 1+r.Int64N(4)))
		if depth > 0 {
			term = must(term.Mul(ctx, must(surreal.Omega().Pow(ctx, randomSurreal(ctx, r, r.IntN(depth))))))
		}
		x = must(x.Add(term))
	}
	return x
}

func TestRandomSurrealsReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range rounds(5000) {
		checkReadsBack(t, value.OfSurreal(randomSurreal(t.Context(), r, 3)))
	}
}

func TestRandomQuotientsReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 0))
	for range rounds(500) {
		above, below := randomSurreal(t.Context(), r, 2), randomSurreal(t.Context(), r, 2)
		if below.Sign() == 0 {
			continue
		}
		x, err := above.Div(t.Context(), below)
		if err != nil {
			t.Fatalf("(%v)/(%v): %v", above, below, err)
		}
		checkReadsBack(t, value.OfSurreal(x))
	}
}

func TestVastValuesReadBack(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	tallStalk := dyadic.New(new(big.Int).Exp(big.NewInt(3), big.NewInt(1_000_000), nil), 2_000_000)
	checkReadsBack(t, value.OfGame(game.Number(tallStalk)))
	var deep game.Game
	for i := range int64(game.MaxDepth - 1) {
		deep = must(game.New(t.Context(), []game.Game{game.Int(i + 1)}, []game.Game{deep}))
	}
	checkReadsBack(t, value.OfGame(deep))
	checkReadsBack(t, read("(w^300 - 1)/(w - 1)"))
	checkReadsBack(t, read(strings.Repeat("ε^", 100)+"3"))
	checkReadsBack(t, read("(2/3)^400000"))
}

func FuzzEvaluate(f *testing.F) {
	for text := range transcript() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ctx, cancel := context.WithTimeout(game.WithBudget(t.Context(), 1<<22), time.Second)
		defer cancel()
		result, err := notation.Evaluate(ctx, text, nil)
		if ctx.Err() != nil {
			return
		}
		_, syntaxErr := notation.Check(text, nil)
		if syntaxErr != nil && fmt.Sprint(err) != syntaxErr.Error() {
			t.Fatalf("Check says %v, but Evaluate says %v", syntaxErr, err)
		}
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			if !strings.HasSuffix(fault.Caret(), "^") || strings.Contains(fault.Error(), "\n") {
				t.Fatalf("a misshapen error: %q\n%s", fault, fault.Caret())
			}
			return
		}
		if err != nil {
			t.Fatalf("an error with no place: %v", err)
		}
		if v, ok := result.Value(); ok {
			if _, whole := v.Brief(game.ASCII, 500); !whole {
				return
			}
			checkReadsBack(t, v)
		}
		if echo := result.Echo(game.Unicode); echo != "" && answer(echo) != result.String() {
			t.Fatalf("this is %v, but its echo %s is %s", result, echo, answer(echo))
		}
	})
}
