package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"os"

	"wheal/world"
)

// A trace writes events as JSON Lines, and keeps its first error. The zero trace writes nothing.
type trace struct {
	file   *os.File
	buffer *bufio.Writer
	lines  *json.Encoder
	err    error
}

// createTrace writes in place, so that the path may be a pipe or a terminal.
func createTrace(path string) (*trace, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, cannotTrace(err)
	}
	buffer := bufio.NewWriter(file)
	return &trace{file: file, buffer: buffer, lines: json.NewEncoder(buffer)}, nil
}

func (t *trace) write(events []world.Event) {
	if t.file == nil {
		return
	}
	for _, event := range events {
		t.err = cmp.Or(t.err, t.lines.Encode(event))
	}
}

func (t *trace) failed() bool { return t.err != nil }

func (t *trace) close() error {
	if t.file == nil {
		return nil
	}
	if err := cmp.Or(t.err, t.buffer.Flush(), t.file.Close()); err != nil {
		return cannotTrace(err)
	}
	return nil
}

func cannotTrace(err error) error { return fmt.Errorf("cannot write the trace: %w", err) }
