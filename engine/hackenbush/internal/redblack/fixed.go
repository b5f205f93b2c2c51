package redblack

import (
	"math/bits"

	"hackenbush/engine/dyadic"
)

// A fixed is a number in units of 2^-scale. Exact numbers are even, so that
// "greater than x" can be stored as "at least x+1".
type fixed = int64

const (
	scale          = 52
	one      fixed = 1 << scale
	fraction       = one - 1

	// maxWorth bounds the edges of a block plus the magnitudes of its loads,
	// and so every value and threshold met in searching it.
	maxWorth = 500
)

// A player is left (0) or right (1), and also names the colour that they cut.
type player = int

const (
	left player = iota
	right
)

// toward returns x as p sees it: more is better.
func toward(p player, x fixed) fixed { return (x ^ -fixed(p)) + fixed(p) }

func toFixed(x dyadic.Number) (fixed, bool) {
	half, ok := x.Scaled(scale - 1)
	if !ok || max(half, -half) > maxWorth*one/2 {
		return 0, false
	}
	return half * 2, true
}

func toNumber(x fixed) dyadic.Number { return dyadic.Int(x).Shift(-scale) }

// stick returns the value of a stick of colour p that carries x, and whether
// that fits a fixed.
func stick(p player, x fixed) (fixed, bool) {
	x = toward(p, x)
	if x >= 0 {
		return toward(p, x+one), true
	}
	halvings, mantissa := uint(-(x >> scale)), one|x&fraction
	return toward(p, mantissa>>halvings), halvings < uint(bits.TrailingZeros64(uint64(mantissa)))
}

// unstick returns the load that makes a black stick worth x, which is positive.
func unstick(x fixed) fixed {
	if x >= one {
		return x - one
	}
	halvings := scale + 1 - bits.Len64(uint64(x))
	return x<<halvings&fraction - fixed(halvings)*one
}

// step returns what the mover gives up by moving in the number x, as they see
// it, or 0 if they have no move there.
func step(x fixed) fixed {
	switch {
	case x&fraction != 0:
		return x & -x
	case x > 0:
		return one
	}
	return 0
}

// simplest returns the simplest number from lo to hi, both included.
func simplest(lo, hi fixed) fixed {
	switch {
	case lo <= 0 && hi >= 0:
		return 0
	case hi < 0:
		return -simplest(-hi, -lo)
	}
	if whole := (lo + fraction) &^ fraction; whole <= hi {
		return whole
	}
	return hi &^ (1<<(bits.Len64(uint64((lo-1)^hi))-1) - 1)
}
