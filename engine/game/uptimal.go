package game

import (
	"cmp"
	"slices"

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
	if n.isHot() {
		return nil
	}
	u, known := m.uptimals[n]
	if known {
		return u
	}
	m.c.step()
	if n.compact != nil {
		u = &uptimal{number: n.compact.number, star: n.compact.star}
		if n.compact.ups.Sign() != 0 {
			u.digits = []digitRun{{n.compact.ups, 1}}
		}
	} else if u = m.longUptimal(left, n); u == nil {
		u = m.longUptimal(right, n)
	}
	m.uptimals[n] = u
	return u
}

// longUptimal recognises an uptimal of two digits or more whose last digit
// favours a player. If that is Left and it has k digits, Right's one option is
// the game minus ^[k] plus *. That leaves two guesses, which Left's options settle.
func (m *namer) longUptimal(s side, n *node) *uptimal {
	if len(n.options[s.other()]) != 1 {
		return nil
	}
	var options []*uptimal // Right's, then Left's
	longest := 0
	for _, option := range slices.Concat(n.options[s.other()], n.options[s]) {
		u := m.uptimal(option)
		if u == nil || option.stops[left].at != n.stops[left].at {
			return nil
		}
		options, longest = append(options, u.toward(s)), max(longest, u.length())
	}
	for _, k := range [2]int{options[0].length(), longest + 1} {
		u := options[0].first(k, 1)
		if k >= 2 && u.length() == k && u.lastDigit().Sign() > 0 && u.hasLeftOptions(options[1:]) {
			return u.toward(s)
		}
	}
	return nil
}

// hasLeftOptions reports whether these are Left's canonical options in u, which
// has two digits or more and ends in a positive one. Numbers are not compared.
func (u *uptimal) hasLeftOptions(options []*uptimal) bool {
	// Left's move in the last power leaves this, once reversible moves are bypassed.
	shorter := u.first(u.length()-1, 0)
	if u.lastDigit() != one {
		if k := u.lastPlaceBelow(1); k > 0 {
			shorter = u.first(k, 0)
		} else {
			shorter = &uptimal{number: u.number}
		}
	}
	wanted, nimbers := []*uptimal{shorter}, uint64(0)
	switch k := u.lastPlaceBelow(0); {
	case k > 0:
		wanted = append(wanted, u.first(k, 1))
	case len(shorter.digits) == 0 || shorter.digits[0].digit.Sign() == 0:
		nimbers = shorter.star
	case shorter.star == 1 && shorter.digits[0].digit == one && (len(shorter.digits) == 1 || shorter.digits[1].digit.Sign() == 0):
		nimbers = 1 // like ^*, it is confused with 0
	}
	if len(options) < len(wanted) || uint64(len(options)-len(wanted)) != nimbers {
		return false
	}
	return !slices.ContainsFunc(options, func(option *uptimal) bool {
		isNimber := len(option.digits) == 0 && option.star < nimbers
		return !isNimber && !slices.ContainsFunc(wanted, func(w *uptimal) bool { return w.compare(option) == 0 })
	})
}

func (u *uptimal) lastDigit() dyadic.Number { return u.digits[len(u.digits)-1].digit }

// lastPlaceBelow returns the place, from 1, of the last digit less than bound, or 0.
func (u *uptimal) lastPlaceBelow(bound int64) int {
	place, last := 0, 0
	for _, r := range u.digits {
		if place += r.count; r.digit.Cmp(dyadic.Int(bound)) < 0 {
			last = place
		}
	}
	return last
}

// first returns u cut to its first k digits, plus 0 or 1 times ^[k]*.
func (u *uptimal) first(k int, times uint64) *uptimal {
	cut := &uptimal{number: u.number, star: u.star ^ times}
	for _, r := range append(slices.Clip(u.digits), digitRun{count: k}) {
		if count := min(r.count, k); count > 0 {
			cut.digits = append(cut.digits, digitRun{r.digit.Add(dyadic.Int(int64(times))), count})
			k -= count
		}
	}
	if len(cut.digits) > 0 && cut.lastDigit().Sign() == 0 {
		cut.digits = cut.digits[:len(cut.digits)-1]
	}
	return cut
}

// toward returns u for Left and −u for Right.
func (u *uptimal) toward(s side) *uptimal {
	if s == left {
		return u
	}
	negative := &uptimal{number: u.number.Neg(), star: u.star}
	for _, r := range u.digits {
		negative.digits = append(negative.digits, digitRun{r.digit.Neg(), r.count})
	}
	return negative
}
