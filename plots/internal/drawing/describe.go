package drawing

import (
	"strconv"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/heap"
	"hackenbush/engine/position"
	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
)

// A census counts what a position is made of.
type census struct {
	sticks, terms int
	others        int // about how many counters and sticks of endless stalks would be drawn
	colors        [game.Green + 1]int
}

func count(p position.Position) census {
	terms := p.Terms()
	c := census{terms: len(terms)}
	counter := position.View{
		Figure: func(f hackenbush.Figure) {
			c.sticks += f.Len()
			for i := range f.Len() {
				c.colors[f.Edge(i).Color]++
			}
		},
		Heaps:   func(h heap.Heaps) { c.others += min(15*len(h.Sizes()), 100) },
		Endless: func(surreal.Signs) { c.others += 40 },
	}
	for _, term := range terms {
		counter.Show(term)
	}
	return c
}

func (c census) byColor(s Style) string {
	var counts []string
	for _, color := range []game.Color{game.Black, game.Red, game.Green} {
		if c.colors[color] > 0 {
			counts = append(counts, s.Say("%s "+s.Name(color), s.grouped(c.colors[color])))
		}
	}
	return strings.Join(counts, ", ")
}

func (c census) size(s Style) string {
	var sizes []string
	if c.terms > 1 {
		sizes = append(sizes, s.Say("%s terms", s.grouped(c.terms)))
	}
	if c.sticks == 1 {
		sizes = append(sizes, s.Say("1 stick"))
	} else if c.sticks > 0 {
		sizes = append(sizes, s.Say("%s sticks", s.grouped(c.sticks)))
	}
	return strings.Join(sizes, ", ")
}

// summary stands in for a position that is too big to draw.
func summary(p position.Position, style Style) []string {
	c := count(p)
	if style.Small {
		return []string{c.size(style)}
	}
	lines := []string{style.Say("Too big to draw: %s", c.size(style))}
	if c.sticks > 0 {
		lines = append(lines, c.byColor(style))
	}
	return lines
}

// Describe says what the layout shows, for those who cannot see it. Like the
// picture, it does not give a figure's value away.
func (l Layout) Describe(style Style) string {
	const limit = 80
	if l.tooBig {
		style.Small = false
		return strings.Join(summary(l.position, style), "; ")
	}
	var texts []string
	for _, term := range l.position.Terms() {
		if texts = append(texts, briefly(term, limit, style)); len(texts) > limit {
			break
		}
	}
	text := chart.Words(strings.Join(texts, " + "), limit)
	if l.position.IsMisere() {
		text = strings.Replace(text, " + misère", ", misère", 1)
	}
	switch c := count(l.position); {
	case c.terms == 0:
		return style.Say("The bare ground")
	case c.sticks > 0:
		return style.Say("%s (sticks: %s)", text, c.byColor(style))
	}
	return text
}

func briefly(term position.Term, limit int, style Style) (text string) {
	position.View{
		Value: func(v value.Value) {
			text, _ = v.Brief(game.ASCII, limit)
			text = "value(" + text + ")"
		},
		Endless: func(signs surreal.Signs) { text = style.Say("the stalk %v", signs) },
	}.Show(term)
	if text == "" {
		return term.String()
	}
	return text
}

// grouped writes a count with its thousands apart.
func (s Style) grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return s.Say("%s,%03d", s.grouped(n/1000), n%1000)
}
