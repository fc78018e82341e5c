// Package foreman is the foreman in the window: his panel, the ghosts of his proposals, and the line
// to his model.
package foreman

import (
	"wheal/agent"
	"wheal/agent/provider"
	"wheal/ui/internal/settings"
)

// A Line is the window's way to the model. It outlasts colonies, and so does what it has spent.
type Line struct {
	Asker *agent.Asker

	given provider.Endpoint // on the command line
	using *settings.Model
}

// NewLine returns a line to nobody. An endpoint, if it has an address, stands in for that of the
// settings until the player changes that.
func NewLine(given provider.Endpoint) *Line {
	return &Line{Asker: agent.NewAsker(agent.Asking{}), given: given}
}

// Use follows the settings. If the model's have not changed, an open request goes on.
func (l *Line) Use(m settings.Model) {
	if l.using != nil && *l.using == m {
		return
	}
	if l.using != nil && l.using.Endpoint() != m.Endpoint() {
		l.given = provider.Endpoint{}
	}
	endpoint := m.Endpoint()
	if l.using = &m; l.given.URL != "" {
		endpoint = l.given
	}
	p, _ := provider.New(endpoint) // both have been checked, so it fails only for want of an address
	l.Asker.Set(agent.Asking{Provider: p, Budget: m.Budget(), During: agent.Interrupt})
}

// Close drops any open request.
func (l *Line) Close() { l.Asker.Close() }
