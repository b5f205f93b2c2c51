package markup

import (
	"encoding/base64"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"hackenbush/kernel/internal/jupyter/mime"
)

var (
	viewBox  = regexp.MustCompile(`viewBox="[-\d.]+ [-\d.]+ ([\d.]+) `)
	fontSize = regexp.MustCompile(`font-size(?:="|:)([\d.]+)`)
)

// legibleStyle gives the least width at which the smallest label of an SVG picture
// can still be read. On a phone, page.css lets a picture scroll sooner than shrink past it.
func legibleStyle(uri string) string {
	const smallest = 10 // pixels
	encoded, isSVG := strings.CutPrefix(uri, "data:"+mime.SVG+";base64,")
	if !isSVG {
		return ""
	}
	svg, _ := base64.StdEncoding.DecodeString(encoded) // a broken picture has no labels
	box, least := viewBox.FindSubmatch(svg), math.Inf(1)
	for _, match := range fontSize.FindAllSubmatch(svg, -1) {
		if size, _ := strconv.ParseFloat(string(match[1]), 64); size > 0 {
			least = min(least, size)
		}
	}
	if box == nil || math.IsInf(least, 1) {
		return ""
	}
	width, _ := strconv.ParseFloat(string(box[1]), 64)
	return fmt.Sprintf("--legible:%.0fpx;", math.Ceil(width*smallest/least))
}
