package hb

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"hackenbush/engine/family"
	"hackenbush/engine/game"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/cells/fail"
	"hackenbush/kernel/internal/files/tablefile"
	"hackenbush/kernel/internal/files/textfile"
	"hackenbush/kernel/internal/files/wholefile"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/plots"
)

// Save writes a table, a position, a value, a picture or a chart to a file. The ending picks the format:
//
//	a table             .csv .json .md .tex .html, or its chart as .svg .png .pdf
//	a position          .json .txt, or its picture as .svg .png .pdf .tex .html
//	a picture or chart  .svg .png .pdf .html, and .tex for a picture of figures
//
// The folder must exist, and ~ stands for your home folder. If saving fails, an old file of that name stays as it was.
//
//	Save(Chart(t), "kayles.pdf")
func Save(thing any, path string) {
	if strings.TrimSpace(path) == "" {
		failf(`Save needs a file name, such as "kayles.pdf"`)
	}
	path = must(textfile.ExpandHome(path))
	data, err := encode(thing, strings.ToLower(filepath.Ext(path)))
	if err == nil {
		err = cell().Context.Err() // an encoder may not have seen the interrupt
	}
	if err != nil {
		failf("cannot save %s: %w", path, err)
	}
	if err := wholefile.Write(path, data, 0o666); err != nil {
		fail.Fail(err)
	}
	said := messages.SavedHere
	if filepath.Base(path) != path {
		said = messages.Saved
	}
	cell().Frontend.Display(show.Hint(language.Get().Say(said, path)), "")
}

func isImage(ending string) bool { return slices.Contains([]string{".svg", ".png", ".pdf"}, ending) }
func isPage(ending string) bool  { return ending == ".html" || ending == ".htm" }
func isTeX(ending string) bool   { return ending == ".tex" || ending == ".tikz" }

// asPicture accepts a chart, a picture, or a result that shows as a picture.
func asPicture(thing any) (plots.Picture, bool) {
	switch x := thing.(type) {
	case *plot.Plot:
		return framed(x), true
	case PlayTree:
		return x.tree.Picture, true
	case plots.Picture:
		return x, true
	}
	return plots.Picture{}, false
}

func encode(thing any, ending string) ([]byte, error) {
	if picture, ok := asPicture(thing); ok {
		return encodePicture(picture, ending)
	}
	switch x := thing.(type) {
	case Table:
		return encodeTable(x.t, ending)
	case family.Table:
		return encodeTable(x, ending)
	case string:
		return nil, errors.New(`give the thing first and the file name second, as in Save(Fig("lr"), "half.svg")`)
	}
	if p, ok := fromLibrary(thing); ok {
		return encodePosition(p, ending)
	}
	shown, err := Render(thing)
	switch {
	case err != nil:
		return nil, err
	case shown[mime.HTML] == "":
		return nil, errors.New("Save takes a table, a position, a value, a picture or a chart")
	case isPage(ending):
		return []byte(tablefile.Page("", shown[mime.HTML])), nil
	case ending == ".txt":
		return []byte(shown[mime.Text] + "\n"), nil
	}
	return nil, errors.New("this is saved as .html or .txt")
}

func encodeTable(t family.Table, ending string) ([]byte, error) {
	if isImage(ending) {
		chart, err := plots.Chart(charting(), libraryTables([]Table{{t}})...)
		if err != nil {
			return nil, err
		}
		return framed(chart).Encode(ending)
	}
	data, err := tablefile.Encode(cell().Context, t, ending, language.Get(), rowThumbnail)
	if errors.Is(err, tablefile.ErrFormat) {
		err = fmt.Errorf("%w, or its chart as .svg, .png or .pdf", err)
	}
	return data, err
}

func encodePicture(p plots.Picture, ending string) ([]byte, error) {
	switch {
	case isImage(ending) || isTeX(ending):
		return p.Encode(ending)
	case isPage(ending):
		image, err := show.Image(p)
		return []byte(tablefile.Page(p.Alt, image)), err
	}
	return nil, errors.New("a picture or a chart is saved as .svg, .png, .pdf or .html, and a picture of figures also as .tex")
}

