package foreman

import (
	"fmt"
	"slices"
	"strings"

	"wheal/world"
)

// wishes are what the floor makes of a standing order. It knows the words of its own deeds and a
// few more, and passes over the rest. A model reads the order itself.
type wishes struct {
	clauses []clause
	kept    [world.ItemKinds]int
}

// A clause favours or forbids the deeds that have one of its verbs, and one of its things and sides if it has any.
type clause struct {
	against              bool
	verbs, things, sides []string
}

func (c *clause) covers(d *deed) bool {
	if verb, _, _ := strings.Cut(d.tool.words, " "); !slices.Contains(c.verbs, verb) {
		return false
	}
	words := wordsOf(d.label() + " " + d.aim)
	named := func(word string) bool { return slices.Contains(words, word) }
	if d.tool == selling && !c.against && (named("sand") || named("black") || named("ore") != slices.Contains(c.things, "ore")) {
		return false // "sell the copper" means the metal
	}
	return (len(c.things) == 0 || slices.ContainsFunc(c.things, named)) && (len(c.sides) == 0 || slices.ContainsFunc(c.sides, named))
}

func (w *wishes) favour(d *deed) bool {
	return slices.ContainsFunc(w.clauses, func(c clause) bool { return !c.against && c.covers(d) })
}

func (w *wishes) forbid(d *deed) bool {
	return slices.ContainsFunc(w.clauses, func(c clause) bool { return c.against && c.covers(d) })
}

// Understood says what the floor has made of the standing order.
func (f *Foreman) Understood() (points []string) {
	for _, c := range f.wishes.clauses {
		point := strings.Join(slices.Concat([]string{strings.Join(c.verbs, " or ")}, c.sides, c.things), " ")
		if c.against {
			point = "do not " + point
		}
		points = append(points, point)
	}
	for _, kind := range world.Items {
		if count := f.wishes.kept[kind]; count > 0 {
			points = append(points, fmt.Sprintf("keep %d %v", count, kind))
		}
	}
	return points
}
