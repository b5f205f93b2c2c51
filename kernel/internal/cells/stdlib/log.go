package stdlib

import (
	"context"
	"encoding"
	"fmt"
	"io"
	"log"
	"log/slog"
	"reflect"
	"strings"

	"hackenbush/kernel/internal/cells/celltype"
)

// noCaller is a depth of calls at which log finds no file and line, and so cannot name the interpreter's.
const noCaller = 1 << 30

// logging gives the notebook a standard logger of its own, whose Fatal ends only the cell.
func (h *Host) logging() substitutes {
	s := substitutes{"log.Default": func() *log.Logger { return h.log }}
	forward(s, "log", h.log, "Flags Prefix SetFlags SetOutput SetPrefix Writer")
	s["log.Output"] = func(_ int, text string) error { return h.log.Output(noCaller, text) }
	s["log.Logger.Output"] = func(l *log.Logger, _ int, text string) error { return l.Output(noCaller, text) }
	endings := map[string]func(thread, string){
		"Print": func(thread, string) {},
		"Fatal": func(t thread, _ string) { exit(t, 1) },
		"Panic": func(_ thread, text string) { panic(text) },
	}
	for name, end := range endings {
		say := func(t thread, l *log.Logger, text string) {
			_ = l.Output(noCaller, text) // Print too ignores a failure
			end(t, text)
		}
		s["log."+name] = func(t thread, a ...any) { say(t, h.log, sprint(a...)) }
		s["log."+name+"ln"] = func(t thread, a ...any) { say(t, h.log, Sprintln(a...)) }
		s["log."+name+"f"] = func(t thread, f string, a ...any) { say(t, h.log, sprintf(f, a...)) }
		s["log.Logger."+name] = func(t thread, l *log.Logger, a ...any) { say(t, l, sprint(a...)) }
		s["log.Logger."+name+"ln"] = func(t thread, l *log.Logger, a ...any) { say(t, l, Sprintln(a...)) }
		s["log.Logger."+name+"f"] = func(t thread, l *log.Logger, f string, a ...any) { say(t, l, sprintf(f, a...)) }
	}
	h.structuredLogging(s)
	return s
}

// forward makes a package's functions call the methods of the same names.
func forward(s substitutes, path string, receiver any, names string) {
	for name := range strings.FieldsSeq(names) {
		s[path+"."+name] = reflect.ValueOf(receiver).MethodByName(name).Interface()
	}
}

func (h *Host) structuredLogging(s substitutes) {
	level := new(slog.LevelVar)
	h.slog.Store(slog.New(plainHandler{log: h.log, level: level}))
	s["log/slog.Default"] = h.slog.Load
	s["log/slog.SetDefault"] = func(l *slog.Logger) {
		h.slog.Store(l)
		if _, isPlain := l.Handler().(plainHandler); !isPlain {
			h.log.SetOutput(logToHandler{l.Handler(), level})
			h.log.SetFlags(0)
		}
	}
	s["log/slog.SetLogLoggerLevel"] = func(l slog.Level) slog.Level {
		defer level.Set(l)
		return level.Level()
	}
	for name := range strings.FieldsSeq("Debug DebugContext Error ErrorContext Info InfoContext Log LogAttrs Warn WarnContext With") {
		method := func() reflect.Value { return reflect.ValueOf(h.slog.Load()).MethodByName(name) }
		call := reflect.MakeFunc(method().Type(), func(a []reflect.Value) []reflect.Value { return method().CallSlice(a) })
		s["log/slog."+name] = adaptArguments("log/slog", name, call).Interface()
	}
}

// logToHandler makes a record of each line of the standard logger.
type logToHandler struct {
	handler slog.Handler
	level   slog.Leveler
}

func (w logToHandler) Write(line []byte) (int, error) {
	return slog.NewLogLogger(w.handler, w.level.Level()).Writer().Write(line)
}

// loggable gives a cell's value the methods that slog looks for.
func loggable(x any) any {
	if valuer, ok := celltype.As[slog.LogValuer](x); ok {
		return valuer
	}
	if marshaler, ok := celltype.As[encoding.TextMarshaler](x); ok {
		return marshaler
	}
	if err, ok := x.(error); ok && isBoxed(x) && !celltype.Has[func() ([]byte, error)](celltype.Boxed(x), "MarshalJSON") {
		return fmt.Errorf("%w", err) // which JSON shows by its message
	}
	return x
}

// plainHandler writes through a log.Logger, as slog's default handler does.
type plainHandler struct {
	log   *log.Logger
	level slog.Leveler
	with  func(slog.Handler) slog.Handler
}

func (p plainHandler) Enabled(_ context.Context, l slog.Level) bool { return l >= p.level.Level() }

func (p plainHandler) attributes(w io.Writer) slog.Handler {
	text := slog.NewTextHandler(w, nil)
	if p.with == nil {
		return text
	}
	return p.with(text)
}

func (p plainHandler) Handle(ctx context.Context, r slog.Record) error {
	var line strings.Builder
	heading := r.Level.String() + " " + r.Message
	r.Message = ""
	if err := p.attributes(&line).Handle(ctx, r); err != nil {
		return err
	}
	_, attributes, _ := strings.Cut(line.String(), `msg=""`)
	return p.log.Output(noCaller, heading+attributes)
}

func (p plainHandler) then(more func(slog.Handler) slog.Handler) slog.Handler {
	before := p.with
	if p.with = more; before != nil {
		p.with = func(h slog.Handler) slog.Handler { return more(before(h)) }
	}
	return p
}

func (p plainHandler) WithAttrs(attributes []slog.Attr) slog.Handler {
	return p.then(func(h slog.Handler) slog.Handler { return h.WithAttrs(attributes) })
}

func (p plainHandler) WithGroup(name string) slog.Handler {
	return p.then(func(h slog.Handler) slog.Handler { return h.WithGroup(name) })
}
