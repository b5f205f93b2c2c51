package command

import (
	"os"
	"strings"
	"testing"
)

// A transcript is what one command line did.
type transcript struct {
	code           int
	stdout, stderr string
}

func typeIn(t *testing.T, stdin string, args ...string) transcript {
	t.Helper()
	var stdout, stderr strings.Builder
	code := Execute(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return transcript{code, stdout.String(), stderr.String()}
}

// expect checks the exit code, all of standard output, and parts of standard error.
func (got transcript) expect(t *testing.T, code int, stdout string, stderr ...string) {
	t.Helper()
	right := got.code == code && got.stdout == stdout && (stderr != nil || got.stderr == "")
	for _, part := range stderr {
		right = right && strings.Contains(got.stderr, part)
	}
	if !right {
		t.Errorf("got exit %d, %q and\n%s\nwant exit %d, %q and %q", got.code, got.stdout, got.stderr, code, stdout, stderr)
	}
}

func (got transcript) lines() []string {
	return strings.Split(strings.TrimSuffix(got.stdout, "\n"), "\n")
}

func putFile(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func contentOf(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// expectFiles checks the names of all that is in a folder.
func expectFiles(t *testing.T, folder, want string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if got := strings.Join(names, " "); got != want || err != nil {
		t.Errorf("%s holds %q, %v; want %q", folder, got, err, want)
	}
}

func TestWrongUsageExitsWithTwo(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, cause := range map[string]string{
		"":                               "a command is needed",
		"slove":                          "Did you mean this?\n\tsolve",
		"value --colour":                 "unknown flag: --colour",
		"value -1/2":                     "put -- before an expression",
		"value --format html 1":          "choose one of ascii, unicode, latex",
		"solve a b":                      `"b" would be a second`,
		"solve --timeout soon":           "write a time such as",
		"solve --timeout -1s":            "write a time such as",
		"solve --memory 512":             "with its unit",
		"solve --threads -1":             "--threads must be",
		"draw -o a.svg":                  "needs a FIGURE",
		"draw lr --file a":               "not both",
		"draw lr":                        "name the file to write with -o",
		"draw lr -o a.gif":               "must end in .svg, .png, .pdf or .tex",
		"draw -+r -o a.svg":              "put -- before a figure",
		"run a.ipynb -o a.pdf":           "must end in .ipynb or .html",
		"run a --worksheet --answer-key": "answer-key worksheet",
		"site .":                         "name the site's folder",
	} {
		t.Run(line, func(t *testing.T) { typeIn(t, "", strings.Fields(line)...).expect(t, exitUsage, "", cause, "--help") })
	}
	expectFiles(t, ".", "")
}

func TestEveryCommandHasHelp(t *testing.T) {
	overview := typeIn(t, "", "--help")
	for _, name := range strings.Fields("lab install uninstall kernel run site value solve draw") {
		help := typeIn(t, "", name, "--help")
		if help.code != 0 || !strings.Contains(help.stdout, "hackenbush "+name) || !strings.Contains(overview.stdout, "\n  "+name+" ") {
			t.Errorf("%s: %+v in\n%s", name, help, overview.stdout)
		}
	}
	if got := typeIn(t, "", "--version"); got.code != 0 || !strings.HasPrefix(got.stdout, "hackenbush ") {
		t.Errorf("--version: %+v", got)
	}
}

func TestSizesAndTimes(t *testing.T) {
	for text, want := range map[string]byteSize{"512MiB": 512 << 20, "2g": 2 << 30, "1.5 GB": 3 << 29, "1048576": 1 << 20} {
		if got := new(byteSize); got.Set(text) != nil || *got != want {
			t.Errorf("%s is %d bytes, want %d", text, *got, want)
		}
	}
	for text, want := range map[string]string{"90": "90s", "0.5": "0.5s", "2m": "120s", "0": "0"} {
		if got := new(duration); got.Set(text) != nil || got.String() != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestTheStatusLineWritesOverItself(t *testing.T) {
	var screen strings.Builder
	status := &statusLine{out: &screen, width: func() int { return 7 }}
	status.show("½ and more")
	status.show("ab")
	status.println("done")
	if got, want := screen.String(), "\r½ and…\rab    \r  \rdone\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	var log strings.Builder
	if newStatusLine(&log).show("progress"); log.Len() > 0 {
		t.Errorf("a log got %q", log.String())
	}
}
