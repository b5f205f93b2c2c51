package game

import (
	"context"
	"slices"
	"testing"

	"hackenbush/engine/dyadic"
)

func (u *uptimal) spelledOut() []int64 {
	var digits []int64
	for _, r := range u.digits {
		digit, _ := r.digit.Scaled(0)
		digits = append(digits, slices.Repeat([]int64{digit}, r.count)...)
	}
	return digits
}

func TestEveryShortUptimalIsRecognised(t *testing.T) {
	c := NewCalculator(t.Context())
	m := newNamer(c)
	var extend func(n *node, digits []int64, star uint64)
	extend = func(n *node, digits []int64, star uint64) {
		if len(digits) > 0 && digits[len(digits)-1] != 0 {
			if u := m.uptimal(n); u == nil || !slices.Equal(u.spelledOut(), digits) || u.star != star || u.number != one {
				t.Fatalf("1 + digits %v + *%d = %v was recognised as %+v", digits, star, gameOf(n), u)
			}
		}
		if len(digits) == 4 {
			return
		}
		power := must(UpPower(t.Context(), len(digits)+1)).node()
		for digit := int64(-2); digit <= 3; digit++ {
			extend(c.sum(n, c.multiple(dyadic.Int(digit), power)), append(digits, digit), star)
		}
	}
	for star := range uint64(6) {
		extend(compactNode(parts{number: one, star: star}), nil, star)
	}
}

func TestOnlyUptimalsAreRecognised(t *testing.T) {
	c, random := NewCalculator(t.Context()), seeded()
	m := newNamer(c)
	pool, found := []*node{zero, star, upStar, upStar.neg(), Nimber(2).node(), Ups(1).node(), Ups(-1).node()}, 0
	for range rounds(40000) {
		pick := func() *node { return pool[random.IntN(1+random.IntN(len(pool)))] }
		n := c.build(func(side) {
			for range 1 + random.IntN(2) {
				c.push(pick())
			}
		})
		u := m.uptimal(n)
		if u == nil || n.compact != nil || slices.Contains(pool, n) {
			continue
		}
		sum := compactNode(parts{number: u.number, star: u.star})
		for i, digit := range u.spelledOut() {
			sum = c.sum(sum, c.multiple(dyadic.Int(digit), must(UpPower(t.Context(), i+1)).node()))
		}
		if sum != n {
			t.Fatalf("%v was recognised as %+v", m.options(n), u)
		}
		pool, found = append(pool, n), found+1
	}
	if found < 20 {
		t.Errorf("only %d uptimals turned up", found)
	}
}

func TestUptimalsAddDigitByDigit(t *testing.T) {
	c, random := NewCalculator(t.Context()), seeded()
	randomUptimal := func(star uint64) *node {
		n := compactNode(parts{number: fraction(random.Int64N(3)-1, 1), star: star})
		for range 1 + random.IntN(3) {
			term := must([]func(context.Context, int) (Game, error){UpPower, UpPowerSum}[random.IntN(2)](t.Context(), 1+random.IntN(6)))
			n = c.sum(n, c.multiple(dyadic.Int(random.Int64N(5)-2), term.node()))
		}
		return n
	}
	for range rounds(100) {
		g, h := randomUptimal(16+random.Uint64N(4)), randomUptimal(random.Uint64N(4)+16*random.Uint64N(2))
		if got, want := must(c.Add(gameOf(g), gameOf(h))), gameOf(c.sum(g, h)); got != want {
			t.Fatalf("%v + %v = %v, want %v", gameOf(g), gameOf(h), got, want)
		}
	}
	long, shorter := must(UpPowerSum(t.Context(), 5000)), must(UpPowerSum(t.Context(), 4999))
	if got := must(long.Sub(WithBudget(t.Context(), 1<<24), shorter)).String(); got != "^<5000>" {
		t.Errorf("^[5000] - ^[4999] = %s", got)
	}
}
