package script

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// instrument rewrites a program so that each operation that can make or visit a large value goes
// through one of the guards, since Starlark has no hook for that. It refuses what cannot be guarded.
func instrument(file *syntax.File) error {
	nodes := below(file)
	assigned := map[syntax.Node]bool{}
	for _, node := range nodes {
		if target := targetOf(node); target != nil {
			markTargets(target, assigned)
		}
		if err := refuse(node); err != nil {
			start, _ := node.Span()
			return atLine(start, err.Error())
		}
		if !assigned[node] {
			guardParts(node)
		}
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

func targetOf(node syntax.Node) syntax.Expr {
	switch node := node.(type) {
	case *syntax.AssignStmt:
		return node.LHS
	case *syntax.ForStmt:
		return node.Vars
	case *syntax.ForClause:
		return node.Vars
	}
	return nil
}

// markTargets marks the tuples that are assigned to, as in "x, (y, z) = ...", which make no value.
func markTargets(target syntax.Expr, assigned map[syntax.Node]bool) {
	var parts []syntax.Expr
	switch target := target.(type) {
	case *syntax.TupleExpr:
		parts, assigned[target] = target.List, true
	case *syntax.ListExpr:
		parts = target.List
	case *syntax.ParenExpr:
		parts = []syntax.Expr{target.X}
	}
	for _, part := range parts {
		markTargets(part, assigned)
	}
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
	case *syntax.WhileStmt:
		guard(guardLoop, &node.Cond, node.While)
	case *syntax.SliceExpr:
		guard(guardWhole, &node.X, node.Lbrack)
	case *syntax.TupleExpr: // hashing and freezing visit all of a tuple
		for i := range node.List {
			guard(guardWhole, &node.List[i], syntax.Start(node.List[i]))
		}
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
		case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE, syntax.IN, syntax.NOT_IN:
			guard(guardWhole, &node.X, node.OpPos)
		default:
			guard(guardLeft, &node.X, node.OpPos)
		}
	}
}

func guard(name string, part *syntax.Expr, at syntax.Position) {
	*part = &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: []syntax.Expr{*part}, Rparen: at}
}
