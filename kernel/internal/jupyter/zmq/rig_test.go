package zmq

import (
	"log"
	"strings"
	"sync"
	"testing"
	"time"

	"hackenbush/kernel/internal/jupyter/jupytertest"
	"hackenbush/kernel/internal/jupyter/protocol"
)

type content = jupytertest.Content

// A rig is a server with the fake language, and one client.
type rig struct {
	*jupytertest.Client
	t     *testing.T
	ended chan struct{}

	mu     sync.Mutex
	logged strings.Builder
}

func start(t *testing.T) *rig {
	t.Helper()
	address := jupytertest.NewAddress(t)
	connection, err := ReadConnection(address.File)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, ended: make(chan struct{})}
	sockets, err := Listen(connection, log.New(r, "", 0))
	if err != nil {
		t.Fatal(err)
	}
	server := protocol.NewServer(sockets, log.New(r, "", 0))
	go func() {
		defer close(r.ended)
		defer sockets.Close()
		server.Serve(t.Context(), &jupytertest.Fake{})
	}()
	t.Cleanup(func() { <-r.ended })
	r.Client = address.Connect(t)
	return r
}

func (r *rig) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.Write(line)
}

func (r *rig) awaitLog(part string) {
	r.t.Helper()
	for limit := time.Now().Add(jupytertest.Patience); ; time.Sleep(time.Millisecond) {
		r.mu.Lock()
		logged := r.logged.String()
		r.mu.Unlock()
		if strings.Contains(logged, part) {
			return
		}
		if time.Now().After(limit) {
			r.t.Fatalf("the log lacks %q:\n%s", part, logged)
		}
	}
}

// expect runs a cell and checks its result or error.
func (r *rig) expect(code, want string) {
	r.t.Helper()
	if got := r.Run(code).Result(); got != want {
		r.t.Fatalf("%.40q gave %q, want %q", code, got, want)
	}
}
