package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"

	"hackenbush/kernel/internal/live/wasm"
)

const overlayFile = "overlay.json"

// writeOverlay builds the browser's kernel into scratch, with a file for go build's
// -overlay flag. That has it embedded as if it lay in the checkout.
func writeOverlay(scratch, version string) error {
	home, err := toolchain{}.run("list", "-f", "{{.Dir}}", "hackenbush/kernel/internal/live/wasm")
	if err != nil {
		return err
	}
	files, err := wasm.Prebuild(context.Background(), version)
	if err != nil {
		return err
	}
	replace := map[string]string{}
	for name, content := range files {
		replace[filepath.Join(home, "prebuilt", name)] = filepath.Join(scratch, name)
		if err := os.WriteFile(filepath.Join(scratch, name), content, 0o666); err != nil {
			return err
		}
	}
	text, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(scratch, overlayFile), text, 0o666)
}
