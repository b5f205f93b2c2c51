package position

import (
	"context"
	"fmt"
	"math"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/dominance"
	"hackenbush/engine/value"
)

// An Option is a move, with what it is worth.
type Option struct {
	Move
	Value value.Value // of the position after the move
	Best  bool        // no other move is strictly better for the player
	Wins  bool        // the player wins by making it
}

// Options returns all moves of one player with their values, in the order of Moves.
func (s *Solver) Options(ctx context.Context, p Position, player game.Color) ([]Option, error) {
	return s.chosen(ctx, p, player, func(all []Option) []Option { return all })
}

// BestMoves returns the moves that no other move of the player is better than.
// Those that win come first.
func (s *Solver) BestMoves(ctx context.Context, p Position, player game.Color) ([]Option, error) {
	return s.chosen(ctx, p, player, bestFirst)
}

// BestMove returns the first of BestMoves, or false if the player cannot move.
func (s *Solver) BestMove(ctx context.Context, p Position, player game.Color) (best Option, ok bool, err error) {
	if wins, _, err := s.winsInHeaps(ctx, p, player, 1); err != nil {
		return Option{}, false, err
	} else if len(wins) > 0 {
		return Option{Move: wins[0], Best: true, Wins: true}, true, nil
	}
	options, err := s.chosen(ctx, p, player, func(all []Option) []Option { return bestFirst(all)[:min(1, len(all))] })
	if len(options) == 0 {
		return Option{}, false, err
	}
	return options[0], true, nil
}

func bestFirst(all []Option) []Option {
	var winning, losing []Option
	for _, option := range all {
		if option.Best && option.Wins {
			winning = append(winning, option)
		} else if option.Best {
			losing = append(losing, option)
		}
	}
	return append(winning, losing...)
}

// WinningMoves returns every move with which a player wins, in the order of
// Moves. It asks only who wins after each, and so reaches further than Options.
func (s *Solver) WinningMoves(ctx context.Context, p Position, player game.Color) ([]Move, error) {
	if wins, onlyHeaps, err := s.winsInHeaps(ctx, p, player, math.MaxInt); onlyHeaps || err != nil {
		return wins, err
	}
	var wins []Move
	const manyTerms = 16 // from here it is quicker to value each term once than to add them up for every move
	if p.earlier.count >= manyTerms && !p.IsMisere() {
		options, err := s.chosen(ctx, p, player, func(all []Option) []Option {
			return slices.DeleteFunc(all, func(o Option) bool { return !o.Wins })
		})
		for _, option := range options {
			wins = append(wins, option.Move)
		}
		return wins, err
	}
	moves, err := p.Moves(s.budgeted(ctx), player)
	for _, move := range moves {
		winner, err := s.Winner(Aside(ctx, move.After), move.After, player.Opposite())
		if err != nil {
			return nil, fmt.Errorf("after the move %s: %w", move.Name, err)
		}
		if winner == player {
			wins = append(wins, move)
		}
	}
	return wins, err
}

// winsInHeaps finds the first winning moves from the nim-values, if p has nothing but heaps.
func (s *Solver) winsInHeaps(ctx context.Context, p Position, player game.Color, most int) (wins []Move, onlyHeaps bool, err error) {
	ctx = s.budgeted(ctx)
	m := p.mover(ctx)
	if slices.ContainsFunc(m.terms, func(term Term) bool { _, ok := term.(Heaps); return !ok }) {
		return nil, false, nil
	}
	own, total := make([]uint64, len(m.terms)), uint64(0)
	for i, term := range m.terms {
		g, err := s.short(ctx, term)
		if err != nil {
			return nil, true, err
		}
		own[i], _ = g.Nimber()
		total ^= own[i]
	}
	for i := 0; i < len(m.terms) && total != 0 && len(wins) < most; i++ {
		heaps, _ := m.terms[i].(Heaps)
		takes, err := s.heaps.MovesTo(ctx, heaps.Heaps, own[i]^total, most-len(wins))
		for j := 0; j < len(takes) && err == nil; j++ {
			move := Move{Player: player, Term: i, Edge: -1, Heap: takes[j], Result: Heaps{takes[j].After}}
			err = m.complete(&move)
			wins = append(wins, move)
		}
		if err != nil {
			return nil, true, err
		}
	}
	return wins, true, checkPlayer(player)
}

