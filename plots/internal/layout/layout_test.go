package layout

import (
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hackenbush/engine/family"
	"hackenbush/engine/hackenbush"
)

// randomGraph is a random tree on the ground, with some more edges anywhere.
func randomGraph(random *rand.Rand, vertices, extra int) []Edge {
	var edges []Edge
	for v := 1; v < vertices; v++ {
		edges = append(edges, Edge{random.IntN(v), v})
	}
	for range extra {
		edges = append(edges, Edge{random.IntN(vertices), random.IntN(vertices)})
	}
	return edges
}

func crossings(sticks []Stick) (count int) {
	for i, s := range sticks {
		for _, t := range sticks[:i] {
			a, b := s.Trace(), t.Trace()
			for j := range len(a) - 1 {
				for k := range len(b) - 1 {
					if (segment{a[j], a[j+1]}).crosses(segment{b[k], b[k+1]}) {
						count++
					}
				}
			}
		}
	}
	return count
}

// vertexPlaces checks that sticks meet where their edges do, and stay on or above the ground.
func vertexPlaces(t *testing.T, edges []Edge, sticks []Stick) map[int]Point {
	t.Helper()
	at := map[int]Point{}
	for i, e := range edges {
		for _, p := range sticks[i].Trace() {
			if !(imag(p) > -1e-9) || cmplx.IsInf(p) || math.IsNaN(real(p)) {
				t.Fatalf("%v: stick %d passes through %v", edges, i, p)
			}
		}
		e = edges[slices.IndexFunc(edges, func(first Edge) bool { return first == e || first == Edge{e.V, e.U} })] // parallel sticks run one way
		ends := []int{e.U, e.V}
		if e.V == ground { // a stick starts at its foot
			ends = []int{e.V, e.U}
		}
		for end, v := range ends {
			p := sticks[i][end*(len(sticks[i])-1)]
			if known, ok := at[v]; v == ground && math.Abs(imag(p)) > 1e-9 || v != ground && ok && length(known-p) > 1e-9 {
				t.Fatalf("%v: stick %d ends at %v, away from vertex %d", edges, i, p, v)
			}
			at[v] = p
		}
	}
	delete(at, ground)
	return at
}

func TestAnyGraphStandsOnTheGroundWithItsVerticesApart(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 1))
	var crossed int
	const trials = 150
	for range trials {
		vertices := 1 + random.IntN(11)
		edges := randomGraph(random, vertices, random.IntN(5))
		sticks := Arrange(edges, vertices, nil, 0)
		at := vertexPlaces(t, edges, sticks)
		for v, p := range at {
			for w, q := range at {
				if v < w && length(p-q) < 0.25 || imag(p) < 0.2 {
					t.Errorf("%v: vertices %d and %d are at %v and %v", edges, v, w, p, q)
				}
			}
		}
		if !reflect.DeepEqual(sticks, Arrange(edges, vertices, nil, 0)) {
			t.Errorf("%v is laid out in two ways", edges)
		}
		crossed += min(1, crossings(sticks))
	}
	if crossed > trials/10 {
		t.Errorf("%d of %d small graphs have a crossing", crossed, trials)
	}
}

func TestSmallFiguresLookTheSameInAThumbnail(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	for range 20 {
		edges := randomGraph(random, 10, 6)
		if !slices.EqualFunc(Arrange(edges, 10, nil, 0), ArrangeSmall(edges, 10, nil, 0), slices.Equal) {
			t.Fatalf("%v is placed otherwise in a thumbnail", edges)
		}
	}
}

func TestLargeThumbnailsStandOnTheGround(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 10))
	for _, vertices := range []int{20, 45, 200} {
		edges := randomGraph(random, vertices, vertices/2)
		for v, at := range vertexPlaces(t, edges, ArrangeSmall(edges, vertices, nil, 0)) {
			if v != ground && !(imag(at) > 0) {
				t.Errorf("of %d vertices, %d is at %v", vertices, v, at)
			}
		}
	}
}

