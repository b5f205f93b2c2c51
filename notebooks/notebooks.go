// Package notebooks holds the lessons, saved with their outputs.
package notebooks

import (
	"embed"
	"io/fs"
)

// First is the name of the lesson to start with.
const First = "01-hackenbush.ipynb"

//go:embed *.ipynb
var lessons embed.FS

// FS returns the lessons, all in its top folder.
func FS() fs.FS {
	return lessons
}
