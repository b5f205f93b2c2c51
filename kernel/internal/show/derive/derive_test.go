package derive

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hackenbush/engine/notation"
	"hackenbush/engine/value"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func read(text string) *Form {
	return Typed(must(notation.ReadOutline(context.Background(), text, nil)))
}

// A plain game is its options and nothing else. Its arithmetic is the
// definitions, word for word, and shares nothing with the engine.
type plain struct{ options [2][]*plain }

type definitions map[[2]*plain]bool

func (d definitions) atMost(x, y *plain) bool {
	holds, known := d[[2]*plain{x, y}]
	if !known {
		holds = !slices.ContainsFunc(x.options[Left], func(l *plain) bool { return d.atMost(y, l) }) &&
			!slices.ContainsFunc(y.options[Right], func(r *plain) bool { return d.atMost(r, x) })
		d[[2]*plain{x, y}] = holds
	}
	return holds
}

func (d definitions) equal(x, y *plain) bool { return d.atMost(x, y) && d.atMost(y, x) }

// unfolded follows the steps of f all the way down, and uses none of their values.
func unfolded(t *testing.T, f *Form, known map[string]*plain) *plain {
	key := fmt.Sprint(f.Shape, f.Name(t.Context()), f.Value)
	if known[key] == nil {
		p := &plain{}
		left, right, err := must(f.Options(t.Context())).First(t.Context())
		for side, options := range [...][]*Form{must(left, err), right} {
			for _, option := range options {
				p.options[side] = append(p.options[side], unfolded(t, option, known))
			}
		}
		known[key] = p
	}
	return known[key]
}

type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 0))} }

func (d dice) of(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d dice) form(depth int) string {
	if depth == 0 || d.IntN(3) == 0 {
		return d.of("0", "1", "-1", "2", "1/2", "-1/2", "3/4", "(*)")
	}
	var sides [2][]string
	for i := range sides {
		for range d.IntN(3) {
			sides[i] = append(sides[i], d.form(depth-1))
		}
	}
	return "{" + strings.Join(sides[0], ",") + "|" + strings.Join(sides[1], ",") + "}"
}

func (d dice) operation() string {
	return fmt.Sprintf(d.of("%s + (%s)", "%s - (%s)", "-(%[1]s)", "(%s) × (%s)", "%s + (%s) - 1/2"), d.form(1), d.form(1))
}

func (d dice) endless() string {
	return d.of("w", "-w", "w/2", "w - 1", "1/w", "1/3", "-2/3", "w^2", "2w", "√ω", "w/3", "1/(w+1)", "3", "1/2", "1000",
		"{0,1,2,...|}", "{0|1,1/2,1/4,...}", "{0,1/2,3/4,7/8,...|1}")
}

func TestTheStepsOfAnOperationGiveTheEnginesValue(t *testing.T) {
	d, by, known := newDice(1), definitions{}, map[string]*plain{}
	for range 400 {
		text := d.operation()
		f := read(text)
		if want := must(notation.Value(t.Context(), text)); f.Value != want || !by.equal(unfolded(t, f, known), unfolded(t, Of(want), known)) {
			t.Fatalf("the steps of %s do not give %v", text, want)
		}
	}
}

func TestEachStepOfAComparisonIsTheDefinition(t *testing.T) {
	d, by, known := newDice(2), definitions{}, map[string]*plain{}
	var check func(q Question, depth int)
	check = func(q Question, depth int) {
		if by.atMost(unfolded(t, q.X, known), unfolded(t, q.Y, known)) != q.Holds {
			t.Fatalf("%s ≤ %s is not %v", q.X.Name(t.Context()), q.Y.Name(t.Context()), q.Holds)
		}
		r := must(q.Reason(t.Context()))
		checks, want := slices.Concat(r.Checks[Left], r.Checks[Right]), 1
		if q.Holds {
			want = len(r.X[Left]) + len(r.Y[Right])
		}
		if len(checks) != want {
			t.Fatalf("%s ≤ %s has %d checks, not %d", q.X.Name(t.Context()), q.Y.Name(t.Context()), len(checks), want)
		}
		for _, c := range checks {
			if depth > 0 {
				check(c.Question, depth-1)
			}
		}
	}
	for range 300 {
		check(must(Ask(t.Context(), read(d.form(2)), read(d.of(d.form(2), d.operation())))), 6)
	}
}

