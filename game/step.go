package game

// Step runs one tick.
func (c *Colony) Step() {
	watch := c.watching.stopwatch
	watch.start()
	c.beginEvents()
	for len(c.facts.Scheduled) > 0 && c.facts.Scheduled[0].Tick <= c.Tick() {
		// It may name a worker who has since gone, or cost more than there is.
		if cmd := c.facts.Scheduled[0].Command; c.Check(cmd) == nil {
			c.apply(cmd)
		}
		c.facts.Scheduled = c.facts.Scheduled[1:]
	}
	watch.lap(commandsPhase)
	c.runScript()
	watch.lap(scriptPhase)
	c.runForeman()
	watch.lap(foremanPhase)
	c.runSystems()
	watch.lap(worldPhase)
	c.work.Step()
	watch.lap(workPhase)
	c.act()
	watch.lap(actPhase)
	c.commit()
	watch.lap(commitPhase)
	c.journal.Tick++
	c.announced = true
	c.remember()
	c.countTraffic()
	watch.lap(recordPhase)
}

func (c *Colony) runSystems() {
	if c.Has(Economy) {
		c.runEconomy()
	}
	if c.Has(Needs) && c.Tick()%sproutTicks == 0 {
		c.growMushrooms(1)
	}
	c.bringDownRoofs()
	c.lookAround()
}

func (c *Colony) beginEvents() {
	if c.announced {
		c.journal.Events, c.announced = c.journal.Events[:0], false
	}
}
