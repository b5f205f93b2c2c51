package classic

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hackenbush/engine/internal/typed"
)

// maxVertices keeps a vertex's number within a byte.
const maxVertices = 256

const (
	tintLetters = ".lr"
	tintMeaning = `write "." for a plain vertex, "L" or "R" for a tinted one, and "-" for an edge`
	dashes      = "-−–"
)

// parseGraph reads vertices joined by "-", with the branches and names of figure
// notation. A text with none of those is a board, whose squares are joined by their sides.
func parseGraph(text string) (graph, error) {
	r := graphReader{text: text, named: map[string]int{}}
	read := r.walks
	if !strings.ContainsAny(text, dashes+";:()") {
		read = r.board
	}
	if err := read(); err != nil {
		return graph{}, err
	}
	slices.SortFunc(r.edges, func(a, b [2]byte) int { return slices.Compare(a[:], b[:]) })
	var edges []byte
	for _, edge := range slices.Compact(r.edges) {
		edges = append(edges, edge[:]...)
	}
	return graph{string(r.marks), string(edges)}, nil
}

type graphReader struct {
	text  string
	at    int
	marks []byte
	edges [][2]byte
	named map[string]int
}

func (r *graphReader) join(u, v int) {
	r.edges = append(r.edges, [2]byte{byte(min(u, v)), byte(max(u, v))})
}

func (r *graphReader) board() error {
	rows, err := readRows(r.text, tintLetters, tintMeaning, maxVertices)
	for i, row := range rows {
		for j, letter := range row {
			v := len(r.marks)
			if r.marks = append(r.marks, byte(strings.IndexRune(tintLetters, letter))); j > 0 {
				r.join(v-1, v)
			}
			if i > 0 {
				r.join(v-len(row), v)
			}
		}
	}
	return err
}

// accept consumes the next character if it is one of these, and returns it.
func (r *graphReader) accept(characters string) string {
	r.at = typed.SkipBlanks(r.text, r.at)
	next, size := utf8.DecodeRuneInString(r.text[r.at:])
	if size == 0 || !strings.ContainsRune(characters, next) {
		return ""
	}
	r.at += size
	return string(next)
}

func (r *graphReader) walks() error {
	type fork struct{ offset, vertex int }
	var open []fork
	current, err := r.vertex()
	for afterGroup := false; err == nil; {
		mark := r.accept(dashes + "();")
		at := r.at - len(mark)
		switch {
		case at == len(r.text) && len(open) > 0:
			return typed.Errorf(r.text, open[len(open)-1].offset, `this "(" is never closed: add a ")"`)
		case at == len(r.text):
			return nil
		case mark == "":
			stray, _ := utf8.DecodeRuneInString(r.text[at:])
			return typed.Errorf(r.text, at, "%q cannot come here: %s", string(stray), tintMeaning)
		case mark == ")" && len(open) == 0:
			return typed.Errorf(r.text, at, `this ")" closes nothing`)
		case mark == ")":
			open = open[:len(open)-1]
		case mark == ";" && len(open) > 0:
			current = open[len(open)-1].vertex
		case mark == ";":
			if typed.Trim(r.text[r.at:]) != "" {
				current, err = r.vertex()
			}
		case afterGroup:
			return typed.Errorf(r.text, at, `only ";" or ")" can follow ")": to carry on from a branch, write inside its brackets`)
		case mark == "(":
			open = append(open, fork{at, current})
		default:
			from := current
			if current, err = r.vertex(); err == nil && current == from {
				return typed.Errorf(r.text, at, "this edge joins a vertex to itself")
			}
			r.join(from, current)
		}
		afterGroup = mark == ")"
	}
	return err
}

// vertex reads an optional tint and an optional name.
func (r *graphReader) vertex() (int, error) {
	start := typed.SkipBlanks(r.text, r.at)
	tint := byte(strings.Index(tintLetters, strings.ToLower(r.accept(".lrLR"))))
	v := len(r.marks)
	if r.accept(":") != "" {
		rest := r.text[typed.SkipBlanks(r.text, r.at):]
		_, size := utf8.DecodeRuneInString(rest)
		if strings.HasPrefix(rest, "{") {
			size = strings.IndexByte(rest, '}') + 1
		}
		if size == 0 {
			return 0, typed.Errorf(r.text, r.at-1, `":" must be followed by a vertex's name, such as :A or :{top}`)
		}
		name := strings.Trim(rest[:size], "{}")
		r.at = len(r.text) - len(rest) + size
		if known, ok := r.named[name]; ok {
			if r.marks[known] |= tint; !inPlay(r.marks[known]) {
				return 0, typed.Errorf(r.text, start, "the vertex %.20s already has the other tint", name)
			}
			return known, nil
		}
		r.named[name] = v
	}
	if v == maxVertices {
		return 0, typed.Errorf(r.text, start, "the graph is too large: it may have at most %d vertices", maxVertices)
	}
	r.marks = append(r.marks, tint)
	return v, nil
}

// String writes the vertices that are in play, depth first.
func (g graph) String() string {
	w := graphWriter{graph: g, place: make([]int, len(g.marks)), branches: make([][]int, len(g.marks)), names: make([]string, len(g.marks))}
	w.adjacent = g.neighbours(func(a, b byte) bool { return inPlay(a) && inPlay(b) })
	var walks []string
	for v := range w.place {
		if w.place[v] == 0 && inPlay(g.marks[v]) {
			w.explore(v, -1)
			walks = append(walks, w.spell(v))
		}
	}
	return strings.Join(walks, ";")
}

type graphWriter struct {
	graph
	adjacent, branches [][]int // a branch leads to a new vertex, or back to an earlier one
	place              []int   // in the text, from 1
	names              []string
	placed, named      int
}

func (w *graphWriter) explore(v, parent int) {
	w.placed++
	w.place[v] = w.placed
	for _, earlier := range w.adjacent[v] {
		if w.place[earlier] > 0 && earlier != parent {
			w.branches[v] = append(w.branches[v], earlier)
		}
	}
	slices.SortFunc(w.branches[v], func(a, b int) int { return w.place[a] - w.place[b] })
	for _, earlier := range w.branches[v] {
		if w.names[earlier] == "" {
			if w.names[earlier] = ":" + string(rune('A'+w.named)); w.named >= 26 {
				w.names[earlier] = ":{v" + strconv.Itoa(w.named) + "}"
			}
			w.named++
		}
	}
	for _, next := range w.adjacent[v] {
		if w.place[next] == 0 {
			w.branches[v] = append(w.branches[v], next)
			w.explore(next, v)
		}
	}
}

func (w *graphWriter) spell(v int) string {
	var branches []string
	for _, next := range w.branches[v] {
		if w.place[next] < w.place[v] {
			branches = append(branches, "-"+w.names[next])
		} else {
			branches = append(branches, "-"+w.spell(next))
		}
	}
	text := strings.ToUpper(tintLetters[w.marks[v]:][:1]) + w.names[v]
	if len(branches) > 1 {
		return text + "(" + strings.Join(branches, ";") + ")"
	}
	return text + strings.Join(branches, "")
}
