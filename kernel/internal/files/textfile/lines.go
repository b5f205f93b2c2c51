package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"
)

// A Line is one line of input that is not blank.
type Line struct {
	Number int // from 1, counting blank lines too
	Text   string
	Err    error // why there is no Text
}

// Lines yields the lines of r that are not blank, each as soon as it ends with
// LF, CRLF or CR. A line of more than limit bytes, or that is not UTF-8, has an
// Err, and reading goes on; a failure to read is the Err of the last line.
func Lines(r io.Reader, limit int) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		reader := lineReader{in: bufio.NewReaderSize(Decode(r), 64<<10), limit: limit}
		for number := 1; ; number++ {
			text, err := reader.next()
			line := Line{Number: number, Text: text}
			switch {
			case err != nil && !errors.Is(err, io.EOF):
				line = Line{Number: number, Err: err}
			case len(text) > limit:
				line = Line{Number: number, Err: fmt.Errorf("the line is longer than the limit of %d MiB", limit>>20)}
			case foreignByte(text) >= 0:
				line = Line{Number: number, Err: errNotUTF8}
			}
			if line.Err != nil || strings.ContainsFunc(text, isVisible) {
				if !yield(line) {
					return
				}
			}
			if err != nil {
				return
			}
		}
	}
}

func isVisible(r rune) bool {
	const endOfFileMark = 0x1A // left by old Windows tools
	return !unicode.IsSpace(r) && r != '\uFEFF' && r != endOfFileMark
}

type lineReader struct {
	in      *bufio.Reader
	limit   int
	afterCR bool
}

// next returns one line, less whatever of it lies well past the limit.
func (l *lineReader) next() (string, error) {
	var line strings.Builder
	for {
		if _, err := l.in.Peek(1); err != nil {
			return line.String(), err
		}
		chunk, _ := l.in.Peek(l.in.Buffered())
		secondHalf := l.afterCR && chunk[0] == '\n'
		l.afterCR = false
		if secondHalf {
			_, _ = l.in.Discard(1)
			continue
		}
		end := bytes.IndexAny(chunk, "\r\n")
		if end >= 0 {
			line.Write(chunk[:end])
			l.afterCR = chunk[end] == '\r'
			_, _ = l.in.Discard(end + 1)
			return line.String(), nil
		}
		if line.Len() <= l.limit {
			line.Write(chunk)
		}
		_, _ = l.in.Discard(len(chunk))
	}
}
