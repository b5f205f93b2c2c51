package game

import "testing"

func BenchmarkDayThree(b *testing.B) {
	for b.Loop() {
		must(GamesBornBy(b.Context(), 3))
	}
}

func BenchmarkDomineering4x5(b *testing.B) {
	r, board := domineering(4, 5)
	for b.Loop() {
		must(Solve(b.Context(), r, board))
	}
}

// BenchmarkCompareSums asks how g + h + k stands to 0, for games born by day 3.
func BenchmarkCompareSums(b *testing.B) {
	day3, random := must(GamesBornBy(b.Context(), 3)), seeded()
	triples := make([][3]Game, 100)
	for i := range triples {
		for j := range triples[i] {
			triples[i][j] = day3[random.IntN(len(day3))]
		}
	}
	b.Run("canonical", func(b *testing.B) {
		for b.Loop() {
			for _, g := range triples {
				must(sumOf(g[0], g[1]).Compare(b.Context(), g[2].Neg()))
			}
		}
	})
	b.Run("definition", func(b *testing.B) {
		for b.Loop() {
			for _, g := range triples {
				p := newPlain()
				p.compare(p.sum(p.tree(g[0]), p.tree(g[1])), p.tree(g[2].Neg()))
			}
		}
	})
}

func BenchmarkTinyPlusStar300(b *testing.B) {
	tiny := must(Tiny(b.Context(), Int(2)))
	for b.Loop() {
		must(tiny.Add(b.Context(), Nimber(300)))
	}
}
