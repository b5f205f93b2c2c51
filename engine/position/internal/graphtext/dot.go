package graphtext

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/typed"
)

const dotBlank = `(?:[\s\x{FEFF}\x{A0}]|//[^\n]*|#[^\n]*|/\*(?s:.*?)\*/)*`

var (
	dotStart = regexp.MustCompile(`^` + dotBlank + `(?i:(strict\s+)?(di)?graph)\b`)
	dotSkip  = regexp.MustCompile(`^` + dotBlank)
	dotToken = regexp.MustCompile(`^(?:--|->|"(?s:[^"\\]|\\.)*"|<(?:[^<>]|<[^<>]*>)*>|-?[\pL\pN_.]+|(?s:.))`)
)

func isDOT(text string) bool { return dotStart.MatchString(text[:min(len(text), 1<<14)]) }

type attributes map[string]word

// A dotEdge has its colour still to be settled, since a strict graph may give it again.
type dotEdge struct {
	from, to word
	attributes
}

// A dotReader follows the grammar at graphviz.org/doc/info/lang.html.
type dotReader struct {
	*graph
	token    word // empty at the end
	isName   bool
	end      int
	depth    int
	strict   map[[2]string]int // the edges by their ends, if the graph is strict
	directed bool
	found    []dotEdge
}

func (d *dotReader) advance() {
	d.end += len(dotSkip.FindString(d.text[d.end:]))
	text := dotToken.FindString(d.text[d.end:])
	d.token, d.end = word{text, d.end}, d.end+len(text)
	quoted := len(text) > 1 && (text[0] == '"' || text[0] == '<')
	if d.isName = quoted || strings.ContainsFunc(text, isWordRune) || strings.HasPrefix(text, "_"); quoted {
		d.token.text = strings.ReplaceAll(text[1:len(text)-1], `\"`, `"`)
	}
}

func (d *dotReader) is(mark string) bool {
	isQuoted := d.token.at < len(d.text) && d.isName && strings.ContainsAny(d.text[d.token.at:][:1], `"<`)
	return !isQuoted && strings.EqualFold(d.token.text, mark)
}

func (d *dotReader) accept(mark string) bool {
	found := d.is(mark)
	if found {
		d.advance()
	}
	return found
}

func (d *dotReader) expected(what string) error {
	if d.is("") {
		return d.errorf(len(strings.TrimRightFunc(d.text, typed.IsBlank)), "this DOT graph ends too soon: expected %s", what)
	}
	return d.errorf(d.token.at, "in this DOT graph, expected %s, but found %.30q", what, d.token.text)
}

func (d *dotReader) name() (word, error) {
	name := d.token
	if !d.isName {
		return name, d.expected("a name")
	}
	d.advance()
	return name, nil
}

func (g *graph) readDOT() error {
	d := &dotReader{graph: g}
	if d.advance(); d.accept("strict") {
		d.strict = map[[2]string]int{}
	}
	d.directed = d.is("digraph")
	if d.advance(); d.isName {
		d.advance()
	}
	if _, err := d.block(nil); err != nil {
		return err
	}
	if d.accept(";"); !d.is("") {
		return d.errorf(d.token.at, "the DOT graph has ended, and a text holds only one")
	}
	return d.settleEdges()
}

// block reads statements in braces, and returns the vertices that they name.
func (d *dotReader) block(defaults attributes) (vertices []word, err error) {
	const deepest = 100
	if d.depth++; d.depth > deepest {
		return nil, d.errorf(d.token.at, "subgraphs are nested more than %d deep, which is the limit", deepest)
	}
	if !d.accept("{") {
		return nil, d.expected("{")
	}
	own, seen := attributes{}, map[string]bool{}
	maps.Copy(own, defaults)
	for !d.accept("}") {
		named, err := d.statement(own)
		if err != nil {
			return nil, err
		}
		for _, v := range named {
			if !seen[v.text] {
				seen[v.text], vertices = true, append(vertices, v)
			}
		}
	}
	d.depth--
	return vertices, nil
}

func (d *dotReader) statement(defaults attributes) (vertices []word, err error) {
	list := attributes{}
	switch {
	case d.is(""):
		return nil, d.expected("}")
	case d.accept(";"):
		return nil, nil
	case d.accept("edge"):
		return nil, d.attributes(defaults)
	case d.accept("node"):
		return nil, d.attributes(list)
	case d.accept("graph"):
		err = d.attributes(list)
		d.setOnGraph(list)
		return nil, err
	}
	var chain [][]word
	for more := true; more; more = d.accept("--") || d.accept("->") {
		ends, err := d.ends(defaults)
		if err != nil {
			return nil, err
		}
		chain = append(chain, ends)
	}
	if vertices = slices.Concat(chain...); len(vertices) == 1 && d.accept("=") {
		value, err := d.name()
		d.setOnGraph(attributes{strings.ToLower(vertices[0].text): value})
		return nil, err
	}
	if err := d.attributes(list); err != nil {
		return nil, err
	}
	if len(chain) == 1 && (isTrue(list["ground"]) || groundName.MatchString(list["label"].text)) {
		for _, v := range vertices {
			d.grounds[v.text] = true
		}
	}
	return vertices, d.join(chain, defaults, list)
}

