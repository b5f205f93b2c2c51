package position

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"hackenbush/engine/game"
	"hackenbush/engine/heap"
	"hackenbush/engine/value"
)

// A Move is one legal move, and the position after it.
type Move struct {
	Player game.Color
	Term   int       // the term moved in, counted from 0
	Edge   int       // the edge cut, counted across all figures; -1 in other games
	Heap   heap.Move // the move, if the term is Heaps
	Result Term      // what the term becomes
	Name   string    // the edge's label or number, or else the text of Result
	After  Position
}

// Cut returns the position after cutting an edge. The edges of all figures in
// the sum are counted together, from 0.
func (p Position) Cut(edge int) (Position, error) {
	terms := p.Terms()
	first := 0
	for i, term := range terms {
		f, _ := term.(Figure)
		if edge >= first && edge < first+f.Len() {
			after, err := f.Cut(edge - first)
			if err != nil {
				return Position{}, fmt.Errorf("edge %d: %w", edge, err)
			}
			return replaced(terms, i, Figure{after}), nil
		}
		first += f.Len()
	}
	if first == 0 {
		return Position{}, fmt.Errorf("there is no edge %d: this position has no numbered edges to cut", edge)
	}
	return Position{}, fmt.Errorf("there is no edge %d: the edges count from 0 to %d", edge, first-1)
}

func replaced(terms []Term, i int, term Term) Position {
	return Of(terms[:i]...).with([]Term{term}).with(terms[i+1:])
}

// Moves returns all moves of one player, Black or Red, term by term. It refuses
// if they are endless, or would not fit in the context's memory budget.
func (p Position) Moves(ctx context.Context, player game.Color) ([]Move, error) {
	if player != game.Black && player != game.Red {
		return nil, fmt.Errorf("the players are black and red, not %v", player)
	}
	const bytesPerTerm, bytesPerEdge, bytesPerMove = 48, 24, 256
	terms := p.Terms()
	room := game.Budget(ctx)
	var moves []Move
	firstEdge := 0
	for i, term := range terms {
		f, _ := term.(Figure)
		size := int64(bytesPerMove + bytesPerTerm*len(terms) + bytesPerEdge*f.Len())
		found, err := termMoves(ctx, term, player, firstEdge, room/size)
		if err != nil {
			return nil, err
		}
		if room -= size * int64(len(found)); room < 0 {
			return nil, errTooManyMoves
		}
		for _, move := range found {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			move.Player, move.Term, move.After = player, i, replaced(terms, i, move.Result)
			moves = append(moves, move)
		}
		firstEdge += f.Len()
	}
	return moves, nil
}

var errTooManyMoves = fmt.Errorf("this position has too many moves to list: %w", game.ErrBudget)

func termMoves(ctx context.Context, term Term, player game.Color, firstEdge int, limit int64) ([]Move, error) {
	var moves []Move
	switch t := term.(type) {
	case Figure:
		return cuts(ctx, t, player, firstEdge, limit)
	case Heaps:
		takes, err := t.Moves(ctx)
		for _, take := range takes {
			moves = append(moves, Move{Edge: -1, Heap: take, Result: Heaps{take.After}, Name: take.After.String()})
		}
		return moves, err
	case Value:
		if g, ok := t.Game(); ok {
			options, err := g.Options(ctx, player)
			for _, option := range options {
				name, _ := option.Brief(game.ASCII, 60)
				moves = append(moves, Move{Edge: -1, Result: Value{value.OfGame(option)}, Name: name})
			}
			return moves, err
		}
	case Custom:
		if err := t.check(); err != nil {
			return nil, err
		}
		for _, option := range t.options(player) {
			moves = append(moves, Move{Edge: -1, Result: option, Name: option.String()})
		}
		return moves, nil
	}
	return nil, fmt.Errorf("the moves in %s cannot be listed: there are endlessly many", brief(term))
}

func cuts(ctx context.Context, f Figure, player game.Color, firstEdge int, limit int64) ([]Move, error) {
	legal := f.Legal(player)
	if int64(len(legal)) > limit {
		return nil, errTooManyMoves
	}
	moves := make([]Move, len(legal))
	for i, edge := range legal {
		after, err := f.Cut(edge)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		name := cmp.Or(f.Label(edge), strconv.Itoa(firstEdge+edge))
		moves[i] = Move{Edge: firstEdge + edge, Result: Figure{after}, Name: name}
	}
	return moves, nil
}
