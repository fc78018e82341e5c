// Package scenario reads scenario files: a map drawn in characters, and orders, in TOML.
package scenario

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"wheal/game"
	"wheal/world"
)

// Load returns the colony that a scenario file describes. An error begins with the line at fault.
func Load(file []byte, beside Folder) (*game.Colony, error) {
	root, err := parse(file)
	if err != nil {
		return nil, err
	}
	setup := readSetup(root)
	script := readScript(root, beside)
	if root.source.err != nil {
		return nil, root.source.err
	}
	if script.Text != "" {
		setup.Script = &game.Script{Source: script.Text}
	}
	colony, err := game.New(setup)
	if entry, ok := errors.AsType[*game.SetupError](err); ok {
		name := strconv.Itoa(entry.Index)
		if entry.Key == "stock" {
			name = setup.Stock[entry.Index].Kind.String()
		}
		root.child(entry.Key, nil).child(name, nil).fail(entry.Err)
		return nil, root.source.err
	}
	return colony, script.Blame(err)
}

// Describe returns a scenario's name and what it says about itself, without founding its colony.
func Describe(file []byte) (name, about string, err error) {
	root, err := parse(file)
	if err != nil {
		return "", "", err
	}
	name, _ = root.table()["name"].(string)
	about, _ = root.table()["about"].(string)
	return name, about, nil
}

func decode(file []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	return text, err
}

func parse(file []byte) (value, error) {
	text, err := decode(file)
	if err != nil {
		return value{}, err
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return value{}, errors.New("this is neither a save nor a scenario in UTF-8 text")
	}
	if err := checkBulk(text); err != nil {
		return value{}, err
	}
	var document map[string]any
	err = toml.Unmarshal(text, &document)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		err = explain(syntax, text)
	}
	return value{raw: document, source: &source{text: text}}, err
}

func readSetup(root value) (setup game.Setup) {
	optional := []string{"name", "seed", "stock", "items", "systems", "orders", "difficulty", "cash", "about", "script", "script_file", "expect"}
	for key, v := range root.fields("a scenario", []string{"map"}, optional) {
		switch key {
		case "name":
			setup.Name = v.text()
		case "about":
			v.text()
		case "seed":
			setup.Seed = v.seed()
		case "map":
			setup.Map, setup.Workers = readMap(v)
		case "stock":
			setup.Stock = readStock(v)
		case "items":
			setup.Items = each(v, readHeap)
		case "systems":
			setup.Systems = each(v, value.text)
		case "orders":
			setup.Orders = each(v, readOrder)
		case "difficulty":
			setup.Difficulty = new(game.Difficulty)
			v.word(setup.Difficulty)
		case "cash":
			if setup.Cash = v.integer(); setup.Cash < 0 {
				v.failf("cannot be negative")
			}
		}
	}
	for _, key := range []string{"difficulty", "cash"} {
		if raw, ok := root.table()[key]; ok && !slices.Contains(setup.Systems, game.Economy.String()) {
			root.child(key, raw).failf("that needs %q among the systems", game.Economy)
		}
	}
	return setup
}

func readStock(stock value) (loads []world.Load) {
	for name, count := range stock.entries() {
		load := world.Load{Count: count.integer()}
		load.Kind = readKind(stock.child(name, name))
		loads = append(loads, load)
	}
	return loads
}

func readHeap(item value) (heap world.Heap) {
	for key, v := range item.fields("an item", []string{"kind", "count", "x", "y"}, nil) {
		switch key {
		case "kind":
			heap.Kind = readKind(v)
		case "count":
			heap.Count = v.integer()
		case "x":
			heap.At.X = v.integer()
		case "y":
			heap.At.Y = v.integer()
		}
	}
	return heap
}

func readKind(v value) (kind world.Item) {
	v.word(&kind)
	return kind
}
