package command

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"hackenbush/kernel/internal/files/wholefile"
	"hackenbush/kernel/internal/notebook/homework"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/webpage"
)

func newGrade() *cobra.Command {
	o := runOptions{timeout: duration(time.Minute), allowErrors: true, grading: true}
	var out string
	cmd := &cobra.Command{
		Use:   "grade NOTEBOOK HANDIN... -o FILE",
		Short: "Mark the answers that students have handed in",
		Long: `Take the answers from each hand-in, check them in NOTEBOOK with that student's
parameters, and write the marks to FILE, which ends in .csv or .html. A HANDIN is
a notebook, or a folder of them.

No student's code is run: an answer that is code is listed for you to read. A file
that is broken, doubled or from another lesson is named and left out; the others
are still marked, and the exit code is then 1.`,
		Example: `  hackenbush grade lesson.ipynb handins/*.ipynb -o marks.csv`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return usagef("grade needs your NOTEBOOK, and then at least one HANDIN")
			}
			ctx, stop := interruptible(cmd.Context())
			defer stop()
			o.status = newStatusLine(cmd.ErrOrStderr())
			return grade(ctx, args[0], args[1:], out, o)
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "the .csv or .html `file` to write")
	cmd.Flags().Var(&o.timeout, "timeout", "time limit for each cell; 0 for none")
	return cmd
}

func grade(ctx context.Context, in string, handIns []string, out string, o runOptions) error {
	format, err := outputFormat(out, ".csv", ".html")
	if err != nil {
		return err
	}
	if err := checkParent(out); err != nil {
		return err
	}
	g := grader{runOptions: o, path: in, marked: map[string]markedFile{}}
	if g.lesson, err = readLessonToGrade(in); err != nil {
		return err
	}
	report := homework.Report{Title: titleOf(g.lesson), Language: g.lesson.ProseLanguage(), Exercises: len(g.lesson.Exercises())}
	for _, path := range notebookFiles(handIns, out) {
		row, err := g.mark(ctx, path)
		switch {
		case ctx.Err() != nil:
			return errors.New("interrupted: no marks were written")
		case err != nil:
			report.LeftOut = append(report.LeftOut, err.Error())
			o.status.println("hackenbush: not marked: " + err.Error())
		default:
			report.Rows = append(report.Rows, row)
		}
	}
	if report.Rows == nil {
		return fmt.Errorf("no hand-in could be marked, so %s is not written", out)
	}
	content := report.CSV()
	if format == "html" {
		if content, err = webpage.Render(report.Notebook(), webpage.Options{}); err != nil {
			return err
		}
	}
	if err := wholefile.Write(out, content, 0o666); err != nil || report.LeftOut == nil {
		return err
	}
	return fmt.Errorf("%s holds the marks of %d of the %d files", out, len(report.Rows), len(report.Rows)+len(report.LeftOut))
}

// readLessonToGrade refuses a student's notebook in the teacher's place, since it would be run.
func readLessonToGrade(path string) (*ipynb.Notebook, error) {
	nb, err := readNotebook(path)
	if err != nil {
		return nil, err
	}
	if origin := nb.Origin(); origin.Code != "" {
		return nil, usagef(`%s is a worksheet or a hand-in: name your own notebook first, %.80q. If this one is yours, take "hackenbush" out of its metadata`, path, origin.Lesson+".ipynb")
	}
	if nb.Exercises() == nil {
		return nil, fmt.Errorf("%s: %s, so there is nothing to grade", path, noExercises)
	}
	return readHomework(path)
}

// notebookFiles puts the notebooks of a folder in its place, and expands a pattern, as no shell on Windows does.
func notebookFiles(args []string, out string) []string {
	var paths []string
	for _, arg := range args {
		names, _ := notebooksIn(arg)                 // what is no folder of notebooks is read as a file
		pages, _ := fs.Glob(os.DirFS(arg), "*.html") // handed in by mistake, and to be named
		names = append(names, slices.DeleteFunc(pages, func(page string) bool { return page == "key.html" || sameFile(filepath.Join(arg, page), out) })...)
		for i, name := range names {
			names[i] = filepath.Join(arg, name)
		}
		if _, err := os.Stat(arg); err != nil {
			names, _ = filepath.Glob(arg)
		}
		if names == nil {
			names = []string{arg}
		}
		paths = append(paths, names...)
	}
	return paths
}

type grader struct {
	runOptions
	path   string
	lesson *ipynb.Notebook
	marked map[string]markedFile // by the student's name in lower case
}

type markedFile struct {
	path    string
	answers []homework.Answer
}

// mark returns a student's row. Its errors name the file.
func (g grader) mark(ctx context.Context, path string) (homework.Row, error) {
	h, err := g.read(path)
	if err != nil {
		return homework.Row{}, err
	}
	if h.Outdated {
		g.warn(path, "the lesson's code has changed since this worksheet was made; the answers are checked against the lesson as it is now")
	}
	checked, err := g.execute(ctx, g.path, h.ToCheck(g.lesson))
	if err != nil {
		return homework.Row{}, fmt.Errorf("%s: %w", path, err)
	}
	g.marked[strings.ToLower(h.Student)] = markedFile{path, h.Answers}
	row := h.Marks(g.lesson, checked)
	for n, m := range row.Marks {
		if m.Answer.Code != "" {
			g.warn(path, fmt.Sprintf("%s answers exercise %d with code, which is not run and gets 0 until you have read it: %.300q", h.Student, n+1, m.Answer))
		} else if m.Result == "" {
			g.warn(path, fmt.Sprintf("%s's answer %.300q to exercise %d could not be checked, and gets 0 until you have read it: %.300q", h.Student, m.Answer, n+1, m.Fault))
		}
	}
	return row, nil
}

func (g grader) read(path string) (homework.HandIn, error) {
	if sameFile(path, g.path) {
		return homework.HandIn{}, fmt.Errorf("%s: it is the lesson itself", path)
	}
	if strings.EqualFold(filepath.Ext(path), ".html") {
		return homework.HandIn{}, fmt.Errorf(`%s: a page holds no answers; the student must press "Download as a notebook" on it, and hand that in`, path)
	}
	nb, err := ipynb.ReadFile(path)
	if err != nil {
		return homework.HandIn{}, err
	}
	h, err := homework.ReadHandIn(g.lesson, nb, stem(path))
	if err != nil {
		return h, fmt.Errorf("%s: %w", path, err)
	}
	if first, doubled := g.marked[strings.ToLower(h.Student)]; doubled {
		answers := "other answers; remove the one that should not count"
		if reflect.DeepEqual(first.answers, h.Answers) {
			answers = "the same answers"
		}
		return h, fmt.Errorf("%s: %s is already marked from %s, which has %s", path, h.Student, first.path, answers)
	}
	return h, nil
}
