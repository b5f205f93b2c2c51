package narrate

import (
	"context"
	"fmt"
	"strings"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
)

// A Verdict is the judgement of an answer, in words.
type Verdict struct {
	Correct  bool
	answered bool
	headline string
	help     string
	detail   string // set in a fixed-width font
}

// String returns the verdict as plain text.
func (v Verdict) String() string {
	return strings.TrimSpace(v.headline + " " + v.help + "\n" + v.detail)
}

// Bundle shows the verdict with a sign and a colour.
func (v Verdict) Bundle() mime.Bundle {
	sign, color := "…", "gray"
	if v.Correct {
		sign, color = "✓", "#2e9e5b"
	} else if v.answered {
		sign, color = "✗", "#c98a00"
	}
	page := `<div style="margin:2px 0;padding:4px 10px;border-left:4px solid ` + color + `"><strong>` +
		sign + " " + show.Escape(v.headline) + `</strong> ` + show.Escape(v.help)
	if v.detail != "" {
		page += `<pre style="margin:4px 0 0;white-space:pre-wrap">` + show.Escape(v.detail) + `</pre>`
	}
	return mime.Bundle{mime.Text: v.String(), mime.HTML: page + `</div>`}
}

func (n Narrator) verdict(correct bool, help ...string) Verdict {
	headline := messages.NotYet
	if correct {
		headline = messages.Correct
	}
	return Verdict{Correct: correct, answered: true, headline: n.say(headline), help: strings.Join(help, " ")}
}

// Wrong rejects an answer for a fixed reason.
func (n Narrator) Wrong(reason messages.Message) Verdict { return n.verdict(false, n.say(reason)) }

// Blank asks for the answer.
func (n Narrator) Blank(ask messages.Message) Verdict {
	return Verdict{headline: n.say(messages.Blank), help: n.say(ask)}
}

// Unreadable asks for the answer again, and shows the fault.
func (n Narrator) Unreadable(ask messages.Message, fault error) Verdict {
	return Verdict{answered: true, headline: n.say(messages.Unreadable), help: n.say(ask), detail: fault.Error()}
}

var (
	orderHelp = map[game.Order]messages.Message{
		game.Greater: messages.GuessLow, game.Less: messages.GuessHigh, game.Confused: messages.GuessConfused,
	}
	mistakeHelp = map[explain.Mistake]messages.Message{
		explain.Averaged: messages.Averaged, explain.NotSimplest: messages.NotSimplest, explain.Counted: messages.Counted,
		explain.NotShort: messages.NotShort, explain.NotANumber: messages.NotANumber,
	}
	figureHelp = map[game.Order]messages.Message{
		game.Equal: messages.FigureFits, game.Less: messages.FigureLow, game.Greater: messages.FigureHigh, game.Confused: messages.FigureConfused,
	}
)

// CheckValue judges a guess at the value of p. If p was typed as a bracket,
// typed is its explanation, which knows the options as they were written.
func (n Narrator) CheckValue(ctx context.Context, p position.Position, typed *explain.Step, guess value.Value) (Verdict, error) {
	order, mistake, err := explain.CheckValue(ctx, n.Solver, p, guess)
	if err != nil || order == game.Equal {
		return n.verdict(err == nil, n.say(messages.Confirmed, guess)), err
	}
	if _, bare := bareValue(p); bare {
		// Its canonical options are not what the learner was looking at.
		if mistake = explain.Unknown; typed != nil {
			mistake = typed.Mistake(guess)
		}
	}
	if help, known := mistakeHelp[mistake]; known {
		return n.verdict(false, n.say(help), n.say(orderHelp[order])), nil
	}
	return n.verdict(false, n.say(orderHelp[order])), nil
}

// CheckOutcome judges a guess at who wins p.
func (n Narrator) CheckOutcome(ctx context.Context, p position.Position, guess game.Outcome) (Verdict, error) {
	right, starter, err := explain.CheckOutcome(ctx, n.Solver, p, guess)
	word, meaning := n.Language.Outcome(guess)
	if right {
		return n.verdict(true, n.say(messages.OutcomeIs, word, meaning)), err
	}
	return n.verdict(false, n.say(messages.ReplayStart, meaning, starter)), err
}

// CheckMoves judges claims to be all of a player's winning moves.
func (n Narrator) CheckMoves(ctx context.Context, p position.Position, player game.Color, claims []explain.Claim) (Verdict, error) {
	found, err := explain.CheckMoves(ctx, n.Solver, p, player, claims)
	switch {
	case err != nil:
		return Verdict{}, err
	case found.Right() && len(claims) == 0:
		return n.verdict(true, n.say(messages.NoWinner, player)), nil
	case found.Right():
		return n.verdict(true, n.say(messages.AllMoves, player)), nil
	}
	var help []string
	for _, claim := range found.Illegal {
		help = append(help, n.say(messages.IllegalMove, fmt.Sprintf("%.40s", claim), player))
	}
	for _, claim := range found.Losing {
		help = append(help, n.say(messages.LosingMove, fmt.Sprintf("%.40s", claim), player.Opposite()))
	}
	if found.Missing > 0 {
		help = append(help, n.say(messages.MissingMove))
	}
	return n.verdict(false, help...), nil
}

// CheckFigureValue judges a figure that should be worth target.
func (n Narrator) CheckFigureValue(ctx context.Context, target value.Value, figure position.Position) (Verdict, error) {
	v, err := n.Solver.Value(ctx, figure)
	if err != nil {
		return Verdict{}, err
	}
	order, err := v.Compare(ctx, target)
	return n.verdict(err == nil && order == game.Equal, n.say(figureHelp[order], v, target)), err
}

// CheckFigureOutcome judges a figure that should have the outcome target.
func (n Narrator) CheckFigureOutcome(ctx context.Context, target game.Outcome, figure position.Position) (Verdict, error) {
	outcome, err := n.Solver.Outcome(ctx, figure)
	_, has := n.Language.Outcome(outcome)
	if _, wanted := n.Language.Outcome(target); outcome != target {
		return n.verdict(false, n.say(messages.FigureOutcome, has), n.say(messages.WantedOutcome, wanted)), err
	}
	return n.verdict(err == nil, n.say(messages.FigureOutcome, has)), err
}
