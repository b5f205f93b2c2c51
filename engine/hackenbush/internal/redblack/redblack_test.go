package redblack

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush/internal/effort"
)

func trials(full int) int {
	if testing.Short() {
		return full / 20
	}
	return full
}

type narrow = [1]uint64

// newWorker returns a worker with empty tables, and b on its board.
func newWorker(b *Block) (*worker[narrow], position[narrow]) {
	var r record
	r.name(b)
	budget := effort.NewLedger(1 << 30)
	a := new(arenaOf[narrow]).layOut(&r, budget.Take)
	w := &worker[narrow]{board: &a.board, tables: &a.tables, meter: newMeter(), budget: budget, weights: &tuned, shapes: make([]shape[narrow], 64)}
	pos, fits := w.place(&r, b)
	if !fits {
		panic("the block does not fit")
	}
	return w, pos
}

// plain is the definition of a loaded block, with no shortcut.
type plain struct {
	edges []Edge
	known map[plainState]fixed
}

// joined returns the edges of a set that are joined to a vertex, and their ends.
func joined(edges []Edge, set uint64, vertex int) (reached, vertices uint64) {
	for vertices = 1 << vertex; ; {
		before := reached
		for i, e := range edges {
			if ends := uint64(1)<<e.U | 1<<e.V; set>>i&1 != 0 && vertices&ends != 0 {
				reached, vertices = reached|1<<i, vertices|ends
			}
		}
		if reached == before {
			return reached, vertices
		}
	}
}

type plainState struct {
	edges uint64
	loads [5]fixed // on the vertices with the lowest names
}

// byDefinition may be given the same known for blocks that differ only in their loads.
func byDefinition(b *Block, known map[plainState]fixed) fixed {
	start := plainState{edges: 1<<len(b.Edges) - 1}
	for _, load := range b.Loads {
		start.loads[load.Vertex], _ = toFixed(load.Number)
	}
	return (&plain{b.Edges, known}).value(start)
}

func (d *plain) value(s plainState) fixed {
	if x, ok := d.known[s]; ok {
		return x
	}
	best := [2]fixed{-maxWorth * one, -maxWorth * one}
	for rest := s.edges; rest != 0; rest &= rest - 1 {
		next, p := s, playerOf(d.edges[bits.TrailingZeros64(rest)].Color)
		var standing uint64
		next.edges, standing = joined(d.edges, s.edges&^(rest&-rest), 0)
		for v := range next.loads {
			next.loads[v] *= fixed(standing >> v & 1)
		}
		best[p] = max(best[p], toward(p, d.value(next)))
	}
	for v, x := range s.loads {
		for p := range best {
			if cost := step(toward(p, x)); cost != 0 {
				next := s
				next.loads[v] -= toward(p, cost)
				best[p] = max(best[p], toward(p, d.value(next)))
			}
		}
	}
	d.known[s] = simplest(best[left]+1, -best[right]-1)
	return d.known[s]
}

// reload gives b other colours if asked, and up to three new loads. Some are too
// large or too fine for a loadVector or a key.
func reload(r *rand.Rand, b *Block, recolor bool) *Block {
	fresh := &Block{Edges: append([]Edge(nil), b.Edges...)}
	for i := range fresh.Edges {
		if recolor && r.IntN(4) == 0 {
			fresh.Edges[i].Color = fresh.Edges[i].Color.Opposite()
		}
	}
	for i, v := range r.Perm(4)[:r.IntN(4)] {
		x := dyadic.Int(r.Int64N(7) - 3).Shift(-r.IntN(3))
		if i == 0 && r.IntN(4) == 0 {
			places := []int{0, 3, 5, 7, 23}[r.IntN(5)]
			x = dyadic.Int(r.Int64N(12<<places) - 6<<places).Shift(-places)
		}
		fresh.Loads = append(fresh.Loads, Load{v + 1, x})
	}
	return fresh
}

func TestStaticBoundsHold(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	sharpened := 0
	for range trials(2000) {
		b := reload(r, randomBlock(r, 5+r.IntN(3)), true)
		// What is left of a block need not be one.
		if i := r.IntN(2 * len(b.Edges)); i < len(b.Edges) {
			b.Edges = slices.Delete(b.Edges, i, i+1)
		}
		want := byDefinition(b, map[plainState]fixed{})
		w, pos := newWorker(b)
		var s shape[narrow]
		w.findSafe(&pos, &s)
		for p, counted := range w.count(&pos, &s) {
			gain := w.pairingGain(p, &pos, &s)
			sharpened += bit(gain > 0)
			if gain < 0 || counted+gain > toward(p, want) {
				t.Fatalf("%v is worth %v, but player %d is promised %v + %v", b, toNumber(want), p, toNumber(counted), toNumber(gain))
			}
		}
	}
	if sharpened == 0 {
		t.Error("pairing never gained anything")
	}
}

