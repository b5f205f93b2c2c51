package redblack

import (
	"context"
	"flag"
	"fmt"
	"go/format"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/effort"
)

var tune = flag.Bool("tune", false, "fit the weights for ordering moves, and rewrite weights.go")

// randomBlock returns a grid or a random graph of about that many edges, half of them black.
func randomBlock(r *rand.Rand, size int) *Block {
	for {
		var edges []Edge
		if size > 14 && r.IntN(4) == 0 {
			width := 2 + r.IntN(3)
			for v := 1; v <= width*max(2, (size+width-1)/(2*width-1)); v++ {
				edges = append(edges, Edge{U: max(v-width, 0), V: v})
				if (v-1)%width > 0 {
					edges = append(edges, Edge{U: v - 1, V: v})
				}
			}
		} else {
			vertices := max((size*6+2)/10, 5)
			degree := make([]int, vertices)
			for len(edges) < size {
				u, v := r.IntN(vertices), r.IntN(vertices)
				// Dead ends come first, as a block has none.
				if end := slices.IndexFunc(degree, func(d int) bool { return d < 2 }); end >= 0 {
					u = end
				}
				if e := (Edge{U: min(u, v), V: max(u, v)}); u != v && !slices.Contains(edges, e) {
					edges = append(edges, e)
					degree[u]++
					degree[v]++
				}
			}
		}
		for i, j := range r.Perm(len(edges)) {
			edges[j].Color = game.Black + game.Color(i%2)
		}
		if b := (&Block{Edges: edges}); isBlock(b) {
			return b
		}
	}
}

// isBlock reports whether the edges use vertices 0 to 4 or more, and stay joined
// when any one vertex is taken away.
func isBlock(b *Block) bool {
	all := uint64(1)<<len(b.Edges) - 1
	_, vertices := joined(b.Edges, all, 0)
	count := bits.OnesCount64(vertices)
	for gone := range count {
		rest := slices.DeleteFunc(slices.Clone(b.Edges), func(e Edge) bool { return e.U == gone || e.V == gone })
		if _, reached := joined(rest, all, (gone+1)%count); reached|1<<gone != vertices {
			return false
		}
	}
	return count >= 5 && vertices == 1<<count-1 && !slices.ContainsFunc(b.Edges, func(e Edge) bool { return e.V >= count })
}

func newCache() *Cache { return NewCache(effort.NewLedger(1 << 30)) }

func newMeter() *effort.Meter {
	return effort.Start(context.Background(), effort.NewCores(1), nil).Meter()
}

// A choice is a question that some move wins. A move's reward is 0 if it loses,
// 1 if it wins with the shortest proof, and in between if its proof is longer.
type choice struct {
	moves   []features
	rewards []float64
}

// reward returns more for a move that is sooner proved to win, from an empty table.
func reward(w, fresh *worker[narrow], p player, q *question[narrow], m move) float64 {
	fresh.reset(nil)
	fresh.loads, fresh.history, fresh.nodes = w.loads, history{}, 0
	fresh.try(p, q, m.at, true)
	return math.Pow(float64(fresh.nodes+2), -2)
}

func sampleChoices(t *testing.T, r *rand.Rand, b *Block) (choices []choice) {
	w, pos := newWorker(b)
	oracle, _ := newWorker(b)
	fresh, _ := newWorker(b)
	w.onChoice = func(p player, q *question[narrow], moves []move) {
		// A wrong choice costs more in a larger block.
		if edges := size(&q.edges); r.IntN(4000) >= edges*edges {
			return
		}
		oracle.loads = w.loads
		c := choice{moves: make([]features, len(moves)), rewards: make([]float64, len(moves))}
		for i, m := range moves {
			w.describe(p, q, m, &c.moves[i])
			if oracle.try(p, q, m.at, false) {
				c.rewards[i] = reward(w, fresh, p, q, m)
			}
		}
		if best := slices.Max(c.rewards); best > 0 {
			for i := range c.rewards {
				c.rewards[i] /= best
			}
			choices = append(choices, c)
		}
	}
	if w.blockValue(pos, nil); w.err != nil && !b.Childish {
		t.Fatal(w.err)
	}
	return choices
}

// fitWeights returns weights under which a move drawn by the softmax of the scores is likely to win.
func fitWeights(r *rand.Rand, choices []choice) (fitted weights) {
	var weight, squares [len(fitted)]float64
	for range 6 {
		for _, i := range r.Perm(len(choices)) {
			c := choices[i]
			odds := make([]float64, len(c.moves))
			var all, winning float64
			for j, m := range c.moves {
				for _, index := range m.list[:m.count] {
					odds[j] += weight[index]
				}
				odds[j] = math.Exp(odds[j])
				all += odds[j]
				winning += odds[j] * c.rewards[j]
			}
			for j, m := range c.moves {
				for _, index := range m.list[:m.count] {
					slope := odds[j]*(c.rewards[j]/winning-1/all) - 0.0002*weight[index]
					squares[index] += slope * slope
					weight[index] += 0.2 * slope / math.Sqrt(squares[index]+1)
				}
			}
		}
	}
	for i, x := range weight {
		fitted[i] = int16(math.Round(16 * x))
	}
	return fitted
}

func TestTune(t *testing.T) {
	if !*tune {
		t.Skip("it rewrites weights.go: ask for it with -tune")
	}
	r := rand.New(rand.NewPCG(1, 2))
	var choices []choice
	for _, round := range []struct {
		childish      bool
		size, choices int
	}{{false, 22, 30_000}, {false, 26, 20_000}, {true, 16, 10_000}, {true, 20, 15_000}} {
		for end := len(choices) + round.choices; len(choices) < end; {
			b := randomBlock(r, round.size)
			b.Childish = round.childish
			choices = append(choices, sampleChoices(t, r, b)...)
		}
		tuned = fitWeights(r, choices)
	}
	source := []byte("// Code generated by go test -run Tune -tune. DO NOT EDIT.\n\npackage redblack\n\nvar tuned = weights{\n")
	for row := range slices.Chunk(tuned[:], featureValues/2) {
		for _, x := range row {
			source = fmt.Appendf(source, "%d,", x)
		}
		source = append(source, '\n')
	}
	source, err := format.Source(append(source, '}'))
	if err == nil {
		err = os.WriteFile("weights.go", source, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}
