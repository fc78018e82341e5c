package menu

import (
	"fmt"
	"strings"

	"wheal/ui/internal/browser"
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
)

type item struct {
	widget.Button
	do func()
}

func (m *Menu) continueItem() (item, error) {
	entries, err := m.library.List()
	help := "There is no saved colony yet."
	if len(entries) > 0 {
		help = "Open your latest save: " + describe(entries[0]) + "."
	}
	return item{widget.Button{Label: "Continue", Help: help, Disabled: len(entries) == 0}, func() {
		// Since the menu was opened, a save may have been made, renamed or deleted.
		if entries, err := m.library.List(); m.succeeded(err) && len(entries) > 0 {
			m.openEntry(entries[0])
		} else {
			m.Load()
		}
	}}, err
}

// withQuit adds Quit to a list of items, except in a browser, where the player closes the page.
func (m *Menu) withQuit(items []item) []item {
	if browser.Here {
		return items
	}
	return append(items, item{widget.Button{Label: "Quit"}, m.Quit})
}

// Open shows the first page.
func (m *Menu) Open() {
	resume, err := m.continueItem()
	tutorial, challenges := m.lessons()
	items := m.withQuit([]item{
		{widget.Button{Label: "Back to the mine", On: true}, m.close},
		{widget.Button{Label: "New"}, m.NewColony},
		tutorial,
		challenges,
		resume,
		{widget.Button{Label: "Load"}, m.Load},
		{widget.Button{Label: "Save"}, m.Save},
		{widget.Button{Label: "Settings"}, m.settings},
	})
	m.push(func() {
		const width, mottoHeight, foot = 260, 44, 16
		b := m.frame("", width, mottoHeight+len(items)*(buttonHeight+gap)+foot)
		m.kit.Icon(widget.Box{X: b.X, Y: b.Y - titleHeight, W: b.W, H: titleHeight + 10}, "wordmark", 3)
		m.kit.Text(b.CutTop(mottoHeight), motto, widget.Note.Centre())
		for _, item := range items {
			if m.kit.Button(b.CutTop(buttonHeight), item.Button) {
				item.do()
			}
			b.CutTop(gap)
		}
		m.kit.Text(b.CutLeft(b.W*3/5), fmt.Sprint("Seed ", m.host.Session().Colony.Seed()), widget.Tiny)
		m.kit.Text(b, m.version, widget.Tiny.Right())
	})
	m.succeeded(err)
}

// Quit ends the game, once any unsaved play has been dealt with.
func (m *Menu) Quit() { m.leave(m.host.Quit) }

// WindowClosing is Quit in place of whatever page is open, so that asking twice shows one question.
func (m *Menu) WindowClosing() {
	m.close()
	m.Quit()
}

// leave calls then, having first offered to save whatever would be lost.
func (m *Menu) leave(then func()) {
	if m.OnTitle() || !m.host.Session().Unsaved() {
		then()
		return
	}
	m.ask("Save first?", "This colony has changed since it was last saved.",
		answer{"Save first", func() { m.save(then) }}, answer{"Don't save", then})
}

type answer struct {
	label string
	do    func()
}

// ask puts a question whose answer may lose something. It is deaf for a moment, so that the second
// half of a double click cannot answer it.
func (m *Menu) ask(title, question string, answers ...answer) {
	const width = 420
	deafFrames := play.FramesPerSecond / 3
	var text []widget.Passage
	for line := range strings.Lines(question) {
		text = append(text, widget.Body.Say(line))
	}
	var labels []string
	for _, a := range answers {
		labels = append(labels, a.label)
	}
	m.push(func() {
		b := m.frame(title, width, m.kit.Height(width, text...)+2*gap+buttonHeight)
		m.kit.Write(&b, text...)
		deafFrames--
		if chosen := m.choices(&b, labels...); chosen >= 0 && deafFrames < 0 {
			answers[chosen].do()
		}
	})
}
