package misere

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/allowance"
)

const longestText = 1 << 20

// String returns the text of Format, or says that it is too long.
func (f Form) String() string {
	text, err := f.Format(context.Background())
	if err != nil {
		return "(" + err.Error() + ")"
	}
	return text
}

// Format writes f as the books do, within *[ and ]. A number alone is a Nim heap.
// Otherwise the options run together, as in *[2#0]: a digit is a heap, # means
// "the game whose one option is", parentheses hold the options of an option, and
// 2[3] is the sum of heaps 2 and 3. Among options a heap of 12 is (*12), and
// options that would look like one number are parted by commas.
func (f Form) Format(ctx context.Context) (string, error) {
	if f.code == "" {
		return "*[" + strconv.Itoa(f.heap) + "]", nil
	}
	return allowance.Run(ctx, func(a *allowance.Allowance) string {
		w := writer{newTable(a), map[*node]string{}}
		n := w.load(f)
		text := w.item(n)
		if rest, _ := w.summands(n); rest == n && len(n.options) > 1 {
			text = text[1 : len(text)-1]
		}
		if strings.Trim(text, "0123456789") == "" {
			text = strings.Join(strings.Split(text, ""), ",")
		}
		return "*[" + text + "]"
	})
}

type writer struct {
	*table
	items map[*node]string
}

func (w writer) item(n *node) string {
	text, known := w.items[n]
	if known {
		return text
	}
	switch rest, heaps := w.summands(n); {
	case n.isHeap && n.birthday < 10:
		text = strconv.Itoa(n.birthday)
	case n.isHeap:
		text = "(*" + strconv.Itoa(n.birthday) + ")"
	case rest != n:
		text = w.item(rest) + "[" + w.run(heaps) + "]"
	case len(n.options) == 1:
		text = w.item(n.options[0]) + "#"
	default:
		text = "(" + w.run(n.options) + ")"
	}
	w.a.Spend(len(text))
	w.items[n] = text
	return text
}

// run writes forms from the last to the first.
func (w writer) run(forms []*node) string {
	var text strings.Builder
	for _, n := range slices.Backward(forms) {
		if text.WriteString(w.item(n)); text.Len() > longestText {
			allowance.Check(fmt.Errorf("%w: the whole text of this misère form has more than %d characters", game.ErrTooLarge, longestText))
		}
	}
	return text.String()
}

// summands takes off n each Nim heap that one move removes whole.
func (w writer) summands(n *node) (rest *node, heaps []*node) {
	for i := 0; !n.isHeap && i < len(n.options); i++ {
		option := n.options[i]
		size := n.birthday - option.birthday
		if (!option.isHeap || option.birthday >= size) && w.genus(option).normal^size == w.genus(n).normal && w.add(option, w.heap(size)) == n {
			n, heaps, i = option, append(heaps, w.heap(size)), -1
		}
	}
	slices.SortFunc(heaps, compare)
	return n, heaps
}

// A SyntaxError is a fault in the text of a form.
type SyntaxError struct {
	Offset  int // in bytes
	Message string
}

func (e *SyntaxError) Error() string { return e.Message }

// Parse reads what Format writes. It also reads options in square brackets with
// commas between them, where every number is a heap: *[[2],0] is *[2#0].
func Parse(ctx context.Context, text string) (Form, error) {
	return allowance.Run(ctx, func(a *allowance.Allowance) (f Form) {
		p := parser{table: newTable(a), text: text}
		p.expect("*")
		p.expect("[")
		if size, isHeap := p.numberBefore("]"); isHeap {
			f.heap = size
			p.expect("]")
		} else {
			f = p.export(p.outermost())
		}
		if p.skipSpaces(); p.at < len(text) {
			p.fail("expected the end of the misère form")
		}
		return f
	})
}

type parser struct {
	*table
	text      string
	at, depth int
}

func (p *parser) fail(message string) { allowance.Check(&SyntaxError{p.at, message}) }

func (p *parser) skipSpaces() { p.at = len(p.text) - len(strings.TrimLeft(p.text[p.at:], " ")) }

func (p *parser) accept(token string) bool {
	p.skipSpaces()
	found := strings.HasPrefix(p.text[p.at:], token)
	if found {
		p.at += len(token)
	}
	return found
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.fail("expected " + token + " in a misère form, as in *[2#0] or *[[2],0]")
	}
}

// numberBefore takes a number if one of the endings follows it.
func (p *parser) numberBefore(endings string) (int, bool) {
	p.skipSpaces()
	rest := strings.TrimLeft(p.text[p.at:], "0123456789")
	digits := p.text[p.at : len(p.text)-len(rest)]
	if digits == "" || strings.IndexAny(strings.TrimLeft(rest, " "), endings) != 0 {
		return 0, false
	}
	size, err := strconv.Atoi(digits)
	if err != nil {
		p.fail("this heap is too large")
	}
	p.at += len(digits)
	return size, true
}

// outermost reads what stands in *[ and ]. One item alone is the game itself,
// unless it is in brackets: *[[2]] lists the one option *2.
func (p *parser) outermost() *node {
	start := p.at
	if !p.accept("[") && !p.accept("]") {
		if only := p.item(); p.accept("]") {
			return only
		}
	}
	p.at = start
	options := p.list()
	if len(options) == 1 && strings.HasPrefix(strings.TrimLeft(p.text[start:], " "), "[") {
		return options[0]
	}
	return p.form(options)
}

// list reads options up to a closing square bracket.
func (p *parser) list() (options []*node) {
	p.enter()
	for first := true; !p.accept("]"); first = false {
		if !first {
			p.expect(",")
		}
		if size, isHeap := p.numberBefore(",]"); isHeap {
			options = append(options, p.heap(size))
		} else if p.accept("[") {
			options = append(options, p.form(p.list()))
		} else {
			options = append(options, p.items()...)
		}
	}
	p.depth--
	return options
}

func (p *parser) enter() {
	if p.depth++; p.depth > game.MaxDepth {
		p.fail("this misère form is nested too deeply")
	}
}

func (p *parser) items() []*node {
	all := []*node{p.item()}
	for p.skipSpaces(); strings.IndexAny(p.text[p.at:min(p.at+1, len(p.text))], "0123456789(") == 0; p.skipSpaces() {
		all = append(all, p.item())
	}
	return all
}

func (p *parser) item() (n *node) {
	p.enter()
	switch {
	case p.accept("(*"):
		size, isHeap := p.numberBefore(")")
		if !isHeap {
			p.fail("expected the size of a heap, as in (*12)")
		}
		n = p.heap(size)
		p.expect(")")
	case p.accept("("):
		n = p.form(p.items())
		p.expect(")")
	case p.at < len(p.text) && '0' <= p.text[p.at] && p.text[p.at] <= '9':
		n = p.heap(int(p.text[p.at] - '0'))
		p.at++
	default:
		p.fail("expected a heap, or options in parentheses, as in *[2#0] or *[(32)1]")
	}
	for {
		switch {
		case p.accept("#"):
			n = p.form([]*node{n})
		case p.accept("["):
			for _, summand := range p.items() {
				n = p.add(n, summand)
			}
			p.expect("]")
		default:
			p.depth--
			return n
		}
	}
}
