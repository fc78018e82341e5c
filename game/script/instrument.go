package script

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// instrument rewrites a program so that each operation that can make or visit a large value goes
// through one of the guards, since Starlark has no hook for that. It refuses what cannot be guarded.
func instrument(file *syntax.File) error {
	for _, node := range below(file) {
		if err := refuse(node); err != nil {
			return atLine(syntax.Start(node), err.Error())
		}
		guardParts(node)
	}
	return nil
}

// below lists a tree's nodes, each before its parts.
func below(root syntax.Node) (nodes []syntax.Node) {
	syntax.Walk(root, func(node syntax.Node) bool {
		if node != nil {
			nodes = append(nodes, node)
		}
		return true
	})
	return nodes
}

func refuse(node syntax.Node) error {
	switch node := node.(type) {
	case *syntax.LoadStmt:
		return errors.New("a script cannot load other files")
	case *syntax.AssignStmt:
		if node.Op == syntax.PERCENT_EQ {
			return errors.New("write x = x % y in place of x %= y")
		}
	case *syntax.Literal:
		var value starlark.Value = starlark.MakeInt64(1 << 32)
		switch literal := node.Value.(type) {
		case float64:
			value = starlark.Float(literal)
		case int64:
			value = starlark.MakeInt64(literal)
		case string:
			value = starlark.String(literal)
		}
		_, err := (&Budget{things: maxThings}).admit(value, nil)
		return err
	}
	return nil
}

func guardParts(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.CallExpr:
		guard(guardCall, &node.Fn, node.Lparen)
		for _, arg := range node.Args {
			if spread, ok := arg.(*syntax.UnaryExpr); ok && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) {
				guard(guardWhole, &spread.X, spread.OpPos)
			}
		}
	case *syntax.WhileStmt:
		guard(guardLoop, &node.Cond, node.While)
	case *syntax.SliceExpr:
		guard(guardWhole, &node.X, node.Lbrack)
	case *syntax.IndexExpr: // hashing visits all of a key
		guard(guardWhole, &node.Y, node.Lbrack)
	case *syntax.DictEntry:
		guard(guardWhole, &node.Key, node.Colon)
	case *syntax.AssignStmt:
		switch node.Op {
		case syntax.EQ:
		case syntax.PIPE_EQ:
			guard(guardWhole, &node.RHS, node.OpPos)
		default:
			guard(guardRight, &node.RHS, node.OpPos)
		}
	case *syntax.BinaryExpr:
		switch node.Op {
		case syntax.EQ, syntax.AND, syntax.OR: // EQ names an argument
		case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
			guard(guardWhole, &node.X, node.OpPos)
		case syntax.IN, syntax.NOT_IN:
			guard(guardWhole, &node.X, node.OpPos)
			guard(guardSearch, &node.Y, node.OpPos)
		default:
			guard(guardLeft, &node.X, node.OpPos)
		}
	}
}

func guard(name string, part *syntax.Expr, at syntax.Position) {
	*part = &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: []syntax.Expr{*part}, Rparen: at}
}
