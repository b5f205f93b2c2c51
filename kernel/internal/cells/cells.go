// Package cells checks and runs the Go cells of a notebook. A cell either does
// what compiled Go does, or is refused with a message. No toolchain is needed.
package cells

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"io"
	"reflect"
	"sync"

	"hackenbush/kernel/internal/cells/celltype"
	"hackenbush/kernel/internal/cells/library"
	"hackenbush/kernel/internal/cells/lower"
	"hackenbush/kernel/internal/cells/machine"
	"hackenbush/kernel/internal/cells/scope"
	"hackenbush/kernel/internal/cells/stdlib"
	"hackenbush/kernel/internal/cells/syntax"
)

// Config says what surrounds a notebook. Any field can be left out.
type Config struct {
	// Vocabulary is the import path of a package whose names need no import.
	Vocabulary string
	// Implicit packages, like the vocabulary, can be used by name with no import.
	Implicit []string
	// Readers lets a function of the vocabulary take more than its type allows, by naming another
	// through which a call's one argument first passes.
	Readers map[string]string
	// Stdin is read only when a cell reads.
	Stdin io.Reader
	// Stdout and Stderr must be safe for concurrent use.
	Stdout, Stderr io.Writer
	// Show, if set, turns a result into the one that Run returns. It runs as part of
	// the cell, so the cell's methods that it calls can be interrupted, and it can fail the cell.
	Show func(Result) Result
	// Review, if set, sees each cell that has been type-checked, and may refuse it with a [*Refusal].
	Review func(Code) error
	// Advise, if set, returns a line to add to the error of a cell that is not well typed, or "".
	Advise func(code Code, at token.Pos, message string) string
	// Reword, if set, rewrites each notice before it is printed.
	Reword func(notice string) string
	// MaxMemory is how many bytes cells may hold. The default follows the machine's memory.
	MaxMemory uint64
}

// Session is the state of one notebook. It runs one cell at a time; its other
// methods can be called meanwhile.
type Session struct {
	config Config
	files  *syntax.Files

	running sync.Mutex
	mu      sync.Mutex // guards scope, and the machine's compiling
	scope   *scope.Scope
	machine *machine.Machine
}

// New returns a session in which nothing has been declared.
func New(config Config) (*Session, error) {
	for _, stream := range []*io.Writer{&config.Stdout, &config.Stderr} {
		if *stream == nil {
			*stream = io.Discard
		}
	}
	if config.MaxMemory == 0 {
		config.MaxMemory = defaultMaxMemory()
	}
	s := &Session{config: config, files: syntax.NewFiles()}
	var err error
	if s.scope, err = scope.New(s.files, config.Vocabulary, config.Implicit); err != nil {
		return nil, err
	}
	s.scope.Readers = config.Readers
	host := stdlib.NewHost(config.Stdin, config.Stdout, config.Stderr)
	s.machine = machine.New(s.scope, host, uintptr(config.MaxMemory), s.reportLate)
	return s, nil
}

// Close ends the goroutines that cells have left running.
func (s *Session) Close() { s.machine.Close() }

// Imports returns the paths that cells can import, in order.
func Imports() []string { return library.Paths() }

// Run runs a cell, and returns an [*Error] if it fails. Cancelling ctx interrupts it.
// A cell that does not compile changes nothing.
func (s *Session) Run(ctx context.Context, name, code string) (Result, error) {
	s.running.Lock()
	defer s.running.Unlock()
	if ctx.Err() != nil {
		return Result{}, s.runError(&machine.Failure{Err: interruption{context.Cause(ctx)}})
	}
	source := &syntax.Source{Name: name, Text: code}
	parsed, err := s.files.Parse(source)
	if err != nil {
		return Result{}, s.compileError(source, err)
	}
	result, err := s.run(ctx, source, parsed)
	if err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.scope.Failed(name, parsed)
	}
	return result, err
}

