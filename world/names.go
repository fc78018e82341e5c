package world

import (
	"bytes"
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

// Join writes a list of values as their names with commas between.
func (n Names[T]) Join(values []T) []byte {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = n.Of(v)
	}
	return []byte(strings.Join(words, ","))
}

// Split is the inverse of Join.
func (n Names[T]) Split(text []byte) (values []T, err error) {
	for word := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		values = append(values, 0)
		if err := n.Parse(word, &values[len(values)-1]); err != nil {
			return nil, err
		}
	}
	return values, nil
}
