package display

import (
	"bytes"
	"errors"
	"image"

	"hackenbush/kernel/internal/cells/fail"
)

// detectType knows only pictures, since the browser's kernel has no room for net/http.
func detectType(content []byte) string {
	_, format, err := image.DecodeConfig(bytes.NewReader(content))
	if err != nil {
		fail.Fail(errors.New(`in a browser only a picture's media type can be found out; name it, as in display.Any("text/html", data)`))
	}
	return "image/" + format
}
