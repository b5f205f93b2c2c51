package display

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hackenbush/kernel/internal/jupyter/mime"
)

type badge struct{}

func (badge) HTML() string          { return "<b>b</b>" }
func (badge) SimpleRender() MIMEMap { return MIMEMap{MIMETypeLatex: "$b$"} }

type otherHTML struct{}

func (otherHTML) HTML(int) string { return "" }

func onePixel(t *testing.T) (*image.Gray, []byte) {
	img := image.NewGray(image.Rect(0, 0, 1, 1))
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return img, file.Bytes()
}

func TestBundle(t *testing.T) {
	img, file := onePixel(t)
	picture := mime.Bundle{mime.Text: fmt.Sprintf("image/png, %d bytes", len(file)), mime.PNG: string(file)}
	drawn := mime.Bundle{mime.Text: "an image of 1 × 1 pixels", mime.PNG: string(file)}
	svg := filepath.Join(t.TempDir(), "a.SVG")
	if err := os.WriteFile(svg, []byte("<svg/>"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		x    any
		want mime.Bundle
	}{
		"HTML":           {HTML("<i>"), mime.Bundle{mime.Text: "<i>", mime.HTML: "<i>"}},
		"Latex":          {Latex("$x$"), mime.Bundle{mime.Text: "$x$", mime.LaTeX: "$x$"}},
		"Math":           {Math("x"), mime.Bundle{mime.Text: "x", mime.LaTeX: "$$x$$"}},
		"JSON":           {JSON(MIMEMap{"a": 1}), mime.Bundle{mime.Text: "map[a:1]", MIMETypeJSON: `{"a":1}`}},
		"PNG":            {PNG(file), picture},
		"base64":         {MIME(MIMEMap{mime.PNG: "aGk="}, nil), mime.Bundle{mime.Text: "", mime.PNG: "hi"}},
		"sniffed bytes":  {Auto(file), picture},
		"sniffed reader": {Auto(bytes.NewReader(file)), picture},
		"plain bytes":    {Auto([]byte("hi")), mime.Bundle{mime.Text: "hi"}},
		"plain string":   {Auto("<html>"), mime.Bundle{mime.Text: "<html>"}},
		"file":           {File("", svg), mime.Bundle{mime.Text: "<svg/>", mime.SVG: "<svg/>"}},
		"Image":          {Image(img), drawn},
		"image":          {img, drawn},
		"methods":        {badge{}, mime.Bundle{mime.HTML: "<b>b</b>", mime.LaTeX: "$b$"}},

		"nil":             {nil, nil},
		"number":          {1, nil},
		"nil pointer":     {(*image.Gray)(nil), nil},
		"rectangle":       {image.Rect(0, 0, 2, 2), nil},
		"endless image":   {image.NewUniform(color.Black), nil},
		"other signature": {otherHTML{}, nil},
	} {
		if got, err := Bundle(c.x); err != nil || !maps.Equal(got, c.want) || (got == nil) != (c.want == nil) {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestBadInputFailsTheCell(t *testing.T) {
	for want, call := range map[string]func(){
		"none of them: 3":  func() { Auto(3) },
		"missing.png":      func() { File("", filepath.Join(t.TempDir(), "missing.png")) },
		"the image is nil": func() { Image(nil) },
		"0 × 0":            func() { Image(image.NewGray(image.Rectangle{})) },
		"limit is 64 MiB":  func() { Auto(rand.Reader) },
		"not valid JSON":   func() { must(Bundle(Any(MIMETypeJSON, "{"))) },
		"unsupported type": func() { must(Bundle(JSON(MIMEMap{"f": func() {}}))) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if err, ok := recover().(error); !ok || !strings.Contains(err.Error(), want) {
					t.Errorf("got %v", err)
				}
			}()
			call()
		})
	}
}
