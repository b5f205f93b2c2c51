package surreal

import "cmp"

// A cut is a place between numbers: one side (1 above, -1 below) of the
// neighbourhood of centre. The neighbourhood holds the numbers that differ from
// centre by a power of ω whose exponent is below scale, itself a cut; with no
// scale it is centre alone.
//
// So 0, 1, 2, … climb to the upper side of the neighbourhood of 0 whose scale
// is just above 0, and ½, ¾, ⅞, … climb to the lower side of the neighbourhood
// of 1 whose scale is just below 0.
//
// As an end of an interval, a nil *cut is no end at all.
type cut struct {
	centre quotient // 0 if it is all below scale
	side   int
	scale  *cut
}

func beside(x form, side int) *cut { return &cut{centre: x.overOne(), side: side} }

func newCut(centre quotient, side int, scale *cut) *cut {
	c := &cut{centre, side, scale}
	if centre.sign() == 0 || !c.notices(centre.lead().exponent) {
		c.centre = form(nil).overOne()
	}
	return c
}

// notices reports whether a step of ω^exponent leaves the neighbourhood.
func (c *cut) notices(exponent form) bool {
	return c.scale == nil || c.scale.cmp(beside(exponent, 1)) < 0
}

func (c *cut) cmp(d *cut) int {
	gap, differ := c.centre.gap(d.centre)
	var wider int
	switch {
	case c.scale != nil && d.scale != nil:
		wider = c.scale.cmp(d.scale)
	case c.scale != nil:
		wider = 1
	case d.scale != nil:
		wider = -1
	}
	switch {
	case differ && c.notices(gap.exponent) && d.notices(gap.exponent):
		return gap.coefficient.Sign()
	case wider > 0:
		return c.side
	case wider < 0:
		return -d.side
	}
	return cmp.Compare(c.side, d.side)
}

// sign tells on which side of 0 the cut lies.
func (c *cut) sign() int { return cmp.Or(c.centre.sign(), c.side) }

func (c *cut) neg() *cut {
	if c == nil {
		return nil
	}
	return &cut{c.centre.neg(), -c.side, c.scale}
}

func (c *cut) minus(t term) *cut {
	if c == nil {
		return nil
	}
	return newCut(c.centre.minus(t), c.side, c.scale)
}

// exponents returns the end of the leading exponents of the numbers on one
// side of a positive cut.
func (c *cut) exponents(side int) *cut {
	switch {
	case c == nil:
		return nil
	case c.centre.sign() == 0:
		return c.scale
	}
	return beside(c.centre.lead().exponent, -side)
}

func (c *cut) appendTo(data []byte) []byte {
	if c == nil {
		return append(data, 0)
	}
	return c.scale.appendTo(c.centre.below.appendTo(c.centre.above.appendTo(append(data, byte(c.side)))))
}
