package scene

import (
	"iter"
	"slices"

	"wheal/npc"
	"wheal/world"
)

// A roll files the miners by chunk, so that those on the screen are found without asking the rest.
type roll struct {
	chunks world.Grid[[]*npc.Worker]
	filed  map[int]world.Point // the chunk of each, by id
	lastID int
}

func newRoll(bounds world.Rect) roll {
	chunks := chunksOf(bounds)
	return roll{chunks: world.NewGrid[[]*npc.Worker](chunks.Width(), chunks.Height()), filed: map[int]world.Point{}}
}

func chunkOf(p world.Point) world.Point { return world.Pt(p.X/world.ChunkSide, p.Y/world.ChunkSide) }

// follow must be given the events of every tick. It does no harm to give it some twice.
func (r *roll) follow(workers []*npc.Worker, events []world.Event) {
	hired := len(workers)
	for hired > 0 && workers[hired-1].ID > r.lastID {
		hired--
	}
	if hired != len(r.filed) { // someone has gone
		r.clear()
		hired = 0
	}
	for _, w := range workers[hired:] {
		r.file(w)
		r.lastID = w.ID
	}
	for i := range events {
		if e := &events[i]; e.Kind == world.Moved || e.Kind == world.Fell {
			if chunk, known := r.filed[e.Worker]; known && chunk != chunkOf(e.At) {
				r.refile(e.Worker, chunk)
			}
		}
	}
}

func (r *roll) clear() {
	for _, chunk := range r.filed {
		*r.chunks.Ref(chunk) = nil
	}
	clear(r.filed)
	r.lastID = 0
}

func (r *roll) file(w *npc.Worker) {
	chunk := chunkOf(w.At)
	r.filed[w.ID], *r.chunks.Ref(chunk) = chunk, append(r.chunks.At(chunk), w)
}

func (r *roll) refile(id int, from world.Point) {
	here := r.chunks.At(from)
	n := slices.IndexFunc(here, func(w *npc.Worker) bool { return w.ID == id })
	w := here[n]
	*r.chunks.Ref(from) = slices.Delete(here, n, n+1)
	r.file(w)
}

// in yields the miners of an area, in no useful order.
func (r *roll) in(area world.Rect) iter.Seq[*npc.Worker] {
	return func(yield func(*npc.Worker) bool) {
		for chunk := range chunksOf(area).Clip(r.chunks.Bounds()).Points() {
			for _, w := range r.chunks.At(chunk) {
				if area.Contains(w.At) && !yield(w) {
					return
				}
			}
		}
	}
}
