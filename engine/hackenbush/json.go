package hackenbush

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"hackenbush/engine/internal/typed"
)

const jsonVersion = 1

// MarshalJSON writes all of f, in the form
//
//	{"version":1,"edges":[[0,1,"L"]],"childish":false,"labels":["a"],"at":{"1":[0,1]}}
//
// Labels, places and feet are left out when there are none.
func (f Figure) MarshalJSON() ([]byte, error) {
	edges := []byte{'['}
	for i, e := range f.Edges() {
		if i > 0 {
			edges = append(edges, ',')
		}
		edges = fmt.Appendf(edges, `[%d,%d,"%s"]`, e.U, e.V, spellingOf(e.Color).json)
	}
	stored := struct {
		Version  int                `json:"version"`
		Edges    json.RawMessage    `json:"edges"`
		Childish bool               `json:"childish"`
		Labels   []string           `json:"labels,omitempty"`
		At       map[int][2]float64 `json:"at,omitempty"`
		Feet     map[int]float64    `json:"feet,omitempty"`
	}{Version: jsonVersion, Edges: append(edges, ']'), Childish: f.childish, At: map[int][2]float64{}, Feet: f.Feet()}
	if f.labels != "" {
		stored.Labels = f.Labels()
	}
	for v, p := range f.Places() {
		stored.At[v] = [2]float64{p.X, p.Y}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what MarshalJSON writes. Only "edges" is required, and
// "ground" may list the vertices that stand in for 0. Keys and colours may have any
// letter case. Other keys are ignored, unless they look like a misspelling. After
// an error f is unchanged.
func (f *Figure) UnmarshalJSON(data []byte) error {
	fields, err := typed.Object(data, jsonVersion, "edges", "childish", "labels", "at", "feet")
	if err != nil {
		return err
	}
	ground, err := readGround(fields["ground"])
	if err != nil {
		return err
	}
	read, err := readEdges(fields["edges"], ground)
	if err != nil {
		return err
	}
	if raw := fields["childish"]; raw != nil && json.Unmarshal(raw, &read.childish) != nil {
		return fmt.Errorf(`"childish" must be true or false, not %.40s`, raw)
	}
	if read, err = read.readLabels(fields["labels"]); err != nil {
		return err
	}
	if read, err = read.readPlaces(fields["at"], ground); err != nil {
		return err
	}
	if read, err = read.readFeet(fields["feet"]); err != nil {
		return err
	}
	*f = read
	return nil
}

// A groundSet holds the vertices on the ground, where those are not just 0.
type groundSet struct {
	vertices map[int]bool
	spare    int // one of them, whose number vertex 0 takes if it is not one
}

func readGround(raw json.RawMessage) (groundSet, error) {
	var list []int
	if raw != nil && json.Unmarshal(raw, &list) != nil && json.Unmarshal(fmt.Appendf(nil, "[%s]", raw), &list) != nil {
		return groundSet{}, fmt.Errorf(`"ground" must be a vertex or a list of vertices, as in [0,1], not %.40s`, raw)
	}
	ground := groundSet{vertices: map[int]bool{}}
	for _, v := range list {
		ground.vertices[v], ground.spare = true, v
	}
	return ground, nil
}

// renumber makes every vertex on the ground 0.
func (g groundSet) renumber(v int) int {
	switch {
	case g.vertices[v]:
		return 0
	case v == 0:
		return g.spare
	}
	return v
}

func readEdges(raw json.RawMessage, ground groundSet) (Figure, error) {
	var items []json.RawMessage
	if raw == nil || json.Unmarshal(raw, &items) != nil {
		return Figure{}, errors.New(`a figure needs a list of edges, as in {"edges":[[0,1,"L"],[1,2,"R"]]}`)
	}
	edges := make([]Edge, len(items))
	for i, item := range items {
		var err error
		if edges[i], err = readEdge(item); err != nil {
			return Figure{}, fmt.Errorf("edge %d, %.60s: %w", i, bytes.Join(bytes.Fields(item), nil), err)
		}
		edges[i].U, edges[i].V = ground.renumber(edges[i].U), ground.renumber(edges[i].V)
	}
	return New(edges...)
}

// readEdge splits valid JSON by hand: decoding millions of mixed lists by
// reflection takes longer than solving them.
func readEdge(item []byte) (Edge, error) {
	parts := bytes.Split(item[1:max(1, len(item)-1)], []byte(","))
	if item[0] != '[' || len(parts) != 3 {
		return Edge{}, errors.New(`an edge is two vertices and a colour, as in [0,1,"L"]`)
	}
	var ends [2]int
	for i := range ends {
		// Some programs write every number with a decimal point.
		digits := bytes.TrimSuffix(bytes.TrimSpace(parts[i]), []byte(".0"))
		var err error
		if ends[i], err = strconv.Atoi(string(digits)); err != nil {
			return Edge{}, fmt.Errorf("a vertex is a whole number from 0 to %d", maxVertex)
		}
	}
	var name string
	if json.Unmarshal(parts[2], &name) == nil {
		name = typed.Trim(name)
		if color, size := leadingColor(name); size > 0 && size == len(name) {
			return Edge{ends[0], ends[1], color}, nil
		}
	}
	return Edge{}, errors.New(`the colour must be "L" (black), "R" (red) or "G" (green)`)
}

// readIndexed reads a list, or an object whose keys are the indices. It leaves out nulls.
func readIndexed[T any](raw json.RawMessage) (map[int]T, bool) {
	var list []*T
	byIndex := map[int]*T{}
	if json.Unmarshal(raw, &list) == nil {
		byIndex = maps.Collect(slices.All(list))
	} else if json.Unmarshal(raw, &byIndex) != nil {
		return nil, false
	}
	items := map[int]T{}
	for i, item := range byIndex {
		if item != nil {
			items[i] = *item
		}
	}
	return items, true
}

func (f Figure) readLabels(raw json.RawMessage) (Figure, error) {
	if raw == nil {
		return f, nil
	}
	byEdge, ok := readIndexed[string](raw)
	if !ok {
		return Figure{}, errors.New(`"labels" must be a list of strings, one for each edge, as in ["1","a"]`)
	}
	labels := make([]string, f.Len())
	for _, i := range slices.Sorted(maps.Keys(byEdge)) {
		if i < 0 || i >= len(labels) {
			return Figure{}, fmt.Errorf(`"labels" has a label for edge %d, but the figure has %s, counted from 0`, i, edgeCount(f.Len()))
		}
		labels[i] = byEdge[i]
	}
	return f.WithLabels(labels)
}

func (f Figure) readPlaces(raw json.RawMessage, ground groundSet) (Figure, error) {
	if raw == nil {
		return f, nil
	}
	byVertex, ok := readIndexed[[]float64](raw)
	if !ok {
		return Figure{}, errors.New(`"at" must give vertices an x and a y, as in {"1":[0,1.5]}`)
	}
	places := map[int]Point{}
	for _, v := range slices.Sorted(maps.Keys(byVertex)) {
		if len(byVertex[v]) != 2 {
			return Figure{}, fmt.Errorf(`"at" must give vertex %d two numbers, an x and a y`, v)
		}
		if !ground.vertices[v] {
			places[ground.renumber(v)] = Point{byVertex[v][0], byVertex[v][1]}
		}
	}
	return f.WithPlaces(places)
}
