package bt_test

import (
	"slices"
	"strings"
	"testing"

	"wheal/bt"
)

func refused(t *testing.T, r *bt.Registry[*puppet], root bt.Node, layout *bt.Layout, want string) {
	t.Helper()
	if _, err := r.Build(root, layout); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error is %v, want one with %q", err, want)
	}
}

func TestBadTreesAreRefused(t *testing.T) {
	r, dig := newRegistry(), bt.Do("dig")
	r.Define(bt.Sequence("loop", bt.Subtree("loop")))
	for want, root := range map[string]bt.Node{
		`"a" > "b" > "fly": unknown action "fly"`: bt.Sequence("a", dig, bt.Succeed("b", bt.Do("fly"))),
		`unknown condition "snow"`:                bt.Guard("g", "snow", dig),
		`unknown chooser "whim"`:                  bt.Chosen("c", "whim", dig),
		`unknown director "fate"`:                 {Kind: bt.KindDirected, Name: "d", Uses: "fate", Children: []bt.Node{dig}},
		`unknown tree "oak"`:                      bt.Subtree("oak"),
		`unknown kind`:                            {Name: "blank"},
		`contains itself`:                         bt.Subtree("loop"),
		`needs a name`:                            dig.Named(""),
		`needs children`:                          bt.Selector("s"),
		`wrong number of children`:                {Kind: bt.KindInvert, Name: "i"},
		`count of 0`:                              bt.Wait("w", 0),
		`too many nodes`:                          bt.Sequence("s", slices.Repeat([]bt.Node{dig}, 65535)...),
	} {
		refused(t, r, root, nil, want)
	}
}

func TestBadRegistrationsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*bt.Registry[*puppet], *bt.Layout){
		`action "dig" is registered twice`: func(r *bt.Registry[*puppet], _ *bt.Layout) { r.Instant("dig", func(*puppet) bool { return true }) },
		`has no Tick`:                      func(r *bt.Registry[*puppet], _ *bt.Layout) { r.Action("nothing", nil) },
		`has no Choose`:                    func(r *bt.Registry[*puppet], _ *bt.Layout) { r.Chooser("c", bt.Chooser[*puppet]{}) },
		`condition "c" is nil`:             func(r *bt.Registry[*puppet], _ *bt.Layout) { r.Condition("c", nil) },
		`key "k" is added twice`:           func(_ *bt.Registry[*puppet], l *bt.Layout) { bt.NewKey[bool](l, "k"); bt.NewKey[bool](l, "k") },
		`key "k": string is not`:           func(_ *bt.Registry[*puppet], l *bt.Layout) { bt.NewKey[string](l, "k") },
	} {
		r, layout := newRegistry(), &bt.Layout{}
		spoil(r, layout)
		refused(t, r, bt.Do("dig"), layout, want)
	}
}

func withState[S any]() *bt.Registry[*puppet] {
	r := bt.NewRegistry[*puppet]()
	bt.Register(r, "a", bt.Action[*puppet, S]{Tick: func(*puppet, *S, int) bt.Status { return bt.Running }})
	return r
}

func TestStateMustBeAlikeOnEveryTarget(t *testing.T) {
	type gapInside struct {
		A int32
		B int64
	}
	type gapAtEnd struct {
		A int64
		B int32
	}
	type filled struct {
		A int64
		B bool
		_ [7]byte
	}
	refused(t, withState[struct{ N int }](), bt.Do("a"), nil, "int is not")
	refused(t, withState[[2]*int32](), bt.Do("a"), nil, "*int32 is not")
	refused(t, withState[float64](), bt.Do("a"), nil, "float64 is not")
	refused(t, withState[gapInside](), bt.Do("a"), nil, "padding")
	refused(t, withState[gapAtEnd](), bt.Do("a"), nil, "padding")
	puppetOf(t, withState[[2]filled](), bt.Do("a"), nil).run(t, 1, bt.Running, "")
}
