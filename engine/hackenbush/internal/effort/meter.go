package effort

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

// Cores counts the goroutines at work for one solver, over all of its jobs.
type Cores struct {
	limit int64
	busy  atomic.Int64
}

// NewCores returns room for limit goroutines.
func NewCores(limit int) *Cores { return &Cores{limit: int64(limit)} }

func (c *Cores) takeSpare() bool {
	busy := c.busy.Load()
	return busy < c.limit && c.busy.CompareAndSwap(busy, busy+1)
}

const (
	firstReport = time.Second
	reportEvery = 250 * time.Millisecond

	// A unit of work takes some tens of nanoseconds.
	workPerCheck = 2048
)

// A Job is one question put to a solver.
type Job struct {
	cores     *Cores
	start     time.Time
	positions atomic.Int64

	reporting  sync.Mutex
	report     func(elapsed time.Duration, positions int64)
	nextReport time.Duration

	first Meter
}

// Start begins a job on the caller's goroutine. Unless it is nil, report is
// called now and then, one call at a time. The job must be finished.
func Start(ctx context.Context, cores *Cores, report func(elapsed time.Duration, positions int64)) *Job {
	cores.busy.Add(1)
	j := &Job{cores: cores, start: time.Now(), report: report, nextReport: firstReport}
	j.first = Meter{ctx: ctx, job: j}
	return j
}

// Meter returns the meter of the goroutine that started j.
func (j *Job) Meter() *Meter { return &j.first }

// Finish gives back the job's core.
func (j *Job) Finish() { j.cores.busy.Add(-1) }

// Status returns the time taken and the positions searched. It is for the goroutine that started j.
func (j *Job) Status() (elapsed time.Duration, positions int64) {
	j.first.flush()
	return time.Since(j.start), j.positions.Load()
}

func (j *Job) reportIfDue() {
	if j.report == nil || !j.reporting.TryLock() {
		return
	}
	defer j.reporting.Unlock()
	if elapsed := time.Since(j.start); elapsed >= j.nextReport {
		j.report(elapsed, j.positions.Load())
		j.nextReport = time.Since(j.start) + reportEvery
	}
}

// A Meter belongs to one goroutine of a job.
type Meter struct {
	ctx       context.Context
	job       *Job
	race      *race
	work      int
	positions int64
}

// Context returns the context that the goroutine must follow.
func (m *Meter) Context() context.Context { return m.ctx }

// Position counts one searched position, and then acts as Spend.
func (m *Meter) Position(work int) error {
	m.positions++
	return m.Spend(work)
}

// Spend counts work. After an error, the goroutine must give up.
func (m *Meter) Spend(work int) error {
	if m.work += work; m.work < workPerCheck {
		return nil
	}
	return m.check()
}

func (m *Meter) flush() {
	m.job.positions.Add(m.positions)
	m.work, m.positions = 0, 0
}

var errOvertaken = errors.New("another goroutine has finished the work")

func (m *Meter) check() error {
	m.flush()
	if err := m.ctx.Err(); err != nil {
		return err
	}
	m.job.reportIfDue()
	switch r := m.race; {
	case r == nil:
	case r.won.Load():
		return errOvertaken
	case m == &m.job.first:
		r.recruit(m)
	}
	return nil
}
