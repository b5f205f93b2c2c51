package hackenbush

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Point is where a vertex is drawn. Y is its height above the ground.
type Point struct{ X, Y float64 }

// Label returns the label of edge i, or "" if it has none.
func (f Figure) Label(i int) string {
	if f.labels == "" || i < 0 || i >= f.Len() {
		return ""
	}
	return f.labels[wordAt(f.labels, 8*i):wordAt(f.labels, 8*i+8)]
}

// Labels returns one label for each edge.
func (f Figure) Labels() []string {
	labels := make([]string, f.Len())
	for i := range labels {
		labels[i] = f.Label(i)
	}
	return labels
}

// WithLabels returns f with these labels on its first edges, and none on the rest.
func (f Figure) WithLabels(labels []string) (Figure, error) {
	if len(labels) > f.Len() {
		return Figure{}, fmt.Errorf("there are %d labels for %s", len(labels), edgeCount(f.Len()))
	}
	if i := slices.IndexFunc(labels, func(label string) bool { return !utf8.ValidString(label) }); i >= 0 {
		return Figure{}, fmt.Errorf("the label of edge %d is not valid UTF-8 text", i)
	}
	padded := make([]string, f.Len())
	copy(padded, labels)
	f.labels = packLabels(padded)
	return f, nil
}

// packLabels writes the offset of each label and of the end, then the texts.
func packLabels(labels []string) string {
	text := strings.Join(labels, "")
	if text == "" {
		return ""
	}
	offset := 8 * (len(labels) + 1)
	data := binary.LittleEndian.AppendUint64(nil, uint64(offset))
	for _, label := range labels {
		offset += len(label)
		data = binary.LittleEndian.AppendUint64(data, uint64(offset))
	}
	return string(data) + text
}

// placeBytes is the size of a packed place: a vertex and two coordinates.
const placeBytes = 3 * 8

// Places returns the places chosen for vertices, or nil if there are none.
func (f Figure) Places() map[int]Point {
	if f.places == "" {
		return nil
	}
	return unpackPlaces(f.places)
}

func unpackPlaces(packed string) map[int]Point {
	places := make(map[int]Point)
	for at := 0; at < len(packed); at += placeBytes {
		places[int(wordAt(packed, at))] = Point{
			math.Float64frombits(wordAt(packed, at+8)),
			math.Float64frombits(wordAt(packed, at+16)),
		}
	}
	return places
}

// WithPlaces returns f with places chosen for some or all of its vertices.
func (f Figure) WithPlaces(places map[int]Point) (Figure, error) {
	vertices := f.vertexSet()
	for _, v := range slices.Sorted(maps.Keys(places)) {
		if !vertices[v] {
			return Figure{}, fmt.Errorf("vertex %d is given a place, but no edge touches it", v)
		}
		if p := places[v]; math.IsNaN(p.X) || math.IsNaN(p.Y) || math.IsInf(p.X, 0) || math.IsInf(p.Y, 0) {
			return Figure{}, fmt.Errorf("the place of vertex %d, (%g, %g), is not finite", v, p.X, p.Y)
		}
	}
	f.places = packPlaces(places, vertices)
	return f, nil
}

// packPlaces keeps the places of the given vertices only.
func packPlaces(places map[int]Point, vertices map[int]bool) string {
	var data []byte
	for _, v := range slices.Sorted(maps.Keys(places)) {
		if vertices[v] {
			data = binary.LittleEndian.AppendUint64(data, uint64(v))
			data = binary.LittleEndian.AppendUint64(data, math.Float64bits(places[v].X))
			data = binary.LittleEndian.AppendUint64(data, math.Float64bits(places[v].Y))
		}
	}
	return string(data)
}

func (f Figure) vertexSet() map[int]bool {
	vertices := map[int]bool{0: true}
	for _, e := range f.Edges() {
		vertices[e.U], vertices[e.V] = true, true
	}
	return vertices
}
