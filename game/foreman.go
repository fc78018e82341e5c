package game

func (c *Colony) runForeman() {}
