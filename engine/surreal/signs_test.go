package surreal

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestKnownExpansions(t *testing.T) {
	for _, c := range []struct{ signs, number, birthday string }{
		{"", "0", "0"},
		{"+--+", "3/8", "4"},
		{"+--(+-)^w", "1/3", "w"},
		{"(+-)^w", "2/3", "w"},
		{"-++(-+)^w", "-1/3", "w"},
		{"+--(+-)^w+", "1/3+1/w", "w+1"},
		{"+^w", "w", "w"},
		{"+^(w+2)", "w+2", "w+2"},
		{"+^w---", "w-3", "w+3"},
		{"+^w-^w", "w/2", "2w"},
		{"+^(2w)", "2w", "2w"},
		{"+^(w^2)", "w^2", "w^2"},
		{"+^(w^w)", "w^w", "w^w"},
		{"+-^w", "1/w", "w"},
		{"+-+^w", "1-1/w", "w"},
		{"++-^w", "1+1/w", "w"},
		{"+-^w+", "2/w", "w+1"},
		{"+-^(w+1)", "1/(2w)", "w+1"},
		{"+-^(2w)", "1/w^2", "2w"},
		{"+-^w+^w", "1/w^(1/2)", "2w"},
		{"+^w-^(w^2)", "w^(1/2)", "w^2"},
		{"+^w-^(2w)(+^w-^w)^w", "w/3", "w^2"},
		{"(+^w-^w)^w", "2w/3", "w^2"},
		{"+(-^(w+1)+^(w+1))^w", "1/(w+1)", "w^2"},
		{"(+-^w)^w", "1/(w-1)", "w^2"},
		{"+^1000000000000", "1000000000000", "1000000000000"},
	} {
		s := must(ParseSigns(c.signs))
		x := must(s.Number())
		got := [...]string{must(x.Signs()).String(), x.String(), must(x.Birthday()).String()}
		if got != [...]string{c.signs, c.number, c.birthday} {
			t.Errorf("got %q, want %q", got, c)
		}
	}
}

func TestOneExpansionSpelledInManyWaysIsEqual(t *testing.T) {
	for _, spellings := range [][]string{
		{"+--(+-)^w", "+-(-+)^w", "+--+-(+-+-)^w", "\uFEFF+ − − (+ –)^ω"},
		{"+^w", "+++^w", "(++)^w", "+^5+^w"},
		{"+^(w^2)", "+^w+^(ω²)", "(+^w+)^w"},
		{"+^(3w+1)", "(+^w+)^3"},
		{"(+^w-^w)^w", "+^w(-^w+^w)^w", "(+^w-^w+)^w", "+(+^w-^w+^w-^w)^w"},
		{"+-+-+-", "(+-)^3", "(+-)^0(+-)^2+-"},
	} {
		for _, text := range spellings {
			if got := must(ParseSigns(text)); got != must(ParseSigns(spellings[0])) {
				t.Errorf("%s reads as %v, want %s", text, got, spellings[0])
			}
		}
	}
}

func TestBadExpansions(t *testing.T) {
	for text, want := range map[string]string{
		"+x":                      "column 2: expected + or -",
		"(+-":                     "expected )",
		"+^":                      "expected a count",
		"()^w":                    "empty",
		"((+-)^w-)^w":             "cannot be repeated",
		"(+-)^(w^2)":              "w times at most",
		"(+-)^99999999999":        "too large",
		"(+^100000-)^w":           "more than 100000 signs",
		strings.Repeat("(", 9999): "too large",
	} {
		if _, err := ParseSigns(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %q", text, err, want)
		}
	}
}

func TestExpansionsOutOfReachStillHaveBirthdays(t *testing.T) {
	for x, birthday := range map[Number]string{
		must(Int(1).Div(t.Context(), must(Omega().Add(Int(2))))): "w^2",
		omegaTo(frac(1, 3)): "w^w",
	} {
		if _, err := x.Signs(); !errors.Is(err, ErrOutOfReach) {
			t.Errorf("signs of %v: got %v", x, err)
		}
		if got := must(x.Birthday()).String(); got != birthday {
			t.Errorf("birthday of %v = %s, want %s", x, got, birthday)
		}
	}
}

