package hackenbush

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/typed"
)

// Parse reads one figure: a graph string such as "l(l;rl)" or ":Geeee:G", a
// string of signs such as "+--", or either inside "childish(…)". Package
// position reads sums and the other games. An error names its column, and has
// a method Caret() string that shows the place.
func Parse(text string) (Figure, error) {
	const opening = "childish("
	start, end := typed.SkipBlanks(text, 0), len(strings.TrimRightFunc(text, typed.IsBlank))
	if end-start <= len(opening) || !strings.EqualFold(text[start:start+len(opening)], opening) {
		return parseGraph(text, 0, len(text))
	}
	if text[end-1] != ')' {
		return Figure{}, typed.Errorf(text, start+len(opening)-1, unclosedBracket)
	}
	f, err := parseGraph(text, start+len(opening), end-1)
	return f.WithChildish(err == nil), err
}

const unclosedBracket = `this "(" is never closed: add a ")"`

func parseGraph(text string, start, end int) (Figure, error) {
	if signs, ok := typed.Signs(text[start:end]); ok {
		colors := make([]game.Color, len(signs))
		for i := range signs {
			colors[i] = game.Black
			if signs[i] == '-' {
				colors[i] = game.Red
			}
		}
		return Stalk(colors...)
	}
	p := graphParser{whole: text, text: text[:end], at: start, named: map[string]int{}}
	if err := p.walks(); err != nil {
		return Figure{}, err
	}
	f := pack(p.edges)
	if err := p.checkGrounded(f); err != nil {
		return Figure{}, err
	}
	return f, nil
}

// A graphParser keeps its own stack of brackets, so they nest to any depth.
type graphParser struct {
	whole    string // for errors
	text     string // up to the end of the graph
	at       int
	edges    []Edge
	vertices int
	named    map[string]int
	open     []fork
	starts   []walkStart
}

// A fork is an open bracket, and the vertex that its branches leave from.
type fork struct{ offset, vertex int }

type walkStart struct{ offset, vertex, firstEdge int }

// A token is one character, a colour word, or the text between braces.
type token struct {
	text       string
	start, end int
}

func (t token) atEnd() bool { return t.start == t.end }

func (t token) isPortuguese() bool {
	return slices.Contains([]string{"preto", "preta", "azul", "vermelho", "vermelha", "verde"}, strings.ToLower(t.text))
}

func (p *graphParser) errorf(offset int, format string, args ...any) error {
	return typed.Errorf(p.whole, offset, format, args...)
}

// peek returns the next token. A vertex's name is never a word, and may be a comma.
func (p *graphParser) peek(asName bool) (token, error) {
	start := typed.SkipBlanks(p.text, p.at)
	for !asName && strings.HasPrefix(p.text[start:], ",") {
		if len(p.open) > 0 {
			return token{}, p.errorf(start, `inside brackets, branches are separated by ";", not by ","`)
		}
		start = typed.SkipBlanks(p.text, start+1)
	}
	rest := p.text[start:]
	if strings.HasPrefix(rest, "{") {
		inside, _, closed := strings.Cut(rest[1:], "}")
		if !closed {
			return token{}, p.errorf(start, `this "{" is never closed: add a "}"`)
		}
		return token{inside, start, start + len(inside) + 2}, nil
	}
	_, size := leadingColor(rest)
	if size == 0 || asName {
		_, size = utf8.DecodeRuneInString(rest)
	}
	return token{rest[:size], start, start + size}, nil
}

// accept consumes the next token if it is this mark.
func (p *graphParser) accept(mark string) bool {
	t, err := p.peek(false)
	if err != nil || t.text != mark {
		return false
	}
	p.at = t.end
	return true
}

// vertex reads an optional dot and an optional name.
func (p *graphParser) vertex() (int, error) {
	p.accept(".")
	if p.accept(":") {
		name, err := p.peek(true)
		if err != nil {
			return 0, err
		}
		if name.atEnd() {
			return 0, p.errorf(p.at-1, `":" must be followed by a vertex's name, such as :A or :{top}`)
		}
		p.at = name.end
		if v, ok := p.named[name.text]; ok {
			return v, nil
		}
		p.named[name.text] = p.vertices
	}
	p.vertices++
	return p.vertices - 1, nil
}

