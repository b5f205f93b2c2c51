package encode

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image/color"
	"image/png"
	"math"
	"strconv"
	"strings"

	imagefont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"hackenbush/plots/internal/typeset"
)

// svgWriter writes whole numbers, in tenths of a point, and joins neighbouring
// marks of one style into one element.
type svgWriter struct {
	bytes.Buffer
	height float64
	open   string // the start of the element that is open, or ""
	close  string
	at     [2]int // the current point of an open path
	dots   map[[2]int]bool
}

// SVG writes the scene, with a title for those who cannot see it.
func (s *Scene) SVG(title string) ([]byte, error) {
	elements, err := s.Elements()
	if err != nil {
		return nil, err
	}
	if title != "" {
		title = "<title>" + html.EscapeString(typeset.Clean(title)) + "</title>"
	}
	width, height := s.ViewBox()
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%gpt" height="%gpt" viewBox="0 0 %d %d" fill="none" stroke-linejoin="round">%s%s</svg>`+"\n",
		rounded(s.width), rounded(s.height), width, height, title, elements), nil
}

// ViewBox returns the size of the page in the units of its SVG.
func (s *Scene) ViewBox() (width, height int) { return tenths(s.width), tenths(s.height) }

// Elements writes the marks as SVG, with no svg element around them.
func (s *Scene) Elements() (string, error) {
	w := &svgWriter{height: s.height}
	for _, m := range s.marks {
		switch m := m.(type) {
		case shape:
			w.shape(m)
		case label:
			w.label(m)
		case bitmap:
			if err := w.bitmap(m); err != nil {
				return "", err
			}
		}
	}
	w.end()
	return w.String(), nil
}

// PathData writes the outlines of the shapes as the data of one SVG path.
func (s *Scene) PathData() string {
	w := &svgWriter{height: s.height}
	for _, m := range s.marks {
		if m, ok := m.(shape); ok {
			w.path(m.path)
		}
	}
	return w.String()
}

// begin opens an element, unless the open one starts the same way.
func (w *svgWriter) begin(start, end string) {
	if w.open != start {
		w.end()
		w.WriteString(start)
		w.open, w.close = start, end
	}
}

func (w *svgWriter) end() {
	w.WriteString(w.close)
	w.open, w.close, w.at, w.dots = "", "", [2]int{}, nil
}

func (w *svgWriter) place(p point) [2]int { return [2]int{tenths(p.x), tenths(w.height - p.y)} }

func (w *svgWriter) shape(m shape) {
	first := m.path[0]
	isDot := first.verb == circle && m.width == 0
	var style string
	switch {
	case isDot: // the round cap of a very short line
		style = fmt.Sprintf(`%s stroke-width="%d" stroke-linecap="round"`, paint("stroke", m.color), tenths(2*first.radius))
	case m.width == 0:
		style = paint("fill", m.color)
	default:
		style = fmt.Sprintf(`%s stroke-width="%d"%s`, paint("stroke", m.color), tenths(m.width), dashAttributes(m))
	}
	// Joined shapes would not darken where they overlap, and joined fills could cancel.
	if m.color.A < 0xff || m.width == 0 && !isDot && !turnsLeft(m.path) {
		w.end()
		defer w.end()
	}
	w.begin(`<path `+style+` d="`, `"/>`)
	if isDot {
		w.dot(first.to)
	} else {
		w.path(m.path)
	}
}

// turnsLeft reports a single polygon that never turns clockwise.
func turnsLeft(path []step) bool {
	if path[len(path)-1].verb == closePath {
		path = path[:len(path)-1]
	}
	for i, s := range path {
		a, b, c := s.to, path[(i+1)%len(path)].to, path[(i+2)%len(path)].to
		if i > 0 && s.verb != lineTo || (b.x-a.x)*(c.y-b.y)-(b.y-a.y)*(c.x-b.x) < -1e-6 {
			return false
		}
	}
	return true
}

func (w *svgWriter) dot(centre point) {
	at := w.place(centre)
	if w.dots[at] {
		return
	}
	if w.dots == nil {
		w.dots = map[[2]int]bool{}
	}
	w.dots[at] = true
	w.command('m', at)
	w.WriteString("h1")
	w.at[0]++
}

