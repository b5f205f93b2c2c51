package session

import (
	"runtime"
	"strings"

	"hackenbush/kernel/internal/jupyter"
)

// The names under which Jupyter and notebook files know this kernel.
const (
	KernelName  = "hackenbush"
	DisplayName = "Hackenbush (Go)"
)

// Output is where a cell's output goes. Its methods other than Input are called one at
// a time, from any goroutine, until the next cell starts or the session is closed.
type Output = jupyter.Output

// Language describes the language of cells, as a notebook's metadata does.
func Language() jupyter.LanguageInfo {
	return jupyter.LanguageInfo{
		Name:           "go",
		Version:        strings.TrimPrefix(runtime.Version(), "go"),
		MIMEType:       "text/x-go",
		FileExtension:  ".go",
		CodeMirrorMode: "go",
		PygmentsLexer:  "go",
	}
}
