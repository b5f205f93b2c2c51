package narrate

import (
	"context"
	"strings"

	"hackenbush/engine/value"
	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/derive"
	"hackenbush/kernel/internal/show/messages"
)

// Creation shows the forms that can be made on one day, and the numbers that they are.
func (n Narrator) Creation(ctx context.Context, day int) (mime.Bundle, error) {
	d, err := derive.Creation(ctx, day)
	if err != nil {
		return nil, err
	}
	var s sheet
	s.heading(n.say(messages.DayTitle, day))
	if len(d.Old) == 0 {
		s.paragraph(n.say(messages.NothingOld))
	} else {
		s.paragraph(n.say(messages.OldNumbers, writtenAll(d.Old, ", ")))
	}
	s.paragraph(n.say(messages.DayCounts, d.Pairs(), d.WellFormed(), len(d.Numbers), len(d.Numbers)-len(d.Old)))
	grid(&s, d)
	s.markup(`<p style="margin:4px 0;opacity:0.7;font-size:smaller">%s</p>`, show.Escape(n.say(messages.GridLegend)))
	if !d.Full {
		s.paragraph(n.say(messages.GridIsShort))
	}
	s.heading(n.say(messages.EqualForms))
	err = n.work(ctx, &s, 1, func(w *working) error {
		for _, b := range d.Numbers {
			if err := w.birth(b); err != nil {
				return err
			}
		}
		return nil
	})
	return n.bundle(&s), err
}

func grid(s *sheet, d derive.Day) {
	const cell = "text-align:center;white-space:nowrap;padding:3px 8px"
	set := func(values []value.Value) string {
		if len(values) == 0 {
			return "∅"
		}
		return show.Escape(writtenAll(values, ", "))
	}
	s.markup(`<div style="overflow-x:auto"><table style="border-collapse:collapse;table-layout:auto;width:auto;margin:6px 0"><thead><tr><th></th>`)
	for _, right := range d.Sets {
		s.markup(`<th scope="col" style="%s">| %s}</th>`, cell, set(right))
	}
	s.markup(`</tr></thead><tbody>`)
	for i, row := range d.Grid {
		s.markup(`<tr><th scope="row" style="%s;text-align:right">{%s |</th>`, cell, set(d.Sets[i]))
		for _, b := range row {
			switch {
			case b == nil:
				s.markup(`<td style="%s;opacity:0.5">·</td>`, cell)
			case b.IsNew:
				s.markup(`<td style="%s;%s"><strong>%s</strong></td>`, cell, bestCard, written(b.Value))
			default:
				s.markup(`<td style="%s">%s</td>`, cell, written(b.Value))
			}
		}
		s.markup(`</tr>`)
	}
	s.markup(`</tbody></table></div>`)
}

// birth is the card of one number: its stalk, and under it the forms that equal it.
func (w *working) birth(b *derive.Birth) error {
	const mostForms = 4
	var forms []string
	for _, f := range b.Forms[:min(len(b.Forms), mostForms)] {
		forms = append(forms, bracket(writtenAll(f[0], ", "), writtenAll(f[1], ", ")))
	}
	if more := b.Count - len(forms); more > 0 {
		forms = append(forms, w.say(messages.MoreOptions, more))
	}
	title, style := written(b.Value), plainCard
	if b.IsNew {
		title, style = title+" ("+w.say(messages.New)+")", bestCard
	}
	image, err := w.stalk(b.Value)
	w.s.line("  " + title + ": " + strings.Join(forms, ", "))
	w.s.markup(`<div style="display:inline-block;vertical-align:top;text-align:center;white-space:nowrap;margin:3px 6px 3px 0;padding:4px 8px;border-radius:6px;%s"><strong>%s</strong><br>%s<br><small>%s</small></div>`,
		style, show.Escape(title), image, strings.ReplaceAll(show.Escape(strings.Join(forms, "\n")), "\n", "<br>"))
	return err
}
