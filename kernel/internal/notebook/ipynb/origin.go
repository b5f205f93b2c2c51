package ipynb

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"go/token"
	"regexp"
)

// An Origin says, in the metadata of a worksheet or a hand-in, where it comes from.
type Origin struct {
	Lesson   string `json:"lesson"`             // the name of the teacher's file, without its ending
	Title    string `json:"title,omitempty"`    // its first heading, as typed
	Code     string `json:"code"`               // a digest of the code that sets its questions
	Student  string `json:"student,omitempty"`  // from the roster, or as typed on a live page
	Assigned bool   `json:"assigned,omitempty"` // the parameters were filled in for the student
}

const originKey = "hackenbush"

var heading = regexp.MustCompile(`(?m)^#+ +(.*\S)`)

// Describe returns the origin of whatever is made from this notebook, whose file has this name.
func (nb *Notebook) Describe(name string) Origin {
	origin, digest := Origin{Lesson: name}, sha256.New()
	for _, c := range nb.Cells {
		if c.givesAway() || c.Type == Markdown && c.Tagged(RemoveTag) {
			continue
		}
		if match := heading.FindStringSubmatch(c.WithoutComments().Source); match != nil && c.Type == Markdown {
			origin.Title = cmp.Or(origin.Title, match[1])
		}
		for _, t := range c.Tokens() {
			if t.Kind != token.SEMICOLON {
				digest.Write([]byte(t.Text + " "))
			}
		}
	}
	origin.Code = hex.EncodeToString(digest.Sum(nil)[:6])
	return origin
}

var comment = regexp.MustCompile(`(?s)<!--.*?-->`)

// WithoutComments returns the cell with no author's notes in its Markdown.
func (c Cell) WithoutComments() Cell {
	if c.Type == Markdown {
		c.Source = comment.ReplaceAllString(c.Source, "")
	}
	return c
}

// Origin returns what the metadata say of the notebook's origin.
func (nb *Notebook) Origin() Origin { return Get[Origin](nb.Metadata, originKey) }

// SetOrigin writes the notebook's origin into its metadata.
func (nb *Notebook) SetOrigin(o Origin) { nb.Metadata = nb.Metadata.With(originKey, o) }
