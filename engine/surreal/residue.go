package surreal

import (
	"hash/fnv"
	"math/big"
	"slices"
)

// Most forms have no common factor, and Euclid's algorithm is slow to say so, as
// its coefficients swell. Modulo a prime they cannot.

const (
	prime = 1<<31 - 1
	// Residues are written out degree by degree, which takes time by the product of two degrees.
	maxResidueDegree = 1 << 20
	maxResidueWork   = 1 << 26
)

// shareNoFactorAlong reports whether it can prove that the variable of one axis
// is in no common factor of x and y. It gives the other variables values modulo
// a prime. If the outer coefficients survive that, a factor keeps its degree.
func shareNoFactorAlong(axis, x, y form) bool {
	both := [][]layer{x.along(axis), y.along(axis)}
	if len(both[0]) == 1 || len(both[1]) == 1 {
		return true
	}
	scale, step := big.NewInt(1), new(big.Int) // all degrees are whole multiples of step/scale
	for _, t := range slices.Concat(x, y) {
		scale = t.exponent.commonDenominator(scale)
	}
	height := func(l layer, layers []layer) *big.Int {
		return wholeMultiple(new(big.Rat).Sub(l.degree, layers[len(layers)-1].degree), scale)
	}
	for _, layers := range both {
		for _, l := range layers {
			step.GCD(nil, nil, step, height(l, layers))
		}
	}
	var images [2][]int64
	for i, layers := range both {
		for _, l := range layers {
			degree := height(l, layers)
			value, ok := l.form.residue(scale)
			if !ok || degree.Quo(degree, step).Cmp(big.NewInt(maxResidueDegree)) > 0 {
				return false
			}
			if images[i] == nil {
				images[i] = make([]int64, degree.Int64()+1)
			}
			images[i][degree.Int64()] = value
		}
	}
	a, b := images[0], images[1]
	return a[0] != 0 && a[len(a)-1] != 0 && int64(len(a))*int64(len(b)) <= maxResidueWork && coprimeResidues(a, b)
}

// commonDenominator returns the least multiple of n that makes the coefficients of x whole.
func (x form) commonDenominator(n *big.Int) *big.Int {
	for _, t := range x {
		if d := t.coefficient.Denom(); !t.coefficient.IsInt() {
			factor := new(big.Int).GCD(nil, nil, n, d)
			n = factor.Mul(n, factor.Quo(d, factor))
		}
	}
	return n
}

func wholeMultiple(r *big.Rat, scale *big.Int) *big.Int {
	n := new(big.Int).Mul(r.Num(), scale)
	return n.Quo(n, r.Denom())
}

// residue evaluates x modulo the prime, with an arbitrary value for the scale-th root of each variable.
func (x form) residue(scale *big.Int) (sum int64, ok bool) {
	p, order := big.NewInt(prime), big.NewInt(prime-1)
	for _, t := range x {
		value := new(big.Int).ModInverse(t.coefficient.Denom(), p)
		if value == nil {
			return 0, false
		}
		value.Mul(value, t.coefficient.Num())
		for _, coordinate := range t.exponent {
			hash := fnv.New64a()
			hash.Write(coordinate.exponent.appendTo(nil))
			root, degree := big.NewInt(int64(2+hash.Sum64()%(prime-3))), wholeMultiple(coordinate.coefficient, scale)
			value.Mul(value, root.Exp(root, degree.Mod(degree, order), p))
		}
		sum = (sum + value.Mod(value, p).Int64()) % prime
	}
	return sum, true
}

// coprimeResidues is Euclid's algorithm for polynomials modulo the prime, lowest degree first.
func coprimeResidues(a, b []int64) bool {
	for {
		for len(b) > 0 && b[len(b)-1] == 0 {
			b = b[:len(b)-1]
		}
		if len(b) == 0 {
			return len(a) == 1
		}
		inverse := new(big.Int).ModInverse(big.NewInt(b[len(b)-1]), big.NewInt(prime)).Int64()
		for ; len(a) >= len(b); a = a[:len(a)-1] {
			factor, top := prime-a[len(a)-1]*inverse%prime, a[len(a)-len(b):]
			for i, coefficient := range b {
				top[i] = (top[i] + factor*coefficient) % prime
			}
		}
		a, b = b, a
	}
}
