package game

import (
	"context"

	"hackenbush/engine/dyadic"
)

// A Calculator works with games and remembers its work from call to call, which
// is much faster than the methods of [Game] when there are many related calls.
// It belongs to one goroutine at a time; the games it returns belong to all.
//
// It follows the context that it was made with. It forgets what it remembers
// rather than outgrow the memory budget, and stays usable after an error.
type Calculator struct {
	ctx    context.Context
	budget int64
	built  int64 // bytes of all the games that it made
	held   int64 // bytes of the memo tables, the games in them, and this call's games
	steps  uint32
	depth  int

	order   orderTable
	draft   draft
	stack   []*node // option lists under construction
	results map[task]*node
	stars   map[*node][]*node // x, x+*, x+*2, … for a number x
	graphs  map[*node]*thermograph
}

// A task is an operation with its operands.
type task struct {
	op   operation
	g, h *node
}

type operation uint8

const (
	opSum operation = iota
	opOrdinalSum
	opProduct
	opCool
	opHeat
	opWeight
	opTimesUp
	opReduce
)

const memoEntrySize = 80

// NewCalculator returns a calculator that remembers nothing yet. It is cheap.
func NewCalculator(ctx context.Context) *Calculator {
	budget := Budget(ctx)
	return &Calculator{ctx: ctx, budget: budget, order: orderTable{maxBytes: budget / 4}}
}

// New returns the value of {left | right}. It does not keep or change the slices.
func (c *Calculator) New(left, right []Game) (Game, error) {
	return c.game(func() *node { return c.bracket(left, right) })
}

// Add returns g + h.
func (c *Calculator) Add(g, h Game) (Game, error) {
	return c.game(func() *node {
		if sum := c.sumOfUptimals(g.node(), h.node()); sum != nil {
			return sum
		}
		return c.sum(g.node(), h.node())
	})
}

// OrdinalSum returns g : h, for the canonical form of g.
func (c *Calculator) OrdinalSum(g, h Game) (Game, error) {
	return c.game(func() *node { return c.ordinalSum(g.node(), h.node()) })
}

// AtMost reports whether g ≤ h. It is half the work of Compare.
func (c *Calculator) AtMost(g, h Game) (bool, error) {
	return run(c, func() bool { return c.atMost(g.node(), h.node()) })
}

// Compare says how g compares with h.
func (c *Calculator) Compare(g, h Game) (Order, error) {
	return run(c, func() Order { return c.compare(g.node(), h.node()) })
}

// Built estimates the bytes of all the games that c has made. A caller that
// keeps the results of many calls can count it against its own budget.
func (c *Calculator) Built() int64 { return c.built }

func (c *Calculator) game(work func() *node) (Game, error) {
	n, err := run(c, work)
	return gameOf(n), err
}

// run is the way into every calculation. It turns an abort into an error.
func run[T any](c *Calculator, work func() T) (result T, err error) {
	if err := c.ctx.Err(); err != nil {
		return result, err
	}
	if c.held > c.budget/4 {
		c.results, c.stars, c.graphs, c.held = nil, nil, nil, 0
	}
	held, remembered := c.held, len(c.results)
	defer func() {
		c.stack, c.depth = c.stack[:0], 0
		if len(c.results) == remembered {
			c.held = held // whatever was made is now the caller's
		}
		if cause := recover(); cause != nil {
			stopped, ok := cause.(abort)
			if !ok {
				panic(cause)
			}
			err = stopped.err
		}
	}()
	return work(), nil
}

// calculate does one piece of work on a new calculator.
func calculate[T any](ctx context.Context, work func(*Calculator) T) (T, error) {
	c := NewCalculator(ctx)
	return run(c, func() T { return work(c) })
}

func calculateGame(ctx context.Context, work func(*Calculator) *node) (Game, error) {
	n, err := calculate(ctx, work)
	return gameOf(n), err
}

// step counts a small piece of work, and now and then looks at the context.
func (c *Calculator) step() {
	if c.steps++; c.steps%1024 == 0 {
		c.checkContext()
	}
}

func (c *Calculator) checkContext() {
	if err := c.ctx.Err(); err != nil {
		panic(abort{err})
	}
}

func (c *Calculator) charge(bytes int64) {
	if c.held += bytes; c.held+c.order.bytes() > c.budget {
		refuse("%w: this calculation needs more than %s", ErrBudget, byteCount(c.budget))
	}
}

// own charges for an interned node if it is new.
func (c *Calculator) own(n *node, fresh bool) *node {
	if fresh {
		c.built += n.size()
		c.charge(n.size())
	}
	return n
}

func (c *Calculator) compact(p parts) *node { return c.own(internCompact(p)) }

func (c *Calculator) number(x dyadic.Number) *node { return c.compact(parts{number: x}) }

// remember does a task only once, and bounds the recursion through it.
func (c *Calculator) remember(t task, work func() *node) *node {
	if known, ok := c.results[t]; ok {
		return known
	}
	c.descend()
	result := work()
	c.depth--
	if c.results == nil {
		c.results = map[task]*node{}
	}
	c.results[t] = result
	c.charge(memoEntrySize)
	return result
}

// descend enters one more level of recursion.
func (c *Calculator) descend() {
	c.checkContext()
	if c.depth++; c.depth > maxRecursion {
		refuseDepth()
	}
}

// collect builds a form on the stack from what fill pushes for each side, and
// gives it to finish.
func (c *Calculator) collect(fill func(side), finish func(form) *node) *node {
	base := len(c.stack)
	fill(left)
	middle := len(c.stack)
	fill(right)
	result := finish(form{c.stack[base:middle:middle], c.stack[middle:]})
	c.stack = c.stack[:base]
	return result
}

// build returns the value of the form whose options fill pushes.
func (c *Calculator) build(fill func(side)) *node { return c.collect(fill, c.simplify) }

func (c *Calculator) push(option *node) { c.stack = append(c.stack, option) }

func (c *Calculator) bracket(l, r []Game) *node {
	return c.build(func(s side) {
		for _, option := range [2][]Game{l, r}[s] {
			c.push(option.node())
		}
	})
}

// pair returns the value of {l | r}.
func (c *Calculator) pair(l, r *node) *node {
	return c.build(func(s side) { c.push([2]*node{l, r}[s]) })
}
