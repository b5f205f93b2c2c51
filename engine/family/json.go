package family

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hackenbush/engine/game"
	"hackenbush/engine/internal/typed"
	"hackenbush/engine/notation"
	"hackenbush/engine/position"
	"hackenbush/engine/value"
)

const jsonVersion = 1

type storedTable struct {
	Version    int      `json:"version"`
	Title      string   `json:"title,omitempty"`
	Quantity   string   `json:"quantity,omitempty"`
	Parameters []string `json:"parameters,omitempty"`
	Columns    []string `json:"columns,omitempty"`
	Unfinished int      `json:"unfinished,omitempty"`
}

type storedRow struct {
	At       []int           `json:"at,omitempty"`
	Name     string          `json:"name,omitempty"`
	Position json.RawMessage `json:"position,omitempty"`
	storedEntry
	Outcome string        `json:"outcome,omitempty"` // read only for a misère position; otherwise the value decides it
	Entries []storedEntry `json:"entries,omitempty"`
}

type storedEntry struct {
	Value   string `json:"value,omitempty"`
	Text    string `json:"text,omitempty"`
	Problem string `json:"problem,omitempty"`
}

// JSON writes the whole table, one row a line, in a form that [ParseJSON] reads back equal.
// The exception is a position under a user's own rules, which are code: it is stored as its value,
// under its name or else its state.
func (t Table) JSON(ctx context.Context) ([]byte, error) {
	data, err := json.Marshal(storedTable{jsonVersion, t.title, t.quantity, t.parameters, t.columns, t.unfinished})
	if err != nil {
		return nil, err
	}
	data = append(data[:len(data)-1], `,"rows":[`...)
	for i, r := range t.rows {
		if i > 0 {
			data = append(data, ',')
		}
		line, err := t.writeRow(ctx, r)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i, err)
		}
		data = append(append(data, '\n'), line...)
	}
	return append(data, "\n]}\n"...), nil
}

func (t Table) writeRow(ctx context.Context, r Row) (line []byte, err error) {
	if r.Position.CallsUser() {
		r.Name, r.Position = r.Label(), position.Position{}
		if r.Problem == "" {
			r.Position = position.Of(position.Value{Value: r.Value})
		}
	}
	stored := storedRow{At: t.at(r), Name: r.Name, Entries: make([]storedEntry, len(r.entries))}
	if stored.Position, err = r.Position.MarshalJSON(); err != nil {
		return nil, err
	}
	if stored.storedEntry, err = writeEntry(ctx, r.entry()); err != nil {
		return nil, err
	}
	stored.Problem = r.Problem // beside the text of a loopy value too
	if outcome, known := r.Outcome(); known {
		stored.Outcome = outcome.String()
	}
	for i, e := range r.entries {
		if stored.Entries[i], err = writeEntry(ctx, e); err != nil {
			return nil, err
		}
	}
	return json.Marshal(stored)
}

func writeEntry(ctx context.Context, e Entry) (storedEntry, error) {
	if !e.IsValue {
		return storedEntry{Text: e.Text, Problem: e.Problem}, ctx.Err()
	}
	text, err := e.Value.Format(ctx, game.ASCII)
	return storedEntry{Value: text}, errors.Join(err, ctx.Err())
}

// MarshalJSON is [Table.JSON] for package json.
func (t Table) MarshalJSON() ([]byte, error) { return t.JSON(context.Background()) }

// UnmarshalJSON is [ParseJSON] for package json. After an error t is unchanged.
func (t *Table) UnmarshalJSON(data []byte) error {
	read, err := ParseJSON(context.Background(), data)
	if err == nil {
		*t = read
	}
	return err
}

// ParseJSON reads what [Table.JSON] writes. It takes the stored values on trust, and solves nothing.
// A position may also be a string of figure notation, and a value a JSON number.
func ParseJSON(ctx context.Context, data []byte) (Table, error) {
	var t Table
	var parameters, columns []string
	var rows []json.RawMessage
	err := readObject(data, field{"rows", &rows}, field{"title", &t.title}, field{"quantity", &t.quantity},
		field{"parameters", &parameters}, field{"columns", &columns}, field{"unfinished", &t.unfinished})
	switch {
	case err != nil:
		return Table{}, err
	case rows == nil:
		return Table{}, errors.New(`a table needs a list of "rows"`)
	case len(rows) > MaxRows:
		return Table{}, errTooMany
	case len(parameters) > 2:
		return Table{}, fmt.Errorf("a table has at most two parameters, not %d", len(parameters))
	case t.unfinished < 0:
		return Table{}, errors.New(`"unfinished" cannot be negative`)
	}
	t.parameters = parameters
	if t, err = t.WithParameters(parameters...); err != nil {
		return Table{}, err
	}
	for _, heading := range columns {
		if err := t.checkNewHeading(heading); err != nil {
			return Table{}, err
		}
		t.columns = append(slices.Clip(t.columns), heading)
	}
	if t.rows, err = (rowReader{ctx, t, new(sync.Map)}).rows(rows); err != nil {
		return Table{}, err
	}
	return t, nil
}

