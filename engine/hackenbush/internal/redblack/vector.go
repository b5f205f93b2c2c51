package redblack

// A loadVector holds the loads of up to 16 vertices of a block as one player sees
// them: a byte for each, in sixteenths and counted from −4.
type loadVector [2]uint64

const (
	vectorShift = scale - 4
	vectorZero  = 0x4040404040404040
	highBits    = 0x8080808080808080
)

// A fit says how well vectors describe some loads.
type fit uint8

const (
	unfit fit = iota
	rounded
	exact
)

// describeLoads sets the vectors of q, rounded down, and the key of the positions that they compare it with.
func (w *worker[S]) describeLoads(q *question[S]) fit {
	// A large block has bytes for its first few vertices, and for those others
	// that are loaded. The key lists those others.
	const lanes = 16
	fixedLanes := lanes
	if size(&q.vertices) > lanes {
		fixedLanes = 10
	}
	q.vectors = [2]loadVector{{vectorZero, vectorZero}, {vectorZero, vectorZero}}
	var others, beyond, lost uint64
	nextLane := fixedLanes
	for v := range members(q.loaded) {
		lane := rank(&q.vertices, v)
		if lane >= fixedLanes {
			lane, nextLane, others = nextLane, nextLane+1, others<<8|uint64(v)
		}
		asLeft, asRight := uint64(w.loads[v]>>vectorShift), uint64(-w.loads[v]>>vectorShift)
		q.vectors[left][lane>>3&1] += asLeft << (lane & 7 * 8)
		q.vectors[right][lane>>3&1] += asRight << (lane & 7 * 8)
		beyond |= (asLeft+63)>>7 | (asRight+63)>>7 | uint64(lane/lanes)
		lost |= asLeft + asRight
	}
	q.shapeKey = key[S]{q.edges, others<<8 | uint64(q.root)}
	if beyond != 0 {
		return unfit
	}
	return exact - fit(bit(lost != 0))
}

// negated returns the loads as the opponent sees them, which are then rounded up.
func (a loadVector) negated() loadVector { return loadVector{2*vectorZero - a[0], 2*vectorZero - a[1]} }

// shortfall returns the sum of the amounts by which a is below b, and whether a is anywhere above.
func shortfall(a0, a1, b0, b1 uint64) (sum fixed, above bool) {
	low, high := (b0|highBits)-a0, (b1|highBits)-a1
	const evenBytes = 0x00ff00ff00ff00ff
	both := positive(low) + positive(high)
	return fixed((both&evenBytes+both>>8&evenBytes)*0x0001000100010001>>48) << vectorShift, low&high&highBits != highBits
}

// positive keeps the low seven bits of each byte whose high bit is set.
func positive(x uint64) uint64 { return x & (x&highBits - x&highBits>>7) }
