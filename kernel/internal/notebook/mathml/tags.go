package mathml

import (
	"cmp"
	"strconv"
)

// A tag is what stands at the end of a line to name it.
type tag struct {
	source string
	bare   bool // it has no brackets
}

func (p *parser) readTag() {
	if p.tag != nil {
		p.failf(`a line has only one \tag`)
	}
	bare := p.acceptRaw("*")
	p.tag = &tag{p.verbatim(), bare}
}

// takeTag ends a line. One with a label and no tag gets the next number, so that \eqref has something to show.
func (p *parser) takeTag() string {
	t, label := p.tag, p.label
	p.tag, p.label = nil, ""
	if label != "" {
		if t != nil {
			p.labels[label] = t.source
		} else if p.labels[label] == "" {
			p.numbered++
			p.labels[label] = strconv.Itoa(p.numbered)
		}
		t = cmp.Or(t, &tag{source: p.labels[label]})
	}
	if t == nil {
		return ""
	}
	if !t.bare {
		t.source = "(" + t.source + ")"
	}
	return element("mrow", "", space("2em"), p.text(t.source, ""))
}

func (p *parser) reference() string {
	label := p.verbatim()
	source, ok := p.labels[label]
	if !ok {
		p.failf(`no formula before this one has \label{%s}`, label)
	}
	if p.expansions++; p.expansions > maxExpansions {
		p.failf(`the tag of %s refers to itself`, label)
	}
	return p.text(source, "")
}
