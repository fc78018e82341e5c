package bt

func (m *mind[A]) selector(agent A, n *node[A], c *cell, elapsed int) Status {
	child := n.index + 1
	if m.delivering() {
		child = c.child
	}
	for ; child < n.end; child = m.nodes[child].end {
		if m.staysShut(agent, child) {
			continue
		}
		status := m.tick(agent, child, c.share(child, elapsed))
		if status == Failed {
			continue
		}
		if child != c.child {
			m.turnTo(agent, n, c, child)
		}
		return status
	}
	c.child = 0
	return Failed
}

// staysShut reports whether node i is a guard that failed last time and would again, which changes nothing.
func (m *mind[A]) staysShut(agent A, i uint16) bool {
	return m.nodes[i].op == opGuard && m.cells[i].status == Failed && !m.nodes[i].condition(agent)
}

// turnTo notes that a selector has changed its mind.
func (m *mind[A]) turnTo(agent A, n *node[A], c *cell, child uint16) {
	reason := "first that could run"
	if c.child > child && m.cells[c.child].status.begun() {
		m.suspend(agent, c.child)
		reason = "pre-empts a later branch"
	}
	c.child = child
	m.record(n, m.nodes[child].name, reason)
}

// share returns the time that a child has waited: all of it if it had the last turn, or else none.
func (c *cell) share(child uint16, elapsed int) int {
	if child == c.child {
		return elapsed
	}
	return 0
}

// inTurn runs children one after another for as long as they end with the status onward.
func (m *mind[A]) inTurn(agent A, n *node[A], c *cell, elapsed int, onward Status) Status {
	if !c.status.begun() {
		c.child = n.index + 1
	}
	for {
		status, next := m.tick(agent, c.child, elapsed), m.nodes[c.child].end
		if status != onward || next == n.end {
			return status
		}
		m.abort(agent, c.child+1, next) // nothing will come back to what the step left suspended
		c.child, elapsed = next, 0
	}
}

func (m *mind[A]) parallel(agent A, n *node[A], c *cell, elapsed int) Status {
	status := Succeeded
	for child := n.index + 1; child < n.end; child = m.nodes[child].end {
		if c.status.begun() && m.cells[child].status == Succeeded {
			continue
		}
		switch m.tick(agent, child, elapsed) {
		case Failed:
			return Failed
		case Running:
			status = Running
		}
	}
	if status == Succeeded {
		m.abort(agent, n.index+1, n.end)
	}
	return status
}
