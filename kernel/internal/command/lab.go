package command

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"hackenbush/kernel/internal/jupyter/launch"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/show/messages"
	"hackenbush/notebooks"
)

// defaultLessons is the folder for the lessons, within the user's home folder.
const defaultLessons = "hackenbush-lessons"

func newLab() *cobra.Command {
	var language string
	cmd := &cobra.Command{
		Use:   "lab [DIR] [--lang pt] [-- JUPYTER FLAGS]",
		Short: "Open the lessons in JupyterLab",
		Long: `Put the lessons in DIR, and open them in JupyterLab with this kernel.

DIR is ` + defaultLessons + ` in your home folder unless you name one. No file in it is
ever replaced. If no JupyterLab is on the PATH, a private one is set up, once.
Ctrl-C stops JupyterLab and its kernels.`,
		Example: `  hackenbush lab
  hackenbush lab --lang pt
  hackenbush lab my-course -- --no-browser --port=8890`,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			var flags []string
			if dash := cmd.ArgsLenAtDash(); dash >= 0 {
				args, flags = args[:dash], args[dash:]
			}
			dir, err := lessonsDir(args)
			if err != nil {
				return err
			}
			c, err := chooseCourse(language)
			if err != nil {
				return err
			}
			ctx, stop := interruptible(cmd.Context())
			defer stop()
			if !signal.Ignored(syscall.SIGHUP) { // closing the terminal does as Ctrl-C does, except under nohup
				ctx, stop = signal.NotifyContext(ctx, syscall.SIGHUP)
				defer stop()
			}
			return openLab(ctx, c, dir, flags, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	cmd.Flags().StringVar(&language, "lang", "", "copy and open only the course in this `LANGUAGE`: en or pt")
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usagef("%w; flags for Jupyter go after --", err) })
	return cmd
}

func lessonsDir(args []string) (string, error) {
	switch {
	case len(args) > 1:
		return "", usagef("lab takes one folder, not %d; flags for Jupyter go after --", len(args))
	case len(args) == 0:
		home, err := launch.Home()
		if err != nil {
			return "", fmt.Errorf("cannot find your home folder, so name a folder for the lessons: %w", err)
		}
		return filepath.Abs(filepath.Join(home, defaultLessons))
	}
	if info, err := os.Stat(args[0]); err == nil && !info.IsDir() {
		return "", fmt.Errorf("%s is a file, and lab takes a folder", args[0])
	}
	return filepath.Abs(args[0])
}

// A course is the part of the lessons that lab copies.
type course struct {
	first    string
	leaveOut []string
}

// chooseCourse returns the lessons in a language or, given none, all of them.
func chooseCourse(language string) (course, error) {
	c := course{first: notebooks.First}
	if language == "" {
		return c, nil
	}
	chosen, err := messages.ParseLanguage(language)
	if err != nil {
		return c, usagef("%w", err)
	}
	names, err := fs.Glob(notebooks.FS(), "*.ipynb")
	if err != nil {
		return c, err
	}
	for _, name := range names {
		text, err := fs.ReadFile(notebooks.FS(), name)
		if err != nil {
			return c, err
		}
		nb, err := ipynb.Read(bytes.NewReader(text))
		switch {
		case err != nil:
			return c, fmt.Errorf("%s: %w", name, err)
		case messages.ForTag(nb.ProseLanguage()) != chosen:
			c.leaveOut = append(c.leaveOut, name)
		case ipynb.Get[string](nb.Metadata, "translation_of") == notebooks.First:
			c.first = name
		}
	}
	return c, nil
}

func openLab(ctx context.Context, c course, dir string, flags []string, results, progress io.Writer) error {
	added, err := launch.PlaceLessons(notebooks.FS(), dir, c.leaveOut...)
	if err != nil {
		return err
	}
	fmt.Fprintf(progress, "The lessons are in %s (%d new).\n", dir, added)
	lab, err := launch.FindLab(ctx, progress)
	if ctx.Err() != nil {
		return fmt.Errorf("stopped before JupyterLab was ready: %w", context.Cause(ctx))
	}
	if err != nil {
		fmt.Fprintf(progress, noJupyter, strings.ReplaceAll(err.Error(), "\n", "\n  "))
		return showFirstLesson(ctx, filepath.Join(dir, c.first), results)
	}
	dataDir, err := launch.UserDataDir()
	if err != nil {
		return err
	}
	if err := installKernel(dataDir); err != nil {
		return err
	}
	fmt.Fprintln(progress, "Starting JupyterLab. If no browser opens, use the address below. Ctrl-C stops it.")
	visit := launch.Visit{Dir: dir, Notebook: c.first, Kernel: kernelSpec.Name, DataDir: dataDir, Flags: flags}
	return lab.Run(ctx, visit, progress)
}

const noJupyter = `
JupyterLab could be neither found nor set up:
  %s

To get it, do one of these while online, and run this command again:
  - install micromamba, conda, uv, or Python 3 with its venv module;
  - install JupyterLab yourself, as https://jupyter.org/install describes.

Meanwhile, the first lesson runs without Jupyter.
`

// showFirstLesson runs the first lesson into a page beside it.
func showFirstLesson(ctx context.Context, lesson string, results io.Writer) error {
	page := launch.FreeName(strings.TrimSuffix(lesson, ".ipynb") + ".html")
	// The lesson may hold its reader's own attempts by now.
	if err := runNotebook(ctx, lesson, page, runOptions{allowErrors: true}); err != nil {
		return err
	}
	fmt.Fprintf(results, "Open this page in a browser: %s\n", page)
	return nil
}
