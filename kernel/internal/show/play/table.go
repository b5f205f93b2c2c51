package play

import (
	"context"
	"math/bits"
	"slices"
	"strconv"

	"hackenbush/engine/game"
	"hackenbush/engine/position"
)

// What a table may hold.
const (
	mostParts      = 30_000
	mostPartSticks = 64
	mostSums       = 30_000
	mostTableMoves = 600_000
	mostValueTexts = 3000 // past it, a review tells only who wins
	smallFigure    = 14   // so many sticks always fit
	fewParts       = 3000 // where a larger figure stops, if the kernel is sure to take over
)

// A table holds a whole game of sticks and counters under the normal rule. Pieces
// only ever vanish, so a part of the position is known by the set of its pieces;
// and values add, so parts that stand apart are listed apart. That fits far
// more than an album does.
//
// Each figure that meets the others only at the ground is a group, and all heaps
// together are the last. A group's value is a number: an index into the values that
// a figure can take, or the nim-sum of the heaps' parts.
type table struct {
	Starts  []start  `json:"starts"`
	Changes []change `json:"changes"`
	// Parts gives for each part its value, its number of moves, and the change that each
	// makes, as appendNumber writes them. The starts come first, and then the parts
	// in the order in which these moves first leave them.
	Parts string `json:"parts"`
	// Sums[i][s][v] numbers the sum of partial sum s and value v of group i. The last indexes Worths.
	Sums   [][][]int `json:"sums"`
	Worths []worth   `json:"worths"`
}

type start struct {
	Group  int   `json:"group"`
	Pieces []int `json:"pieces"`
}

// A change is a move, in whichever parts it can be made.
type change struct {
	Players game.Color `json:"players"` // Green is both
	Keys    []int      `json:"keys"`
	Gone    []int      `json:"gone"`             // perhaps with pieces that the part has lost already
	Splits  bool       `json:"splits,omitempty"` // the pieces before it and those after it become two parts
}

// A part is a figure, or one heap.
type part struct {
	position position.Position // its sticks are labelled with their pieces' numbers
	group    int
	pieces   []int
	changes  []int
	leaves   [][]int // for each change, the parts that it leaves
	value    *game.Game
}

type builder struct {
	table
	ctx     context.Context
	calc    *game.Calculator
	parts   []*part
	numbers map[string]int // of parts, by their pieces
	byKeys  map[string][]int
	room    int // for more parts
	moves   int
}

// newTable gives up sooner on a large figure if it is in a hurry.
func newTable(ctx context.Context, p position.Position, pieces []piece, hurry bool) (*table, error) {
	b := &builder{ctx: ctx, calc: game.NewCalculator(ctx), numbers: map[string]int{}, byKeys: map[string][]int{}, room: mostParts}
	b.Starts, b.Changes = []start{}, []change{}
	heaps, err := b.addStarts(p, pieces)
	if err != nil {
		return nil, err
	}
	for _, p := range b.parts {
		if sticks := p.position.Sticks(); sticks > mostPartSticks {
			return nil, errTooBig
		} else if hurry && sticks > smallFigure {
			b.room = fewParts
		}
	}
	// All parts are found before any is solved, so that a refusal is quick.
	for i := 0; i < len(b.parts); i++ {
		if err := b.expand(b.parts[i]); err != nil {
			return nil, err
		}
	}
	groups := make([]numbering[game.Game], heaps+1)
	var text []byte
	var nimBits uint64
	for _, p := range b.parts {
		g, err := b.value(p)
		if err != nil {
			return nil, err
		}
		number := groups[p.group].of(g)
		if nimber, _ := g.Nimber(); p.group == heaps {
			number, nimBits = int(nimber), nimBits|nimber
		}
		for _, n := range append([]int{number, len(p.changes)}, p.changes...) {
			text = appendNumber(text, n)
		}
	}
	b.Parts, groups[heaps].all = string(text), nil
	for n := range uint64(1) << bits.Len64(nimBits) {
		groups[heaps].all = append(groups[heaps].all, game.Nimber(n))
	}
	return &b.table, b.addSums(groups)
}

// appendNumber writes five bits to a character from "0" on, the lowest first. A sixth says that more follow.
func appendNumber(text []byte, n int) []byte {
	for ; n >= 32; n >>= 5 {
		text = append(text, byte('0'+32+n&31))
	}
	return append(text, byte('0'+n))
}

// addStarts splits the position into parts, and returns the number of the heaps' group.
func (b *builder) addStarts(p position.Position, pieces []piece) (heaps int, err error) {
	var labels []string
	var counters []int
	for i, piece := range pieces {
		if piece.Kind == "stick" {
			labels = append(labels, strconv.Itoa(i))
		} else {
			counters = append(counters, i)
		}
	}
	if p, err = p.WithLabels(labels); err != nil {
		return 0, err
	}
	parts, err := p.Parts()
	if err != nil {
		return 0, err
	}
	for _, figure := range parts {
		if figure.Sticks() > 0 {
			b.Starts = append(b.Starts, start{heaps, labelledPieces(figure)})
			b.number(figure, heaps, labelledPieces(figure))
			heaps++
		}
	}
	for _, heap := range parts {
		if size := heap.Size(); heap.Sticks() == 0 {
			b.Starts = append(b.Starts, start{heaps, counters[:size]})
			b.number(heap, heaps, counters[:size])
			counters = counters[size:]
		}
	}
	return heaps, nil
}

