package position

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hackenbush/engine/classic"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
	"hackenbush/engine/internal/typed"
	"hackenbush/engine/notation"
	"hackenbush/engine/position/internal/graphtext"
	"hackenbush/engine/surreal"
)

// Parse reads a position in figure notation, such as "lr + childish(lrr) +
// kayles(7) + value(1/2)", or in JSON, or a figure as a list of edges or in
// Graphviz's DOT. An error in the text names its column, and has a method
// Caret() string that shows the place. For notes, see [notation.WithNotes].
func Parse(ctx context.Context, text string) (Position, error) {
	var notes []string
	p, err := parse(typed.WithNotes(ctx, func(note string) { notes = append(notes, note) }), text)
	const most = 3 // a long sum may repeat one slip in every term
	for _, note := range slices.Compact(notes[:min(len(notes), most)]) {
		if err == nil {
			typed.Notef(ctx, "%s", note)
		}
	}
	return p, err
}

func parse(ctx context.Context, text string) (p Position, err error) {
	if signsInTeX.MatchString(text) {
		text = withoutTeX.Replace(text)
	}
	if jsonStart.MatchString(text) {
		p, err = parseJSON(ctx, []byte(text))
	} else {
		p, err = parser{ctx: ctx, text: text}.sum(0, len(text))
	}
	if err == nil || ctx.Err() != nil || jsonObject.MatchString(text) {
		return p, err
	}
	if f, ok, err := graphtext.Parse(ctx, text); ok {
		return Of(Figure{f}), err
	}
	return p, err
}

var jsonObject = regexp.MustCompile(`^[\s\x{FEFF}\[]*\{\s*["'“]?\pL`)

// jsonStart tells JSON from a graph string that opens with a token in braces.
var jsonStart = regexp.MustCompile(`^[\s\x{FEFF}]*(\{\s*(["'“}]|\w+\s*:)|\[)`)

// A parser's methods read the part of its text from start to end.
type parser struct {
	ctx      context.Context
	text     string
	childish bool
	misere   bool
}

func (p parser) errorf(offset int, format string, args ...any) error {
	return typed.Errorf(p.text, offset, format, args...)
}

func (p parser) sum(start, end int) (Position, error) {
	if _, signs := typed.Signs(p.text[start:end]); signs || typed.Trim(p.text[start:end]) == "" {
		return p.figure(start, end)
	}
	if endlessSigns.MatchString(p.text[start:end]) {
		return p.endless(start, end)
	}
	var sum Position
	edges := 0
	for from := start; ; {
		to := p.next('+', from, end)
		if typed.Trim(p.text[from:to]) == "" {
			return Position{}, p.errorf(max(start, from-1), `"+" needs a figure on each side, as in lr + r`)
		}
		term, err := p.term(typed.SkipBlanks(p.text, from), to)
		if err != nil {
			return Position{}, err
		}
		if f, ok := term.last.(Figure); ok {
			edges += f.Len()
		}
		if edges > hackenbush.MaxEdges {
			return Position{}, p.errorf(from, "a position can have at most %d edges", hackenbush.MaxEdges)
		}
		if from > start && term.IsMisere() != sum.IsMisere() {
			return Position{}, p.errorf(from-1, "a sum is played under one rule: put all of it inside misere(…)")
		}
		if sum = Sum(sum, term); to == end {
			return sum, p.ctx.Err()
		}
		from = to + 1
	}
}

// endlessSigns matches the start of a sign expansion such as +--(+-)^w.
var endlessSigns = regexp.MustCompile(`^[\s\x{FEFF}()+−–-]*[+−–-][\s)]*\^`)

// next returns the offset of the first mark that is outside all brackets and
// is not a vertex's name, or end if there is none.
func (p parser) next(mark byte, start, end int) int {
	depth, first := 0, typed.SkipBlanks(p.text, start)
	for i := start; i < end; i++ {
		switch c := p.text[i]; {
		case c == mark && depth == 0:
			return i
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == ':':
			if name := typed.SkipBlanks(p.text[:end], i+1); name < end && p.text[name] != '{' {
				i = name
			}
		case c == '{':
			length := strings.IndexByte(p.text[i:end], '}')
			if length < 0 {
				return end
			}
			i += length
		}
		// A value, an expansion or another game has its own rules: only its parentheses count.
		if c := p.text[i] | 0x20; c == 'v' || c == 'e' || c == 'l' && strings.HasPrefix(p.text[i+1:], "oopy") || i == first {
			if name, open := p.call(i, end); name == "value" || name == "loopy" || name == "endless" || notationOf(p.ctx, name) != nil {
				i = min(p.closing(open, end), end-1)
			}
		}
	}
	return end
}

