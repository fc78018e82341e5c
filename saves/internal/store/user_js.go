package store

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"syscall/js"
	"time"
)

// local keeps each file as one item of local storage: its date in milliseconds, a comma, and its
// bytes in base64. Unlike IndexedDB, that is written at once, so a page that is closing can save.
type local struct{}

const keyPrefix = "wheal/saves/"

// User returns the store in the browser.
func User() (Store, error) { return local{}, nil }

// storage lends local storage to use, and turns what the browser throws into an error.
func storage(use func(js.Value)) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = fmt.Errorf("the browser does not let this page keep saves: %s", thrown.Get("message"))
			if thrown.Get("name").String() == "QuotaExceededError" {
				err = errors.New("the browser's room for saves is full: export and delete some on the Load screen")
			}
		default:
			panic(thrown)
		}
	}()
	// Where storage is forbidden the getter throws, which Value.Get would not catch.
	found := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !found.Truthy() {
		return errors.New("the browser has no storage for saves")
	}
	use(found)
	return nil
}

func (local) List() (items []Item, err error) {
	err = storage(func(s js.Value) {
		for i := range s.Get("length").Int() {
			key := s.Call("key", i)
			if name, ours := strings.CutPrefix(key.String(), keyPrefix); ours {
				stamp, _, _ := strings.Cut(s.Call("getItem", key).String(), ",")
				milliseconds, _ := strconv.ParseInt(stamp, 10, 64) // one without a date is the oldest
				items = append(items, Item{name, time.UnixMilli(milliseconds)})
			}
		}
	})
	slices.SortFunc(items, func(a, b Item) int { return strings.Compare(a.Name, b.Name) })
	return items, err
}

type heldFile struct{ *bytes.Reader }

func (heldFile) Close() error { return nil }

func (local) Open(name string) (File, error) {
	var item js.Value
	if err := storage(func(s js.Value) { item = s.Call("getItem", keyPrefix+name) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	_, text, _ := strings.Cut(item.String(), ",")
	data, _ := base64.StdEncoding.DecodeString(text) // what is left of a damaged one is refused as a save
	return heldFile{bytes.NewReader(data)}, nil
}

func (local) Write(name string, data []byte, date time.Time) error {
	item := fmt.Sprint(date.UnixMilli(), ",", base64.StdEncoding.EncodeToString(data))
	return storage(func(s js.Value) { s.Call("setItem", keyPrefix+name, item) })
}

func (local) Remove(name string) error {
	return storage(func(s js.Value) { s.Call("removeItem", keyPrefix+name) })
}

func (local) Where(string) string { return "this browser" }
