package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"hackenbush/kernel/internal/files/wholefile"
	"hackenbush/kernel/internal/live/page"
	"hackenbush/kernel/internal/live/wasm"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/markup"
	"hackenbush/kernel/internal/notebook/run"
	"hackenbush/kernel/internal/notebook/webpage"
)

// runOptions are the flags of the commands that run notebooks.
type runOptions struct {
	timeout              duration
	allowErrors          bool
	hideCode             bool
	worksheet, answerKey bool
	live                 bool
	grading              bool
	kernel               wasm.Kernel     // of live pages, once loaded
	warned               map[string]bool // if not nil, no warning is given twice
	status               *statusLine     // nil for silence
}

// addShowingFlags adds all flags but those that choose an edition.
func (o *runOptions) addShowingFlags(cmd *cobra.Command) {
	o.timeout = duration(10 * time.Minute)
	cmd.Flags().Var(&o.timeout, "timeout", "time limit for each cell; 0 for none")
	cmd.Flags().BoolVar(&o.allowErrors, "allow-errors", false, "show a failing cell's error in the output, and go on")
	cmd.Flags().BoolVar(&o.hideCode, "hide-code", false, "show results without their code")
	cmd.Flags().BoolVar(&o.live, "live", false, "make pages that run cells and check answers in the reader's browser")
}

func (o *runOptions) addFlags(cmd *cobra.Command) {
	o.addShowingFlags(cmd)
	cmd.Flags().BoolVar(&o.worksheet, "worksheet", false, "leave room for an answer in place of each cell tagged 'solution'")
	cmd.Flags().BoolVar(&o.answerKey, "answer-key", false, "mark each cell tagged 'solution', and show it unfolded")
	cmd.MarkFlagsMutuallyExclusive("worksheet", "answer-key")
}

func (o runOptions) edition() ipynb.Edition {
	switch {
	case o.worksheet:
		return ipynb.Worksheet
	case o.answerKey:
		return ipynb.AnswerKey
	}
	return ipynb.Whole
}

func newRun() *cobra.Command {
	var o runOptions
	var out string
	cmd := &cobra.Command{
		Use:   "run NOTEBOOK -o OUT",
		Short: "Execute a notebook with no Jupyter, into a notebook or a web page",
		Long: `Execute a notebook with no Jupyter. OUT ends in .ipynb, or in .html for one page
that needs no network.

Cells run in the notebook's folder. A failing cell stops the run, and nothing is
written, unless the cell is tagged 'raises-exception' or errors are allowed.`,
		Example: `  hackenbush run lesson.ipynb -o lesson.html --live
  hackenbush run lesson.ipynb -o reading.html --hide-code
  hackenbush run lesson.ipynb -o homework.ipynb --worksheet`,
		Args: exactlyOne("NOTEBOOK"),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, stop := interruptible(cmd.Context())
			defer stop()
			o.status = newStatusLine(cmd.ErrOrStderr())
			return runNotebook(ctx, args[0], out, o)
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "the .ipynb or .html `file` to write")
	o.addFlags(cmd)
	return cmd
}

// runNotebook executes the notebook in one file and writes it, or its page, to another.
func runNotebook(ctx context.Context, in, out string, o runOptions) error {
	format, err := outputFormat(out, ".ipynb", ".html")
	if err != nil {
		return err
	}
	if o.live && format != "html" {
		return usagef("--live makes a page, so %s must end in .html", out)
	}
	if sameFile(in, out) && (o.worksheet || format != "ipynb") {
		return usagef("%s is the notebook itself, and part of it would be lost: name another file with -o", out)
	}
	nb, err := readNotebook(in)
	if err != nil {
		return err
	}
	if err := checkParent(out); err != nil {
		return err
	}
	if o.edition() != ipynb.Whole && !nb.HasSolutions() && nb.Exercises() == nil {
		o.warn(in, "no cell is tagged 'solution'")
	}
	if err := o.loadKernel(ctx); err != nil {
		return err
	}
	if nb, err = o.execute(ctx, in, o.forReaders(nb, in)); err != nil {
		return err
	}
	content, err := o.encode(nb, format, o.forPage(in, filepath.Dir(out)))
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", out, err)
	}
	return wholefile.Write(out, o.withKernel(content), 0o666)
}

