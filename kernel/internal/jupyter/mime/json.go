package mime

import (
	"bytes"
	"encoding/json"
	"strings"
)

// IsJSON reports whether Jupyter carries this media type as a JSON value.
func IsJSON(mediaType string) bool {
	return mediaType == "application/json" || strings.HasSuffix(mediaType, "+json")
}

// IsBinary reports whether Jupyter carries this media type in base64.
func IsBinary(mediaType string) bool {
	switch {
	case strings.HasPrefix(mediaType, "text/"), strings.HasSuffix(mediaType, "+xml"), IsJSON(mediaType):
		return false
	case strings.HasPrefix(mediaType, "application/"):
		return mediaType == "application/pdf" || mediaType == "application/octet-stream"
	}
	return true
}

// MarshalJSON gives the form that messages and notebook files use.
func (b Bundle) MarshalJSON() ([]byte, error) {
	forms := make(map[string]any, len(b))
	for mediaType, content := range b {
		switch {
		case IsJSON(mediaType) && json.Valid([]byte(content)):
			forms[mediaType] = json.RawMessage(strings.ToValidUTF8(content, "\uFFFD"))
		case IsBinary(mediaType):
			forms[mediaType] = []byte(content)
		default:
			forms[mediaType] = content
		}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(forms)
	return text.Bytes(), err
}
