package family

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func errorOf[T any](_ T, err error) error { return err }

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

func solved(t testing.TB, f Family) Table { return must(Tabulate(t.Context(), f, Options{})) }

func listed(t testing.TB, texts ...string) Table {
	var positions []position.Position
	for _, text := range texts {
		positions = append(positions, must(position.Parse(t.Context(), text)))
	}
	return solved(t, must(List(positions...)))
}

// column writes one column on a line.
func column(t Table, heading string) string {
	read := must(t.Reader(heading))
	var texts []string
	for _, r := range t.Rows() {
		switch e := read(r); {
		case e.IsValue:
			texts = append(texts, e.Value.String())
		case e.Problem != "":
			texts = append(texts, "!")
		default:
			texts = append(texts, e.Text)
		}
	}
	return strings.Join(texts, " ")
}

func figureOf(f Family, i int) hackenbush.Figure {
	figure, _ := must(f.Member(i)).Figure()
	return figure
}

func TestStalksAreTheNumbersBornOnTheirDay(t *testing.T) {
	table := must(solved(t, must(Stalks(3))).With(t.Context(), Birthday, Options{}))
	for heading, want := range map[string]string{
		"position": "lll llr lrl lrr rll rlr rrl rrr",
		"Value":    "3 3/2 3/4 1/4 -1/4 -3/4 -3/2 -3",
		"birthday": "3 3 3 3 3 3 3 3",
	} {
		if got := column(table, heading); got != want {
			t.Errorf("%s: got %s, want %s", heading, got, want)
		}
	}
}

// shapeOf is the same for two forests exactly if they are isomorphic.
func shapeOf(edges []hackenbush.Edge, root int) string {
	var branches []string
	for _, e := range edges {
		if e.U == root {
			branches = append(branches, e.Color.String()+shapeOf(edges, e.V))
		}
	}
	slices.Sort(branches)
	return "(" + strings.Join(branches, "") + ")"
}

func TestForestsComeOnceEach(t *testing.T) {
	// The plain definition: hang each stick, in each colour, on each earlier vertex.
	layer := map[string][]hackenbush.Edge{"()": nil}
	for sticks := 1; sticks <= 5; sticks++ {
		next := map[string][]hackenbush.Edge{}
		for _, edges := range layer {
			for u := range sticks {
				for _, c := range []game.Color{game.Black, game.Red} {
					grown := append(slices.Clone(edges), hackenbush.Edge{U: u, V: sticks, Color: c})
					next[shapeOf(grown, 0)] = grown
				}
			}
		}
		forests, seen := must(Forests(sticks)), map[string]bool{}
		for i := range forests.Len() {
			shape := shapeOf(figureOf(forests, i).Edges(), 0)
			if seen[shape] || next[shape] == nil {
				t.Fatalf("%s is repeated, or is no forest of %d sticks", shape, sticks)
			}
			seen[shape] = true
		}
		if trees := must(Trees(sticks)).Len(); len(seen) != len(next) || trees != 2*len(layer) {
			t.Errorf("%d sticks: %d forests and %d trees, want %d and %d", sticks, len(seen), trees, len(next), 2*len(layer))
		}
		layer = next
	}
}

func TestColoringsKeepRulesAndLabels(t *testing.T) {
	shape := must(must(Arch(2, 1)).WithChildish(true).WithLabels([]string{"a", "b", "c"}))
	f, seen := must(Colorings(shape, game.Red, game.Green, game.Red, game.Black)), map[hackenbush.Figure]bool{}
	for i := range f.Len() {
		figure := figureOf(f, i)
		if seen[figure] = true; !figure.IsChildish() || figure.Label(2) != "c" {
			t.Fatalf("colouring %d lost its rules or labels", i)
		}
	}
	if len(seen) != 27 || f.Len() != 27 {
		t.Errorf("%d different colourings of %d, want 27", len(seen), f.Len())
	}
}

