package drawing

import (
	"math"
	"strings"

	"hackenbush/engine/game"
	"hackenbush/engine/surreal"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
	"hackenbush/plots/internal/typeset"
)

// A climber draws a stalk from the ground up.
type climber struct {
	painter
	sketch *linework.Sketch
	height float64
}

// endless draws a stalk whose endless stretches shrink toward their limits.
// Beside each limit stands the number of times that its block repeats.
func (p painter) endless(s *linework.Sketch, signs surreal.Signs) {
	pieces := signs.Pieces()
	shown := pieces[:min(len(pieces), p.pick(8, 4))]
	c := &climber{painter: p, sketch: s}
	c.unit = settled(min(p.unit, max(p.unit/2.5, float64(p.pick(280, 90))/max(c.units(shown), 1))))
	s.Reserve(linework.Box{Left: -2, Right: 2, Top: c.unit})
	c.pieces(shown)
	if len(shown) < len(pieces) {
		c.skip("")
	}
}

// units is about how many whole sticks high some pieces are drawn.
func (c *climber) units(pieces []surreal.Piece) (units float64) {
	for _, piece := range pieces {
		if block, _ := c.endlessBlock(piece); block != nil {
			units += c.units(block)
		} else if _, finite := piece.Times.Rat(); finite {
			units += float64(min(len(piece.Block), longStretch))
		} else {
			units += 0.85 / (1 - shrinking(piece))
		}
	}
	return units
}

// endlessBlock returns the first pieces of a block that is itself endless, and whether they are all.
func (c *climber) endlessBlock(piece surreal.Piece) (pieces []surreal.Piece, whole bool) {
	if !strings.Contains(piece.Block, "^") {
		return nil, false
	}
	block, _ := surreal.ParseSigns(piece.Block) // Pieces writes what it reads
	pieces = block.Pieces()
	most := c.pick(6, 2)
	return pieces[:min(len(pieces), most)], len(pieces) <= most
}

func (c *climber) pieces(pieces []surreal.Piece) {
	for _, piece := range pieces {
		block, whole := c.endlessBlock(piece)
		switch times, finite := piece.Times.Rat(); {
		case block != nil:
			c.bracketed(block, whole, piece.Times)
		case !finite:
			c.shrink(piece)
		case times.IsInt() && times.Num().IsInt64() && times.Num().Int64() == 1:
			c.stretch(piece.Block)
		default:
			c.sticks(piece.Block)
			c.skip("× " + piece.Times.Unicode())
			c.sticks(piece.Block)
		}
	}
}

// bracketed draws an endless block once, beside a bracket that says how often it repeats.
func (c *climber) bracketed(block []surreal.Piece, whole bool, times surreal.Number) {
	left := -float64(c.pick(16, 10))
	foot := complex(left, c.height+1)
	if c.pieces(block); !whole {
		c.skip("")
	}
	head := complex(left, c.height-1)
	c.sketch.Line(rule(theme.Muted, 0.6), foot+3, foot, head, head+3)
	c.sketch.TextBeside(asideFont, (foot+head)/2-3, -1, times.Unicode()+" ×")
	c.skip("")
}

// longStretch is the most single sticks that are drawn in a row.
const longStretch = 12

func (c *climber) stretch(signs string) {
	if len(signs) <= longStretch {
		c.sticks(signs)
		return
	}
	const first, last = 6, 2
	c.sticks(signs[:first])
	c.skip(c.Say("%s more", c.grouped(len(signs)-first-last)))
	c.sticks(signs[len(signs)-last:])
}

func (c *climber) sticks(signs string) {
	for i := range len(signs) {
		c.climb(signs[i], c.unit, c.stickWidth())
	}
}

func (c *climber) climb(sign byte, length, width float64) {
	from, to := complex(0, c.height), complex(0, c.height+length)
	c.stick(c.sketch, signColor(sign), width, from, to)
	if length > 2.8*width {
		c.sketch.Disc(jointPen, to, 1.05*width)
	}
	c.height += length
}

func signColor(sign byte) game.Color {
	if sign == '+' {
		return game.Black
	}
	return game.Red
}

// skip leaves a gap for sticks that are not drawn.
func (c *climber) skip(note string) {
	middle := complex(0, c.height+9)
	ellipsis(c.sketch, middle, 3.5i)
	c.sketch.TextBeside(asideFont, middle+7, 1, typeset.Shorten(note, 24))
	c.height += 18
}

// shrinking is each stick's share of the one below. A longer block needs more sticks to show itself.
func shrinking(piece surreal.Piece) float64 { return min(0.76+0.025*float64(len(piece.Block)), 0.9) }

// shrink draws a block again and again, each stick a fixed share of the one below.
func (c *climber) shrink(piece surreal.Piece) {
	ratio := shrinking(piece)
	limit := c.height + 0.85*c.unit/(1-ratio)
	for i, length := 0, 0.85*c.unit; length > 0.7; i, length = i+1, length*ratio {
		// The widths come in a few steps, as SVG joins only lines of one width.
		thinning := math.Ceil(settled(math.Sqrt(length/c.unit)*4)) / 4
		c.climb(piece.Block[i%len(piece.Block)], length, max(0.6, thinning*c.stickWidth()))
	}
	c.sketch.Line(rule(theme.Muted, 0.4), complex(0, c.height), complex(0, limit))
	c.height = limit
	reach := float64(c.pick(9, 5))
	c.sketch.Line(linework.Pen{Name: "limit", Layer: groundLayer, Color: theme.Muted, Width: 0.6, Dash: 1.5, Gap: 1.2}, complex(-reach, limit), complex(reach, limit))
	c.sketch.TextBeside(asideFont, complex(reach+3, limit), 1, "× "+typeset.Shorten(piece.Times.Unicode(), 24))
}
