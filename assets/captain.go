package assets

import "slices"

// captainsOutfit is a white coat, dark trousers and a grey beard.
const captainsOutfit outfit = "w521215r5"

// addCaptain dresses a miner's figure as the foreman. His anchor is between the feet.
func addCaptain(pictures map[string][]picture, grids map[string]*grid) {
	for name, frames := range map[string][][]part{
		"stand": animations["stand"],
		"walk":  animations["walk"],
		"climb": animations["climb"],
		"write": {figure(0, 0, 0, "arm", 3), figure(0, 0, 1, "arm", 3)},
	} {
		pictures["captain-"+name] = series(len(frames), func(n int) picture { return assemble(grids, dressed(frames[n]), captainsOutfit) })
	}
}

func dressed(figure []part) (parts []part) {
	for _, p := range figure {
		switch parts = append(parts, p); {
		case p.grid == "body":
			parts = append(parts, part{"coat-tails", 0, p.x, p.y})
		case p.grid == "head":
			parts = append(parts, part{"tall-hat", 0, p.x, p.y})
		case p.grid == "climb":
			parts = append(parts, part{"tall-hat-behind", 0, p.x, p.y - 1})
		case p.grid == "arm" && p.frame == 3:
			parts = slices.Insert(parts, len(parts)-1, part{"notebook", 0, p.x + 1, p.y})
		}
	}
	return parts
}
