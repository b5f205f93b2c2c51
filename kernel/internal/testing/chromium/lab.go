package chromium

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hackenbush/kernel/internal/testing/testenv"
)

// Outputs is the CSS selector of the outputs in JupyterLab's open notebook.
const Outputs = ".jp-NotebookPanel:not(.lm-mod-hidden) .jp-OutputArea-output"

const notebook = `[...window.jupyterapp?.shell.widgets("main") ?? []].find(w => w.isVisible && w.sessionContext)`

// A Lab is a tab that shows JupyterLab.
type Lab struct{ *Tab }

// OpenLab runs "hackenbush lab" on a folder, with an empty home folder, and waits
// until the first lesson is open.
func OpenLab(t testing.TB, binary, folder string) Lab {
	t.Helper()
	testenv.Program(t, "jupyter-lab")
	tab := Open(t)
	tab.Visit(serve(t, binary, folder))
	lab := Lab{tab}
	lab.waitForKernel()
	return lab
}

// OpenNotebook shows a notebook of the folder, in place of the one that is open.
func (l Lab) OpenNotebook(name string) {
	l.t.Helper()
	Eval[bool](l.Tab, fmt.Sprintf(`jupyterapp.commands.execute("docmanager:open", {path: %q}).then(() => true)`, name))
	l.Wait(fmt.Sprintf("%s?.context?.path === %q", notebook, name))
	l.waitForKernel()
}

func (l Lab) waitForKernel() {
	l.t.Helper()
	l.Wait(notebook + `?.sessionContext?.kernelDisplayStatus === "idle" && !document.getElementById("jupyterlab-splash")`)
	Eval[bool](l.Tab, "(jupyterapp.shell.activateById("+notebook+".id), true)")
	l.Wait("jupyterapp.shell.currentWidget === " + notebook)
}

// RunAll clears the saved outputs and runs every cell, as the Run menu does.
func (l Lab) RunAll() {
	l.t.Helper()
	Eval[bool](l.Tab, `jupyterapp.commands.execute("notebook:clear-all-cell-outputs").then(() => true)`)
	l.Wait(fmt.Sprintf("!document.querySelector(%q)", Outputs))
	Eval[bool](l.Tab, `jupyterapp.commands.execute("notebook:run-all-cells").then(() => true)`)
	l.waitForKernel()
}

// Results returns the plain text of each cell's result, and "error: …" for each failure.
func (l Lab) Results() []string {
	l.t.Helper()
	return Eval[[]string](l.Tab, notebook+`.model.toJSON().cells.flatMap(cell => cell.outputs ?? []).flatMap(output =>
		output.output_type === "error" ? "error: " + output.evalue :
		output.output_type === "execute_result" ? [output.data["text/plain"]].flat().join("") : [])`)
}

// settings keep every cell in the page, however far it is scrolled, and put no question to the user.
var settings = map[string]string{
	"notebook-extension/tracker":      `{"windowingMode": "none"}`,
	"apputils-extension/notification": `{"fetchNews": "false", "checkForUpdates": false}`,
}

// serve starts the server until the test ends, and returns its address with its token.
func serve(t testing.TB, binary, folder string) string {
	t.Helper()
	state := t.TempDir()
	for name, content := range settings {
		path := filepath.Join(state, "@jupyterlab", name+".jupyterlab-settings")
		check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(t, os.WriteFile(path, []byte(content), 0o600))
	}
	log, err := os.Create(filepath.Join(state, "log"))
	check(t, err)
	// The extension manager and the news would make the server itself use the network.
	cmd := exec.Command(binary, "lab", folder, "--", "--no-browser", "--port=0", "--expose-app-in-browser",
		"--LabApp.extension_manager=readonly", "--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
	cmd.Dir, cmd.Stdout, cmd.Stderr = state, log, log
	cmd.Env = append(testenv.PrivateHome(t), "JUPYTER_RUNTIME_DIR="+state, "JUPYTERLAB_SETTINGS_DIR="+state)
	check(t, cmd.Start())
	ended := make(chan struct{})
	go func() {
		_ = cmd.Wait() // the log says why
		close(ended)
	}()
	t.Cleanup(func() {
		interrupt(t, cmd.Process, ended)
		check(t, log.Close())
		if text, _ := os.ReadFile(log.Name()); t.Failed() {
			t.Logf("hackenbush lab said:\n%s", text)
		}
	})
	for deadline := time.After(patience); ; {
		if address := announced(state); address != "" {
			return address
		}
		select {
		case <-ended:
			t.Fatal("hackenbush lab ended before it served anything")
		case <-deadline:
			t.Fatal("JupyterLab did not start")
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// interrupt does what Ctrl-C does, and waits.
func interrupt(t testing.TB, process *os.Process, ended <-chan struct{}) {
	if process.Signal(os.Interrupt) == nil {
		select {
		case <-ended:
			return
		case <-time.After(time.Minute):
			t.Error("Ctrl-C did not stop hackenbush lab")
		}
	}
	_ = process.Kill() // it may have ended already
	<-ended
}

// announced reads the file that a server writes once it listens.
func announced(folder string) string {
	entries, _ := os.ReadDir(folder)
	i := slices.IndexFunc(entries, func(e os.DirEntry) bool {
		return strings.HasPrefix(e.Name(), "jpserver-") && strings.HasSuffix(e.Name(), ".json")
	})
	if i < 0 {
		return ""
	}
	var server struct{ URL, Token string }
	if text, _ := os.ReadFile(filepath.Join(folder, entries[i].Name())); json.Unmarshal(text, &server) != nil {
		return "" // half written
	}
	return server.URL + "?token=" + server.Token
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
