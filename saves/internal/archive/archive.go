// Package archive is the format of a save: a zip that holds a small header and a colony's record.
package archive

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"wheal/game"
)

// format is the version of the zip's layout. The record inside has the version of the rules.
const format = 1

// The limits, in bytes. Nothing past them is written, so every save that is made can be read.
const (
	MaxFile     = 128 << 20
	maxUnpacked = 512 << 20
	maxHeader   = 64 << 10
)

const headerName = "header.json"

// A Header is what a list of saves shows, kept apart so that it is read without the rest.
type Header struct {
	Format  int    `json:"format"`
	Rules   int    `json:"rules"`
	Name    string `json:"name,omitempty"` // what the player called the save
	Tick    int    `json:"tick"`
	Workers int    `json:"workers"`
}

type part struct {
	name string
	data *[]byte
}

func parts(r *game.Record) []part {
	return []part{{"start.cbor", &r.Start}, {"log.cbor", &r.Log}, {"state.cbor", &r.State}}
}

// Is reports whether a file begins as a save does. No TOML file can.
func Is(file []byte) bool { return bytes.HasPrefix(file, []byte("PK\x03\x04")) }

// Pack returns the save of a colony. It holds no date, so equal colonies give equal files.
func Pack(name string, c *game.Colony) ([]byte, error) {
	record := c.Record()
	header, err := json.Marshal(Header{format, record.Rules, name, c.Tick(), len(c.Workers())})
	if err != nil {
		return nil, err
	}
	if len(header) > maxHeader {
		return nil, errors.New("the name is too long")
	}
	if len(record.Start)+len(record.Log)+len(record.State) > maxUnpacked {
		return nil, errUnpacked
	}
	var file bytes.Buffer
	zipped := zip.NewWriter(&file)
	for _, p := range append([]part{{headerName, &header}}, parts(&record)...) {
		w, err := zipped.Create(p.name)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(*p.data); err != nil {
			return nil, err
		}
	}
	if err := zipped.Close(); err != nil {
		return nil, err
	}
	if file.Len() > MaxFile {
		return nil, ErrTooLarge
	}
	return file.Bytes(), nil
}

// ErrTooLarge is the refusal of a file of more than MaxFile bytes.
var ErrTooLarge = fmt.Errorf("the file is over the limit of %d MiB", MaxFile>>20)

var errUnpacked = fmt.Errorf("unpacked, the save is over the limit of %d MiB", maxUnpacked>>20)
