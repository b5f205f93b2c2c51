package launch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"hackenbush/kernel/internal/files/wholefile"
)

// readyMark is the file whose presence tells a finished set-up from an interrupted one.
// It lists the packages that were installed.
const readyMark = "hackenbush-ready"

// pythons are tried in turn, since on Windows the first two may be stubs that only advertise the Store.
var pythons = []string{"python3", "python", "py"}

// An application is one of Jupyter's, which can be set up where it is missing.
type application struct {
	name, subcommand string
	packages         []string // named alike on conda-forge and PyPI
}

var (
	jupyterLab = application{"JupyterLab", "lab", []string{"jupyterlab", "anywidget"}}
	// Its kernel extension is tested with this version. It lists lessons with jupyter_server.
	jupyterLite = application{"JupyterLite", "lite", []string{"jupyterlite-core>=0.7,<0.8", "jupyter_server", "anywidget"}}
)

// An installer can put packages into a new folder. They are named at the end of its last step.
type installer struct {
	name     string
	programs []string // those on the PATH are tried in turn
	steps    func(program, dir string) [][]string
	isConda  bool
}

var installers = []installer{
	{"micromamba", []string{"micromamba"}, condaSteps, true},
	{"mamba", []string{"mamba"}, condaSteps, true},
	{"conda", []string{"conda"}, condaSteps, true},
	{"uv", []string{"uv"}, func(uv, dir string) [][]string {
		return [][]string{{uv, "venv", dir}, {uv, "pip", "install", "--python", dir}}
	}, false},
	{"Python's venv", pythons, func(python, dir string) [][]string {
		inner := filepath.Join(scriptsDir(dir), executable("python"))
		return [][]string{{python, "-m", "venv", dir}, {inner, "-m", "pip", "install", "--no-input"}}
	}, false},
}

func condaSteps(conda, dir string) [][]string {
	return [][]string{{conda, "create", "-y", "-p", dir, "--override-channels", "-c", "conda-forge"}}
}

// FindLab returns the JupyterLab on the PATH, or else a private one, which it
// sets up the first time. Its error lists why each way failed.
func FindLab(ctx context.Context, progress io.Writer) (Lab, error) {
	return jupyterLab.find(ctx, progress)
}

func (a application) find(ctx context.Context, progress io.Writer) (Lab, error) {
	lab, err := a.in(ctx, "")
	if err == nil {
		return lab, nil
	}
	reasons := []error{fmt.Errorf("%s: %w", a.name, err)}
	lab, err = a.private(ctx, progress)
	if err == nil {
		return lab, nil
	}
	return Lab{}, errors.Join(append(reasons, err)...)
}

func (a application) private(ctx context.Context, progress io.Writer) (Lab, error) {
	dir, err := a.privateDir()
	if err != nil {
		return Lab{}, fmt.Errorf("no folder for a private one: %w", err)
	}
	lock, err := a.lockSetUp(ctx, dir, progress)
	if err != nil {
		return Lab{}, fmt.Errorf("no folder for a private one: %w", err)
	}
	defer func() { _ = lock.Unlock() }() // the process's end frees it too
	if !isFree(filepath.Join(dir, readyMark)) {
		if lab, err := a.in(ctx, scriptsDir(dir)); err == nil {
			a.addPackages(ctx, dir, progress)
			return lab, ctx.Err()
		}
	}
	var reasons []error
	for _, installer := range installers {
		if ctx.Err() != nil {
			return Lab{}, ctx.Err()
		}
		programs := onPath(installer.programs)
		if programs == nil {
			reasons = append(reasons, fmt.Errorf("%s: %w", installer.name, errNotOnPath))
		}
		for _, program := range programs {
			lab, err := installer.install(ctx, a, program, dir, progress)
			if err == nil || ctx.Err() != nil {
				return lab, err
			}
			reasons = append(reasons, fmt.Errorf("%s: %w", installer.name, err))
		}
	}
	return Lab{}, errors.Join(reasons...)
}

// addPackages installs what a private one from an earlier release lacks. If it cannot,
// as with no network, the folder is still used, and it waits a day to try again.
func (a application) addPackages(ctx context.Context, dir string, progress io.Writer) {
	mark, wanted, outcome := filepath.Join(dir, readyMark), strings.Join(a.packages, " "), "tried on "+time.Now().Format(time.DateOnly)
	if text, _ := os.ReadFile(mark); string(text) == wanted || string(text) == outcome {
		return
	}
	fmt.Fprintf(progress, "The private %s needs more packages for this release. This happens once.\n", a.name)
	for _, i := range installers {
		programs := onPath(i.programs)
		if programs == nil || i.isConda == isFree(filepath.Join(dir, "conda-meta")) {
			continue
		}
		steps := i.steps(programs[0], dir)
		step := append(steps[len(steps)-1], a.packages...)
		if i.isConda {
			step[1] = "install" // in place of "create"
		}
		if runStep(ctx, step, progress) == nil {
			outcome = wanted
			break
		}
	}
	if ctx.Err() != nil {
		return
	}
	if outcome != wanted {
		fmt.Fprintf(progress, "That failed, so Sketch, Play and Explore may not reach the kernel. It will be tried again tomorrow, or at once if you delete %s.\n", dir)
	}
	_ = wholefile.Write(mark, []byte(outcome), 0o644) // at worst it is tried again
}

// lockSetUp keeps two commands from setting up the same folder at once.
func (a application) lockSetUp(ctx context.Context, dir string, progress io.Writer) (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(dir + ".lock")
	if locked, err := lock.TryLock(); locked || err != nil {
		return lock, err
	}
	fmt.Fprintf(progress, "Waiting for another hackenbush to finish setting up %s.\n", a.name)
	_, err := lock.TryLockContext(ctx, 200*time.Millisecond)
	return lock, err
}

func (i installer) install(ctx context.Context, a application, program, dir string, progress io.Writer) (_ Lab, err error) {
	fmt.Fprintf(progress, "No %s is on the PATH, so %s will set up a private one in %s.\n", a.name, i.name, dir)
	fmt.Fprintln(progress, "This happens once, and can take a few minutes.")
	if err := os.RemoveAll(dir); err != nil {
		return Lab{}, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, os.RemoveAll(dir))
		}
	}()
	steps := i.steps(program, dir)
	steps[len(steps)-1] = append(steps[len(steps)-1], a.packages...)
	for _, step := range steps {
		if err := runStep(ctx, step, progress); err != nil {
			return Lab{}, err
		}
	}
	lab, err := a.in(ctx, scriptsDir(dir))
	if err != nil {
		return Lab{}, fmt.Errorf("the %s it installed: %w", a.name, err)
	}
	return lab, wholefile.Write(filepath.Join(dir, readyMark), []byte(strings.Join(a.packages, " ")), 0o644)
}

var errNotOnPath = errors.New("not on the PATH")

func onPath(programs []string) (paths []string) {
	for _, name := range programs {
		if path, err := exec.LookPath(name); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// runStep runs a command in the user's sight. If it fails, its last words say why.
func runStep(ctx context.Context, step []string, progress io.Writer) error {
	fmt.Fprintln(progress, "$", strings.Join(step, " "))
	var complaints tail
	cmd := exec.CommandContext(ctx, step[0], step[1:]...)
	shown := &lockedWriter{to: progress}
	cmd.Stdout, cmd.Stderr = shown, io.MultiWriter(shown, &complaints)
	if file, ok := progress.(*os.File); ok {
		cmd.Stdout = file // installers draw progress bars only on a terminal
	}
	cmd.WaitDelay = time.Second
	if err := cmd.Run(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return complaints.explain(err)
	}
	return nil
}
