package narrate

import (
	"context"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/plots"
)

// mostProofMoves is enough for every opening of a large figure, or all play of a small one.
const mostProofMoves = 120

// Proof proves the outcome of p in words.
func (n Narrator) Proof(ctx context.Context, p position.Position) (mime.Bundle, error) {
	if sum, ok := endlessSum(ctx, p); ok {
		return n.ProofOfParts(ctx, sum)
	}
	p = explain.Named(p)
	var s sheet
	if err := n.portrait(&s, p, plots.Arrange(p)); err != nil {
		return nil, err
	}
	err := n.proof(ctx, &s, p)
	return n.bundle(&s), err
}

func (n Narrator) proof(ctx context.Context, s *sheet, p position.Position) error {
	for _, starter := range []game.Color{game.Black, game.Red} {
		root, winner, err := explain.Strategy(ctx, n.Solver, p, starter, mostProofMoves)
		switch {
		case err != nil:
			return err
		case winner == starter && len(root.Children) == 0:
			s.heading(n.say(messages.StarterStuckWins, starter))
		case winner == starter:
			s.heading(n.say(messages.StarterWins, starter))
		case len(root.Children) == 0:
			s.heading(n.say(messages.StarterStuck, starter))
		default:
			s.heading(n.say(messages.StarterLoses, starter, winner))
		}
		s.depth++
		n.lines(s, root, winner)
		s.depth--
	}
	outcome, err := n.Solver.Outcome(ctx, p)
	word, meaning := n.Language.Outcome(outcome)
	s.heading(n.say(messages.OutcomeIs, word, meaning))
	return err
}

// lines tells the play after each move from a node, up to the loser's next choice, which unfolds.
func (n Narrator) lines(s *sheet, from *explain.Node, winner game.Color) {
	for _, at := range from.Children {
		text := n.move(from.Move.After, at.Move)
		for len(at.Children) == 1 {
			text += "; " + n.move(at.Move.After, at.Children[0].Move)
			at = at.Children[0]
		}
		if len(at.Children) > 0 {
			if from.Move.Player != 0 { // plain text does not unfold so far
				s.line(text + ". " + n.say(messages.StillWins, winner))
			}
			_ = s.fold(text+".", from.Move.Player == 0, func() error { n.lines(s, at, winner); return nil })
			continue
		}
		ending := n.say(messages.Stuck, winner.Opposite())
		if at.Omitted > 0 {
			ending = n.say(messages.StillWins, winner)
		} else if at.Move.After.IsMisere() {
			ending = n.say(messages.StuckWins, winner)
		} else if len(at.Move.After.Terms()) == 0 && at.Move.Edge >= 0 {
			ending = n.say(messages.NothingLeft) + " " + ending
		}
		s.element("div", "margin:4px 0 4px 1em;display:list-item", text+". "+ending)
	}
	if from.Omitted > 0 {
		s.paragraph(n.say(messages.MoreOpenings, from.Omitted))
	}
}
