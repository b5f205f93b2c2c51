package position

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"hackenbush/engine/hackenbush"
	"hackenbush/engine/internal/typed"
)

const jsonVersion = 1

// MarshalJSON writes a lone figure in the figure's own JSON form. Any other
// position is {"version":1,"sum":[…]}, where each term is a figure's object or
// a string of figure notation. A game that has no notation cannot be written.
func (p Position) MarshalJSON() ([]byte, error) {
	terms := p.Terms()
	if f, ok := p.last.(Figure); len(terms) == 0 || len(terms) == 1 && ok {
		return f.MarshalJSON()
	}
	sum := make([]json.RawMessage, len(terms))
	for i, term := range terms {
		var err error
		if sum[i], err = term.marshal(); err != nil {
			return nil, err
		}
	}
	return json.Marshal(struct {
		Version int               `json:"version"`
		Sum     []json.RawMessage `json:"sum"`
	}{jsonVersion, sum})
}

// UnmarshalJSON reads what MarshalJSON writes. After an error p is unchanged.
func (p *Position) UnmarshalJSON(data []byte) error {
	read, err := parseJSON(context.Background(), data)
	if err == nil {
		*p = read
	}
	return err
}

func parseJSON(ctx context.Context, data []byte) (Position, error) {
	fields, err := typed.Object(data, jsonVersion, "sum", "edges")
	if fields["sum"] == nil || fields["edges"] != nil {
		return figureFromJSON(ctx, data, fields)
	}
	if err != nil {
		return Position{}, err
	}
	var items []json.RawMessage
	if json.Unmarshal(fields["sum"], &items) != nil {
		return Position{}, errors.New(`"sum" must be a list of figures and strings, as in [{"edges":[[0,1,"L"]]},"kayles(7)"]`)
	}
	var sum Position
	for i, item := range items {
		var text string
		var term Position
		if json.Unmarshal(item, &text) == nil {
			term, err = parser{ctx: ctx, text: text}.sum(0, len(text))
		} else {
			itemFields, _ := typed.Object(item, jsonVersion, "edges") // the figure reports any fault
			term, err = figureFromJSON(ctx, item, itemFields)
		}
		if err != nil {
			return Position{}, fmt.Errorf("term %d of the sum: %w", i, err)
		}
		sum = Sum(sum, term)
	}
	noteIgnored(ctx, fields, "sum", "childish")
	childish := false
	if raw := fields["childish"]; raw != nil && json.Unmarshal(raw, &childish) != nil {
		return Position{}, fmt.Errorf(`"childish" must be true or false, not %.40s`, raw)
	}
	if childish {
		return sum.Childish()
	}
	return sum, nil
}

func figureFromJSON(ctx context.Context, data []byte, fields map[string]json.RawMessage) (Position, error) {
	var f hackenbush.Figure
	if err := f.UnmarshalJSON(data); err != nil {
		return Position{}, err
	}
	noteIgnored(ctx, fields, "ground", "childish")
	return Of(Figure{f}), nil
}
