package chart

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"pgregory.net/rapid"
)

func TestFractions(t *testing.T) {
	for want, r := range map[string]*big.Rat{
		"0": Int(0), "−3/16": big.NewRat(-3, 16), "1/3": big.NewRat(1, 3),
		"3/2¹⁰⁰": scaled(3, -100), "5×2⁶⁴": scaled(5, 64), "2⁵⁰⁰⁰": scaled(1, 5000),
		"≈1.000000":   new(big.Rat).Add(Int(1), scaled(99, -200)),
		"1−1/2²⁰⁰":    new(big.Rat).Sub(Int(1), scaled(1, -200)),
		"≈1.500×2²⁰⁰": new(big.Rat).Add(Int(1), scaled(1.5, 200)),
		"−1+1/2¹³":    big.NewRat(-8191, 8192), "−1−1/2¹³": big.NewRat(-8193, 8192),
		"−3/2¹⁰⁰": scaled(-3, -100), "−5×2⁶⁴": scaled(-5, 64), "−2⁵⁰⁰⁰": scaled(-1, 5000),
		"≈−1.000000":   new(big.Rat).Add(Int(-1), scaled(99, -200)),
		"≈−1.500×2²⁰⁰": new(big.Rat).Add(Int(-1), scaled(-1.5, 200)),
	} {
		if got := Fraction(r); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestANumberCloseToAWholeOneIsWrittenAsTheirSum(t *testing.T) {
	for _, whole := range []int64{-900, -1, 1, 900} {
		for _, rest := range []int64{-15, -1, 1, 15} {
			for _, halves := range []int{13, 200} {
				r := new(big.Rat).Add(big.NewRat(whole, 1), scaled(float64(rest), -halves))
				want := strings.ReplaceAll(fmt.Sprintf("%d%+d/", whole, rest), "-", "−") + power(halves)
				if got := Fraction(r); got != want {
					t.Errorf("got %s, want %s", got, want)
				}
			}
		}
	}
}

func TestALinearScaleHoldsAndSeparatesAnyTwoNumbers(t *testing.T) {
	number := rapid.Custom(func(t *rapid.T) *big.Rat {
		return scaled(float64(rapid.IntRange(-99, 99).Draw(t, "digits")), rapid.IntRange(-3000, 3000).Draw(t, "exponent"))
	})
	rapid.Check(t, func(t *rapid.T) {
		a := number.Draw(t, "a")
		b := new(big.Rat).Add(a, number.Draw(t, "step"))
		scale := FitValues([]*big.Rat{a, b})
		var axis plot.Axis
		scale.Apply(&axis, "value", nil)
		x, y := scale.Place(a), scale.Place(b)
		if !(axis.Min <= min(x, y) && max(x, y) <= axis.Max) || math.IsInf(axis.Max-axis.Min, 0) {
			t.Fatalf("%g and %g are not within %g to %g", x, y, axis.Min, axis.Max)
		}
		if float64(b.Cmp(a))*(y-x) < (axis.Max-axis.Min)/2 && a.Cmp(b) != 0 {
			t.Fatalf("%g and %g are too close on %g to %g", x, y, axis.Min, axis.Max)
		}
		if ticks := scale.Ticks(axis.Min, axis.Max); len(ticks) < 2 {
			t.Fatalf("only these ticks: %v", ticks)
		}
	})
}
