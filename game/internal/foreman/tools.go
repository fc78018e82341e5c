package foreman

import (
	"encoding/json"
	"fmt"
	"strings"

	"wheal/agent"
	"wheal/game/script"
)

// The priorities of intents and of news. News ends an intent that it outranks.
const (
	rainPriority   = 2
	workPriority   = 3
	duesPriority   = 5
	dangerPriority = 7
	rescuePriority = 8
	TopPriority    = 9
)

// How long he takes over a deed.
const (
	deskTicks  = 2 * second
	fieldTicks = 4 * second
)

// A tool is a kind of deed. Its words and the name of its object make the deed's label.
type tool struct {
	id, words, about string
	takes            argument
	priority, ticks  int
}

// An argument is the key under which a tool takes its object, if it has one.
type argument string

const (
	nothing argument = ""
	aPlace  argument = "place"
	aThing  argument = "what"
)

type thing struct {
	What string `json:"what" jsonschema:"one of the things that the choices name"`
}

var (
	digging     = &tool{"dig@1", "dig", "Work a known lode.", aPlace, workPriority, fieldTicks}
	driving     = &tool{"drive@1", "drive", "Lengthen a level, to look for lode.", aPlace, workPriority, fieldTicks}
	sinking     = &tool{"sink@1", "sink the shaft deeper", "Sink the shaft to a new level.", nothing, workPriority, fieldTicks}
	felling     = &tool{"fell@1", "fell timber in", "Fell trees for timber.", aPlace, workPriority, fieldTicks}
	planting    = &tool{"plant@1", "plant trees", "Plant saplings.", nothing, workPriority, fieldTicks}
	building    = &tool{"build@1", "build", "Put up a building.", aThing, workPriority, fieldTicks}
	hiring      = &tool{"hire@1", "hire a miner", "Take on a miner.", nothing, workPriority, deskTicks}
	selling     = &tool{"sell@1", "sell the", "Sell what the depot has of one kind.", aThing, workPriority, deskTicks}
	buying      = &tool{"buy@1", "buy", "Buy timber, provisions or the freehold.", aThing, workPriority, deskTicks}
	rebalancing = &tool{"duties@1", "put hands to", "Change the miners' duties.", aThing, workPriority, deskTicks}
	mending     = &tool{"open_way@1", "open a way to", "Order a way to work that nobody can reach.", aPlace, workPriority, deskTicks}
	abandoning  = &tool{"give_up@1", "give up", "Withdraw your own orders that cannot be finished.", aPlace, workPriority, deskTicks}
	propping    = &tool{"prop@1", "prop", "Prop a creaking roof.", aPlace, rescuePriority, deskTicks}
	rescuing    = &tool{"rescue@1", "rescue", "Order a way home for a stranded miner.", aPlace, rescuePriority, deskTicks}
	going       = &tool{id: agent.GoToID, words: "go to", takes: aPlace}

	workTools = []*tool{digging, driving, sinking, felling, planting, building, hiring, selling, buying, rebalancing, mending, abandoning, propping, rescuing}
)

func (t *tool) label(object string) string { return strings.TrimSpace(t.words + " " + object) }

func (t *tool) call(object string) agent.Call {
	switch t.takes {
	case aPlace:
		return agent.NewCall(t.id, agent.Place{Place: object})
	case aThing:
		return agent.NewCall(t.id, thing{object})
	}
	return agent.NewCall(t.id, struct{}{})
}

func (f *Foreman) tools() (tools []agent.Tool) {
	for _, t := range workTools {
		switch t.takes {
		case aPlace:
			tools = append(tools, register(f, t, func(p agent.Place) string { return p.Place }))
		case aThing:
			tools = append(tools, register(f, t, func(t thing) string { return t.What }))
		default:
			tools = append(tools, register(f, t, func(struct{}) string { return "" }))
		}
	}
	return append(tools, agent.GoTo(navigator{f}))
}

// register makes a tool that allows just the deeds that a survey finds.
func register[A any](f *Foreman, t *tool, object func(A) string) agent.Tool {
	return agent.NewTool(agent.ToolSpec[A]{
		ID: t.id, About: t.about, Priority: t.priority, Ticks: func(A) int { return t.ticks },
		Guard: func(args A) error {
			if f.survey().find(t, object(args)) == nil {
				return fmt.Errorf("he cannot now %s", t.label(object(args)))
			}
			return nil
		},
		Act: func(args A) { f.chosen = append(f.chosen, *f.survey().find(t, object(args))) },
	})
}

// Label says in plain words what a plan is to do.
func Label(p agent.Plan) string {
	if len(p.Calls) == 0 {
		return "walk his rounds"
	}
	labels := make([]string, len(p.Calls))
	for i, call := range p.Calls {
		var args map[argument]string
		_ = json.Unmarshal([]byte(call.Args), &args) // a refused call may have any arguments
		labels[i] = "something unknown"
		for _, t := range append([]*tool{going}, workTools...) {
			if t.id == call.Tool {
				labels[i] = t.label(args[t.takes])
			}
		}
	}
	return script.Plain(strings.Join(labels, ", and "))
}
