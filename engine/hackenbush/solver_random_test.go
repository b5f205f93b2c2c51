package hackenbush_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
)

// A palette lists the colours from which edges are drawn.
type palette []game.Color

var (
	redBlack = palette{game.Black, game.Red}
	allGreen = palette{game.Green}
	mixed    = palette{game.Black, game.Red, game.Green}

	palettes = map[string]palette{
		"red-black": redBlack, "green": allGreen, "mixed": mixed,
		"mostly black": {game.Black, game.Black, game.Black, game.Black, game.Red},
		"little green": {game.Black, game.Red, game.Black, game.Red, game.Black, game.Red, game.Green},
		"mostly green": {game.Green, game.Green, game.Green, game.Black, game.Red},
	}
)

// A sketch is a figure under construction.
type sketch struct {
	*rand.Rand
	palette
	edges []hackenbush.Edge
	top   int // the highest vertex
}

func newSketch(r *rand.Rand, colors palette) *sketch { return &sketch{Rand: r, palette: colors} }

func (s *sketch) join(u, v int) {
	s.edges = append(s.edges, hackenbush.Edge{U: u, V: v, Color: s.palette[s.IntN(len(s.palette))]})
	s.top = max(s.top, u, v)
}

// stalk stands n edges on a vertex.
func (s *sketch) stalk(on, n int) *sketch {
	for range n {
		s.join(on, s.top+1)
		on = s.top
	}
	return s
}

// tree adds n edges, each on one of the latest reach vertices.
func (s *sketch) tree(n, reach int) *sketch {
	for range n {
		s.join(s.top-s.IntN(min(reach, s.top+1)), s.top+1)
	}
	return s
}

// chords joins n pairs of vertices, which may make loops and twin edges.
func (s *sketch) chords(n int) *sketch {
	for range n {
		s.join(s.IntN(s.top+1), s.IntN(s.top+1))
	}
	return s
}

// diamonds adds n blocks of five edges, each on one of the latest reach vertices.
func (s *sketch) diamonds(n, reach int) *sketch {
	for range n {
		on, a, b, c := s.top-s.IntN(min(reach, s.top+1)), s.top+1, s.top+2, s.top+3
		for _, e := range [][2]int{{on, a}, {on, b}, {a, b}, {a, c}, {b, c}} {
			s.join(e[0], e[1])
		}
	}
	return s
}

// graph makes a simple graph with three vertices for every five edges, and
// equal shares of the colours.
func (s *sketch) graph(n int) *sketch {
	for s.tree((n*6+2)/10-1, n); len(s.edges) < n; {
		u, v := s.IntN(s.top+1), s.IntN(s.top+1)
		if u < v && !slices.ContainsFunc(s.edges, func(e hackenbush.Edge) bool { return e.U == u && e.V == v }) {
			s.join(u, v)
		}
	}
	for i, j := range s.Perm(n) {
		s.edges[j].Color = s.palette[i%len(s.palette)]
	}
	return s
}

func (s *sketch) figure(t testing.TB) hackenbush.Figure {
	t.Helper()
	s.Shuffle(len(s.edges), func(i, j int) { s.edges[i], s.edges[j] = s.edges[j], s.edges[i] })
	f, err := hackenbush.New(s.edges...)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// definition is the rules of the game, with no shortcut. A state has a byte
// for each edge, which is 1 while it stands.
type definition struct {
	edges    []hackenbush.Edge
	at       [][]int // the edges at each vertex
	childish bool
}

func (d definition) Moves(state string, player game.Color) (after []string) {
	standing := 0
	for i := range state {
		standing += int(state[i])
	}
	for cut, e := range d.edges {
		if state[cut] == 0 || e.Color != player && e.Color != game.Green {
			continue
		}
		next, left := make([]byte, len(state)), 0
		for todo := append(make([]int, 0, 64), 0); len(todo) > 0; {
			v := todo[len(todo)-1]
			todo = todo[:len(todo)-1]
			for _, i := range d.at[v] {
				if i != cut && state[i] > next[i] {
					next[i] = 1
					left++
					todo = append(todo, d.edges[i].U+d.edges[i].V-v)
				}
			}
		}
		if !d.childish || e.Color == game.Green || left == standing-1 {
			after = append(after, string(next))
		}
	}
	return after
}

func byDefinition(t testing.TB, f hackenbush.Figure) game.Game {
	t.Helper()
	edges, vertices := f.Dense()
	d := definition{edges, make([][]int, vertices), f.IsChildish()}
	for i, e := range edges {
		d.at[e.U], d.at[e.V] = append(d.at[e.U], i), append(d.at[e.V], i)
	}
	value, err := game.Solve(context.Background(), d, string(slices.Repeat([]byte{1}, len(edges))))
	if err != nil {
		t.Fatal(err)
	}
	return value
}
