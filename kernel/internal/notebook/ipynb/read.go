package ipynb

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hackenbush/kernel/internal/files/textfile"
	"hackenbush/kernel/internal/jupyter/mime"
)

// MaxSize is the size in bytes of the largest notebook that is read or written.
const MaxSize = 256 << 20

// ErrTooLarge is the error for a notebook past MaxSize.
var ErrTooLarge = fmt.Errorf("the notebook is larger than the limit of %d MiB", MaxSize>>20)

// knownMinor is the last minor version of nbformat 4 whose types of cell and output are known here.
const knownMinor = 5

// ReadFile reads the notebook at path. Its errors name the file.
func ReadFile(path string) (*Notebook, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read
	if info, err := file.Stat(); err == nil && info.Size() > MaxSize {
		return nil, fmt.Errorf("%s: %w", path, ErrTooLarge)
	}
	nb, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return nb, nil
}

// Read decodes a notebook in nbformat 4.
func Read(r io.Reader) (*Notebook, error) {
	text, err := io.ReadAll(io.LimitReader(textfile.Decode(r), MaxSize+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > MaxSize:
		return nil, ErrTooLarge
	case len(bytes.TrimSpace(text)) == 0:
		return nil, errors.New("not a notebook: the file is empty")
	case !utf8.Valid(text):
		return nil, fmt.Errorf("%s: not UTF-8 text, which a notebook must be", place(text, validPrefix(text)))
	}
	var file struct {
		Major    *int              `json:"nbformat"`
		Minor    json.RawMessage   `json:"nbformat_minor"`
		Metadata Metadata          `json:"metadata"`
		Cells    []json.RawMessage `json:"cells"`
	}
	err = json.Unmarshal(text, &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, explainSyntax(text, syntax)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("not a notebook: %w", explainType(err))
	case file.Major == nil:
		return nil, errors.New(`not a notebook: it has no "nbformat"`)
	case *file.Major < 4:
		return nil, fmt.Errorf("nbformat %d is too old: save the notebook in Jupyter to make it nbformat 4", *file.Major)
	case *file.Major > 4:
		return nil, fmt.Errorf("nbformat %d is too new: only nbformat 4 is read", *file.Major)
	case file.Cells == nil:
		return nil, errors.New(`not a notebook: it has no list of "cells"`)
	}
	nb := &Notebook{Metadata: file.Metadata, Cells: make([]Cell, len(file.Cells))}
	if minor, _ := strconv.Atoi(string(file.Minor)); minor > knownMinor {
		nb.Minor = minor
	}
	for i, raw := range file.Cells {
		if nb.Cells[i], err = readCell(raw, nb.Minor > 0); err != nil {
			return nil, fmt.Errorf("cell %d: %w", i+1, explainType(err))
		}
	}
	return nb, nil
}

// readCell reads one cell. A later minor version may add types of cell and of
// output, which are then kept as they are.
func readCell(raw json.RawMessage, later bool) (Cell, error) {
	var head struct {
		Type     CellType `json:"cell_type"`
		ID       string   `json:"id"`
		Metadata Metadata `json:"metadata"`
	}
	if err := json.Unmarshal(raw, &head); err != nil {
		return Cell{}, err
	}
	// Tags that went unread would put a solution on a worksheet.
	if tags, ok := head.Metadata["tags"]; ok && json.Unmarshal(tags, new([]string)) != nil {
		return Cell{}, errors.New(`"tags" must be a list of strings`)
	}
	c := Cell{Type: head.Type, ID: head.ID, Metadata: head.Metadata}
	if !slices.Contains([]CellType{Code, Markdown, Raw}, c.Type) {
		if !later || c.Type == "" {
			return Cell{}, fmt.Errorf(`"cell_type" is %q, not code, markdown or raw`, c.Type)
		}
		err := json.Unmarshal(raw, &c.Unknown)
		return c, err
	}
	var body struct {
		Source      *lines          `json:"source"`
		Attachments map[string]Data `json:"attachments"`
		Count       int             `json:"execution_count"`
		Outputs     []Output        `json:"outputs"`
	}
	if err := json.Unmarshal(raw, &body); err != nil {
		return Cell{}, err
	}
	if body.Source == nil {
		return Cell{}, errors.New(`it has no "source"`)
	}
	for _, o := range body.Outputs {
		if o.unknown != nil && (!later || o.Type == "") {
			return Cell{}, fmt.Errorf(`"output_type" is %q, which nbformat 4 does not have`, o.Type)
		}
	}
	c.Source, c.Attachments, c.Count, c.Outputs = string(*body.Source), body.Attachments, body.Count, body.Outputs
	return c, nil
}

// UnmarshalJSON reads an output as a notebook file holds it.
func (o *Output) UnmarshalJSON(raw []byte) error {
	var fields Metadata
	if err := json.Unmarshal(raw, &fields); err != nil {
		return err
	}
	if kind := Get[OutputType](fields, "output_type"); !slices.Contains([]OutputType{Stream, Failure, Display, Result}, kind) {
		*o = Output{Type: kind, unknown: orEmpty(fields)}
		return nil
	}
	var v struct {
		Type      OutputType `json:"output_type"`
		Name      string     `json:"name"`
		Text      lines      `json:"text"`
		Kind      string     `json:"ename"`
		Message   string     `json:"evalue"`
		Traceback []string   `json:"traceback"`
		Data      Data       `json:"data"`
		Metadata  Metadata   `json:"metadata"`
	}
	if err := json.Unmarshal(raw, &v); err != nil {
		return err
	}
	switch v.Type {
	case Stream:
		*o = Output{Type: v.Type, Name: v.Name, Text: string(v.Text)}
	case Failure:
		*o = Output{Type: v.Type, Name: v.Kind, Text: v.Message, Traceback: v.Traceback}
	default:
		*o = Output{Type: v.Type, Data: v.Data, Metadata: v.Metadata}
	}
	return nil
}

// UnmarshalJSON joins the lines that each text was split into.
func (d *Data) UnmarshalJSON(raw []byte) error {
	var forms map[string]json.RawMessage
	if err := json.Unmarshal(raw, &forms); err != nil {
		return err
	}
	*d = Data{}
	for mediaType, content := range forms {
		var text lines
		// A JSON type that should travel as text is also read as a value, as some files hold it.
		if mime.IsJSONValue(mediaType) || mime.IsJSON(mediaType) && json.Unmarshal(content, &text) != nil {
			var compact bytes.Buffer
			_ = json.Compact(&compact, content) // it has just been parsed
			text = lines(compact.String())
		} else if json.Unmarshal(content, &text) != nil {
			return fmt.Errorf("%q must be a string or a list of strings", mediaType)
		}
		(*d)[mediaType] = string(text)
	}
	return nil
}

// lines is a text that a file holds as one string or as a list of its lines.
type lines string

func (l *lines) UnmarshalJSON(raw []byte) error {
	if raw[0] != '[' {
		return json.Unmarshal(raw, (*string)(l))
	}
	var parts []string
	err := json.Unmarshal(raw, &parts)
	*l = lines(strings.Join(parts, ""))
	return err
}

func explainSyntax(text []byte, err *json.SyntaxError) error {
	at := max(int(err.Offset)-1, 0)
	switch {
	case bytes.TrimSpace(text)[0] != '{':
		return errors.New("not a notebook: a notebook is a JSON object, which starts with {")
	case bytes.HasPrefix(text[at:], []byte("<<<<<<<")):
		return fmt.Errorf("%s: the notebook holds an unresolved merge conflict", place(text, at))
	case strings.Contains(err.Error(), "end of JSON"):
		return fmt.Errorf("%s: the notebook is cut short: its JSON ends too soon", place(text, at))
	}
	return fmt.Errorf("%s: the notebook's JSON is broken: %w", place(text, at), err)
}

// explainType words a mismatch of types in JSON's terms instead of Go's.
func explainType(err error) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	wanted := "an object"
	switch mismatch.Type.Kind() {
	case reflect.String:
		wanted = "text"
	case reflect.Int:
		wanted = "a whole number"
	case reflect.Slice:
		wanted = "a list"
	}
	subject := "it"
	if mismatch.Field != "" {
		subject = fmt.Sprintf("%q", mismatch.Field)
	}
	return fmt.Errorf("%s is a JSON %s where %s is needed", subject, mismatch.Value, wanted)
}

func place(text []byte, offset int) string {
	before := text[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(line)+1)
}

func validPrefix(text []byte) int {
	n := 0
	for n < len(text) {
		r, size := utf8.DecodeRune(text[n:])
		if r == utf8.RuneError && size == 1 {
			break
		}
		n += size
	}
	return n
}
