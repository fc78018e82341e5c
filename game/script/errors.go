package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// longestText is the most characters that Plain lets through.
const longestText = 400

// Plain makes a script's text fit to show: one line of bounded length, with nothing in it that could
// drive a terminal.
func Plain(text string) string {
	chars := []rune(strings.Join(strings.Fields(text), " "))
	if len(chars) > longestText {
		chars = append(chars[:longestText-1], '…')
	}
	for i, char := range chars {
		if unicode.IsControl(char) || unicode.Is(unicode.Bidi_Control, char) {
			chars[i] = unicode.ReplacementChar
		}
	}
	return string(chars)
}

// An Error is a fault in a program, and its line.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

func atLine(at syntax.Position, cause string) error { return &Error{int(at.Line), Plain(cause)} }

// located gives any of Starlark's errors the line of the program on which it arose.
func located(err error) error {
	if bad, ok := errors.AsType[syntax.Error](err); ok {
		return atLine(bad.Pos, bad.Msg)
	}
	if bad, ok := errors.AsType[resolve.ErrorList](err); ok {
		return atLine(bad[0].Pos, bad[0].Msg)
	}
	if failed, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range slices.Backward(failed.CallStack) {
			if frame.Pos.Filename() == fileName {
				return atLine(frame.Pos, strings.TrimPrefix(failed.Msg, "Starlark computation cancelled: "))
			}
		}
	}
	return err
}
