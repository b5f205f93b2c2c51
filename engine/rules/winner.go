package rules

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
)

// The search for the winner looks at one large part beside the value of all the
// rest, and stops at the first winning move. A part that breaks off, or becomes
// small, is valued and joins the rest.

// A turn is a part beside the rest, with a player to move.
type turn[S comparable] struct {
	part   S
	rest   game.Game
	player game.Color
}

// A rest is what the search needs to know of the value beside the part.
type rest struct {
	low, high int            // whole numbers that bound it
	options   [2][]game.Game // Black's and Red's; listed on first use
	listed    bool
}

// maxTurns is the length of play at which the search gives way to the search
// for the value, which has a stack of its own and finds cycles.
const maxTurns = 2000

var errNeedsValue = errors.New("the search for the winner gave up")

func (t *table[S]) forgetVerdicts() { t.verdicts, t.verdictBytes = map[turn[S]]bool{}, 0 }

func (t *table[S]) compare(ctx context.Context, state any, g game.Game) (game.Order, error) {
	s := t.search(ctx)
	s.rests = map[game.Game]*rest{}
	parts := t.rules.split(nil, typed[S](state))
	blackWins, err := s.winsSum(parts, g.Neg(), game.Black, 0)
	var redWins bool
	if err == nil {
		redWins, err = s.winsSum(parts, g.Neg(), game.Red, 0)
	}
	if errors.Is(err, errNeedsValue) {
		value, err := s.sum(game.Game{}, parts)
		if err != nil {
			return 0, err
		}
		return s.calc.Compare(value, g)
	}
	switch {
	case blackWins && redWins:
		return game.Confused, err
	case blackWins:
		return game.Greater, err
	case redWins:
		return game.Less, err
	}
	return game.Equal, err
}

func startsAndWins(player game.Color, o game.Outcome) bool {
	return o == game.Fuzzy || o == game.Positive && player == game.Black || o == game.Negative && player == game.Red
}

// winsSum reports whether a player who starts wins some parts beside g. It may reorder them.
func (s *search[S]) winsSum(parts []S, g game.Game, player game.Color, depth int) (bool, error) {
	if err := s.rules.checkAll(parts...); err != nil {
		return false, err
	}
	large := s.moveLargestFirst(parts)
	g, err := s.sum(g, parts[large:])
	if err != nil || large == 0 {
		return startsAndWins(player, g.Outcome()), err
	}
	return s.wins(turn[S]{parts[0], g, player}, depth)
}

// moveLargestFirst finds the largest part that is not small and has no value
// yet. It returns 1 if there is one, and otherwise 0.
func (s *search[S]) moveLargestFirst(parts []S) (count int) {
	largest := s.rules.game.Small
	for i, part := range parts {
		size := math.MaxInt
		if s.rules.game.Size != nil {
			size = s.rules.game.Size(part)
		}
		if size > largest {
			if _, valued := s.values[part]; !valued {
				parts[0], parts[i], largest, count = part, parts[0], size, 1
			}
		}
	}
	return count
}

func (s *search[S]) wins(t turn[S], depth int) (bool, error) {
	g := &s.rules.game
	if _, nimber := t.rest.Nimber(); nimber && g.Impartial {
		t.player = game.Black
	}
	if won, known := s.verdicts[t]; known {
		return won, nil
	}
	if g.Outcome != nil && t.rest == (game.Game{}) {
		if outcome, known := g.Outcome(t.part); known {
			return startsAndWins(t.player, outcome), nil
		}
	}
	if value, known, err := s.shortcut(t.part); known || err != nil {
		if err == nil {
			value, err = s.add(value, t.rest)
		}
		return startsAndWins(t.player, value.Outcome()), err
	}
	if depth > maxTurns {
		return false, errNeedsValue
	}
	won, err := s.tryMoves(t, depth)
	if err != nil {
		return false, err
	}
	s.verdicts[t] = won
	s.verdictBytes += s.bytesOf(t.part)
	return won, s.charge(0)
}

// A candidate is a move in the part, with how promising it is.
type candidate struct{ from, to, promise int }

func (s *search[S]) tryMoves(t turn[S], depth int) (bool, error) {
	if err := s.ctx.Err(); err != nil {
		return false, err
	}
	beside := s.restOf(t.rest)
	var left, parts []S
	var candidates []candidate
	sure := false
	err := s.rules.eachMove(t.part, t.player, func(states []S) {
		low, high, promise := s.prospects(states, beside, t.player)
		if sure = sure || low >= 0; high >= 0 && !sure {
			candidates = append(candidates, candidate{len(left), len(left) + len(states), promise})
			left = append(left, states...)
		}
	})
	if sure || err != nil {
		return sure, err
	}
	// Each level of a long game holds its moves, so wide levels end the search sooner.
	depth += 1 + len(left)/256
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.promise, a.promise) })
	for _, c := range candidates {
		parts = s.rules.split(parts[:0], left[c.from:c.to]...)
		if answered, err := s.winsSum(parts, t.rest, t.player.Opposite(), depth); !answered || err != nil {
			return true, err
		}
	}
	if err := beside.list(s.ctx, t.rest); err != nil {
		return false, err
	}
	for _, option := range beside.options[t.player-game.Black] {
		if answered, err := s.wins(turn[S]{t.part, option, t.player.Opposite()}, depth); !answered || err != nil {
			return true, err
		}
	}
	return false, nil
}

// unbounded is beyond any bound that a game gives, and small enough to add up.
const unbounded = 1 << 28

// prospects bounds what some states beside the rest are worth to a player.
func (s *search[S]) prospects(states []S, beside *rest, player game.Color) (low, high, promise int) {
	if s.rules.game.Bounds == nil {
		return -unbounded, unbounded, 0
	}
	for _, state := range states {
		l, h := s.rules.game.Bounds(state)
		low, high = low+l, high+h
	}
	promise, low, high = low+high, low+beside.low, high+beside.high
	if player == game.Red {
		return -high, -low, -promise
	}
	return low, high, promise
}

func (s *search[S]) restOf(g game.Game) *rest {
	r := s.rests[g]
	if r == nil {
		_, isNumber := g.Number()
		r = &rest{low: wholeBelow(g.RightStop(), isNumber), high: -wholeBelow(g.LeftStop().Neg(), isNumber)}
		s.rests[g] = r
	}
	return r
}

// wholeBelow returns a whole number that is less than x, or if orEqual at most x.
func wholeBelow(x dyadic.Number, orEqual bool) int {
	floor, fits := x.Floor().Scaled(0)
	switch {
	case x.Sign() < 0 && (!fits || floor < -unbounded):
		return -2 * unbounded // as good as no bound
	case !fits || floor > unbounded:
		return unbounded
	case x.IsInt() && !orEqual:
		floor--
	}
	return int(floor)
}

func (r *rest) list(ctx context.Context, g game.Game) (err error) {
	const mostStars = 256 // past this, to try every option costs more than the value does
	if n, _ := g.Nimber(); n > mostStars {
		return errNeedsValue
	}
	for i := 0; !r.listed && i < 2; i++ {
		if r.options[i], err = g.Options(ctx, game.Black+game.Color(i)); errors.Is(err, game.ErrTooLarge) {
			return errNeedsValue
		} else if err != nil {
			return err
		}
	}
	r.listed = true
	return nil
}
