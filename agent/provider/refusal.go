package provider

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"time"

	"wheal/agent"
)

const longestRetry = time.Hour

// refusal names an HTTP status, or the code of an error that came inside a 200.
func (c *client) refusal(status int, header http.Header, body []byte) agent.Reply {
	message, _ := errorIn(body)
	fault := agent.ServerError
	switch {
	case status/100 == 3:
		fault, message = agent.Redirected, "redirects are not followed; give the final address"
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		// Its own message is dropped: services quote a part of the key.
		fault, message = agent.Unauthorised, map[agent.Kind]string{
			agent.Local:  "it wants a key, and a local server is never sent one",
			agent.Proxy:  "it wants a key, and was sent none; see " + KeyVariable,
			agent.Hosted: "it refused the key in " + KeyVariable,
		}[c.kind]
	case status == http.StatusTooManyRequests:
		fault = agent.RateLimited
	case status == http.StatusServiceUnavailable:
		fault = agent.Loading
	case status/100 == 4:
		fault = agent.Rejected
	}
	reply := troubled(fault, cmp.Or(message, strings.TrimSpace(strconv.Itoa(status)+" "+http.StatusText(status))))
	reply.RetryAfter = retryAfter(header.Get("Retry-After"))
	if fault != agent.ServerError { // which may have come after the work was done
		reply.Usage = &agent.Usage{}
	}
	return reply
}

// errorIn returns the error that a body reports, in any of the shapes that servers use.
func errorIn(body []byte) (message string, code int) {
	var outer struct {
		Error           any
		Object, Message any
		Code, Detail    any
	}
	if json.Unmarshal(body, &outer) != nil {
		return "", 0
	}
	words, number := outer.Detail, outer.Code
	if outer.Object == "error" {
		words = outer.Message
	}
	switch inner := outer.Error.(type) {
	case string:
		words = inner
	case map[string]any:
		if words, number = inner["message"], inner["code"]; len(inner) > 0 && (words == nil || words == "") {
			words = "it gave no reason"
		}
		if number == "invalid_api_key" {
			number = float64(http.StatusUnauthorized)
		}
	}
	message, _ = words.(string)
	status, _ := number.(float64)
	return message, int(min(max(status, 0), 999))
}

// retryAfter reads a number of seconds or a date.
func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, longestRetry.Seconds()) * float64(time.Second))
	}
	if when, err := http.ParseTime(header); err == nil {
		return min(max(time.Until(when), 0), longestRetry)
	}
	return 0
}
