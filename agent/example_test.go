package agent_test

import (
	"errors"
	"fmt"

	"wheal/agent"
)

// A village is a Navigator in which every walk takes ten ticks, and the island cannot be reached.
type village struct{}

func (village) Route(place string) (int, error) {
	if place == "island" {
		return 0, errors.New("there is no route to the island")
	}
	return 10, nil
}

func (village) Go(place string) { fmt.Println("walks to the", place) }

func walkTo(place string) []agent.Call {
	return []agent.Call{agent.NewCall(agent.GoToID, agent.Place{Place: place})}
}

func postman(log *agent.Log) *agent.Session {
	s, err := agent.NewSession(agent.Config{
		Floor: func() agent.Plan {
			return agent.Best([]agent.Option{
				{Score: 1, Plan: agent.Plan{Calls: walkTo("inn"), Ticks: 10}},
				{Score: 2, Plan: agent.Plan{Calls: walkTo("post office"), Ticks: 10}},
			})
		},
		Tools: []agent.Tool{agent.GoTo(village{})},
		Limit: 10,
		Log:   log,
	})
	if err != nil {
		panic(err)
	}
	return s
}

// The model takes 15 ticks to answer, and the floor fills in until it has.
func Example() {
	s := postman(nil)
	asker := agent.NewAsker(agent.Asking{
		Provider: agent.Scripted{Delay: 15, Answer: func(r agent.Request) agent.Reply {
			return agent.Reply{Calls: []agent.Call{r.Choices[0].Call}}
		}},
		Budget: agent.Budget{Requests: 1},
	})
	defer asker.Close()
	brief := func() agent.Briefing {
		return agent.Briefing{Situation: "A parcel has come.", Choices: []agent.Choice{{Label: "go to the mill", Call: walkTo("mill")[0]}}}
	}
	for now := range 30 {
		if entry, ok := asker.Poll(s, now, brief); ok {
			s.Apply(entry)
		}
		if intent, began := s.Tick(now); began {
			fmt.Printf("  at tick %d, by the %s\n", now, intent.Source)
		}
	}
	fmt.Println(s.Degraded())
	// Output:
	// walks to the post office
	//   at tick 0, by the floor
	// walks to the post office
	//   at tick 10, by the floor
	// walks to the mill
	//   at tick 20, by the model
	// budget spent: requests
}

func ExampleGoTo() {
	s := postman(nil)
	s.Apply(agent.Entry{Kind: agent.Answered, Calls: walkTo("island")})
	s.Tick(0)
	fmt.Println(s.State().Past[0].Trouble)
	// Output:
	// walks to the post office
	// not allowed: there is no route to the island
}

func ExampleFollow() {
	var log agent.Log
	s := postman(&log)
	first, _ := s.Tick(0)
	s.Apply(agent.Entry{Kind: agent.Answered, Calls: walkTo("mill")})
	s.Complete(first.ID)
	s.Tick(1)

	fmt.Println("and again:")
	replay := agent.Follow(postman(nil), &log)
	replay.Tick(0)
	replay.Tick(1)
	// Output:
	// walks to the post office
	// walks to the mill
	// and again:
	// walks to the post office
	// walks to the mill
}
