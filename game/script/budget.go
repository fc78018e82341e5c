package script

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"
)

// Starlark counts its own steps, but one step can copy or print a value of any size. So the
// things that steps handle (items, and bytes of text) are counted too.
const (
	maxSteps  = 500_000
	maxThings = 2_000_000
	maxText   = 4096   // bytes in one string
	maxWhole  = 32_768 // things in a value that is printed, compared or handed to a built-in function
	maxDepth  = 32     // of such a value
)

// A Budget is the work that a program may do, over as many runs as share it.
type Budget struct {
	thread  *starlark.Thread
	things  int
	loading bool
}

const budgetKey = "budget"

// NewBudget returns a full budget.
func NewBudget() *Budget {
	b := &Budget{things: maxThings, thread: &starlark.Thread{
		Print: func(*starlark.Thread, string) {},
		OnMaxSteps: func(thread *starlark.Thread) {
			thread.Cancel(fmt.Sprintf("the script took more than %d steps in one tick", maxSteps))
		},
	}}
	b.thread.SetMaxExecutionSteps(maxSteps)
	b.thread.SetLocal(budgetKey, b)
	return b
}

func budgetOf(thread *starlark.Thread) *Budget { return thread.Local(budgetKey).(*Budget) }

func (b *Budget) spend(things int) error {
	if things > b.things {
		return fmt.Errorf("the script handled more than %d items in one tick", maxThings)
	}
	b.things -= things
	return nil
}

// admit charges for a value that has just been made, and refuses one that a program may not have.
// Numbers keep to 32 bits because some of Starlark's functions take a Go int.
func (b *Budget) admit(v starlark.Value, err error) (starlark.Value, error) {
	if err != nil {
		return nil, err
	}
	switch v.(type) {
	case starlark.Float:
		return nil, errFraction
	case starlark.Int:
		if _, err := starlark.AsInt32(v); err != nil {
			return nil, errors.New("a number does not fit in 32 bits")
		}
	case starlark.String, starlark.Bytes:
		if starlark.Len(v) > maxText {
			return nil, fmt.Errorf("a string is longer than %d bytes", maxText)
		}
	}
	return v, b.spend(max(starlark.Len(v), 0))
}

var errFraction = errors.New("a script has only whole numbers: divide with //")

// weigh charges for values and all that is in them. A list that holds another twice counts it twice.
func (b *Budget) weigh(values ...starlark.Value) error {
	for _, v := range values {
		things := count(v, 0, 0)
		if things > maxWhole {
			return fmt.Errorf("a %s is too large or too deeply nested to use whole", v.Type())
		}
		if err := b.spend(things); err != nil {
			return err
		}
	}
	return nil
}

// search charges for looking through a value. A dict is not looked through.
func (b *Budget) search(v starlark.Value) error {
	if sequence, ok := v.(starlark.Indexable); ok {
		return b.spend(sequence.Len())
	}
	return nil
}

// count adds the things in a value to a total, and stops once that is too many.
func count(v starlark.Value, depth, total int) int {
	if depth > maxDepth || total > maxWhole {
		return maxWhole + 1
	}
	total++
	switch v := v.(type) {
	case starlark.String, starlark.Bytes:
		total += starlark.Len(v)
	case *starlark.Builtin:
		total = count(v.Receiver(), depth+1, total)
	case *starlark.Function:
		for i := range v.NumParams() {
			total = count(v.ParamDefault(i), depth+1, total)
		}
		for i := range v.NumFreeVars() {
			_, captured := v.FreeVar(i)
			total = count(captured, depth+1, total)
		}
	case *starlark.Dict:
		for key, item := range v.Entries() {
			total = count(item, depth+1, count(key, depth+1, total))
		}
	case starlark.Iterable:
		for item := range starlark.Elements(v) {
			if total = count(item, depth+1, total); total > maxWhole {
				break
			}
		}
	}
	return total
}
