package notation

import "hackenbush/engine/value"

// An expr is a piece of notation that has been read but not worked out.
type expr interface {
	// place is where a fault in working it out is reported.
	place() int
}

type spot int

func (s spot) place() int { return int(s) }

// An operator is named by its Unicode sign, if it has one.
type operator string

const (
	plus       operator = "+"
	minus      operator = "−"
	plusMinus  operator = "±"
	times      operator = "×"
	dot        operator = "·" // a product too
	over       operator = "/"
	colon      operator = ":"
	squareRoot operator = "√"
	beside     operator = "beside" // the sum in 1½ and 1*
	scaling    operator = "scale"  // the product in 2ω

	equal    operator = "="
	unequal  operator = "≠"
	less     operator = "<"
	greater  operator = ">"
	atMost   operator = "≤"
	atLeast  operator = "≥"
	confused operator = "∥"
	// Conway's rules, as Knuth gives them, are in these two.
	notAtMost  operator = "≰"
	notAtLeast operator = "≱"
)

type (
	// A numeral is 12 or 0.75.
	numeral struct {
		spot
		whole, decimals string
	}
	// A fraction is written as one token: 3/4, ¾, 1/2³.
	fraction struct {
		spot
		above, below expr
	}
	// A star is *n. An empty count is 1.
	star struct {
		spot
		count string
	}
	// An arrow is ^n, ^[n] or ^<n>, or the same with v.
	arrow struct {
		spot
		down  bool
		kind  arrowKind
		count string
	}
	// A named value is ω, ε or one of the user's.
	named struct {
		spot
		name  string
		value value.Value
	}
	call struct {
		spot
		function  *function
		arguments []expr
	}
	group struct {
		spot
		inside expr
	}
	// A bracket is bare if only its run of bars marks it, like 2|1 in {3||2|1}.
	bracket struct {
		spot
		left, right side
		bars        int
		bare        bool
	}
	// A list is the {1, 1*} that may follow ±.
	list struct {
		spot
		options []expr
	}
	prefixed struct {
		spot
		operator operator
		operand  expr
	}
	power struct {
		spot
		base, exponent expr
	}
	// A chain is worked from left to right. It is flat so that a long sum needs no deep stack.
	chain struct {
		spot
		first expr
		links []link
	}
	comparison struct {
		spot
		relation    operator
		left, right expr
	}
)

type arrowKind uint8

const (
	multiple arrowKind = iota // ^3
	powerSum                  // ^[3]
	onePower                  // ^<3>
)

type link struct {
	spot
	operator operator
	operand  expr
}

// A side is a list of options as typed. It may trail off at its start or its end.
type side struct {
	options               []expr
	dotsBefore, dotsAfter bool
}

func (s side) isEndless() bool { return s.dotsBefore || s.dotsAfter }

func joined(first expr, op operator, second expr) *chain {
	return &chain{spot(first.place()), first, []link{{spot(second.place()), op, second}}}
}

func ungrouped(x expr) expr {
	for {
		g, ok := x.(*group)
		if !ok {
			return x
		}
		x = g.inside
	}
}
