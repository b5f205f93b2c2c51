package command

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"hackenbush/kernel/internal/jupyter/launch"
	"hackenbush/notebooks"
)

// defaultLessons is the folder for the lessons, within the user's home folder.
const defaultLessons = "hackenbush-lessons"

func newLab() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lab [DIR] [-- JUPYTER FLAGS]",
		Short: "Open the lessons in JupyterLab",
		Long: `Put the lessons in DIR, and open them in JupyterLab with this kernel.

DIR is ` + defaultLessons + ` in your home folder unless you name one. No file in it is
ever replaced. If no JupyterLab is on the PATH, a private one is set up, once.
Ctrl-C stops JupyterLab and its kernels.`,
		Example: `  hackenbush lab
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
			ctx, stop := interruptible(cmd.Context())
			defer stop()
			if !signal.Ignored(syscall.SIGHUP) { // closing the terminal does as Ctrl-C does, except under nohup
				ctx, stop = signal.NotifyContext(ctx, syscall.SIGHUP)
				defer stop()
			}
			return openLab(ctx, dir, flags, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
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

func openLab(ctx context.Context, dir string, flags []string, results, progress io.Writer) error {
	added, err := launch.PlaceLessons(notebooks.FS(), dir)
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
		return showFirstLesson(ctx, dir, results)
	}
	dataDir, err := launch.UserDataDir()
	if err != nil {
		return err
	}
	if err := installKernel(dataDir); err != nil {
		return err
	}
	fmt.Fprintln(progress, "Starting JupyterLab. If no browser opens, use the address below. Ctrl-C stops it.")
	visit := launch.Visit{Dir: dir, Notebook: notebooks.First, Kernel: kernelSpec.Name, DataDir: dataDir, Flags: flags}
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
func showFirstLesson(ctx context.Context, dir string, results io.Writer) error {
	lesson := filepath.Join(dir, notebooks.First)
	page := launch.FreeName(strings.TrimSuffix(lesson, ".ipynb") + ".html")
	// The lesson may hold its reader's own attempts by now.
	if err := runNotebook(ctx, lesson, page, runOptions{allowErrors: true}); err != nil {
		return err
	}
	fmt.Fprintf(results, "Open this page in a browser: %s\n", page)
	return nil
}
