// Package provider asks a model at any endpoint that speaks OpenAI's chat completions: llama.cpp,
// Ollama, LM Studio, vLLM, a proxy or a hosted service.
//
// It follows no redirect. What it reports never holds the key or the address, so it may be saved.
package provider

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"

	"wheal/agent"
)

// KeyVariable is the environment variable that a key comes from. There is no other way to give one.
const KeyVariable = "WHEAL_MODEL_KEY"

// Answers is the form in which a model is asked to answer. Either is understood, whichever was asked for.
type Answers string

// The forms. Small models need the first.
const (
	JSONSchema Answers = ""
	ToolCalls  Answers = "tools"
)

// An Endpoint is where a model is, and how to speak to it.
type Endpoint struct {
	URL     string // such as http://localhost:8080; one with no path gets /v1
	Model   string // may be empty if the server has only one
	Answers Answers
	Proxy   bool // it holds the credential itself, and is sent none even if there is a key
	Price   Price
}

// A Price is the cost of one token, in the unit of the budget's Cost.
type Price struct{ Prompt, Answer int64 }

type client struct {
	Endpoint
	base *url.URL
	kind agent.Kind
	key  string
	http *http.Client
}

// New returns the provider at an endpoint, which it does not contact. It is local if the address is
// a loopback one; otherwise it is hosted if there is a key to send, and a proxy if not.
func New(e Endpoint) (agent.Provider, error) {
	base, err := parseAddress(e.URL)
	if err != nil {
		return nil, err
	}
	if e.Answers != JSONSchema && e.Answers != ToolCalls {
		return nil, fmt.Errorf("there is no form of answer called %q", e.Answers)
	}
	e.Model = strings.TrimSpace(e.Model)
	c := &client{Endpoint: e, base: base, kind: agent.Proxy}
	// Requests are seconds apart, and with no idle connections there is nothing to close.
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}
	switch key := strings.TrimSpace(os.Getenv(KeyVariable)); {
	case isLoopback(base.Hostname()):
		c.kind, transport.Proxy = agent.Local, nil
	case !e.Proxy && key != "":
		c.kind, c.key = agent.Hosted, key
	}
	c.http = &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return c, nil
}

func (c *client) Capabilities() agent.Capabilities {
	return agent.Capabilities{
		Kind: c.kind, Name: cmp.Or(c.Model, c.base.Host), ToolCalls: c.Answers == ToolCalls, Schemas: c.Answers == JSONSchema,
	}
}

func (c *client) Ask(ctx context.Context, r agent.Request) agent.Pending {
	body, _ := c.encode(r)
	return agent.Background(func() agent.Reply {
		text, reply := c.exchange(ctx, http.MethodPost, "chat/completions", body)
		if reply.Trouble.Fault == "" {
			reply = c.read(text, r)
		}
		return c.redact(reply)
	})
}

// Probe asks for the list of models, which costs no tokens.
func (c *client) Probe(ctx context.Context) agent.Pending {
	return agent.Background(func() agent.Reply {
		_, reply := c.exchange(ctx, http.MethodGet, "models", nil)
		return c.redact(reply)
	})
}

// redact takes the key and the address out of whatever a server may have echoed them in.
func (c *client) redact(r agent.Reply) agent.Reply {
	secrets := []string{c.base.Host, "[address]", c.base.Hostname(), "[address]"}
	if c.key != "" {
		secrets = append(secrets, c.key, "[key]")
	}
	hide := strings.NewReplacer(secrets...).Replace
	r.Why, r.Trouble.Detail = hide(r.Why), hide(r.Trouble.Detail)
	if len(c.key) >= shortestSecret {
		for n, call := range r.Calls {
			r.Calls[n] = agent.Call{Tool: hide(call.Tool), Args: hide(call.Args)}
		}
	}
	return r
}

// A shorter key is a placeholder, such as "x", and hiding it would spoil good calls.
const shortestSecret = 8
