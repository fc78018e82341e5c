package game

import (
	"errors"
	"fmt"
	"slices"

	"wheal/game/command"
	"wheal/game/internal/foreman"
	"wheal/game/internal/foremanlink"
	"wheal/game/internal/limit"
	"wheal/game/internal/safecbor"
	"wheal/game/system"
	"wheal/game/turns"
	"wheal/npc"
	"wheal/world"
	"wheal/world/content"
)

func decodeColony(catalogue *content.Catalogue, data []byte) (*Colony, error) {
	s, err := decodeState(catalogue, data)
	if err != nil {
		return nil, err
	}
	c, err := restoreMap(catalogue, s)
	if err != nil {
		return nil, err
	}
	return c, c.restoreParts(s)
}

func decodeState(catalogue *content.Catalogue, data []byte) (*state, error) {
	s := &state{}
	if err := safecbor.Unmarshal(data, s); err != nil {
		return nil, fmt.Errorf("the state cannot be read: %w", err)
	}
	if err := catalogue.Resolve(s); err != nil {
		return nil, fmt.Errorf("the state cannot be read: %w", err)
	}
	return s, errors.Join(
		limit.Check("workers", len(s.Crew.Workers), 0, MaxWorkers),
		limit.Check("tick", s.Tick, 0, 2*command.MaxTick),
		limit.Check("the governor's interval", s.Governor.MaximumInterval, 1, turns.MaxInterval),
	)
}

// restoreMap returns a colony that has only its map.
func restoreMap(catalogue *content.Catalogue, s *state) (*Colony, error) {
	truth, err := world.MapFromRows(catalogue, s.Map)
	if err != nil {
		return nil, err
	}
	if err := truth.RestoreMarks(s.Marks); err != nil {
		return nil, err
	}
	if len(s.Surface) != truth.Width() || slices.Min(s.Surface) < 0 || slices.Max(s.Surface) > truth.Height() {
		return nil, errors.New("the surface does not fit the map")
	}
	c, err := withMap(s, truth, nil)
	if err != nil {
		return nil, err
	}
	tiles := c.parts.Tiles
	if !c.Seen(truth.Depot()) {
		return nil, errors.New("the depot has not been seen")
	}
	for _, f := range s.Fixtures {
		if !f.Fixture.IsFixture() || !tiles.Suits(f.At, f.Fixture) {
			return nil, fmt.Errorf("the %v at %v cannot be there", f.Fixture, f.At)
		}
		tiles.SetFixture(f.At, f.Fixture)
	}
	return c, nil
}

// restoreParts adds all the rest to a colony that has only its map.
func (c *Colony) restoreParts(s *state) (err error) {
	p := c.parts
	if p.Crew, p.Work, err = npc.Restore(p.Tiles, p.Journal, s.Crew, s.Work); err != nil {
		return err
	}
	if err := c.addSystems(s); err != nil {
		return err
	}
	if c.Has(system.Economy) != p.Economy.IsOpen() {
		return errors.New("the ledger has no page, or there is a ledger and no economy")
	}
	if c.Has(system.Company) != p.Company.IsOpen() {
		return errors.New("the company has no books")
	}
	if c.queue, err = command.RestoreQueue(c.Catalogue(), s.Scheduled); err != nil {
		return err
	}
	return errors.Join(p.Economy.Verify(), p.Losses.Verify(), p.Hazards.Verify(), c.script.Restore(s.Script), c.restoreForeman(s.Foreman))
}

func (c *Colony) restoreForeman(saved *foreman.State) (err error) {
	switch {
	case saved != nil:
		c.parts.Foreman, err = foreman.Restore(foremanlink.Colony(c.parts), *saved)
	case c.Has(system.Foreman):
		engageForeman(c.parts)
	}
	return err
}
