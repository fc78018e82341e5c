package browser

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall/js"
)

// ReadFile returns the text that local storage has under a key, or fs.ErrNotExist.
func ReadFile(key string) ([]byte, error) {
	item, err := storage("getItem", key)
	if err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

// WriteFile keeps text in local storage, whole or not at all.
func WriteFile(key string, text []byte) error {
	_, err := storage("setItem", key, string(text))
	return err
}

func storage(method string, args ...any) (_ js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage refused: %v", thrown)
		}
	}()
	// Where storage is forbidden the getter throws, which Value.Get would not catch.
	found := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !found.Truthy() {
		return js.Null(), errors.New("the browser has no storage")
	}
	return found.Call(method, args...), nil
}
