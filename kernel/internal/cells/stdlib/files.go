package stdlib

import (
	"go/ast"
	"go/token"
	"io"
	"io/fs"
	"os"
)

var standardFiles = [...]*os.File{os.Stdin, os.Stdout, os.Stderr}

// file is the part of *os.File that a standard stream must do for itself.
type file interface {
	io.ReadWriteCloser
	io.StringWriter
	io.ReaderFrom
	io.WriterTo
	Sync() error
}

// stream takes the place of a standard file wherever it goes into an interface,
// so that whatever is written reaches the notebook at once and in order.
type stream struct {
	*os.File
	in  io.Reader
	out io.Writer
}

func (s *stream) StandsFor() any { return s.File }

func (s *stream) Read(p []byte) (int, error) {
	if s.in == nil {
		return 0, io.EOF
	}
	return s.in.Read(p)
}

func (s *stream) Write(p []byte) (int, error) {
	if s.out == nil {
		return 0, &fs.PathError{Op: "write", Path: s.Name(), Err: fs.ErrInvalid}
	}
	return s.out.Write(p)
}

func (s *stream) WriteString(text string) (int, error) { return s.Write([]byte(text)) }
func (s *stream) ReadFrom(r io.Reader) (int64, error)  { return io.Copy(struct{ io.Writer }{s}, r) }
func (s *stream) WriteTo(w io.Writer) (int64, error)   { return io.Copy(w, struct{ io.Reader }{s}) }
func (s *stream) Sync() error                          { return nil }

// Close leaves the stream open for the next cell.
func (s *stream) Close() error { return nil }

func (h *Host) redirect(f *os.File) file {
	if standard := h.streams[f]; standard != nil {
		return standard
	}
	return f
}

func (h *Host) files() substitutes {
	return substitutes{
		"os.Stdin": &h.stdin, "os.Stdout": &h.stdout, "os.Stderr": &h.stderr, "os.Args": &h.args,
		"go/ast.Print": func(fset *token.FileSet, x any) error {
			return ast.Fprint(h.redirect(h.stdout), fset, adapterFor("go/ast", "Print")(x), ast.NotNilFilter)
		},
		"os.File.Read":        func(f *os.File, p []byte) (int, error) { return h.redirect(f).Read(p) },
		"os.File.Write":       func(f *os.File, p []byte) (int, error) { return h.redirect(f).Write(p) },
		"os.File.WriteString": func(f *os.File, s string) (int, error) { return h.redirect(f).WriteString(s) },
		"os.File.ReadFrom":    func(f *os.File, r io.Reader) (int64, error) { return h.redirect(f).ReadFrom(r) },
		"os.File.WriteTo":     func(f *os.File, w io.Writer) (int64, error) { return h.redirect(f).WriteTo(w) },
		"os.File.Sync":        func(f *os.File) error { return h.redirect(f).Sync() },
		"os.File.Close":       func(f *os.File) error { return h.redirect(f).Close() },
	}
}
