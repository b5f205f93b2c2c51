package hb

import (
	"fmt"
	"strings"
	"testing"

	"hackenbush/kernel/internal/cells/fail"
)

func TestEndlessStalksHaveTheirValues(t *testing.T) {
	third, omega := EndlessStalk(Fig("lr"), Fig("rl")), EndlessStalk(Stalk(), Stalk(Black))
	for want, p := range map[string]Position{
		"1/3":     third,
		"w":       omega,
		"1/w":     EndlessStalk(Stalk(Black), Stalk(Red)),
		"w/2":     EndlessStalk(omega, Stalk(Red)),
		"w-1":     Stack(omega, Stalk(Red)),
		"2w":      Stack(omega, Surreal("ω")),
		"w+1/3":   Stack(omega, third),
		"1/4":     Stack(Fig("l"), Stalk(), Fig("rr")),
		"0":       Sum(third, third, third, Stalk(Red)),
		"-1/3":    Neg(third),
		"11/32":   FirstSticks(third, 6),
		"1/2":     FirstSticks(Fig("lr"), 9),
		"w^(1/2)": Surreal("ω").Pow(Frac(1, 2)),
	} {
		if got := Value(p); got != Surreal(want) || got.String() != want {
			t.Errorf("%v is worth %v, want %s", p, got, want)
		}
	}
}

func TestEveryFractionHasAStalkThatReadsBack(t *testing.T) {
	for above := -20; above <= 20; above++ {
		for below := 1; below <= 12; below++ {
			x := Surreal(fmt.Sprintf("%d/%d", above, below))
			stalk := StalkOf(x)
			if Value(stalk) != x || Value(Fig(stalk.String())) != x || Value(Fig(Signs(x))) != x {
				t.Errorf("the stalk of %v is %v, with the signs %s", x, stalk, Signs(x))
			}
		}
	}
}

func TestSurrealMistakesAreNamed(t *testing.T) {
	for want, mistake := range map[string]func(){
		"not a number: use Value": func() { Surreal("*") },
		"is a Go number":          func() { Surreal(3) },
		"no sign expansion":       func() { StalkOf("^") },
		"out of reach":            func() { Signs("ω^(1/3)") },
		"block is empty":          func() { EndlessStalk(Fig("l"), Stalk()) },
		"cannot be repeated":      func() { EndlessStalk(Fig("l"), StalkOf("1/3")) },
		"has a green stick":       func() { EndlessStalk(Fig("l"), Fig("g")) },
		"branches":                func() { Stack(StalkOf("ω"), Fig("l(r;r)")) },
		"is nil":                  func() { Stack(nil) },
		"cannot be -1":            func() { FirstSticks(Fig("l"), -1) },
	} {
		if err := fail.Try(mistake); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