func isTrue(value word) bool {
	return slices.Contains([]string{"true", "yes", "1"}, strings.ToLower(value.text))
}

func (d *dotReader) setOnGraph(list attributes) {
	for _, key := range []string{"misere", "misère", "root"} {
		if value := list[key]; isTrue(value) || key == "root" && value.text != "" && value.text != "0" && !groundName.MatchString(value.text) {
			typed.Notef(d.ctx, "The graph's attribute %s was ignored. Play is normal, and the attribute that names the ground is ground.", key)
		}
	}
	d.childish = d.childish || isTrue(list["childish"])
	for name := range strings.FieldsSeq(strings.ReplaceAll(list["ground"].text, ",", " ")) {
		d.grounds[name] = true
	}
}

// ends reads a subgraph, or vertices with commas between them.
func (d *dotReader) ends(defaults attributes) (vertices []word, err error) {
	if d.accept("subgraph") && d.isName {
		d.advance()
	}
	if d.is("{") {
		return d.block(defaults)
	}
	for more := true; more; more = d.accept(",") {
		name, err := d.name()
		for err == nil && d.accept(":") { // a port
			_, err = d.name()
		}
		if err != nil {
			return nil, err
		}
		vertices = append(vertices, name)
	}
	return vertices, nil
}

func (d *dotReader) attributes(into attributes) error {
	for d.accept("[") {
		for !d.accept("]") {
			key, err := d.name()
			if err == nil && !d.accept("=") {
				err = d.expected("=, as in [color=red]")
			}
			if err == nil {
				into[strings.Replace(strings.ToLower(key.text), "colour", "color", 1)], err = d.name()
			}
			if err != nil {
				return err
			}
			_ = d.accept(",") || d.accept(";")
		}
	}
	return nil
}

// join adds an edge from each vertex of one link in a chain to each of the next.
func (d *dotReader) join(chain [][]word, defaults, list attributes) error {
	const most = 1 << 20 // a few words can ask for any number
	for i := 1; i < len(chain); i++ {
		for _, from := range chain[i-1] {
			for _, to := range chain[i] {
				if len(d.found) == most {
					return d.errorf(from.at, "a DOT graph can have at most %d edges", most)
				}
				ends := d.key(from, to)
				if earlier, ok := d.strict[ends]; ok {
					maps.Copy(d.found[earlier].attributes, list)
					continue
				}
				if d.strict != nil {
					d.strict[ends] = len(d.found)
				}
				e := dotEdge{from, to, attributes{}}
				for _, key := range []string{"color", "label", "style"} {
					e.attributes[key] = cmp.Or(list[key], defaults[key])
				}
				d.found = append(d.found, e)
			}
		}
	}
	return d.ctx.Err()
}

func (d *dotReader) key(from, to word) [2]string {
	if d.directed {
		return [2]string{from.text, to.text}
	}
	return [2]string{min(from.text, to.text), max(from.text, to.text)}
}

// settleEdges takes an edge with no colour for black, as Graphviz draws it,
// unless something suggests that it was not meant as Black's.
func (d *dotReader) settleEdges() error {
	d.found = slices.DeleteFunc(d.found, func(e dotEdge) bool {
		isGround := func(v word) bool { return d.grounds[v.text] || groundName.MatchString(v.text) }
		drawsTheGround := e.attributes["color"].text == "" && e.from.text != e.to.text && isGround(e.from) && isGround(e.to)
		return drawsTheGround || strings.Contains(e.attributes["style"].text, "invis")
	})
	has := func(part string) bool {
		return slices.ContainsFunc(d.found, func(e dotEdge) bool {
			return e.attributes["color"].text != "" && strings.Contains(strings.ToLower(e.attributes["color"].text), part)
		})
	}
	plainIsBlack, arrows, twoWay := has("") && !has("blue"), map[[2]string]bool{}, false
	for _, e := range d.found {
		color, label := game.Black, e.attributes["label"].text
		switch name := e.attributes["color"]; {
		case name.text != "":
			var err error
			if color, err = d.color(name); err != nil {
				return err
			}
		case !plainIsBlack:
			return d.errorf(e.from.at, "the edge from %.30s to %.30s has no colour: add [color=blue], [color=red] or [color=green]", e.from.text, e.to.text)
		}
		if d.directed && !twoWay && e.from.text != e.to.text && arrows[d.key(e.to, e.from)] {
			twoWay = true
			typed.Notef(d.ctx, "The arrows %.30s -> %.30s and %.30[2]s -> %.30[1]s were read as two sticks. For one stick, leave one of them out.", e.to.text, e.from.text)
		}
		arrows[d.key(e.from, e.to)] = true
		if err := d.add(edge{e.from, e.to, color, label}); err != nil {
			return err
		}
	}
	return nil
}
