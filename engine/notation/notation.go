// Package notation reads and evaluates value notation: {0 | ½}, ^*, ω/2 + 1,
// mean({3 || 2 | 1}), <0|½> = ¼. Every whole value that the engine writes in
// ASCII, Unicode or LaTeX reads back as the same value.
//
// A fault in the text, or in working it out, is an [*Error] that points at its
// place. If the context ends first, the error is the context's.
package notation

import (
	"context"
	"maps"
	"slices"

	"hackenbush/engine/value"
)

// Names gives values to names that a text may use. Nil has none. The notation's
// own words, such as w and mean, keep their meaning.
type Names map[string]value.Value

// Value returns the value of text. A comparison, or a function that gives a
// word, is an error here; [Evaluate] takes those too.
func Value(ctx context.Context, text string) (v value.Value, err error) {
	p := newParser(ctx, text, nil)
	defer p.catch(&err)
	return evaluator{ctx}.value(p.whole()), nil
}

// Evaluate works out text, which may be a value, a comparison, or a call of
// outcome or signs.
func Evaluate(ctx context.Context, text string, names Names) (r Result, err error) {
	p := newParser(ctx, text, names)
	defer p.catch(&err)
	return evaluator{ctx}.result(text, p.whole()), nil
}

// Run is [Evaluate] for one line of a script: a line such as g := {1|0} also
// stores its value in n, which must not be nil for that.
func (n Names) Run(ctx context.Context, line string) (r Result, err error) {
	p := newParser(ctx, line, n)
	defer p.catch(&err)
	name := p.definition()
	if name == "" {
		return evaluator{ctx}.result(line, p.whole()), nil
	}
	if n == nil {
		failf(0, "values cannot be named here")
	}
	typed := p.whole()
	n[name] = evaluator{ctx}.value(typed)
	return Result{answer: valueAnswer{n[name]}, typed: echoable(line, typed), name: name}, nil
}

// Check reports whether text reads as notation, and works nothing out. It
// returns the words that text uses, such as w or mean, as typed and sorted;
// after an error, those up to the fault.
func Check(text string, names Names) (words []string, err error) {
	p := newParser(context.Background(), text, names)
	defer func() { words = slices.Sorted(maps.Keys(p.words)) }()
	defer p.catch(&err)
	p.whole()
	return nil, nil
}

// Form returns the options of a bracket as they were typed, before any is
// simplified away: 1 and 5 for {1|5}. If text is anything but one bracket, ok
// is false. Of an endless list it gives the terms that were written.
func Form(ctx context.Context, text string, names Names) (left, right value.Side, ok bool, err error) {
	p := newParser(ctx, text, names)
	defer p.catch(&err)
	b, ok := ungrouped(p.whole()).(*bracket)
	if !ok {
		return left, right, false, nil
	}
	e := evaluator{ctx}
	return e.side(b.left), e.side(b.right), true, nil
}
