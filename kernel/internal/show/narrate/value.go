package narrate

import (
	"cmp"
	"context"
	"slices"

	"hackenbush/engine/explain"
	"hackenbush/engine/game"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/derive"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/plots"
)

const (
	mostCards    = 12 // in one row of options or parts
	mostPictures = 40 // in all folded levels together, to keep notebooks small
)

// A level is one step, with the steps that unfold below it.
type level struct {
	of      position.Position // empty for a typed bracket
	step    explain.Step
	layout  plots.Layout
	summary string
	below   []*level
	cut     bool // some steps below it did not fit
}

// Position explains the value and the outcome of p.
func (n Narrator) Position(ctx context.Context, p position.Position) (mime.Bundle, error) {
	if sum, ok := endlessSum(ctx, p); ok && len(sum.Operands) == 1 {
		return n.EndlessNumber(ctx, sum.Value)
	} else if ok {
		return n.Operation(ctx, sum)
	}
	p = explain.Named(p)
	step, err := explain.Value(ctx, n.Solver, p)
	if err != nil {
		return nil, err
	}
	var s sheet
	layout := plots.Arrange(p)
	if err := n.portrait(&s, p, layout); err != nil {
		return nil, err
	}
	if err := n.levels(ctx, &s, &level{of: p, step: step, layout: layout}); err != nil {
		return nil, err
	}
	if step.Rule != explain.Unlisted {
		err = s.fold(n.say(messages.WhoWins), true, func() error { return n.proof(ctx, &s, p) })
	}
	return n.bundle(&s), err
}

// Bracket explains a value from its options as they were typed.
func (n Narrator) Bracket(ctx context.Context, typed notation.Outline) (mime.Bundle, error) {
	var sides [2]value.Side
	for i, side := range typed.Sides {
		sides[i].Endless = side.Endless
		for _, option := range side.Options {
			sides[i].Options = append(sides[i].Options, option.Value)
		}
	}
	step, err := explain.Bracket(ctx, sides[0], sides[1])
	if err != nil {
		return nil, err
	}
	var s sheet
	if err = n.levels(ctx, &s, &level{step: step}); err == nil && max(len(sides[0].Options), len(sides[1].Options)) <= mostCards {
		err = n.work(ctx, &s, deepestStep, func(w *working) error { return w.formFacts(derive.Typed(typed)) })
	}
	return n.bundle(&s), err
}

// levels works out the levels below top, nearest first while their pictures fit, and writes them all.
func (n Narrator) levels(ctx context.Context, s *sheet, top *level) error {
	room := mostPictures
	for queue := []*level{top}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, option := range worthUnfolding(at.step) {
			if at.cut = room <= 0; at.cut {
				break
			}
			step, err := explain.Value(ctx, n.Solver, option.After)
			if err != nil {
				return err
			}
			room -= 1 + min(len(step.Parts), mostCards)
			for _, player := range sides(step) {
				room -= len(shown(sideOf(step, player)))
			}
			summary := n.say(messages.WhyOption, n.move(at.of, option.Move), option.Value)
			at.below = append(at.below, &level{of: option.After, step: step, layout: after(at.layout, option.Move), summary: summary})
		}
		queue = append(queue, at.below...)
	}
	return n.level(s, top, true)
}

// worthUnfolding lists the options that leave different positions, best first.
// A bare number or nimber needs no reason.
func worthUnfolding(step explain.Step) []explain.Option {
	var options []explain.Option
	for _, option := range bestFirst(slices.Concat(shown(step.Black), shown(step.Red))) {
		v, bare := option.After.Bare()
		_, nimber := explain.Nimber(v)
		repeats := slices.ContainsFunc(options, func(other explain.Option) bool { return other.After.Equal(option.After) })
		if plain := bare && (nimber || v.IsNumber()); !plain && !repeats {
			options = append(options, option)
		}
	}
	return options
}

func bestFirst(options []explain.Option) []explain.Option {
	rank := func(o explain.Option) int {
		switch {
		case o.Best && o.Wins:
			return 0
		case o.Best:
			return 1
		}
		return 2
	}
	return slices.SortedStableFunc(slices.Values(options), func(a, b explain.Option) int { return cmp.Compare(rank(a), rank(b)) })
}

// shown returns the options that get a card: all in their order, or else the best.
func shown(side explain.Side) []explain.Option {
	if len(side.Options) <= mostCards {
		return side.Options
	}
	return bestFirst(side.Options)[:mostCards]
}

