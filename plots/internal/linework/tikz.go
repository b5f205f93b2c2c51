package linework

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"
)

// maxTeXLength is a little under the longest length that TeX can hold, in points.
const maxTeXLength = 16000

// TikZ writes the sketch as a tikzpicture that needs no TikZ library. Each pen
// becomes a named style, so that one edit restyles all that it drew.
func (s *Sketch) TikZ() ([]byte, error) {
	if max(s.box.Width(), s.box.Height()) > maxTeXLength {
		return nil, fmt.Errorf("the drawing is too large for TeX, which allows %d points", maxTeXLength)
	}
	var head, body strings.Builder
	names, uses := map[string]string{}, map[string]int{}
	named := func(name, style string) string {
		key := name + "/" + style
		if names[key] == "" {
			if uses[name]++; uses[name] > 1 {
				name += " " + strconv.Itoa(uses[name])
			}
			names[key] = name
			fmt.Fprintf(&head, ",\n  %s/.style={%s}", name, style)
		}
		return names[key]
	}
	for _, m := range s.layered() {
		at := func(i int) string {
			p := m.points[i] + m.shift - complex(s.box.Left, s.box.Bottom)
			return "(" + decimal(real(p)) + "," + decimal(imag(p)) + ")"
		}
		if m.form == words {
			fmt.Fprintf(&body, "  \\node[%s] at %s {%s};\n", named("lettering", m.font.tikz()), at(0), TeXText(m.text))
		} else {
			fmt.Fprintf(&body, "  \\path[%s] %s;\n", named(cmp.Or(m.pen.Name, "rule"), m.pen.tikz()), m.tikz(at))
		}
	}
	return []byte("% Needs \\usepackage{tikz}.\n\\begin{tikzpicture}[x=1pt, y=1pt, line join=round" + head.String() + "]\n" +
		body.String() + "\\end{tikzpicture}\n"), nil
}

func (m mark) tikz(at func(int) string) string {
	var path strings.Builder
	path.WriteString(at(0))
	switch m.form {
	case disc:
		fmt.Fprintf(&path, " circle[radius=%s]", decimal(m.radius))
	case curves:
		for i := 1; i+2 < len(m.points); i += 3 {
			fmt.Fprintf(&path, " .. controls %s and %s .. %s", at(i), at(i+1), at(i+2))
		}
	default:
		for i := 1; i < len(m.points); i++ {
			path.WriteString(" -- " + at(i))
		}
	}
	return path.String()
}

func (p Pen) tikz() string {
	if p.Width == 0 {
		return "fill=" + texColor(p.Color)
	}
	style := fmt.Sprintf("draw=%s, line width=%spt", texColor(p.Color), decimal(p.Width))
	if p.Gap > 0 {
		style += fmt.Sprintf(", dash pattern=on %spt off %spt", decimal(p.Dash), decimal(p.Gap))
	}
	return style
}

func (f Font) tikz() string {
	family := ""
	if f.Fixed {
		family = `\ttfamily`
	}
	return fmt.Sprintf(`inner sep=0pt, text=%s, font=%s\fontsize{%[3]s}{%[3]s}\selectfont`, texColor(f.Color), family, decimal(f.Size))
}

func texColor(c color.NRGBA) string {
	return fmt.Sprintf("{rgb,255:red,%d;green,%d;blue,%d}", c.R, c.G, c.B)
}

// decimal rounds to tenths, with the ties moved off round numbers.
func decimal(x float64) string { return strconv.FormatFloat(math.Floor(x*10+0.50037)/10, 'f', -1, 64) }
