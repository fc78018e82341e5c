package scenario

import (
	"encoding"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A value is one part of the document, which knows where it stands. Reading it as the wrong
// thing records an error in its source and gives a zero.
type value struct {
	raw    any      // as the TOML decoder gives it
	path   []string // the keys and list positions that lead to it
	source *source
}

func (v value) child(name string, raw any) value {
	return value{raw, append(slices.Clip(v.path), name), v.source}
}

func (v value) fail(err error) { v.source.fail(v.path, 0, err) }

func (v value) failf(format string, args ...any) { v.fail(fmt.Errorf(format, args...)) }

func as[T any](v value, what string) T {
	typed, ok := v.raw.(T)
	if !ok {
		v.failf("must be %s", what)
	}
	return typed
}

func (v value) text() string { return as[string](v, "text in quotes") }

func (v value) flag() bool { return as[bool](v, "true or false, without quotes") }

// integer keeps to 32 bits, so that a file means the same on every processor.
func (v value) integer() int {
	n := as[int64](v, "a whole number, without quotes")
	if n < math.MinInt32 || n > math.MaxInt32 {
		v.failf("%d is out of range", n)
	}
	return int(n)
}

func (v value) seed() uint64 {
	n := as[int64](v, "a whole number, without quotes")
	if n < 0 {
		v.failf("cannot be negative")
	}
	return uint64(n)
}

// word reads one of a fixed set of names.
func (v value) word(into encoding.TextUnmarshaler) {
	text := v.text()
	if text == "" {
		v.fail(errors.New("cannot be empty"))
	}
	if err := into.UnmarshalText([]byte(text)); err != nil {
		v.fail(err)
	}
}

// each reads a list, as far as the first error.
func each[T any](v value, read func(value) T) []T {
	raws := as[[]any](v, "a list in square brackets")
	list := make([]T, 0, len(raws))
	for i := 0; i < len(raws) && v.source.err == nil; i++ {
		list = append(list, read(v.child(strconv.Itoa(i), raws[i])))
	}
	return list
}

func (v value) table() map[string]any { return as[map[string]any](v, "a table, as in { key = value }") }

// entries yields a table's values in the order of their keys.
func (v value) entries() iter.Seq2[string, value] {
	table := v.table()
	return func(yield func(string, value) bool) {
		for _, key := range slices.Sorted(maps.Keys(table)) {
			if !yield(key, v.child(key, table[key])) {
				return
			}
		}
	}
}

// fields is entries for a table that has every required key and no key but those listed.
func (v value) fields(what string, required, optional []string) iter.Seq2[string, value] {
	for key, field := range v.entries() {
		if !slices.Contains(required, key) && !slices.Contains(optional, key) {
			field.failf("unknown key: %s takes %s", what, strings.Join(slices.Concat(required, optional), ", "))
		}
	}
	for _, key := range required {
		if _, ok := v.table()[key]; !ok {
			v.failf("%s needs the key %q", what, key)
		}
	}
	return v.entries()
}
