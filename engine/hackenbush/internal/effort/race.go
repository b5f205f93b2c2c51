package effort

import (
	"context"
	"sync"
	"sync/atomic"
)

// A race has several goroutines do the same work over shared tables. They
// divide it by putting off whatever another has claimed.
type race struct {
	run    func(*Meter)
	checks int
	won    atomic.Bool

	// These are set when the first helper joins.
	ctx     context.Context
	cancel  context.CancelFunc
	claims  *[1 << 12]atomic.Uint64
	helpers sync.WaitGroup
}

// Work that ends within this many checks is not worth waking a core for.
const checksAlone = 2

func (r *race) recruit(m *Meter) {
	r.checks++
	for r.checks > checksAlone && m.job.cores.takeSpare() {
		if r.cancel == nil {
			r.ctx, r.cancel = context.WithCancel(m.ctx)
			r.claims = new([1 << 12]atomic.Uint64)
		}
		r.helpers.Go(func() {
			helper := &Meter{ctx: r.ctx, job: m.job, race: r}
			r.run(helper)
			helper.flush()
			// One that failed keeps its core, lest it be started again and again.
			<-r.ctx.Done()
			m.job.cores.busy.Add(-1)
		})
	}
}

func (r *race) end(m *Meter) {
	m.race = nil
	if r.cancel != nil {
		r.cancel()
		r.helpers.Wait()
	}
}

// Race calls work with m and, if that lasts, on each spare core with a meter of
// its own. It returns the first result, once all of the calls have ended.
// Races do not nest: m must not be racing.
func Race[T any](m *Meter, work func(*Meter) (T, error)) (T, error) {
	var winner T
	r := new(race)
	r.run = func(helper *Meter) {
		if result, err := work(helper); err == nil && r.won.CompareAndSwap(false, true) {
			winner = result
		}
	}
	result, err := func() (T, error) {
		m.race = r
		defer r.end(m)
		return work(m)
	}()
	if err != nil && r.won.Load() {
		return winner, nil
	}
	return result, err
}

// Racing reports whether m is within a call of [Race].
func (m *Meter) Racing() bool { return m.race != nil }

// Crowded reports whether other goroutines have joined the race that m is in.
func (m *Meter) Crowded() bool { return m.race != nil && m.race.claims != nil }

// Claim marks the task with this hash as under way. It fails if another
// goroutine is at that task. Claims are only advice, and may be lost.
func (m *Meter) Claim(hash uint64) bool {
	if !m.Crowded() {
		return true
	}
	slot := m.race.slot(hash)
	return slot.Load() != hash && slot.Swap(hash) != hash
}

// Release ends a claim.
func (m *Meter) Release(hash uint64) {
	if m.Crowded() {
		m.race.slot(hash).CompareAndSwap(hash, 0)
	}
}

func (r *race) slot(hash uint64) *atomic.Uint64 { return &r.claims[hash%uint64(len(r.claims))] }
