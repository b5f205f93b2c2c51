package jupyter

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"runtime/debug"
	"strings"
	"unicode/utf8"

	"hackenbush/kernel/internal/jupyter/mime"
)

// A handler returns the content of the reply to a message, or nil if it has none.
type handler func(s *Server, ctx context.Context, m *message) (reply any, err error)

var handlers = [channels]map[string]handler{
	shell: {
		"kernel_info_request": (*Server).kernelInfo,
		"execute_request":     (*Server).execute,
		"complete_request":    reading((*Server).complete),
		"inspect_request":     reading((*Server).inspect),
		"is_complete_request": reading((*Server).isComplete),
		"history_request":     reading((*Server).recall),
		"comm_info_request":   replying(commInfoReply{status: statusOK}),
		"comm_open":           (*Server).refuseComm,
		"shutdown_request":    reading((*Server).shutdown), // where older clients send it
	},
	control: {
		"kernel_info_request": (*Server).kernelInfo,
		"interrupt_request":   replying(statusOK), // done on arrival
		"shutdown_request":    reading((*Server).shutdown),
	},
}

// reading makes a handler of a method that needs only the request's content.
func reading[Request, Reply any](answer func(*Server, Request) Reply) handler {
	return func(s *Server, _ context.Context, m *message) (any, error) {
		var request Request
		if err := json.Unmarshal(m.content, &request); err != nil {
			return nil, err
		}
		return answer(s, request), nil
	}
}

func replying(content any) handler {
	return func(*Server, context.Context, *message) (any, error) { return content, nil }
}

// dispatch answers a message between a busy and an idle status. With no handler, that is all it gets.
func (s *Server) dispatch(ctx context.Context, channel int, m *message, handle handler) {
	if m.kind == "execute_request" && channel == shell {
		// Whoever sees the busy status can interrupt.
		var cancel context.CancelFunc
		ctx, cancel = context.WithCancel(ctx)
		defer cancel()
		s.running.Store(&cancel)
	}
	s.iopub.publish("status", m, executionState{"busy"})
	defer s.iopub.publish("status", m, executionState{"idle"})
	if handle == nil {
		return
	}
	reply, err := guarded(s, func() (any, error) { return handle(s, ctx, m) })
	if err != nil {
		s.sockets[channel].logf("%s: %v", m.kind, err)
		reply = s.refusal(m, err)
	}
	kind, isRequest := strings.CutSuffix(m.kind, "_request")
	if !isRequest {
		return
	}
	_, frames := s.codec.encode(m.route, kind+"_reply", m, reply)
	if client := s.sockets[channel].find(m.identity); client == nil || client.send(frames) != nil {
		s.sockets[channel].logf("the client left before its %s_reply", kind)
	}
}

// guarded keeps a fault in one request from ending the process, and with it the user's work.
func guarded[T any](s *Server, work func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.sockets[shell].log.Printf("panic: %v\n%s", cause, debug.Stack())
			err = fmt.Errorf("a fault in the kernel: %v", cause)
		}
	}()
	return work()
}

func (s *Server) refusal(m *message, err error) any {
	message := fmt.Sprintf("cannot answer this %s: %v", m.kind, err)
	cause := failure{"RequestError", message, []string{message}}
	if m.kind == "execute_request" {
		return executeReply{status: statusError, failure: &cause, Count: s.count}
	}
	return errorReply{statusError, cause}
}

func (s *Server) kernelInfo(context.Context, *message) (any, error) {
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
	if status != Incomplete {
		return isCompleteReply{Status: status}
	}
	return isCompleteReply{status, &indent}
}

func (s *Server) recall(r historyRequest) historyReply {
	return historyReply{statusOK, s.history.find(r)}
}

// refuseComm closes a comm at once, because no target is known.
func (s *Server) refuseComm(_ context.Context, m *message) (any, error) {
	var opened comm
	if err := json.Unmarshal(m.content, &opened); err != nil {
		return nil, err
	}
	s.iopub.publish("comm_close", m, opened)
	return nil, nil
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