// starve leaves the record of b with only a few pages, and no budget for more.
func starve(a *Cache, b *Block, pages int) {
	r := a.open(b)
	defer a.close(r)
	for range freeSlabs*perSlab - 1 - pages {
		r.arena.(*arenaOf[narrow]).bounds.newPage()
	}
}

// Many loads on one board make long chains, which overflow or are stolen.
func TestBoundsCarryOverBetweenLoads(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for i := range max(trials(3), 1) {
		board, known := randomBlock(r, smallEdges+1), map[plainState]fixed{}
		a := NewCache(effort.NewLedger(int64(i%3/2) << 30))
		if i%3 == 0 {
			starve(a, board, 1+r.IntN(200))
		}
		var askers sync.WaitGroup
		for range 3 {
			blocks, wants := make([]*Block, 2+trials(12)), make([]fixed, 2+trials(12))
			for j := range blocks {
				blocks[j] = reload(r, board, false)
				wants[j] = byDefinition(blocks[j], known)
			}
			askers.Go(func() {
				for j, b := range blocks {
					checkBlock(t, a, b, wants[j])
				}
			})
		}
		askers.Wait()
	}
}

func checkBlock(t *testing.T, a *Cache, b *Block, want fixed) {
	for _, x := range []fixed{want - one/4, want &^ fraction, want + one>>30, want} {
		for mover, wins := range map[game.Color]bool{game.Black: want > x, game.Red: want < x} {
			if won, err := a.Beats(newMeter(), b, mover, toNumber(x)); err != nil || won != wins {
				t.Errorf("%v is worth %v, but against %v %v wins: %v, %v", b, toNumber(want), toNumber(x), mover, won, err)
			}
		}
	}
	if got, err := a.Value(newMeter(), b, nil); err != nil || got != toNumber(want) {
		t.Errorf("%v is worth %v, not %v, %v", b, toNumber(want), got, err)
	}
}

func TestSearchAgreesWithTheDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range trials(1500) {
		b := reload(r, randomBlock(r, 5+r.IntN(3)), true)
		checkBlock(t, newCache(), b, byDefinition(b, map[plainState]fixed{}))
	}
}

// A block is searched in wide sets if it is part of a larger graph that is on record.
func TestWideSetsAgreeWithTheDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for i := range trials(24) {
		b := reload(r, randomBlock(r, smallEdges+1), true)
		whole := slices.Clone(b.Edges)
		for v, wanted := 100, []int{65, 128, 129, MaxEdges - 1}[i%4]; len(whole) < wanted; v++ {
			whole = slices.Insert(whole, r.IntN(len(whole)+1), Edge{v, max(v-1-r.IntN(2), 99), game.Black})
		}
		a := newCache()
		a.close(a.open(&Block{Edges: whole}))
		checkBlock(t, a, b, byDefinition(b, map[plainState]fixed{}))
		if len(a.records) != 1 {
			t.Fatalf("%v got a record of its own", b)
		}
	}
}

// Two small blocks, one on the other or side by side, have a limb that is only asked about.
func TestLimbsAgreeWithTheDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 8))
	for range trials(100) {
		b, joint := reload(r, randomBlock(r, 5+r.IntN(2)), true), r.IntN(5)
		for _, e := range reload(r, randomBlock(r, 5+r.IntN(2)), true).Edges {
			if e.V += 8; e.U == 0 {
				e.U = joint
			} else {
				e.U += 8
			}
			b.Edges = append(b.Edges, e)
		}
		want := byDefinition(b, map[plainState]fixed{})
		w, pos := newWorker(b)
		for _, x := range []fixed{want&^fraction + one, want - one/4, want + one>>30, want} {
			for p := range 2 {
				if won := w.ask(p, pos, toward(p, x), r.IntN(2) == 0); w.err != nil || won != (toward(p, want-x) > 0) {
					t.Fatalf("%v is worth %v, but against %v player %d wins: %v, %v", b, toNumber(want), toNumber(x), p, won, w.err)
				}
			}
		}
	}
}

func TestAPlayerWhoWinsWithoutTheDoomedWins(t *testing.T) {
	r, wins := rand.New(rand.NewPCG(10, 10)), 0
	for range trials(1000) {
		b := reload(r, randomBlock(r, 5+r.IntN(3)), true)
		want := byDefinition(b, map[plainState]fixed{})
		w, pos := newWorker(b)
		for winner := range 2 {
			q := question[narrow]{position: pos, shape: w.shapeOf(&pos)}
			doomed := w.doomed(winner, &q)
			if isEmpty(&doomed) {
				continue
			}
			// The claim is strict, so it must fail at the value itself.
			p := r.IntN(2)
			if q.threshold = toward(p, want); w.winsWithout(p, winner, &q, &doomed) {
				t.Fatalf("%v is worth %v, but player %d gets more without %b", b, toNumber(want), winner, doomed)
			}
			q.threshold = toward(p, want-toward(winner, one/2))
			wins += bit(w.winsWithout(p, winner, &q, &doomed))
		}
	}
	if wins == 0 {
		t.Error("nobody won without the doomed")
	}
}

