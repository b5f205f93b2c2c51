// Package widget runs a script in an output, and links it to the kernel.
//
// The script travels in the output's HTML, so it runs in a saved notebook and in
// an exported page too. Only the link is a Jupyter widget, and it has no view:
// a saved view would show "model not found" when its kernel is gone.
package widget

import (
	"embed"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"hackenbush/kernel/internal/show"
	"hackenbush/kernel/internal/show/messages"
)

var (
	//go:embed controls.js
	controlsModule string
	//go:embed link.js
	linkModule string
	//go:embed widget.css
	sharedStyle string

	// Every output carries its script, so comments and indentation stay behind.
	typeComment = regexp.MustCompile(`(?s)/\*.*?\*/ ?`)
	padding     = regexp.MustCompile(`(?m)^\s*((//|import ).*\n\s*)*(export )?`)
	// These would end the script's element early.
	inScript = strings.NewReplacer("</", `<\/`, "<!", `\u003c!`)
)

// A Script is one kind of widget. Its modules are joined into one scope, so each
// name at their top level must be unique, and an import must keep to one line.
// One of them defines start(widget, setup), with a Widget as controls.js describes it.
type Script[Setup any] struct {
	Class   string // of the element that it takes over
	Sources embed.FS
	Files   []string // its modules, each after those that it imports, and its style sheets
	Words   messages.Words
}

// An Output is one use of a script.
type Output[Setup any] struct {
	Setup    Setup
	Language messages.Language
	Link     *Link
	// Still is the HTML that stays where scripts may not run, and Invitation the line under it.
	Still      string
	Invitation messages.Message
	// NeedsKernel makes a live page offer to run the cell, if there is no link.
	NeedsKernel bool
}

// HTML returns an output's markup.
func (s Script[Setup]) HTML(o Output[Setup]) (string, error) {
	code, style := controlsModule+linkModule, sharedStyle
	for _, name := range s.Files {
		source, err := s.Sources.ReadFile(name)
		switch {
		case err != nil:
			return "", err
		case strings.HasSuffix(name, ".css"):
			style += string(source)
		default:
			code += string(source)
		}
	}
	var arguments strings.Builder
	encoder := json.NewEncoder(&arguments)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(struct {
		Class string            `json:"class"`
		Style string            `json:"style"`
		Words map[string]string `json:"words"`
		Link  string            `json:"link"`
		Setup Setup             `json:"setup"`
	}{s.Class, lean(style), o.Language.Words(messages.WidgetWords, s.Words), o.Link.id(), o.Setup})
	if err != nil {
		return "", err
	}
	needs := ""
	if o.NeedsKernel && o.Link == nil {
		needs = " data-needs-kernel"
	}
	return fmt.Sprintf(`<div class="%s" lang="%s"%s>%s<p style="opacity:0.75"><small>%s</small></p></div><script>(() => {"use strict";%smount(start, %s)})()</script>`,
		s.Class, o.Language.Tag(), needs, o.Still, show.Escape(o.Language.Say(o.Invitation)), lean(code), inScript.Replace(arguments.String())), nil
}

func lean(source string) string {
	return padding.ReplaceAllString(typeComment.ReplaceAllString(source, ""), "")
}