func encodePosition(p Position, ending string) ([]byte, error) {
	g, isValue := p.(Game)
	loopy, isLoopy := p.(LoopyGame)
	switch {
	case ending == ".txt" && isLoopy:
		text, err := loopy.MarshalText()
		return fmt.Appendf(nil, "loopy(%s)\n", text), err
	case ending == ".tex" && isLoopy:
		text, err := loopy.v.Format(cell().Context, game.LaTeX)
		return []byte("$" + text + "$\n"), err
	case ending == ".json", ending == ".txt" && p.Library().CallsUser():
		data, err := p.Library().MarshalJSON()
		return append(data, '\n'), err
	case ending == ".txt" && isValue:
		text, err := g.v.Format(cell().Context, game.ASCII)
		return []byte("value(" + text + ")\n"), err
	case ending == ".txt":
		return []byte(p.String() + "\n"), nil
	case ending == ".tex" && isValue:
		text, err := g.v.Format(cell().Context, game.LaTeX)
		return []byte("$" + text + "$\n"), err
	case isImage(ending) || isTeX(ending) || isPage(ending):
		picture, err := plots.Draw(p.Library(), drawOptions())
		if err != nil {
			return nil, err
		}
		return encodePicture(picture, ending)
	}
	return nil, errors.New("a position is saved as .json or .txt, or its picture as .svg, .png, .pdf, .tex or .html")
}

// Resize gives a chart or a picture a width and a height in inches, for showing or saving.
// A chart starts at 6.5 by 3.75.
//
//	Save(Resize(Chart(t), 10, 5.6), "slide.png")
func Resize(chartOrPicture any, width, height float64) plots.Picture {
	picture, ok := asPicture(chartOrPicture)
	if !ok {
		failf("Resize takes a chart or a picture, such as Chart(t) or Draw(f)")
	}
	const least, most = 0.1, 200
	if !(least <= min(width, height) && max(width, height) <= most) {
		failf("each side goes from %v to %v inches, so a picture cannot be %v by %v", least, most, width, height)
	}
	picture.Width, picture.Height = vg.Length(width)*vg.Inch, vg.Length(height)*vg.Inch
	return picture
}

// Load reads back a table saved as .json, or a position saved as .json or .txt. It also reads
// a figure from a list of edges, such as a .csv file, or from Graphviz's DOT. The result goes
// straight into Value, Chart or Save. LoadTable and LoadPosition return the exact type.
//
//	Chart(Load("kayles.json"))
func Load(path string) any {
	loaded, err := decode(path)
	if err != nil {
		failf("cannot load %s: %w", path, pointed(err))
	}
	return loaded
}

// LoadTable reads back a table saved as .json.
//
//	t := LoadTable("kayles.json")
func LoadTable(path string) Table {
	t, ok := Load(path).(Table)
	if !ok {
		failf("%s holds a position, not a table: read it with LoadPosition", path)
	}
	return t
}

// LoadPosition reads a position from a file of JSON or of figure notation.
//
//	f := LoadPosition("arch.json")
func LoadPosition(path string) Position {
	p, ok := Load(path).(Position)
	if !ok {
		failf("%s holds a table, not a position: read it with LoadTable", path)
	}
	return p
}

func readSaved(path string) string {
	const most = 1 << 30
	file := must(textfile.Open(must(textfile.ExpandHome(path))))
	defer func() { _ = file.Close() }() // it was only read
	text, err := textfile.ReadAll(file, most)
	if err != nil {
		failf("cannot read %s: %w", path, err)
	}
	return text
}

func forOtherPrograms(ending string) error {
	return fmt.Errorf("a %s file is for other programs; save as .json what you want to load again", ending)
}

// holdsEdges tells a list of edges from a table that Save wrote.
func holdsEdges(text string) bool {
	for line := range strings.Lines(text[:min(len(text), 2000)]) {
		if opens, _ := position.SpansLines(line); opens {
			return true
		}
	}
	return false
}

func decode(path string) (any, error) {
	ending := strings.ToLower(filepath.Ext(path))
	if isImage(ending) || isPage(ending) || isTeX(ending) || ending == ".md" || ending == ".markdown" {
		return nil, forOtherPrograms(ending)
	}
	text := readSaved(path)
	switch data := []byte(text); {
	case ending == ".csv" && !holdsEdges(text):
		return nil, fmt.Errorf("%w, or for a figure give it the columns from, to and colour", forOtherPrograms(ending))
	case strings.TrimSpace(text) == "":
		return nil, errors.New("the file is empty")
	case hasRows(data):
		t, err := family.ParseJSON(cell().Context, data)
		return Table{t}, err
	}
	p, err := position.Parse(cell().Context, text)
	return wrapLoaded(p), err
}

// hasRows reports whether data starts like the JSON of a table. It looks no further than it must.
func hasRows(data []byte) bool {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return false
	}
	for decoder.More() {
		key, _ := decoder.Token()
		switch strings.ToLower(strings.TrimSpace(fmt.Sprint(key))) {
		case "rows":
			return true
		case "edges", "sum":
			return false
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return false
}

// wrapLoaded is wrap, but gives a bare value back as the Game that it was.
func wrapLoaded(p position.Position) Position {
	if v, bare := p.Bare(); bare {
		return Game{v}
	}
	return wrap(p)
}
