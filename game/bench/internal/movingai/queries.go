package movingai

import (
	"fmt"
	"strings"

	"wheal/world"
)

// A Query asks for the way between two tiles.
type Query struct{ From, To world.Point }

// ReadQueries reads a .scen file, which must be for a map with those bounds. It does not read the
// column of optimal lengths.
func ReadQueries(name string, bounds world.Rect) ([]Query, error) {
	lines, err := readLines(name)
	if err != nil {
		return nil, err
	}
	var queries []Query
	for i, line := range lines {
		words := strings.Fields(line)
		if len(words) == 0 || queries == nil && len(words) == 2 && words[0] == "version" {
			continue
		}
		query, err := parseQuery(words, bounds)
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", name, i+1, err)
		}
		queries = append(queries, query)
	}
	if queries == nil {
		return nil, fmt.Errorf("%s: there are no queries", name)
	}
	return queries, nil
}

func parseQuery(words []string, bounds world.Rect) (q Query, err error) {
	if len(words) != 8 && len(words) != 9 {
		return q, fmt.Errorf("a query has 9 columns (bucket, map, width, height, start x and y, goal x and y, length), not %d", len(words))
	}
	var n [6]int
	for i, what := range [...]string{"width", "height", "start x", "start y", "goal x", "goal y"} {
		if n[i], err = whole(what, words[2+i]); err != nil {
			return q, err
		}
	}
	switch q = (Query{world.Pt(n[2], n[3]), world.Pt(n[4], n[5])}); {
	case n[0] != bounds.Width() || n[1] != bounds.Height():
		err = fmt.Errorf("the query is for a map of %d×%d, but the map is %d×%d", n[0], n[1], bounds.Width(), bounds.Height())
	case !bounds.Contains(q.From):
		err = fmt.Errorf("the start %v is off the map", q.From)
	case !bounds.Contains(q.To):
		err = fmt.Errorf("the goal %v is off the map", q.To)
	}
	return q, err
}
