package game

import (
	"go.starlark.net/starlark"

	"wheal/game/internal/foreman"
	"wheal/game/script"
	"wheal/world"
)

// scriptForeman tells nothing of an intent but its id, so a script never sees a model's words.
func (c *Colony) scriptForeman(call *script.Call) (starlark.Value, error) {
	if err := call.Unpack(); err != nil || c.foreman == nil {
		return starlark.None, err
	}
	v := c.Foreman()
	path := make([]starlark.Value, len(v.Path))
	for i, p := range v.Path {
		path[i] = pointValue(p)
	}
	return recordAt(v.At, starlark.StringDict{
		"mode": starlark.String(v.Mode), "path": starlark.NewList(path), "intent": starlark.MakeInt(v.Current.ID),
		"degraded": starlark.Bool(v.Degraded.Fault != ""), "consulting": starlark.Bool(v.Consulting),
		// A replay must give the answer that the game did, so this does not ask who is following.
		"deciding": starlark.Bool(v.Mode != ForemanOff),
	}), call.Spend(orderCost + len(path))
}

func (c *Colony) scriptWakeForeman(call *script.Call) (starlark.Value, error) {
	reason, priority := "", 5
	if err := call.Unpack("reason", &reason, "priority?", &priority); err != nil {
		return nil, err
	}
	if err := checkRange("priority", priority, 1, foreman.TopPriority); err != nil {
		return nil, err
	}
	if c.foreman != nil {
		c.foreman.Wake(reason, priority)
	}
	return starlark.None, call.Spend(orderCost)
}

func (c *Colony) scriptRethink(call *script.Call) (starlark.Value, error) {
	if err := call.Unpack(); err != nil || c.foreman == nil {
		return starlark.None, err
	}
	c.foreman.Rethink("you are asked to think again")
	return starlark.None, call.Spend(orderCost)
}

func (c *Colony) scriptSendForeman(call *script.Call) (starlark.Value, error) {
	var to world.Point
	if err := call.Unpack("x", &to.X, "y", &to.Y); err != nil {
		return nil, err
	}
	return starlark.Bool(c.foreman != nil && c.tiles.Bounds().Contains(to) && c.foreman.Send(to)), call.Spend(orderCost)
}
