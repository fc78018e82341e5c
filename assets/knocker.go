package assets

// hulk stacks the parts of a knocker. Its head hangs forward of its shoulders, and sinks further than they do.
func hulk(legs, lean, sink, arm int) []part {
	return []part{
		{"knocker-legs", legs, 0, 0}, {"knocker-body", 0, lean, sink},
		{"knocker-arm", arm, lean, sink}, {"knocker-head", 0, 2 * lean, sink + lean},
	}
}

func lurch(lean, arm int) [][]part {
	return [][]part{hulk(1, lean, 2, arm), hulk(2, lean, 0, arm), hulk(3, lean, 2, arm), hulk(4, lean, 0, arm)}
}

var knockerAnimations = map[string][][]part{
	"stand": {hulk(0, 0, 0, 0), hulk(0, 0, 1, 0)},
	"walk":  lurch(0, 0),
	"chase": lurch(1, 1),
	"swing": {hulk(1, -1, 0, 1), hulk(1, 0, 0, 2), hulk(1, 1, 2, 3), hulk(1, 0, 1, 3)},
	"climb": {{{"knocker-climb", 0, 0, 0}}, {{"knocker-climb", 1, 0, 0}}},
}

func addKnockers(pictures map[string][]picture, grids map[string]*grid) {
	for animation, frames := range knockerAnimations {
		pictures["knocker-"+animation] = series(len(frames), func(n int) picture { return assemble(grids, frames[n], "") })
	}
}
