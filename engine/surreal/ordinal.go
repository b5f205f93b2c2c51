package surreal

import "slices"

// The lengths of sign expansions are ordinals: forms whose coefficients are
// positive whole numbers and whose exponents are ordinals. The operations here
// are Cantor's, in which 1 + ω is ω.

// smallOrdinals spares a long expansion one allocation for each run.
var smallOrdinals = func() (table [64]form) {
	for n := range table {
		table[n] = integer(int64(n))
	}
	return table
}()

func ordinal(n int) form {
	if n < len(smallOrdinals) {
		return smallOrdinals[n]
	}
	return integer(int64(n))
}

func (x form) isFinite() bool { return len(x) == 0 || len(x[0].exponent) == 0 }

// then returns the length of x things followed by y things.
func (x form) then(y form) form {
	if len(y) == 0 {
		return x
	}
	kept, _ := x.splitAt(y[0].exponent)
	return kept.add(y)
}

// forever returns the length of x things, ω times over.
func (x form) forever() form { return power(x[0].exponent.then(one)) }

// after returns how many of x things remain after the first y ≤ x.
func (x form) after(y form) form {
	for len(y) > 0 && x[:1].cmp(y[:1]) == 0 {
		x, y = x[1:], y[1:]
	}
	if len(y) > 0 && x[0].exponent.cmp(y[0].exponent) == 0 {
		return x.sub(y[:1])
	}
	return x
}

// splitAt separates the terms of x that are at least ω^p from the others.
func (x form) splitAt(p form) (large, small form) {
	i := slices.IndexFunc(x, func(t term) bool { return t.exponent.cmp(p) < 0 })
	if i < 0 {
		return x, nil
	}
	return x[:i], x[i:]
}

// stretched returns the length of x blocks that are each ω^p long.
func (x form) stretched(p form) form {
	if len(p) == 0 {
		return x
	}
	result := make(form, len(x))
	for i, t := range x {
		result[i] = term{t.coefficient, p.then(t.exponent)}
	}
	return result
}

// blocks returns how many whole blocks of length ω^p fit in x.
func (x form) blocks(p form) form {
	if len(p) == 0 {
		return x
	}
	large, _ := x.splitAt(p)
	result := make(form, len(large))
	for i, t := range large {
		result[i] = term{t.coefficient, t.exponent.after(p)}
	}
	return result
}
