package session

import (
	"runtime"
	"strings"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/version"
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

// Info is what the kernel tells a front end about itself.
func (*Session) Info() jupyter.Info {
	return jupyter.Info{
		Implementation: KernelName,
		Version:        version.String(),
		Language:       Language(),
		Banner:         "Hackenbush " + version.String() + ": Go, with an exact engine for games. Type %help for help.",
		HelpLinks: []jupyter.Link{
			{Text: "A Tour of Go", URL: "https://go.dev/tour/"},
			{Text: "Go's Standard Library", URL: "https://pkg.go.dev/std"},
			{Text: "gonum/plot", URL: "https://pkg.go.dev/gonum.org/v1/plot"},
		},
	}
}
