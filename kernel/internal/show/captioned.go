package show

import (
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/plots"
)

// Captioned shows a picture with a line of text under it.
func Captioned(p plots.Picture, caption string) (mime.Bundle, error) {
	bundle, err := Picture(p)
	if err != nil {
		return nil, err
	}
	bundle[mime.HTML] += aside(caption)
	return bundle, nil
}