// encode returns a notebook that has run as "ipynb" or as "html".
func (o runOptions) encode(nb *ipynb.Notebook, format string, options webpage.Options) ([]byte, error) {
	switch {
	case o.live:
		return page.Render(nb, options)
	case format == "html":
		return webpage.Render(nb, options)
	case o.answerKey:
		nb.ShowSolutions()
	default:
		nb.HoldBack()
	}
	if o.hideCode {
		nb.FoldCode()
	}
	return nb.Encode()
}

func (o *runOptions) loadKernel(ctx context.Context) (err error) {
	if o.live {
		o.kernel, err = wasm.Load(ctx, o.status.out)
	}
	return err
}

func (o runOptions) withKernel(content []byte) []byte {
	if o.live {
		return page.WithKernel(content, o.kernel)
	}
	return content
}

// forReaders marks an edition that may be handed in with the lesson that it comes from.
func (o runOptions) forReaders(nb *ipynb.Notebook, path string) *ipynb.Notebook {
	if (o.live || o.worksheet) && !nb.Origin().Assigned {
		return asSource(nb, path)
	}
	return nb
}

// asSource gives a lesson's cells their ids, and its copies an origin.
func asSource(lesson *ipynb.Notebook, path string) *ipynb.Notebook {
	lesson.Identify()
	lesson.SetOrigin(lesson.Describe(stem(path)))
	return lesson
}

func readNotebook(path string) (*ipynb.Notebook, error) {
	nb, err := ipynb.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if err := nb.CheckLanguage(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return nb, nil
}

// execute runs the chosen edition of a notebook in its own folder, as Jupyter would.
func (o runOptions) execute(ctx context.Context, path string, nb *ipynb.Notebook) (_ *ipynb.Notebook, err error) {
	if o.worksheet {
		if err := nb.CheckSolutionTags(); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for i, cell := range nb.Cells {
			if cell.Type == ipynb.Code && cell.Tagged(ipynb.ExerciseTag) && !cell.IsSolution() && cell.Blanks() == nil {
				o.warn(path, fmt.Sprintf(`cell %d is tagged 'exercise' but has no "?" to fill in, so it stays on the worksheet as it is`, i+1))
			}
		}
		nb = nb.WithoutSolutions()
	}
	home, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	if err := os.Chdir(filepath.Dir(path)); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.Chdir(home)) }()
	options := run.Options{Timeout: time.Duration(o.timeout), AllowErrors: o.allowErrors}
	options.Excused = func(e *run.CellError) {
		if e.Unanswered {
			o.warn(path, fmt.Sprintf("cell %d is left without output, as it fails until the answers are filled in: %s", e.Number, e.Message))
		} else if !o.grading || !nb.Cells[e.Number-1].Tagged(ipynb.ExerciseTag) { // its mark will tell
			o.warn(path, e.Error())
		}
	}
	if o.status != nil {
		defer o.status.clear()
		options.Starting = func(number int) { o.status.show(fmt.Sprintf("%s: cell %d of %d", path, number, len(nb.Cells))) }
	}
	result, err := run.Notebook(ctx, nb, options)
	if failure, ok := errors.AsType[*run.CellError](err); ok {
		return nil, fmt.Errorf("%s: %w\n%s", path, err, indent(markup.AsOnTerminal(strings.Join(failure.Traceback, "\n"))))
	}
	return result, err
}

func (o runOptions) forPage(path, destination string) webpage.Options {
	return webpage.Options{
		Name:        stem(path),
		Folder:      filepath.Dir(path),
		Destination: destination,
		Edition:     o.edition(),
		HideCode:    o.hideCode,
		Warn:        func(message string) { o.warn(path, message) },
	}
}

func (o runOptions) warn(path, message string) {
	if o.status != nil && !o.warned[path+message] {
		o.status.println("hackenbush: warning: " + path + ": " + message)
	}
	if o.warned != nil {
		o.warned[path+message] = true
	}
}

// stem returns a file's name without its folder and its ending.
func stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}
