package hackenbush

import (
	"fmt"
	"strings"

	"hackenbush/engine/game"
)

// String returns f in figure notation, such as "l(r;r)". Parse reads it back
// with the same edges in the same order. Labels, places and vertex numbers are
// not written; the JSON form keeps those.
func (f Figure) String() string {
	text := "."
	if f.Len() > 0 {
		text = spell(f.walks())
	}
	if f.childish {
		return "childish(" + text + ")"
	}
	return text
}

// A mention is one appearance of a vertex in the text.
type mention struct {
	vertex   int32
	parent   int32 // the mention it branches from, or -1 at the start of a walk
	branches int32
	color    game.Color // of the edge from the parent
}

// walks lists the mentions in writing order. To keep the order of the edges,
// an edge can only branch from the path that leads to the latest mention; any
// other edge starts a new walk.
func (f Figure) walks() (mentions []mention, vertices int) {
	edges, vertices := f.Dense()
	// Both hold a mention's index plus one, so that 0 is none.
	onPath := make([]int32, vertices) // each vertex's last mention on the path
	var shadowed []int32              // for each mention, the one it replaced there
	tip := int32(-1)
	mentionAt := func(vertex int, parent int32, color game.Color) {
		for ; tip != parent; tip = mentions[tip].parent {
			onPath[mentions[tip].vertex] = shadowed[tip]
		}
		if parent >= 0 {
			mentions[parent].branches++
		}
		tip = int32(len(mentions))
		mentions = append(mentions, mention{vertex: int32(vertex), parent: parent, color: color})
		shadowed = append(shadowed, onPath[vertex])
		onPath[vertex] = tip + 1
	}
	mentionAt(0, -1, 0)
	for _, e := range edges {
		if onPath[e.U] == 0 && onPath[e.V] != 0 {
			e.U, e.V = e.V, e.U
		}
		if onPath[e.U] == 0 {
			mentionAt(e.U, -1, 0)
		}
		mentionAt(e.V, onPath[e.U]-1, e.Color)
	}
	return mentions, vertices
}

func spell(mentions []mention, vertices int) string {
	times := make([]int32, vertices)
	for _, m := range mentions {
		times[m.vertex]++
	}
	var text strings.Builder
	names := map[int32]string{}
	tip := int32(-1)
	backTo := func(parent int32) {
		for ; tip != parent; tip = mentions[tip].parent {
			if mentions[tip].branches > 1 {
				text.WriteByte(')')
			}
		}
	}
	for i, m := range mentions {
		if m.parent != tip {
			backTo(m.parent)
			text.WriteByte(';')
		}
		tip = int32(i)
		if m.parent >= 0 {
			text.WriteString(spellingOf(m.color).notation)
		}
		if times[m.vertex] > 1 {
			if names[m.vertex] == "" {
				names[m.vertex] = vertexName(len(names))
			}
			text.WriteString(names[m.vertex])
		}
		if m.branches > 1 {
			text.WriteByte('(')
		}
	}
	backTo(-1)
	return text.String()
}

func vertexName(n int) string {
	if n < 26 {
		return ":" + string(rune('A'+n))
	}
	return fmt.Sprintf(":{v%d}", n)
}
