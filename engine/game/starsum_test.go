package game

import "testing"

func TestSumsWithNimbersCompareAsTheDefinitionSays(t *testing.T) {
	random, p := seeded(), newPlain()
	pool := []Game{
		{}, Ups(1), must(Tiny(t.Context(), Int(2))), must(UpPower(t.Context(), 2)),
		pairOf(Nimber(9), Game{}), pairOf(Int(1), Nimber(8)), sumOf(Int(1), pairOf(Ups(1), Ups(-1))),
	}
	pick := func() (Game, *tree) {
		g, star := pool[random.IntN(len(pool))], Nimber(random.Uint64N(14))
		return sumOf(g, star), p.sum(p.tree(g), p.tree(star))
	}
	c := NewCalculator(t.Context())
	for range rounds(1000) {
		g, plainG := pick()
		h, plainH := pick()
		if got, want := must(c.Compare(g, h)), p.compare(plainG, plainH); got != want {
			t.Fatalf("%v is %v to %v, want %v", g, got, h, want)
		}
	}
}
