package explain

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
	"hackenbush/engine/position"
)

// Listing the options of n sticks solves n figures, and nobody reads thousands of them.
const mostMoves = 400

// listable reports whether p has few enough moves to go through.
func listable(p position.Position) bool { return size(p) <= mostMoves }

// size counts the sticks and counters of p, and stops counting soon after mostMoves.
func size(p position.Position) int {
	total := 0
	for _, term := range p.Terms() {
		switch t := term.(type) {
		case position.Figure:
			total += t.Len()
		case position.Heaps:
			for _, counters := range t.Sizes() {
				total += min(counters, mostMoves+1)
			}
		case position.Value:
			n, _ := Nimber(t.Value)
			if _, short := t.Game(); !short {
				n = mostMoves + 1
			}
			total += int(min(n, mostMoves+1))
		case position.Endless:
			total += mostMoves + 1
		}
	}
	return total
}

// Named gives each stick that has no label its number as a label. A stick's
// number changes as others are cut, so a line of play needs these names. A
// position with too many moves to go through is returned as it is.
func Named(p position.Position) position.Position {
	if !listable(p) {
		return p
	}
	terms := p.Terms()
	first := 0
	for i, term := range terms {
		f, ok := term.(position.Figure)
		if !ok {
			continue
		}
		labels := f.Labels()
		for edge, label := range labels {
			if label == "" {
				labels[edge] = strconv.Itoa(first + edge)
			}
		}
		first += f.Len()
		if named, err := f.WithLabels(labels); err == nil {
			terms[i] = position.Figure{Figure: named}
		}
	}
	return position.Of(terms...)
}

func valuedParts(ctx context.Context, solver *position.Solver, p position.Position) ([]Part, error) {
	pieces, err := split(p)
	if err != nil || len(pieces) < 2 || len(pieces) > mostMoves {
		return nil, err
	}
	parts := make([]Part, len(pieces))
	for i, piece := range pieces {
		parts[i].Position = position.Of(piece)
		if parts[i].Value, err = solver.Value(ctx, parts[i].Position); err != nil {
			return nil, err
		}
	}
	return parts, nil
}

// split returns single heaps, figures that meet only at the ground, and the other terms as they are.
func split(p position.Position) ([]position.Term, error) {
	var pieces []position.Term
	for _, term := range p.Terms() {
		switch t := term.(type) {
		case position.Figure:
			figures, err := components(t.Figure)
			if err != nil {
				return nil, err
			}
			pieces = append(pieces, figures...)
		case position.Heaps:
			for _, counters := range t.Sizes() {
				one, err := heap.New(t.Rules(), counters)
				if err != nil {
					return nil, err
				}
				if counters > 0 {
					pieces = append(pieces, position.Heaps{Heaps: one})
				}
			}
		default:
			pieces = append(pieces, term)
		}
	}
	return pieces, nil
}

func components(f hackenbush.Figure) ([]position.Term, error) {
	groups := f.Components()
	if len(groups) == 1 {
		return []position.Term{position.Figure{Figure: f}}, nil
	}
	figures := make([]position.Term, len(groups))
	for i, group := range groups {
		edges, labels := make([]hackenbush.Edge, len(group)), make([]string, len(group))
		for j, edge := range group {
			edges[j], labels[j] = f.Edge(edge), f.Label(edge)
		}
		part, err := hackenbush.New(edges...)
		if err == nil {
			part, err = part.WithChildish(f.IsChildish()).WithLabels(labels)
		}
		if err != nil {
			return nil, err
		}
		figures[i] = position.Figure{Figure: part}
	}
	return figures, nil
}

// shape is the same text for positions that differ only in the order of their
// pieces, in empty heaps, or in labels.
func shape(p position.Position) string {
	pieces, err := split(p)
	if err != nil {
		return p.String()
	}
	texts := make([]string, len(pieces))
	for i, piece := range pieces {
		texts[i] = position.Of(piece).String()
	}
	slices.Sort(texts)
	return strings.Join(texts, " + ")
}

// identity tells moves apart as a player does: cuts by their stick, moves in
// heaps by what they leave, and any others by their term too.
func identity(m position.Move) string {
	switch m.Result.(type) {
	case position.Figure:
		return "#" + strconv.Itoa(m.Edge)
	case position.Heaps:
		return shape(m.After)
	}
	return strconv.Itoa(m.Term) + ":" + m.Result.String()
}

func isNew(seen map[string]bool, m position.Move) bool {
	id := identity(m)
	known := seen[id]
	seen[id] = true
	return !known
}

// distinctMoves returns a player's moves, less those that repeat an earlier one.
func distinctMoves(ctx context.Context, p position.Position, player game.Color) ([]position.Move, error) {
	if !listable(p) {
		return nil, ErrTooManyMoves
	}
	moves, err := p.Moves(ctx, player)
	seen := map[string]bool{}
	return slices.DeleteFunc(moves, func(m position.Move) bool { return !isNew(seen, m) }), err
}
