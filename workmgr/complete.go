package workmgr

import "wheal/world"

// complete makes the change that a job was for. It has been found safe.
func (m *Manager) complete(w *Worker, o *Order) {
	was, tile, fixture := m.tiles.At(o.At), m.nextTile(o), m.tiles.FixtureAt(o.At)
	event, gives := world.Event{Kind: world.Dug, Worker: w.ID, At: o.At, Tile: was}, was.Worth()
	switch built := w.Job.Work == Building; {
	case m.onFixture(o) && built:
		fixture = o.Do.Fixture()
		event.Kind, event.What, gives = world.Fitted, fixture.String(), world.Load{}
	case m.onFixture(o):
		event.Kind, event.What, gives, fixture = world.Unfitted, fixture.String(), fixture.Worth(), world.NoFixture
	case built:
		event.Kind, event.Tile = world.Built, tile
	case was.Built():
		event.Kind = world.Dismantled
	}
	if cost := o.Do.Cost(); w.Job.Work == Building {
		m.goods.Remove(world.Heap{At: o.At, Kind: cost.Kind, Place: world.OnSite, Count: cost.Count})
	}
	last, stranded := w.Job.Work == Building || o.Do.material() == world.NoItem, m.Stranded(w)
	catches := gives.Count > 0 && m.Allocator == Batch && m.Hauling[gives.Kind] > 0 && w.Duties[HaulDuty] > 0 && !stranded &&
		!m.futureAt(beforeAll, o).canFetch(o.At, m.judge(o))

	m.journal.Note(event)
	m.learn(w, o)
	m.End(w, world.Done)
	if o.HeldBy = nil; last {
		m.withdraw(o.At, world.Quit)
	}
	m.tiles.Set(o.At, tile)
	m.tiles.SetFixture(o.At, fixture)
	m.repair(world.Only(o.At))
	m.lasting.Repair(world.Only(o.At))
	if stranded {
		m.unsettle(world.Only(o.At)) // no plan counts on what is done from outside
	}
	if m.addLoose(o.At, gives, m.now()); catches {
		m.catch(w, world.Heap{At: o.At, Kind: gives.Kind, Count: gives.Count})
	}
}

// catch has a worker take what a tile gives before it drops out of reach.
func (m *Manager) catch(w *Worker, heap world.Heap) {
	if w.Load.Room(heap.Kind) < heap.Count {
		m.unload(w)
	}
	m.pick(w, heap)
}
