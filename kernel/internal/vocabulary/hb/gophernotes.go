package hb

import (
	"fmt"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/vocabulary/display"
)

// Display shows x at once, as it would be shown at the end of a cell. Use it to
// show several things in one cell:
//
//	for n := 1; n <= 3; n++ {
//		Display(Kayles(n))
//	}
//
// It also takes what package display makes, such as display.HTML("<b>hello</b>").
// Its result, which notebooks written for gophernotes expect, is always nil.
func Display(x any) error {
	bundle := must(Render(x))
	if bundle == nil {
		bundle = mime.Bundle{}
	}
	if _, ok := bundle[mime.Text]; !ok {
		bundle[mime.Text] = fmt.Sprint(x)
	}
	data, _ := x.(display.Data)
	id, _ := data.Transient["display_id"].(string)
	cell().Frontend.Display(bundle, id)
	return nil
}

// ClearOutput removes what the cell has shown, as soon as it shows something
// more. With Display and time.Sleep it makes an animation.
func ClearOutput() { cell().Frontend.Clear(true) }