func TestRandomFiguresFollowTheirSeed(t *testing.T) {
	few, many := must(Randoms(1, 3, 8)), must(Randoms(1, 50, 8))
	if figureOf(few, 2) != figureOf(many, 2) || figureOf(few, 0) == must(Random(2, 8)) {
		t.Error("a figure must depend on its seed and index alone")
	}
	if got, want := must(Random(1, 8)).String(), ":A(l;l:B(l:Ar:C;r:Cl);r:B);:Cr"; got != want {
		t.Errorf("seed 1 gives %s, but has been promised to give %s", got, want)
	}
}

func TestShapes(t *testing.T) {
	for _, c := range []struct {
		figure hackenbush.Figure
		sticks int
		value  string
	}{
		{must(Arch(0, 0)), 0, "0"},
		{must(Arch(1, 1)), 2, "0"},
		{must(Arch(6, 4)).WithChildish(true), 10, "{4|-2}"},
		{must(Ladder(1)), 3, "1"}, // {½ | 2}
		{must(Paint(must(Grid(2, 2)), game.Black)), 10, "10"},
		{must(Paint(must(Wheel(3)), game.Green)), 6, "0"},
		{must(Flower(1, 1, game.Black)), 2, "^*"},
		{must(RedwoodBed(1)), 2, "1/2"},
		{must(Tower(must(hackenbush.Parse("lr")), 2, 2)), 4, "5/8"},
	} {
		table := solved(t, must(List(position.Of(position.Figure{Figure: c.figure}))))
		if got := table.Row(0).Value; c.figure.Len() != c.sticks || got != must(notation.Value(t.Context(), c.value)) {
			t.Errorf("%v has %d sticks and is worth %v, want %d and %s", c.figure, c.figure.Len(), got, c.sticks, c.value)
		}
	}
}

func TestRedwoodBedsArePowersOfAHalf(t *testing.T) {
	for legs := 1; legs <= 3; legs++ {
		bed := position.Of(position.Figure{Figure: must(RedwoodBed(legs))})
		if got := column(solved(t, must(List(bed))), "value"); !strings.HasPrefix(got, "1/") {
			t.Errorf("a bed of %d legs is worth %s", legs, got)
		}
	}
}

func TestBadSizesAreRefused(t *testing.T) {
	build := func(int) (position.Position, error) { return position.Position{}, nil }
	wide := Range{0, 2000}
	for i, c := range []struct {
		err  error
		want string
	}{
		{errorOf(Over(Range{5, 1}, build)), "backwards"},
		{errorOf(Over(Range{math.MinInt, math.MaxInt}, build)), "the most that a table holds"},
		{errorOf(Over(wide, nil)), "nil"},
		{errorOf(Over2(wide, wide, nil)), "the most that a table holds"},
		{errorOf(Stalks(-1)), "at least 0"},
		{errorOf(Stalks(64)), "the most that a table holds"},
		{errorOf(Stalks(2, game.Color(9))), "colour"},
		{errorOf(Trees(0)), "at least 1"},
		{errorOf(Trees(1000)), "the most that a table holds"},
		{errorOf(Randoms(1, -1, 3)), "at least 0"},
		{errorOf(Heaps(heap.Kayles(), Range{-1, 3})), "-1 counters"},
		{errorOf(Grid(1<<20, 1<<20)), "the most that a figure has"},
		{errorOf(Arch(math.MaxInt, 1)), "at most"},
		{errorOf(Wheel(0)), "at least 1"},
		{errorOf(RedwoodBedOf(2, []int{0, 2})), "leg 2"},
		{errorOf(Tower(must(Arch(1, 1)), 7, 2)), "no vertex 7"},
		{errorOf(Paint(must(Arch(1, 1)))), "at least one colour"},
		{errorOf(Family{}.Member(0)), "no member 0"},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) { wantError(t, c.err, c.want) })
	}
}
