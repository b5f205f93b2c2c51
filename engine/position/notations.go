package position

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hackenbush/engine/classic"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/typed"
	"hackenbush/engine/rules"
)

type gamesKey struct{}

// WithGames returns a context under which [Parse] also reads these games. Of two
// with one name it takes the later. A name that figure notation has keeps its meaning.
func WithGames(ctx context.Context, games ...rules.Notation) context.Context {
	earlier, _ := ctx.Value(gamesKey{}).([]rules.Notation)
	return context.WithValue(ctx, gamesKey{}, slices.Concat(earlier, games))
}

// CheckName returns an error unless a game of your own can have this name in figure notation.
func CheckName(name string) error {
	if word, _ := (parser{text: name}).word(0, len(name)); word != name || name == "" {
		return fmt.Errorf("a game's name is one short word in lower case, with letters only, so it cannot be %.40q", name)
	}
	if _, err := hackenbush.Parse(name); err == nil || termExamples[name] != "" {
		return fmt.Errorf("%q already has a meaning in figure notation: give the game another name, such as %q", name, "my"+name)
	}
	return nil
}

var classics = classic.Games()

// notationOf returns the game with a name, or nil.
func notationOf(ctx context.Context, name string) rules.Notation {
	games := classics
	if termExamples[name] == "" {
		games, _ = ctx.Value(gamesKey{}).([]rules.Notation)
	}
	for _, g := range slices.Backward(games) {
		if name != "" && g.Name() == name {
			return g
		}
	}
	return nil
}

// state reads what stands in the parentheses after a game's name.
func (p parser) state(game rules.Notation, start, end int) (Position, error) {
	state, err := game.Parse(p.text[start:end])
	if fault, ok := errors.AsType[*typed.Error](err); ok && fault.Text == p.text[start:end] {
		return Position{}, p.errorf(start+fault.Offset, "%s", fault.Message)
	} else if err != nil {
		return Position{}, p.errorf(start, "%v", err)
	}
	return At(state), nil
}

// negated finds the term within -(name(…)), which is how a game that has no Negative writes one.
func (p parser) negated(start, end int) (from, to int, ok bool) {
	if !strings.HasPrefix(p.text[start:end], "-(") {
		return 0, 0, false
	}
	from, to = start+2, p.closing(start+1, end)
	name, _ := p.call(from, to)
	return from, to, to < end && typed.Trim(p.text[to+1:end]) == "" && notationOf(p.ctx, name) != nil
}
