package agent

// GoToID is the id of the tool that GoTo returns.
const GoToID = "go_to@1"

// A Place is the arguments of the tool that GoTo returns.
type Place struct {
	Place string `json:"place" jsonschema:"the name of a place"`
}

// A Navigator is the game's way of moving a character to named places.
type Navigator interface {
	// Route returns how long the way to a place would take, or why there is none. It changes nothing.
	Route(place string) (ticks int, err error)
	// Go sets off. The game completes the intent on arrival.
	Go(place string)
}

// GoTo returns the tool for going to a place, which refuses when there is no route.
func GoTo(nav Navigator) Tool {
	return NewTool(ToolSpec[Place]{
		ID:    GoToID,
		About: "Go to a place.",
		Guard: func(p Place) error {
			_, err := nav.Route(p.Place)
			return err
		},
		Act: func(p Place) { nav.Go(p.Place) },
		Ticks: func(p Place) int {
			ticks, _ := nav.Route(p.Place) // the guard has passed
			return ticks
		},
	})
}
