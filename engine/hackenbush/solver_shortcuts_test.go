package hackenbush_test

import (
	"math/rand/v2"
	"sync"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
)

// ring stands a cycle of n edges on a vertex.
func (s *sketch) ring(on, n int) *sketch {
	s.stalk(on, n-1).join(s.top, on)
	return s
}

// jungle makes every edge on the ground green.
func (s *sketch) jungle() *sketch {
	for i, e := range s.edges {
		if min(e.U, e.V) == 0 {
			s.edges[i].Color = game.Green
		}
	}
	return s
}

// renumber shuffles the vertices above the ground, and leaves gaps among them.
func (s *sketch) renumber() *sketch {
	names := s.Perm(2 * s.top)
	for i, e := range s.edges {
		s.edges[i].U, s.edges[i].V = min(e.U, 1)*(names[e.U]+1), min(e.V, 1)*(names[e.V]+1)
	}
	s.top = len(names)
	return s
}

// Each of these families has few enough positions for the definition, and yet
// reaches a shortcut that small random figures do not.
func TestShortcutsAgreeWithTheDefinition(t *testing.T) {
	longLoad := func(s *sketch) *sketch {
		s.tree(2+s.IntN(2), 2).chords(1 + s.IntN(3))
		on := 1 + s.IntN(s.top)
		s.palette = redBlack
		return s.stalk(on, 12+s.IntN(60))
	}
	for seed, family := range []struct {
		name     string
		count    int
		palettes []string
		draw     func(s *sketch) *sketch
	}{
		{"a long number on a block", 200, []string{"red-black", "mostly black"}, longLoad},
		{"a long number on a mixed block", 20, []string{"little green"}, longLoad},
		{"two long numbers on a block", 40, []string{"red-black"}, func(s *sketch) *sketch {
			return s.ring(0, 3).chords(s.IntN(2)).stalk(1, 11+s.IntN(12)).stalk(2, 11+s.IntN(12))
		}},
		{"three long numbers on a block", 4, []string{"red-black"}, func(s *sketch) *sketch {
			return s.ring(0, 4).stalk(1, 13+s.IntN(3)).stalk(2, 13+s.IntN(3)).stalk(3, 13+s.IntN(3))
		}},
		{"a large whole number on a block", 9, []string{"red-black"}, func(s *sketch) *sketch {
			s.ring(0, 3).chords(1).palette = palette{redBlack[s.IntN(2)]}
			return s.stalk(1, []int{30, 60, 260}[s.IntN(3)])
		}},
		{"a block on a long stalk", 200, []string{"red-black", "green", "mostly black"}, func(s *sketch) *sketch {
			s.stalk(0, 30+s.IntN(50))
			return s.diamonds(1, 2).tree(s.IntN(3), 3)
		}},
		{"a block on a short stalk", 200, []string{"mixed", "little green", "mostly green"}, func(s *sketch) *sketch {
			return s.stalk(0, 1+s.IntN(4)).diamonds(1, 2).tree(s.IntN(4), 8)
		}},
		{"towers", 20, []string{"red-black", "green"}, func(s *sketch) *sketch { return s.diamonds(3, 1) }},
		{"a block too large for a word", 4, []string{"red-black", "green"}, func(s *sketch) *sketch { return s.ring(0, 63+s.IntN(4)) }},
		{"a block of many vertices", 20, []string{"red-black"}, func(s *sketch) *sketch { return s.ring(0, 18+s.IntN(3)).chords(2) }},
		{"twin edges and loops", 300, []string{"red-black", "mixed"}, func(s *sketch) *sketch { return s.tree(2, 2).chords(5 + s.IntN(4)) }},
		{"ladders", 20, []string{"red-black", "mostly black"}, func(s *sketch) *sketch { return grid(s, 2, 5) }},
		{"a jungle", 40, []string{"mixed", "red-black"}, func(s *sketch) *sketch { return s.graph(11 + s.IntN(3)).jungle() }},
		{"a jungle on a mountain", 200, []string{"mixed", "mostly green"}, func(s *sketch) *sketch {
			colors := s.palette
			s.palette = redBlack
			s.tree(2+s.IntN(2), 3).chords(s.IntN(2)).palette = colors
			return s.tree(4, 6).chords(2 + s.IntN(3))
		}},
		{"a mountain in a jungle", 100, []string{"mixed", "little green"}, func(s *sketch) *sketch {
			return s.ring(0, 3).jungle().diamonds(1, 2).tree(3, 3).chords(s.IntN(2))
		}},
		{"blocks that threads share", 24, []string{"red-black", "mixed", "little green"}, func(s *sketch) *sketch { return s.graph(14) }},
	} {
		t.Run(family.name, func(t *testing.T) {
			t.Parallel()
			r, solver := rand.New(rand.NewPCG(uint64(seed), 2)), solvers()
			for i := range trials(family.count) {
				f := family.draw(newSketch(r, palettes[family.palettes[r.IntN(len(family.palettes))]])).figure(t)
				f = f.WithChildish(r.IntN(4) == 0)
				check(t, r, solver(i), f, byDefinition(t, f))
			}
		})
	}
}