// chosen values every move, and completes those that choose keeps.
func (s *Solver) chosen(ctx context.Context, p Position, player game.Color, choose func([]Option) []Option) ([]Option, error) {
	if p.IsMisere() {
		return nil, ErrMisere
	}
	ctx = s.budgeted(ctx)
	m := p.mover(ctx)
	moves, err := m.list(player)
	if err != nil {
		return nil, err
	}
	w := weigher{Solver: s, ctx: ctx, calc: game.NewCalculator(ctx), known: map[Term]game.Game{}}
	options, err := w.weigh(m, moves, player)
	if err != nil {
		return nil, err
	}
	options = choose(options)
	for i := range options {
		if err := m.complete(&options[i].Move); err != nil {
			return nil, err
		}
	}
	return options, nil
}

// short returns the value of a term whose moves can be listed.
func (s *Solver) short(ctx context.Context, term Term) (game.Game, error) {
	p := Of(term)
	v, err := s.Value(Aside(ctx, p), p)
	g, _ := v.Game()
	return g, err
}

// A weigher values the moves of one position, and each different term only once.
type weigher struct {
	*Solver
	ctx   context.Context
	calc  *game.Calculator
	known map[Term]game.Game
}

func (w weigher) valueOf(term Term) (g game.Game, err error) {
	g, ok := w.known[term]
	if !ok {
		if g, err = w.short(w.ctx, term); err == nil {
			w.known[term] = g
		}
	}
	return g, err
}

// runningSums returns the sums of no term, of the first, of the first two, and so on.
func (w weigher) runningSums(terms []Term) ([]game.Game, error) {
	sums := make([]game.Game, len(terms)+1)
	for i, term := range terms {
		g, err := w.valueOf(term)
		if err == nil {
			sums[i+1], err = w.calc.Add(sums[i], g)
		}
		if err != nil {
			return nil, err
		}
	}
	return sums, nil
}

func (w weigher) weigh(m *mover, moves []Move, player game.Color) ([]Option, error) {
	options := make([]Option, len(moves))
	if len(moves) == 0 {
		return options, nil
	}
	later := slices.Clone(m.terms[moves[0].Term+1:])
	slices.Reverse(later)
	before, err := w.runningSums(m.terms[:moves[len(moves)-1].Term])
	if err != nil {
		return nil, err
	}
	behind, err := w.runningSums(later)
	if err != nil {
		return nil, err
	}
	// Moves that only turn one nimber into another leave values of which none is better than another.
	var confused, others []value.Value
	var rest game.Game
	for i := range moves {
		move := &moves[i]
		if i == 0 || move.Term != moves[i-1].Term {
			rest, err = w.calc.Add(before[move.Term], behind[len(m.terms)-1-move.Term])
		}
		var result, after game.Game
		if err == nil {
			result, err = w.valueOf(move.Result)
		}
		if err == nil {
			after, err = w.calc.Add(rest, result)
		}
		if err != nil {
			return nil, fmt.Errorf("after the move %s: %w", m.name(move), err)
		}
		options[i] = Option{Move: *move, Value: value.OfGame(after), Wins: dominance.WinsSecond(player, after.Outcome())}
		was, valued := w.known[m.terms[move.Term]]
		if isNimber(result) && (len(m.terms) == 1 || valued && isNimber(was) || !valued && move.Heap.Take > 0) {
			confused = append(confused, options[i].Value)
		} else {
			others = append(others, options[i].Value)
		}
	}
	best, err := dominance.BestBeside(w.ctx, player, confused, others)
	for i := range options {
		options[i].Best = best[options[i].Value]
	}
	return options, err
}

func isNimber(g game.Game) bool {
	_, ok := g.Nimber()
	return ok
}
