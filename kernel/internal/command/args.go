package command

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hackenbush/kernel/internal/files/textfile"
)

func atMostOne(name string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > 1 {
			return usagef("%s takes one %s, and %q would be a second; quote one that has spaces", cmd.Name(), name, args[1])
		}
		return nil
	}
}

func exactlyOne(name string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return usagef("%s needs a %s", cmd.Name(), name)
		}
		return atMostOne(name)(cmd, args)
	}
}

// openInput opens a file, or standard input for "-".
func openInput(cmd *cobra.Command, name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	return textfile.Open(name)
}

// outputFormat returns the ending of the file that -o names, which must be one of these.
func outputFormat(out string, endings ...string) (string, error) {
	ending := strings.ToLower(filepath.Ext(out))
	if slices.Contains(endings, ending) {
		return ending[1:], nil
	}
	last := len(endings) - 1
	choices := strings.Join(endings[:last], ", ") + " or " + endings[last]
	if out == "" {
		return "", usagef("name the file to write with -o; it ends in %s", choices)
	}
	return "", usagef("cannot write %s: the name must end in %s", out, choices)
}

// checkParent finds out before long work, not after it, that its result has nowhere to go.
func checkParent(out string) error {
	folder := filepath.Dir(filepath.Clean(out))
	info, err := os.Stat(folder)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot write %s: the folder %s does not exist", out, folder)
	case err != nil:
		return fmt.Errorf("cannot write %s: %w", out, errors.Unwrap(err))
	case !info.IsDir():
		return fmt.Errorf("cannot write %s: %s is not a folder", out, folder)
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
