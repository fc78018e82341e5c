package menu

import (
	"fmt"

	"wheal/game"
	"wheal/saves"
)

func date(e saves.Entry) string { return e.Saved.Local().Format("2 Jan 2006, 15:04") }

// describe names a save in a sentence.
func describe(e saves.Entry) string {
	kind := "saved"
	if e.Autosave {
		kind = "autosaved"
	} else if e.Rescue {
		kind = "rescued"
	}
	return fmt.Sprintf("“%.60s”, %s %s", e.Name, kind, date(e))
}

// openEntry opens a save or, if it will not open, offers the one before.
func (m *Menu) openEntry(e saves.Entry) {
	c, err := e.Open()
	if err == nil {
		m.resume(e, c)
		return
	}
	before, c := m.library.Before(e)
	if c == nil {
		m.cannotOpen(err)
		return
	}
	m.ask("That cannot be opened", fmt.Sprintf("%s.\nThe last good save before it is %s.", brief(err.Error()), describe(before)),
		answer{"Open that one", func() { m.resume(before, c) }})
}

func (m *Menu) resume(e saves.Entry, c *game.Colony) {
	name := e.Name
	if e.Sample || e.Autosave || e.Rescue {
		name = "" // the player's own save of that name is not to be replaced unasked
	}
	m.switchThen(c, name, func() {
		if e.Rescue {
			m.host.Session().Paused = true // the next tick may meet the same fault
		}
	})
}
