package family

import (
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
)

// Trees returns every tree of so many sticks that meets the ground with one stick, once each up to
// isomorphism, in the given colours or in black and red if none are given.
func Trees(sticks int, colors ...game.Color) (Family, error) {
	if err := checkSizes(size{"number of sticks", sticks, 1}); err != nil {
		return Family{}, err
	}
	n, err := grow(sticks-1, colors)
	if err != nil {
		return Family{}, err
	}
	count := n.trees(sticks)
	if count > MaxRows {
		return Family{}, errTooMany
	}
	return figures(sized("Trees", sticks), count, func(i int) (hackenbush.Figure, error) {
		return hackenbush.New(n.plant(nil, 0, tree{sticks, i})...)
	}), nil
}

// Forests is like [Trees], but any number of sticks may meet the ground.
func Forests(sticks int, colors ...game.Color) (Family, error) {
	if err := checkSizes(size{"number of sticks", sticks, 0}); err != nil {
		return Family{}, err
	}
	n, err := grow(sticks, colors)
	if err != nil {
		return Family{}, err
	}
	all := n.forests[sticks]
	return figures(sized("Forests", sticks), len(all), func(i int) (hackenbush.Figure, error) {
		return hackenbush.New(n.plantAll(nil, 0, all[i])...)
	}), nil
}

// A tree is a coloured stick that carries a forest. Its index among the trees of its size encodes both.
type tree struct{ sticks, index int }

func (t tree) after(u tree) bool {
	return t.sticks > u.sticks || t.sticks == u.sticks && t.index > u.index
}

// A forest lists its trees, last in order first, which makes it the one form of its isomorphism class.
// Nil is the empty forest.
type forest struct {
	first tree
	rest  *forest
}

// A nursery holds all forests up to some size, by size and then in the order of their first trees.
type nursery struct {
	colors  []game.Color
	forests [][]*forest
}

func (n nursery) trees(sticks int) int { return len(n.colors) * len(n.forests[sticks-1]) }

func grow(sticks int, colors []game.Color) (nursery, error) {
	colors, err := palette(colors)
	if err != nil {
		return nursery{}, err
	}
	n := nursery{colors: colors, forests: [][]*forest{{nil}}}
	for total := 1; total <= sticks; total++ {
		var found []*forest
		for own := 1; own <= total; own++ {
			for index := range n.trees(own) {
				first := tree{own, index}
				for _, rest := range n.forests[total-own] {
					if rest != nil && rest.first.after(first) {
						break
					}
					if len(found) == MaxRows {
						return nursery{}, errTooMany
					}
					found = append(found, &forest{first, rest})
				}
			}
		}
		n.forests = append(n.forests, found)
	}
	return n, nil
}

// plant appends the edges of a tree that stands on the vertex root.
func (n nursery) plant(edges []hackenbush.Edge, root int, t tree) []hackenbush.Edge {
	crowns := n.forests[t.sticks-1]
	top := len(edges) + 1
	edges = append(edges, hackenbush.Edge{U: root, V: top, Color: n.colors[t.index/len(crowns)]})
	return n.plantAll(edges, top, crowns[t.index%len(crowns)])
}

func (n nursery) plantAll(edges []hackenbush.Edge, root int, f *forest) []hackenbush.Edge {
	for ; f != nil; f = f.rest {
		edges = n.plant(edges, root, f.first)
	}
	return edges
}
