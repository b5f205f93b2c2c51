package game

import (
	"slices"
	"testing"
)

// eachPair tries all games born by day 2, a sample of day 3, and deeper random games.
func eachPair(t *testing.T, try func(p *plain, g, h Game)) {
	p, random := newPlain(), seeded()
	day2, day3 := must(GamesBornBy(t.Context(), 2)), must(GamesBornBy(t.Context(), 3))
	for _, g := range day2 {
		for _, h := range day2 {
			try(p, g, h)
		}
	}
	for range rounds(3000) {
		try(p, day3[random.IntN(len(day3))], day3[random.IntN(len(day3))])
	}
	for range rounds(400) {
		p = newPlain()
		try(p, p.randomGame(random, random.IntN(4)), p.randomGame(random, random.IntN(3)))
		try(p, randomAllSmall(random, 2), p.randomGame(random, random.IntN(2)))
	}
}

func eachGame(t *testing.T, try func(p *plain, g Game)) {
	p, random := newPlain(), seeded()
	day3 := must(GamesBornBy(t.Context(), 3))
	for _, g := range day3[:rounds(len(day3))] {
		try(p, g)
	}
	for range rounds(2000) {
		p = newPlain()
		try(p, p.randomGame(random, random.IntN(5)))
	}
}

func TestBracketsGiveCanonicalForms(t *testing.T) {
	random := seeded()
	for range rounds(2500) {
		p := newPlain()
		form := p.randomTree(random, 1+random.IntN(4))
		p.value(form)
		for part, value := range p.values {
			p.check(t, value, part, "a bracket")
		}
	}
}

func TestSumsAgreeWithTheDefinition(t *testing.T) {
	eachPair(t, func(p *plain, g, h Game) {
		sum := sumOf(g, h)
		p.check(t, sum, p.sum(p.tree(g), p.tree(h)), g, "+", h)
		if back := must(sum.Sub(t.Context(), h)); back != g {
			t.Fatalf("%v + %v - %[2]v = %v", g, h, back)
		}
	})
}

func TestOrderAgreesWithTheDefinition(t *testing.T) {
	eachPair(t, func(p *plain, g, h Game) {
		want := p.compare(p.tree(g), p.tree(h))
		if got := must(g.Compare(t.Context(), h)); got != want || (g == h) != (want == Equal) {
			t.Fatalf("%v against %v: got %v, want %v", g, h, got, want)
		}
		if got := must(NewCalculator(t.Context()).AtMost(g, h)); got != (want == Less || want == Equal) {
			t.Fatalf("%v <= %v: got %v", g, h, got)
		}
	})
}

func TestOrdinalSumsAgreeWithTheDefinition(t *testing.T) {
	eachPair(t, func(p *plain, g, h Game) {
		sums := map[*tree]*tree{}
		var onTop func(*tree) *tree
		onTop = func(top *tree) *tree {
			return memo(sums, top, func() *tree {
				sum := mapTree(top, onTop)
				for s, options := range p.tree(g).options {
					sum.options[s] = append(sum.options[s], options...)
				}
				return sum
			})
		}
		p.check(t, must(g.OrdinalSum(t.Context(), h)), onTop(p.tree(h)), g, ":", h)
	})
}

func TestProductsAgreeWithTheDefinition(t *testing.T) {
	p, products := newPlain(), map[[2]*tree]Game{}
	var product func(g, h *tree) Game
	product = func(g, h *tree) Game {
		return memo(products, [2]*tree{g, h}, func() Game {
			var sides [2][]Game
			for s, inG := range g.options {
				for u, inH := range h.options {
					for _, a := range inG {
						for _, b := range inH {
							sides[s^u] = append(sides[s^u], sumOf(product(a, h), product(g, b), product(a, b).Neg()))
						}
					}
				}
			}
			return bracketOf(sides[left], sides[right])
		})
	}
	factors := append(must(GamesBornBy(t.Context(), 2)), Int(3), Number(fraction(-3, 2)), Nimber(3))
	for _, list := range [][]Game{factors, {Nimber(2), Nimber(4), Nimber(7), Nimber(16), Nimber(19)}} {
		for _, g := range list {
			for _, h := range list {
				if got, want := must(g.Mul(t.Context(), h)), product(p.tree(g), p.tree(h)); got != want {
					t.Fatalf("%v × %v = %v, want %v", g, h, got, want)
				}
			}
		}
	}
}

func TestOutcomeNegativeAndBirthday(t *testing.T) {
	outcomes := map[Order]Outcome{Equal: Zero, Greater: Positive, Less: Negative, Confused: Fuzzy}
	eachGame(t, func(p *plain, g Game) {
		if want := outcomes[p.compare(p.tree(g), &tree{})]; g.Outcome() != want {
			t.Fatalf("%v is %v, want %v", g, g.Outcome(), want)
		}
		p.check(t, Game{}, p.sum(p.tree(g), p.tree(g.Neg())), g, "minus itself")
		if got, want := must(g.Birthday(t.Context())), p.height(p.tree(g)); got.Int64() != want {
			t.Fatalf("%v is born on day %v, want %d", g, got, want)
		}
	})
}

func TestStopsAreTheBestOfTheOptions(t *testing.T) {
	eachGame(t, func(_ *plain, g Game) {
		low, isNumber := g.Number()
		high := low
		if !isNumber {
			high = slices.MaxFunc(must(g.Options(t.Context(), Black)), func(a, b Game) int { return a.RightStop().Cmp(b.RightStop()) }).RightStop()
			low = slices.MinFunc(must(g.Options(t.Context(), Red)), func(a, b Game) int { return a.LeftStop().Cmp(b.LeftStop()) }).LeftStop()
		}
		if g.LeftStop() != high || g.RightStop() != low {
			t.Fatalf("%v has stops %v and %v, want %v and %v", g, g.LeftStop(), g.RightStop(), high, low)
		}
	})
}

