package agent

import "slices"

const keptLatencies = 20

// latencies are how many ticks the latest answers took.
type latencies []int

func (l *latencies) add(ticks int) {
	*l = append((*l)[max(0, len(*l)-keptLatencies+1):], max(ticks, 1))
}

// estimate returns the 90th percentile by nearest rank, or 0 if nothing has been measured.
func (l latencies) estimate() int {
	if len(l) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(l))[(len(l)*9+9)/10-1]
}
