package hackenbush_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
)

// A fuse is a context that is cancelled once it has been asked often enough,
// which stops a search after a fixed amount of work.
type fuse struct {
	context.Context
	left atomic.Int64
}

func newFuse(ctx context.Context, length int) *fuse {
	f := &fuse{Context: ctx}
	f.left.Store(int64(length))
	return f
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func checkBounds(t *testing.T, f hackenbush.Figure, p hackenbush.Progress, value game.Game) {
	t.Helper()
	for inside, bound := range map[game.Order]hackenbush.Bound{game.Greater: p.Low, game.Less: p.High} {
		order, err := value.Compare(t.Context(), game.Number(bound.Number))
		if err != nil || order != inside && (order != game.Equal || bound.Strict) {
			t.Fatalf("%v is worth %v, but the solver claims %v", f, value, p)
		}
	}
}

func TestAStoppedSearchHasTrueBoundsAndSpoilsNothing(t *testing.T) {
	r, stops := rand.New(rand.NewPCG(5, 5)), 0
	for i := range trials(60) {
		s := newSketch(r, []palette{redBlack, mixed, palettes["little green"]}[i%3]).graph(17)
		for j := range s.edges {
			s.edges[j].U, s.edges[j].V = s.edges[j].U+i%2, s.edges[j].V+i%2
		}
		s.top += i % 2
		s.join(0, 1)
		f := s.stalk(0, r.IntN(3)).figure(t).WithChildish(i%5 == 4)
		want, solver := solved(t, newSolver(), f), hackenbush.NewSolver(hackenbush.Options{Threads: 1 + i%4/2})
		for length := 0; ; length += 1 + length/2 {
			got, err := solver.Value(newFuse(t.Context(), length), f)
			if err == nil && got == want {
				break
			}
			stopped, ok := errors.AsType[*hackenbush.Stopped](err)
			if !ok || !errors.Is(err, context.Canceled) {
				t.Fatalf("Value(%v) = %v, %v; want %v", f, got, err, want)
			}
			checkBounds(t, f, stopped.Progress, want)
			stops++
			if _, err := solver.Outcome(newFuse(t.Context(), length/4), f); errors.As(err, &stopped) {
				checkBounds(t, f, stopped.Progress, want)
			}
		}
	}
	if stops == 0 {
		t.Error("no search was stopped")
	}
}

// grid is hard for its size, whatever the colours.
func grid(s *sketch, width, height int) *sketch {
	for v := 1; v <= width*height; v++ {
		s.join(max(v-width, 0), v)
		if (v-1)%width > 0 {
			s.join(v-1, v)
		}
	}
	return s
}

func TestFinishedWorkIsKept(t *testing.T) {
	for _, colors := range []palette{redBlack, mixed} {
		s := grid(newSketch(rand.New(rand.NewPCG(6, 6)), colors), 4, 3)
		if len(colors) == len(mixed) {
			s.jungle()
		}
		f := s.figure(t)
		alone := hackenbush.Options{Threads: 1}
		whole := newFuse(t.Context(), 1<<40)
		want, err := hackenbush.NewSolver(alone).Value(whole, f)
		if err != nil {
			t.Fatal(err)
		}
		// With a fifth of the time for each try, only a solver that keeps its work can finish.
		solver, fifth := hackenbush.NewSolver(alone), int(1<<40-whole.left.Load())/5
		for tries := 1; ; tries++ {
			got, err := solver.Value(newFuse(t.Context(), fifth), f)
			if err == nil && got == want && tries > 1 {
				break
			}
			if err == nil || tries == 20 {
				t.Fatalf("try %d on %v gives %v, %v; want %v", tries, f, got, err, want)
			}
		}
	}
}

func TestALongSearchReportsUntilItIsInterrupted(t *testing.T) {
	f := grid(newSketch(rand.New(rand.NewPCG(7, 7)), mixed), 8, 8).jungle().figure(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reports []hackenbush.Progress
	_, err := hackenbush.NewSolver(hackenbush.Options{Progress: func(p hackenbush.Progress) {
		if reports = append(reports, p); len(reports) == 2 {
			cancel()
		}
	}}).Value(ctx, f)
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the error is %v", err)
	}
	if first, second := reports[0], reports[1]; first.Elapsed < time.Second || second.Positions <= first.Positions {
		t.Errorf("the reports are %v", reports)
	}
}

func TestStoppedSaysWhatWasProved(t *testing.T) {
	p := hackenbush.Progress{Elapsed: 2500 * time.Millisecond, Positions: 1_400_000}
	p.Low.Strict, p.High.Number = true, dyadic.Int(3).Sub(dyadic.Int(1).Shift(-40))
	for cause, want := range map[error]string{
		context.Canceled:         "interrupted after 2.5 s, 1,400,000 positions, 0 < value < 3",
		context.DeadlineExceeded: "timed out after 2.5 s, 1,400,000 positions, 0 < value < 3",
		game.ErrBudget:           "stopped after 2.5 s, 1,400,000 positions, 0 < value < 3: the memory budget is used up",
	} {
		if got := (&hackenbush.Stopped{Progress: p, Cause: cause}).Error(); got != want {
			t.Errorf("the error is %q, want %q", got, want)
		}
	}
}
