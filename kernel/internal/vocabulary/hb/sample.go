package hb

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/plots"
)

// ShowVertices writes in each vertex the number by which Edge, Place and Graft know it.
//
//	Draw(Sample("dog"), ShowVertices)
var ShowVertices = DrawOption{func(_ position.Position, o *plots.Options) { o.Vertices = true }}

// Sample returns a ready-made figure: "boat", "castle", "cat", "dog", "giraffe",
// "girl", "house", "robot", "tree" or "windmill".
//
//	Sample("dog")
//	Play(Sample("house"))
func Sample(name string) Position {
	strokes, ok := samples[strings.ToLower(strings.TrimSpace(name))]
	if !ok {
		failf("there is no sample %.40q: the samples are %s", name, strings.Join(slices.Sorted(maps.Keys(samples)), ", "))
	}
	var edges []Stick
	vertices, places, feet := map[hackenbush.Point]int{}, map[int]hackenbush.Point{}, map[int]float64{}
	vertex := func(word string) int {
		var p hackenbush.Point
		must(fmt.Sscanf(word, "%g,%g", &p.X, &p.Y))
		if p.Y == 0 {
			feet[len(edges)] = p.X
		} else if vertices[p] == 0 {
			vertices[p] = len(vertices) + 1
			places[vertices[p]] = p
		}
		return vertices[p]
	}
	for _, stroke := range strokes {
		words := strings.Fields(stroke)
		for i := 1; i < len(words); i += 2 {
			edges = append(edges, Edge(vertex(words[i-1]), vertex(words[i+1]), map[string]Color{"l": Black, "r": Red, "g": Green}[words[i]]))
		}
	}
	return wrapFigure(must(must(must(hackenbush.New(edges...)).WithPlaces(places)).WithFeet(feet)))
}

