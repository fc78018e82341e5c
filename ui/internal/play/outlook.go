package play

import (
	"sync/atomic"

	"wheal/game"
)

// An Outlook works out a forecast on another goroutine, so that no frame waits for it. A nil
// Outlook is never ready.
type Outlook struct {
	forecast       *game.Forecast
	ready, dropped atomic.Bool
}

// Foresee starts on a forecast, and owns it from then on.
func Foresee(f *game.Forecast) *Outlook {
	o := &Outlook{forecast: f}
	go func() {
		for !o.dropped.Load() {
			if f.Advance() {
				o.ready.Store(true)
				return
			}
		}
	}()
	return o
}

// Result returns the finished forecast, or nil while it is being worked out.
func (o *Outlook) Result() *game.Forecast {
	if o == nil || !o.ready.Load() {
		return nil
	}
	return o.forecast
}

// Drop stops the work, if there is any.
func (o *Outlook) Drop() {
	if o != nil {
		o.dropped.Store(true)
	}
}