func TestAFormIsWellFormedIfAllItsOptionsAreInOrder(t *testing.T) {
	d, by, known := newDice(3), definitions{}, map[string]*plain{}
	var numeric func(p *plain) bool
	numeric = func(p *plain) bool {
		return !slices.ContainsFunc(slices.Concat(p.options[Left], p.options[Right]), func(o *plain) bool { return !numeric(o) }) &&
			!slices.ContainsFunc(p.options[Left], func(l *plain) bool {
				return slices.ContainsFunc(p.options[Right], func(r *plain) bool { return by.atMost(r, l) })
			})
	}
	for range 500 {
		if f := read(d.form(2)); (must(f.Fault(t.Context())) == nil) != numeric(unfolded(t, f, known)) {
			t.Fatalf("%s is misjudged", f.Name(t.Context()))
		}
	}
}

func TestTheWinnerHasAnAnswerToEveryMove(t *testing.T) {
	d := newDice(4)
	for i := range 200 {
		parts := []*Form{read(d.form(2)).Settled(), read(d.form(1)).Settled()}
		if i%2 == 0 {
			parts = []*Form{read(d.endless()).Settled(), read(d.endless()).Mirrored(), read(d.endless()).Settled()}
		}
		sum := must(SumOf(t.Context(), parts...))
		for side := range Players {
			if !sum.WinsSecond(1 - side) {
				continue
			}
			for _, m := range must(sum.Moves(t.Context(), side)) {
				answer, err := m.After.WinningMove(t.Context(), 1-side)
				if err != nil || !answer.After.WinsSecond(1-side) {
					t.Fatalf("%s has no answer to %s: %v", sum.Name(t.Context()), m.After.Name(t.Context()), err)
				}
			}
		}
	}
}

func TestEndlessComparisonsNameTheOptionThatRefutesThem(t *testing.T) {
	d := newDice(5)
	for range 200 {
		q := must(Ask(t.Context(), read(d.endless()), read(d.endless())))
		r := must(q.Reason(t.Context()))
		checks := slices.Concat(r.Checks[Left], r.Checks[Right])
		wrong := func(c Check) bool { return must(atMost(t.Context(), c.X, c.Y)) == q.Holds }
		if !q.Holds && len(checks) != 1 || slices.ContainsFunc(checks, wrong) {
			t.Fatalf("%s ≤ %s has the wrong checks", q.X.Name(t.Context()), q.Y.Name(t.Context()))
		}
	}
}

// The bracket of each pair of lists is read by the simplicity rule, which knows nothing of sums and products.
func TestEndlessOptionsCloseInOnTheEnginesValue(t *testing.T) {
	for _, text := range []string{"w/2 + w/2", "w - 1", "w + w", "1/3 + 1/3", "w × 2", "(1/w) × 2", "w × (1/2)", "3 × (1/3)", "-(w/2)", "{0,1,2,...|} + 1/2"} {
		f := read(text)
		var sides [2]value.Side
		for side, lists := range must(f.Options(t.Context())) {
			for _, l := range lists { // keep the list that comes nearest
				next := value.Side{Endless: l.Endless}
				for n := range 5 {
					next.Options = append(next.Options, must(l.At(t.Context(), n+2)).Value)
				}
				if sides[side].Options == nil || must(atMost(t.Context(), Of(sides[side].Options[4]), Of(next.Options[4]))) == (side == Left) {
					sides[side] = next
				}
			}
		}
		if got, err := value.EndlessBracket(t.Context(), sides[Left], sides[Right]); err != nil || got != f.Value {
			t.Errorf("the options of %s give %v, %v", text, got, err)
		}
	}
}

func TestTooManyOptionsAreNotListed(t *testing.T) {
	for _, text := range []string{"*99 + 1", "w^(1/3) + 1", strings.Repeat("1 + ", 99) + "1"} {
		if _, err := read(text).Options(t.Context()); !errors.Is(err, ErrUnlisted) {
			t.Errorf("%.20s: %v", text, err)
		}
	}
}

func TestCreationCountsEveryPairOfSets(t *testing.T) {
	for day, want := range [][3]int{{1, 1, 1}, {4, 3, 3}, {64, 20, 7}, {16384, 576, 15}, {1 << 30, 17 << 14, 31}} {
		d := must(Creation(t.Context(), day))
		if got := [3]int{int(d.Pairs()), d.WellFormed(), len(d.Numbers)}; got != want {
			t.Errorf("day %d has %v, want %v", day, got, want)
		}
		for _, b := range d.Numbers {
			if born := must(b.Value.Birthday(t.Context())).String(); b.IsNew != (born == fmt.Sprint(day)) {
				t.Errorf("on day %d, %v is born on day %s", day, b.Value, born)
			}
		}
	}
}
