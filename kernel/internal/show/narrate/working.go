package narrate

import (
	"context"
	"errors"
	"strings"

	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/derive"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/plots"
)

const (
	mostSteps   = 60       // that unfold in one working
	mostBytes   = 96 << 10 // of their HTML, to keep notebooks small
	deepestStep = 16
	tallestDraw = 24 // sticks in a finite stalk that is drawn
)

// A working is a calculation by Conway's definitions, written to a limited depth.
type working struct {
	Narrator
	ctx         context.Context
	s           *sheet
	images      map[value.Value]string
	depth, room int  // how much further steps may unfold, and how many
	cut         bool // some step did not
}

// work writes a working as deep as it fits, with all its branches equally deep.
func (n Narrator) work(ctx context.Context, s *sheet, deepest int, write func(*working) error) error {
	images := map[value.Value]string{}
	try := func(depth int) (*working, error) {
		w := &working{Narrator: n, ctx: ctx, s: &sheet{depth: s.depth, folded: s.folded}, images: images, depth: depth, room: mostSteps}
		return w, w.orUnlisted(write(w))
	}
	best, err := try(deepest)
	if best.room < 0 {
		for depth := 1; depth < deepest && err == nil; depth++ {
			var next *working
			if next, err = try(depth); next.room < 0 && depth > 1 {
				break
			}
			best = next
		}
	}
	if best.cut {
		best.s.element("p", "margin:4px 0;opacity:0.7;font-size:smaller", n.say(messages.StepsLeftOut))
	}
	s.html.WriteString(best.s.html.String())
	s.text.WriteString(best.s.text.String())
	return err
}

func (w *working) orUnlisted(err error) error {
	if errors.Is(err, derive.ErrUnlisted) {
		w.s.paragraph(w.say(messages.NotListed))
		return nil
	}
	return err
}

// step writes a claim that unfolds into its reason, if there is room. Plain text
// always has the claim, and has the reason if spoken is set.
func (w *working) step(claim string, spoken bool, reason func() error) error {
	if w.depth > 0 {
		if w.room--; w.s.html.Len() > mostBytes {
			w.room = -1
		}
	}
	if w.depth == 0 || w.room < 0 {
		w.cut = true
		w.s.element("div", "margin:4px 0 4px 1em", claim)
		return nil
	}
	if !spoken {
		w.s.line(claim)
	}
	w.depth--
	defer func() { w.depth++ }()
	return w.s.fold(claim, spoken, func() error { return w.orUnlisted(reason()) })
}

func (w *working) name(f *derive.Form) string { return f.Name(w.ctx) }

// worth writes a form with its value.
func (w *working) worth(f *derive.Form) string { return equal(w.name(f), written(f.Value)) }

func equal(a, b string) string {
	if a == b {
		return a
	}
	return a + " = " + b
}

// StalkOf returns the stalk of a number, if it is endless or short enough to count by eye.
func StalkOf(v value.Value) (position.Position, bool) {
	signs, err := v.Signs()
	if err != nil || signs.IsFinite() && len(signs.Prefix(tallestDraw+1)) > tallestDraw {
		return position.Position{}, false
	}
	return position.Stalk(signs), true
}

// stalk draws the stalk of v. It is "" if there is none to draw.
func (w *working) stalk(v value.Value) (string, error) {
	image, known := w.images[v]
	if known {
		return image, nil
	}
	if p, ok := StalkOf(v); ok {
		picture, err := w.small(plots.Arrange(p), "")
		if err != nil {
			return "", err
		}
		picture.Alt = w.say(messages.StalkWorth, v)
		if image, err = show.Image(picture); err != nil {
			return "", err
		}
	}
	w.images[v] = image
	return image, nil
}

// beside writes a step with the stalks of some forms at its left, and signs between
// them. A typed bracket has no stalk: the stalk of its value has other options.
func (w *working) beside(forms []*derive.Form, signs []string, step func() error) error {
	var row strings.Builder
	drawn := false
	for i, f := range forms[:min(len(forms), mostCards)] {
		image := ""
		if f.Shape != derive.Bracket {
			var err error
			if image, err = w.stalk(f.Value); err != nil {
				return err
			}
		}
		if drawn = drawn || image != ""; i > 0 {
			row.WriteString(`<div style="display:inline-block;vertical-align:bottom;margin:0 4px">` + signs[min(i, len(signs))-1] + `</div>`)
		}
		row.WriteString(`<div style="display:inline-block;vertical-align:bottom;text-align:center">` + image + `<br>` + show.Escape(show.Shorten(w.name(f.Settled()), 24)) + `</div>`)
	}
	if !drawn || len(forms) > mostCards {
		return step()
	}
	w.s.markup(`<div style="display:inline-block;vertical-align:middle;margin:4px 16px 4px 0">%s</div><div style="display:inline-block;vertical-align:middle;max-width:100%%">`, row.String())
	defer w.s.markup(`</div>`)
	return step()
}

// here gives the options of some forms, each once. A typed bracket shows its own.
func (w *working) here(forms []*derive.Form, sides []derive.Sides) {
	var equations []string
	seen := map[string]bool{}
	for i, f := range forms {
		name, options := w.name(f), sides[i].Name(w.ctx)
		if f.Shape != derive.Bracket && name != options && !seen[name] {
			seen[name], equations = true, append(equations, name+" = "+options)
		}
	}
	if len(equations) > 0 {
		w.s.paragraph(w.say(messages.Here, w.Language.List(equations)))
	}
}