func TestBoundsCloseInOnTheValue(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 9))
	for range trials(100) {
		b := reload(r, randomBlock(r, 8), true)
		want := byDefinition(b, map[plainState]fixed{})
		w, pos := newWorker(b)
		w.nodes = patience
		known, x := bounds{-30 * one, -30 * one}, want&^fraction+r.Int64N(7)*one-3*one
		w.closeIn(&known, pos, x, 1<<30, func(bounds) {})
		if known[left] > want || -known[right] < want || -known[right]-known[left] > 8*one {
			t.Fatalf("%v is worth %v, but the bounds are %v and %v", b, toNumber(want), toNumber(known[left]), toNumber(-known[right]))
		}
	}
}

func TestArithmeticAgreesWithGames(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range trials(4000) {
		x, y := (r.Int64N(4000)-2000)<<(scale-8-r.IntN(9)), (r.Int64N(4000)-2000)<<(scale-8)
		want, err := game.Int(1).OrdinalSum(t.Context(), game.Number(toNumber(x)))
		if got, fits := stick(left, x); err != nil || !fits || game.Number(toNumber(got)) != want || unstick(got) != x {
			t.Fatalf("a black stick under %v is worth %v, not %v", toNumber(x), want, toNumber(got))
		}
		low, high := toNumber(min(x, y)), toNumber(max(x, y))
		if between, err := dyadic.Simplest(&low, &high); err == nil && between != toNumber(simplest(min(x, y)+1, max(x, y)-1)) {
			t.Fatalf("the simplest number between %v and %v is %v", low, high, between)
		}
	}
}

func TestKeysTellLoadsApart(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	names := map[key[narrow]]string{}
	w := new(worker[narrow])
	for range trials(200_000) {
		pos := position[narrow]{edges: narrow{1}, vertices: narrow{0b10110}, root: index(r.IntN(2) * 255)}
		for v := range members(pos.vertices) {
			w.setLoad(&pos, v, (r.Int64N(41)-20)<<(scale-bits.TrailingZeros32(r.Uint32())))
		}
		if k, fits := w.keyOf(&pos); fits {
			name := string(w.nameOf(&pos))
			if other, seen := names[k]; seen && other != name {
				t.Fatalf("%x and %x share a key", name, other)
			}
			names[k] = name
		}
	}
}

// In a block of many vertices, a byte of a loadVector may stand for one vertex or another.
func TestOneShapeKeyHasItsLoadsInTheSameBytes(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	type description struct {
		shapeKey key[narrow]
		vectors  [2]loadVector
	}
	names := map[description]string{}
	w := new(worker[narrow])
	for range trials(100_000) {
		q := question[narrow]{position: position[narrow]{edges: narrow{1}, vertices: narrow{1<<24 - 2}, root: index(r.IntN(2) * 30)}}
		for range r.IntN(4) {
			w.setLoad(&q.position, index(1+r.IntN(23)), (r.Int64N(5)-2)*one/2)
		}
		if w.describeLoads(&q) != exact {
			t.Fatalf("the loads %v have no exact loadVector", w.loads)
		}
		name, d := string(w.nameOf(&q.position)), description{q.shapeKey, q.vectors}
		if other, seen := names[d]; seen && other != name {
			t.Fatalf("%x and %x are described alike", name, other)
		}
		names[d] = name
	}
}

func TestTableKeepsMostEntriesAsItGrows(t *testing.T) {
	const entries = 40_000
	tab := hashTable[narrow]{reserve: effort.NewLedger(1 << 30).Take}
	tab.reset()
	boundsOf := func(i uint64) bounds { return bounds{fixed(i) << packShift, -fixed(i)<<packShift - one} }
	var batch int64
	for i := range uint64(entries) {
		if k := (&key[narrow]{narrow{i + 1}, i}); tab.bucket(k).put(k, boundsOf(i)) {
			tab.noteFilled(&batch)
		}
	}
	kept := 0
	for i := range uint64(entries) {
		k := &key[narrow]{narrow{i + 1}, i}
		if known, found := tab.bucket(k).get(k); found && known != boundsOf(i) {
			t.Fatalf("entry %d holds %v", i, known)
		} else {
			kept += bit(found)
		}
	}
	if kept < entries*9/10 {
		t.Errorf("only %d of %d entries are left", kept, entries)
	}
}
