// Package textfile reads text as editors and shells on any system save it.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ExpandHome puts the user's home folder in place of a ~ that starts a path, as a shell would.
func ExpandHome(path string) (string, error) {
	if path != "~" && !strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return path, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("cannot find your home folder: %w", err)
	}
	return filepath.Join(home, path[1:]), nil
}

// Open opens a file for reading. Its errors are sentences that name the file.
func Open(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("cannot read %s: it is a folder", path)
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read %s: there is no such file", path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
	}
	return file, nil
}

// Decode drops a byte order mark and turns the UTF-16 that one announces, as
// Windows PowerShell writes it, into UTF-8. Other bytes pass unchanged.
func Decode(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	// Looking for a mark that cannot be there would hold back a short first line.
	if first, err := buffered.Peek(1); err != nil {
		return failed{err}
	} else if !bytes.Contains([]byte{0xEF, 0xFE, 0xFF}, first) {
		return buffered
	}
	return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
}

// ReadAll returns all of a UTF-8 text of at most limit bytes, with LF for CRLF and
// CR, and no line break at its end.
func ReadAll(r io.Reader, limit int) (string, error) {
	text, err := io.ReadAll(io.LimitReader(Decode(r), int64(limit)+1))
	if len(text) > limit {
		return "", fmt.Errorf("the input is longer than the limit of %d MiB", limit>>20)
	}
	if err != nil {
		return "", err
	}
	whole := strings.TrimRight(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n")
	if at := foreignByte(whole); at >= 0 {
		return "", fmt.Errorf("line %d: %w", 1+strings.Count(whole[:at], "\n"), errNotUTF8)
	}
	return whole, nil
}

var errNotUTF8 = errors.New("this is not UTF-8 text: save it again, and choose UTF-8 as its encoding")

// foreignByte returns the offset of the first byte that UTF-8 text would not have, or -1.
// That takes in NUL, which is every second byte of UTF-16 with no byte order mark.
func foreignByte(text string) int {
	if utf8.ValidString(text) {
		return strings.IndexByte(text, 0)
	}
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], string(r)) {
			return at
		}
	}
	return -1
}

type failed struct{ err error }

func (f failed) Read([]byte) (int, error) { return 0, f.err }
