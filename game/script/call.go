package script

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"
)

// A Call is one call by a program of one of its Functions.
type Call struct {
	Args     starlark.Tuple
	Keywords []starlark.Tuple
	name     string
	budget   *Budget
}

// Unpack reads the arguments, as [starlark.UnpackArgs] does.
func (c *Call) Unpack(pairs ...any) error {
	if err := starlark.UnpackArgs(c.name, c.Args, c.Keywords, pairs...); err != nil {
		return namedError{err}
	}
	return nil
}

// Spend charges the program for looking at so many things, and fails if that is past its budget.
func (c *Call) Spend(things int) error { return c.budget.spend(things) }

// A namedError already says which function it is from.
type namedError struct{ error }

func bind(name string, function func(*Call) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		budget := budgetOf(thread)
		if budget.loading {
			return nil, fmt.Errorf("%s cannot be called at the top level: call it from a function such as start", name)
		}
		result, err := function(&Call{args, keywords, name, budget})
		if err != nil && !errors.As(err, new(namedError)) {
			err = fmt.Errorf("%s: %w", name, err)
		}
		return result, err
	})
}
