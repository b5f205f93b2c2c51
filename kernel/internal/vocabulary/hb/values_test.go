package hb

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"hackenbush/kernel/internal/cells/fail"
)

func TestValuesAndHeapsAnswer(t *testing.T) {
	hot := Value("{3|1}")
	for i, row := range []struct {
		got  any
		want string
	}{
		{Frac(6, -8), "-3/4"},
		{Frac(1, 3).Mul(Int(3)) == Int(1), "true"},
		{FromRat(big.NewRat(0, 5)) == Game{}, "true"},
		{Bracket([]Game{Int(0)}, []Game{Frac(1, 2)}).Rat(), "1/4"},
		{Bracket([]Game{Value("w")}, nil) == Value("w+1"), "true"},
		{Frac(1, 2).Add(Value("*")).Sub(Int(1)).Neg(), "1/2*"},
		{Int(1).Div(Int(3)).Birthday(), "w"},
		{Int(1).OrdinalSum(Int(-1)), "1/2"},
		{Nimber(1).Compare(Int(0)), "confused"},
		{Value("^").Outcome(), "positive"},
		{Value("^*").Options(Black), "[0 *]"},
		{GamesBornBy(1), "[0 -1 1 *]"},
		{NumbersBornBy(2), "[-2 -1 -1/2 0 1/2 1 2]"},
		{[]Game{hot.LeftStop(), hot.RightStop(), hot.Mean(), hot.Temperature()}, "[3 1 2 1]"},
		{[]Game{Frac(1, 3).LeftStop(), Frac(1, 3).RightStop(), Frac(1, 3).Mean()}, "[1/3 1/3 1/3]"},
		{[]Game{hot.Cool(Frac(1, 2)), Nimber(1).Heat(Int(1))}, "[{5/2|3/2} +-1]"},
		{[]Game{Value("^^*").AtomicWeight(), Value("{2*|1^}").Reduced()}, "[2 {2|1}]"},
		{[]bool{Value("epsilon").IsInfinitesimal(), Value("^").IsInfinitesimal(), Frac(1, 3).IsInfinitesimal()}, "[true true false]"},
		{[]bool{Int(0).IsNimber(), Frac(1, 3).IsNimber(), Value("1*").IsNimber(), hot.IsNumber()}, "[true false false false]"},
		{[]string{Value("½↑").ASCII(), Value("1/2^").Unicode(), Frac(1, 2).LaTeX()}, `[1/2^ ½↑ \frac{1}{2}]`},
		{Value(Nim(3, 4, 5)).NimValue(), "2"},
		{Value(Kayles(1000000011)), "*8"},
		{Value(Octal("0.137", 9)), "*3"},
		{Value(Sum(Subtraction([]int{1, 2, 3}, 21), Frac(1, 2))), "1/2*"},
		{HeapSizes(Sum(Nim(3, 4), Kayles(7))), "[3 4 7]"},
		{HeapPeriod(Kayles(1)), "period 12 from 71, proved"},
	} {
		if got := fmt.Sprint(row.got); got != row.want {
			t.Errorf("row %d: got %s, want %s", i, got, row.want)
		}
	}
}

func TestValuesAndHeapsRefuse(t *testing.T) {
	for says, call := range map[string]func(){
		"denominator cannot be 0":          func() { Frac(1, 0) },
		"is nil":                           func() { FromRat(nil) },
		"no nimber *-1":                    func() { Nimber(-1) },
		"day 3 has 1474":                   func() { GamesBornBy(4) },
		"* is not a fraction":              func() { Nimber(1).Rat() },
		"1/3 is not a nimber":              func() { Frac(1, 3).NimValue() },
		"too large for an int":             func() { Value("*18446744073709551615").NimValue() },
		"no finite game has the value 1/3": func() { Frac(1, 3).Temperature() },
		"cannot cool by *":                 func() { Int(1).Cool(Nimber(1)) },
		"cannot have -1 counters":          func() { Kayles(-1) },
		"digits go from 0 to 7":            func() { Octal("0.G", 1) },
		"at least one amount":              func() { Subtraction(nil, 1) },
		"HeapSizes takes heaps":            func() { HeapSizes(Fig("lr")) },
		"not a sum of 2":                   func() { HeapPeriod(Sum(Kayles(1), Nim(1))) },
	} {
		t.Run(says, func(t *testing.T) {
			defer func() {
				if failure, ok := recover().(fail.Failure); !ok || !strings.Contains(failure.Error(), says) {
					t.Errorf("got the failure %v", failure.Err)
				}
			}()
			call()
		})
	}
}
