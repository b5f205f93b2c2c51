package play

import (
	"context"
	"errors"
	"maps"
	"math/bits"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
	"hackenbush/engine/position"
)

const (
	mostPartSticks = 52     // a set of sticks must fit in a JavaScript number
	mostEntries    = 30_000 // in all tables together, to keep a notebook small
)

var (
	errTooBig     = errors.New("too big to play")
	errUnplayable = errors.New("nothing to click")
)

// A table lets the page find the outcome of any position that play can reach,
// with no arithmetic on games. Values are numbered. Each part gives the number
// of its value, and so do all heaps together; Sums then adds them one by one.
type table struct {
	Parts []part `json:"parts"`
	Rows  []row  `json:"rows"`
	// Sums[i][s][v] numbers the sum of partial sum s and value v of part i. The
	// heaps come last, and that layer holds a game.Outcome in place of a number.
	Sums [][][]int `json:"sums"`
}

// A part is a figure that meets the others only at the ground.
type part struct {
	Sticks   []stick `json:"sticks"`
	Childish bool    `json:"childish"`
	// Gaps are the differences between the sets of sticks that can be left, read
	// as binary numbers in rising order. Values has one entry for each set.
	Gaps   []uint64 `json:"gaps"`
	Values []int    `json:"values"`
}

type stick struct {
	Edge  int        `json:"edge"`
	From  int        `json:"from"`
	To    int        `json:"to"`
	Color game.Color `json:"color"`
}

// A row is one heap as it starts. A move may split it into runs.
type row struct {
	Term   int  `json:"term"`
	Heap   int  `json:"heap"`
	Splits bool `json:"splits"`
	// Takes[n] has bit k set if taking n counters from a run may leave k runs.
	Takes     []int    `json:"takes"`
	NimValues []uint64 `json:"nimValues"` // by the length of a run
}

type builder struct {
	ctx     context.Context
	calc    *game.Calculator
	heaps   heap.Solver
	entries int
}

func newTable(ctx context.Context, p position.Position) (table, error) {
	b := &builder{ctx: ctx, calc: game.NewCalculator(ctx)}
	t := table{Parts: []part{}, Rows: []row{}}
	var layers [][]game.Game
	var nimBits uint64
	firstEdge := 0
	for i, term := range p.Terms() {
		switch term := term.(type) {
		case position.Figure:
			for _, edges := range term.Components() {
				part, values, err := b.part(term.Figure, edges, firstEdge)
				if err != nil {
					return table{}, err
				}
				t.Parts, layers = append(t.Parts, part), append(layers, values)
			}
			firstEdge += term.Len()
		case position.Heaps:
			for h, size := range term.Sizes() {
				r, err := b.row(term.Rules(), size)
				if err != nil {
					return table{}, err
				}
				r.Term, r.Heap = i, h
				t.Rows, nimBits = append(t.Rows, r), nimBits|slices.Max(r.NimValues)
			}
		default:
			return table{}, errUnplayable
		}
	}
	nimbers := make([]game.Game, 1<<bits.Len64(nimBits))
	for n := range nimbers {
		nimbers[n] = game.Nimber(uint64(n))
	}
	var err error
	t.Sums, err = b.sums(append(layers, nimbers))
	return t, err
}

func (b *builder) spend(entries int) error {
	if b.entries += entries; b.entries > mostEntries {
		return errTooBig
	}
	return b.ctx.Err()
}

// A numbering numbers values in the order in which it meets them.
type numbering struct {
	values  []game.Game
	numbers map[game.Game]int
}

func (n *numbering) of(g game.Game) int {
	if _, known := n.numbers[g]; !known {
		if n.numbers == nil {
			n.numbers = map[game.Game]int{}
		}
		n.numbers[g] = len(n.values)
		n.values = append(n.values, g)
	}
	return n.numbers[g]
}

