package protocol

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"hackenbush/kernel/internal/jupyter/mime"
)

// A cell can fail sooner than "Run All" can send the cells after it. So a
// failure is reported only when no request has come for settleTime.
const (
	settleTime  = 50 * time.Millisecond
	settleLimit = time.Second
)

func (s *Server) execute(ctx context.Context, m *request) (any, error) {
	asked := executeRequest{StoreHistory: true, StopOnError: true, AllowStdin: true}
	if err := json.Unmarshal(m.Content, &asked); err != nil {
		return nil, err
	}
	if asked.Code == nil {
		return nil, errors.New(`it has no "code"`)
	}
	code, stored := *asked.Code, asked.StoreHistory && !asked.Silent
	if stored {
		s.count++
	}
	if !asked.Silent {
		s.lastLoud.Store(m)
		s.publish("execute_input", m, executeInput{code, s.count})
	}
	out := &output{server: s, request: m, silent: asked.Silent, mayAsk: asked.AllowStdin, fold: s.folding(m)}
	result, cause := s.run(ctx, s.nameCell(stored), code, out)
	if stored {
		s.history.add(entry{s.count, code, result[mime.Text]})
	}

	if cause != nil {
		if !asked.Silent {
			if asked.StopOnError {
				s.doomQueued()
			}
			s.publish("error", m, cause)
		}
		return executeReply{status: statusError, failure: cause, Count: s.count}, nil
	}
	if result != nil && !asked.Silent {
		s.publish("execute_result", m, executeResult{out.shown(result), s.count})
	}
	return executeReply{
		status: statusOK, Count: s.count, Payload: []struct{}{},
		UserExpressions: s.evaluate(ctx, m, asked.UserExpressions),
	}, nil
}

// nameCell returns the name under which errors cite the next cell.
func (s *Server) nameCell(stored bool) string {
	if stored {
		return fmt.Sprintf("In[%d]", s.count)
	}
	s.unnumbered++
	return fmt.Sprintf("Unnumbered[%d]", s.unnumbered)
}

func (s *Server) run(ctx context.Context, name, code string, out *output) (mime.Bundle, *failure) {
	defer out.finished.Store(true)
	result, err := guarded(s, func() (mime.Bundle, error) { return s.kernel.Execute(ctx, name, code, out) })
	if err != nil {
		return nil, s.describe(err)
	}
	return result, nil
}

func (s *Server) describe(err error) *failure {
	kind, message, traceback := s.kernel.Describe(err)
	return &failure{kind, message, append([]string{}, traceback...)}
}

func (s *Server) evaluate(ctx context.Context, m *request, expressions map[string]string) map[string]expressionReply {
	replies := map[string]expressionReply{}
	for _, key := range slices.Sorted(maps.Keys(expressions)) {
		result, cause := s.run(ctx, s.nameCell(false), expressions[key], &output{server: s, request: m, silent: true})
		if cause != nil {
			replies[key] = expressionReply{status: statusError, failure: cause}
		} else {
			replies[key] = expressionReply{status: statusOK, richData: new(withText(result))}
		}
	}
	return replies
}

// doomQueued sets aside the requests that were sent before a failure could be known.
func (s *Server) doomQueued() {
	limit := time.Now().Add(settleLimit)
	for time.Now().Before(limit) {
		select {
		case m := <-s.shellQueue:
			s.doomed = append(s.doomed, m)
		case <-time.After(settleTime):
			return
		}
	}
}

// abortDoomed answers the requests set aside, without running any cell among them.
func (s *Server) abortDoomed(ctx context.Context) {
	for _, m := range s.doomed {
		handle := handlers[Shell][m.kind]
		if m.kind == "execute_request" {
			handle = replying(executeReply{status: statusAborted, Count: s.count})
		}
		s.dispatch(ctx, m, handle)
	}
	s.doomed = nil
}
