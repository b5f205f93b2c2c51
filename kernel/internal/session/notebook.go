package session

import (
	"context"
	"errors"
	"io"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/mime"
)

type notebook interface {
	Run(ctx context.Context, name, code string, f *printer) (mime.Bundle, error)
	Complete(code string, offset int) (matches []string, start, end int)
	Inspect(code string, offset int) (string, bool)
	IsComplete(code string) (jupyter.Completeness, string)
}

func openNotebook(io.Reader, io.Writer, io.Writer) (notebook, error) {
	return nil, errors.New("it is not part of this build")
}

func importable() []string { return nil }

func describeCellError(err error) (kind, message string, traceback []string) {
	return "error", err.Error(), []string{err.Error()}
}