func (b *builder) part(whole hackenbush.Figure, edges []int, firstEdge int) (part, []game.Game, error) {
	if len(edges) > mostPartSticks {
		return part{}, nil, errTooBig
	}
	own := make([]hackenbush.Edge, len(edges))
	for i, edge := range edges {
		own[i] = whole.Edge(edge)
	}
	f, err := hackenbush.New(own...)
	if err != nil {
		return part{}, nil, err
	}
	p := part{Childish: whole.IsChildish()}
	dense, _ := f.Dense()
	for i, e := range dense {
		p.Sticks = append(p.Sticks, stick{firstEdge + edges[i], e.U, e.V, e.Color})
	}
	// All sets are found before any is solved, so that a refusal is quick.
	moves := map[uint64]options{}
	if err := b.explore(f.WithChildish(p.Childish), 1<<len(edges)-1, moves); err != nil {
		return part{}, nil, err
	}
	var distinct numbering
	var previous uint64
	values := map[uint64]game.Game{}
	for _, set := range slices.Sorted(maps.Keys(moves)) { // a subset is a smaller number
		var sides [2][]game.Game
		for side, sets := range moves[set] {
			for _, after := range sets {
				sides[side] = append(sides[side], values[after])
			}
		}
		if values[set], err = b.calc.New(sides[0], sides[1]); err != nil {
			return part{}, nil, err
		}
		p.Gaps, p.Values, previous = append(p.Gaps, set-previous), append(p.Values, distinct.of(values[set])), set
	}
	return p, distinct.values, nil
}

// options are the sets of sticks that Black, and Red, can leave.
type options [2][]uint64

// explore records the moves from f and from all that it can become. The bits of
// set are the sticks that f still has.
func (b *builder) explore(f hackenbush.Figure, set uint64, moves map[uint64]options) error {
	var bitOf []uint64
	for rest := set; rest != 0; rest &= rest - 1 {
		bitOf = append(bitOf, rest&-rest)
	}
	var found options
	for side, player := range []game.Color{game.Black, game.Red} {
		for _, edge := range f.Legal(player) {
			after := set &^ bitOf[edge]
			for _, fallen := range f.Falling(edge) {
				after &^= bitOf[fallen]
			}
			found[side] = append(found[side], after)
			if _, known := moves[after]; known {
				continue
			}
			left, err := f.Cut(edge)
			if err == nil {
				err = b.explore(left, after, moves)
			}
			if err != nil {
				return err
			}
		}
	}
	moves[set] = found
	return b.spend(1)
}

func (b *builder) row(rules heap.Rules, size int) (row, error) {
	r := row{Splits: rules.Splits(), Takes: make([]int, size+1)}
	for n := range size + 1 {
		run, err := heap.New(rules, n)
		if err != nil {
			return row{}, err
		}
		moves, err := run.Moves(b.ctx)
		if err != nil {
			return row{}, err
		}
		for _, move := range moves {
			if move.Take == 0 {
				return row{}, errUnplayable
			}
			r.Takes[move.Take] |= 1 << (min(move.Left, 1) + min(move.Right, 1))
		}
		g, err := b.heaps.Value(b.ctx, run)
		if err != nil {
			return row{}, err
		}
		nimValue, _ := g.Nimber()
		r.NimValues = append(r.NimValues, nimValue)
	}
	return r, b.spend(size)
}

func (b *builder) sums(layers [][]game.Game) ([][][]int, error) {
	sums := make([][][]int, len(layers))
	partial := []game.Game{{}}
	for i, values := range layers {
		if err := b.spend(len(partial) * len(values)); err != nil {
			return nil, err
		}
		var next numbering
		for _, g := range partial {
			line := make([]int, len(values))
			for v, h := range values {
				sum, err := b.calc.Add(g, h)
				if err != nil {
					return nil, err
				}
				if line[v] = next.of(sum); i == len(layers)-1 {
					line[v] = int(sum.Outcome())
				}
			}
			sums[i] = append(sums[i], line)
		}
		partial = next.values
	}
	return sums, nil
}
