package notation

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/dyadic"
	"hackenbush/engine/game"
	"hackenbush/engine/value"
)

// maxDigits is enough for the 2^24 binary digits that a product may have.
const maxDigits = 6_000_000

type evaluator struct{ ctx context.Context }

// check turns the error of a calculation into a fault at x.
func (e evaluator) check(x expr, err error) {
	follow(e.ctx)
	if err != nil {
		panic(fault{x.place(), err.Error(), err})
	}
}

func (e evaluator) result(text string, x expr) Result {
	return Result{answer: e.answer(x), typed: echoable(text, x)}
}

func (e evaluator) answer(x expr) answer {
	switch x := ungrouped(x).(type) {
	case *loopyText:
		return newLoopyEvaluator(e.ctx).answer(x.expr)
	case *misereText:
		return e.misereAnswer(x)
	case *comparison:
		order, err := e.value(x.left).Compare(e.ctx, e.value(x.right))
		e.check(x, err)
		return truth(holds(x.relation, order))
	case *call:
		a, err := x.function.apply(e.ctx, e.values(x.arguments))
		if err != nil {
			err = fmt.Errorf("%s: %w", x.function.name, err)
		}
		e.check(x, err)
		return a
	}
	return valueAnswer{e.value(x)}
}

func holds(relation operator, order game.Order) bool {
	if denied := map[operator]operator{notAtMost: atMost, notAtLeast: atLeast}[relation]; denied != "" {
		return !holds(denied, order)
	}
	switch order {
	case game.Less:
		return relation == less || relation == atMost || relation == unequal
	case game.Equal:
		return relation == equal || relation == atMost || relation == atLeast
	case game.Greater:
		return relation == greater || relation == atLeast || relation == unequal
	default:
		return relation == confused || relation == unequal
	}
}

func (e evaluator) values(all []expr) []value.Value {
	values := make([]value.Value, len(all))
	for i, x := range all {
		values[i] = e.value(x)
	}
	return values
}

func (e evaluator) value(x expr) value.Value {
	v, err := e.attempt(x)
	e.check(x, err)
	return v
}

func (e evaluator) attempt(x expr) (value.Value, error) {
	switch x := x.(type) {
	case *numeral:
		return e.numeral(x)
	case *fraction:
		return e.value(x.above).Div(e.ctx, e.value(x.below))
	case *star:
		return nimber(x)
	case *arrow:
		return e.arrow(x)
	case *named:
		return x.value, nil
	case *group:
		return e.value(x.inside), nil
	case *bracket:
		return value.EndlessBracket(e.ctx, e.side(x.left), e.side(x.right))
	case *prefixed:
		return e.prefixed(x)
	case *power:
		return e.value(x.base).Pow(e.ctx, e.value(x.exponent))
	case *chain:
		v := e.value(x.first)
		for _, l := range x.links {
			var err error
			v, err = e.link(v, l)
			e.check(l, err)
		}
		return v, nil
	case *call:
		a, ok := e.answer(x).(valueAnswer)
		if !ok {
			failf(x.place(), "expected a value, but %s(…) does not give one: it must stand alone", x.function.name)
		}
		return a.Value, nil
	case *loopyText:
		g, isShort := newLoopyEvaluator(e.ctx).value(x.expr).Game()
		if !isShort {
			return value.Value{}, game.ErrLoopy
		}
		return value.OfGame(g), nil
	case *misereText:
		return value.Value{}, errors.New("a misère form has no value in normal play: ask for its Genus")
	default:
		failf(x.place(), "expected a value, but a comparison gives true or false")
		return value.Value{}, nil
	}
}

func (e evaluator) side(s side) value.Side {
	options := e.values(s.options)
	if s.dotsBefore {
		slices.Reverse(options)
	}
	return value.Side{Options: options, Endless: s.isEndless()}
}

