package surreal

import (
	"cmp"
	"context"
	"encoding/binary"
	"math/big"
)

// A form is a Conway normal form unpacked for arithmetic: terms with falling
// exponents and no zero coefficient. Forms share their parts, so nothing
// reachable from one is ever changed.
type form []term

// A term is coefficient·ω^exponent.
type term struct {
	coefficient *big.Rat
	exponent    form
}

var (
	one   = integer(1)
	omega = power(one)
)

func integer(n int64) form { return rational(new(big.Rat).SetInt64(n)) }

func rational(r *big.Rat) form {
	if r.Sign() == 0 {
		return nil
	}
	return form{{coefficient: r}}
}

// power returns ω^exponent.
func power(exponent form) form { return form{{big.NewRat(1, 1), exponent}} }

func (x form) sign() int {
	if len(x) == 0 {
		return 0
	}
	return x[0].coefficient.Sign()
}

func (x form) rat() (*big.Rat, bool) {
	switch {
	case len(x) == 0:
		return new(big.Rat), true
	case len(x) == 1 && len(x[0].exponent) == 0:
		return x[0].coefficient, true
	}
	return nil, false
}

// upTo returns x as an int if it is a whole number from 0 to limit.
func (x form) upTo(limit int) (int, bool) {
	r, ok := x.rat()
	if !ok || !r.IsInt() || !r.Num().IsInt64() || r.Sign() < 0 || r.Num().Int64() > int64(limit) {
		return 0, false
	}
	return int(r.Num().Int64()), true
}

func (x form) cmp(y form) int {
	for i := 0; ; i++ {
		if i == len(x) || i == len(y) {
			return cmp.Compare(x[i:].sign(), y[i:].sign())
		}
		switch x[i].exponent.cmp(y[i].exponent) {
		case 1:
			return x[i].coefficient.Sign()
		case -1:
			return -y[i].coefficient.Sign()
		}
		if order := cmpRat(x[i].coefficient, y[i].coefficient); order != 0 {
			return order
		}
	}
}

// cmpRat is a.Cmp(b), without its allocations in the commonest case.
func cmpRat(a, b *big.Rat) int {
	if a.IsInt() && b.IsInt() {
		return a.Num().Cmp(b.Num())
	}
	return a.Cmp(b)
}

func (t term) neg() term { return term{new(big.Rat).Neg(t.coefficient), t.exponent} }

func (x form) neg() form {
	result := make(form, len(x))
	for i, t := range x {
		result[i] = t.neg()
	}
	return result
}

func (x form) add(y form) form {
	if len(x) == 0 {
		return y
	}
	if len(y) == 0 {
		return x
	}
	sum := make(form, 0, len(x)+len(y))
	for len(x) > 0 && len(y) > 0 {
		switch x[0].exponent.cmp(y[0].exponent) {
		case 1:
			sum, x = append(sum, x[0]), x[1:]
		case -1:
			sum, y = append(sum, y[0]), y[1:]
		default:
			if c := new(big.Rat).Add(x[0].coefficient, y[0].coefficient); c.Sign() != 0 {
				sum = append(sum, term{c, x[0].exponent})
			}
			x, y = x[1:], y[1:]
		}
	}
	return append(append(sum, x...), y...)
}

func (x form) sub(y form) form { return x.add(y.neg()) }

// addMultiple returns x + t·y, refusing it as soon as it grows too large.
func (x form) addMultiple(ctx context.Context, t term, y form) (form, error) {
	row := make(form, len(y))
	var used size
	for i, u := range y {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		row[i] = term{new(big.Rat).Mul(t.coefficient, u.coefficient), t.exponent.add(u.exponent)}
		if err := used.admit(row[i:i+1], 0); err != nil {
			return nil, err
		}
	}
	sum := x.add(row)
	return sum, sum.checkSize()
}

func (x form) mul(ctx context.Context, y form) (product form, err error) {
	if len(x) > len(y) {
		x, y = y, x
	}
	for _, t := range x {
		if product, err = product.addMultiple(ctx, t, y); err != nil {
			return nil, err
		}
	}
	return product, nil
}

// A size counts the parts of forms against the limits.
type size struct{ terms, bits int }

func (s *size) admit(x form, depth int) error {
	if len(x) > 0 && depth > maxDepth {
		return errTooDeep
	}
	for _, t := range x {
		s.terms++
		s.bits += t.coefficient.Num().BitLen()
		if !t.coefficient.IsInt() {
			s.bits += t.coefficient.Denom().BitLen()
		}
		if s.terms > maxTerms {
			return errTooManyTerms
		}
		if s.bits > maxBits {
			return errTooManyBits
		}
		if err := s.admit(t.exponent, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (x form) checkSize() error { return new(size).admit(x, 0) }

// number packs a result that is within the limits.
func (x form) number() (Number, error) {
	if err := x.checkSize(); err != nil {
		return Number{}, err
	}
	return x.pack(), nil
}

// pack writes x as bytes, so that equal numbers are == in Go.
func (x form) pack() Number {
	if len(x) == 0 {
		return Number{}
	}
	return Number{string(x.appendTo(nil))}
}

func (x form) appendTo(data []byte) []byte {
	data = binary.AppendUvarint(data, uint64(len(x)))
	for _, t := range x {
		data = append(data, byte(t.coefficient.Sign()+1))
		data = appendMagnitude(data, t.coefficient.Num())
		data = appendMagnitude(data, t.coefficient.Denom())
		data = t.exponent.appendTo(data)
	}
	return data
}

func appendMagnitude(data []byte, n *big.Int) []byte {
	digits := n.Bytes()
	return append(binary.AppendUvarint(data, uint64(len(digits))), digits...)
}

// A decoder reads back what this package has packed.
type decoder []byte

func (d *decoder) count() int {
	n, width := binary.Uvarint(*d)
	*d = (*d)[width:]
	return int(n)
}

func (d *decoder) magnitude(into *big.Int) {
	n := d.count()
	into.SetBytes((*d)[:n])
	*d = (*d)[n:]
}

func (d *decoder) form() form {
	x := make(form, d.count())
	for i := range x {
		negative := d.count() == 0
		// Setting the parts in place skips a needless reduction to lowest terms.
		r := new(big.Rat).SetInt64(1)
		d.magnitude(r.Num())
		d.magnitude(r.Denom())
		if negative {
			r.Neg(r)
		}
		x[i] = term{r, d.form()}
	}
	return x
}
