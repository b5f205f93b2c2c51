package rules

import (
	"context"
	"fmt"
	"slices"
	"unsafe"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/footprint"
)

// A table is the memo of a game whose states have type S.
type table[S comparable] struct {
	rules        *Rules[S]
	version      int
	values       map[S]entry
	valueBytes   int64
	verdicts     map[turn[S]]bool
	verdictBytes int64
}

type entry struct {
	value  game.Game
	onPath bool // the search is still below this state
}

func (r *Rules[S]) newMemo() memo {
	return &table[S]{rules: r, version: r.version(), values: map[S]entry{}, verdicts: map[turn[S]]bool{}}
}

func (r *Rules[S]) version() int {
	if r.game.Version == nil {
		return 0
	}
	return r.game.Version()
}

func (t *table[S]) isStale() bool { return t.version != t.rules.version() }
func (t *table[S]) of() erased    { return t.rules }
func (t *table[S]) bytes() int64  { return t.valueBytes + t.verdictBytes }

// bytesOf estimates what a state takes as the key of a map, with its entry and the map's slack.
func (t *table[S]) bytesOf(state S) int64 {
	size := int64(unsafe.Sizeof(state))
	if t.rules.varied {
		size, _ = footprint.Of(state)
	}
	return 2 * (size + 16)
}

// A search answers one question. It keeps its own stack, so that a long game
// cannot overflow Go's.
type search[S comparable] struct {
	*table[S]
	ctx     context.Context
	calc    *game.Calculator
	budget  int64
	counted int64 // of the calculator's games, the bytes that are in valueBytes

	path    []visit[S]
	parts   []S         // what the moves from the states on the path leave
	found   []game.Game // the values of parts, as far as they are known
	ends    []int       // for each of those moves, where its parts end
	options []game.Game
	spare   []S
	rests   map[game.Game]*rest
}

// A visit is a state on the path. Its moves and their parts lie on top of the search's lists.
type visit[S comparable] struct {
	state                S
	firstPart, firstMove int
	blacks               int // how many of its moves are Black's
	next                 int // the part to look at next
	bytes                int64
}

func (t *table[S]) search(ctx context.Context) *search[S] {
	return &search[S]{table: t, ctx: ctx, calc: game.NewCalculator(ctx), budget: game.Budget(ctx)}
}

func (t *table[S]) value(ctx context.Context, state any) (game.Game, error) {
	return t.search(ctx).sum(game.Game{}, t.rules.split(nil, typed[S](state)))
}

// sum adds the values of some parts to g.
func (s *search[S]) sum(g game.Game, parts []S) (game.Game, error) {
	if err := s.rules.checkAll(parts...); err != nil {
		return g, err
	}
	for _, part := range parts {
		h, err := s.solve(part)
		if err == nil {
			g, err = s.add(g, h)
		}
		if err != nil {
			return g, err
		}
	}
	return g, nil
}

func (s *search[S]) add(g, h game.Game) (game.Game, error) {
	switch (game.Game{}) {
	case g:
		return h, nil
	case h:
		return g, nil
	}
	return s.calc.Add(g, h)
}

// solve returns the value of one part.
func (s *search[S]) solve(start S) (game.Game, error) {
	if known, ok := s.values[start]; ok {
		return known.value, nil
	}
	err := s.enter(start)
	for err == nil && len(s.path) > 0 {
		err = s.advance(&s.path[len(s.path)-1])
	}
	for _, unfinished := range s.path {
		delete(s.values, unfinished.state)
		s.valueBytes -= unfinished.bytes
	}
	s.path, s.parts, s.found, s.ends = s.path[:0], s.parts[:0], s.found[:0], s.ends[:0]
	return s.values[start].value, err
}

// advance goes down to the next part that has no value yet, or else leaves the state.
func (s *search[S]) advance(v *visit[S]) error {
	for ; v.next < len(s.parts); v.next++ {
		part := s.parts[v.next]
		known, seen := s.values[part]
		if !seen {
			return s.enter(part)
		}
		if known.onPath {
			return fmt.Errorf("%w: %.100s can be reached from itself", game.ErrLoopy, s.rules.At(part))
		}
		s.found[v.next] = known.value
	}
	return s.leave(v)
}

func (s *search[S]) enter(state S) error {
	if err := s.ctx.Err(); err != nil {
		return err
	}
	bytes := s.bytesOf(state)
	if err := s.charge(bytes); err != nil {
		return err
	}
	if g, known, err := s.shortcut(state); err != nil {
		return err
	} else if known {
		s.values[state] = entry{value: g}
		return nil
	}
	v := visit[S]{state: state, firstPart: len(s.parts), firstMove: len(s.ends), next: len(s.parts)}
	note := func(left []S) {
		s.parts = s.rules.split(s.parts, left...)
		s.ends = append(s.ends, len(s.parts))
	}
	err := s.rules.eachMove(state, game.Black, note)
	if v.blacks = len(s.ends) - v.firstMove; err == nil && !s.rules.game.Impartial {
		err = s.rules.eachMove(state, game.Red, note)
	}
	if err == nil && s.rules.game.Split != nil {
		err = s.rules.checkAll(s.parts[v.firstPart:]...)
	}
	if err != nil {
		return err
	}
	s.found = slices.Grow(s.found, len(s.parts)-len(s.found))[:len(s.parts)]
	v.bytes = bytes * int64(2+len(s.parts)-v.firstPart)
	s.values[state] = entry{onPath: true}
	s.path = append(s.path, v)
	return s.charge(v.bytes)
}

// shortcut finds a value from the game's own formula, or from the state's negative.
func (s *search[S]) shortcut(state S) (g game.Game, known bool, err error) {
	if formula := s.rules.game.Known; formula != nil {
		if g, known, err = formula(s.ctx, state); known || err != nil {
			return g, known, err
		}
	}
	if negative := s.rules.game.Negative; negative != nil {
		if s.spare = s.rules.split(s.spare[:0], negative(state)); len(s.spare) == 1 && s.rules.checkAll(s.spare...) == nil {
			if twin, ok := s.values[s.spare[0]]; ok && !twin.onPath {
				return twin.value.Neg(), true, nil
			}
		}
	}
	return g, false, nil
}

func (s *search[S]) leave(v *visit[S]) (err error) {
	options, part := s.options[:0], v.firstPart
	for _, end := range s.ends[v.firstMove:] {
		var option game.Game
		for ; part < end; part++ {
			if option, err = s.add(option, s.found[part]); err != nil {
				return err
			}
		}
		options = append(options, option)
	}
	s.options = options
	black, red := options[:v.blacks], options[v.blacks:]
	if s.rules.game.Impartial {
		red = black
	}
	g, err := s.calc.New(black, red)
	if err != nil {
		return err
	}
	s.values[v.state] = entry{value: g}
	s.valueBytes -= v.bytes
	s.parts, s.found, s.ends = s.parts[:v.firstPart], s.found[:v.firstPart], s.ends[:v.firstMove]
	s.path = s.path[:len(s.path)-1]
	return nil
}

// charge counts some bytes, and the games made since it was last called, against the budget.
func (s *search[S]) charge(bytes int64) error {
	built := s.calc.Built()
	s.valueBytes += bytes + built - s.counted
	if s.counted = built; s.bytes() > s.budget {
		s.forgetVerdicts()
	}
	if s.valueBytes > s.budget {
		return fmt.Errorf("%w: this game has too many positions, and %d of them fill it", game.ErrBudget, len(s.values))
	}
	return nil
}
