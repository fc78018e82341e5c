package provider

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"

	"wheal/agent"
)

const largestBody = 1 << 20

// exchange makes one HTTP request, and returns the body of a good response or a reply with trouble.
func (c *client) exchange(ctx context.Context, method, path string, body []byte) ([]byte, agent.Reply) {
	if strings.ContainsFunc(c.key, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, unsent(agent.Unauthorised, KeyVariable+" has a space in it, or a character that no key has")
	}
	request, err := http.NewRequestWithContext(ctx, method, c.base.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return nil, failure(err)
	}
	request.Header.Set("Accept", "application/json")
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if c.key != "" {
		request.Header.Set("Authorization", "Bearer "+c.key)
	}
	if runtime.GOOS == "js" { // a browser follows redirects itself
		request.Header.Set("js.fetch:redirect", "error")
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, failure(err)
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(io.LimitReader(response.Body, largestBody+1))
	text, size := bytes.TrimPrefix(text, []byte("\ufeff")), len(text)
	switch status := response.StatusCode; {
	case method == http.MethodGet && (status == http.StatusNotFound || status == http.StatusMethodNotAllowed):
		return nil, agent.Reply{} // it is there, though it keeps no list of models
	case status/100 != 2:
		return nil, c.refusal(status, response.Header, text)
	case err != nil:
		return nil, failure(err)
	case size > largestBody && method == http.MethodPost:
		return nil, troubled(agent.TooLarge, "the response is over a megabyte")
	}
	if message, code := errorIn(text); message != "" {
		return nil, c.refusal(code, response.Header, text)
	}
	return text, agent.Reply{}
}

func troubled(f agent.Fault, detail string) agent.Reply {
	return agent.Reply{Trouble: agent.Trouble{Fault: f, Detail: detail}}
}

// unsent is trouble that used no tokens.
func unsent(f agent.Fault, detail string) agent.Reply {
	reply := troubled(f, detail)
	reply.Usage = &agent.Usage{}
	return reply
}

// failure names what went wrong in words of its own, since Go's have the address in them.
func failure(err error) agent.Reply {
	_, unnamed := errors.AsType[*net.DNSError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	op, _ := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return troubled(agent.TimedOut, "no answer in time")
	case unnamed:
		return unsent(agent.Unreachable, "there is no such host")
	case untrusted:
		return unsent(agent.Unreachable, "its certificate is not trusted")
	case errors.Is(err, http.ErrSchemeMismatch):
		return unsent(agent.Unreachable, "it speaks http, not https")
	case op != nil && (op.Op == "dial" || op.Op == "proxyconnect"):
		return unsent(agent.Unreachable, "nothing is listening at that address")
	}
	return troubled(agent.Unreachable, "the connection broke")
}
