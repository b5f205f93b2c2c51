package markup

import (
	"encoding/base64"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"hackenbush/kernel/internal/jupyter/mime"
)

var (
	viewBox  = regexp.MustCompile(`viewBox="[-\d.]+ [-\d.]+ ([\d.]+) `)
	fontSize = regexp.MustCompile(`font-size(?:="|:)([\d.]+)`)
)

// legible returns the attributes that give the least width at which the smallest label of an SVG picture
// can still be read. On a phone, page.css lets a picture scroll sooner than shrink past it.
func legible(uri string) []html.Attribute {
	const smallest, phone = 10, 320 // pixels
	encoded, isSVG := strings.CutPrefix(uri, "data:"+mime.SVG+";base64,")
	if !isSVG {
		return nil
	}
	svg, _ := base64.StdEncoding.DecodeString(encoded) // a broken picture has no labels
	box, least := viewBox.FindSubmatch(svg), math.Inf(1)
	for _, match := range fontSize.FindAllSubmatch(svg, -1) {
		if size, _ := strconv.ParseFloat(string(match[1]), 64); size > 0 {
			least = min(least, size)
		}
	}
	if box == nil || math.IsInf(least, 1) {
		return nil
	}
	width, _ := strconv.ParseFloat(string(box[1]), 64)
	if width = math.Ceil(width * smallest / least); width <= phone {
		return nil
	}
	// Safari lets the keyboard scroll only what can take the focus.
	return []html.Attribute{{Key: "style", Val: fmt.Sprintf("--legible:%.0fpx;", width)}, {Key: "tabindex", Val: "0"}}
}
