package protocol

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"runtime/debug"
	"strings"
	"unicode/utf8"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/mime"
)

// A handler returns the content of the reply to a message, or nil if it has none.
type handler func(s *Server, ctx context.Context, m *request) (reply any, err error)

var handlers = map[Channel]map[string]handler{
	Shell: {
		"kernel_info_request": (*Server).kernelInfo,
		"execute_request":     (*Server).execute,
		"complete_request":    reading((*Server).complete),
		"inspect_request":     reading((*Server).inspect),
		"is_complete_request": reading((*Server).isComplete),
		"history_request":     reading((*Server).recall),
		"comm_info_request":   reading((*Server).listComms),
		"comm_open":           (*Server).refuseComm,
		"comm_msg":            (*Server).receiveComm,
		"comm_close":          (*Server).closeComm,
		"shutdown_request":    reading((*Server).shutdown), // where older clients send it
	},
	Control: {
		"kernel_info_request": (*Server).kernelInfo,
		"interrupt_request":   replying(statusOK), // done on arrival
		"shutdown_request":    reading((*Server).shutdown),
	},
}

// reading makes a handler of a method that needs only the request's content.
func reading[Request, Reply any](answer func(*Server, Request) Reply) handler {
	return func(s *Server, _ context.Context, m *request) (any, error) {
		var content Request
		if err := json.Unmarshal(m.Content, &content); err != nil {
			return nil, err
		}
		return answer(s, content), nil
	}
}

func replying(content any) handler {
	return func(*Server, context.Context, *request) (any, error) { return content, nil }
}

// dispatch answers a message between a busy and an idle status. With no handler, that is all it gets.
func (s *Server) dispatch(ctx context.Context, m *request, handle handler) {
	if m.Channel == Shell {
		// Whoever sees the busy status can interrupt.
		var cancel context.CancelFunc
		ctx, cancel = context.WithCancel(ctx)
		defer cancel()
		s.running.Store(&cancel)
		s.served.Store(m)
	}
	s.publish("status", m, executionState{"busy"})
	defer s.publish("status", m, executionState{"idle"})
	if handle == nil {
		return
	}
	reply, err := guarded(s, func() (any, error) { return handle(s, ctx, m) })
	if err != nil {
		s.log.Printf("%s: %s: %v", m.Channel, m.kind, err)
		reply = s.refusal(m, err)
	}
	if kind, isRequest := strings.CutSuffix(m.kind, "_request"); isRequest {
		if _, answer := s.compose(m.Channel, kind+"_reply", m, reply); s.transport.Send(answer) != nil {
			s.log.Printf("%s: the client left before its %s_reply", m.Channel, kind)
		}
	}
}

// guarded keeps a fault in one request from ending the process, and with it the user's work.
func guarded[T any](s *Server, work func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Printf("panic: %v\n%s", cause, debug.Stack())
			err = fmt.Errorf("a fault in the kernel: %v", cause)
		}
	}()
	return work()
}

func (s *Server) refusal(m *request, err error) any {
	message := fmt.Sprintf("cannot answer this %s: %v", m.kind, err)
	cause := failure{"RequestError", message, []string{message}}
	if m.kind == "execute_request" {
		return executeReply{status: statusError, failure: &cause, Count: s.count}
	}
	return errorReply{statusError, cause}
}

func (s *Server) kernelInfo(context.Context, *request) (any, error) {
	return kernelInfoReply{status: statusOK, Info: s.kernel.Info(), ProtocolVersion: protocolVersion}, nil
}

func (s *Server) complete(r cursorRequest) completeReply {
	matches, start, end := s.kernel.Complete(r.Code, r.offset())
	return completeReply{
		status:  statusOK,
		Matches: append([]string{}, matches...),
		Start:   utf8.RuneCountInString(r.Code[:start]),
		End:     utf8.RuneCountInString(r.Code[:end]),
	}
}

func (s *Server) inspect(r cursorRequest) inspectReply {
	help := s.kernel.Inspect(r.Code, r.offset())
	return inspectReply{status: statusOK, Found: help != nil, richData: richData{Data: help}}
}

// offset returns the cursor's place in bytes.
func (r cursorRequest) offset() int {
	if r.Cursor != nil {
		before := *r.Cursor
		for offset := range r.Code {
			if before <= 0 {
				return offset
			}
			before--
		}
	}
	return len(r.Code)
}

func (s *Server) isComplete(r isCompleteRequest) isCompleteReply {
	status, indent := s.kernel.IsComplete(r.Code)
	if status != jupyter.Incomplete {
		return isCompleteReply{Status: status}
	}
	return isCompleteReply{status, &indent}
}

func (s *Server) recall(r historyRequest) historyReply {
	return historyReply{statusOK, s.history.find(r)}
}

// shutdown ends Serve, which waits for this reply to be queued.
func (s *Server) shutdown(r shutdownRequest) shutdownReply {
	s.stop()
	return shutdownReply{statusOK, r}
}

// withText wraps a bundle for sending, with the plain text that every one must have.
func withText(b mime.Bundle) richData {
	if _, ok := b[mime.Text]; ok {
		return richData{Data: b}
	}
	whole := mime.Bundle{mime.Text: ""}
	maps.Copy(whole, b)
	return richData{Data: whole}
}