// A field is a key of a JSON object, and a pointer to where its content goes.
type field struct {
	key  string
	into any
}

func readObject(data []byte, fields ...field) error {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	found, err := typed.Object(data, jsonVersion, keys...)
	if err != nil {
		return err
	}
	for _, f := range fields {
		if raw := found[f.key]; raw != nil && json.Unmarshal(raw, f.into) != nil {
			return fmt.Errorf("%q cannot be %.40s", f.key, raw)
		}
	}
	return nil
}

// A spelling is the content of a JSON string, or else the JSON itself.
type spelling string

func (s *spelling) UnmarshalJSON(data []byte) error {
	if *s = spelling(data); data[0] == '"' {
		return json.Unmarshal(data, (*string)(s))
	}
	return nil
}

// A rowReader reads each distinct value once.
type rowReader struct {
	ctx    context.Context
	table  Table
	values *sync.Map // from spelling to value.Value
}

// rows reads a share of the rows on each core, and reports the earliest fault.
func (rr rowReader) rows(stored []json.RawMessage) ([]Row, error) {
	if len(stored) == 0 {
		return nil, nil
	}
	rows, faults := make([]Row, len(stored)), make([]error, runtime.GOMAXPROCS(0))
	var readers sync.WaitGroup
	for share := range faults {
		readers.Go(func() {
			for i := share * len(rows) / len(faults); i < (share+1)*len(rows)/len(faults); i++ {
				var err error
				if rows[i], err = rr.row(stored[i]); err != nil {
					faults[share] = fmt.Errorf("row %d: %w", i, err)
					return
				}
			}
		})
	}
	readers.Wait()
	return rows, cmp.Or(faults...)
}

func (rr rowReader) row(data []byte) (r Row, err error) {
	var at []json.Number
	var figure, worth spelling
	var outcome json.RawMessage
	var entries []json.RawMessage
	err = readObject(data, field{"value", &worth}, field{"at", &at}, field{"name", &r.Name},
		field{"position", &figure}, field{"problem", &r.Problem}, field{"entries", &entries}, field{"outcome", &outcome}, field{"text", &r.loopy.text})
	switch {
	case err != nil:
		return r, err
	case len(at) != len(rr.table.parameters):
		return r, fmt.Errorf(`"at" needs a number for each of the table's parameters: %d, not %d`, len(rr.table.parameters), len(at))
	case len(entries) != len(rr.table.columns):
		return r, fmt.Errorf(`"entries" needs one for each of the table's columns: %d, not %d`, len(rr.table.columns), len(entries))
	case (worth == "") == (r.Problem == ""):
		return r, errors.New(`it needs either a "value" or a "problem"`)
	case figure == "" && r.Problem == "":
		return r, errors.New(`it has no "position"`)
	}
	if r.Problem != inLoopy {
		r.loopy.text = ""
	} else if v, err := notation.Loopy(rr.ctx, r.loopy.text); err != nil {
		return r, fmt.Errorf("in the value %.40q: %w", r.loopy.text, err)
	} else if err := r.setLoopy(rr.ctx, v); err != nil {
		return r, err
	}
	if r.Problem == inMisere {
		for r.outcome <= game.Fuzzy && !strings.EqualFold(string(outcome), strconv.Quote(r.outcome.String())) {
			r.outcome++
		}
		if r.outcome > game.Fuzzy {
			return r, errors.New(`a misère position needs an "outcome": zero, positive, negative or fuzzy`)
		}
	}
	for _, number := range at {
		r.M = r.N
		// Some programs write every number with a decimal point.
		if r.N, err = strconv.Atoi(strings.TrimSuffix(number.String(), ".0")); err != nil {
			return r, fmt.Errorf(`"at" holds whole numbers, not %.40q`, number)
		}
	}
	if r.Position, err = position.Parse(rr.ctx, string(figure)); err != nil {
		return r, fmt.Errorf("in its position: %w", err)
	}
	if r.Value, err = rr.value(worth); err != nil {
		return r, err
	}
	for i, stored := range entries {
		e, err := rr.entry(stored)
		if err != nil {
			return r, fmt.Errorf("under %q: %w", rr.table.columns[i], err)
		}
		r.entries = append(r.entries, e)
	}
	return r, rr.ctx.Err()
}

func (rr rowReader) entry(data []byte) (e Entry, err error) {
	var worth spelling
	if err := readObject(data, field{"value", &worth}, field{"text", &e.Text}, field{"problem", &e.Problem}); err != nil {
		return e, err
	}
	e.IsValue = worth != ""
	e.Value, err = rr.value(worth)
	return e.tidy(), err
}

func (rr rowReader) value(text spelling) (value.Value, error) {
	if known, ok := rr.values.Load(text); ok || text == "" {
		v, _ := known.(value.Value)
		return v, nil
	}
	v, err := notation.Value(rr.ctx, string(text))
	if err != nil {
		return v, fmt.Errorf("in the value %.40q: %w", text, err)
	}
	rr.values.Store(text, v)
	return v, nil
}
