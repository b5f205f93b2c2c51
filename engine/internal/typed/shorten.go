package typed

import (
	"fmt"
	"unicode/utf8"
)

// Shorten keeps the first characters of a text, for an error that quotes it.
func Shorten(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return fmt.Sprintf("%.*s…", limit, text)
}
