package world

import (
	"fmt"
	"slices"
	"strings"
)

// Names spells the values of an enumeration, which files store by name and never by number.
type Names[T ~uint8] struct {
	What  string   // what one value is called in a message, such as "item"
	Words []string // by value; an empty word is never offered to the reader
}

// Of returns the name of v.
func (n Names[T]) Of(v T) string {
	if int(v) >= len(n.Words) {
		return fmt.Sprintf("%s %d", n.What, v)
	}
	return n.Words[v]
}

// Parse sets v to the value named by text, or returns an error that lists the choices.
func (n Names[T]) Parse(text []byte, v *T) error {
	i := slices.Index(n.Words, string(text))
	if i < 0 {
		choices := slices.DeleteFunc(slices.Clone(n.Words), func(word string) bool { return word == "" })
		return fmt.Errorf("unknown %s %q: use one of %s", n.What, text, strings.Join(choices, ", "))
	}
	*v = T(i)
	return nil
}
