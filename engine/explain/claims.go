package explain

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/position"
)

// A Claim names a move.
type Claim struct {
	name  string
	edge  *int
	after *position.Position
}

// ByEdge names the cut of the stick with this number.
func ByEdge(edge int) Claim { return Claim{name: strconv.Itoa(edge), edge: &edge} }

// ByResult names every move that leaves this position, in any order of its pieces.
func ByResult(after position.Position) Claim { return Claim{name: after.String(), after: &after} }

// ByName names a move in text: a stick's label, or else its number, or else the position left.
func ByName(name string) Claim { return Claim{name: name} }

// String returns the claim as text.
func (c Claim) String() string { return c.name }

// A MovesVerdict judges a list of moves that is claimed to be all the winning ones.
type MovesVerdict struct {
	Illegal []Claim // the claims that name no move of the player
	Losing  []Claim // the claims that name a move that loses
	Missing int     // how many winning moves were not claimed
}

// Right reports whether the claims are exactly the winning moves.
func (v MovesVerdict) Right() bool { return len(v.Illegal)+len(v.Losing)+v.Missing == 0 }

// CheckMoves judges claims to be all the moves with which a player wins p.
func CheckMoves(ctx context.Context, solver *position.Solver, p position.Position, player game.Color, claims []Claim) (MovesVerdict, error) {
	moves, err := distinctMoves(ctx, p, player)
	if err != nil {
		return MovesVerdict{}, err
	}
	winning, unclaimed := make([]bool, len(moves)), map[int]bool{}
	for i, move := range moves {
		if winning[i], err = wins(ctx, solver, move); err != nil {
			return MovesVerdict{}, err
		}
		if winning[i] {
			unclaimed[i] = true
		}
	}
	var verdict MovesVerdict
	for _, claim := range claims {
		named := claim.among(ctx, p, moves)
		switch {
		case len(named) == 0:
			verdict.Illegal = append(verdict.Illegal, claim)
		case slices.ContainsFunc(named, func(move int) bool { return !winning[move] }):
			verdict.Losing = append(verdict.Losing, claim)
		}
		for _, move := range named {
			delete(unclaimed, move)
		}
	}
	verdict.Missing = len(unclaimed)
	return verdict, nil
}

// among returns the indexes of the moves that c names.
func (c Claim) among(ctx context.Context, p position.Position, moves []position.Move) []int {
	name := plainPrimes(c.name)
	matches := func(m position.Move) bool { return plainPrimes(m.Name) == name }
	if c.edge == nil && c.after == nil && !hasLabel(p, name) && !slices.ContainsFunc(moves, matches) {
		if edge, err := strconv.Atoi(name); err == nil {
			c.edge = &edge
		} else if edge := slices.IndexFunc(Named(p).Labels(), func(label string) bool { return plainPrimes(label) == name }); edge >= 0 {
			c.edge = &edge
		} else if after, ok := readAfter(ctx, p, c.name); ok {
			c.after = &after
		}
	}
	if c.edge != nil {
		matches = func(m position.Move) bool { return m.Edge >= 0 && m.Edge == *c.edge }
	} else if c.after != nil {
		left := shape(*c.after)
		if p.IsMisere() { // a move cannot change the rule, so it need not be said again
			left = shape(c.after.Misere())
		}
		matches = func(m position.Move) bool { return shape(m.After) == left }
	}
	var named []int
	for i, move := range moves {
		if matches(move) {
			named = append(named, i)
		}
	}
	return named
}

// readAfter reads what a move in p leaves. A board needs no name of its game.
func readAfter(ctx context.Context, p position.Position, text string) (position.Position, bool) {
	for _, term := range p.Terms() {
		if board, ok := term.(position.Custom); ok && board.State().Readable() {
			if state, err := board.State().Notation().Parse(text); err == nil {
				return position.At(state), true
			}
		}
	}
	after, err := position.Parse(ctx, text)
	return after, err == nil
}

func hasLabel(p position.Position, name string) bool {
	return slices.ContainsFunc(p.Labels(), func(label string) bool { return plainPrimes(label) == name })
}

// plainPrimes lets 1′ be typed with the apostrophe of any keyboard.
var plainPrimes = strings.NewReplacer("′", "'", "’", "'", "´", "'", "″", "''").Replace
