package command

import (
	"fmt"
	"iter"
	"strings"

	"hackenbush/engine/position"
	"hackenbush/kernel/internal/files/textfile"
)

// figures passes lines on as they come, one figure each. But where an edge list or
// a DOT graph opens before any line has been a figure, all the input is that one.
func figures(lines iter.Seq[textfile.Line]) iter.Seq[textfile.Line] {
	return func(yield func(textfile.Line) bool) {
		var held []textfile.Line // comments at the top, and then the lines of the one figure
		atTop, spans, size := true, false, 0
		for line := range lines {
			isComment := false
			if atTop && !spans {
				spans, isComment = position.SpansLines(line.Text)
			}
			if size += len(line.Text); spans && size > maxLine {
				yield(textfile.Line{Number: line.Number, Err: fmt.Errorf("the figure is longer than the limit of %d MiB", maxLine>>20)})
				return
			}
			if held = append(held, line); spans || isComment {
				continue
			}
			for _, l := range held {
				if !yield(l) {
					return
				}
			}
			held, atTop = nil, atTop && line.Number < titleLines && !looksLikeFigure(line.Text)
		}
		if spans {
			held = []textfile.Line{joined(held)}
		}
		for _, l := range held {
			if !yield(l) {
				return
			}
		}
	}
}

// titleLines is how far down the heading of an edge list may stand.
const titleLines = 6

// looksLikeFigure is false of a title, which has letters that no figure has and none of its brackets.
func looksLikeFigure(line string) bool {
	return strings.ContainsAny(line, "({[+") || strings.Trim(strings.ToLower(line), "lrbge-.,: \t") == ""
}

// joined makes one text of lines, each still at its number, or gives the first that has an error.
func joined(lines []textfile.Line) textfile.Line {
	var text strings.Builder
	number := 1
	for _, line := range lines {
		if line.Err != nil {
			return line
		}
		text.WriteString(strings.Repeat("\n", line.Number-number) + line.Text)
		number = line.Number
	}
	return textfile.Line{Number: lines[0].Number, Text: text.String()}
}
