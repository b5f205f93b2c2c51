package command

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"hackenbush/engine/game"
	"hackenbush/engine/hackenbush"
	"hackenbush/engine/position"
	"hackenbush/kernel/internal/files/textfile"
)

const maxThreads = 1024

type solveOptions struct {
	timeout     duration
	memory      byteSize
	threads     int
	outcomeOnly bool
}

func newSolve() *cobra.Command {
	o := solveOptions{timeout: duration(time.Minute), memory: defaultMemory}
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Find the value and outcome of each figure in a file",
		Long: `Read one figure a line, in JSON or figure notation, from FILE or standard input.
A list of edges, one a line, or a Graphviz DOT graph is read whole, as one figure.

Each gets one line of JSON, in order: name, value, outcome and seconds, or name
and error. The error of a search that was stopped gives the bounds it proved.`,
		Example: `  echo 'lr + lr + r' | hackenbush solve
  hackenbush solve --timeout 10m --memory 8GiB figures.jsonl`,
		Args: atMostOne("FILE"),
		RunE: o.run,
	}
	cmd.Flags().Var(&o.timeout, "timeout", "time limit for each figure; 0 for none")
	cmd.Flags().Var(&o.memory, "memory", "memory budget")
	cmd.Flags().IntVar(&o.threads, "threads", 0, "how many threads search (default one for each core)")
	cmd.Flags().BoolVar(&o.outcomeOnly, "outcome-only", false, "find just who wins, which reaches larger figures")
	return cmd
}

func (o *solveOptions) run(cmd *cobra.Command, args []string) error {
	if o.threads < 0 || o.threads > maxThreads {
		return usagef("--threads must be from 1 to %d, or 0 for one on each core", maxThreads)
	}
	if len(args) == 0 {
		args = []string{"-"}
	}
	in, err := openInput(cmd, args[0])
	if err != nil {
		return err
	}
	defer in.Close() //nolint:errcheck // only read
	defer o.memory.holdCollector()()
	status := newStatusLine(cmd.ErrOrStderr())
	solver := position.NewSolver(hackenbush.Options{
		Memory:   int64(o.memory),
		Threads:  o.threads,
		Progress: func(p hackenbush.Progress) { status.show(p.String()) },
	})
	return answerLines(cmd, figures(textfile.Lines(in, maxLine), args[0] != "-"), func(ctx context.Context, line textfile.Line) (string, error) {
		defer status.clear()
		ctx = game.WithBudget(ctx, int64(o.memory))
		s := solution{Name: nameOf(line)}
		err := line.Err
		if err == nil {
			err = within(ctx, o.timeout, func(ctx context.Context) error { return o.solve(ctx, solver, line.Text, &s) })
		}
		if err != nil {
			s = solution{Name: s.Name, Error: err.Error()}
		}
		return encodeLine(s), err
	})
}

// A solution is one line of solve's output.
type solution struct {
	Name    json.RawMessage `json:"name"`
	Value   string          `json:"value,omitempty"`
	Outcome string          `json:"outcome,omitempty"`
	Seconds json.Number     `json:"seconds,omitempty"`
	Error   string          `json:"error,omitempty"`
}

func (o *solveOptions) solve(ctx context.Context, solver *position.Solver, text string, s *solution) error {
	if trimmed := strings.TrimSpace(text); trimmed == "{" || trimmed == "[" {
		return errors.New("each figure must be whole on one line, so its JSON cannot be indented")
	}
	p, err := position.Parse(ctx, text)
	if err != nil {
		return err
	}
	start := time.Now()
	defer func() { s.Seconds = json.Number(fmt.Sprintf("%.6f", time.Since(start).Seconds())) }()
	if o.outcomeOnly {
		outcome, err := solver.Outcome(ctx, p)
		s.Outcome = outcome.String()
		return err
	}
	v, err := solver.Value(ctx, p)
	if errors.Is(err, position.ErrMisere) || errors.Is(err, game.ErrLoopy) {
		return errors.New("solve gives values only in normal play that always ends: add --outcome-only to find who wins")
	}
	if err != nil {
		return err
	}
	s.Outcome = v.Outcome().String()
	s.Value, err = v.Format(ctx, game.ASCII)
	return err
}

// nameOf returns a figure's "name" as it was written, even if its JSON breaks later
// on. A short figure in notation names itself, and any other is named for its line.
func nameOf(line textfile.Line) json.RawMessage {
	const longest = 200
	text := strings.Trim(line.Text, " \t\uFEFF")
	if name := nameField(text); name != nil {
		return name
	}
	if text == "" || len(text) > longest || strings.ContainsAny(text[:1], "{[") || strings.Contains(text, "\n") {
		text = fmt.Sprintf("line %d", line.Number)
	}
	return json.RawMessage(encodeLine(text))
}

func nameField(text string) json.RawMessage {
	if !strings.HasPrefix(text, "{") || !strings.Contains(text, `ame"`) && !strings.Contains(text, `AME"`) {
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	_, _ = decoder.Token() // the opening brace
	for {
		token, err := decoder.Token()
		key, isKey := token.(string)
		var value json.RawMessage
		if err != nil || !isKey || decoder.Decode(&value) != nil {
			return nil
		}
		if strings.EqualFold(key, "name") && string(value) != "null" {
			return value
		}
	}
}

// encodeLine leaves < and > alone, for values such as ^<2>.
func encodeLine[T solution | string](v T) string {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // strings, and JSON that has been parsed
	return strings.TrimSuffix(line.String(), "\n")
}
