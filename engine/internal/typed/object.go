package typed

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Object returns the fields of a JSON object that are not null, by their keys in
// lower case. It refuses a "version" above the given one, and a key that is given
// twice, or nearly given, among those that the caller knows.
func Object(data []byte, version int, keys ...string) (map[string]json.RawMessage, error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if !json.Valid(data) {
		return nil, brokenJSON(data)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return nil, fmt.Errorf("expected a JSON object with the key %q", keys[0])
	}
	keys = append(slices.Clone(keys), "version")
	fields := map[string]json.RawMessage{}
	var keyErr error
	for decoder.More() {
		name, _ := decoder.Token() // the data is valid
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return nil, err
		}
		key := strings.ToLower(Trim(fmt.Sprint(name)))
		meant := slices.IndexFunc(keys, func(known string) bool { return NearMiss(key, known) })
		switch {
		case fields[key] != nil && slices.Contains(keys, key):
			keyErr = fmt.Errorf("the key %q is given twice", key)
		case meant >= 0 && !slices.Contains(keys, key):
			keyErr = fmt.Errorf("unknown key %q: did you mean %q?", name, keys[meant])
		case string(raw) != "null":
			fields[key] = raw
		}
	}
	// A newer version explains any strange key, so it comes first.
	if err := checkVersion(fields["version"], version); err != nil {
		return nil, err
	}
	return fields, keyErr
}

func checkVersion(raw json.RawMessage, newest int) error {
	var version float64
	switch {
	case raw == nil:
	case json.Unmarshal(raw, &version) != nil || version < 1:
		return fmt.Errorf(`"version" must be a number from 1 up, not %.20s`, raw)
	case version > float64(newest):
		return fmt.Errorf("this is format version %.20s, but this release reads up to version %d: open it with a newer release", raw, newest)
	}
	return nil
}

func brokenJSON(data []byte) error {
	err := json.Unmarshal(data, new(json.RawMessage))
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return err
	}
	text := string(data)
	if strings.Contains(syntax.Error(), "unexpected end") {
		return Errorf(text, len(strings.TrimRightFunc(text, IsBlank)), "the JSON ends too soon: a bracket or a quote is never closed")
	}
	if strings.Contains(syntax.Error(), "'{' after top-level value") {
		return Errorf(text, int(syntax.Offset)-1, "a second JSON object starts here, but this takes only one; the command solve takes one a line")
	}
	return Errorf(text, max(0, int(syntax.Offset)-1), "broken JSON: %v", err)
}

// NearMiss reports whether word is one slip of the fingers from known, or two
// if known is long. Very short words have too many neighbours to tell.
func NearMiss(word, known string) bool {
	switch {
	case len(known) < 3:
		return false
	case len(known) < 8:
		return withinSlips(word, known, 1)
	}
	return withinSlips(word, known, 2)
}

// withinSlips counts a letter added, dropped, changed or swapped with its neighbour as one slip.
func withinSlips(a, b string, slips int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return len(a)+len(b) <= slips
	}
	if slips--; slips < 0 {
		return false
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return withinSlips(a[1:], b, slips) || withinSlips(a, b[1:], slips) || withinSlips(a[1:], b[1:], slips) ||
		swapped && withinSlips(a[2:], b[2:], slips)
}
