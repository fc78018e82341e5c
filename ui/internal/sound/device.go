package sound

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"wheal/assets"
)

// ProbeVariable is set for a copy of the program that is only to call Probe and exit. A sound
// library that finds no device complains on the terminal, and a copy can do that unheard.
const ProbeVariable = "WHEAL_SOUND_PROBE"

const (
	probePatience = 10 * time.Second
	bufferTime    = 40 * time.Millisecond
)

// Probe returns an error if there is no device to play on.
func Probe() error {
	_, err := open()
	return err
}

// open goes to oto itself, because Ebitengine's own audio ends the game when a device fails.
func open() (*oto.Context, error) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: assets.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: bufferTime, ApplicationName: "Wheal",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return device, device.Err()
}

// Serve plays a mixer until ctx ends. Where there is no device it returns at once, and says nothing.
func Serve(ctx context.Context, m *Mixer) {
	if runtime.GOOS == "linux" && !probeInChild(ctx) { // only ALSA complains, and on Windows a copy would flash a console
		return
	}
	device, err := open()
	if err != nil {
		return
	}
	player := device.NewPlayer(m)
	player.SetBufferSize(int(2*bufferTime.Seconds()*assets.SampleRate) * frameBytes)
	player.Play()
	<-ctx.Done()
	player.Pause()
}

func probeInChild(ctx context.Context) bool {
	program, err := os.Executable()
	if err != nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, probePatience)
	defer cancel()
	child := exec.CommandContext(ctx, program)
	child.Env = append(os.Environ(), ProbeVariable+"=1")
	return child.Run() == nil
}
