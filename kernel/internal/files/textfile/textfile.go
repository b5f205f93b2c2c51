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

// ReadAll returns all of a text of at most limit bytes, with LF for CRLF and no
// line break at its end.
func ReadAll(r io.Reader, limit int) (string, error) {
	text, err := io.ReadAll(io.LimitReader(Decode(r), int64(limit)+1))
	if len(text) > limit {
		return "", fmt.Errorf("the input is longer than the limit of %d MiB", limit>>20)
	}
	return strings.TrimRight(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n"), err
}

type failed struct{ err error }

func (f failed) Read([]byte) (int, error) { return 0, f.err }
