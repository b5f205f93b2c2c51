package mime

import (
	"encoding/json"
	"testing"
)

func TestMarshalJSON(t *testing.T) {
	for want, bundle := range map[string]Bundle{
		`{}`:                               nil,
		`{"text/plain":"1/4"}`:             {Text: "1/4"},
		`{"image/svg+xml":"svg"}`:          {SVG: "svg"},
		`{"application/javascript":"f()"}`: {"application/javascript": "f()"},
		`{"image/png":"iVBORw=="}`:         {PNG: "\x89PNG"},
		`{"application/pdf":"JVBERg=="}`:   {"application/pdf": "%PDF"},
		`{"application/json":{"a":[1]}}`:   {"application/json": `{"a": [1]}`},
		`{"application/geo+json":"{oops"}`: {"application/geo+json": "{oops"},
		`{"model/gltf+json":"[1]"}`:        {"model/gltf+json": "[1]"},
		`{"application/zip":"UEs="}`:       {"application/zip": "PK"},
		`{"application/x-own":"/wA="}`:     {"application/x-own": "\xff\x00"},
		`{"application/x-own":"text"}`:     {"application/x-own": "text"},
	} {
		if got, err := json.Marshal(bundle); string(got) != want || err != nil {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}
