package narrate

import (
	"context"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/plots"
)

// after keeps the sticks where they were, so that the eye can follow a move.
func after(layout plots.Layout, move position.Move) plots.Layout {
	if _, bare := move.After.Bare(); !bare {
		if next, err := layout.After(move); err == nil {
			return next
		}
	}
	return plots.Arrange(move.After)
}

// image describes a picture in the narrator's language, if that is not the picture's own.
func (n Narrator) image(picture plots.Picture, description string) (string, error) {
	if n.Language != messages.English {
		picture.Alt = description
	}
	return show.Image(picture)
}

func described(p position.Position) string { return show.Shorten(p.String(), 200) }

// portrait draws the position that is explained, unless it is a bare value.
func (n Narrator) portrait(s *sheet, p position.Position, layout plots.Layout) error {
	if _, bare := p.Bare(); bare {
		return nil
	}
	picture, err := layout.Draw(n.Drawing)
	if err != nil {
		return err
	}
	image, err := n.image(picture, described(p))
	s.markup("<div>%s</div>", image)
	s.line(described(p))
	return err
}

func (n Narrator) small(layout plots.Layout, caption string) (plots.Picture, error) {
	return layout.Draw(plots.Options{Palette: n.Drawing.Palette, Words: n.Language.Sprintf, Small: true, Caption: caption})
}

func (n Narrator) thumbnail(layout plots.Layout, p position.Position) (string, error) {
	picture, err := n.small(layout, "")
	if err != nil {
		return "", err
	}
	picture.Alt = described(p)
	return show.Image(picture)
}

func (n Narrator) numberLine(above, below *value.Value, v value.Value, description string) (string, error) {
	picture, err := plots.SimplicityLine(above, below, v, n.Drawing.Palette)
	if err != nil {
		return "", nil //nolint:nilerr // numbers too far apart for one line are explained in words alone
	}
	return n.image(picture, description)
}

// readable makes a tree with fewer and fewer positions, until it need not shrink much to fit a page.
func readable(tree func(limit int) (Tree, error)) (Tree, error) {
	const mostNodes, fewestNodes, widest = 48, 8, 780
	for limit := mostNodes; ; limit = limit * 3 / 4 {
		if t, err := tree(limit); err != nil || t.Picture.Width <= widest || limit <= fewestNodes {
			return t, err
		}
	}
}

// A Tree is a picture of play, and what to say under it.
type Tree struct {
	Picture plots.Picture
	Caption string
}

// GameTree draws the moves of both players from p, with each position's value.
func (n Narrator) GameTree(ctx context.Context, p position.Position) (Tree, error) {
	layout := plots.Arrange(p)
	return readable(func(limit int) (Tree, error) { return n.gameTree(ctx, p, layout, limit) })
}

func (n Narrator) gameTree(ctx context.Context, p position.Position, layout plots.Layout, limit int) (Tree, error) {
	root, err := explain.Tree(ctx, p, limit)
	if err != nil {
		return Tree{}, err
	}
	return n.tree(root, layout, n.say(messages.TreeOfPlay, described(p)), func(at *explain.Node) (string, bool, error) {
		v, err := n.Solver.Value(position.Aside(ctx, at.Move.After), at.Move.After)
		text, _ := v.Brief(game.Unicode, 14)
		return text, false, err
	})
}

// Strategy draws how the winner wins p when starter moves first.
func (n Narrator) Strategy(ctx context.Context, p position.Position, starter game.Color) (Tree, error) {
	layout := plots.Arrange(p)
	return readable(func(limit int) (Tree, error) { return n.strategy(ctx, p, layout, starter, limit) })
}

func (n Narrator) strategy(ctx context.Context, p position.Position, layout plots.Layout, starter game.Color, limit int) (Tree, error) {
	root, winner, err := explain.Strategy(ctx, n.Solver, p, starter, limit)
	if err != nil {
		return Tree{}, err
	}
	return n.tree(root, layout, n.say(messages.StrategyOf, starter, winner, winner.Opposite()), func(at *explain.Node) (string, bool, error) {
		return "", at.Move.Player == winner, nil
	})
}

func (n Narrator) tree(root *explain.Node, layout plots.Layout, caption string, annotate func(*explain.Node) (caption string, marked bool, err error)) (Tree, error) {
	// Numbers on the branches would be taken for values.
	labelled := explain.Named(root.Move.After) == root.Move.After
	var draw func(at *explain.Node, layout plots.Layout) (plots.Node, error)
	draw = func(at *explain.Node, layout plots.Layout) (plots.Node, error) {
		caption, marked, err := annotate(at)
		if err != nil {
			return plots.Node{}, err
		}
		node := plots.Node{Player: at.Move.Player, Marked: marked, More: at.Omitted > 0}
		if at.Move.Edge >= 0 && labelled {
			node.Label = at.Move.Name
		}
		if _, bare := at.Move.After.Bare(); bare {
			caption = "" // the picture is the value
		}
		if node.Picture, err = n.small(layout, caption); err != nil {
			return plots.Node{}, err
		}
		for _, child := range at.Children {
			below, err := draw(child, after(layout, child.Move))
			if err != nil {
				return plots.Node{}, err
			}
			node.Children = append(node.Children, below)
		}
		return node, nil
	}
	top, err := draw(root, layout)
	if err != nil {
		return Tree{}, err
	}
	if !root.Whole() {
		caption += " " + n.say(messages.TreeIsCut)
	}
	picture, err := plots.Tree(top, n.Drawing.Palette)
	picture.Alt = caption
	return Tree{picture, caption}, err
}
