package bench

import (
	"fmt"
	"slices"
	"time"

	"wheal/game/bench/internal/astar"
	"wheal/game/bench/internal/movingai"
	"wheal/regions"
	"wheal/world"
)

// A PathRace is how the game's search and a plain A* fare on the same queries.
type PathRace struct {
	// Lengths are the game's, in query order: straight moves plus √2 times diagonal ones, or nil for no path.
	Lengths                []*float64 `json:"lengths"`
	MicrosPerQuery         float64    `json:"micros_per_query"`
	BaselineMicrosPerQuery float64    `json:"baseline_micros_per_query"`

	building, firstRun time.Duration
	excess             []float64 // of each path over the baseline's, as a fraction
}

// queriesPerTurn is how many queries each side runs before the other, so that a busy machine slows both alike.
const queriesPerTurn = 100

// Paths races the two searches over a Moving AI map and its queries, with the fliers' moves. The game's
// search runs every query twice. The first run fills the tables that it needs, and the second is the
// one compared. progress, unless it is nil, is called now and then.
func Paths(mapFile, queryFile string, progress func(done, total int)) (PathRace, error) {
	tiles, err := movingai.ReadMap(mapFile)
	if err != nil {
		return PathRace{}, err
	}
	queries, err := movingai.ReadQueries(queryFile, tiles.Bounds())
	if err != nil {
		return PathRace{}, err
	}
	var race PathRace
	set, began := regions.Flying(tiles.ShapeAt), time.Now()
	searcher := regions.New(tiles.Width(), tiles.Height(), set).NewSearcher()
	race.building = time.Since(began)
	ours := runner{search: func(dst []world.Point, from, to world.Point) ([]world.Point, bool) {
		return searcher.AppendPath(dst, from, world.Only(to))
	}}
	plain := runner{search: astar.New(tiles.Width(), tiles.Height(), set).AppendPath}
	ours.run(queries)
	race.firstRun, ours.spent, ours.lengths = ours.spent, 0, nil
	for turn := range slices.Chunk(queries, queriesPerTurn) {
		ours.run(turn)
		plain.run(turn)
		if progress != nil {
			progress(len(plain.lengths), len(queries))
		}
	}
	race.Lengths, race.MicrosPerQuery, race.BaselineMicrosPerQuery = ours.lengths, micros(ours.spent, len(queries)), micros(plain.spent, len(queries))
	for i, shortest := range plain.lengths {
		if (shortest == nil) != (race.Lengths[i] == nil) {
			return PathRace{}, fmt.Errorf("only one of the searches finds a way from %v to %v", queries[i].From, queries[i].To)
		}
		if shortest != nil {
			race.excess = append(race.excess, (*race.Lengths[i]-*shortest)/max(*shortest, 1))
		}
	}
	return race, nil
}

func micros(spent time.Duration, queries int) float64 {
	return spent.Seconds() * 1e6 / float64(queries)
}

func (r PathRace) String() string {
	queries, mean, worst := len(r.Lengths), 0.0, 0.0
	for _, excess := range r.excess {
		mean, worst = mean+excess/float64(len(r.excess)), max(worst, excess)
	}
	plain, first := r.BaselineMicrosPerQuery, micros(r.firstRun, queries)
	return fmt.Sprintf("queries    %d, of which %d have no path\n", queries, queries-len(r.excess)) +
		fmt.Sprintf("plain A*   %.1f µs a query\n", plain) +
		fmt.Sprintf("regions    %.1f µs a query: %.1f times as fast\n", r.MicrosPerQuery, plain/r.MicrosPerQuery) +
		fmt.Sprintf("first run  %.1f µs a query, filling the tables as it goes: %.1f times as fast\n", first, plain/first) +
		fmt.Sprintf("the graph  %.1f ms to build\n", r.building.Seconds()*1e3) +
		fmt.Sprintf("lengths    %.2f%% over the shortest on average, and %.2f%% at worst\n", 100*mean, 100*worst)
}