// samples are drawn in strokes: points, with the colour of the stick from each to
// the next. Notebooks rely on their sticks and numbers, so a released one never changes.
var samples = map[string][]string{
	"dog": {
		"0,0 l 0.4,1 r 0.8,0", "2.2,0 l 2.6,1 l 3,0", // legs
		"0.4,1 r 2.6,1 r 2.6,1.9 l 0.4,1.9 r 0.4,1", "0.4,1.9 r -0.2,2.7", // body and tail
		"2.6,1.9 l 2.8,3.2 r 4.2,2.4 l 2.6,1.9", "2.8,3.2 r 1.8,2.75 l 2.8,3.2", // head and ear
	},
	"girl": {
		"0.6,0 l 0.6,1 r 1.4,1 l 1.4,0", "0.6,1 r 0,1 l 1,2.8 r 2,1 l 1.4,1", // legs and dress
		"-0.2,2.1 r 1,2.8 l 2.4,2.7 r 2.9,3.9 l 2.9,3.9",                                                   // arms and balloon
		"1,2.8 l 0.5,3.3 r 0.6,3.9 l 1.4,3.9 r 1.5,3.3 r 1,2.8", "0.6,3.9 l -0.1,3.4", "1.4,3.9 l 2.1,3.4", // head and plaits
	},
	"house": {
		"0,0 l 0,1.8 r 3,1.8 l 3,0",          // walls
		"0,1.8 r 1.5,3.1 l 2.3,2.41 r 3,1.8", // roof
		"1.1,0 r 1.1,1.2 l 1.9,1.2 r 1.9,0",  // door
		"2.3,2.41 l 2.3,3.3 r 2.3,3.3",       // chimney and smoke
	},
	"cat": {
		"0.3,0 l 0,1 r 1,2.1 l 2,1 r 1.7,0", "1,0 r 1,2.1", // body and foreleg
		"1,2.1 l 0.2,2.6 r 0.2,3.9 l 0.7,3.4 r 1.3,3.4 l 1.8,3.9 r 1.8,2.6 l 1,2.1", // head
		"-0.6,2.8 l 0.2,2.6 l -0.5,2.3", "2.6,2.8 r 1.8,2.6 r 2.5,2.3",              // whiskers
		"2,1 l 2.9,0.6 r 3.2,1.4 l 3.8,1.7", // tail
	},
	"boat": {
		"0.8,0 l 0,0.9 r 2,0.9 l 4,0.9 r 3.2,0",   // hull
		"2,0.9 l 2,1.3 r 2,3.8 l 3.7,1.3 r 2,1.3", // mast and mainsail
		"2,3.8 r 0.4,1.3 l 2,1.3",                 // jib
		"2,3.8 l 2,4.5 r 2.8,4.15 l 2,3.8",        // flag
	},
	"giraffe": {
		"0,0 r 0.3,1.5 l 0.6,0", "1.5,0 l 1.8,1.5 r 2.1,0", // legs
		"0.3,1.5 l 1.8,1.5 r 1.9,2.4 l 0.3,2.1 r 0.3,1.5", "0.3,2.1 l -0.2,1.3", // body and tail
		"1.9,2.4 l 2.15,3.3 r 2.4,4.2 l 2.65,5.1",                        // neck
		"2.65,5.1 r 3.6,4.7 l 2.65,5.1 r 2.3,5.6", "2.65,5.1 l 2.75,5.7", // head and horns
	},
	"tree": {
		"0,0 l 0,1.3 r -1,2 l -1.9,2.3 g -1.9,2.3", "-1,2 r -1.3,3.1 g -1.3,3.1",
		"0,1.3 l 0,2.5 r 0,3.5 g 0,3.5",
		"0,1.3 l 1,2 r 1.9,2.3 g 1.9,2.3", "1,2 l 1.3,3.1 g 1.3,3.1",
	},
	"windmill": {
		"-1,0 l 0,3.2 r 1,0", "-0.3,0 r -0.3,0.9 g 0.3,0.9 l 0.3,0", // tower and door
		"0,3.2 g 1.7,4.2 l 1.2,4.8 r 0,3.2", "0,3.2 g -1,4.9 l -1.6,4.4 r 0,3.2", // sails
		"0,3.2 g -1.7,2.2 l -1.2,1.6 r 0,3.2", "0,3.2 g 1.1,1.55 l 1.65,2.05 r 0,3.2",
	},
	"robot": {
		"0.4,0 l 0.4,1.1 r 1.4,1.1 l 1.4,0",                               // legs
		"0.4,1.1 r 0,1.1 l 0,2.7 r 0.9,2.7 l 1.8,2.7 r 1.8,1.1 l 1.4,1.1", // body
		"0,2.7 l -0.8,2.2 r -0.8,1.4", "1.8,2.7 r 2.6,2.9 l 2.8,3.7",      // arms
		"0.9,2.7 r 0.9,3.05 l 0.3,3.05 r 0.3,4 l 0.9,4 r 1.5,4 l 1.5,3.05 r 0.9,3.05", // head
		"0.4,4.7 g 0.9,4 g 1.4,4.7", // aerials
	},
	"castle": {
		"0,0 l 0,2.8 r 1.2,2.8 l 1.2,1.7 r 1.2,0", "0,2.8 l 0.6,4 r 1.2,2.8", // towers
		"5.4,0 r 5.4,2.8 l 4.2,2.8 r 4.2,1.7 l 4.2,0", "5.4,2.8 r 4.8,4 l 4.2,2.8",
		"1.2,1.7 l 1.8,1.7 r 1.8,2.2 l 2.4,2.2 r 2.4,1.7 l 3,1.7 r 3,2.2 l 3.6,2.2 r 3.6,1.7 l 4.2,1.7", // battlements
		"2.2,0 r 2.2,0.8 l 2.7,1.2 r 3.2,0.8 r 3.2,0",                                                   // gate
		"0.6,4 l 0.6,4.5 r 0.6,5 l 1.4,4.75 r 0.6,4.5", "4.8,4 r 4.8,4.8",                               // flag and pole
	},
}
