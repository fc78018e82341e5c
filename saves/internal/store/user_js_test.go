package store

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"syscall/js"
	"testing"
	"time"
)

// pretendStorage gives Node a local storage that holds no item of more than a hundred characters.
func pretendStorage() {
	js.Global().Call("eval", `{
		const items = new Map([["another/page", "x"]]);
		Object.defineProperty(globalThis, "localStorage", { configurable: true, value: {
			get length() { return items.size },
			key: i => [...items.keys()][i],
			getItem: key => items.get(key) ?? null,
			removeItem: key => items.delete(key),
			setItem(key, text) {
				if (text.length > 100) throw new DOMException("full", "QuotaExceededError");
				items.set(key, text);
			},
		}});
	}`)
}

func TestTheBrowserKeepsFilesAndLosesNoneWhenFull(t *testing.T) {
	pretendStorage()
	s, date := local{}, time.UnixMilli(1_700_000_000_123)
	if err := errors.Join(s.Write("b", []byte("\x00\xff,"), date), s.Write("a", nil, date), s.Remove("a")); err != nil {
		t.Fatal(err)
	}
	if err := s.Write("b", make([]byte, 100), time.Now()); err == nil || !strings.Contains(err.Error(), "is full") {
		t.Errorf("a write past the quota: %v", err)
	}
	if items, err := s.List(); err != nil || len(items) != 1 || items[0] != (Item{"b", date}) {
		t.Errorf("listed %v, %v", items, err)
	}
	f, err := s.Open("b")
	if err != nil {
		t.Fatal(err)
	}
	if data, _ := io.ReadAll(io.NewSectionReader(f, 0, f.Size())); string(data) != "\x00\xff," {
		t.Errorf("read %q", data)
	}
	if _, err := s.Open("a"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a removed file opens with %v", err)
	}
}

func TestABrowserThatForbidsStorageSaysSo(t *testing.T) {
	js.Global().Call("eval", `Object.defineProperty(globalThis, "localStorage", {
		configurable: true, get() { throw new DOMException("denied", "SecurityError") } })`)
	if _, err := (local{}).List(); err == nil || !strings.Contains(err.Error(), "denied") {
		t.Errorf("got %v", err)
	}
}
