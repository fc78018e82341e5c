package menu

import (
	"cmp"
	"fmt"
	"strings"

	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

const longestName = 40

// Save asks for a name, and saves the colony under it.
func (m *Menu) Save() { m.save(func() {}) }

// save calls then once the colony has been saved.
func (m *Menu) save(then func()) {
	session := m.host.Session()
	field := widget.NewField(cmp.Or(session.SaveName, words.ColonyName(session.Present())), longestName)
	m.prompt("Save colony", "Give it a name.", field, "Save", func() {
		name := strings.TrimSpace(field.String())
		write := func() {
			if m.succeeded(m.library.Save(name, m.host.Snapshot())) {
				session.MarkSaved(name)
				m.close()
				m.host.Tell(fmt.Sprintf("Saved as “%s”", name))
				then()
			}
		}
		if name == session.SaveName || !m.library.Has(name) {
			write()
			return
		}
		m.ask("Overwrite?", fmt.Sprintf("There is already a save called “%s”. It would be lost.", name), answer{"Overwrite", write})
	})
}
