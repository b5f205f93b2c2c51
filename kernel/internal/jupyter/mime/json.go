package mime

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"regexp"
	"strings"
	"unicode/utf8"
)

// IsJSON reports whether the content of this media type is JSON.
func IsJSON(mediaType string) bool {
	return mediaType == "application/json" || strings.HasSuffix(mediaType, "+json")
}

// IsJSONValue reports whether Jupyter carries this media type as a JSON value.
// Other JSON types, such as model/gltf+json, travel as text.
func IsJSONValue(mediaType string) bool {
	return IsJSON(mediaType) && strings.HasPrefix(mediaType, "application/")
}

var binaryApplication = regexp.MustCompile(`^application/((x-)?(pdf|octet-stream|g?zip|bzip2?|xz|zstd|tar|.*-compressed|wasm|ogg|msword|cbor|msgpack|protobuf|hdf5?|parquet)$|vnd\.(ms-|openxmlformats-|oasis\.|apache\.|sqlite3)|.*\+(g?zip|cbor)$)`)

// IsBinary reports whether Jupyter carries this media type in base64.
func IsBinary(mediaType string) bool {
	switch {
	case strings.HasPrefix(mediaType, "text/"), strings.HasSuffix(mediaType, "+xml"), IsJSON(mediaType):
		return false
	case strings.HasPrefix(mediaType, "application/"):
		return binaryApplication.MatchString(mediaType)
	}
	return true
}

// AsText returns content as Jupyter carries it: in base64 if it is binary, and
// otherwise as UTF-8. An application type that is unknown here is judged by its content.
func AsText(mediaType, content string) string {
	unknown := strings.HasPrefix(mediaType, "application/") && !IsJSON(mediaType) &&
		!strings.HasSuffix(mediaType, "xml") && mediaType != "application/javascript"
	if IsBinary(mediaType) || unknown && !utf8.ValidString(content) {
		return base64.StdEncoding.EncodeToString([]byte(content))
	}
	return strings.ToValidUTF8(content, "\uFFFD")
}

// MarshalJSON gives the form that messages and notebook files use.
func (b Bundle) MarshalJSON() ([]byte, error) {
	forms := make(map[string]any, len(b))
	for mediaType, content := range b {
		if content = AsText(mediaType, content); IsJSONValue(mediaType) && json.Valid([]byte(content)) {
			forms[mediaType] = json.RawMessage(content)
		} else {
			forms[mediaType] = content
		}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(forms)
	return text.Bytes(), err
}
