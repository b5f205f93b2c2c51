package plots

import (
	"fmt"

	"hackenbush/engine/game"
	"hackenbush/plots/internal/drawing"
)

// A Node is one drawing in a tree, such as a position in a tree of play.
type Node struct {
	Picture  Picture
	Player   game.Color // colours the branch that leads here; none gives grey
	Label    string     // is written at the end of that branch
	Marked   bool       // highlights that branch
	More     bool       // shows that children were left out
	Children []Node
}

const maxNodes = 1000

// Tree draws up to 1,000 nodes in rows, from the root down. Black's branches
// are solid and Red's are dashed.
func Tree(root Node, palette Palette) (Picture, error) {
	count := 0
	var convert func(Node) (*drawing.Node, error)
	convert = func(n Node) (*drawing.Node, error) {
		if count++; count > maxNodes {
			return nil, fmt.Errorf("a tree can have at most %d nodes", maxNodes)
		}
		if n.Picture.sketch == nil {
			return nil, fmt.Errorf("the picture of node %d of the tree %w", count-1, errNotADrawing)
		}
		node := &drawing.Node{Sketch: n.Picture.sketch, Player: n.Player, Label: n.Label, Marked: n.Marked, More: n.More}
		for _, child := range n.Children {
			converted, err := convert(child)
			if err != nil {
				return nil, err
			}
			node.Children = append(node.Children, converted)
		}
		return node, nil
	}
	top, err := convert(root)
	if err != nil {
		return Picture{}, err
	}
	return sketched(drawing.Tree(top, palette.inks()), plotMargin, fmt.Sprintf("A tree of %d positions, from %s", count, root.Picture.Alt))
}