func (w *svgWriter) path(path []step) {
	var start [2]int
	for _, s := range path {
		to := w.place(s.to)
		switch s.verb {
		case moveTo:
			w.command('m', to)
			start = to
		case lineTo:
			w.line(to)
		case curveTo:
			w.command('c', w.place(s.c1), w.place(s.c2), to)
		case closePath:
			w.WriteByte('z')
			w.at = start
		case circle:
			r := tenths(s.radius)
			w.command('m', [2]int{to[0] - r, to[1]})
			fmt.Fprintf(w, "a%[1]d %[1]d 0 1 0 %[2]d 0a%[1]d %[1]d 0 1 0-%[2]d 0z", r, 2*r)
		}
	}
}

func (w *svgWriter) line(to [2]int) {
	switch {
	case to == w.at:
	case to[1] == w.at[1]:
		fmt.Fprintf(w, "h%d", to[0]-w.at[0])
	case to[0] == w.at[0]:
		fmt.Fprintf(w, "v%d", to[1]-w.at[1])
	default:
		w.command('l', to)
	}
	w.at = to
}

// command writes points relative to the current one, and moves to the last.
func (w *svgWriter) command(letter byte, points ...[2]int) {
	w.WriteByte(letter)
	for i, p := range points {
		for axis := range p {
			n := p[axis] - w.at[axis]
			if n >= 0 && i+axis > 0 {
				w.WriteByte(' ')
			}
			w.WriteString(strconv.Itoa(n))
		}
	}
	w.at = points[len(points)-1]
}

func dashAttributes(m shape) string {
	if len(m.dashes) == 0 {
		return ""
	}
	lengths := make([]string, len(m.dashes))
	for i, length := range m.dashes {
		lengths[i] = strconv.Itoa(tenths(length))
	}
	attributes := ` stroke-dasharray="` + strings.Join(lengths, " ") + `"`
	if offset := tenths(m.offset); offset != 0 {
		attributes += fmt.Sprintf(` stroke-dashoffset="%d"`, offset)
	}
	return attributes
}

func paint(attribute string, c color.NRGBA) string {
	code := fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B)
	if c.R%17 == 0 && c.G%17 == 0 && c.B%17 == 0 {
		code = string([]byte{code[0], code[2], code[4]})
	}
	text := attribute + `="#` + code + `"`
	if c.A < 0xff {
		text += fmt.Sprintf(` %s-opacity="%.2g"`, attribute, float64(c.A)/0xff)
	}
	return text
}

// label anchors text at its middle, which halves the drift when the reader's
// font is wider or narrower than ours.
func (w *svgWriter) label(m label) {
	w.begin(fmt.Sprintf(`<g %s %s text-anchor="middle">`, fontAttributes(m.face.Font), paint("fill", m.color)), "</g>")
	at := w.place(m.frame().apply(vg.Point{X: typeset.Width(m.face, m.text) / 2}))
	fmt.Fprintf(w, `<text x="%d" y="%d"`, at[0], at[1])
	if degrees := rounded(-m.angle * 180 / math.Pi); degrees != 0 {
		fmt.Fprintf(w, ` transform="rotate(%g %d %d)"`, degrees, at[0], at[1])
	}
	if strings.Join(strings.Fields(m.text), " ") != m.text {
		w.WriteString(` xml:space="preserve"`)
	}
	fmt.Fprintf(w, ">%s</text>", html.EscapeString(m.text))
}

func fontAttributes(f font.Font) string {
	families := "Liberation Sans,Arial,Helvetica,DejaVu Sans,sans-serif"
	switch f.Variant {
	case "Serif", "":
		families = "Liberation Serif,Times New Roman,Times,DejaVu Serif,serif"
	case "Mono":
		families = "Liberation Mono,Courier New,DejaVu Sans Mono,monospace"
	}
	if f.Typeface != "Liberation" && f.Typeface != "" {
		families = html.EscapeString(typeset.Clean(string(f.Typeface))) + "," + families
	}
	text := fmt.Sprintf(`font-family="%s" font-size="%d"`, families, tenths(f.Size.Points()))
	if f.Weight >= imagefont.WeightSemiBold {
		text += ` font-weight="bold"`
	}
	if f.Style != imagefont.StyleNormal {
		text += ` font-style="italic"`
	}
	return text
}

func (w *svgWriter) bitmap(m bitmap) error {
	var data bytes.Buffer
	if err := png.Encode(&data, m.image); err != nil {
		return err
	}
	w.end()
	corner := w.place(point{m.min.x, m.max.y})
	fmt.Fprintf(w, `<image x="%d" y="%d" width="%d" height="%d" preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,%s"/>`,
		corner[0], corner[1], tenths(m.max.x-m.min.x), tenths(m.max.y-m.min.y), base64.StdEncoding.EncodeToString(data.Bytes()))
	return nil
}
