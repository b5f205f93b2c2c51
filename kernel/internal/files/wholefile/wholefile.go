// Package wholefile writes files whole or not at all.
package wholefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Write replaces the file at path with data, or leaves it as it was. It makes no folders, and spares a read-only file.
// An existing file keeps its permissions; a new one gets perm, less the umask.
func Write(path string, data []byte, perm fs.FileMode) error {
	err := replace(path, data, perm)
	if err == nil {
		return nil
	}
	// The system's error names the temporary file, which the user never asked for.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

func replace(path string, data []byte, perm fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	exists := err == nil
	switch {
	case exists && old.IsDir():
		return errors.New("it is a folder")
	case exists && !old.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case exists && old.Mode().Perm()&0o200 == 0: // a rename would pay no heed
		return errors.New("it is read-only")
	}
	folder := filepath.Dir(path)
	draft := filepath.Join(folder, ".hackenbush-"+rand.Text())
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", folder)
	}
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft) }() // already gone after a rename
	// Linux caches a file in pieces as large as the writes that made it, and counts
	// whole pieces of a program as its resident memory, however little it uses of them.
	for piece := range slices.Chunk(data, 32<<10) {
		if _, err = file.Write(piece); err != nil {
			break
		}
	}
	if err == nil && exists {
		err = file.Chmod(old.Mode().Perm())
	}
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return os.Rename(draft, path)
}
