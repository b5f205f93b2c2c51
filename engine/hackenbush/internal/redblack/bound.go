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

// pairingGain returns what p gets beyond count by a pairing strategy. The edges
// and loads of p that the opponent could drop are exposed, and the opponent's
// edges that touch them are their supports. Nothing falls until its supports are
// gone or fall with it, so p can answer the cut of a support with a move there.
//
// For example, let a vertex have three red edges and a load of 3. Counting gives
// Black nothing there. But Black answers the first two cuts by taking 1 from the
// load, and what is left is a red stick under 1, worth −1/2 and not −1. So the
// gain is 2 + 1/2.
func (w *worker) pairingGain(p player, pos *position, s *shape) (gain fixed) {
	unpaired, supports := pos.edges&w.owned[p&1]&^s.safe[p&1], pos.edges&^w.owned[p&1]
	exposed := pos.vertices &^ s.safeVertices[p&1]
	if unpaired == 0 && exposed&pos.loaded == 0 {
		return 0
	}
	var touched, shared uint64
	for rest := exposed; rest != 0; rest &= rest - 1 {
		around := w.at[first(rest)]
		shared |= touched & around
		touched |= around
	}
	// useSupport spares, if it can, the supports that could serve another vertex.
	useSupport := func(v int) {
		choice := w.at[v] & supports
		if choice&^shared != 0 {
			choice &^= shared
		}
		supports &^= choice & -choice
	}

	// Each support of a vertex but the last gives p time for one move there.
	var lastSupportKept uint64
	for rest := exposed; rest != 0; rest &= rest - 1 {
		v := first(rest)
		load, own := toward(p, w.loadOn(pos, v)), w.at[v]&unpaired
		inLoad := int(max(-load, 0) >> scale)
		spare := bits.OnesCount64(w.at[v]&supports) + inLoad - 1
		if spare < 0 {
			continue
		}
		load = max(load, 0) &^ (one>>8 - 1)
		if excess := load - fixed(spare)*one; excess > 0 {
			onLast, _ := stick(right, min(excess, 8*one))
			gain += fixed(spare+1)*one + onLast
			supports &^= w.at[v]
			continue
		}
		gain += load
		used := int((load + fraction) >> scale)
		for ; used < spare && own != 0; used++ {
			unpaired &^= own & -own
			own &= own - 1
			gain += one
		}
		if used > 0 || inLoad > 0 {
			lastSupportKept |= 1 << v
			for ; used >= inLoad; used-- {
				useSupport(v)
			}
		}
	}

	// An edge gains a half for a support at each end, and a second edge on a lone support a quarter.
	var loneSupport uint64
	for ; unpaired != 0; unpaired &= unpaired - 1 {
		var ends, supported uint64
		for _, v := range w.ends[first(unpaired)] {
			end := uint64(1) << (v & 63)
			ends |= end
			if lastSupportKept&end == 0 {
				if w.at[v&63]&supports == 0 {
					continue
				}
				useSupport(int(v & 63))
			}
			supported |= end
			gain += one / 2
		}
		lastSupportKept &^= ends
		if lone := loneSupport & ends; supported == 0 && lone != 0 {
			loneSupport &^= lone & -lone
			gain += one / 4
		} else if supported != ends {
			loneSupport |= supported
		}
	}
	return gain
}
