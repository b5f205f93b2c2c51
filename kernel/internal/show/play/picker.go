package play

import (
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/show/widget"
	"hackenbush/plots"
)

var pickerScript = widget.Script[scene]{Class: "hb-picker", Words: messages.PlayWords, Sources: sources, Files: []string{"board.js", "picker.js", "play.css"}}

// Picker shows a position on which sticks are chosen, as the answer to an exercise.
func Picker(p position.Position, language messages.Language, drawing plots.Options) (mime.Bundle, error) {
	drawing.Numbers = true
	s, err := newStage(p).scene(nil, drawing)
	if err != nil {
		return nil, err
	}
	page, err := pickerScript.HTML(widget.Output[scene]{Setup: s, Language: language, Invitation: messages.RunToPlay})
	return mime.Bundle{mime.Text: p.String(), mime.HTML: page}, err
}