func labelledPieces(figure position.Position) []int {
	pieces := []int{}
	for _, label := range figure.Labels() {
		piece, _ := strconv.Atoi(label)
		pieces = append(pieces, piece)
	}
	return pieces
}

func key(first int, pieces []int) string {
	text := appendNumber(nil, first)
	for _, piece := range pieces {
		text = appendNumber(text, piece)
	}
	return string(text)
}

func (b *builder) number(p position.Position, group int, pieces []int) int {
	name := key(group, pieces)
	if _, known := b.numbers[name]; !known {
		b.numbers[name] = len(b.parts)
		b.parts = append(b.parts, &part{position: p, group: group, pieces: pieces})
		b.room -= min(1, p.Sticks())
	}
	return b.numbers[name]
}

// expand records the moves from a part, and finds the parts that they leave.
func (b *builder) expand(p *part) error {
	var found []change
	byKeys := map[string]int{}
	for _, player := range players {
		moves, err := p.position.Moves(b.ctx, player)
		if err != nil {
			return err
		}
		for _, m := range moves {
			if h := m.Heap; m.Edge < 0 && (h.Take == 0 || h.Left+h.Take+h.Right != len(p.pieces)) {
				return errTooBig // it splits a heap where it takes nothing, which no set of pieces can tell
			}
			c, left := p.change(m)
			if i, both := byKeys[key(0, c.Keys)]; both {
				found[i].Players = game.Green
				continue
			}
			leaves, err := b.leave(p, m, left)
			if err != nil {
				return err
			}
			byKeys[key(0, c.Keys)], found, p.leaves = len(found), append(found, c), append(p.leaves, leaves)
		}
	}
	for _, c := range found {
		p.changes = append(p.changes, b.reuse(c, p))
	}
	if b.moves += len(found); b.moves > mostTableMoves || b.room < 0 {
		return errTooBig
	}
	return nil
}

// change describes a move, and returns the pieces of each part that it leaves. A figure stays a part when nothing is left of it.
func (p *part) change(m position.Move) (c change, left [][]int) {
	c.Players = m.Player
	if m.Edge >= 0 {
		standing := labelledPieces(m.After)
		c.Keys = p.pieces[m.Edge : m.Edge+1]
		c.Gone = slices.DeleteFunc(slices.Clone(p.pieces), func(piece int) bool { return has(standing, piece) })
		return c, [][]int{standing}
	}
	from, to := m.Heap.Left, m.Heap.Left+m.Heap.Take
	c.Keys, c.Gone, c.Splits = keysOf(m, p.pieces[from:to]), p.pieces[from:to], true
	return c, slices.DeleteFunc([][]int{p.pieces[:from], p.pieces[to:]}, func(run []int) bool { return len(run) == 0 })
}

func has(sorted []int, piece int) bool {
	_, found := slices.BinarySearch(sorted, piece)
	return found
}

func (b *builder) leave(p *part, m position.Move, left [][]int) (leaves []int, err error) {
	positions := []position.Position{m.After}
	if m.Edge < 0 {
		if positions, err = m.After.Parts(); err != nil {
			return nil, err
		}
	}
	for i, pieces := range left {
		leaves = append(leaves, b.number(positions[i], p.group, pieces))
	}
	return leaves, nil
}

// reuse numbers a change. An earlier one serves if it does the same to this part.
func (b *builder) reuse(c change, p *part) int {
	name := key(int(c.Players), c.Keys)
	for _, i := range b.byKeys[name] {
		gone := slices.DeleteFunc(slices.Clone(b.Changes[i].Gone), func(piece int) bool { return !has(p.pieces, piece) })
		if slices.Equal(gone, c.Gone) {
			return i
		}
	}
	b.byKeys[name] = append(b.byKeys[name], len(b.Changes))
	b.Changes = append(b.Changes, c)
	return len(b.Changes) - 1
}

func (b *builder) value(p *part) (game.Game, error) {
	if p.value != nil {
		return *p.value, nil
	}
	var options [2][]game.Game
	for i, leaves := range p.leaves {
		var option game.Game
		for _, left := range leaves {
			g, err := b.value(b.parts[left])
			if err == nil {
				option, err = b.calc.Add(option, g)
			}
			if err != nil {
				return g, err
			}
		}
		for side, player := range players {
			if b.Changes[p.changes[i]].Players != player.Opposite() {
				options[side] = append(options[side], option)
			}
		}
	}
	g, err := b.calc.New(options[0], options[1])
	p.value = &g
	return g, err
}

func (b *builder) addSums(groups []numbering[game.Game]) error {
	partial, entries := []game.Game{{}}, 0
	for _, group := range groups {
		if entries += len(partial) * len(group.all); entries > mostSums {
			return errTooBig
		}
		var next numbering[game.Game]
		lines := make([][]int, len(partial))
		for i, g := range partial {
			for _, h := range group.all {
				sum, err := b.calc.Add(g, h)
				if err != nil {
					return err
				}
				lines[i] = append(lines[i], next.of(sum))
			}
		}
		b.Sums, partial = append(b.Sums, lines), next.all
	}
	var worths numbering[worth]
	for _, line := range b.Sums[len(b.Sums)-1] {
		for v, total := range line {
			g := partial[total]
			w := worth{Verdicts: [2]Verdict{verdictOf(g.Outcome(), game.Black), verdictOf(g.Outcome(), game.Red)}}
			if len(partial) <= mostValueTexts {
				w.Value, _ = g.Brief(game.Unicode, longestValue)
			}
			line[v] = worths.of(w)
		}
	}
	b.Worths = worths.all
	return nil
}
