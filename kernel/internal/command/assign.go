package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"hackenbush/kernel/internal/files/textfile"
	"hackenbush/kernel/internal/files/wholefile"
	"hackenbush/kernel/internal/notebook/homework"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/webpage"
)

const keyFile = "key.html"

func newAssign() *cobra.Command {
	var o runOptions
	var roster, out, format string
	cmd := &cobra.Command{
		Use:   "assign NOTEBOOK --roster FILE -o FOLDER",
		Short: "Write a worksheet for each student of a class, and one key",
		Long: `Write a worksheet for each student into FOLDER, and key.html for the teacher.
Each student's name and seed go into the cell tagged 'parameters'.

The roster is a CSV file with a column "name", or with only one column.`,
		Example: `  hackenbush assign lesson.ipynb --roster class.csv -o out
  hackenbush assign lesson.ipynb --roster class.csv -o out --live --hide-code`,
		Args: exactlyOne("NOTEBOOK"),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case roster == "":
				return usagef("name the class's CSV file with --roster")
			case out == "":
				return usagef("name the worksheets' folder with -o")
			case format != "" && format != "ipynb" && format != "html":
				return usagef("--format is ipynb or html, not %q", format)
			case o.live && format == "ipynb":
				return usagef("--live makes pages, so it does not go with --format ipynb")
			case o.live:
				format = "html"
			}
			ctx, stop := interruptible(cmd.Context())
			defer stop()
			o.status = newStatusLine(cmd.ErrOrStderr())
			written, err := assign(ctx, args[0], roster, out, cmp.Or(format, "ipynb"), o)
			for _, path := range written {
				fmt.Fprintln(cmd.OutOrStdout(), path)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&roster, "roster", "", "the class, as a CSV `file`")
	cmd.Flags().StringVarP(&out, "output", "o", "", "the worksheets' `folder`, which is made if its parent exists")
	cmd.Flags().StringVar(&format, "format", "", "ipynb for notebooks, which is the default, or html for pages to print")
	o.addShowingFlags(cmd)
	return cmd
}

// assign writes nothing unless every variant runs. It returns the files that it wrote.
func assign(ctx context.Context, in, roster, out, format string, o runOptions) ([]string, error) {
	o.warned = map[string]bool{} // a fault of the lesson would be told once for each student
	lesson, err := readHomework(in)
	if err != nil {
		return nil, err
	}
	students, err := o.readRoster(roster)
	if err != nil {
		return nil, err
	}
	if err := checkFolder(out); err != nil {
		return nil, err
	}
	var paths []string
	for _, name := range homework.FileNames(students) {
		path := filepath.Join(out, name+"."+format)
		if paths = append(paths, path); sameFile(path, in) {
			return nil, usagef("%s is the notebook itself, and would be lost: name another folder with -o", path)
		}
	}
	o.reviewHomework(in, lesson)
	if err := o.loadKernel(ctx); err != nil {
		return nil, err
	}
	var sheets [][]byte
	var solved []*ipynb.Notebook
	for _, student := range students {
		variant, origin := homework.Variant(lesson, student), lesson.Origin()
		origin.Student, origin.Assigned = student, true
		variant.SetOrigin(origin)
		sheet, whole, err := assignOne(ctx, in, out, format, variant, o)
		if err != nil {
			return nil, fmt.Errorf("for %s: %w", student, err)
		}
		sheets, solved = append(sheets, sheet), append(solved, whole)
	}
	o.answerKey, o.hideCode = true, true
	key, err := webpage.Render(homework.Key(titleOf(lesson), students, solved), o.forPage(in, out))
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return nil, err
	}
	for i, path := range paths {
		if err := wholefile.Write(path, o.withKernel(sheets[i]), 0o666); err != nil {
			return paths[:i], err
		}
	}
	keyPath := filepath.Join(out, keyFile)
	if err := wholefile.Write(keyPath, key, 0o666); err != nil {
		return paths, err
	}
	return append(paths, keyPath), nil
}

// assignOne returns a student's file, and their variant as it ran with its solutions.
func assignOne(ctx context.Context, in, out, format string, variant *ipynb.Notebook, o runOptions) ([]byte, *ipynb.Notebook, error) {
	whole, err := o.execute(ctx, in, variant)
	if err != nil {
		return nil, nil, err
	}
	o.worksheet = true
	sheet, err := o.execute(ctx, in, variant)
	if err != nil {
		return nil, nil, err
	}
	// A page takes in the files that its cells saved, before the next student's replace them.
	options := o.forPage(in, out)
	options.Student = variant.Origin().Student
	content, err := o.encode(sheet, format, options)
	return content, whole, err
}

// readHomework reads a lesson, and gives its cells the ids by which hand-ins know them.
func readHomework(path string) (*ipynb.Notebook, error) {
	lesson, err := readNotebook(path)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(lesson.CheckSolutionTags(), homework.CheckParameters(lesson)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return asSource(lesson, path), nil
}

func titleOf(lesson *ipynb.Notebook) string {
	return cmp.Or(ipynb.Get[string](lesson.Metadata, "title"), lesson.Origin().Title, lesson.Origin().Lesson)
}

func (o runOptions) reviewHomework(path string, lesson *ipynb.Notebook) {
	if !slices.ContainsFunc(lesson.Cells, func(c ipynb.Cell) bool { return c.Tagged(ipynb.ParametersTag) }) {
		o.warn(path, "no cell is tagged 'parameters', so every student gets the same questions")
	}
	if lesson.Exercises() == nil {
		o.warn(path, noExercises+", so there will be nothing to grade")
	}
	for _, number := range homework.Unsolved(lesson) {
		o.warn(path, fmt.Sprintf("no cell tagged 'solution' follows exercise %d, so the key has no answer to it", number))
	}
}

const noExercises = `no cell is tagged 'exercise' and has a "?"`

func (o runOptions) readRoster(path string) ([]string, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read
	students, err := homework.ReadRoster(file, func(message string) { o.warn(path, message) })
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return students, nil
}
