package menu

import (
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"

	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/world/gen"
)

// RandomSeed returns a seed that is short enough to tell to a friend.
func RandomSeed() uint64 { return 1 + rand.Uint64N(999_999) }

// Campaign returns a new colony of the usual size.
func Campaign(seed uint64) (*game.Colony, error) {
	return game.NewCampaign(seed, gen.DefaultWidth, gen.DefaultHeight, gen.DefaultWorkers)
}

// seedFrom takes a number as it is, and makes one out of any other text.
func seedFrom(text string) uint64 {
	text = strings.TrimSpace(text)
	if text == "" {
		return RandomSeed()
	}
	if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
		return seed
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(text)) // a hash takes any bytes
	return uint64(hash.Sum32())
}

func (m *Menu) newColony() {
	field := widget.NewField(strconv.FormatUint(RandomSeed(), 10), 40)
	m.prompt("New colony", "The seed is a number or a word. The same seed gives the same land.", field, "Start", func() {
		if c, err := Campaign(seedFrom(field.String())); m.succeeded(err) {
			m.switchTo(c, "")
		}
	})
}

// prompt asks for a line of text.
func (m *Menu) prompt(title, help string, field *widget.Field, verb string, do func()) {
	const width = 440
	m.push(func() {
		text := widget.Note.Say(help)
		b := m.frame(title, width, m.kit.Height(width, text)+3*gap+2*buttonHeight)
		m.kit.Write(&b, text)
		b.CutTop(gap)
		m.kit.Field(b.CutTop(buttonHeight), field)
		if m.choices(&b, verb) == 0 {
			do()
		}
	})
}

// switchTo takes a colony that is already open, so nothing is given up for one that will not load.
func (m *Menu) switchTo(c *game.Colony, saveName string) {
	m.leave(func() {
		m.close()
		m.title = nil
		m.host.Play(c, saveName)
	})
}
