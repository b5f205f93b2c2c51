package stdlib

import (
	"encoding/json"
	"runtime"
	"weak"

	"hackenbush/kernel/internal/cells/celltype"
)

// json stands in for the functions of encoding/json that take a value.
func (h *Host) json() substitutes {
	// A decoder does not tell what was set on it, so that is kept here for as long as it lives.
	options := func(d *json.Decoder) *celltype.JSONOptions {
		known, had := h.decoders.LoadOrStore(weak.Make(d), &celltype.JSONOptions{})
		if !had {
			runtime.AddCleanup(d, func(key weak.Pointer[json.Decoder]) { h.decoders.Delete(key) }, weak.Make(d))
		}
		return known.(*celltype.JSONOptions)
	}
	return substitutes{
		"encoding/json.Marshal": func(x any) ([]byte, error) { return marshalJSON(x, json.Marshal) },
		"encoding/json.MarshalIndent": func(x any, prefix, indent string) ([]byte, error) {
			return marshalJSON(x, func(x any) ([]byte, error) { return json.MarshalIndent(x, prefix, indent) })
		},
		"encoding/json.Encoder.Encode": func(e *json.Encoder, x any) error { return celltype.ToJSON(x, e.Encode) },
		"encoding/json.Unmarshal": func(data []byte, x any) error {
			return json.Unmarshal(data, celltype.FromJSON(x, celltype.JSONOptions{}))
		},
		"encoding/json.Decoder.Decode": func(d *json.Decoder, x any) error { return d.Decode(celltype.FromJSON(x, *options(d))) },
		"encoding/json.Decoder.UseNumber": func(d *json.Decoder) {
			options(d).UseNumber = true
			d.UseNumber()
		},
		"encoding/json.Decoder.DisallowUnknownFields": func(d *json.Decoder) {
			options(d).DisallowUnknownFields = true
			d.DisallowUnknownFields()
		},
	}
}

func marshalJSON(x any, marshal func(any) ([]byte, error)) (data []byte, err error) {
	err = celltype.ToJSON(x, func(mirror any) (err error) {
		data, err = marshal(mirror)
		return err
	})
	return data, err
}