// Childish limbs of more than ten edges have a search of their own.
func TestChildishLimbsAgreeWithTheDefinition(t *testing.T) {
	t.Parallel()
	r, solver, others := rand.New(rand.NewPCG(9, 9)), solvers(), 0
	for i := range trials(400) {
		s := newSketch(r, []palette{redBlack, redBlack, palettes["mostly black"], palettes["little green"]}[i%4])
		cycles := r.IntN(6)
		f := s.stalk(0, 1).tree(11+r.IntN(4)-cycles-cycles/2, 1+r.IntN(5)).chords(cycles + 1).figure(t).WithChildish(true)
		want := byDefinition(t, f)
		if _, isNumber := want.Number(); !isNumber && i%4 < 3 {
			others++
		}
		check(t, r, solver(i), f, want)
	}
	if others == 0 && !testing.Short() {
		t.Error("every red-black figure was a number")
	}
}

// Trees of any size follow the colon principle, stick by stick.
func TestLargeTreesAgreeWithOrdinalSums(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for i := range trials(200) {
		s := newSketch(r, []palette{redBlack, allGreen, palettes["mostly black"]}[i%3]).tree(40+r.IntN(400), 1+r.IntN(30))
		c, loads := game.NewCalculator(t.Context()), make([]game.Game, s.top+1)
		for v := s.top; v > 0; v-- {
			e := s.edges[v-1]
			stick, err := c.OrdinalSum(map[game.Color]game.Game{game.Black: game.Int(1), game.Red: game.Int(-1), game.Green: game.Nimber(1)}[e.Color], loads[v])
			if err == nil {
				loads[e.U], err = c.Add(loads[e.U], stick)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		check(t, r, newSolver(), s.renumber().figure(t), loads[0])
	}
}

// A black stick beside a green graph makes the solver take it apart block by block.
func TestLargeGreenGraphsAgreeWithTheirBlocks(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 8))
	for range trials(1000) {
		s := newSketch(r, allGreen).tree(20+r.IntN(40), 1+r.IntN(20)).chords(r.IntN(8)).diamonds(r.IntN(4), 30).tree(13, 9)
		alone := s.renumber().figure(t).WithChildish(r.IntN(2) == 0)
		s.palette = palette{game.Black}
		want, err := solved(t, newSolver(), s.stalk(0, 1).figure(t)).Sub(t.Context(), game.Int(1))
		if got := solved(t, newSolver(), alone); err != nil || got != want {
			t.Fatalf("Value(%v) = %v, want %v, %v", alone, got, want, err)
		}
	}
}

// A figure too large for the definition must still be worth {its options},
// with each of them solved on a goroutine of its own and in little memory.
func TestValuesAgreeWithTheirOptions(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(4, 4))
	for i := range trials(24) {
		s := newSketch(r, redBlack)
		switch i % 4 {
		case 0:
			s.graph(22)
		case 1:
			s.diamonds(20, 1+r.IntN(3))
		default:
			s = newSketch(r, mixed).graph(16)
		}
		f := s.figure(t).WithChildish(i%4 == 3)
		shared := hackenbush.NewSolver(hackenbush.Options{Memory: 1 << 19, Threads: 4})
		var options [2][]game.Game
		var solving sync.WaitGroup
		for side, player := range redBlack {
			after := positionsAfter(t, f, player)
			options[side] = make([]game.Game, len(after))
			for j, g := range after {
				solving.Go(func() {
					var err error
					if options[side][j], err = shared.Value(t.Context(), g); err != nil {
						t.Error(err)
					}
				})
			}
		}
		solving.Wait()
		want, err := game.New(t.Context(), options[0], options[1])
		if err != nil {
			t.Fatal(err)
		}
		check(t, r, hackenbush.NewSolver(hackenbush.Options{Memory: int64(i % 3), Threads: 4}), f, want)
	}
}

func positionsAfter(t *testing.T, f hackenbush.Figure, player game.Color) (after []hackenbush.Figure) {
	t.Helper()
	for _, edge := range f.Legal(player) {
		g, err := f.Cut(edge)
		if err != nil {
			t.Fatal(err)
		}
		after = append(after, g)
	}
	return after
}
