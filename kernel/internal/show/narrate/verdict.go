package narrate

import (
	"context"
	"fmt"
	"strings"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
)

// A Verdict is the judgement of an answer, in words.
type Verdict struct {
	Result   mime.Result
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
	if v.Result == mime.Correct {
		sign, color = "✓", "#2e9e5b"
	} else if v.Result != mime.Blank {
		sign, color = "✗", "#c98a00"
	}
	page := `<div style="margin:2px 0;padding:4px 10px;border-left:4px solid ` + color + `"><strong>` +
		sign + " " + show.Escape(v.headline) + `</strong> ` + show.Escape(v.help)
	if v.detail != "" {
		page += `<pre style="margin:4px 0 0;white-space:pre-wrap">` + show.Escape(v.detail) + `</pre>`
	}
	return mime.Bundle{mime.Text: v.String(), mime.HTML: page + `</div>`, mime.Verdict: v.Result.JSON()}
}

func (n Narrator) verdict(correct bool, help ...string) Verdict {
	result, headline := mime.Wrong, messages.NotYet
	if correct {
		result, headline = mime.Correct, messages.Correct
	}
	return Verdict{Result: result, headline: n.say(headline), help: strings.Join(help, " ")}
}

// Wrong rejects an answer for a fixed reason.
func (n Narrator) Wrong(reason messages.Message) Verdict { return n.verdict(false, n.say(reason)) }

// Noting adds a sentence to a verdict.
func (n Narrator) Noting(v Verdict, note messages.Message) Verdict {
	v.help += " " + n.say(note)
	return v
}

// Blank asks for the answer.
func (n Narrator) Blank(ask messages.Message) Verdict {
	return Verdict{Result: mime.Blank, headline: n.say(messages.Blank), help: n.say(ask)}
}

// Unreadable asks for the answer again, and shows the fault if there is one to point at.
func (n Narrator) Unreadable(ask messages.Message, fault error) Verdict {
	v := Verdict{Result: mime.Unreadable, headline: n.say(messages.Unreadable), help: n.say(ask)}
	if fault != nil {
		v.detail = n.Language.Translate(fault.Error())
	}
	return v
}

var figureHelp = map[game.Order]messages.Message{
	game.Equal: messages.FigureFits, game.Less: messages.FigureLow, game.Greater: messages.FigureHigh, game.Confused: messages.FigureConfused,
}

// CheckOutcome judges a guess at who wins p.
func (n Narrator) CheckOutcome(ctx context.Context, p position.Position, guess game.Outcome) (Verdict, error) {
	word, meaning := n.Language.Outcome(guess)
	for _, starter := range []game.Color{game.Black, game.Red} {
		if winner, err := n.Solver.Winner(ctx, p, starter); err != nil || winner != guess.Winner(starter) {
			return n.verdict(false, n.say(messages.ReplayStart, meaning, starter)), err
		}
	}
	return n.verdict(true, n.say(messages.OutcomeIs, word, meaning)), nil
}

// CheckDraw judges the guess that nobody wins p, whoever starts.
func (n Narrator) CheckDraw(ctx context.Context, p position.Position) (Verdict, error) {
	if loopy, err := n.Solver.IsLoopy(ctx, p); err != nil || !loopy {
		return n.Wrong(messages.NoDraws), err
	}
	for _, starter := range []game.Color{game.Black, game.Red} {
		if winner, err := n.Solver.Winner(ctx, p, starter); err != nil || winner != game.Drawn {
			return n.verdict(false, n.say(messages.ReplayStart, n.say(messages.NobodyWins), starter)), err
		}
	}
	return n.verdict(true, n.say(messages.OutcomeIs, n.say(messages.ADraw), n.say(messages.NobodyWins))), nil
}

// differences gives the outcome of the first position less the second, for each order of the two.
var differences = map[game.Order]game.Outcome{
	game.Less: game.Negative, game.Equal: game.Zero, game.Greater: game.Positive, game.Confused: game.Fuzzy,
}

// CheckOrder judges a guess at how p compares with q.
func (n Narrator) CheckOrder(ctx context.Context, p, q position.Position, guess game.Order) (Verdict, error) {
	order, err := n.Solver.Compare(ctx, p, q)
	if err != nil {
		return Verdict{}, err
	}
	switch isLoopy, err := n.Solver.IsLoopy(ctx, position.Sum(p, q)); {
	case err != nil:
		return Verdict{}, err
	case isLoopy && order == guess:
		return n.verdict(true, n.say(messages.OrderIs[order])), nil
	case isLoopy:
		return n.verdict(false, n.say(messages.NoDifference)), nil
	}
	_, meaning := n.Language.Outcome(differences[guess])
	if order == guess {
		return n.verdict(true, n.say(messages.OrderIs[order]), n.say(messages.InDifference, meaning)), nil
	}
	blackWinsStarting := func(o game.Order) bool { return o == game.Greater || o == game.Confused }
	starter := game.Red
	if blackWinsStarting(order) != blackWinsStarting(guess) {
		starter = game.Black
	}
	return n.verdict(false, n.say(messages.ReplayDifference, meaning, starter)), nil
}

// CheckSigns judges a guess at the sign expansion of the number x.
func (n Narrator) CheckSigns(ctx context.Context, x value.Value, guess surreal.Signs) (Verdict, error) {
	end, err := guess.Number()
	if err != nil {
		return n.Unreadable(messages.AskSigns, err), nil
	}
	reached := value.OfSurreal(end)
	order, err := x.Compare(ctx, reached)
	switch order {
	case game.Equal:
		return n.verdict(true, n.say(messages.SignsFit, reached)), err
	case game.Greater:
		return n.verdict(false, n.say(messages.SignsLow, reached), n.say(messages.WalkSigns)), err
	}
	return n.verdict(false, n.say(messages.SignsHigh, reached), n.say(messages.WalkSigns)), err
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
