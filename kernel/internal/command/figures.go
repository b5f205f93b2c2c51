package command

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"hackenbush/engine/position"
	"hackenbush/kernel/internal/files/textfile"
)

// figures passes lines on as they come, one figure each. But where an edge list or
// a DOT graph opens at the top, all the input is that one.
// Only in a file can a title stand above it: elsewhere, someone may be waiting for each answer.
func figures(lines iter.Seq[textfile.Line], isFile bool) iter.Seq[textfile.Line] {
	return func(yield func(textfile.Line) bool) {
		var held []textfile.Line // comments and titles at the top, and then the lines of the one figure
		atTop, spans, hasTitle, size := true, false, false, 0
		for line := range lines {
			isComment := false
			if atTop && !spans {
				spans, isComment = position.SpansLines(line.Text)
				// Above a bare edge there is no title, only lines that need their own answers.
				spans = spans && (!hasTitle || !strings.ContainsAny(line.Text, "0123456789"))
			}
			if size += len(line.Text); spans && size > maxLine {
				yield(textfile.Line{Number: line.Number, Err: fmt.Errorf("the figure is longer than the limit of %d MiB", maxLine>>20)})
				return
			}
			isTitle := isFile && atTop && !spans && len(held) < titleLines && line.Err == nil && len(line.Text) < 200 && !isFigure(line.Text)
			hasTitle = hasTitle || isTitle && !isComment
			if held = append(held, line); spans || isComment || isTitle {
				continue
			}
			for _, l := range held {
				if !yield(l) {
					return
				}
			}
			held, atTop = nil, false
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

// titleLines is how many may stand above the heading of an edge list.
const titleLines = 5

// isFigure tells a line that is one from a title. It spends no time on a value in the line.
func isFigure(line string) bool {
	if strings.Contains(strings.ToLower(line), "value(") || strings.ContainsAny(line, "{[") {
		return true
	}
	_, err := position.Parse(context.Background(), line)
	return err == nil && strings.Trim(line, ",; \t") != "" // a spreadsheet's empty row reads as the empty figure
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