func length(s Signs) Number {
	var n form
	for _, piece := range s.Pieces() {
		times := piece.Times.quotient().above
		if times.cmp(one) == 0 {
			times = ordinal(len(piece.Block))
		} else if len(piece.Block) > 1 {
			times = length(must(ParseSigns(piece.Block))).quotient().above.forever()
		}
		n = n.then(times)
	}
	return n.pack()
}

func checkExpansion(t *testing.T, s Signs, x Number) {
	t.Helper()
	if back, err := x.Signs(); err != nil || back != s {
		t.Fatalf("%v is %v, whose signs are %v, %v", s, x, back, err)
	}
	if day := must(x.Birthday()); day != length(s) {
		t.Fatalf("%v is born on day %v, but has %v signs", x, day, length(s))
	}
}

func checkText(t *testing.T, s Signs) {
	t.Helper()
	for _, text := range []string{s.String(), s.Unicode()} {
		if back, err := ParseSigns(text); err != nil || back != s {
			t.Fatalf("%s reads back as %v, %v", text, back, err)
		}
	}
}

func TestFromSignsToNumbersAndBack(t *testing.T) {
	d := newDice(4)
	for range rounds(5000) {
		start := d.signs()
		a, b := must(start.Then(d.signs())), must(start.Then(d.signs()))
		x, y := must(a.Number()), must(b.Number())
		checkExpansion(t, a, x)
		checkText(t, a)
		if a.Cmp(b) != x.Cmp(y) {
			t.Fatalf("%v and %v are not ordered as %v and %v are", a, b, x, y)
		}
		if must(a.Neg().Number()) != x.Neg() {
			t.Fatalf("%v is not the negative of %v", a.Neg(), a)
		}
	}
}

func TestFromNumbersToSignsAndBack(t *testing.T) {
	d := newDice(5)
	for range rounds(5000) {
		x, y := d.expandable(), d.expandable()
		a, b := must(x.Signs()), must(y.Signs())
		if back := must(a.Number()); back != x {
			t.Fatalf("%v has the signs %v, which are %v", x, a, back)
		}
		if a.Cmp(b) != x.Cmp(y) {
			t.Fatalf("%v and %v are not ordered as %v and %v are", x, y, a, b)
		}
	}
}

func TestPrefixesOfAFractionCloseInOnIt(t *testing.T) {
	for denominator := int64(3); denominator < 40; denominator += 2 {
		x := frac(2*denominator-2, denominator)
		signs := must(x.Signs()).Prefix(30)
		for n := range signs {
			above := x.Cmp(must(must(ParseSigns(signs[:n])).Number())) > 0
			if above != (signs[n] == '+') {
				t.Fatalf("sign %d of %v leads away from it: %s", n, x, signs)
			}
		}
	}
}

// A climb follows a sign expansion by the definition alone: each number is the
// simplest that lies above all those left by a plus and below all those left by
// a minus. It shares no code with the rules that turn signs into normal forms.
type climb struct {
	t      *testing.T
	bounds map[byte]Bound
}

func (c climb) here() Number {
	return must(Simplest(c.t.Context(), []Bound{c.bounds['+']}, []Bound{c.bounds['-']}))
}

func (c climb) bound(sign byte, b Bound) {
	c.bounds[sign] = b.and(c.bounds[sign])
}

// repeat climbs the block ω^order times. The first turns are left out of the
// pattern, since they may differ from the rest.
func (c climb) repeat(block string, order int) {
	if order == 0 {
		for _, sign := range []byte(block) {
			c.bound(sign, Exclusive(c.here()))
		}
		return
	}
	passed := make([][]Number, len(block))
	for range 6 {
		for i := range block {
			passed[i] = append(passed[i], c.here())
			c.repeat(block[i:i+1], order-1)
		}
	}
	for i, terms := range passed {
		c.bound(block[i], must(Progression(c.t.Context(), terms[2:]...)))
	}
}

