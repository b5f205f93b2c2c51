package family

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/asked"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

// Options say how rows are worked out. The zero value is ready to use.
type Options struct {
	Solver  *position.Solver // nil makes a fresh one, which uses all cores
	RowTime time.Duration    // the time allowed for each row; zero is no limit
	// Progress is called a few times a second once the work has taken a second, one call at a time,
	// from another goroutine.
	Progress func(Progress)
}

// Progress says how far a table has come.
type Progress struct {
	Done, Total int // rows
	Elapsed     time.Duration
}

// String returns one line, such as "37 of 100 rows, 4s".
func (p Progress) String() string {
	return fmt.Sprintf("%d of %d rows, %v", p.Done, p.Total, p.Elapsed.Round(time.Second))
}

func (o Options) withSolver() Options {
	if o.Solver == nil {
		o.Solver = position.NewSolver(hackenbush.Options{})
	}
	return o
}

// Tabulate builds the members in order on the caller's goroutine and solves them on all the solver's
// threads. A position under a user's own rules is solved on the caller's goroutine too.
//
// A row that fails or runs out of time has a Problem, and the others stand. If ctx ends first,
// Tabulate returns the finished rows together with ctx's error.
func Tabulate(ctx context.Context, f Family, o Options) (Table, error) {
	o = o.withSolver()
	rows := make([]Row, f.size)
	finished := o.run(ctx, job{
		size: f.size,
		prepare: func(i int) (local bool, err error) {
			rows[i], err = f.member(i)
			if err != nil {
				rows[i].Position = position.Position{}
			}
			return rows[i].Position.CallsUser(), err
		},
		work: func(ctx context.Context, i int) (err error) {
			if rows[i].Position.IsMisere() {
				rows[i].Problem = inMisere
				rows[i].outcome, err = o.Solver.Outcome(ctx, rows[i].Position)
				return err
			}
			if rows[i].Value, err = o.Solver.Value(ctx, rows[i].Position); !errors.Is(err, game.ErrLoopy) {
				return err
			}
			v, err := o.Solver.Loopy(ctx, rows[i].Position)
			if g, short := v.Game(); short || err != nil {
				rows[i].Value = value.OfGame(g)
				return err
			}
			return rows[i].setLoopy(ctx, v)
		},
		fail: func(i int, problem string) {
			r := rows[i]
			rows[i] = Row{M: r.M, N: r.N, Position: r.Position, Problem: problem}
		},
	})
	t := Table{title: f.title, parameters: f.parameters, rows: rows[:0]}
	for i, row := range rows {
		if finished[i] {
			t.rows = append(t.rows, row)
		}
	}
	if rules, ok := t.heapRules(); ok && t.title == "" {
		t.title = capitalised(rules.String())
	}
	if t.unfinished = f.size - len(t.rows); t.unfinished > 0 {
		t.rows = slices.Clone(t.rows)
		return t, ctx.Err()
	}
	return t, nil
}

func capitalised(ascii string) string { return strings.ToUpper(ascii[:1]) + ascii[1:] }

// A job is the same work for each of some rows.
type job struct {
	size int
	// prepare runs in order on the caller's goroutine, and says whether work must run there too.
	prepare func(i int) (local bool, err error)
	work    func(ctx context.Context, i int) error
	fail    func(i int, problem string)
}

// run does the job until ctx ends, and reports which rows were finished, whether well or badly.
func (o Options) run(ctx context.Context, j job) (finished []bool) {
	if o.Progress != nil && j.size > 1 { // one row's bounds would be taken for the table's
		ctx = asked.With(ctx, asked.Question{Quiet: true})
	}
	finished = make([]bool, j.size)
	var done atomic.Int64
	defer o.report(&done, j.size)()

	settle := func(i int, err error) {
		if err != nil {
			if ctx.Err() != nil {
				return
			}
			j.fail(i, o.problem(err))
		}
		finished[i] = true
		done.Add(1)
	}
	queue := make(chan int, j.size)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer close(queue)
	for range min(o.Solver.Threads(), j.size) {
		workers.Go(func() {
			for i := range queue {
				if ctx.Err() == nil {
					settle(i, o.attempt(ctx, j, i))
				}
			}
		})
	}
	for i := 0; i < j.size && ctx.Err() == nil; i++ {
		switch local, err := j.prepare(i); {
		case err != nil:
			settle(i, err)
		case local:
			settle(i, o.attempt(ctx, j, i))
		default:
			queue <- i
		}
	}
	return finished
}

func (o Options) attempt(ctx context.Context, j job, i int) error {
	if o.RowTime > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, o.RowTime)
		defer cancel()
	}
	return j.work(ctx, i)
}

// problem words a row's failure in one line.
func (o Options) problem(err error) string {
	text := valid(strings.Join(strings.Fields(err.Error()), " "))
	switch {
	case err == context.DeadlineExceeded: //nolint:errorlint // a wrapped one has more to say, such as proved bounds
		return fmt.Sprintf("out of time (%v)", o.RowTime)
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("out of time (%v): %s", o.RowTime, text)
	case text == "":
		return "failed"
	}
	return text
}

// report calls Progress until the returned function is called.
func (o Options) report(done *atomic.Int64, total int) (stop func()) {
	if o.Progress == nil {
		return func() {}
	}
	start, quit := time.Now(), make(chan struct{})
	var reporter sync.WaitGroup
	reporter.Go(func() {
		for wait := time.Second; ; wait = time.Second / 4 {
			select {
			case <-quit:
				return
			case <-time.After(wait):
				o.Progress(Progress{Done: int(done.Load()), Total: total, Elapsed: time.Since(start)})
			}
		}
	})
	return func() {
		close(quit)
		reporter.Wait()
	}
}
