package explain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/dominance"
	"hackenbush/engine/position"
)

// ErrTooManyMoves is the error for a position whose moves are too many to go through.
var ErrTooManyMoves = fmt.Errorf("this position has too many moves to go through: it may have at most %d sticks or counters", mostMoves)

// A Node is a position in a tree of play.
type Node struct {
	// Move leads here, and its After is the position. The root has only an After.
	Move     position.Move
	Children []*Node
	// Omitted counts the moves from here that were left out to keep the tree small.
	Omitted int
}

// Whole reports whether no move was left out at or below n.
func (n *Node) Whole() bool {
	return n.Omitted == 0 && !slices.ContainsFunc(n.Children, func(child *Node) bool { return !child.Whole() })
}

// Tree returns the moves of both players from p, then from each of those, and
// so on, level by level while they fit in limit nodes. Where both have the same
// moves, each is given once, with Green as its player.
func Tree(ctx context.Context, p position.Position, limit int) (*Node, error) {
	return grow(p, limit, func(n *Node) ([]position.Move, error) {
		black, err := distinctMoves(ctx, n.Move.After, game.Black)
		if err != nil {
			return nil, err
		}
		red, err := distinctMoves(ctx, n.Move.After, game.Red)
		if !slices.EqualFunc(black, red, func(a, b position.Move) bool { return a.After == b.After }) {
			return append(black, red...), err
		}
		for i := range black {
			black[i].Player = game.Green
		}
		return black, err
	}, nil)
}

// Strategy proves who wins p when starter moves first. The tree has every move
// of the loser and one winning answer to each, in about limit nodes.
func Strategy(ctx context.Context, solver *position.Solver, p position.Position, starter game.Color, limit int) (root *Node, winner game.Color, err error) {
	if starter != game.Black && starter != game.Red {
		return nil, 0, fmt.Errorf("the players are black and red, not %v", starter)
	}
	if isLoopy, err := solver.IsLoopy(ctx, p); isLoopy || err != nil {
		return nil, 0, cmp.Or(err, game.ErrLoopy)
	}
	outcome, err := solver.Outcome(ctx, p)
	if err != nil {
		return nil, 0, err
	}
	if winner = starter; dominance.WinsSecond(starter.Opposite(), outcome) {
		winner = starter.Opposite()
	}
	toMove := func(n *Node) game.Color {
		if n.Move.Player == 0 {
			return starter
		}
		return n.Move.Player.Opposite()
	}
	root, err = grow(p, limit, func(n *Node) ([]position.Move, error) {
		moves, err := distinctMoves(ctx, n.Move.After, toMove(n))
		if err != nil || toMove(n) != winner || len(moves) == 0 && p.IsMisere() {
			return moves, err
		}
		return quickestWin(ctx, solver, moves)
	}, func(n *Node) bool { return toMove(n) == winner })
	return root, winner, err
}

// quickestWin picks the winning move that leaves least, for the shortest proof.
func quickestWin(ctx context.Context, solver *position.Solver, moves []position.Move) ([]position.Move, error) {
	slices.SortStableFunc(moves, func(a, b position.Move) int { return cmp.Compare(a.After.Size(), b.After.Size()) })
	for i, move := range moves {
		if won, err := wins(ctx, solver, move); won || err != nil {
			return moves[i : i+1], err
		}
	}
	return nil, errors.New("the winner has no winning move: the game's rules gave different moves when asked again")
}

func wins(ctx context.Context, solver *position.Solver, move position.Move) (bool, error) {
	outcome, err := solver.Outcome(position.Aside(ctx, move.After), move.After)
	return err == nil && dominance.WinsSecond(move.Player, outcome), err
}

// grow expands a tree breadth first. The root shows as many moves as fit; any
// other node shows all of them or none. A forced node is expanded whatever the limit.
func grow(p position.Position, limit int, moves func(*Node) ([]position.Move, error), forced func(*Node) bool) (*Node, error) {
	root := &Node{Move: position.Move{Edge: -1, After: p}}
	room := limit - 1
	for queue := []*Node{root}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		next, err := moves(n)
		if err != nil {
			return nil, err
		}
		shown := len(next)
		if shown > room && (forced == nil || !forced(n)) {
			if shown = 0; n == root {
				shown = max(room, 0)
			}
			room = 0
		}
		room -= shown
		n.Omitted = len(next) - shown
		for _, move := range next[:shown] {
			n.Children = append(n.Children, &Node{Move: move})
		}
		queue = append(queue, n.Children...)
	}
	return root, nil
}