func TestSignsAgreeWithTheSimplicityRule(t *testing.T) {
	d := newDice(6)
	for range rounds(200) {
		c, text := climb{t, map[byte]Bound{}}, ""
		for range 5 {
			block, order := d.block(), d.IntN(3)
			if order == 2 {
				block = block[:1]
			}
			c.repeat(block, order)
			text += "(" + block + ")" + [...]string{"", "^w", "^(w^2)"}[order]
			if got := must(must(ParseSigns(text)).Number()); got != c.here() {
				t.Fatalf("%s is %v, but the simplicity rule gives %v", text, got, c.here())
			}
		}
	}
}

// The block is climbed run by run, and each run's numbers are a list of their own.
func TestBlocksOfEndlessRunsAgreeWithTheSimplicityRule(t *testing.T) {
	d, held := newDice(8), 0
	for range rounds(40) {
		c, start := climb{t, map[byte]Bound{}}, d.block()
		c.repeat(start, 0)
		block, orders := d.block()+"+-", []int{}
		text := start + "("
		for i := range block {
			orders = append(orders, min(d.IntN(4), 1))
			text += block[i:i+1] + [...]string{"", "^w"}[orders[i]]
		}
		s := must(ParseSigns(text + ")^w"))
		x, err := s.Number()
		if errors.Is(err, ErrOutOfReach) {
			continue
		}
		checkText(t, s)
		checkExpansion(t, s, must(x, err))
		passed := make([][]Number, len(block))
		for range 7 {
			for i := range block {
				passed[i] = append(passed[i], c.here())
				c.repeat(block[i:i+1], orders[i])
			}
		}
		for i, terms := range passed {
			c.bound(block[i], must(Progression(t.Context(), terms[3:]...)))
		}
		if held++; x != c.here() {
			t.Fatalf("%v is %v, but the simplicity rule gives %v", s, x, c.here())
		}
	}
	if held < rounds(10) {
		t.Errorf("only %d of the expansions have a number", held)
	}
}

func TestTheSimplestNumberIsAnAncestorOfAllBetween(t *testing.T) {
	d := newDice(7)
	for range rounds(5000) {
		start := d.signs()
		three := make([]Number, 3)
		for i := range three {
			three[i] = must(must(start.Then(d.signs())).Number())
		}
		slices.SortFunc(three, Number.Cmp)
		if three = slices.Compact(three); len(three) < 3 {
			continue
		}
		x := must(Simplest(t.Context(), []Bound{Exclusive(three[0])}, []Bound{Exclusive(three[2])}))
		own, other := reader{parts: must(x.Signs()).expansion()}, reader{parts: must(three[1].Signs()).expansion()}
		skipCommon(&own, &other)
		if x.Cmp(three[0]) <= 0 || x.Cmp(three[2]) >= 0 || len(own.parts) > 0 {
			t.Fatalf("{%v | %v} = %v, which does not lead to %v", three[0], three[2], x, three[1])
		}
	}
}

func FuzzParseSigns(f *testing.F) {
	for _, seed := range []string{"+--(+-)^w", "+^w-^(w^2)", "-^(w^(w+1)+3w+2)(+^3-)^w+", "+^ω−^(ω²)", "+(-^w+^w)^w", "(+^w-^(2w))^w-"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := ParseSigns(text)
		if err != nil || len(s.packed) > 2000 {
			return
		}
		checkText(t, s)
		x, err := s.Number()
		if err == nil {
			_, err = x.Signs()
		}
		if !errors.Is(err, ErrTooLarge) && !errors.Is(err, ErrOutOfReach) {
			checkExpansion(t, s, x)
		}
	})
}
