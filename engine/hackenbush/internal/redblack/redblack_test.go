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

// plain is the definition of a loaded block, with no shortcut.
type plain struct {
	board
	names []int
	root  int
	known map[plainState]fixed
}

type plainState struct {
	edges uint64
	loads [5]fixed // on the vertices with the lowest names
}

// byDefinition may be given the same known for blocks that differ only in their loads.
func byDefinition(t *testing.T, b *Block, known map[plainState]fixed) fixed {
	t.Helper()
	var r record
	r.layOut(b.Edges)
	w := worker{board: r.board}
	pos, fits := w.place(&r, b)
	if !fits {
		t.Fatalf("%v does not fit", b)
	}
	var loads [5]fixed
	for name := range loads {
		loads[name] = w.loads[slices.Index(r.names, name)]
	}
	d := plain{r.board, r.names, pos.root, known}
	return d.value(plainState{pos.edges, loads})
}

func (d *plain) value(s plainState) fixed {
	if x, ok := d.known[s]; ok {
		return x
	}
	best := [2]fixed{-maxWorth * one, -maxWorth * one}
	for rest := s.edges; rest != 0; rest &= rest - 1 {
		next, p := s, d.colorOf(first(rest))
		var standing uint64
		next.edges, standing = d.reach(d.root, s.edges&^(rest&-rest))
		for v := range next.loads {
			next.loads[v] *= fixed(standing >> slices.Index(d.names, v) & 1)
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
		want := byDefinition(t, b, map[plainState]fixed{})
		err := newCache().work(newMeter(), b, func(w *worker, pos position) {
			s := w.shapeOf(&pos)
			for p, counted := range w.count(&pos, s) {
				gain := w.pairingGain(p, &pos, s)
				sharpened += bit(gain > 0)
				if gain < 0 || counted+gain > toward(p, want) {
					t.Fatalf("%v is worth %v, but player %d is promised %v + %v", b, toNumber(want), p, toNumber(counted), toNumber(gain))
				}
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if sharpened == 0 {
		t.Error("pairing never gained anything")
	}
}

// starve leaves the record of b with only a few pages, and no budget for more.
func starve(a *Cache, b *Block, pages int) {
	r := a.open(b.Edges)
	defer a.close(r)
	for range freeSlabs*perSlab - 1 - pages {
		r.bounds.newPage()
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
				wants[j] = byDefinition(t, blocks[j], known)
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
		checkBlock(t, newCache(), b, byDefinition(t, b, map[plainState]fixed{}))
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
	names := map[key]string{}
	for range trials(200_000) {
		w, pos := worker{board: board{size: 57 + r.IntN(4)}}, position{edges: 1, vertices: 0b10110}
		for rest := pos.vertices; rest != 0; rest &= rest - 1 {
			w.setLoad(&pos, first(rest), (r.Int64N(41)-20)<<(scale-bits.TrailingZeros32(r.Uint32())))
		}
		if k, fits := w.keyOf(&pos); fits {
			k.edges += uint64(bit(w.size > MaxEdges-6))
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
		shapeKey key
		vectors  [2]loadVector
	}
	names := map[description]string{}
	for range trials(100_000) {
		w, q := worker{}, question{position: position{edges: 1, vertices: 1<<24 - 2}}
		for range r.IntN(4) {
			w.setLoad(&q.position, 1+r.IntN(23), (r.Int64N(5)-2)*one/2)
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
	tab := hashTable{reserve: effort.NewLedger(1 << 30).Take}
	tab.reset()
	boundsOf := func(i uint64) bounds { return bounds{fixed(i) << packShift, -fixed(i)<<packShift - one} }
	var batch int64
	for i := range uint64(entries) {
		if k := (key{i + 1, i}); tab.bucket(k).put(k, boundsOf(i)) {
			tab.noteFilled(&batch)
		}
	}
	kept := 0
	for i := range uint64(entries) {
		k := key{i + 1, i}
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
