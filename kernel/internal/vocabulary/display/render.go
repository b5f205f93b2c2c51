package display

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"reflect"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/jupyter/mime"
)

// A value with one of these methods shows itself when it ends a cell.
type (
	// A Renderer gives all of its forms as Data.
	Renderer = interface{ Render() Data }
	// A SimpleRenderer gives all of its forms as a MIMEMap.
	SimpleRenderer = interface{ SimpleRender() MIMEMap }
	// An HTMLer shows itself as HTML.
	HTMLer = interface{ HTML() string }
	// A JavaScripter shows itself by running a script.
	JavaScripter = interface{ JavaScript() string }
	// A JPEGer shows itself as a JPEG picture.
	JPEGer = interface{ JPEG() []byte }
	// A JSONer shows itself as a tree of data.
	JSONer = interface{ JSON() map[string]any }
	// A Latexer shows itself as LaTeX, with its own dollar signs.
	Latexer = interface{ Latex() string }
	// A Markdowner shows itself as Markdown.
	Markdowner = interface{ Markdown() string }
	// A PDFer shows itself as a PDF document.
	PDFer = interface{ PDF() []byte }
	// A PNGer shows itself as a PNG picture.
	PNGer = interface{ PNG() []byte }
	// An SVGer shows itself as an SVG picture.
	SVGer = interface{ SVG() string }
)

// Bundle returns the forms of Data or of a value that shows itself, and else nil.
//
//cells:hidden
func Bundle(x any) (mime.Bundle, error) {
	shown, ok := selfShown(x)
	if !ok {
		return nil, nil
	}
	bundle := mime.Bundle{}
	if _, isData := x.(Data); isData {
		bundle[mime.Text] = "" // its own printed form is of no use to anyone
	}
	for mimeType, form := range shown.Data {
		content, err := encode(mimeType, form)
		if err != nil {
			return nil, fmt.Errorf("its %s form: %w", mimeType, err)
		}
		bundle[mimeType] = content
	}
	return bundle, nil
}

func encode(mimeType string, form any) (string, error) {
	var content string
	switch form := form.(type) {
	case []byte:
		content = string(form)
	case string:
		content = form
		// In Jupyter's own messages binary content is base64, and people write it so.
		if mime.IsBinary(mimeType) {
			if raw, err := base64.StdEncoding.DecodeString(form); err == nil {
				content = string(raw)
			}
		}
	default:
		if !mime.IsJSON(mimeType) {
			return fmt.Sprint(form), nil
		}
		text, err := json.Marshal(form)
		return string(text), err
	}
	if mime.IsJSON(mimeType) && !json.Valid([]byte(content)) {
		return "", errors.New("it is not valid JSON")
	}
	return content, nil
}

// selfShown gathers the forms that x offers, and reports whether there are any.
func selfShown(x any) (Data, bool) {
	if shown, ok := x.(Data); ok {
		return shown, true
	}
	forms := MIMEMap{}
	if img, ok := asImage(x); ok {
		// One that has no picture, such as an endless image.Uniform, is still a value to print.
		drawn, _ := imageForms(img)
		maps.Copy(forms, drawn)
	}
	addForm[string](forms, x, "HTML", MIMETypeHTML)
	addForm[string](forms, x, "JavaScript", MIMETypeJavaScript)
	addForm[string](forms, x, "Latex", MIMETypeLatex)
	addForm[string](forms, x, "Markdown", MIMETypeMarkdown)
	addForm[string](forms, x, "SVG", MIMETypeSVG)
	addForm[[]byte](forms, x, "JPEG", MIMETypeJPEG)
	addForm[[]byte](forms, x, "PDF", MIMETypePDF)
	addForm[[]byte](forms, x, "PNG", MIMETypePNG)
	addForm[map[string]any](forms, x, "JSON", MIMETypeJSON)
	if render, ok := method[func() MIMEMap](x, "SimpleRender"); ok {
		maps.Copy(forms, render())
	}
	if render, ok := method[func() Data](x, "Render"); ok {
		maps.Copy(forms, render().Data)
	}
	return Data{Data: forms}, len(forms) > 0
}

func addForm[T any](forms MIMEMap, x any, name, mimeType string) {
	if form, ok := method[func() T](x, name); ok {
		forms[mimeType] = form()
	}
}

// method returns x's method of this name and type, whether x's type is compiled or a cell's own.
// A nil pointer has nothing to show.
func method[Func any](x any, name string) (Func, bool) {
	if v := reflect.ValueOf(x); v.Kind() == reflect.Pointer && v.IsNil() {
		x = nil
	}
	return celltype.MethodOf[Func](x, name)
}

// A cellImage is an image whose type a cell declared.
type cellImage struct {
	model  func() color.Model
	bounds func() image.Rectangle
	at     func(x, y int) color.Color
}

func (i cellImage) ColorModel() color.Model { return i.model() }
func (i cellImage) Bounds() image.Rectangle { return i.bounds() }
func (i cellImage) At(x, y int) color.Color { return i.at(x, y) }

func asImage(x any) (image.Image, bool) {
	model, hasModel := method[func() color.Model](x, "ColorModel")
	bounds, hasBounds := method[func() image.Rectangle](x, "Bounds")
	at, hasAt := method[func(x, y int) color.Color](x, "At")
	switch img := x.(type) {
	case image.Rectangle: // an image.Image, but only to serve as a mask
		return nil, false
	case image.Image:
		return img, hasAt
	}
	return cellImage{model, bounds, at}, hasModel && hasBounds && hasAt
}

func imageForms(img image.Image) (MIMEMap, error) {
	const maxPixels = 1 << 26
	if img == nil {
		return nil, errors.New("the image is nil")
	}
	size := img.Bounds().Size()
	name := fmt.Sprintf("an image of %d × %d pixels", size.X, size.Y)
	if size.X <= 0 || size.Y <= 0 || size.X > maxPixels/size.Y {
		return nil, fmt.Errorf("cannot show %s: it must have from 1 to %d", name, maxPixels)
	}
	var file boundedBuffer
	if err := png.Encode(&file, img); err != nil {
		return nil, err
	}
	return MIMEMap{MIMETypeText: name, MIMETypePNG: []byte(file)}, nil
}
