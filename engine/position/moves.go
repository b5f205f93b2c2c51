package position

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"hackenbush/engine/game"
	"hackenbush/engine/heap"
)

// A Move is one legal move, and the position after it.
type Move struct {
	Player game.Color
	Term   int       // the term moved in, counted from 0
	Edge   int       // the edge cut, counted across all figures; -1 in other games
	Heap   heap.Move // the move, if the term is Heaps
	Result Term      // what the term becomes; Of gives its terms, if the move leaves several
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
	moves, err := p.unnamedMoves(ctx, player)
	labels := p.Labels()
	for i := 0; i < len(moves) && err == nil; i++ {
		moves[i].Name, err = moves[i].name(labels), ctx.Err()
	}
	if err != nil {
		return nil, err
	}
	return moves, nil
}

// Next returns the positions to which a player can move, in the order of Moves.
// It is quicker, as it does not name them.
func (p Position) Next(ctx context.Context, player game.Color) ([]Position, error) {
	moves, err := p.unnamedMoves(ctx, player)
	next := make([]Position, len(moves))
	for i := range moves {
		next[i] = moves[i].After
	}
	return next, err
}

func (m Move) name(labels []string) string {
	if m.Edge >= 0 {
		return cmp.Or(labels[m.Edge], strconv.Itoa(m.Edge))
	}
	if v, bare := m.Result.(Value); bare {
		name, _ := v.Brief(game.ASCII, 60)
		return name
	}
	return m.Result.String()
}

func checkPlayer(player game.Color) error {
	if player != game.Black && player != game.Red {
		return fmt.Errorf("the players are black and red, not %v", player)
	}
	return nil
}

const bytesPerTerm, bytesPerEdge, bytesPerMove = 48, 24, 256

var errTooManyMoves = fmt.Errorf("this position has too many moves to list: %w", game.ErrBudget)

func (p Position) unnamedMoves(ctx context.Context, player game.Color) ([]Move, error) {
	if err := checkPlayer(player); err != nil {
		return nil, err
	}
	terms := p.Terms()
	room := game.Budget(ctx)
	var moves []Move
	firstEdge := 0
	for i, term := range terms {
		f, _ := term.(Figure)
		size := int64(bytesPerMove + bytesPerTerm*len(terms) + bytesPerEdge*f.Len())
		found, err := term.moves(ctx, player, room/size)
		if err != nil {
			return nil, err
		}
		if room -= size * int64(len(found)); room < 0 {
			return nil, errTooManyMoves
		}
		for j := range found {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			move := &found[j]
			if move.Edge >= 0 {
				move.Edge += firstEdge
			}
			move.Player, move.Term, move.After = player, i, replaced(terms, i, move.Result)
		}
		if firstEdge += f.Len(); moves == nil {
			moves = found
		} else {
			moves = append(moves, found...)
		}
	}
	return moves, nil
}
