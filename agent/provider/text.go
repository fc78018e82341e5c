package provider

import (
	"encoding/json"
	"regexp"
	"strings"

	"wheal/agent"
)

const longestSearched = 16 << 10 // bytes; the search is quadratic at worst

var (
	thoughts = regexp.MustCompile(`(?s)^.*</think>|<think>.*$`)
	// What stands before the arguments in dig_v1({...}) or <function=dig_v1>{...}.
	caller = regexp.MustCompile(`([\w@.]+)\($|<function=([\w@.]+)>\s*$`)
	// A choice in an object that was never finished.
	unfinished = regexp.MustCompile(`"choice"\s*:\s*("(?:[^"\\]|\\.)*")`)
	bareCall   = regexp.MustCompile(`^([\w@.]+)\(\)$`)
)

func withoutThoughts(text string) string {
	return strings.TrimSpace(thoughts.ReplaceAllString(text, ""))
}

// callsIn finds the calls or the choice in an answer that is text, whatever is wrapped round them.
func callsIn(text string, r agent.Request) (calls []wireCall) {
	text = text[:min(len(text), longestSearched)]
	for at := 0; at < len(text); at++ {
		if text[at] != '{' {
			continue
		}
		var object json.RawMessage
		if json.NewDecoder(strings.NewReader(text[at:])).Decode(&object) != nil {
			continue
		}
		var w wireCall
		if name := caller.FindStringSubmatch(text[max(0, at-80):at]); name != nil {
			w = wireCall{Name: name[1] + name[2], Arguments: object}
		} else if _ = json.Unmarshal(object, &w); w.Choice == nil && w.Function == nil && w.Name+w.Tool == "" {
			continue // there may be one inside it
		}
		if calls, at = append(calls, w), at+len(object)-1; w.Choice != nil {
			return calls[len(calls)-1:]
		}
	}
	if len(calls) > 0 {
		return calls
	}
	if found := unfinished.FindStringSubmatch(text); found != nil {
		return []wireCall{{Choice: json.RawMessage(found[1])}}
	}
	if found := bareCall.FindStringSubmatch(text); found != nil {
		return []wireCall{{Name: found[1]}}
	}
	if choice, ok := choiceLabelled(text, r); ok {
		return []wireCall{{Name: choice.Call.Tool, Arguments: json.RawMessage(choice.Call.Args)}}
	}
	return nil
}

func choiceLabelled(label string, r agent.Request) (agent.Choice, bool) {
	const wrapping = " \t\r\n-*.\"'`"
	for _, choice := range r.Choices {
		if strings.EqualFold(strings.Trim(label, wrapping), strings.Trim(choice.Label, wrapping)) {
			return choice, true
		}
	}
	return agent.Choice{}, false
}
