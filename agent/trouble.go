package agent

import (
	"strings"
	"unicode"
)

// A Fault is the name of a reason for refusing an answer, or for having none.
type Fault string

// The faults of an answer, which is refused.
const (
	NoCall       Fault = "no call"
	CutShort     Fault = "cut short"
	TooLarge     Fault = "too large"
	TooOld       Fault = "too old"
	UnknownTool  Fault = "unknown tool"
	BadArguments Fault = "bad arguments"
	NotAllowed   Fault = "not allowed" // by the tool's guard
)

// The faults of a provider, which leave the session degraded until it answers again.
const (
	Unreachable  Fault = "unreachable"
	Loading      Fault = "loading"
	RateLimited  Fault = "rate limited"
	Unauthorised Fault = "unauthorised"
	Redirected   Fault = "redirected"
	Rejected     Fault = "request rejected"
	ServerError  Fault = "server error"
	Garbled      Fault = "garbled"
	TimedOut     Fault = "timed out"
	ProbeFailed  Fault = "probe failed"
	BudgetSpent  Fault = "budget spent"
)

func (f Fault) ofAnswer() bool {
	switch f {
	case NoCall, CutShort, TooLarge, TooOld, UnknownTool, BadArguments, NotAllowed:
		return true
	}
	return false
}

// A Trouble is a fault and its particulars. The zero value is no trouble.
type Trouble struct {
	Fault  Fault  `cbor:",omitempty"`
	Detail string `cbor:",omitempty"`
}

func (t Trouble) String() string {
	if t.Detail == "" {
		return string(t.Fault)
	}
	return string(t.Fault) + ": " + t.Detail
}

// Plain returns t with its words made one short line that is safe to print.
func (t Trouble) Plain() Trouble { return Trouble{Fault(plain(string(t.Fault))), plain(t.Detail)} }

const longestText = 200 // characters

// plain makes outside text one short line, with nothing in it that a terminal would obey.
func plain(text string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, "?"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	})
	letters := []rune(strings.Join(words, " "))
	if len(letters) > longestText {
		letters = append(letters[:longestText-1], '…')
	}
	return string(letters)
}
