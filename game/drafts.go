package game

import "wheal/workmgr"

// Drafts returns the orders that commands would draw, in the order given, without drawing them.
func (c *Colony) Drafts(cmds ...Command) []workmgr.Draft { return c.drafts(cmds) }