func (s *Session) run(ctx context.Context, source *syntax.Source, parsed *syntax.Cell) (Result, error) {
	ready, err := s.prepare(source, parsed)
	if err != nil {
		return Result{}, err
	}
	outcome := make(chan Result, 1)
	run := s.machine.Start(ready.compiled, func() {
		result := ready.result()
		if result.Shown && s.config.Show != nil {
			result = s.config.Show(result)
		}
		outcome <- result
	})
	failure := s.await(ctx, run)

	s.mu.Lock()
	defer s.mu.Unlock()
	for _, notice := range s.scope.Finish(ready.cell, int(ready.compiled.Progress.Load())) {
		if s.config.Reword != nil {
			notice = s.config.Reword(notice)
		}
		fmt.Fprintln(s.config.Stderr, notice)
	}
	switch {
	case failure != nil && !errors.Is(failure.Err, stdlib.Exit{}):
		return Result{}, s.runError(failure.At(ready.end()))
	case len(outcome) == 0:
		return Result{}, nil
	}
	return <-outcome, nil
}

// prepared is a cell that has compiled.
type prepared struct {
	cell     *scope.Cell
	compiled *machine.Compiled
	results  []celltype.Value
}

func (p *prepared) end() token.Pos {
	if p.cell.Last == nil {
		return token.NoPos
	}
	return p.cell.Last.Pos()
}

func (s *Session) prepare(source *syntax.Source, parsed *syntax.Cell) (_ *prepared, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.guardCompiling(source, &err)
	cell, err := s.reviewed(source, parsed)
	if err != nil {
		return nil, err
	}
	var compiled *machine.Compiled
	program, err := lower.Build(s.scope, cell, s.machine, s.files.Set)
	if err == nil {
		compiled, err = s.machine.Compile(program, cell)
	}
	if err != nil {
		s.scope.Rollback()
		return nil, s.compileError(source, err)
	}
	s.scope.Commit()
	ready := &prepared{cell: cell, compiled: compiled}
	for _, variable := range cell.Results {
		ready.results = append(ready.results, s.machine.Take(variable))
	}
	return ready, nil
}

// check leaves the cell's names declared.
func (s *Session) check(source *syntax.Source) (_ *scope.Cell, err error) {
	defer s.guardCompiling(source, &err)
	parsed, err := s.files.Parse(source)
	if err != nil {
		return nil, s.compileError(source, err)
	}
	cell, err := s.scope.Check(parsed)
	if err != nil {
		return nil, s.compileError(source, err)
	}
	return cell, nil
}

// guardCompiling turns a panic in go/types or go/ssa into the cell's refusal.
func (s *Session) guardCompiling(source *syntax.Source, err *error) {
	if cause := recover(); cause != nil {
		s.scope.Rollback()
		*err = s.compileError(source, fmt.Errorf("cells cannot run this: %v", cause))
	}
}

// Check reports the [*Error] that Run would give for a fault of syntax or of types. It changes nothing.
func (s *Session) Check(name, code string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.scope.Rollback()
	_, err := s.check(&syntax.Source{Name: name, Text: code})
	return err
}

// IsConstant reports whether code is one constant expression.
func (s *Session) IsConstant(code string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.scope.Rollback()
	cell, err := s.check(&syntax.Source{Text: code})
	return err == nil && cell.Items == 1 && cell.Constant() != nil
}

// Declared reports whether a cell has declared or imported this name.
func (s *Session) Declared(name string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.scope.Declared(name) != nil
}

// Lookup returns the value of a variable that a cell has declared.
func (s *Session) Lookup(name string) (any, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	variable, ok := s.scope.Declared(name).(*types.Var)
	if !ok || variable.Pkg() != s.scope.Package {
		return nil, false
	}
	return s.machine.Variable(variable).Interface(), true
}

// Define declares a variable that holds a value of a compiled type.
func (s *Session) Define(name string, value any) error {
	if !token.IsIdentifier(name) || name == "_" {
		return fmt.Errorf("%q cannot be the name of a variable", name)
	}
	if value == nil || celltype.Boxed(value) != nil {
		return fmt.Errorf("%s needs a value of a compiled type", name)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	variable := s.machine.Variable(s.scope.Define(name, reflect.TypeOf(value)))
	variable.As(reflect.TypeOf(value)).Set(reflect.ValueOf(value))
	return nil
}
