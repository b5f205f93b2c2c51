package drawing

import (
	"math"

	"hackenbush/engine/game"
	"hackenbush/plots/internal/linework"
	"hackenbush/plots/internal/theme"
	"hackenbush/plots/internal/typeset"
)

// A Node is a drawing in a tree. The fields are those of plots.Node.
type Node struct {
	Sketch       *linework.Sketch
	Player       game.Color
	Label        string
	Marked, More bool
	Children     []*Node

	offset float64 // from its parent, across
}

// A span is the room that a subtree takes at one depth, measured from its root.
type span struct{ left, right float64 }

// spread sets each child's offset so that subtrees stand as close as they can,
// and returns the subtree's span at each depth.
func (n *Node) spread() []span {
	const gap = 10
	half := max(n.Sketch.Box().Width()/2, real(smallFont.Half(n.label()))+2)
	var below []span
	for _, child := range n.Children {
		spans := child.spread()
		for depth := range min(len(spans), len(below)) {
			child.offset = max(child.offset, below[depth].right+gap-spans[depth].left)
		}
		for depth, s := range spans {
			if depth == len(below) {
				below = append(below, span{left: s.left + child.offset})
			}
			below[depth].right = s.right + child.offset
		}
	}
	if len(n.Children) > 0 {
		middle := n.Children[len(n.Children)-1].offset / 2
		for _, child := range n.Children {
			child.offset -= middle
		}
		for depth, s := range below {
			below[depth] = span{s.left - middle, s.right - middle}
		}
	}
	return append([]span{{-half, half}}, below...)
}

func (n *Node) label() string { return typeset.Shorten(n.Label, 20) }

// Tree draws nodes in rows, from the root down, with branches in the players' colours.
func Tree(root *Node, palette Palette) *linework.Sketch {
	type placed struct {
		*Node
		x    float64
		from point // where the branch to it starts
	}
	root.spread()
	var s linework.Sketch
	var ceiling float64
	for row, depth := []placed{{Node: root}}, 0; len(row) > 0; depth++ {
		var top, bottom, reach, labelRoom float64
		for _, n := range row {
			top, bottom = max(top, n.Sketch.Box().Top), min(bottom, n.Sketch.Box().Bottom)
			if reach = max(reach, math.Abs(n.offset)); n.Label != "" && depth > 0 {
				labelRoom = 15
			}
		}
		ends := ceiling - min(18+reach/7, 60)
		floor := ends - labelRoom - 3 - top
		var next []placed
		for _, n := range row {
			box := n.Sketch.Box()
			s.Add(n.Sketch, complex(n.x-box.Middle(), floor))
			if depth > 0 {
				n.branch(&s, palette, n.from, complex(n.x, ends))
			}
			if n.More {
				ellipsis(&s, complex(n.x, floor+box.Bottom-8), 3i)
			}
			for _, child := range n.Children {
				next = append(next, placed{child, n.x + child.offset, complex(n.x, floor+bottom-4)})
			}
		}
		row, ceiling = next, floor+bottom-4
	}
	return &s
}

// branch is thinner than any stick, so as not to be taken for one.
func (n *Node) branch(s *linework.Sketch, palette Palette, from, to point) {
	pen := linework.Pen{Name: "branch", Layer: stickLayer, Color: palette.Color(n.Player), Width: 0.8}
	if n.Player == game.Red {
		pen.Dash, pen.Gap = 4, 1.6
	}
	s.Line(pen, from, to)
	if n.Marked {
		s.Line(halo(4.5), from, to)
	}
	s.Text(linework.Font{Size: float64(theme.SmallSize), Color: pen.Color}, to-7i, n.label())
}
