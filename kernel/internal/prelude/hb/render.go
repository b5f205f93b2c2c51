package hb

import (
	"hackenbush/kernel/internal/display"
	"hackenbush/kernel/internal/mime"
)

func (g Game) bundle() (mime.Bundle, error) { return display.Value(g.v, ""), nil }

func (t terms) bundle() (mime.Bundle, error) { return mime.Bundle{mime.Text: t.String()}, nil }
