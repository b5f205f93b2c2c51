package launch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hackenbush/kernel/internal/files/wholefile"
)

// PlaceLessons copies into dir the lessons that it lacks, and counts them.
// What is there already may be somebody's homework.
func PlaceLessons(lessons fs.FS, dir string, leaveOut ...string) (added int, err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return 0, fmt.Errorf("cannot make a folder for the lessons: %w", err)
	}
	files, err := fs.ReadDir(lessons, ".")
	if err != nil {
		return 0, err
	}
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		if !isFree(path) || slices.Contains(leaveOut, file.Name()) {
			continue
		}
		lesson, err := fs.ReadFile(lessons, file.Name())
		if err == nil {
			err = wholefile.Write(path, lesson, 0o644)
		}
		if err != nil {
			return added, err
		}
		added++
	}
	return added, nil
}

// FreeName returns path or, if that is taken, the like of "page-2.html".
func FreeName(path string) string {
	ending := filepath.Ext(path)
	stem := strings.TrimSuffix(path, ending)
	for n := 2; ; n++ {
		// Any other fault is for the writer to report.
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
}

func isFree(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}
