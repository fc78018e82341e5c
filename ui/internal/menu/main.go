package menu

import (
	"fmt"
	"slices"

	"wheal/saves"
	"wheal/ui/internal/play"
	"wheal/ui/internal/widget"
)

// Open shows the first page.
func (m *Menu) Open() {
	entries, err := m.library.List()
	newest := slices.IndexFunc(entries, func(e saves.Entry) bool { return e.Problem == "" })
	continueHelp := "There is no saved colony yet."
	if newest >= 0 {
		continueHelp = fmt.Sprintf("Open your latest save, “%s”.", entries[newest].Name)
	}
	items := []struct {
		widget.Button
		do func()
	}{
		{widget.Button{Label: "Back to the mine", On: true}, m.close},
		{widget.Button{Label: "New"}, m.newColony},
		{widget.Button{Label: "Continue", Help: continueHelp, Disabled: newest < 0}, func() { m.openEntry(entries[newest]) }},
		{widget.Button{Label: "Load"}, m.load},
		{widget.Button{Label: "Save"}, m.Save},
		{widget.Button{Label: "Quit"}, m.Quit},
	}
	m.push(func() {
		const width, motto, foot = 260, 44, 16
		b := m.frame("", width, motto+len(items)*(buttonHeight+gap)+foot)
		m.kit.Text(widget.Box{X: b.X, Y: b.Y - titleHeight, W: b.W, H: titleHeight + 10}, "Wheal", widget.Title.Centre())
		m.kit.Text(b.CutTop(motto), "Tin from a Cornish cliff, 1790", widget.Note.Centre())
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
	if !m.host.Session().Unsaved() {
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
	var labels []string
	for _, a := range answers {
		labels = append(labels, a.label)
	}
	m.push(func() {
		text := widget.Body.Say(question)
		b := m.frame(title, width, m.kit.Height(width, text)+2*gap+buttonHeight)
		m.kit.Write(&b, text)
		deafFrames--
		if chosen := m.choices(&b, labels...); chosen >= 0 && deafFrames < 0 {
			answers[chosen].do()
		}
	})
}