func TestTreesHaveNoCrossings(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 2))
	for vertices := 2; vertices < 90; vertices++ {
		edges := randomGraph(random, vertices, 0)
		if n := crossings(Arrange(edges, vertices, nil, 0)); n > 0 {
			t.Errorf("%v has %d crossings", edges, n)
		}
	}
}

func TestRegularShapesHaveNoCrossings(t *testing.T) {
	for name, build := range map[string]func(n int) (hackenbush.Figure, error){
		"arch":   func(n int) (hackenbush.Figure, error) { return family.Arch(n, 1) },
		"ladder": family.Ladder,
		"grid":   func(n int) (hackenbush.Figure, error) { return family.Grid(n, 3) },
		"wheel":  family.Wheel,
		"flower": func(n int) (hackenbush.Figure, error) { return family.Flower(2, n, 1) },
	} {
		for n := 3; n <= 12; n++ {
			f, err := build(n)
			if err != nil {
				t.Fatal(err)
			}
			dense, vertices := f.Dense()
			var edges []Edge
			for _, e := range dense {
				edges = append(edges, Edge{e.U, e.V})
			}
			if count := crossings(Arrange(edges, vertices, nil, 0)); count > 0 {
				t.Errorf("%s %d has %d crossings", name, n, count)
			}
		}
	}
}

func TestChosenPlacesAreKeptUpToScale(t *testing.T) {
	edges := []Edge{{0, 1}, {1, 2}, {2, 3}, {3, 1}}
	for _, scale := range []Point{1, 100, 1e-5, 1e300} {
		want := map[int]Point{1: 1i, 2: 1 + 1i, 3: 2i}
		places := map[int]Point{}
		for v, p := range want {
			places[v] = p * scale
		}
		for v, p := range vertexPlaces(t, edges, Arrange(edges, 4, places, 0)) {
			if length(p-want[v]) > 1e-6 {
				t.Errorf("at scale %g vertex %d is at %v, want %v", real(scale), v, p, want[v])
			}
		}
	}
}

func TestAVertexPlacedOnAnotherFindsRoom(t *testing.T) {
	edges := []Edge{{0, 1}, {1, 2}}
	at := vertexPlaces(t, edges, Arrange(edges, 3, map[int]Point{1: 1i, 2: 1i}, 0))
	if at[1] != 1i || length(at[2]-at[1]) < 0.5 {
		t.Errorf("the vertices are at %v", at)
	}
}

func TestWildPlacesGiveFiniteSticks(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 3))
	wild := []float64{0, 0, 1, 2, -1, 5e-324, 1e-12, 1e9, math.MaxFloat64, -math.MaxFloat64}
	for range 150 {
		vertices := 2 + random.IntN(6)
		edges := randomGraph(random, vertices, random.IntN(4))
		places := map[int]Point{}
		for range 1 + random.IntN(vertices) {
			places[random.IntN(vertices)] = complex(wild[random.IntN(len(wild))], wild[random.IntN(len(wild))])
		}
		for i, stick := range Arrange(edges, vertices, places, 0) {
			for _, p := range stick {
				if !(length(p) < 1e12) {
					t.Fatalf("%v placed %v: stick %d passes through %v", edges, places, i, p)
				}
			}
		}
	}
}

func BenchmarkArrange(b *testing.B) {
	for _, size := range [][2]int{{2001, 0}, {12, 8}, {40, 24}, {200, 100}, {1000, 1000}, {64, 1900}} {
		edges := randomGraph(rand.New(rand.NewPCG(6, 4)), size[0], size[1])
		b.Run(fmt.Sprintf("%d vertices %d edges", size[0], len(edges)), func(b *testing.B) {
			for b.Loop() {
				Arrange(edges, size[0], nil, 0)
			}
		})
	}
}
