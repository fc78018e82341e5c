package menu

import (
	"cmp"
	"fmt"
	"strings"

	"wheal/saves"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

const longestName = 40

// Save asks for a name, and saves the colony under it.
func (m *Menu) Save() { m.save(func() {}) }

// save calls then once the colony has been saved.
func (m *Menu) save(then func()) {
	session := m.host.Session()
	field := widget.NewField(cmp.Or(session.SaveName, words.ColonyName(session.Colony)), longestName)
	m.prompt("Save colony", "Give it a name.", field, "Save", func() {
		name := strings.TrimSpace(field.String())
		write := func() {
			if m.succeeded(m.library.Save(name, session.Colony)) {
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

// Load lists the saves and the samples.
func (m *Menu) Load() {
	const width, rowHeight, mostRows = 560, 54, 7
	entries, err := m.library.List()
	entries = append(entries, saves.Samples()...)
	var list widget.List
	m.push(func() {
		b := m.frame("Load a colony", width, min(len(entries), mostRows)*rowHeight+gap+buttonHeight)
		m.choices(&b)
		b.CutBottom(gap)
		for n, line := range m.kit.Rows(b, &list, len(entries), rowHeight) {
			if m.entryRow(line.Inset(0, 2), entries[n]) {
				m.openEntry(entries[n])
			}
		}
	})
	m.succeeded(err)
}

func (m *Menu) entryRow(b widget.Box, e saves.Entry) (clicked bool) {
	clicked = m.kit.Button(b, widget.Button{})
	b = b.Inset(12, 6)
	top, when := b.CutTop(b.H/2), e.Saved.Local().Format("2 Jan 2006, 15:04")
	if e.Sample {
		when = "Sample"
	}
	m.kit.Text(top.CutRight(140), when, widget.Note.Right())
	m.kit.Text(top, e.Name, widget.Body)
	if e.Problem != "" {
		m.kit.Text(b, "Cannot be opened. Click to see why.", widget.Note.In(widget.Alarm))
	} else {
		m.kit.Text(b, words.Count(e.Workers, "miner")+", "+words.Clock(e.Tick)+" played", widget.Note)
	}
	return clicked
}

func (m *Menu) openEntry(e saves.Entry) {
	c, err := e.Open()
	if !m.succeeded(err) {
		return
	}
	if e.Sample {
		m.switchTo(c, "") // a player's save of the same name is another colony
	} else {
		m.switchTo(c, e.Name)
	}
}
