package launch

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// A Lite is a JupyterLite builder that is known to start.
type Lite struct{ program Lab }

// FindLite finds or sets up JupyterLite, as [FindLab] does JupyterLab.
func FindLite(ctx context.Context, progress io.Writer) (Lite, error) {
	program, err := jupyterLite.find(ctx, progress)
	return Lite{program}, err
}

// Build runs "jupyter lite build" in a folder.
func (l Lite) Build(ctx context.Context, dir string, flags ...string) error {
	cmd := l.program.cmd(ctx, append([]string{"build"}, flags...)...)
	cmd.Dir = dir
	said, err := cmd.CombinedOutput()
	if err != nil && ctx.Err() == nil {
		lines := strings.Split(strings.TrimSpace(string(said)), "\n")
		return fmt.Errorf("jupyter lite build failed (%w), and ended:\n%s", err, strings.Join(lines[max(len(lines)-12, 0):], "\n"))
	}
	return cmp.Or(ctx.Err(), err)
}

// Logo returns the kernel's logo, as SVG.
func Logo() ([]byte, error) { return fs.ReadFile(logos, "logo/logo-svg.svg") }
