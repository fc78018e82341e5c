package game

import (
	"errors"
	"fmt"
	"slices"
	"sort"

	"go.starlark.net/starlark"

	"wheal/game/script"
	"wheal/world"
	"wheal/world/keyed"
)

const mostTimers = 100

// scriptFunctions are all that a script can do. docs/scripts.md describes each.
func (c *Colony) scriptFunctions() script.Functions {
	return script.Functions{
		"say":       c.scriptSay,
		"print":     c.scriptSay,
		"goal":      c.scriptGoal,
		"drop_goal": c.scriptDropGoal,
		"win":       c.scriptEnding(Won),
		"lose":      c.scriptEnding(Lost),
		"order":     c.scriptOrder,
		"refusal":   c.scriptRefusal,
		"after":     c.scriptAfter,
		"random":    c.scriptRandom,

		"foreman":      c.scriptForeman,
		"wake_foreman": c.scriptWakeForeman,
		"send_foreman": c.scriptSendForeman,
		"rethink":      c.scriptRethink,

		"now":       fact(func() starlark.Value { return starlark.MakeInt(c.Tick()) }),
		"raining":   fact(func() starlark.Value { return starlark.Bool(c.Raining()) }),
		"bounds":    fact(func() starlark.Value { return areaValue(c.tiles.Bounds()) }),
		"depot":     fact(func() starlark.Value { return pointValue(c.tiles.Depot()) }),
		"tile":      tileFact(func(p world.Point) starlark.Value { return starlark.String([]byte{c.Map().At(p).Char()}) }),
		"fixture":   tileFact(func(p world.Point) starlark.Value { return starlark.String(c.fixtureName(p)) }),
		"find":      c.scriptFind,
		"reachable": c.scriptReachable,
		"orders":    c.scriptOrders,
		"stock":     c.scriptStock,
		"workers":   c.scriptWorkers,
		"worker":    c.scriptWorker,
		"creatures": c.scriptCreatures,
		"seen":      tileFact(func(p world.Point) starlark.Value { return starlark.Bool(c.tiles.Bounds().Contains(p) && c.Seen(p)) }),
		"creaks":    c.scriptCreaks,

		"day":   fact(func() starlark.Value { return starlark.MakeInt(c.Day()) }),
		"cash":  fact(func() starlark.Value { return starlark.MakeInt(c.Cash()) }),
		"price": kindFact(func(kind world.Item) int { sell, _ := c.Price(kind); return sell }),
		"cost":  kindFact(func(kind world.Item) int { _, buy := c.Price(kind); return buy }),
		"sold":  kindFact(c.Sold),
		"kept":  kindFact(c.Kept),
	}
}

// fact makes a function that takes nothing.
func fact(answer func() starlark.Value) func(*script.Call) (starlark.Value, error) {
	return func(call *script.Call) (starlark.Value, error) { return answer(), call.Unpack() }
}

// tileFact makes a function of x and y.
func tileFact(answer func(world.Point) starlark.Value) func(*script.Call) (starlark.Value, error) {
	return func(call *script.Call) (starlark.Value, error) {
		var p world.Point
		err := call.Unpack("x", &p.X, "y", &p.Y)
		return answer(p), err
	}
}

// kindFact makes a function of a kind of item.
func kindFact(answer func(world.Item) int) func(*script.Call) (starlark.Value, error) {
	return func(call *script.Call) (starlark.Value, error) {
		var kind world.Item
		err := call.Unpack("kind", scriptWord{&kind})
		return starlark.MakeInt(answer(kind)), err
	}
}

func (c *Colony) scriptAfter(call *script.Call) (starlark.Value, error) {
	var ticks int
	var function starlark.Callable
	if err := call.Unpack("ticks", &ticks, "function", &function); err != nil {
		return nil, err
	}
	if err := checkRange("ticks", ticks, 1, maxTick-c.Tick()); err != nil {
		return nil, err
	}
	s := &c.script
	name, ok := s.program.NameOf(function)
	if !ok {
		return nil, errors.New("it needs a function of the top level, written as def name(state)")
	}
	if len(s.Timers) >= mostTimers {
		return nil, fmt.Errorf("at most %d calls may be waiting", mostTimers)
	}
	due := timer{c.Tick() + ticks, name}
	s.Timers = slices.Insert(s.Timers, sort.Search(len(s.Timers), func(i int) bool { return s.Timers[i].Tick > due.Tick }), due)
	return starlark.None, nil
}

func (c *Colony) scriptRandom(call *script.Call) (starlark.Value, error) {
	var n int
	if err := call.Unpack("n", &n); err != nil {
		return nil, err
	}
	if n < 1 {
		return nil, fmt.Errorf("n is %d, and must be at least 1", n)
	}
	c.script.Draws++
	return starlark.MakeInt(keyed.New(c.facts.WorldSeed, 0, "script").IntN(c.script.Draws, n)), nil
}
