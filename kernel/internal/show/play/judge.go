package play

import (
	"context"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/vocabulary/running"
)

// A Judge says who wins. Play knows only the moves, so another judge gives another convention.
type Judge struct {
	// Decide says how p ends under best play, also when the starter has no move.
	Decide func(ctx context.Context, p position.Position, starter game.Color) (Verdict, error)
	// Value, which may be nil, gives the few words that a review writes beside a position.
	Value func(ctx context.Context, p position.Position) (string, error)
	// Rule is a line under the board, such as "Whoever cannot move wins."
	Rule string

	normal bool // values add up, and a bare number can be played as its stalk
}

// A Verdict is how a position ends.
type Verdict struct {
	Winner game.Color `json:"winner"` // 0 is a draw
	// Delay is needed only where play can go round in circles. It must fall with
	// some winning move, and not rise with any of the loser's: for example, the
	// number of moves that the winner needs.
	Delay int `json:"delay,omitempty"`
}

// longestValue keeps a review's lines, and the table, short.
const longestValue = 32

// Normal judges by the usual rule, that a player who cannot move loses.
func Normal() Judge {
	return Judge{
		Decide: func(ctx context.Context, p position.Position, starter game.Color) (Verdict, error) {
			outcome, err := running.Get().Solver.Outcome(ctx, p)
			return verdictOf(outcome, starter), err
		},
		Value: func(ctx context.Context, p position.Position) (string, error) {
			v, err := running.Get().Solver.Value(ctx, p)
			text, _ := v.Brief(game.Unicode, longestValue)
			return text, err
		},
		normal: true,
	}
}

// JudgeOf returns the judge that a position needs: for normal or misère play, with or without cycles.
func JudgeOf(ctx context.Context, p position.Position, language messages.Language) (Judge, error) {
	isLoopy, err := running.Get().Solver.IsLoopy(ctx, p)
	if !isLoopy && !p.IsMisere() {
		return Normal(), err
	}
	var j Judge
	var rules []string
	if p.IsMisere() {
		rules = append(rules, language.Say(messages.MisereRule))
		j.Decide = func(ctx context.Context, p position.Position, starter game.Color) (Verdict, error) {
			winner, err := running.Get().Solver.Winner(ctx, p, starter)
			return Verdict{Winner: winner}, err
		}
	}
	if isLoopy {
		rules = append(rules, language.Say(messages.LoopyRule))
		j.Decide = func(ctx context.Context, p position.Position, starter game.Color) (v Verdict, err error) {
			if v.Winner, v.Delay, err = running.Get().Solver.Ending(ctx, p, starter); v.Winner == game.Drawn {
				v.Winner = 0
			}
			return v, err
		}
	}
	j.Rule = strings.Join(rules, " ")
	return j, err
}

func verdictOf(o game.Outcome, starter game.Color) Verdict { return Verdict{Winner: o.Winner(starter)} }

var players = [...]game.Color{game.Black, game.Red}

// A worth is all that a table says of a position.
type worth struct {
	Value    string     `json:"value,omitempty"`
	Verdicts [2]Verdict `json:"verdicts"` // if Black starts, and if Red does
}

func (j Judge) worth(ctx context.Context, p position.Position) (w worth, err error) {
	for i, starter := range players {
		if w.Verdicts[i], err = j.Decide(ctx, p, starter); err != nil {
			return w, err
		}
	}
	if j.Value != nil {
		w.Value, err = j.Value(ctx, p)
	}
	return w, err
}
