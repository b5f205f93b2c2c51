package zmq

import (
	"log"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const goodConnection = `{
 "shell_port": 1, "control_port": 2, "stdin_port": 3, "iopub_port": 4, "hb_port": 5,
 "ip": "127.0.0.1", "key": "k", "transport": "tcp", "signature_scheme": "hmac-sha256", "kernel_name": ""
}`

func readConnectionText(t *testing.T, text string) (Connection, error) {
	path := filepath.Join(t.TempDir(), "kernel.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadConnection(path)
}

func TestConnectionFilesAsSaved(t *testing.T) {
	want := Connection{"tcp", "127.0.0.1", 1, 2, 3, 4, 5, "hmac-sha256", "k"}
	for name, text := range map[string]string{
		"clean":    goodConnection,
		"Windows":  "\uFEFF" + strings.ReplaceAll(goodConnection, "\n", "\r\n"),
		"UTF-16":   "\xff\xfe" + strings.Join(strings.Split(goodConnection, ""), "\x00") + "\x00",
		"defaults": strings.Replace(goodConnection, `"transport": "tcp", "signature_scheme": "hmac-sha256",`, "", 1),
	} {
		if got, err := readConnectionText(t, text); got != want {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestBadConnectionFiles(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{goodConnection, " \n", "it is empty"},
		{goodConnection, "[]", "it holds a JSON array, not an object"},
		{goodConnection, strings.Repeat(" ", 2<<20), "larger than 1 MiB"},
		{`"k",`, `"k"`, "line 3 is not valid JSON"},
		{`"shell_port": 1`, `"shell_port": "1"`, `"shell_port" must be of type int, not string`},
		{`"hb_port": 5,`, ``, `"hb_port" is missing`},
		{`"hb_port": 5`, `"hb_port": 70000`, `"hb_port" is 70000`},
		{`"hb_port": 5`, `"hb_port": 1`, `"shell_port" and "hb_port" are both 1`},
		{`"ip"`, `"pi"`, `"ip" is missing`},
		{`"key"`, `"kye"`, `"key" is missing`},
		{`tcp`, `udp`, `"transport" is "udp"`},
		{`sha256`, `rot13`, `"signature_scheme" is "hmac-rot13"`},
		{`"kernel_name": ""`, `"curve_secretkey": "s"`, "CURVE"},
	} {
		_, err := readConnectionText(t, strings.Replace(goodConnection, c.old, c.new, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "kernel.json") {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAPortInUseIsNamed(t *testing.T) {
	connection, err := ReadConnection(start(t).File)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Listen(connection, log.Default()); err == nil || !strings.Contains(err.Error(), `cannot use "shell_port"`) {
		t.Errorf("got %v", err)
	}
}

func TestIPCReplacesTheFileOfAKilledKernel(t *testing.T) {
	t.Chdir(t.TempDir()) // the path of a socket must be short
	connection := Connection{"ipc", "kernel", 1, 2, 3, 4, 5, "hmac-sha256", "k"}
	stale, err := net.ListenUnix("unix", &net.UnixAddr{Name: "kernel-1"})
	if err != nil {
		t.Skipf("needs Unix sockets: %v", err)
	}
	stale.SetUnlinkOnClose(false)
	if err := stale.Close(); err != nil {
		t.Fatal(err)
	}
	sockets, err := Listen(connection, log.Default())
	if err != nil {
		t.Fatal(err)
	}
	defer sockets.Close()
	conn, err := net.Dial("unix", "kernel-1")
	if err != nil {
		t.Fatal(err)
	}
	_ = conn.Close()
}
