//go:build !js

package display

import "net/http"

func detectType(content []byte) string { return http.DetectContentType(content) }
