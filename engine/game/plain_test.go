package game

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"hackenbush/engine/dyadic"
)

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func rounds(n int) int {
	if testing.Short() {
		return n / 10
	}
	return n
}

func fraction(m int64, k int) dyadic.Number { return dyadic.Int(m).Shift(-k) }

func bracketOf(l, r []Game) Game { return must(New(context.Background(), l, r)) }

func pairOf(l, r Game) Game { return bracketOf([]Game{l}, []Game{r}) }

func sumOf(terms ...Game) (sum Game) {
	for _, term := range terms {
		sum = must(sum.Add(context.Background(), term))
	}
	return sum
}

// A tree is a game as the definition has it: options, and nothing simplified.
type tree struct{ options [2][]*tree }

// plain works on trees by the definitions, with memory but no shortcuts.
type plain struct {
	order   map[[2]*tree]bool
	sums    map[[2]*tree]*tree
	trees   map[Game]*tree
	values  map[*tree]Game
	heights map[*tree]int64
}

func newPlain() *plain {
	return &plain{map[[2]*tree]bool{}, map[[2]*tree]*tree{}, map[Game]*tree{}, map[*tree]Game{}, map[*tree]int64{}}
}

func memo[K comparable, V any](table map[K]V, key K, work func() V) V {
	if _, known := table[key]; !known {
		table[key] = work()
	}
	return table[key]
}

func (p *plain) atMost(g, h *tree) bool {
	return memo(p.order, [2]*tree{g, h}, func() bool {
		return !slices.ContainsFunc(g.options[left], func(o *tree) bool { return p.atMost(h, o) }) &&
			!slices.ContainsFunc(h.options[right], func(o *tree) bool { return p.atMost(o, g) })
	})
}

func (p *plain) compare(g, h *tree) Order {
	return map[[2]bool]Order{{true, true}: Equal, {true, false}: Less, {false, true}: Greater, {}: Confused}[[2]bool{p.atMost(g, h), p.atMost(h, g)}]
}

func (p *plain) sum(g, h *tree) *tree {
	return memo(p.sums, [2]*tree{g, h}, func() *tree {
		sum := mapTree(g, func(o *tree) *tree { return p.sum(o, h) })
		for s, options := range mapTree(h, func(o *tree) *tree { return p.sum(g, o) }).options {
			sum.options[s] = append(sum.options[s], options...)
		}
		return sum
	})
}

func mapTree(g *tree, apply func(*tree) *tree) *tree {
	mapped := &tree{}
	for s, options := range g.options {
		for _, option := range options {
			mapped.options[s] = append(mapped.options[s], apply(option))
		}
	}
	return mapped
}

func (p *plain) height(g *tree) int64 {
	return memo(p.heights, g, func() (height int64) {
		for _, option := range slices.Concat(g.options[:]...) {
			height = max(height, p.height(option)+1)
		}
		return height
	})
}

// tree spells out the canonical form of g.
func (p *plain) tree(g Game) *tree {
	return memo(p.trees, g, func() *tree {
		spelled := &tree{}
		for s, player := range []Color{Black, Red} {
			for _, option := range must(g.Options(context.Background(), player)) {
				spelled.options[s] = append(spelled.options[s], p.tree(option))
			}
		}
		return spelled
	})
}

// value is the engine's answer for a tree.
func (p *plain) value(g *tree) Game {
	return memo(p.values, g, func() Game {
		var sides [2][]Game
		for s, options := range g.options {
			for _, option := range options {
				sides[s] = append(sides[s], p.value(option))
			}
		}
		return bracketOf(sides[left], sides[right])
	})
}

// isCanonical reports whether no option of g is dominated or reversible.
func (p *plain) isCanonical(g *tree) bool {
	for _, s := range bothSides {
		asGood := func(a, b *tree) bool { return s == left && p.atMost(b, a) || s == right && p.atMost(a, b) }
		for i, option := range g.options[s] {
			if slices.ContainsFunc(slices.Delete(slices.Clone(g.options[s]), i, i+1), func(other *tree) bool { return asGood(other, option) }) ||
				slices.ContainsFunc(option.options[s.other()], func(reply *tree) bool { return asGood(g, reply) }) {
				return false
			}
		}
	}
	return true
}

// check fails unless got is the canonical form of want.
func (p *plain) check(t *testing.T, got Game, want *tree, what ...any) {
	t.Helper()
	if p.compare(p.tree(got), want) != Equal || !p.isCanonical(p.tree(got)) {
		t.Fatalf("%v: got %v, which is not the canonical form", what, got)
	}
}

// randomTree mixes brackets with the values that are held compactly, at sizes
// that reach their shortcuts.
func (p *plain) randomTree(random *rand.Rand, depth int) *tree {
	if depth == 0 || random.IntN(6) == 0 {
		var leaf parts
		if random.IntN(2) == 0 {
			leaf.number = fraction(random.Int64N(13)-6, random.IntN(3))
		}
		if random.IntN(3) == 0 {
			leaf.ups = dyadic.Int([]int64{1, -1, 1, -1, 2, -2, 3, 9, -9}[random.IntN(9)])
		}
		if random.IntN(2) == 0 {
			leaf.star = []uint64{1, 1, 1, 2, 2, 3, 4, 9, 12, 13}[random.IntN(10)]
		}
		return p.tree(gameOf(compactNode(leaf)))
	}
	g := &tree{}
	for s := range g.options {
		for range []int{0, 1, 1, 1, 1, 2, 2, 3}[random.IntN(8)] {
			g.options[s] = append(g.options[s], p.randomTree(random, depth-1))
		}
	}
	return g
}

func (p *plain) randomGame(random *rand.Rand, depth int) Game {
	return p.value(p.randomTree(random, depth))
}

func randomAllSmall(random *rand.Rand, depth int) Game {
	if depth == 0 || random.IntN(6) == 0 {
		return sumOf(Ups(random.Int64N(5)-2), Nimber(random.Uint64N(4)))
	}
	var sides [2][]Game
	for s := range sides {
		for range 1 + random.IntN(2) {
			sides[s] = append(sides[s], randomAllSmall(random, depth-1))
		}
	}
	return bracketOf(sides[left], sides[right])
}
