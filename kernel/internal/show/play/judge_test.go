package play

import (
	"math/rand/v2"
	"testing"

	"hackenbush/engine/game"
	"hackenbush/kernel/internal/show/messages"
)

// The computer tries its moves in a random order, so only the delay keeps it from circling.
func TestWonMisereAndLoopyGamesAreWonInTime(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 9))
	for _, text := range []string{"misere(nim(2,3,4))", "misere(lrr + kayles(3))", "backslidingtoadsandfrogs(tt..ff)", "loopy(over) + loopy(under) + lr", "loopy(on) + rrr"} {
		p := fig(t, text)
		referee, q := newReferee(t, p, must(JudgeOf(t.Context(), p, messages.English))), request{Starter: game.Black}
		ask := func(want string) answer {
			q.Want = want
			return must(referee.answer(t.Context(), q))
		}
		first := ask("verdict").Verdict
		for ; ; q.Starter = q.Starter.Opposite() {
			q.Among = nil
			moves := ask("scene").Scene.Moves
			for _, i := range r.Perm(len(moves)) {
				if moves[i].Player == q.Starter {
					q.Among = append(q.Among, i)
				}
			}
			if q.Among == nil || len(q.Path) > 100 {
				break
			}
			q.Path = append(q.Path, ask("best").Best)
		}
		if (q.Starter == first.Winner) != p.IsMisere() || len(q.Path) > max(first.Delay, p.Size()) {
			t.Errorf("%s should end as %+v, but %v was left to move after %d moves", text, first, q.Starter, len(q.Path))
		}
	}
}
