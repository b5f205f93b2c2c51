package jupytertest

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/mime"
)

// Fake is a language of one command a cell, with a counter for its state.
type Fake struct{ counter int }

// Info implements [jupyter.Kernel].
func (*Fake) Info() jupyter.Info {
	return jupyter.Info{Implementation: "fake", Language: jupyter.LanguageInfo{Name: "fake"}}
}

// Execute implements [jupyter.Kernel].
func (f *Fake) Execute(ctx context.Context, name, code string, out jupyter.Output) (mime.Bundle, error) {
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
		out.Stream(jupyter.Stdout, argument)
	case "flood":
		for range 512 {
			out.Stream(jupyter.Stdout, strings.Repeat("x", 64<<10))
		}
	case "show":
		out.Display(mime.Bundle{mime.PNG: "\x89PNG"}, "d")
		out.Update(mime.Bundle{"application/json": `{"a":1}`}, "d")
		out.Clear(true)
	case "ask":
		line, err := out.Input(ctx, argument)
		return mime.Bundle{mime.Text: line}, err
	case "wait":
		out.Stream(jupyter.Stdout, "waiting")
		<-ctx.Done()
		return nil, ctx.Err()
	case "hang":
		out.Stream(jupyter.Stdout, "waiting")
		select {}
	case "comm":
		return mime.Bundle{mime.Text: f.open(argument, out)}, nil
	case "panic":
		panic(argument)
	case "fail":
		return nil, errors.New(argument)
	}
	return nil, nil
}

// Describe implements [jupyter.Kernel].
func (*Fake) Describe(err error) (name, message string, traceback []string) {
	return "Fake", err.Error(), nil
}

// Complete doubles the word before the offset.
func (*Fake) Complete(code string, offset int) (matches []string, start, end int) {
	start = strings.LastIndex(code[:offset], " ") + 1
	if word := code[start:offset]; word != "" {
		matches = []string{word + word}
	}
	return matches, start, offset
}

// Inspect implements [jupyter.Kernel].
func (*Fake) Inspect(code string, offset int) mime.Bundle {
	if offset == 0 {
		return nil
	}
	return mime.Bundle{mime.Text: code[:offset]}
}

// IsComplete implements [jupyter.Kernel].
func (*Fake) IsComplete(code string) (jupyter.Completeness, string) {
	return jupyter.Completeness(code), "\t"
}

// open opens a comm that runs each message's "code" as a cell, and then sends the message back.
// Messages with "latest" in them supersede one another. Closing it counts.
func (f *Fake) open(target string, out jupyter.Output) (id string) {
	var comm jupyter.Comm
	first := jupyter.CommMessage{Metadata: []byte(`{"version":"1"}`), Buffers: [][]byte{{0, 255}}}
	comm = out.(jupyter.CommOpener).OpenComm(target, first, jupyter.CommListener{
		Receive: func(ctx context.Context, m jupyter.CommMessage, out jupyter.Output) error {
			var data struct{ Code string }
			if err := json.Unmarshal(m.Data, &data); err != nil {
				return err
			}
			if data.Code == "close" {
				comm.Close()
			}
			defer comm.Send(m)
			_, err := f.Execute(ctx, "", data.Code, out)
			return err
		},
		Supersedes: func(m jupyter.CommMessage) bool { return strings.Contains(string(m.Data), "latest") },
		Closed:     func() { f.counter++ },
	})
	return comm.ID()
}