func (n Narrator) level(s *sheet, at *level, top bool) error {
	step := at.step
	if err := n.parts(s, step); err != nil {
		return err
	}
	s.markup(`<div>`)
	for _, player := range sides(step) {
		if err := n.side(s, at, player); err != nil {
			return err
		}
	}
	s.markup(`</div>`)
	if err := n.rule(s, step, top); err != nil {
		return err
	}
	if top {
		_, meaning := n.Language.Outcome(step.Value.Outcome())
		s.heading(n.say(messages.ValueIs, step.Value, meaning))
	}
	for _, below := range at.below {
		if err := s.fold(below.summary, false, func() error { return n.level(s, below, false) }); err != nil {
			return err
		}
	}
	if at.cut {
		s.markup(`<p style="margin:4px 0;opacity:0.7"><small>%s</small></p>`, show.Escape(n.say(messages.GoFurther)))
	}
	return nil
}

// sides lists whose options to show. Green stands for both players, if theirs are the same.
func sides(step explain.Step) []game.Color {
	same := func(a, b explain.Option) bool { return a.After == b.After }
	switch {
	case step.Rule == explain.Unlisted, step.Rule == explain.NoMoves:
		return nil
	case step.Rule == explain.Mex && slices.EqualFunc(step.Black.Options, step.Red.Options, same):
		return []game.Color{game.Green}
	}
	return []game.Color{game.Black, game.Red}
}

func sideOf(step explain.Step, player game.Color) explain.Side {
	if player == game.Red {
		return step.Red
	}
	return step.Black
}

func (n Narrator) side(s *sheet, at *level, player game.Color) error {
	side, title := sideOf(at.step, player), n.say(messages.Options, player)
	if player == game.Green {
		title = n.say(messages.SharedOptions)
	}
	s.markup(`<div style="display:inline-block;vertical-align:top;margin-right:24px">`)
	defer s.markup(`</div>`)
	s.heading(title)
	s.depth++
	defer func() { s.depth-- }()
	if len(side.Options) == 0 {
		s.paragraph(n.say(messages.NoOption, player))
	}
	cards := shown(side)
	for _, option := range cards {
		c := card{position: option.After, layout: after(at.layout, option.Move), value: option.Value}
		if _, bare := option.After.Bare(); option.Edge >= 0 {
			c.caption = n.say(messages.Cut, option.Name)
		} else if !bare {
			c.caption = withoutGame(position.Of(option.Result), option.Name)
		}
		switch {
		case at.step.Rule == explain.Mex: // no nimber dominates another
			if option.Wins {
				c.mark, c.style = n.say(messages.Wins), bestCard
			}
		case option.Best:
			c.mark, c.style = n.say(messages.Best), bestCard
		case !side.Endless:
			c.mark, c.style = n.say(messages.Dominated), dominatedCard
		}
		if err := n.card(s, c); err != nil {
			return err
		}
	}
	if side.Endless {
		s.element("span", "", "…")
	} else if more := len(side.Options) - len(cards); more > 0 {
		s.paragraph(n.say(messages.MoreOptions, more))
	}
	return nil
}

const (
	plainCard     = "border:1px solid rgba(128,128,128,0.35)"
	bestCard      = "border:2px solid #c98a00"
	dominatedCard = "border:1px dashed gray;opacity:0.5"
)

// A card is a small picture above its value.
type card struct {
	position             position.Position
	layout               plots.Layout
	value                value.Value
	caption, mark, style string
}

func (n Narrator) card(s *sheet, c card) error {
	s.markup(`<div style="display:inline-block;vertical-align:bottom;text-align:center;min-width:3em;margin:3px 6px 3px 0;padding:4px 6px;border-radius:6px;%s">`,
		cmp.Or(c.style, plainCard))
	if _, bare := c.position.Bare(); !bare {
		image, err := n.thumbnail(c.layout, c.position)
		if err != nil {
			return err
		}
		s.markup("%s<br>", image)
	}
	text := written(c.value)
	if c.caption != "" {
		s.markup("<small>%s</small><br>", show.Escape(c.caption))
		text = c.caption + ": " + text
	}
	s.markup("<strong>%s</strong>", show.Escape(written(c.value)))
	if c.mark != "" {
		s.markup("<br><small>%s</small>", show.Escape(c.mark))
		text += " (" + c.mark + ")"
	}
	s.markup("</div>")
	s.line(text)
	return nil
}
