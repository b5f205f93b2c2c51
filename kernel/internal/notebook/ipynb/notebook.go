// Package ipynb reads and writes notebook files in nbformat 4.
package ipynb

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"hackenbush/kernel/internal/jupyter/mime"
)

// A Notebook is the content of one .ipynb file.
type Notebook struct {
	Metadata Metadata
	Cells    []Cell
	Minor    int // the file's minor version, if it is later than 4.5
}

// Clone returns a notebook whose cells can be replaced without changing this one.
func (nb *Notebook) Clone() *Notebook {
	return &Notebook{Metadata: nb.Metadata, Cells: slices.Clone(nb.Cells), Minor: nb.Minor}
}

// Metadata is a JSON object whose values are kept as they were written.
type Metadata map[string]json.RawMessage

// Get decodes the value under a path of keys. A value that is absent or of
// another type gives the zero value.
func Get[T any](m Metadata, key string, deeper ...string) T {
	if len(deeper) > 0 {
		return Get[T](Get[Metadata](m, key), deeper[0], deeper[1:]...)
	}
	var v, zero T
	if json.Unmarshal(m[key], &v) != nil {
		return zero
	}
	return v
}

// With returns a copy of m that has this value under the key. The value must be one that JSON can hold.
func (m Metadata) With(key string, value any) Metadata {
	changed := Metadata{}
	maps.Copy(changed, m)
	changed[key] = marshal(value)
	return changed
}

// A CellType says what a cell's source is.
type CellType string

// The types of cell.
const (
	Code     CellType = "code"
	Markdown CellType = "markdown"
	Raw      CellType = "raw"
)

// A Cell is one cell of a notebook.
type Cell struct {
	Type        CellType
	ID          string
	Metadata    Metadata
	Source      string
	Attachments map[string]Data // by file name; not in code cells
	Count       int             // the n of In[n]; 0 if the cell has not run
	Outputs     []Output
	// Unknown holds the fields of a cell whose type is from a later minor version.
	Unknown Metadata
}

// Tagged reports whether the cell has a tag, in any letter case and with _ for -.
func (c Cell) Tagged(tag string) bool {
	return slices.ContainsFunc(Get[[]string](c.Metadata, "tags"), func(t string) bool {
		return strings.EqualFold(strings.ReplaceAll(strings.TrimSpace(t), "_", "-"), tag)
	})
}

// An OutputType says which fields of an Output are in use.
type OutputType string

// The types of output.
const (
	Stream  OutputType = "stream"
	Display OutputType = "display_data"
	Result  OutputType = "execute_result"
	Failure OutputType = "error"
)

// An Output is one thing that a code cell printed or showed.
type Output struct {
	Type      OutputType
	Name      string   // "stdout" or "stderr"; for a Failure, its kind
	Text      string   // what was printed; for a Failure, its message
	Traceback []string // of a Failure
	Data      Data     // of a Display or a Result
	Metadata  Metadata // of a Display or a Result
	unknown   Metadata // the fields of an output whose type is from a later minor version
}

// IsEnding reports whether the output is the result or the error that its cell ended in.
func (o Output) IsEnding() bool { return o.Type == Result || o.Type == Failure }

// Data maps a media type to content as a file holds it: text, base64 for
// binary types, or the JSON text of a JSON type.
type Data map[string]string

// DataOf returns a bundle as a file holds it.
func DataOf(b mime.Bundle) Data {
	data := Data{}
	for mediaType, content := range b {
		data[mediaType] = mime.AsText(mediaType, content)
	}
	return data
}
