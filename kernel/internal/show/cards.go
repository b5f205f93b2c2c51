package show

import (
	"fmt"
	"strings"

	"hackenbush/kernel/internal/jupyter/mime"
	"hackenbush/kernel/internal/show/messages"
)

// A Card is one item of a list: its text, and a picture in HTML with a caption.
type Card struct{ Text, Image, Caption string }

// Cards shows the start of a list of pictures, in rows that wrap. It asks for
// only as many cards as it shows.
func Cards(l messages.Language, count int, card func(i int) (Card, error)) (mime.Bundle, error) {
	const most = 40
	var texts []string
	var page strings.Builder
	for i := range min(count, most) {
		c, err := card(i)
		if err != nil {
			return nil, err
		}
		texts = append(texts, c.Text)
		fmt.Fprintf(&page, `<div style="display:inline-block;vertical-align:bottom;text-align:center;margin:4px 10px 4px 0">%s<br><small>%s</small></div>`,
			c.Image, Escape(c.Caption))
	}
	if count > most {
		rest := l.Say(messages.MoreOptions, count-most)
		texts = append(texts, rest)
		page.WriteString(aside(rest))
	}
	bundle := mime.Bundle{mime.Text: "[" + strings.Join(texts, "\n ") + "]"}
	if count > 0 {
		bundle[mime.HTML] = "<div>" + page.String() + "</div>"
	}
	return bundle, nil
}
