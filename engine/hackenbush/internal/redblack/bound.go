package redblack

import "math/bits"

// bounds holds what each player is proved to get at least, as they see it:
// bounds[left] ≤ value ≤ −bounds[right].
type bounds [2]fixed

func (b bounds) and(c bounds) bounds { return bounds{max(b[0], c[0]), max(b[1], c[1])} }

type verdict uint8

const (
	open verdict = iota
	yes
	no
)

// decide tells whether the value, as p sees it, is above the threshold.
func (b bounds) decide(p player, threshold fixed) verdict {
	switch {
	case b[p&1] > threshold:
		return yes
	case -b[^p&1] <= threshold:
		return no
	}
	return open
}

// count bounds a block by letting each player have only the moves that the
// other cannot take away, and the other all of theirs.
func (w *worker) count(pos *position, s *shape) bounds {
	black := bits.OnesCount64(pos.edges & w.owned[left])
	red := bits.OnesCount64(pos.edges) - black
	forLeft := fixed(bits.OnesCount64(s.safe[left])-red) * one
	forRight := fixed(bits.OnesCount64(s.safe[right])-black) * one
	for rest := pos.loaded; rest != 0; rest &= rest - 1 {
		v := first(rest)
		x := w.loads[v]
		forLeft += x & (x>>63 | -fixed(s.safeVertices[left]>>v&1))
		forRight += -x & (-x>>63 | -fixed(s.safeVertices[right]>>v&1))
	}
	return bounds{forLeft, forRight}
}

// harvest returns what p gets beyond count, from the edges and loads that the
// opponent could drop. It pairs them off with the opponent's edges beside
// them, their feet: nothing falls until its feet are gone or fall with it.
func (w *worker) harvest(p player, pos *position, s *shape) (gain fixed) {
	crop, feet := pos.edges&w.owned[p&1]&^s.safe[p&1], pos.edges&^w.owned[p&1]
	exposed := pos.vertices &^ s.safeVertices[p&1]
	if crop == 0 && exposed&pos.loaded == 0 {
		return 0
	}
	var touched, shared uint64
	for rest := exposed; rest != 0; rest &= rest - 1 {
		around := w.at[first(rest)]
		shared |= touched & around
		touched |= around
	}
	// useFoot spares, if it can, the feet that could serve another vertex.
	useFoot := func(v int) {
		choice := w.at[v] & feet
		if choice&^shared != 0 {
			choice &^= shared
		}
		feet &^= choice & -choice
	}

	// Each foot of a vertex but the last gives p time for one move there.
	var lastFootKept uint64
	for rest := exposed; rest != 0; rest &= rest - 1 {
		v := first(rest)
		load, own := toward(p, w.loadOn(pos, v)), w.at[v]&crop
		inLoad := int(max(-load, 0) >> scale)
		spare := bits.OnesCount64(w.at[v]&feet) + inLoad - 1
		if spare < 0 {
			continue
		}
		load = max(load, 0) &^ (one>>8 - 1)
		if excess := load - fixed(spare)*one; excess > 0 {
			onLast, _ := stick(right, min(excess, 8*one))
			gain += fixed(spare+1)*one + onLast
			feet &^= w.at[v]
			continue
		}
		gain += load
		used := int((load + fraction) >> scale)
		for ; used < spare && own != 0; used++ {
			crop &^= own & -own
			own &= own - 1
			gain += one
		}
		if used > 0 || inLoad > 0 {
			lastFootKept |= 1 << v
			for ; used >= inLoad; used-- {
				useFoot(v)
			}
		}
	}

	// An edge gains a half for a foot at each end, and a second edge on a lone foot a quarter.
	var loneFoot uint64
	for ; crop != 0; crop &= crop - 1 {
		var ends, footed uint64
		for _, v := range w.ends[first(crop)] {
			end := uint64(1) << (v & 63)
			ends |= end
			if lastFootKept&end == 0 {
				if w.at[v&63]&feet == 0 {
					continue
				}
				useFoot(int(v & 63))
			}
			footed |= end
			gain += one / 2
		}
		lastFootKept &^= ends
		if lone := loneFoot & ends; footed == 0 && lone != 0 {
			loneFoot &^= lone & -lone
			gain += one / 4
		} else if footed != ends {
			loneFoot |= footed
		}
	}
	return gain
}
