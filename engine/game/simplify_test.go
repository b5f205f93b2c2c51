package game

import "testing"

// Games built from a small pool share their parts, so an option that was dropped
// as dominated often comes back when the option that dominated it is bypassed.
func TestWideBracketsWithSharedPartsGiveCanonicalForms(t *testing.T) {
	random := seeded()
	for round := range rounds(300) {
		p := newPlain()
		pool := []Game{{}, Nimber(1), Nimber(2), Nimber(3), Ups(1), Ups(-1)}
		pool = append(pool, [][]Game{nil, {Int(1), Int(-1), pairOf(Int(1), Int(-1))}, {Nimber(9), Nimber(12), Ups(9)}}[round%3]...)
		for range 40 {
			want := &tree{}
			for s := range want.options {
				for range 1 + random.IntN(4) {
					want.options[s] = append(want.options[s], p.tree(pool[random.IntN(len(pool))]))
				}
			}
			g, h := p.value(want), pool[random.IntN(min(len(pool), 12))]
			p.check(t, g, want, "a bracket")
			p.check(t, sumOf(g, h), p.sum(p.tree(g), p.tree(h)), g, "+", h)
			pool = append(pool, g)
		}
	}
}
