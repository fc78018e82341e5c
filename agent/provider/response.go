package provider

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"wheal/agent"
)

// A completion is the little of a response that matters. The client library's own type is too
// strict for what real servers send.
type completion struct {
	Choices []struct {
		Message struct {
			Content      json.RawMessage
			Refusal      string
			ToolCalls    []wireCall `json:"tool_calls"`
			FunctionCall *wireCall  `json:"function_call"`
		}
		FinishReason string `json:"finish_reason"`
	}
	Usage json.RawMessage
}

// A wireCall is a call or a choice, under any of the names that servers and models give its parts.
type wireCall struct {
	Function              *wireCall
	Name, Tool            string
	Arguments, Parameters json.RawMessage
	Choice                json.RawMessage
	Why                   string
}

func (c *client) read(body []byte, r agent.Request) (reply agent.Reply) {
	var got completion
	if json.Unmarshal(body, &got) != nil || len(got.Choices) == 0 {
		return troubled(agent.Garbled, "the response is not a chat completion")
	}
	message := got.Choices[0].Message
	text, calls := withoutThoughts(textOf(message.Content)), message.ToolCalls
	if message.FunctionCall != nil && len(calls) == 0 {
		calls = []wireCall{*message.FunctionCall}
	}
	if len(calls) > 0 {
		reply.Why = text
	} else {
		calls = callsIn(text, r)
	}
	for _, w := range calls {
		call, trouble := w.resolve(r)
		reply.Calls, reply.Why, reply.Trouble = append(reply.Calls, call), cmp.Or(reply.Why, w.Why), cmp.Or(reply.Trouble, trouble)
	}
	switch {
	case reply.Trouble.Fault != "":
		reply.Calls = nil
	case len(calls) > 0:
	case got.Choices[0].FinishReason == "length":
		reply = troubled(agent.CutShort, "it ran out of tokens before it chose")
	default:
		reply = troubled(agent.NoCall, cmp.Or(message.Refusal, text))
	}
	reply.Usage = c.usageIn(got.Usage)
	return reply
}

func (w wireCall) resolve(r agent.Request) (agent.Call, agent.Trouble) {
	if w.Function != nil {
		w = *w.Function
	}
	if w.Choice != nil {
		label := cmp.Or(textOf(w.Choice), string(w.Choice))
		if choice, ok := choiceLabelled(label, r); ok {
			return choice.Call, agent.Trouble{}
		}
		return agent.Call{}, agent.Trouble{Fault: agent.NotAllowed, Detail: "not one of the choices: " + label}
	}
	args := cmp.Or(string(w.Arguments), string(w.Parameters))
	for range 2 { // they may be an object, a string of one, or a string of that
		var inner string
		if json.Unmarshal([]byte(args), &inner) == nil {
			args = inner
		}
	}
	var tidy bytes.Buffer
	if json.Compact(&tidy, []byte(args)) == nil {
		args = tidy.String()
	}
	return agent.Call{Tool: toolNamed(cmp.Or(w.Name, w.Tool), r.Tools), Args: cmp.Or(strings.TrimSpace(args), "{}")}, agent.Trouble{}
}

// textOf reads content that is a string or a list of parts.
func textOf(content json.RawMessage) (text string) {
	var parts []struct{ Text string }
	if json.Unmarshal(content, &text) != nil && json.Unmarshal(content, &parts) == nil {
		for _, part := range parts {
			text += part.Text
		}
	}
	return text
}

// usageIn returns nil for counts that are missing or absurd.
func (c *client) usageIn(text json.RawMessage) *agent.Usage {
	var u struct {
		Prompt int32 `json:"prompt_tokens"`
		Answer int32 `json:"completion_tokens"`
	}
	if json.Unmarshal(text, &u) != nil || u.Prompt <= 0 || u.Answer < 0 {
		return nil
	}
	return new(c.usage(int64(u.Prompt), int64(u.Answer)))
}
