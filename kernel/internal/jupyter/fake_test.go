package jupyter

import (
	"context"
	"errors"
	"log"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"hackenbush/kernel/internal/jupyter/jupytertest"
	"hackenbush/kernel/internal/jupyter/mime"
)

type content = jupytertest.Content

// fake is a language of one command a cell, with a counter for its state.
type fake struct{ counter int }

func (*fake) Info() Info { return Info{Implementation: "fake", Language: LanguageInfo{Name: "fake"}} }

func (f *fake) Execute(ctx context.Context, name, code string, out Output) (mime.Bundle, error) {
	command, argument, _ := strings.Cut(code, " ")
	switch command {
	case "echo":
		return mime.Bundle{mime.Text: argument}, nil
	case "length":
		return mime.Bundle{mime.Text: strconv.Itoa(len(argument))}, nil
	case "name":
		return mime.Bundle{mime.Text: name}, nil
	case "count":
		f.counter++
		return mime.Bundle{mime.Text: strconv.Itoa(f.counter)}, nil
	case "print":
		out.Stream(Stdout, argument)
	case "flood":
		for range 512 {
			out.Stream(Stdout, strings.Repeat("x", 64<<10))
		}
	case "show":
		out.Display(mime.Bundle{mime.PNG: "\x89PNG"}, "d")
		out.Update(mime.Bundle{"application/json": `{"a":1}`}, "d")
		out.Clear(true)
	case "ask":
		line, err := out.Input(ctx, argument)
		return mime.Bundle{mime.Text: line}, err
	case "wait":
		out.Stream(Stdout, "waiting")
		<-ctx.Done()
		return nil, ctx.Err()
	case "hang":
		out.Stream(Stdout, "waiting")
		select {}
	case "panic":
		panic(argument)
	case "fail":
		return nil, errors.New(argument)
	}
	return nil, nil
}

func (*fake) Describe(err error) (name, message string, traceback []string) {
	return "Fake", err.Error(), nil
}

// Complete doubles the word before the offset.
func (*fake) Complete(code string, offset int) (matches []string, start, end int) {
	start = strings.LastIndex(code[:offset], " ") + 1
	if word := code[start:offset]; word != "" {
		matches = []string{word + word}
	}
	return matches, start, offset
}

func (*fake) Inspect(code string, offset int) mime.Bundle {
	if offset == 0 {
		return nil
	}
	return mime.Bundle{mime.Text: code[:offset]}
}

func (*fake) IsComplete(code string) (Completeness, string) { return Completeness(code), "\t" }

// A rig is a server with the fake language, and one client.
type rig struct {
	*jupytertest.Client
	t      *testing.T
	server *Server
	ended  chan struct{}

	mu     sync.Mutex
	logged strings.Builder
}

func start(t *testing.T) *rig {
	t.Helper()
	address := jupytertest.NewAddress(t)
	connection, err := ReadConnection(address.File)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, ended: make(chan struct{})}
	if r.server, err = Listen(connection, log.New(r, "", 0)); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(r.ended)
		defer r.server.Close()
		r.server.Serve(t.Context(), &fake{})
	}()
	t.Cleanup(func() { <-r.ended })
	r.Client = address.Connect(t)
	return r
}

func (r *rig) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.Write(line)
}

func (r *rig) awaitLog(part string) {
	r.t.Helper()
	for limit := time.Now().Add(jupytertest.Patience); ; time.Sleep(time.Millisecond) {
		r.mu.Lock()
		logged := r.logged.String()
		r.mu.Unlock()
		if strings.Contains(logged, part) {
			return
		}
		if time.Now().After(limit) {
			r.t.Fatalf("the log lacks %q:\n%s", part, logged)
		}
	}
}

// expect runs a cell and checks its result or error.
func (r *rig) expect(code, want string) {
	r.t.Helper()
	if got := r.Run(code).Result(); got != want {
		r.t.Fatalf("%.40q gave %q, want %q", code, got, want)
	}
}

// transcript gives a line for each message of an answer.
func transcript(a jupytertest.Answer) string {
	var text strings.Builder
	for _, m := range append(a.Published, a.Reply) {
		text.WriteString("\n" + m.Type + " " + m.JSON)
	}
	return text.String()
}
