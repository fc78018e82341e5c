package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"wheal/game/script"
	"wheal/world"
)

const (
	keptMessages = 100
	mostGoals    = 20
)

// A Message is something that the script has said to the player. Its text is one plain line.
type Message struct {
	Tick int    `json:"tick"`
	Text string `json:"text"`
}

// A Goal is something that the script asks of the player. Its text is one plain line.
type Goal struct {
	Text string      `json:"text"`
	Done bool        `json:"done"`
	At   *world.Rect `json:"-" cbor:"At"` // a place to point out, or nil
}

type namedGoal struct {
	Name string
	Goal Goal
}

// A ScriptReport is how a colony's script stands.
type ScriptReport struct {
	Messages []Message `json:"messages"`
	Goals    []Goal    `json:"goals"`
	Outcome  Outcome   `json:"outcome"`
	Error    string    `json:"error,omitempty"`
}

// Messages returns the script's latest hundred messages, oldest first.
func (c *Colony) Messages() []Message { return append([]Message{}, c.script.Messages...) }

// Goals returns the script's goals, in the order in which they were first set.
func (c *Colony) Goals() []Goal {
	goals := make([]Goal, len(c.script.Goals))
	for i, named := range c.script.Goals {
		goals[i] = named.Goal
	}
	return goals
}

func (c *Colony) reportScript() *ScriptReport {
	if c.script.program == nil {
		return nil
	}
	return &ScriptReport{c.Messages(), c.Goals(), c.facts.Settled, c.script.Error}
}

// checkNews holds the text in a save to what a script could have said.
func (c *Colony) checkNews() error {
	texts := []string{c.script.Error}
	for _, message := range c.script.Messages {
		texts = append(texts, message.Text)
	}
	for _, goal := range c.Goals() {
		texts = append(texts, goal.Text)
	}
	if slices.ContainsFunc(texts, func(text string) bool { return text != script.Plain(text) }) {
		return errors.New("the script's messages are not plain text")
	}
	return cmp.Or(checkRange("messages", len(c.script.Messages), 0, keptMessages), checkRange("goals", len(c.script.Goals), 0, mostGoals))
}

func (c *Colony) scriptSay(call *script.Call) (starlark.Value, error) {
	words := make([]string, len(call.Args))
	for i, arg := range call.Args {
		if text, ok := starlark.AsString(arg); ok {
			words[i] = text
		} else {
			words[i] = arg.String()
		}
	}
	if len(call.Keywords) > 0 {
		return nil, errors.New("it takes no named arguments")
	}
	messages := append(c.script.Messages, Message{c.Tick(), script.Plain(strings.Join(words, " "))})
	c.script.Messages = messages[max(len(messages)-keptMessages, 0):]
	return starlark.None, nil
}

func (c *Colony) scriptGoal(call *script.Call) (starlark.Value, error) {
	var name, text string
	var at scriptArea
	var done starlark.Value = starlark.False
	if err := call.Unpack("name", &name, "text", &text, "at??", &at, "done?", &done); err != nil {
		return nil, err
	}
	goal := namedGoal{name, Goal{script.Plain(text), bool(done.Truth()), at.given}}
	if at.given != nil {
		if err := c.checkKey(Command{Area: *at.given}, "area", nil); err != nil {
			return nil, err
		}
	}
	switch i := slices.IndexFunc(c.script.Goals, func(g namedGoal) bool { return g.Name == name }); {
	case i >= 0:
		c.script.Goals[i] = goal
	case len(c.script.Goals) < mostGoals:
		c.script.Goals = append(c.script.Goals, goal)
	default:
		return nil, fmt.Errorf("there may be at most %d goals", mostGoals)
	}
	return starlark.None, nil
}

func (c *Colony) scriptDropGoal(call *script.Call) (starlark.Value, error) {
	var name string
	if err := call.Unpack("name", &name); err != nil {
		return nil, err
	}
	c.script.Goals = slices.DeleteFunc(c.script.Goals, func(g namedGoal) bool { return g.Name == name })
	return starlark.None, nil
}

func (c *Colony) scriptEnding(outcome Outcome) func(*script.Call) (starlark.Value, error) {
	return func(call *script.Call) (starlark.Value, error) {
		var because string
		if err := call.Unpack("text", &because); err != nil {
			return nil, err
		}
		c.settle(outcome, script.Plain(because))
		return starlark.None, nil
	}
}
