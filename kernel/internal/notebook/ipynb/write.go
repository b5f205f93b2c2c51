package ipynb

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hackenbush/kernel/internal/jupyter/mime"
)

// Encode returns the notebook in nbformat 4.5 or its own later version, laid out as Jupyter
// saves one. Equal notebooks give equal bytes.
func (nb *Notebook) Encode() ([]byte, error) {
	cells := make([]object, len(nb.Cells))
	for i, id := range cellIDs(nb.Cells) {
		cells[i] = nb.Cells[i].object(id)
	}
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(object{"cells": cells, "metadata": orEmpty(nb.Metadata), "nbformat": 4, "nbformat_minor": max(nb.Minor, knownMinor)})
	if err != nil {
		return nil, err
	}
	if file.Len() > MaxSize {
		return nil, ErrTooLarge
	}
	return file.Bytes(), nil
}

// An object is written with its keys in order, and with just the keys that its
// kind of cell or output may have.
type object map[string]any

func objectOf(fields Metadata) object {
	o := object{}
	for key, value := range fields {
		o[key] = value
	}
	return o
}

func (c Cell) object(id string) object {
	if c.Unknown != nil {
		return objectOf(c.Unknown.With("id", id).With("metadata", orEmpty(c.Metadata)))
	}
	o := object{"cell_type": c.Type, "id": id, "metadata": orEmpty(c.Metadata), "source": split(c.Source)}
	if c.Type != Code {
		if c.Attachments != nil {
			attachments := object{}
			for name, data := range c.Attachments {
				attachments[name] = data.object()
			}
			o["attachments"] = attachments
		}
		return o
	}
	var count *int
	if c.Count > 0 {
		count = &c.Count
	}
	outputs := make([]object, len(c.Outputs))
	for i, output := range c.Outputs {
		outputs[i] = output.object(count)
	}
	o["execution_count"], o["outputs"] = count, outputs
	return o
}

func (out Output) object(count *int) object {
	if out.unknown != nil {
		return objectOf(out.unknown)
	}
	switch out.Type {
	case Stream:
		return object{"output_type": out.Type, "name": out.Name, "text": split(out.Text)}
	case Failure:
		return object{"output_type": out.Type, "ename": out.Name, "evalue": out.Text, "traceback": append([]string{}, out.Traceback...)}
	}
	o := object{"output_type": out.Type, "data": out.Data.object(), "metadata": orEmpty(out.Metadata)}
	if out.Type == Result {
		o["execution_count"] = count
	}
	return o
}

func (d Data) object() object {
	o := object{}
	for mediaType, content := range d {
		switch {
		case mime.IsJSONValue(mediaType) && json.Valid([]byte(content)):
			o[mediaType] = json.RawMessage(content)
		case strings.HasPrefix(mediaType, "text/"), mediaType == mime.SVG, mediaType == "application/javascript":
			o[mediaType] = split(content)
		default:
			o[mediaType] = content
		}
	}
	return o
}

func split(text string) []string {
	return slices.AppendSeq([]string{}, strings.Lines(text))
}

func orEmpty(m Metadata) Metadata {
	if m == nil {
		return Metadata{}
	}
	return m
}

var validID = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

// Identify gives each cell the id under which it would be written.
func (nb *Notebook) Identify() {
	for i, id := range cellIDs(nb.Cells) {
		nb.Cells[i].ID = id
	}
}

// cellIDs keeps each valid id where it first occurs and makes up the others.
func cellIDs(cells []Cell) []string {
	ids := make([]string, len(cells))
	taken := map[string]bool{}
	for i, c := range cells {
		if validID.MatchString(c.ID) && !taken[c.ID] {
			ids[i], taken[c.ID] = c.ID, true
		}
	}
	next := 0
	for i := range ids {
		for ids[i] == "" {
			next++
			if id := fmt.Sprintf("cell-%d", next); !taken[id] {
				ids[i] = id
			}
		}
	}
	return ids
}
