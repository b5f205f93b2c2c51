package game

import (
	"cmp"
	"math"
	"slices"
	"strconv"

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

func (u *uptimal) hasLeftOptions(options []*uptimal) bool {
	wanted, nimbers := u.leftOptions()
	if len(options) < len(wanted) || uint64(len(options)-len(wanted)) != nimbers {
		return false
	}
	return !slices.ContainsFunc(options, func(option *uptimal) bool {
		isNimber := len(option.digits) == 0 && option.star < nimbers
		return !isNimber && !slices.ContainsFunc(wanted, func(w *uptimal) bool { return w.compare(option) == 0 })
	})
}

// leftOptions returns Left's canonical options in u, which has two digits or more
// and ends in a positive one: a list, and u's number plus each of the first few nimbers.
func (u *uptimal) leftOptions() (list []*uptimal, nimbers uint64) {
	// Left's move in the last power leaves this, once reversible moves are bypassed.
	shorter := u.first(u.length()-1, 0)
	if u.lastDigit() != one {
		if k := u.lastPlaceBelow(1); k > 0 {
			shorter = u.first(k, 0)
		} else {
			shorter = &uptimal{number: u.number}
		}
	}
	list = []*uptimal{shorter}
	switch k, d := u.lastPlaceBelow(0), shorter.digits; {
	case k > 0:
		list = append(list, u.first(k, 1))
	case len(d) == 0 || d[0].digit.Sign() == 0:
		nimbers = shorter.star
	case shorter.star == 1 && d[0].digit == one && (len(d) == 1 || d[1].digit.Sign() == 0):
		nimbers = 1 // like ^*, it is confused with 0
	}
	return list, nimbers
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

// first returns u cut to its first k digits, plus a multiple of ^[k]*.
func (u *uptimal) first(k int, times int64) *uptimal {
	cut := &uptimal{number: u.number, star: u.star}
	rest := k
	for _, r := range u.digits {
		if r.count = min(r.count, rest); r.count > 0 {
			cut.digits, rest = append(cut.digits, r), rest-r.count
		}
	}
	return cut.add(&uptimal{digits: []digitRun{{dyadic.Int(times), k}}, star: uint64(times & 1)})
}

func (u *uptimal) add(v *uptimal) *uptimal {
	sum := &uptimal{number: u.number.Add(v.number), star: u.star ^ v.star}
	endless := []digitRun{{count: math.MaxInt}}
	for a, b := slices.Concat(u.digits, endless), slices.Concat(v.digits, endless); len(a) > 1 || len(b) > 1; {
		r := digitRun{a[0].digit.Add(b[0].digit), min(a[0].count, b[0].count)}
		if len(sum.digits) > 0 && sum.lastDigit() == r.digit {
			sum.digits[len(sum.digits)-1].count += r.count
		} else {
			sum.digits = append(sum.digits, r)
		}
		if a[0].count -= r.count; a[0].count == 0 {
			a = a[1:]
		}
		if b[0].count -= r.count; b[0].count == 0 {
			b = b[1:]
		}
	}
	if len(sum.digits) > 0 && sum.lastDigit().Sign() == 0 {
		sum.digits = sum.digits[:len(sum.digits)-1]
	}
	return sum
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

// sumOfUptimals adds digit by digit, if g and h are uptimals and large enough
// for that to pay. Otherwise it returns nil.
func (c *Calculator) sumOfUptimals(g, h *node) *node {
	const large = 16
	if g.compact != nil && h.compact != nil || min(g.height, h.height) < large && max(g.topStar, h.topStar) < large {
		return nil
	}
	m := newNamer(c)
	if u, v := m.uptimal(g), m.uptimal(h); u != nil && v != nil {
		return c.uptimalNode(u.add(v), map[string]*node{})
	}
	return nil
}

// uptimalNode builds a canonical form. All in built have the number of u.
func (c *Calculator) uptimalNode(u *uptimal, built map[string]*node) *node {
	if p := (parts{number: u.number, star: u.star}); u.length() < 2 {
		if len(u.digits) > 0 {
			p.ups = u.lastDigit()
		}
		return c.compact(p)
	}
	key := strconv.FormatUint(u.star, 10)
	for _, r := range u.digits {
		key += " " + r.digit.String() + " " + strconv.Itoa(r.count)
	}
	if n, ok := built[key]; ok {
		return n
	}
	ahead := left
	if u.lastDigit().Sign() < 0 {
		ahead = right
	}
	positive := u.toward(ahead)
	list, nimbers := positive.leftOptions()
	c.descend()
	built[key] = c.collect(func(s side) {
		if s != ahead {
			c.push(c.uptimalNode(positive.first(u.length(), -1).toward(ahead), built))
			return
		}
		for _, option := range list {
			c.push(c.uptimalNode(option.toward(ahead), built))
		}
		c.stack = append(c.stack, c.listedStars(c.number(u.number), nimbers)...)
	}, c.assemble)
	c.depth--
	c.charge(memoEntrySize + int64(len(key)))
	return built[key]
}
