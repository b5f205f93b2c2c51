package hackenbush

import (
	"context"
	"runtime"
	"time"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/effort"
	"hackenbush/engine/hackenbush/internal/graph"
	"hackenbush/engine/hackenbush/internal/solve"
	"hackenbush/engine/internal/asked"
)

// Options configure a [Solver]. The zero value gives the defaults.
type Options struct {
	// Memory is the budget in bytes for remembered work: 1 GiB unless positive.
	// A small budget makes the solver slower, never wrong.
	Memory int64
	// Threads is how many goroutines may search, the callers' own included: one
	// for each core unless positive.
	Threads int
	// Progress, if set, is called a few times a second once a question has
	// taken a second, on any goroutine. The calls for one question never
	// overlap, and none follows its answer.
	Progress func(Progress)
}

// A Solver finds the values of figures. It keeps finished work within its
// memory budget, so a question that was stopped, or one about the position after
// a move, does not start over. It is safe for concurrent use.
type Solver struct {
	engine   *solve.Engine
	cores    *effort.Cores
	progress func(Progress)
}

// NewSolver returns a Solver that has solved nothing yet.
func NewSolver(options Options) *Solver {
	if options.Memory <= 0 {
		options.Memory = game.Budget(context.Background())
	}
	// Goroutines beyond the cores would only repeat each other's work.
	threads := runtime.GOMAXPROCS(0)
	if options.Threads > 0 {
		threads = min(options.Threads, 4*threads)
	}
	return &Solver{solve.New(options.Memory), effort.NewCores(threads), options.Progress}
}

// Value returns the exact value of f. Any error is a *[Stopped].
func (s *Solver) Value(ctx context.Context, f Figure) (game.Game, error) {
	return ask(ctx, s, f, s.engine.Value)
}

// Compare says how the value of f compares with g. It asks only who wins f − g,
// and so reaches further than Value. Any error is a *[Stopped].
func (s *Solver) Compare(ctx context.Context, f Figure, g game.Game) (game.Order, error) {
	return ask(ctx, s, f, func(m *effort.Meter, f *solve.Figure, proved *solve.Bounds) (game.Order, error) {
		return s.engine.Compare(m, f, g, proved)
	})
}

// Outcome says who wins f, by comparing it with 0.
func (s *Solver) Outcome(ctx context.Context, f Figure) (game.Outcome, error) {
	order, err := s.Compare(ctx, f, game.Game{})
	if err != nil {
		return 0, err
	}
	return [...]game.Outcome{
		game.Less: game.Negative, game.Equal: game.Zero, game.Greater: game.Positive, game.Confused: game.Fuzzy,
	}[order], nil
}

func ask[T any](ctx context.Context, s *Solver, f Figure, question func(*effort.Meter, *solve.Figure, *solve.Bounds) (T, error)) (T, error) {
	proved := solve.NewBounds(f.Len())
	whole := asked.From(ctx)
	progress := func(elapsed time.Duration, positions int64) Progress {
		low, high := proved.Range()
		return Progress{Elapsed: elapsed, Positions: positions, Low: Bound(low), High: Bound(high)}.within(whole)
	}
	var report func(time.Duration, int64)
	if s.progress != nil && !whole.Quiet {
		report = func(elapsed time.Duration, positions int64) { s.progress(progress(elapsed, positions)) }
	}
	job := effort.Start(ctx, s.cores, report)
	defer job.Finish()
	answer, err := question(job.Meter(), f.forSolving(), proved)
	if err != nil {
		return answer, &Stopped{progress(job.Status()), err}
	}
	return answer, nil
}

func (f Figure) forSolving() *solve.Figure {
	edges := make([]graph.Edge, f.Len())
	highest := 0
	for i := range edges {
		e := f.Edge(i)
		edges[i], highest = graph.Edge{U: int32(e.U), V: int32(e.V), ID: int32(i), Color: e.Color}, max(highest, e.U, e.V)
	}
	vertices := highest + 1
	if highest > 2*len(edges)+64 {
		var dense []Edge
		dense, vertices = f.Dense()
		for i, e := range dense {
			edges[i].U, edges[i].V = int32(e.U), int32(e.V)
		}
	}
	return &solve.Figure{Edges: edges, Vertices: vertices, Childish: f.childish, Names: func(id int32) (u, v int) {
		e := f.Edge(int(id))
		return e.U, e.V
	}}
}
