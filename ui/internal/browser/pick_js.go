package browser

import (
	"errors"
	"syscall/js"
)

// Pick asks the player for a file of at most so many bytes. If one is chosen, it comes later on the channel.
func Pick(extension string, most int) <-chan Picked {
	picked, input := make(chan Picked, 1), document().Call("createElement", "input")
	input.Set("type", "file")
	input.Set("accept", extension)
	input.Set("onchange", callback(func(js.Value) {
		file := input.Get("files").Index(0)
		if !file.Truthy() {
			return
		}
		name := file.Get("name").String()
		// A byte too many is enough for the reader to refuse it.
		file.Call("slice", 0, most+1).Call("arrayBuffer").Call("then", callback(func(buffer js.Value) {
			data := make([]byte, buffer.Get("byteLength").Int())
			js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
			picked <- Picked{name, data, nil}
		}), callback(func(failure js.Value) {
			picked <- Picked{name, nil, errors.New(name + ": " + failure.Get("message").String())}
		}))
	}))
	input.Call("click")
	return picked
}
