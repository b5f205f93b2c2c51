// Package display shows HTML, Markdown, formulas and images in a notebook. It
// needs no import, and has the names of the package that gophernotes offers.
//
// End a cell with one of its values, or pass one to Display:
//
//	display.Markdown("Black moves **first**")
package display

import (
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/jupyter/mime"
)

// The media types that front ends commonly show.
const (
	MIMETypeHTML       = "text/html"
	MIMETypeJavaScript = "application/javascript"
	MIMETypeJPEG       = "image/jpeg"
	MIMETypeJSON       = "application/json"
	MIMETypeLatex      = "text/latex"
	MIMETypeMarkdown   = "text/markdown"
	MIMETypePDF        = "application/pdf"
	MIMETypePNG        = "image/png"
	MIMETypeSVG        = "image/svg+xml"
	MIMETypeText       = "text/plain"
)

// A MIMEMap holds one thing in several forms, each under its media type.
type MIMEMap = map[string]any

// Data is something to show. The front end picks the best of the forms in Data.
// Metadata is accepted and not sent. Of Transient, only "display_id" is used.
type Data = struct {
	Data      MIMEMap
	Metadata  MIMEMap
	Transient MIMEMap
}

// HTML shows a piece of a web page: display.HTML("<b>bold</b>").
func HTML(html string) Data { return MakeData(MIMETypeHTML, html) }

// Markdown shows formatted text: display.Markdown("*slanted*").
func Markdown(markdown string) Data { return MakeData(MIMETypeMarkdown, markdown) }

// Latex shows a formula at the size of text: display.Latex(`\frac{1}{2}`).
func Latex(latex string) Data { return formula(latex, "$") }

// Math shows a formula on a line of its own: display.Math(`\sum_{n>0} 2^{-n} = 1`).
func Math(latex string) Data { return formula(latex, "$$") }

func formula(latex, fence string) Data {
	return MakeData3(MIMETypeLatex, latex, fence+strings.Trim(latex, "$")+fence)
}

// SVG shows a picture, given the text of an SVG file.
func SVG(svg string) Data { return MakeData(MIMETypeSVG, svg) }

// JavaScript runs a script in the browser, if the notebook is trusted.
func JavaScript(javascript string) Data { return MakeData(MIMETypeJavaScript, javascript) }

// JSON shows nested data as a tree: display.JSON(map[string]any{"sticks": 3}).
func JSON(json map[string]any) Data { return MakeData(MIMETypeJSON, json) }

// PNG shows a picture, given the bytes of a PNG file.
func PNG(png []byte) Data { return MakeData(MIMETypePNG, png) }

// JPEG shows a picture, given the bytes of a JPEG file.
func JPEG(jpeg []byte) Data { return MakeData(MIMETypeJPEG, jpeg) }

// PDF shows a document, given the bytes of a PDF file.
func PDF(pdf []byte) Data { return MakeData(MIMETypePDF, pdf) }

// Image shows an image of Go's package image.
func Image(img image.Image) Data { return Data{Data: must(imageForms(img))} }

// MakeData shows data of any media type: display.MakeData("text/html", "<hr>").
func MakeData(mimeType string, data any) Data {
	return MakeData3(mimeType, plainText(mimeType, data), data)
}

// MakeData3 is MakeData with the text to show where that media type cannot be.
func MakeData3(mimeType, plaintext string, data any) Data {
	forms := MIMEMap{MIMETypeText: plaintext}
	forms[mimeType] = data
	return Data{Data: forms}
}

func plainText(mimeType string, data any) string {
	content, isBytes := data.([]byte)
	switch {
	case !isBytes:
		return fmt.Sprint(data)
	case mime.IsBinary(mimeType):
		return fmt.Sprintf("%s, %d bytes", mimeType, len(content))
	}
	return string(content)
}

// MIME shows one thing in several forms:
//
//	display.MIME(display.MIMEMap{"text/html": "<b>1</b>", "text/plain": "1"}, nil)
func MIME(data, metadata MIMEMap) Data { return Data{Data: data, Metadata: metadata} }

// File shows the content of a file. With "" for mimeType it finds the type out:
// display.File("", "figure.png").
func File(mimeType, path string) Data {
	if mimeType == "" {
		mimeType = textTypes[strings.ToLower(filepath.Ext(path))]
	}
	file := must(os.Open(path))
	defer func() { _ = file.Close() }() // only read
	return Any(mimeType, file)
}

// textTypes are the kinds of file that their first bytes do not give away.
var textTypes = map[string]string{".svg": MIMETypeSVG, ".html": MIMETypeHTML, ".md": MIMETypeMarkdown, ".json": MIMETypeJSON}

// Auto is Any with "" for the media type.
func Auto(data any) Data { return Any("", data) }

// Any shows a string, a []byte, an io.Reader or an io.WriterTo as mimeType, or an
// image or other value that shows itself. Given "", it finds out the type of
// bytes, and takes a string for plain text.
func Any(mimeType string, data any) Data {
	if shown, ok := selfShown(data); ok {
		return shown
	}
	if text, ok := data.(string); ok {
		if mimeType == "" {
			mimeType = MIMETypeText
		}
		return MakeData(mimeType, text)
	}
	content := must(contentOf(data))
	if mimeType == "" {
		mimeType, _, _ = strings.Cut(detectType(content), ";")
	}
	return MakeData(mimeType, content)
}

func contentOf(data any) ([]byte, error) {
	if content, ok := data.([]byte); ok {
		return content, nil
	}
	var content boundedBuffer
	var err error
	if read, ok := method[func([]byte) (int, error)](data, "Read"); ok {
		_, err = io.Copy(&content, readerFunc(read))
	} else if writeTo, ok := method[func(io.Writer) (int64, error)](data, "WriteTo"); ok {
		_, err = writeTo(&content)
	} else {
		err = fmt.Errorf("display takes a string, a []byte, an image, an io.Reader or an io.WriterTo, and this is none of them: %.60s", fmt.Sprint(data))
	}
	return content, err
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

// A boundedBuffer stops a source that never ends.
type boundedBuffer []byte

func (b *boundedBuffer) Write(p []byte) (int, error) {
	const limit = 64 << 20
	if len(*b)+len(p) > limit {
		return 0, fmt.Errorf("this is too large to show: the limit is %d MiB", limit>>20)
	}
	*b = append(*b, p...)
	return len(p), nil
}

func must[T any](v T, err error) T {
	if err != nil {
		fail.Fail(err)
	}
	return v
}
