package hb

import (
	"path/filepath"
	"strings"

	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/sketch"
)

// A Sketchpad is an editor in which you draw a figure. As a cell's result it is shown.
type Sketchpad struct{ sketch *sketch.Sketch }

// Sketch lets you draw a figure with the mouse, a finger or the keyboard, and
// shows its value as you go. Give it a figure to start from, or the name of a
// .json file in which to keep the drawing. Later cells get it from Figure.
//
//	s := Sketch()
//	s
//	Sketch(Sample("dog"))
func Sketch(figureOrFile ...any) Sketchpad {
	options := sketch.Options{Language: language.Get(), Palette: palette.Get()}
	if len(figureOrFile) > 1 {
		failf("Sketch takes one figure, or one file name: to start a file from a figure, Save the figure there first")
	}
	var from position.Position
	for _, given := range figureOrFile {
		name, isText := asText(given)
		p, isPosition := fromLibrary(given)
		switch {
		case isText && strings.EqualFold(filepath.Ext(name), ".json"):
			return Sketchpad{must(sketch.Open(cell().Context, name, options))}
		case isText:
			failf("%.40q is not the name of a .json file: to start from a figure, write Sketch(Fig(%.40[1]q)) or Sketch(Sample(%.40[1]q))", name)
		case !isPosition:
			failf(`Sketch takes a figure such as Fig("lr"), or a file name such as "dog.json"`)
		}
		from = p.Library()
	}
	return Sketchpad{must(sketch.New(from, options))}
}

// Figure returns what stands in the drawing at this moment, with its labels and places.
func (s Sketchpad) Figure() Position { return wrap(s.started().Position()) }

// String names the figure that stands in the drawing.
func (s Sketchpad) String() string { return s.started().String() }

func (s Sketchpad) bundle() (mime.Bundle, error) { return s.started().Bundle() }

func (s Sketchpad) started() *sketch.Sketch {
	if s.sketch == nil {
		failf("this Sketchpad is empty: make one with Sketch()")
	}
	return s.sketch
}
