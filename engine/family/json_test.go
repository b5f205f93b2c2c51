package family

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"hackenbush/engine/position"
)

func sampleTables(t testing.TB) []Table {
	mixed := listed(t, "lrr", "", "kayles(7) + childish(lr)", "value(+-1)", "value(w/2)", `{"edges":[[0,7,"G"]],"labels":["1′"],"at":{"7":[1,2]}}`)
	mixed = must(mixed.WithTitle("a \"title\"\n\xff").WithNames("=1+1", "", "<b>", "\x00", "ω", "$"))
	mixed = must(must(mixed.With(t.Context(), Temperature, Options{})).With(t.Context(), BestForBlack, Options{}))
	grid := solved(t, must(Over2(Range{-1, 1}, Range{0, 1}, func(m, n int) (position.Position, error) {
		if m == n {
			return position.Position{}, errors.New("equal")
		}
		return integer(m - n), nil
	})))
	return []Table{{}, mixed, must(mixed.Column("temperature")), must(grid.WithParameters("a", "b")), solved(t, must(Trees(3)))}
}

func TestTablesReadBackEqual(t *testing.T) {
	for _, table := range sampleTables(t) {
		data := must(table.JSON(t.Context()))
		if read := must(ParseJSON(t.Context(), data)); !read.Equal(table) || !reflect.DeepEqual(read, table) {
			t.Errorf("this reads back changed:\n%s", data)
		}
	}
}

func TestAUsersGameIsStoredAsItsValue(t *testing.T) {
	countDown := func(n int) []int { return []int{n - 1}[:min(n, 1)] }
	read := must(ParseJSON(t.Context(), must(solved(t, must(List(position.Ruleset(3, countDown, nil)))).JSON(t.Context()))))
	if got := column(read, "position"); got != "value(3)" || read.Row(0).Name == "" {
		t.Errorf("got %s, named %q", got, read.Row(0).Name)
	}
}

func TestJSONAsOtherProgramsWriteIt(t *testing.T) {
	read := must(ParseJSON(t.Context(), []byte(`{"Parameters":["a","b"],"ROWS":[{"at":[1.0,"-2"],"position":"lr","value":0.5}]}`)))
	if r := read.Row(0); r.M != 1 || r.N != -2 || r.Value.String() != "1/2" || r.Label() != "lr" {
		t.Errorf("got %+v", r)
	}
}

func TestBadJSONIsRefused(t *testing.T) {
	for data, want := range map[string]string{
		`{"rows":[`:                                         "ends too soon",
		`{}`:                                                `"rows"`,
		`{"version":2,"rows":[]}`:                           "newer release",
		`{"rows":[],"titel":"x"}`:                           `did you mean "title"`,
		`{"rows":[],"title":3}`:                             `"title" cannot be 3`,
		`{"rows":[],"parameters":["a","b","c"]}`:            "at most two",
		`{"rows":[],"columns":["value"]}`:                   "already has",
		`{"rows":[{"position":"l"}]}`:                       `row 0: it needs either a "value"`,
		`{"rows":[{"problem":"x"},{},{},{}]}`:               "row 1: ",
		`{"rows":[{"value":"1"}]}`:                          `no "position"`,
		`{"rows":[{"position":"lxr","value":"1"}]}`:         "row 0: in its position",
		`{"rows":[{"position":"l","value":"{0|"}]}`:         "row 0: in the value",
		`{"rows":[{"position":"l","value":1,"at":[1]}]}`:    "0, not 1",
		`{"columns":["x"],"rows":[{"problem":"no value"}]}`: "1, not 0",
	} {
		wantError(t, errorOf(ParseJSON(t.Context(), []byte(data))), want)
	}
}

func FuzzParseJSON(f *testing.F) {
	for _, table := range sampleTables(f) {
		f.Add(must(table.JSON(context.Background())))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		table, err := ParseJSON(t.Context(), data)
		if err != nil {
			return
		}
		if again := must(ParseJSON(t.Context(), must(table.JSON(t.Context())))); !again.Equal(table) {
			t.Error("what was read does not read back equal")
		}
	})
}
