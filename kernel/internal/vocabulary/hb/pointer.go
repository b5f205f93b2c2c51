package hb

import (
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/show/play"
	"hackenbush/kernel/internal/show/sketch"
)

// byPointer is what a live page gives a check, in place of an answer, to get a
// widget for answering. So the page need not understand the exercise's code.
const byPointer = "<pointer>"

func offerSketch(answer any) bool {
	if text, _ := answer.(string); text != byPointer {
		return false
	}
	pad := must(sketch.New(position.Position{}, sketch.Options{Language: language.Get(), Palette: palette.Get(), IsAnswer: true}))
	cell().Frontend.Display(must(pad.Bundle()), "")
	return true
}

func offerPicker(p Position, answers []any) bool {
	for _, answer := range answers {
		if text, _ := answer.(string); text == byPointer {
			cell().Frontend.Display(must(play.Picker(unwrap(p), language.Get(), drawOptions())), "")
			return true
		}
	}
	return false
}
