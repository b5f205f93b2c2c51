package zmq

import (
	"bytes"
	"cmp"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"net"
	"os"
	"strconv"
	"strings"

	"hackenbush/kernel/internal/files/textfile"
)

const maxConnectionFile = 1 << 20

// A Connection says where a kernel listens and how messages are signed.
type Connection struct {
	Transport       string `json:"transport"`
	IP              string `json:"ip"`
	ShellPort       int    `json:"shell_port"`
	ControlPort     int    `json:"control_port"`
	StdinPort       int    `json:"stdin_port"`
	IOPubPort       int    `json:"iopub_port"`
	HeartbeatPort   int    `json:"hb_port"`
	SignatureScheme string `json:"signature_scheme"`
	Key             string `json:"key"` // empty turns signing off
}

var signatureSchemes = map[string]func() hash.Hash{
	"hmac-sha1":   sha1.New,
	"hmac-sha224": sha256.New224,
	"hmac-sha256": sha256.New,
	"hmac-sha384": sha512.New384,
	"hmac-sha512": sha512.New,
}

// ReadConnection reads and checks the connection file that Jupyter hands to a kernel.
func ReadConnection(path string) (Connection, error) {
	var c Connection
	text, err := readText(path)
	if err == nil {
		c, err = parseConnection(text)
	}
	if err == nil {
		return c, nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return Connection{}, fmt.Errorf("connection file %s: %w", path, err)
}

func readText(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read
	text, err := io.ReadAll(io.LimitReader(textfile.Decode(file), maxConnectionFile+1))
	if len(text) > maxConnectionFile {
		return nil, errors.New("it is larger than 1 MiB")
	}
	return text, err
}

func parseConnection(text []byte) (Connection, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return Connection{}, errors.New("it is empty")
	}
	var file struct {
		Connection
		Key         *string `json:"key"`
		CurvePublic string  `json:"curve_publickey"`
		CurveSecret string  `json:"curve_secretkey"`
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return Connection{}, explainJSON(text, err)
	}
	c := file.Connection
	c.Transport = cmp.Or(strings.ToLower(c.Transport), "tcp")
	c.SignatureScheme = cmp.Or(strings.ToLower(c.SignatureScheme), "hmac-sha256")
	if err := c.check(); err != nil {
		return Connection{}, err
	}
	if file.CurvePublic != "" || file.CurveSecret != "" {
		return Connection{}, errors.New("it asks for CURVE encryption, which this kernel does not offer")
	}
	// A misspelt key must not leave the kernel open to everyone.
	if file.Key == nil {
		return Connection{}, errors.New(`"key" is missing; to turn signing off, give an empty one`)
	}
	c.Key = *file.Key
	return c, nil
}

func explainJSON(text []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(text[:max(syntax.Offset-1, 0)], []byte("\n"))
		return fmt.Errorf("line %d is not valid JSON: %w", line, err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("it holds a JSON %s, not an object", mismatch.Value)
		}
		field := strings.TrimPrefix(mismatch.Field, "Connection.")
		return fmt.Errorf("%q must be of type %s, not %s", field, mismatch.Type, mismatch.Value)
	}
	return err
}

// A port is one of a connection's five, named as in the file.
type port struct {
	name   string
	number int
}

func (c Connection) ports() [channels]port {
	return [channels]port{
		shell:     {"shell_port", c.ShellPort},
		control:   {"control_port", c.ControlPort},
		stdin:     {"stdin_port", c.StdinPort},
		iopub:     {"iopub_port", c.IOPubPort},
		heartbeat: {"hb_port", c.HeartbeatPort},
	}
}

func (c Connection) check() error {
	switch {
	case c.Transport != "tcp" && c.Transport != "ipc":
		return fmt.Errorf(`"transport" is %q, not "tcp" or "ipc"`, c.Transport)
	case c.IP == "":
		return errors.New(`"ip" is missing`)
	case signatureSchemes[c.SignatureScheme] == nil:
		return fmt.Errorf(`"signature_scheme" is %q, which is unknown; use "hmac-sha256"`, c.SignatureScheme)
	}
	taken := map[int]string{}
	for _, p := range c.ports() {
		switch {
		case p.number == 0:
			return fmt.Errorf("%q is missing or 0", p.name)
		case p.number < 0 || p.number > 65535:
			return fmt.Errorf("%q is %d, not between 1 and 65535", p.name, p.number)
		case taken[p.number] != "":
			return fmt.Errorf("%q and %q are both %d", taken[p.number], p.name, p.number)
		}
		taken[p.number] = p.name
	}
	return nil
}

func (c Connection) listen(number int) (net.Listener, error) {
	if c.Transport == "ipc" {
		path := c.IP + "-" + strconv.Itoa(number)
		// A killed kernel leaves its socket files behind.
		if old, err := os.Lstat(path); err == nil && old.Mode().Type() == fs.ModeSocket {
			_ = os.Remove(path) // Listen reports what is still in the way
		}
		return net.Listen("unix", path)
	}
	host := strings.Trim(c.IP, "[]")
	if host == "*" {
		host = ""
	}
	return net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(number)))
}
