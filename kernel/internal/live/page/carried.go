package page

import (
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/webpage"
)

// Carried returns what a live page gives its reader: the notebook, and the files that its cells name.
func Carried(nb *ipynb.Notebook, o webpage.Options) (notebook []byte, files map[string][]byte, err error) {
	l, err := describe(nb, o)
	return l.Notebook, l.Files, err
}