func (p *graphParser) startWalk(offset int) (int, error) {
	v, err := p.vertex()
	p.starts = append(p.starts, walkStart{offset, v, len(p.edges)})
	return v, err
}

func (p *graphParser) walks() error {
	current, err := p.startWalk(p.at)
	afterGroup := false
	for t := (token{}); err == nil; {
		before := t
		if t, err = p.peek(false); err != nil {
			break
		}
		p.at = t.end
		if strings.EqualFold(t.text, "e") && before.isPortuguese() {
			if after, _ := p.peek(false); after.isPortuguese() { // so this is "and", and not CGSuite's green
				continue
			}
		}
		color, size := leadingColor(t.text)
		switch {
		case t.atEnd() && len(p.open) > 0:
			return p.errorf(p.open[len(p.open)-1].offset, unclosedBracket)
		case t.atEnd():
			return nil
		case t.text == ")" && len(p.open) == 0:
			return p.errorf(t.start, `this ")" closes nothing`)
		case t.text == ")":
			p.open = p.open[:len(p.open)-1]
		case t.text == ";" && len(p.open) > 0:
			current = p.open[len(p.open)-1].vertex
		case t.text == ";":
			if typed.Trim(p.text[p.at:]) != "" {
				current, err = p.startWalk(t.start)
			}
		case t.text != "(" && (size == 0 || size != len(t.text)):
			return p.stray(t)
		case afterGroup:
			return p.errorf(t.start, `only ";" or ")" can follow ")": to carry on from a branch, write inside its brackets; to stand figures side by side, put "+" between them`)
		case t.text == "(":
			p.open = append(p.open, fork{t.start, current})
		case len(p.edges) == MaxEdges:
			return p.errorf(t.start, "%v", errTooManyEdges)
		default:
			from := current
			current, err = p.vertex()
			p.edges = append(p.edges, Edge{from, current, color})
		}
		afterGroup = t.text == ")"
	}
	return err
}

// stray explains a token that cannot stand where a colour is due.
func (p *graphParser) stray(t token) error {
	const colors = "write l or b for black, r for red, and g or e for green"
	switch t.text {
	case ":", ".":
		return p.errorf(t.start, "%q cannot come here: a vertex is named once, straight after its edge, as in l:A", t.text)
	case "+", "-", "−", "–":
		return p.errorf(t.start, "%q is not a colour: signs make a stalk only on their own, as in +--; %s", t.text, colors)
	case ">", "<":
		return p.errorf(t.start, "%q is not a colour, and Hackenbush edges have no direction", t.text)
	}
	if before := p.text[:t.start]; len(before) >= 2 && before[len(before)-2] == ':' {
		return p.errorf(t.start, "%q is not a colour; a vertex's name is one character, or longer in braces, as in :{top}", t.text)
	}
	if p.text[t.start] == '{' || strings.ContainsAny(t.text, "0123456789*^|") {
		return p.errorf(t.start, "%.20q is not a colour: %s; a value stands in a figure as value(1/2)", t.text, colors)
	}
	return p.errorf(t.start, "%q is not a colour: %s", t.text, colors)
}

// checkGrounded finds a walk that never meets the ground's.
func (p *graphParser) checkGrounded(f Figure) error {
	if len(p.starts) == 1 {
		return nil
	}
	grounded := make([]bool, p.vertices)
	grounded[0] = true
	for i, stands := range f.standingWithout(-1) {
		grounded[p.edges[i].U], grounded[p.edges[i].V] = stands, stands
	}
	for _, walk := range p.starts {
		if !grounded[walk.vertex] {
			return p.errorf(walk.offset, `what follows this ";" does not reach the ground: outside brackets ";" starts at a new vertex; to stand two things on the ground, write (l;r) or l + r`)
		}
	}
	return nil
}
