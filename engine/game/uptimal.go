package game

import (
	"cmp"

	"hackenbush/engine/dyadic"
)

// An uptimal is a number, plus whole multiples of the powers of up, plus a nimber.
type uptimal struct {
	number dyadic.Number
	digits []digitRun // the multiples of ^, ^<2>, …; neighbours differ and the last is not 0
	star   uint64
}

type digitRun struct {
	digit dyadic.Number
	count int
}

func (u *uptimal) length() int {
	length := 0
	for _, r := range u.digits {
		length += r.count
	}
	return length
}

// hasName reports whether the ups are a multiple of ^, or ±^[n], or ±^<n>.
func (u *uptimal) hasName() bool {
	switch d := u.digits; len(d) {
	case 0:
		return true
	case 1:
		return d[0].count == 1 || abs(d[0].digit) == one
	case 2:
		return d[0].digit.Sign() == 0 && d[1].count == 1 && abs(d[1].digit) == one
	}
	return false
}

// compare gives the printing order: by number, digits as far as both go, length, then nimber.
func (u *uptimal) compare(v *uptimal) int {
	if order := u.number.Cmp(v.number); order != 0 {
		return order
	}
	for a, b, doneA, doneB := u.digits, v.digits, 0, 0; len(a) > 0 && len(b) > 0; {
		if order := a[0].digit.Cmp(b[0].digit); order != 0 {
			return order
		}
		shared := min(a[0].count-doneA, b[0].count-doneB)
		if doneA += shared; doneA == a[0].count {
			a, doneA = a[1:], 0
		}
		if doneB += shared; doneB == b[0].count {
			b, doneB = b[1:], 0
		}
	}
	return cmp.Or(cmp.Compare(u.length(), v.length()), cmp.Compare(u.star, v.star))
}

// uptimal returns n as an uptimal, or nil if it is none.
func (m *namer) uptimal(n *node) *uptimal {
	if n.compact == nil {
		return nil
	}
	u := &uptimal{number: n.compact.number, star: n.compact.star}
	if n.compact.ups.Sign() != 0 {
		u.digits = []digitRun{{n.compact.ups, 1}}
	}
	return u
}
