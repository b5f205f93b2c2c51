package launch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// stopTimeout is how long Jupyter gets to stop its kernels before it is killed.
const stopTimeout = 15 * time.Second

// A Lab is a JupyterLab that is known to start.
type Lab struct {
	command []string
	scripts string // the folder of a private one's programs
}

// in looks for the application in a folder or, given none, on the PATH.
func (a application) in(ctx context.Context, scripts string) (Lab, error) {
	failure := errNotOnPath
	for _, command := range [][]string{{"jupyter", a.subcommand}, {"jupyter-" + a.subcommand}} {
		program, err := exec.LookPath(filepath.Join(scripts, command[0]))
		if err != nil {
			continue
		}
		lab := Lab{command: append([]string{program}, command[1:]...), scripts: scripts}
		var complaints tail
		probe := lab.cmd(ctx, "--version")
		probe.Stderr = &complaints
		if err = probe.Run(); err == nil {
			return lab, nil
		}
		failure = fmt.Errorf("%s does not start: %w", strings.Join(lab.command, " "), complaints.explain(err))
	}
	return Lab{}, failure
}

func (l Lab) cmd(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, l.command[0], slices.Concat(l.command[1:], args)...)
	cmd.Env = os.Environ()
	if l.scripts != "" {
		cmd.Env = append(cmd.Env, putFirst("PATH", activated(runtime.GOOS, filepath.Dir(l.scripts))...))
	}
	cmd.WaitDelay = stopTimeout
	return cmd
}

// activated returns the folders that an environment puts on the PATH. On Windows, conda's Python
// and its libraries are not beside the scripts.
func activated(system, environment string) []string {
	if system == "windows" {
		return []string{filepath.Join(environment, "Scripts"), environment, filepath.Join(environment, "Library", "bin")}
	}
	return []string{filepath.Join(environment, "bin")}
}

// putFirst returns the setting of a search path that begins with dirs.
func putFirst(variable string, dirs ...string) string {
	return variable + "=" + strings.Join(append(dirs, filepath.SplitList(os.Getenv(variable))...), string(os.PathListSeparator))
}

// A Visit says what JupyterLab is to show.
type Visit struct {
	Dir      string   // the folder to serve
	Notebook string   // the file in it to open
	Kernel   string   // the kernel of new notebooks
	DataDir  string   // where that kernel is installed
	Flags    []string // the user's own, which win over ours
}

// Run serves a visit until JupyterLab is shut down or ctx ends, which stops its kernels too.
func (l Lab) Run(ctx context.Context, v Visit, log io.Writer) error {
	cmd := l.cmd(ctx, v.arguments(os.Geteuid() == 0)...)
	cmd.Dir = v.Dir
	// First, so that an older copy installed elsewhere does not hide this one.
	cmd.Env = append(cmd.Env, putFirst("JUPYTER_PATH", v.DataDir))
	cmd.Stdout, cmd.Stderr = log, log
	stopGently(cmd)
	// On Linux the child is signalled when the thread that started it ends.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := cmd.Run(); err != nil && ctx.Err() == nil && !errors.Is(err, exec.ErrWaitDelay) {
		return fmt.Errorf("JupyterLab failed: %w", err)
	}
	return nil
}

func (v Visit) arguments(root bool) []string {
	var args []string
	// Jupyter refuses a setting that is given twice, under any of its names.
	unless := func(argument string, names ...string) {
		if !slices.ContainsFunc(v.Flags, func(flag string) bool { return slices.Contains(names, settingName(flag)) }) {
			args = append(args, argument)
		}
	}
	unless("--ip=127.0.0.1", "ip", "sock")
	unless("--notebook-dir="+v.Dir, "notebook_dir", "root_dir")
	unless("--LabApp.default_url=/lab/tree/"+url.PathEscape(v.Notebook), "default_url", "notebook_dir", "root_dir")
	unless("--MappingKernelManager.default_kernel_name="+v.Kernel, "default_kernel_name")
	if root {
		unless("--allow-root", "allow_root")
	}
	return append(args, v.Flags...)
}

// settingName gives "root_dir" for "--ServerApp.root_dir=x", and "" for what is no flag.
func settingName(flag string) string {
	if !strings.HasPrefix(flag, "-") {
		return ""
	}
	name, _, _ := strings.Cut(strings.TrimLeft(flag, "-"), "=")
	return strings.ReplaceAll(name[strings.LastIndex(name, ".")+1:], "-", "_")
}

func scriptsDir(environment string) string { return activated(runtime.GOOS, environment)[0] }
