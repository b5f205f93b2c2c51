package play

import (
	"context"
	"errors"
	"time"

	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/plots"
)

// A request asks about the position that some moves lead to. It holds the whole
// game, so the kernel keeps nothing that a reload or a second view could upset.
type request struct {
	Path    []int      `json:"path"`    // of indexes into scenes' moves
	Want    string     `json:"want"`    // "scene", "verdict", "value" or "best"
	Starter game.Color `json:"starter"` // for a verdict or the best move
	Among   []int      `json:"among"`   // the moves to try, in order of liking
}

type answer struct {
	Scene   *scene  `json:"scene,omitempty"`
	Place   int     `json:"place"` // the same for equal positions
	Verdict Verdict `json:"verdict"`
	Value   string  `json:"value,omitempty"`
	Best    int     `json:"best"`
}

// A referee answers the page's questions about a game that has no table.
type referee struct {
	judge   Judge
	drawing plots.Options
	line    []step // the game last asked about, which the next request usually continues
	places  map[position.Position]int
}

type step struct {
	stage
	moves []position.Move
	by    int // the move that led here
}

// valuePatience is how long a review waits for each value. Who wins is easier, and is always worked out.
const valuePatience = 3 * time.Second

var errNoSuchMove = errors.New("this board is out of date: run its cell again")

func (r *referee) answer(ctx context.Context, q request) (a answer, err error) {
	here, err := r.follow(ctx, q.Path)
	if err != nil {
		return a, err
	}
	switch {
	case q.Want == "scene":
		if _, known := r.places[here.position]; !known {
			r.places[here.position] = len(r.places)
		}
		s, err := here.scene(here.moves, r.drawing)
		return answer{Scene: &s, Place: r.places[here.position]}, err
	case q.Want == "value" && r.judge.Value != nil:
		limited, cancel := context.WithTimeout(ctx, valuePatience)
		defer cancel()
		if text, err := r.judge.Value(limited, here.position); err == nil {
			a.Value = text
		}
		return a, ctx.Err()
	case q.Starter != game.Black && q.Starter != game.Red:
		return a, nil
	}
	if a.Verdict, err = r.judge.Decide(ctx, here.position, q.Starter); err == nil && q.Want == "best" {
		a.Best, err = r.best(ctx, here, q, a.Verdict)
	}
	return a, err
}

func (r *referee) follow(ctx context.Context, path []int) (step, error) {
	for i, by := range path {
		if i+1 < len(r.line) && r.line[i+1].by == by {
			continue
		}
		from, err := r.listed(ctx, i)
		if err != nil {
			return step{}, err
		}
		if by < 0 || by >= len(from.moves) {
			return step{}, errNoSuchMove
		}
		next, err := from.after(from.moves[by])
		if err != nil {
			return step{}, err
		}
		r.line = append(r.line[:i+1], step{stage: next, by: by})
	}
	return r.listed(ctx, len(path))
}

// listed returns a step with its moves. Only one step keeps them, as each move holds a whole position.
func (r *referee) listed(ctx context.Context, i int) (_ step, err error) {
	if r.line[i].moves == nil {
		for j := range r.line {
			r.line[j].moves = nil
		}
		r.line[i].moves, err = r.line[i].stage.moves(ctx)
	}
	return r.line[i], err
}

// best returns the first of the moves that keeps what the starter has. In a lost position, any does.
func (r *referee) best(ctx context.Context, here step, q request, now Verdict) (int, error) {
	for _, i := range q.Among {
		if i < 0 || i >= len(here.moves) {
			break
		}
		if now.Winner == q.Starter.Opposite() {
			return i, nil
		}
		then, err := r.judge.Decide(ctx, here.moves[i].After, q.Starter.Opposite())
		if err != nil || then.Winner == now.Winner && (now.Winner == 0 || now.Delay == 0 || then.Delay < now.Delay) {
			return i, err
		}
	}
	return 0, errNoSuchMove
}
