package command

import (
	"context"
	"log"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"hackenbush/kernel/internal/jupyter/protocol"
	"hackenbush/kernel/internal/jupyter/zmq"
	"hackenbush/kernel/internal/session"
)

func newKernel() *cobra.Command {
	return &cobra.Command{
		Use:   "kernel CONNECTION_FILE",
		Short: "Serve a Jupyter front end; this is what Jupyter starts",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("CONNECTION_FILE is missing")
			}
			return nil
		},
		// Some front ends, such as `jupyter run`, add their own arguments to a kernel's.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		RunE: func(cmd *cobra.Command, args []string) error {
			return serveKernel(cmd.Context(), args[0], log.New(cmd.ErrOrStderr(), "hackenbush: ", 0))
		},
	}
}

func serveKernel(ctx context.Context, connectionFile string, log *log.Logger) error {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGTERM)
	defer stop()
	// A caught SIGPIPE means that a log line with nobody to read it is no reason to die.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	parentGone := zmq.ParentGone(log)

	connection, err := zmq.ReadConnection(connectionFile)
	if err != nil {
		return err
	}
	// Before anything slow, since a client that finds a port closed waits to try again.
	sockets, err := zmq.Listen(connection, log)
	if err != nil {
		return err
	}
	defer sockets.Close()
	server := protocol.NewServer(sockets, log)
	cells, err := session.New()
	if err != nil {
		return err
	}
	go func() {
		for ctx.Err() == nil {
			select {
			case <-interrupts:
				server.Interrupt()
			case <-parentGone:
				stop()
			case <-ctx.Done():
			}
		}
	}()
	server.Serve(ctx, cells)
	return nil
}
