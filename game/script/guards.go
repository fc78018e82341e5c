package script

import (
	"cmp"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The guards have names that no program can spell, and so none can redefine.
const (
	guardWhole  = "<whole>"  // a value that will be visited
	guardSearch = "<search>" // the y of x in y
	guardLoop   = "<loop>"   // the test of a while, which otherwise has no line to blame
	guardCall   = "<call>"   // a function that will be called
	guardLeft   = "<left>"   // the x of x + y
	guardRight  = "<right>"  // the y of x += y
)

var guards = starlark.StringDict{
	guardWhole:  newGuard(func(b *Budget, v starlark.Value) (starlark.Value, error) { return v, b.weigh(v) }),
	guardSearch: newGuard(func(b *Budget, v starlark.Value) (starlark.Value, error) { return v, b.search(v) }),
	guardLoop:   newGuard(func(_ *Budget, v starlark.Value) (starlark.Value, error) { return v, nil }),
	guardCall:   newGuard(func(b *Budget, v starlark.Value) (starlark.Value, error) { return b.metered(v), nil }),
	guardLeft:   newGuard(newOperand),
	guardRight:  newGuard(newOperand),
}

func newGuard(guard func(*Budget, starlark.Value) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin("guard", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return guard(budgetOf(thread), args[0])
	})
}

// metered makes a built-in function or method pay for its arguments and its result.
func (b *Budget) metered(callee starlark.Value) starlark.Value {
	builtin, ok := callee.(*starlark.Builtin)
	if !ok || builtin == starlark.Universe["len"] {
		return callee
	}
	return starlark.NewBuiltin(builtin.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		err := b.weigh(args...)
		if name := builtin.Name(); name != "append" && name != "pop" {
			err = cmp.Or(err, b.search(builtin.Receiver()))
		}
		for _, keyword := range keywords {
			err = cmp.Or(err, b.weigh(keyword[1]))
		}
		if err != nil {
			return nil, err
		}
		return b.admit(builtin.CallInternal(thread, args, keywords))
	})
}

// An operand is a value of a type that Starlark does not know, so that it is asked to do the arithmetic.
type operand struct {
	starlark.Value
	budget *Budget
}

func newOperand(b *Budget, v starlark.Value) (starlark.Value, error) { return operand{v, b}, nil }

func (o operand) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	x, y := o.Value, other
	if side == starlark.Right {
		x, y = y, x
	}
	if list, ok := x.(*starlark.List); ok && op == syntax.PLUS && side == starlark.Right {
		extend, _ := list.Attr("extend") // += changes a list in place
		_, err := starlark.Call(o.budget.thread, o.budget.metered(extend), starlark.Tuple{y}, nil)
		return list, err
	}
	if err := o.budget.weigh(x, y); err != nil {
		return nil, err
	}
	if op == syntax.STAR {
		if err := o.budget.spend(max(repeated(x, y), repeated(y, x))); err != nil {
			return nil, err
		}
	}
	return o.budget.admit(starlark.Binary(op, x, y))
}

// repeated returns how many things there would be in sequence * times, or else 0.
func repeated(sequence, times starlark.Value) int {
	n, err := starlark.AsInt32(times)
	if err != nil || n < 0 || starlark.Len(sequence) <= 0 {
		return 0
	}
	return int(min(int64(n)*int64(count(sequence, 0, 0)), maxThings+1))
}
