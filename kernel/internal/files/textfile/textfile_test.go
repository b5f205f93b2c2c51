package textfile

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

func listed(r io.Reader, limit int) string {
	var lines []string
	for line := range Lines(r, limit) {
		if line.Err != nil {
			line.Text = "!" + line.Err.Error()
		}
		lines = append(lines, fmt.Sprint(line.Number, ":", line.Text))
	}
	return strings.Join(lines, " ")
}

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	for name, file := range map[string]string{
		"LF":         "a\n\n½\n",
		"no last LF": "a\n \t\n½",
		"CRLF":       "a\r\n\r\n½\r\n\x1a",
		"CR":         "a\r\r½\r",
		"BOM":        "\uFEFFa\n\uFEFF\n½\n",
		"UTF-16LE":   "\xff\xfea\x00\n\x00\n\x00\xbd\x00",
		"UTF-16BE":   "\xfe\xff\x00a\x00\n\x00\n\x00\xbd",
	} {
		for _, r := range []io.Reader{strings.NewReader(file), iotest.OneByteReader(strings.NewReader(file))} {
			if got := listed(r, 100); got != "1:a 3:½" {
				t.Errorf("%s: got %q", name, got)
			}
		}
	}
}

func TestReadingGoesOnAfterALongLine(t *testing.T) {
	got := listed(strings.NewReader(strings.Repeat("x", 3<<20)+"\nb"), 1<<20)
	if got != "1:!the line is longer than the limit of 1 MiB 2:b" {
		t.Errorf("got %.100q", got)
	}
}

func TestAFailureToReadIsNotAShortLine(t *testing.T) {
	broken := io.MultiReader(strings.NewReader("a\nhalf"), iotest.ErrReader(errors.New("unplugged")))
	if got := listed(broken, 100); got != "1:a 2:!unplugged" {
		t.Errorf("got %q", got)
	}
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	folder := t.TempDir()
	for path, cause := range map[string]string{folder: "it is a folder", filepath.Join(folder, "x"): "there is no such file"} {
		if _, err := Open(path); err == nil || err.Error() != "cannot read "+path+": "+cause {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
