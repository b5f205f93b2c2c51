package page

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/webpage"
	"hackenbush/kernel/internal/show/messages"
)

// A lesson is what the scripts know of their page. script/lesson.js describes its fields.
type lesson struct {
	Key      string            `json:"key"`
	Name     string            `json:"name"`
	Student  string            `json:"student"`
	HideCode bool              `json:"hideCode"`
	Language string            `json:"language"`
	Words    map[string]string `json:"words"`
	Notebook json.RawMessage   `json:"notebook"`
	Roles    map[string]role   `json:"roles"`
	Files    map[string][]byte `json:"files"`
	Kernel   string            `json:"kernel"`
}

type role struct {
	Around  []string `json:"around,omitempty"`
	Skipped bool     `json:"skipped,omitempty"`
	MayFail bool     `json:"mayFail,omitempty"`
	Silent  bool     `json:"silent,omitempty"`
	Held    bool     `json:"held,omitempty"`
	Blank   bool     `json:"blank,omitempty"`
}

func describe(nb *ipynb.Notebook, o webpage.Options) (lesson, error) {
	language, origin := messages.ForTag(nb.ProseLanguage()), nb.Origin()
	// The key leaves the code out, so that answers outlive a correction to the lesson.
	key := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", origin.Lesson, origin.Title, o.Student, o.Edition))
	l := lesson{
		Key: fmt.Sprintf("%x", key[:8]), Name: o.Name, Student: o.Student, HideCode: o.HideCode,
		Language: language.Tag(), Words: language.LiveWords(), Roles: map[string]role{}, Files: map[string][]byte{},
	}
	carried := &ipynb.Notebook{Metadata: nb.Metadata, Minor: nb.Minor}
	spoilers := nb.Spoilers()
	for i, c := range nb.Cells {
		removed, r := c.Tagged(ipynb.RemoveTag), roleOf(c)
		if removed && (c.Type != ipynb.Code || r.Skipped) {
			continue // nothing needs it
		}
		r.Held = (spoilers[i] || c.IsSolution()) && o.Edition != ipynb.AnswerKey
		if r.Silent {
			c.Outputs = nil
		}
		if c.Type == ipynb.Code && (removed || c.Tagged("remove-input")) {
			c = c.Folded("source_hidden")
		}
		l.Roles[c.ID], carried.Cells = r, append(carried.Cells, c.WithoutComments())
		if err := addFiles(l.Files, c, o.Folder); err != nil {
			return l, err
		}
	}
	if o.HideCode {
		carried.FoldCode()
	}
	var err error
	l.Notebook, err = carried.Encode()
	return l, err
}

func roleOf(c ipynb.Cell) role {
	r := role{
		Skipped: c.Tagged("skip-execution"),
		MayFail: c.Tagged("raises-exception") || c.IsExercise(),
		Silent:  c.Tagged(ipynb.RemoveTag) || c.Tagged("remove-output"),
		Blank:   c.IsBlankAnswer(),
	}
	if c.IsExercise() {
		done := 0
		for _, blank := range c.Blanks() {
			r.Around, done = append(r.Around, c.Source[done:blank.Start]), blank.End
		}
		r.Around = append(r.Around, c.Source[done:])
	}
	return r
}

// addFiles takes in each file of the notebook's folder whose name is a string in the
// cell, so that Load finds it in the browser. A notebook may hold solutions, and stays out.
func addFiles(files map[string][]byte, c ipynb.Cell, folder string) error {
	for _, t := range c.Tokens() {
		name, ok := t.Unquoted()
		if !ok || !filepath.IsLocal(name) || strings.EqualFold(filepath.Ext(name), ".ipynb") {
			continue
		}
		if info, err := os.Stat(filepath.Join(folder, name)); err != nil || !info.Mode().IsRegular() {
			continue
		}
		content, err := webpage.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return err
		}
		files[filepath.ToSlash(filepath.Clean(name))] = content
	}
	return nil
}
