package messages

import (
	"strings"

	"hackenbush/engine/game"
)

// Words are the texts of a script in a page, which knows them by their keys and fills them in.
type Words map[string]Message

// Words returns some scripts' texts in one language.
func (l Language) Words(sets ...Words) map[string]string {
	texts := map[string]string{}
	for _, set := range sets {
		for key, m := range set {
			texts[key] = l.text(m)
		}
	}
	return texts
}

// Winner says in a sentence who wins.
func (l Language) Winner(o game.Outcome) string {
	_, meaning := l.Outcome(o)
	return strings.ToUpper(meaning[:1]) + meaning[1:] + "."
}

// WidgetWords are known to every script.
var WidgetWords = Words{
	"black": black, "red": red,
	"undo":       Message("Undo"),
	"stick":      Message("stick {0}"),
	"pressStart": Message("Press Start, above."),
	"noKernel":   Message("Run this cell in Jupyter or on a live page."),
	"noLink":     Message("Run this cell again; if this line stays, install anywidget beside Jupyter and restart it."),
}

// What is said around a sketch and a slider.
var (
	SketchOf     = Message("A sketch: {0}")
	RunToSketch  = Message("To draw, run this cell, or trust the notebook.")
	SketchValue  = Message("Value: {0}")
	SketchBounds = Message("{0} {1} value {2} {3}")
	SliderOver   = Message("A slider from {0} to {1}, at {0}: {2}")
	RunToExplore = Message("For the slider, run this cell, or trust the notebook.")
)

// SketchWords are the editor's.
var SketchWords = Words{
	"green":      Message("Green"),
	"move":       Message("Move // the tool"),
	"label":      Message("Label"),
	"erase":      Message("Erase"),
	"redo":       Message("Redo"),
	"clear":      Message("Clear"),
	"copy":       Message("Copy as Go"),
	"restore":    Message("Bring back the last drawing"),
	"longer":     Message("Search longer"),
	"value":      Message("Value and winner"),
	"cuts":       Message("What each cut leaves"),
	"childish":   Message("Childish rules"),
	"paper":      Message("The drawing. The arrows move the cursor, and Enter starts and ends a stick."),
	"vertex":     Message("vertex {0}"),
	"ground":     Message("the ground"),
	"drawHelp":   Message("Drag to draw a stick, and back to its start for a loop. Click a stick to recolour it."),
	"moveHelp":   Message("Drag a joint or a foot. Drop a joint on another, or on the ground, to join them."),
	"labelHelp":  Message("Click a stick, type its label, and press Enter."),
	"eraseHelp":  Message("Click a stick to erase it, or drag across several."),
	"keysHelp":   Message("Arrows move, N goes to the next joint or stick, Enter clicks, and 1 to 6 choose a tool."),
	"oneFalls":   Message("One stick does not reach the ground: it falls, and does not count."),
	"manyFall":   Message("{0} sticks do not reach the ground: they fall, and do not count."),
	"noValue":    Message("You can draw and copy, but values need the kernel."),
	"searching":  Message("Still searching…"),
	"tooHard":    Message("This figure is hard, and the search has paused."),
	"full":       Message("A sketch holds at most {0} sticks."),
	"notKept":    Message("This browser will not keep the drawing: copy it as Go before you leave."),
	"copied":     Message("Copied. Paste it into a cell."),
	"copyByHand": Message("The Go is selected below: copy it, and paste it into a cell."),
}

// ExploreWords are the slider's.
var ExploreWords = Words{
	"previous": Message("Previous"),
	"next":     Message("Next"),
	"noResult": Message("The result for {0} needs the kernel."),
}
