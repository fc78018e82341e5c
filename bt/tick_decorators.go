package bt

func (m *mind[A]) guard(agent A, n *node[A], c *cell, elapsed int) Status {
	if m.delivering() || n.condition(agent) {
		return m.tick(agent, n.index+1, elapsed)
	}
	if c.status.begun() {
		m.record(n, "", "condition no longer holds")
	}
	return Failed
}

// repeat serves all three loops: one with a count, one with a condition, and one with neither.
func (m *mind[A]) repeat(agent A, n *node[A], c *cell, elapsed int) Status {
	body := n.index + 1
	for begunThisTurn := false; ; elapsed = 0 {
		if !m.cells[body].status.begun() {
			if n.count > 0 && c.timer >= n.count || n.condition != nil && !n.condition(agent) {
				return Succeeded
			}
			if begunThisTurn {
				return Running
			}
			begunThisTurn = true
		}
		if status := m.tick(agent, body, elapsed); status != Succeeded {
			return status
		}
		c.timer++
	}
}

// cooldown sets c.child once the child has ended, and keeps in c.timer when that was.
func (m *mind[A]) cooldown(agent A, n *node[A], c *cell, elapsed int) Status {
	if c.child != 0 && m.clock-c.timer < n.count {
		return Failed
	}
	c.child, c.timer = 0, 0
	status := m.tick(agent, n.index+1, elapsed)
	if status != Running {
		c.child, c.timer = n.index+1, m.clock
	}
	return status
}

// deadline ticks the child first, so work that ends on the very tick of the deadline counts.
func (m *mind[A]) deadline(agent A, n *node[A], c *cell, elapsed int) Status {
	status := m.tick(agent, n.index+1, elapsed)
	if c.timer += uint32(elapsed); status == Running && c.timer >= n.count {
		m.record(n, "", "out of time")
		return Failed
	}
	return status
}
