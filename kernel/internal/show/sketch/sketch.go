// Package sketch is the editor in which a figure is drawn by hand. The drawing
// belongs to the script, which sends all of it after each change, so nothing
// can get out of step and the script needs no kernel.
package sketch

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/files/textfile"
	"hackenbush/kernel/internal/files/wholefile"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/kernel/internal/show/widget"
	"hackenbush/kernel/internal/vocabulary/running"
	"hackenbush/plots"
)

//go:embed *.js *.css
var sources embed.FS

var script = widget.Script[setup]{Class: "hb-sketch", Words: messages.SketchWords, Sources: sources,
	Files: []string{"drawing.js", "geometry.js", "lettering.js", "canvas.js", "hand.js", "memory.js", "readout.js", "editor.js", "sketch.css"}}

type setup struct {
	version
	Origin     string   `json:"origin"`
	Inks       []string `json:"inks"`
	MostSticks int      `json:"mostSticks"`
	IsAnswer   bool     `json:"isAnswer"`
}

// Options say how an editor looks.
type Options struct {
	Language messages.Language
	Palette  plots.Palette
	IsAnswer bool // it answers an exercise, so it tells no values
}

// A Sketch is the kernel's copy of a drawing. It is safe for concurrent use.
type Sketch struct {
	options Options
	path    string // of the file that keeps it, if any
	origin  string
	link    *widget.Link

	mu      sync.Mutex
	latest  version
	figure  hackenbush.Figure
	indexes []int
	unsaved bool
}

// New returns a sketch that starts as the figures of a position.
func New(p position.Position, o Options) (*Sketch, error) {
	d, err := drawingOf(p)
	if err != nil {
		return nil, err
	}
	return start(d, "", p.String(), o)
}

// Open returns a sketch that is kept in a file, which its first change makes if need be.
func Open(ctx context.Context, name string, o Options) (*Sketch, error) {
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot keep a sketch in %s: the folder %s does not exist", name, filepath.Dir(name))
	}
	d, err := read(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s as a sketch: %w", name, err)
	}
	return start(d, path, name, o)
}

func read(ctx context.Context, path string) (drawing, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return drawingOf(position.Position{})
	}
	file, err := textfile.Open(path)
	if err != nil {
		return drawing{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := textfile.ReadAll(file, 16<<20)
	if err != nil {
		return drawing{}, err
	}
	p, err := position.Parse(ctx, strings.TrimSpace(text))
	if err != nil {
		return drawing{}, err
	}
	return decode([]byte(text), p)
}

func start(d drawing, path, origin string, o Options) (s *Sketch, err error) {
	hash := sha256.Sum256(fmt.Append(nil, origin, o.IsAnswer))
	s = &Sketch{options: o, path: path, origin: fmt.Sprintf("%x", hash[:6]), latest: version{Drawing: d}}
	if s.figure, s.indexes, err = d.figure(); err != nil {
		return nil, err
	}
	s.link = widget.Open(func(r request) (answer, error) { return s.answer(running.Get().Context, running.Get().Solver, r) })
	return s, nil
}

// Position returns what stands in the drawing now.
func (s *Sketch) Position() position.Position {
	s.mu.Lock()
	defer s.mu.Unlock()
	return position.Of(position.Figure{Figure: s.figure})
}

// answer keeps the drawing before it searches, so a request that is interrupted loses nothing.
func (s *Sketch) answer(ctx context.Context, solver *position.Solver, r request) (answer, error) {
	s.mu.Lock()
	err := s.take(r.version)
	latest, f, indexes := s.latest, s.figure, s.indexes
	s.mu.Unlock()
	switch {
	case err != nil:
		return answer{}, err
	case latest.Time > r.Time:
		return answer{Newer: &latest}, nil
	}
	return describe(ctx, solver, s.options.Language, f, indexes, r)
}

func (s *Sketch) take(v version) error {
	if v.Time > s.latest.Time {
		f, indexes, err := v.Drawing.figure()
		if err != nil {
			return err
		}
		s.latest, s.figure, s.indexes, s.unsaved = v, f, indexes, s.path != ""
	}
	if !s.unsaved {
		return nil
	}
	data, err := s.latest.Drawing.encode(s.figure)
	if err == nil {
		err = wholefile.Write(s.path, data, 0o666)
	}
	s.unsaved = err != nil
	return err
}

// Bundle shows the editor, or where scripts may not run the figure's picture.
func (s *Sketch) Bundle() (mime.Bundle, error) {
	s.mu.Lock()
	data := setup{version: s.latest, Origin: s.origin, Inks: []string{""}, MostSticks: mostSticks, IsAnswer: s.options.IsAnswer}
	s.mu.Unlock()
	for _, color := range []game.Color{game.Black, game.Red, game.Green} {
		ink := s.options.Palette.Color(color)
		data.Inks = append(data.Inks, fmt.Sprintf("#%02x%02x%02x", ink.R, ink.G, ink.B))
	}
	picture, err := plots.Draw(s.Position(), plots.Options{Palette: s.options.Palette, Words: s.options.Language.Sprintf})
	if err != nil {
		return nil, err
	}
	image, err := show.Image(picture)
	if err != nil {
		return nil, err
	}
	page, err := script.HTML(widget.Output[setup]{
		Setup: data, Language: s.options.Language, Link: s.link, Still: image, Invitation: messages.RunToSketch, NeedsKernel: true,
	})
	return mime.Bundle{mime.Text: s.String(), mime.HTML: page}, err
}

// String names the figure that stands in the drawing.
func (s *Sketch) String() string { return s.options.Language.Say(messages.SketchOf, s.Position()) }