// closing returns the offset of the parenthesis that closes the one at open, or end.
func (p parser) closing(open, end int) int {
	depth := 0
	for i := open; i < end; i++ {
		switch p.text[i] {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return end
}

// word returns the short run of letters at start, in lower case, and where it ends.
func (p parser) word(start, end int) (string, int) {
	const longest = 32
	head := p.text[start:min(end, start+longest)]
	word := head[:len(head)-len(strings.TrimLeftFunc(head, unicode.IsLetter))]
	return strings.ReplaceAll(strings.ToLower(word), "è", "e"), start + len(word)
}

// call returns the name before an opening parenthesis, and the offset of that.
func (p parser) call(start, end int) (name string, open int) {
	name, open = p.word(start, end)
	if open = typed.SkipBlanks(p.text[:end], open); open == end || p.text[open] != '(' {
		return "", 0
	}
	return name, open
}

var termExamples = func() map[string]string {
	examples := map[string]string{
		"childish": "childish(lrr)", "value": "value(1/2)", "endless": "endless(+--(+-)^w)",
		"grundy": "grundy(13)", "misere": "misere(nim(1,2))", "loopy": "loopy(over)",
		"kayles": "kayles(7)", "nim": "nim(3,4,5)", "octal": "octal(0.137, 9)", "subtraction": "subtraction({1,3,4}, 10)",
	}
	for _, g := range classic.Games() {
		examples[g.Name()] = g.Example()
	}
	return examples
}()

func (p parser) term(start, end int) (Position, error) {
	if from, to, ok := p.negated(start, end); ok {
		inside, err := p.term(from, to)
		return inside.Neg(), err
	}
	name, open := p.call(start, end)
	game := notationOf(p.ctx, name)
	if termExamples[name] == "" && game == nil {
		return p.figure(start, end)
	}
	closing := p.closing(open, end)
	if name == "childish" || name == "misere" {
		closing = p.next(')', open+1, end)
	}
	if closing == end {
		return Position{}, p.errorf(open, `this "(" is never closed: add a ")"`)
	}
	if after := typed.SkipBlanks(p.text[:end], closing+1); after < end {
		return Position{}, p.errorf(after, `expected "+" or the end after %s(…)`, name)
	}
	switch name {
	case "childish":
		return p.childishSum(start, open+1, closing)
	case "endless":
		return p.endless(open+1, closing)
	case "misere":
		return p.misereSum(start, open+1, closing)
	case "value":
		v, err := notation.Value(p.ctx, p.text[open+1:closing])
		return Of(Value{v}), p.placed(err, open+1, closing)
	case "loopy":
		v, err := notation.Loopy(p.ctx, p.text[open+1:closing])
		return OfLoopy(v), p.placed(err, open+1, closing)
	}
	if game != nil {
		return p.state(game, open+1, closing)
	}
	heaps, err := heap.Parse(name, p.text[open+1:closing])
	if err != nil {
		return Position{}, p.errorf(open+1, "%v", err)
	}
	p.noteCommas(name, p.text[open+1:closing])
	return Of(Heaps{heaps}), nil
}

func (p parser) figure(start, end int) (Position, error) {
	f, err := hackenbush.Parse(p.text[start:end])
	fault, ok := errors.AsType[*typed.Error](err)
	if !ok {
		p.noteSeveral(start, end)
		return Of(Figure{f}), err
	}
	if word, _ := p.word(start, end); fault.Offset < len(word) {
		for name, example := range termExamples {
			if len(word) > 2 && typed.NearMiss(word, name) {
				return Position{}, p.errorf(start, "%q is not a row of colours: did you mean something like %s?", word, example)
			}
		}
	}
	return Position{}, p.errorf(start+fault.Offset, "%s", fault.Message)
}

func (p parser) childishSum(keyword, start, end int) (Position, error) {
	if p.childish {
		return Position{}, p.errorf(keyword, "this is already inside childish(…)")
	}
	p.childish = true
	inside, err := p.sum(start, end)
	if err != nil {
		return Position{}, err
	}
	if inside, err = inside.Childish(); err != nil {
		return Position{}, p.errorf(keyword, "%v", err)
	}
	return inside, nil
}

func (p parser) misereSum(keyword, start, end int) (Position, error) {
	if p.misere {
		return Position{}, p.errorf(keyword, "this is already inside misere(…)")
	}
	p.misere = true
	inside, err := p.sum(start, end)
	if err != nil {
		return Position{}, err
	}
	return inside.Misere(), nil
}

func (p parser) endless(start, end int) (Position, error) {
	signs, err := surreal.ParseSigns(typed.Trim(p.text[start:end]))
	if err != nil {
		return Position{}, p.errorf(start, "in this endless stalk: %v", err)
	}
	return Of(Endless{signs}), nil
}

// placed moves an error of value notation to its place in the whole text.
func (p parser) placed(err error, start, end int) error {
	fault, ok := errors.AsType[*notation.Error](err)
	if !ok || p.ctx.Err() != nil {
		return err
	}
	for range fault.Line - 1 {
		start += strings.IndexByte(p.text[start:end], '\n') + 1
	}
	for range fault.Column - 1 {
		_, size := utf8.DecodeRuneInString(p.text[start:end])
		start += size
	}
	return p.errorf(start, "%s", fault.Message)
}
