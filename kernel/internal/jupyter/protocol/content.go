package protocol

import (
	"encoding/json"

	"hackenbush/kernel/internal/jupyter"
	"hackenbush/kernel/internal/jupyter/mime"
)

// The contents of messages, named after their types. An empty struct is written {}.

type status struct {
	Status string `json:"status"`
}

var (
	statusOK      = status{"ok"}
	statusError   = status{"error"}
	statusAborted = status{"aborted"}
)

type failure struct {
	Name      string   `json:"ename"`
	Message   string   `json:"evalue"`
	Traceback []string `json:"traceback"`
}

type errorReply struct {
	status
	failure
}

type kernelInfoReply struct {
	status
	jupyter.Info
	ProtocolVersion   string    `json:"protocol_version"`
	Debugger          bool      `json:"debugger"`
	SupportedFeatures [0]string `json:"supported_features"`
}

type executeRequest struct {
	Code            *string           `json:"code"`
	Silent          bool              `json:"silent"`
	StoreHistory    bool              `json:"store_history"`
	UserExpressions map[string]string `json:"user_expressions"`
	AllowStdin      bool              `json:"allow_stdin"`
	StopOnError     bool              `json:"stop_on_error"`
}

type executeReply struct {
	status
	*failure
	Count           int                        `json:"execution_count"`
	Payload         []struct{}                 `json:"payload,omitzero"`
	UserExpressions map[string]expressionReply `json:"user_expressions,omitzero"`
}

type expressionReply struct {
	status
	*failure
	*richData
}

type richData struct {
	Data     mime.Bundle `json:"data"`
	Metadata struct{}    `json:"metadata"`
}

// cursorRequest is a complete_request or an inspect_request. Cursor counts code points.
type cursorRequest struct {
	Code   string `json:"code"`
	Cursor *int   `json:"cursor_pos"`
}

type completeReply struct {
	status
	Matches  []string `json:"matches"`
	Start    int      `json:"cursor_start"`
	End      int      `json:"cursor_end"`
	Metadata struct{} `json:"metadata"`
}

type inspectReply struct {
	status
	richData
	Found bool `json:"found"`
}

type isCompleteRequest struct {
	Code string `json:"code"`
}

type isCompleteReply struct {
	Status jupyter.Completeness `json:"status"`
	Indent *string              `json:"indent,omitempty"`
}

type historyRequest struct {
	Access  string `json:"hist_access_type"`
	Output  bool   `json:"output"`
	Session int    `json:"session"`
	Start   int    `json:"start"`
	Stop    int    `json:"stop"`
	N       *int   `json:"n"`
	Pattern string `json:"pattern"`
	Unique  bool   `json:"unique"`
}

type historyReply struct {
	status
	History [][3]any `json:"history"` // session, cell number, and the input or [input, output]
}

type commInfoRequest struct {
	Target string `json:"target_name"`
}

type commInfoReply struct {
	status
	Comms map[string]commInfoRequest `json:"comms"`
}

// commContent is a comm_open, a comm_msg or a comm_close.
type commContent struct {
	ID     string          `json:"comm_id"`
	Target string          `json:"target_name,omitempty"`
	Data   json.RawMessage `json:"data"`
}

type shutdownRequest struct {
	Restart bool `json:"restart"`
}

type shutdownReply struct {
	status
	shutdownRequest
}

type inputRequest struct {
	Prompt   string `json:"prompt"`
	Password bool   `json:"password"`
}

type inputReply struct {
	Value string `json:"value"`
}

type executionState struct {
	State string `json:"execution_state"`
}

type executeInput struct {
	Code  string `json:"code"`
	Count int    `json:"execution_count"`
}

type executeResult struct {
	richData
	Count int `json:"execution_count"`
}

type stream struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

type displayData struct {
	richData
	Transient transient `json:"transient"`
}

type transient struct {
	DisplayID string `json:"display_id,omitempty"`
}

type clearOutput struct {
	Wait bool `json:"wait"`
}

type welcome struct {
	Subscription string `json:"subscription"`
}
