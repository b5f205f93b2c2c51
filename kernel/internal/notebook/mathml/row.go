package mathml

import (
	"fmt"
	"html"
	"slices"
	"strings"
)

// A class decides the space around an atom, as in TeX.
type class uint8

const (
	ordinary class = iota
	operator       // \sum, \sin
	binary
	relation
	opening
	closing
	punctuation
	blank // explicit space, which its neighbours look past
)

// An atom is one item of a row, with its scripts.
type atom struct {
	class    class
	markup   string
	sub, sup string
	limits   bool // scripts go under and over it
}

func element(name, attributes string, children ...string) string {
	if attributes != "" {
		attributes = " " + attributes
	}
	return "<" + name + attributes + ">" + strings.Join(children, "") + "</" + name + ">"
}

// sign is a symbol with no space of its own: rows add that, by class.
func sign(text, attributes string) string {
	return element("mo", attributes+` lspace="0" rspace="0"`, html.EscapeString(text))
}

func fixedSign(text string) string { return sign(text, `stretchy="false"`) }

func space(width string) string {
	if strings.HasPrefix(width, "-") { // Chromium takes a negative width for 0
		return fmt.Sprintf(`<mspace style="margin-left:%s"></mspace>`, width)
	}
	return fmt.Sprintf(`<mspace width="%s"></mspace>`, width)
}

func (a atom) String() string {
	sub, sup, both := "msub", "msup", "msubsup"
	if a.limits {
		sub, sup, both = "munder", "mover", "munderover"
	}
	switch {
	case a.sub != "" && a.sup != "":
		return element(both, "", a.markup, a.sub, a.sup)
	case a.sub != "":
		return element(sub, "", a.markup, a.sub)
	case a.sup != "":
		return element(sup, "", a.markup, a.sup)
	}
	return a.markup
}

// join sets atoms side by side as one element.
func (p *parser) join(atoms []atom) string {
	if len(atoms) == 1 {
		return atoms[0].String()
	}
	demoteUnary(atoms)
	var row strings.Builder
	previous := blank
	for _, a := range atoms {
		if a.class != blank {
			if width := gap(previous, a.class, p.inScript); width != "" {
				row.WriteString(space(width))
			}
			previous = a.class
		}
		row.WriteString(a.String())
	}
	return element("mrow", "", row.String())
}

// demoteUnary makes a binary sign ordinary where it lacks an operand, as in -1 or {0|*}.
func demoteUnary(atoms []atom) {
	previous := &atom{class: opening}
	for i := range atoms {
		a := &atoms[i]
		switch {
		case a.class == blank:
			continue
		case a.class == binary && previous.class != ordinary && previous.class != closing:
			a.class = ordinary
		case previous.class == binary && slices.Contains([]class{relation, closing, punctuation}, a.class):
			previous.class = ordinary
		}
		previous = a
	}
	if previous.class == binary {
		previous.class = ordinary
	}
}

const thin, medium, thick = "0.17em", "0.22em", "0.28em"

func gap(left, right class, inScript bool) string {
	switch {
	case left == blank || left == opening:
		return ""
	case left == operator && right <= operator, right == operator && (left == ordinary || left == closing):
		return thin
	case inScript:
		return ""
	case left == punctuation:
		return thin
	case right == closing || right == punctuation:
		return ""
	case (left == relation) != (right == relation):
		return thick
	case left == binary || right == binary:
		return medium
	}
	return ""
}
