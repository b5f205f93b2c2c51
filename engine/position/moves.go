package position

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"slices"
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
			terms[i] = Figure{after}
			return Of(terms...), nil
		}
		first += f.Len()
	}
	if first == 0 {
		return Position{}, fmt.Errorf("there is no edge %d: this position has no numbered edges to cut", edge)
	}
	return Position{}, fmt.Errorf("there is no edge %d: the edges count from 0 to %d", edge, first-1)
}

// Moves returns all moves of one player, Black or Red, term by term. It refuses
// if they are endless, or would not fit in the context's memory budget.
func (p Position) Moves(ctx context.Context, player game.Color) ([]Move, error) {
	m := p.mover(ctx)
	moves, err := m.list(player)
	for i := 0; i < len(moves) && err == nil; i++ {
		err = m.complete(&moves[i])
	}
	if err != nil {
		return nil, err
	}
	return moves, nil
}

// Next returns the positions to which a player can move, in the order of Moves.
// It is quicker, as it does not name them.
func (p Position) Next(ctx context.Context, player game.Color) ([]Position, error) {
	m := p.mover(ctx)
	moves, err := m.list(player)
	next := make([]Position, len(moves))
	for i := 0; i < len(moves) && err == nil; i++ {
		next[i], err = m.after(&moves[i])
	}
	if err != nil {
		return nil, err
	}
	return next, nil
}

// A mover lists the moves of one position within the memory budget. A move gets
// its name and the position after it only when it is known to be wanted.
type mover struct {
	ctx    context.Context
	from   Position
	terms  []Term
	labels []string // listed on first use
	room   int64

	// Whichever of a run of equal terms is removed, the same is left.
	removed Position
	lastRun int // one more than the index of the term that was last removed
}

func (p Position) mover(ctx context.Context) *mover {
	return &mover{ctx: ctx, from: p, terms: p.Terms(), room: game.Budget(ctx)}
}

const bytesPerTerm, bytesPerEdge, bytesPerMove = 48, 24, 256

var errTooManyMoves = fmt.Errorf("this position has too many moves to list: %w", game.ErrBudget)

func (m *mover) spend(bytes int64) error {
	if m.room -= bytes; m.room < 0 {
		return errTooManyMoves
	}
	return m.ctx.Err()
}

func checkPlayer(player game.Color) error {
	if player != game.Black && player != game.Red {
		return fmt.Errorf("the players are black and red, not %v", player)
	}
	return nil
}

// list returns a player's moves, with no Name and no After.
func (m *mover) list(player game.Color) (moves []Move, err error) {
	if err := checkPlayer(player); err != nil {
		return nil, err
	}
	firstEdge := 0
	for i, term := range m.terms {
		f, _ := term.(Figure)
		size := int64(bytesPerMove + bytesPerEdge*f.Len())
		found, err := term.moves(m.ctx, player, m.room/size)
		if err = cmp.Or(err, m.spend(size*int64(len(found)))); err != nil {
			return nil, err
		}
		for j := range found {
			if found[j].Player, found[j].Term = player, i; found[j].Edge >= 0 {
				found[j].Edge += firstEdge
			}
		}
		if firstEdge += f.Len(); moves == nil {
			moves = found
		} else {
			moves = append(moves, found...)
		}
	}
	return moves, nil
}

func (m *mover) complete(move *Move) (err error) {
	move.Name = m.name(move)
	move.After, err = m.after(move)
	return err
}

func (m *mover) name(move *Move) string {
	if move.Edge >= 0 {
		if m.labels == nil {
			m.labels = m.from.Labels()
		}
		return cmp.Or(m.labels[move.Edge], strconv.Itoa(move.Edge))
	}
	if v, bare := move.Result.(Value); bare {
		name, _ := v.Brief(game.ASCII, 60)
		return name
	}
	return move.Result.String()
}

func (m *mover) after(move *Move) (Position, error) {
	p, i, left := m.from, move.Term, Of(move.Result)
	switch {
	case len(m.terms) == 1:
		return left, m.ctx.Err()
	case left.last != nil && left.earlier.count == 0:
		if i == p.earlier.count {
			p.last = left.last
		} else {
			p.earlier = p.earlier.withTermAt(i, left.last)
		}
		return p, m.spend(int64(bytesPerTerm * bits.Len(uint(len(m.terms)))))
	case left.last == nil && m.lastRun > 0 && (m.lastRun == i+1 || m.lastRun == i && m.terms[i-1] == m.terms[i]):
		m.lastRun = i + 1
		return m.removed, m.ctx.Err()
	}
	p = Of(slices.Concat(m.terms[:i], left.Terms(), m.terms[i+1:])...)
	if left.last == nil {
		m.removed, m.lastRun = p, i+1
	}
	return p, m.spend(int64(bytesPerTerm * len(m.terms)))
}
