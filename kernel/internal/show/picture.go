package show

import (
	"encoding/base64"
	"fmt"
	"html"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/plots"
)

// Picture shows a picture. Its HTML form is there because JupyterLab hides SVG
// in a notebook that is not trusted; its plain text is the description.
func Picture(p plots.Picture) (mime.Bundle, error) {
	svg, err := p.Encode("svg")
	if err != nil {
		return nil, err
	}
	return mime.Bundle{mime.Text: p.Alt, mime.SVG: string(svg), mime.HTML: imageTag(svg, p.Alt)}, nil
}

// Image returns a picture as an HTML img element that needs no other file.
func Image(p plots.Picture) (string, error) {
	p, alt := plots.Picture{Plot: p.Plot, Width: p.Width, Height: p.Height}, p.Alt // said once, in the tag
	svg, err := p.Encode("svg")
	if err != nil {
		return "", err
	}
	return imageTag(svg, alt), nil
}

func imageTag(svg []byte, alt string) string {
	return fmt.Sprintf(`<img alt="%s" style="max-width:100%%;height:auto;border-radius:4px;vertical-align:middle" src="data:image/svg+xml;base64,%s">`,
		html.EscapeString(alt), base64.StdEncoding.EncodeToString(svg))
}
