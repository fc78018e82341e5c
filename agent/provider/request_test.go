package provider

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"wheal/agent"
)

func TestWhatIsSent(t *testing.T) {
	for name, c := range map[string]struct {
		Endpoint
		agent.Briefing
		has, lacks []string
	}{
		"a schema": {
			Endpoint{Model: " tiny "}, briefing,
			[]string{
				`"model":"tiny"`, `You run a mine.`, `Cash is low.`, `It is raining. (priority 2)`, `- dig the east lode\n- hire a miner`,
				`"enum":["dig the east lode","hire a miner"]`, `"additionalProperties":false`, `"max_tokens":512`,
			},
			[]string{`"tools"`},
		},
		"tools": {
			Endpoint{Answers: ToolCalls}, briefing,
			[]string{`"name":"dig_v1"`, `"enum":["east"]`, `"name":"hire_v2"`, `"properties":{}`, `"tool_choice":"required"`, `hire a miner: hire_v2({})`},
			[]string{`response_format`, `sell`},
		},
		"a schema with no menu": {Endpoint{}, agent.Briefing{}, []string{`"enum":["dig_v1","hire_v2","sell_v1"]`, `dig_v1: Dig there.`}, nil},
		"tools with no menu":    {Endpoint{Answers: ToolCalls}, agent.Briefing{}, []string{`"name":"sell_v1"`}, []string{`enum`}},
		"a reasoning model":     {Endpoint{Model: "o3-mini"}, briefing, []string{`max_completion_tokens`}, []string{`max_tokens`, `temperature`}},
	} {
		bodies := make(chan []byte, 1)
		c.URL = answering(t, func(_ http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			bodies <- body
		})
		_, status := consult(t, agent.Asking{Provider: mustNew(t, c.Endpoint)}, c.Briefing)
		body := string(<-bodies)
		for _, want := range c.has {
			if !strings.Contains(body, want) {
				t.Errorf("%s: no %s in %s", name, want, body)
			}
		}
		for _, unwanted := range append(c.lacks, "@") {
			if strings.Contains(body, unwanted) {
				t.Errorf("%s: %s in %s", name, unwanted, body)
			}
		}
		if p := status.Provider; p.ToolCalls != (c.Answers == ToolCalls) || p.Schemas == p.ToolCalls {
			t.Errorf("%s: it says that it is %+v", name, p)
		}
	}
}
