package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// unknown is the total of a run that has no set end.
const unknown = -1

// A progress is a bar on standard error, drawn only if that is a terminal.
type progress struct {
	what    string
	started bool
	bar     *progressbar.ProgressBar
}

// show takes the total from its first call. A bar that cannot be drawn is no reason to stop work.
func (p *progress) show(done, total int) {
	if !p.started && total != 0 && term.IsTerminal(int(os.Stderr.Fd())) {
		p.bar = progressbar.NewOptions(total,
			progressbar.OptionSetWriter(os.Stderr),
			progressbar.OptionSetDescription(p.what),
			progressbar.OptionShowCount(),
			progressbar.OptionSetWidth(24),
			progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionSetSpinnerChangeInterval(0),
			progressbar.OptionClearOnFinish(),
		)
	}
	p.started = true
	if p.bar != nil {
		_ = p.bar.Set(done)
	}
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
