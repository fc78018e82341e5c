package npc

import (
	"wheal/bt"
	"wheal/world"
)

// keys are the values on a worker's blackboard.
type keys struct {
	progress bt.Key[int32] // ticks of work on the job's tile
}

func buildTree() (*bt.Tree[*Worker], keys) {
	var layout bt.Layout
	k := keys{progress: bt.NewKey[int32](&layout, "progress")}
	r := bt.NewRegistry[*Worker]()
	registerConditions(r)
	registerActions(r)
	tree, err := r.Build(rootTree(), &layout)
	if err != nil {
		panic(err) // the trees are part of the program
	}
	return tree, k
}

func registerConditions(r *bt.Registry[*Worker]) {
	r.Condition("is falling", func(w *Worker) bool { return !w.hasFooting() })
	r.Condition("is in the way", func(w *Worker) bool { return w.GivingWay })
	r.Condition("is carrying", func(w *Worker) bool { return w.Load.Count > 0 })
	r.Condition("is at the stance", func(w *Worker) bool { return w.At == w.Job.Stance && w.body.atRest() })
	r.Condition("has goods to pick up", func(w *Worker) bool { return len(w.Job.Stops) > 0 && !w.Job.Stops[0].Put })
	r.Condition("site is supplied", func(w *Worker) bool { return w.crew.work.Supplied(w.Job.At) })
}

func registerActions(r *bt.Registry[*Worker]) {
	r.Chooser("job in hand", bt.Chooser[*Worker]{
		Choose: func(w *Worker) string {
			if w.Job == nil {
				return ""
			}
			return w.Job.Work.String()
		},
		// A job that goes well is ended by the commit that completes it, so its tree ends only by failing.
		Done: func(w *Worker, _ bt.Status) { w.requests.fail = true },
	})
	stayPut := func(*Worker, int) bt.Status { return bt.Running }
	r.Action("fall", stayPut)
	r.Action("wait for work", stayPut)
	r.Instant("stop giving way", func(w *Worker) bool { w.requests.gaveWay = true; return true })
	bt.Register(r, "walk aside", moveTo(func(w *Worker) world.Rect { return world.Only(w.Aside) }))
	bt.Register(r, "walk to the job", moveTo(func(w *Worker) world.Rect { return w.Job.Goal() }))
	bt.Register(r, "handle goods", bt.Action[*Worker, bool]{Tick: handleGoods})
	r.Action("work", work)
}

// moveTo returns the action of walking into an area. The area may move meanwhile, as a heap that
// falls does. It asks for a path only when the one in hand no longer leads there.
func moveTo(goal func(*Worker) world.Rect) bt.Action[*Worker, struct{}] {
	halt := func(w *Worker, _ *struct{}) { w.body.Path = w.body.Path[:0] }
	return bt.Action[*Worker, struct{}]{Abort: halt, Suspend: halt, Tick: func(w *Worker, _ *struct{}, _ int) bt.Status {
		area, path := goal(w), w.body.Path
		switch {
		case area.Contains(w.At):
			// Goods are taken on the move, but a single tile is a place to stand.
			if halt(w, nil); area.Min != area.Max || w.body.atRest() {
				return bt.Succeeded
			}
		case len(path) > 0 && area.Contains(path[len(path)-1]):
		case w.crew.graph.ConnectedTo(w.At, area):
			w.requests.path, w.requests.goal = true, area
		default:
			return bt.Failed
		}
		return bt.Running
	}}
}

// handleGoods asks for the job's next stop to be made, and succeeds once the commit has answered.
func handleGoods(w *Worker, asked *bool, _ int) bt.Status {
	if *asked {
		return bt.Succeeded
	}
	*asked, w.requests.handle = true, true
	return bt.Running
}

// work puts in the job's time, and then asks on every turn for it to be completed.
func work(w *Worker, elapsed int) bt.Status {
	done, total := w.Progress()
	done = min(done+elapsed, total)
	w.crew.keys.progress.Set(w.mind.Board(), int32(done))
	w.requests.working, w.requests.finish = done < total, done == total
	return bt.Running
}
