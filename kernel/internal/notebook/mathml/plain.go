package mathml

import (
	"html"
	"regexp"
	"strings"
)

var (
	simpleFraction = regexp.MustCompile(`<mfrac[^>]*>(<m[ni]>[^<]*</m[ni]>)`)
	tag            = regexp.MustCompile(`<[^>]*>`)
)

// Plain returns a formula roughly, as text, for places that take no markup.
func Plain(tex string) string {
	markup, _ := new(Typesetter).Typeset(tex, false) // a failure gives the source, which will do
	markup = simpleFraction.ReplaceAllString(markup, "$1/")
	markup = strings.ReplaceAll(markup, space(thick), " ")
	return html.UnescapeString(tag.ReplaceAllString(markup, ""))
}
