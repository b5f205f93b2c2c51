package plots

import (
	"context"

	"hackenbush/plots/internal/chart"
)

// Words write a picture's own labels and descriptions in another language. They are called as fmt.Sprintf
// would be, with an English format, and never with a title, a name or a caption of the caller's. Nil is English.
type Words func(format string, args ...any) string

type wordsKey struct{}

// WithWords returns a context under which charts and number lines are labelled by w.
func WithWords(ctx context.Context, w Words) context.Context {
	return context.WithValue(ctx, wordsKey{}, chart.Voice(w))
}

func voiceOf(ctx context.Context) chart.Voice {
	v, _ := ctx.Value(wordsKey{}).(chart.Voice)
	return v
}
