package position

import (
	"context"
	"errors"
	"slices"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/allowance"
	"hackenbush/engine/internal/retrograde"
	"hackenbush/engine/misere"
	"hackenbush/engine/rules"
	"hackenbush/engine/value"
)

// Winner returns who wins p with best play when the starter, Black or Red, moves
// first. It answers for every position: in normal or misère play, and in games
// that can go on for ever, which may be [game.Drawn].
func (s *Solver) Winner(ctx context.Context, p Position, starter game.Color) (game.Color, error) {
	if err := checkPlayer(starter); err != nil {
		return 0, err
	}
	ctx = s.budgeted(ctx)
	if !p.IsMisere() {
		order, err := s.compareShort(ctx, p, Position{})
		if !errors.Is(err, game.ErrLoopy) {
			return outcomeOf[order].Winner(starter), err
		}
	}
	if alone, isCustom := p.last.(Custom); isCustom && p.earlier.count == 0 {
		if winner, err := alone.state.Winner(ctx, starter); !errors.Is(err, errors.ErrUnsupported) {
			return winner, err
		}
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) game.Color {
		if !p.IsMisere() && slices.ContainsFunc(p.Terms(), func(t Term) bool { _, is := t.(loopyTerm); return is }) {
			return allowance.Must(allowance.Must(s.Loopy(ctx, p)).Winner(ctx, starter))
		}
		if !p.IsMisere() && len(p.Terms()) > 1 {
			short, cyclic := s.apartFromCycles(ctx, p)
			p = Sum(cyclic, Of(Value{value.OfGame(short)}))
		}
		winner, _ := s.playOut(a, p, starter, p.IsMisere())
		return winner
	})
}

// Ending is Winner by working back through all that can follow p. It also counts
// the moves that are left if the winner hurries and the loser delays. Where
// positions can come back, a winner who does not shorten that may circle for ever.
func (s *Solver) Ending(ctx context.Context, p Position, starter game.Color) (winner game.Color, moves int, err error) {
	if err := checkPlayer(starter); err != nil {
		return 0, 0, err
	}
	winner, err = allowance.Run(s.budgeted(ctx), func(a *allowance.Allowance) game.Color {
		winner, moves = s.playOut(a, p, starter, false)
		return winner
	})
	return winner, moves, err
}

func (s *Solver) outcomeByWinners(ctx context.Context, p Position) (game.Outcome, error) {
	return allowance.Run(ctx, func(*allowance.Allowance) game.Outcome {
		black, red := allowance.Must(s.Winner(ctx, p, game.Black)), allowance.Must(s.Winner(ctx, p, game.Red))
		outcome, decided := game.OutcomeOf(black, red)
		if !decided {
			allowance.Check(errDrawn)
		}
		return outcome
	})
}

var errDrawn = errors.New("with best play this game can go on for ever, so it has none of the four outcomes: ask for Winner")

type turn struct {
	parts  partSet
	player game.Color
}

// A playbook holds what plain play has found out, under one rule for who wins.
type playbook struct {
	partTable
	isMisere bool
	searched map[turn]retrograde.Fate // Draws marks a turn on the path of the search
	cyclic   *retrograde.Table[turn]
	versions map[rules.Notation]int // of the games in it
}

// isCurrent reports whether the rules of p's games are as the playbook last saw them, and notes them.
func (b *playbook) isCurrent(p Position) bool {
	current := true
	for _, term := range p.Terms() {
		if t, ok := term.(Custom); ok {
			version, changeable := t.state.Version()
			seen, known := b.versions[t.state.Notation()]
			current, b.versions[t.state.Notation()] = current && !changeable && (!known || seen == version), version
		}
	}
	return current
}

// playOut reuses the last playbook, so that a proof, a game or a table does not search afresh for each position.
func (s *Solver) playOut(a *allowance.Allowance, p Position, starter game.Color, searchFirst bool) (game.Color, int) {
	book := s.playbook.Swap(nil)
	if book == nil || book.isMisere != p.IsMisere() || !book.isCurrent(p) {
		book = &playbook{isMisere: p.IsMisere(), searched: map[turn]retrograde.Fate{}, versions: map[rules.Notation]int{}}
		book.isCurrent(p)
	} else {
		a.Spend(int(book.a.Spent()))
	}
	book.a = a
	fate, moves := book.fate(turn{book.of(p), starter}, searchFirst)
	if a.Spent() < game.Budget(a.Context)/4 {
		s.playbook.Store(book)
	}
	return fate.Winner(starter), moves
}

func (b *playbook) fate(first turn, searchFirst bool) (fate retrograde.Fate, moves int) {
	stuck := retrograde.Loses
	if b.isMisere {
		stuck = retrograde.Wins
	}
	if b.cyclic != nil {
		if fate, moves, known := b.cyclic.Fate(first); known {
			return fate, moves
		}
	}
	if searchFirst {
		if fate = b.search(first); fate != retrograde.Draws {
			return fate, 0
		}
		clear(b.searched)
	}
	b.cyclic = retrograde.Solve(b.a, first, b.next, stuck)
	fate, moves, _ = b.cyclic.Fate(first)
	return fate, moves
}

func (b *playbook) next(t turn) []turn {
	sets := b.Moves(t.parts, t.player)
	turns := make([]turn, len(sets))
	for i, set := range sets {
		turns[i] = turn{set, t.player.Opposite()}
	}
	return turns
}

// search plays a misère game depth first, and stops at each turn's first winning
// move. It gives up, with Draws, as soon as a turn comes back.
func (b *playbook) search(first turn) retrograde.Fate {
	const bytesPerTurn, bytesPerMove = 96, 48
	type visit struct {
		turn
		untried []turn
		bytes   int
	}
	var path []visit
	enter := func(t turn) {
		b.a.Spend(bytesPerTurn + len(t.parts))
		if fate := b.nimFate(t.parts); fate != retrograde.Draws {
			b.searched[t] = fate
		} else if next := b.next(t); len(next) == 0 {
			b.searched[t] = retrograde.Wins
		} else {
			b.a.Spend(bytesPerMove * len(next))
			b.searched[t], path = retrograde.Draws, append(path, visit{t, next, bytesPerMove * len(next)})
		}
	}
	if _, seen := b.searched[first]; !seen {
		enter(first)
	}
	for len(path) > 0 {
		v := &path[len(path)-1]
		switch reply, seen := b.searched[v.untried[0]]; {
		case !seen:
			enter(v.untried[0])
		case reply == retrograde.Draws:
			return retrograde.Draws
		case reply == retrograde.Wins && len(v.untried) > 1:
			v.untried = v.untried[1:]
		default:
			b.a.Spend(-v.bytes)
			b.searched[v.turn], path = retrograde.Wins+retrograde.Loses-reply, path[:len(path)-1]
		}
	}
	return b.searched[first]
}

// nimFate settles misère Nim by its formula, and gives Draws for any other game.
func (b *playbook) nimFate(set partSet) retrograde.Fate {
	var heaps []misere.Form
	for _, id := range set.ids() {
		size, isHeap := nimHeap(b.all[id].term)
		if !isHeap {
			return retrograde.Draws
		}
		heaps = append(heaps, allowance.Must(misere.Heap(size)))
	}
	if allowance.Must(misere.GenusOf(b.a.Context, heaps...)).MisereNimValue() == 0 {
		return retrograde.Loses
	}
	return retrograde.Wins
}