func (e evaluator) link(v value.Value, l link) (value.Value, error) {
	if l.operator == plusMinus {
		return v.Add(e.ctx, e.value(&prefixed{l.spot, plusMinus, l.operand}))
	}
	switch w := e.value(l.operand); l.operator {
	case minus:
		return v.Sub(e.ctx, w)
	case dot:
		e.noteDot(v, w)
		return v.Mul(e.ctx, w)
	case times, scaling:
		return v.Mul(e.ctx, w)
	case over:
		return v.Div(e.ctx, w)
	case colon:
		return v.OrdinalSum(e.ctx, w)
	default:
		return v.Add(e.ctx, w)
	}
}

func (e evaluator) prefixed(x *prefixed) (value.Value, error) {
	switch x.operator {
	case minus:
		return e.value(x.operand).Neg(), nil
	case squareRoot:
		return e.value(x.operand).Pow(e.ctx, dyadicValue(big.NewInt(1), 1))
	case plusMinus:
		options := []expr{x.operand}
		if l, ok := x.operand.(*list); ok {
			options = l.options
		}
		left := e.values(options)
		right := make([]value.Value, len(left))
		for i, v := range left {
			right[i] = v.Neg()
		}
		return value.Bracket(e.ctx, left, right)
	default:
		return e.value(x.operand), nil
	}
}

// dyadicValue returns m/2^k.
func dyadicValue(m *big.Int, k int) value.Value { return value.OfGame(game.Number(dyadic.New(m, k))) }

func (e evaluator) numeral(x *numeral) (value.Value, error) {
	decimals := strings.TrimRight(x.decimals, "0")
	m, places := e.integer(x, "0"+x.whole+decimals), len(decimals)
	if places == 0 {
		return dyadicValue(m, 0), nil
	}
	fives := toThe(5, places)
	if quotient, rest := new(big.Int).QuoRem(m, fives, new(big.Int)); rest.Sign() == 0 {
		return dyadicValue(quotient, places), nil
	}
	return dyadicValue(m, places).Div(e.ctx, dyadicValue(fives, 0))
}

func toThe(base int64, n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(base), big.NewInt(int64(n)), nil)
}

// integer converts long numerals by halves: SetString alone takes quadratic
// time and cannot be interrupted.
func (e evaluator) integer(x expr, digits string) *big.Int {
	const short = 2000
	if len(digits) > maxDigits+1 {
		e.check(x, fmt.Errorf("%w: a number may have %d digits", game.ErrTooLarge, maxDigits))
	}
	if len(digits) <= short {
		n, _ := new(big.Int).SetString(digits, 10) // the scanner took only digits
		return n
	}
	low := len(digits) / 2
	n := e.integer(x, digits[:len(digits)-low])
	follow(e.ctx)
	n.Mul(n, toThe(5, low)).Lsh(n, uint(low))
	return n.Add(n, e.integer(x, digits[len(digits)-low:]))
}

func nimber(x *star) (value.Value, error) {
	if x.count == "" {
		return value.OfGame(game.Nimber(1)), nil
	}
	n, err := strconv.ParseUint(x.count, 10, 64)
	if err != nil {
		return value.Value{}, fmt.Errorf("%w: a nimber must be below *2^64", game.ErrTooLarge)
	}
	return value.OfGame(game.Nimber(n)), nil
}

func (e evaluator) arrow(x *arrow) (value.Value, error) {
	g, err := e.ups(x.kind, e.integer(x, x.count))
	if x.down {
		g = g.Neg()
	}
	return value.OfGame(g), err
}

func (e evaluator) ups(kind arrowKind, count *big.Int) (game.Game, error) {
	switch {
	case kind == multiple && count.IsInt64():
		return game.Ups(count.Int64()), nil
	case kind == multiple:
		return game.Number(dyadic.New(count, 0)).Mul(e.ctx, game.Ups(1))
	case count.Cmp(big.NewInt(game.MaxDepth)) > 0:
		return game.Game{}, fmt.Errorf("%w: powers of up go to %d at most", game.ErrTooLarge, game.MaxDepth)
	case kind == powerSum:
		return game.UpPowerSum(e.ctx, int(count.Int64()))
	}
	return game.UpPower(e.ctx, int(count.Int64()))
}
