package assign

import (
	"math/rand/v2"
	"testing"
)

func bruteForce(rows [][]Edge, taken uint) int64 {
	if len(rows) == 0 {
		return 0
	}
	best := bruteForce(rows[1:], taken)
	for _, e := range rows[0] {
		if taken&(1<<e.Column) == 0 {
			best = max(best, e.Gain+bruteForce(rows[1:], taken|1<<e.Column))
		}
	}
	return best
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(3000) {
		chance := rand.New(rand.NewPCG(seed, 0))
		rows, columns, spread := make([][]Edge, chance.IntN(7)), 1+chance.IntN(7), 1+chance.Int64N(40)
		for i := range rows {
			for _, column := range chance.Perm(columns)[:chance.IntN(columns+1)] {
				rows[i] = append(rows[i], Edge{column, 1 + chance.Int64N(spread)})
			}
		}
		total, taken := int64(0), map[int]bool{}
		for row, choice := range Solve(rows, columns) {
			if choice == None {
				continue
			}
			e := rows[row][choice]
			if taken[e.Column] {
				t.Fatalf("seed %d: column %d is given twice", seed, e.Column)
			}
			taken[e.Column], total = true, total+e.Gain
		}
		if want := bruteForce(rows, 0); total != want {
			t.Fatalf("seed %d: gained %d of %d from %v", seed, total, want, rows)
		}
	}
}
