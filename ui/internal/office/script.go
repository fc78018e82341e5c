package office

import (
	"fmt"
	"sort"

	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/world"
)

// Scripted reports whether a script has anything to show the player.
func Scripted(c *game.Colony) bool {
	return len(c.Goals()) > 0 || len(c.Messages()) > 0 || c.ScriptError() != ""
}

// Script cuts the script's panel off the top of a column, and keeps within it. It returns a place if
// the player asked to see one.
func (o *Office) Script(column *widget.Box) (place world.Rect, asked bool) {
	const rim, headHeight, faultLines = 12, 28, 6
	width, room := column.W-2*rim, column.H-2*rim-headHeight
	if !Scripted(o.colony) || room < 0 {
		return place, false
	}
	if o.notes.follow(o.colony.Messages()); o.notes.folded {
		room = 0
	}
	// Room goes first to an error, then to open goals, then to messages, and last to goals that are met.
	left := room
	var fault widget.Passage
	if problem := o.colony.ScriptError(); problem != "" {
		fault = o.shorten(widget.Note.In(widget.Alarm).Say("The script has stopped. "+problem), width, min(faultLines, linesIn(left, widget.Note)))
		left -= o.Height(width, fault)
	}
	goals := o.newChecklist(width)
	left -= goals.admit(false, len(goals.all), left/2)
	speech := o.speech(width, left)
	left -= speech.height
	left -= goals.admit(false, len(goals.all), left)
	left -= goals.admit(true, metGoalsShown, left)

	b := column.CutTop(room - left + headHeight + 2*rim - gap/2)
	column.CutTop(gap)
	o.Panel(b)
	b = b.Inset(rim, rim)
	o.scriptHeading(b.CutTop(headHeight-6), goals)
	b.CutTop(6)
	o.Write(&b, fault)
	o.speak(&b, speech)
	return goals.show(&b)
}

func (o *Office) scriptHeading(b widget.Box, goals *checklist) {
	fold := widget.Button{Label: "−", Name: "Fold", Help: "The panel opens again at the next message."}
	if o.notes.folded {
		fold = widget.Button{Label: "+"}
	}
	if o.Button(b.CutRight(b.H), fold) {
		o.notes.folded = !o.notes.folded
	}
	if len(goals.all) == 0 {
		o.Text(b, "Messages", widget.Heading)
		return
	}
	o.Text(b, "Goals", widget.Heading)
	o.Text(b.Inset(gap, 0), fmt.Sprintf("%d met, %d open", goals.met(), len(goals.all)-goals.met()), widget.Note.Right())
}

// linesIn returns how many lines of one passage fit in a height.
func linesIn(height int, style widget.Style) int {
	const spacing = 3
	return (height - spacing) / style.LineHeight()
}

// shorten cuts a passage to a number of lines, since a script may say anything.
func (p pen) shorten(passage widget.Passage, width, lines int) widget.Passage {
	const narrowestLetter = 4
	if lines < 1 {
		return passage.Style.Say("")
	}
	fits := func(text string) bool {
		return linesIn(p.Height(width, passage.Style.Say(text)), passage.Style) <= lines
	}
	letters := []rune(passage.Text)
	most := min(len(letters), lines*width/narrowestLetter)
	if most == len(letters) && fits(passage.Text) {
		return passage
	}
	kept := sort.Search(most, func(n int) bool { return !fits(string(letters[:n+1]) + "…") })
	return passage.Style.Say(string(letters[:kept]) + "…")
}
