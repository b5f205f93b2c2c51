package command

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hackenbush/kernel/internal/files/wholefile"
	"hackenbush/kernel/internal/live/lite"
	"hackenbush/kernel/internal/live/page"
	"hackenbush/kernel/internal/notebook/ipynb"
	"hackenbush/kernel/internal/notebook/webpage"
)

func newSite() *cobra.Command {
	var o runOptions
	var out, title string
	var withLite bool
	cmd := &cobra.Command{
		Use:   "site FOLDER -o OUT",
		Short: "Execute a folder of notebooks into a static site with an index",
		Long: `Execute each notebook in FOLDER, and write its page and index.html into the
folder OUT. Nothing is written unless all of them run.

Pages follow the order of the file names. A notebook named index.ipynb becomes
the top of the index.`,
		Example: `  hackenbush site lessons -o public --title 'Games and numbers'
  hackenbush site lessons -o public --live --lite`,
		Args: exactlyOne("FOLDER"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if out == "" {
				return usagef("name the site's folder with -o")
			}
			ctx, stop := interruptible(cmd.Context())
			defer stop()
			o.status = newStatusLine(cmd.ErrOrStderr())
			if err := buildSite(ctx, args[0], out, title, withLite, o); err != nil {
				return err
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), filepath.Join(out, "index.html"))
			return err
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "the site's `folder`, which is made if its parent exists")
	cmd.Flags().StringVar(&title, "title", "", "the title of the index")
	cmd.Flags().BoolVar(&withLite, "lite", false, "add JupyterLab that runs in the reader's browser, with the lessons in it")
	o.addFlags(cmd)
	return cmd
}

func buildSite(ctx context.Context, folder, out, title string, withLite bool, o runOptions) error {
	names, err := notebooksIn(folder)
	if err != nil {
		return err
	}
	if err := checkFolder(out); err != nil {
		return err
	}
	// Read them all first: a broken one should not wait for the others to run.
	notebooks := make([]*ipynb.Notebook, len(names))
	for i, name := range names {
		if notebooks[i], err = readNotebook(filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	if o.edition() != ipynb.Whole && !slices.ContainsFunc(notebooks, (*ipynb.Notebook).HasSolutions) {
		o.warn(folder, "no cell is tagged 'solution'")
	}
	if err := o.loadKernel(ctx); err != nil {
		return err
	}
	var jupyterLite lite.Builder
	if withLite {
		if jupyterLite, err = lite.Prepare(ctx, o.status.out); err != nil {
			return err
		}
	}
	var lessons []webpage.Lesson
	for i, name := range names {
		path := filepath.Join(folder, name)
		nb, err := o.execute(ctx, path, o.forReaders(notebooks[i], path))
		if err != nil {
			return err
		}
		options := o.forPage(path, out)
		if withLite {
			options.Lab = lite.Address(name)
		}
		lessons = append(lessons, webpage.Lesson{File: name, Notebook: nb, Options: options})
	}
	var files map[string][]byte
	if o.live {
		files, err = page.Site(title, lessons, o.kernel)
	} else {
		files, err = webpage.Site(title, lessons, "")
	}
	if err != nil {
		return err
	}
	if withLite {
		more, err := jupyterLite.Build(ctx, lessons, func(message string) { o.warn(folder, message) })
		if err != nil {
			return err
		}
		maps.Copy(files, more)
	}
	return writeSite(out, files)
}

func writeSite(out string, files map[string][]byte) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(out, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := wholefile.Write(path, files[name], 0o666); err != nil {
			return err
		}
	}
	return nil
}

// checkFolder finds out before long work whether its results can go into this folder.
func checkFolder(out string) error {
	if info, err := os.Stat(out); err == nil && !info.IsDir() {
		return fmt.Errorf("cannot write into %s: it is not a folder", out)
	}
	return checkParent(out)
}

var digits = regexp.MustCompile(`\d+`)

// notebooksIn lists a folder's notebooks as a person would: 2 before 10, and a.ipynb before a-pt.ipynb.
func notebooksIn(folder string) ([]string, error) {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("cannot read %s: there is no such folder", folder)
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && name[0] != '.' && strings.EqualFold(filepath.Ext(name), ".ipynb") {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil, fmt.Errorf("%s holds no .ipynb file", folder)
	}
	key := func(name string) string {
		name = strings.TrimSuffix(strings.ToLower(name), ".ipynb")
		return digits.ReplaceAllStringFunc(name, func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(key(a), key(b)) })
	return names, nil
}