func TestThermographIsTheStopsOfTheCooledGame(t *testing.T) {
	eachGame(t, func(_ *plain, g Game) {
		graph := must(g.Thermograph(t.Context()))
		for s, wall := range [][]Corner{graph.Left, graph.Right} {
			points := slices.Clone(wall)
			for i, above := range wall[1:] {
				points = append(points, Corner{above.Value.Add(wall[i].Value).Shift(-1), above.Temperature.Add(wall[i].Temperature).Shift(-1)})
			}
			for _, point := range points {
				if cooled := must(g.Cool(t.Context(), point.Temperature)); cooled.node().stops[s].number() != point.Value {
					t.Fatalf("%v cooled by %v is %v, but the wall is at %v", g, point.Temperature, cooled, point.Value)
				}
			}
		}
		if _, isNumber := g.Number(); !isNumber {
			frozen := must(g.Cool(t.Context(), must(g.Temperature(t.Context()))))
			if rest := sumOf(frozen, Number(must(g.Mean(t.Context())).Neg())); !rest.IsInfinitesimal() || rest == (Game{}) {
				t.Fatalf("%v at its temperature is %v, which is not just off its mean", g, frozen)
			}
		}
	})
}

func TestCoolingAndMeanAreLinear(t *testing.T) {
	random := seeded()
	eachPair(t, func(_ *plain, g, h Game) {
		ctx, sum, tax := t.Context(), sumOf(g, h), fraction(random.Int64N(9), 2)
		if got, want := must(sum.Cool(ctx, tax)), sumOf(must(g.Cool(ctx, tax)), must(h.Cool(ctx, tax))); got != want {
			t.Fatalf("%v + %v cooled by %v is %v, want %v", g, h, tax, got, want)
		}
		if got, want := must(sum.Mean(ctx)), must(g.Mean(ctx)).Add(must(h.Mean(ctx))); got != want {
			t.Fatalf("%v + %v has mean %v, want %v", g, h, got, want)
		}
	})
}

func TestCoolingUndoesHeatingAnInfinitesimal(t *testing.T) {
	for _, g := range []Game{Nimber(1), Ups(1), Ups(-2), sumOf(Ups(1), Nimber(1)), Nimber(3)} {
		if hot := must(g.Heat(t.Context(), Int(2))); hot == g || must(hot.Cool(t.Context(), two)) != g {
			t.Errorf("%v heated by 2 is %v, which does not cool back", g, hot)
		}
	}
}

func TestReducedFormIgnoresExactlyTheInfinitesimals(t *testing.T) {
	random := seeded()
	eachGame(t, func(_ *plain, g Game) {
		reduced := must(g.Reduced(t.Context()))
		if !sumOf(g, reduced.Neg()).IsInfinitesimal() {
			t.Fatalf("%v is far from its reduced form %v", g, reduced)
		}
		small := []Game{randomAllSmall(random, 1), must(Tiny(t.Context(), Int(2)))}[random.IntN(2)]
		if other := must(sumOf(g, small).Reduced(t.Context())); other != reduced {
			t.Fatalf("%v reduces to %v, but with %v added to %v", g, reduced, small, other)
		}
	})
}

func TestAtomicWeightAddsAndPredictsTheWinner(t *testing.T) {
	ctx, random := t.Context(), seeded()
	for range rounds(1000) {
		g, h := randomAllSmall(random, 3), randomAllSmall(random, 2)
		weight := must(g.AtomicWeight(ctx))
		if got, want := must(sumOf(g, h).AtomicWeight(ctx)), sumOf(weight, must(h.AtomicWeight(ctx))); got != want {
			t.Fatalf("%v + %v weighs %v, want %v", g, h, got, want)
		}
		c := NewCalculator(ctx)
		if !c.isWeightless(c.sum(g.node(), c.timesUp(weight.node()).neg())) {
			t.Fatalf("%v is not worth %v ups", g, weight)
		}
		if must(c.AtMost(Int(2), weight)) && g.Outcome() != Positive {
			t.Fatalf("%v weighs %v but is %v", g, weight, g.Outcome())
		}
	}
}

func TestBornByDay(t *testing.T) {
	for day, want := range []int{1, 4, 22, 1474} {
		born := must(GamesBornBy(t.Context(), day))
		distinct, numbers := map[Game]bool{}, 0
		for _, g := range born {
			distinct[g] = true
			if _, ok := g.Number(); ok {
				numbers++
			}
			if birthday := must(g.Birthday(t.Context())); birthday.Int64() > int64(day) {
				t.Errorf("%v is listed by day %d, but born on day %v", g, day, birthday)
			}
		}
		if len(born) != want || len(distinct) != want || numbers != 2<<day-1 {
			t.Errorf("day %d has %d games, %d distinct and %d numbers", day, len(born), len(distinct), numbers)
		}
	}
	numbers := must(NumbersBornBy(t.Context(), 8))
	for i, g := range numbers {
		if must(g.Birthday(t.Context())).Int64() > 8 || i > 0 && must(numbers[i-1].Compare(t.Context(), g)) != Less {
			t.Errorf("%v is out of place among the numbers of day 8", g)
		}
	}
	if len(numbers) != 511 {
		t.Errorf("day 8 has %d numbers, want 511", len(numbers))
	}
}
