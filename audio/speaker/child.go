package speaker

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"time"
	_ "unsafe" // for go:linkname

	ebitenaudio "github.com/hajimehoshi/ebiten/v2/audio"

	"petpreview/audio"
)

// The child asks for a block by writing one byte to its standard output, and
// reads the block from its standard input, as little-endian floats.
const (
	childVariable = "PETPREVIEW_SOUND_PROBE"

	blockFrames = 256
	blockBytes  = blockFrames * 2 * 4
	blockLength = blockFrames * time.Second / audio.SampleRate

	// The child looks this often whether the device has failed.
	deviceCheckInterval = 200 * time.Millisecond
)

// bufferSizes is how much sound is on its way to the device.
type bufferSizes struct {
	player  time.Duration // must hold the most that the device takes at once, or the sound has gaps
	latency time.Duration // from the mixer to the device's output, when every buffer is full
}

// buffers returns this system's sizes. Linux's were measured on PulseAudio, and
// the others follow from the source of Ebitengine's driver.
func buffers() bufferSizes {
	const ms = time.Millisecond
	switch runtime.GOOS {
	case "windows":
		return bufferSizes{player: 50 * ms, latency: 110 * ms}
	case "darwin":
		return bufferSizes{player: 50 * ms, latency: 190 * ms}
	default:
		return bufferSizes{player: 35 * ms, latency: 110 * ms}
	}
}

// beforeUpdate is what Ebitengine calls before each Update of a game. It opens
// the sound device, and returns the device's error if it has one. The only public
// way to reach it is to run a game, which makes a window and, on macOS, an icon in
// the Dock. If a later Ebitengine drops the function, the program fails to link.
//
//go:linkname beforeUpdate github.com/hajimehoshi/ebiten/v2/internal/hook.RunBeforeUpdateHooksWithVMGuestInfo
func beforeUpdate(vmGuest bool) error

// ServeProbe must be the first call in main, or in TestMain. In the child
// process that [Open] starts, it plays the parent's sound and never returns. In
// any other process it does nothing.
func ServeProbe() {
	if os.Getenv(childVariable) == "" {
		return
	}
	parent := &parentStream{blocks: make(chan [blockBytes]byte, 1)}
	go parent.receive()
	fmt.Fprintf(os.Stderr, "\n%s%v", causeMark, playUntilFailure(parent))
	os.Exit(1)
}

func playUntilFailure(source io.Reader) error {
	player, err := ebitenaudio.NewContext(audio.SampleRate).NewPlayerF32(source)
	if err != nil {
		return err
	}
	defer runtime.KeepAlive(player)
	player.SetBufferSize(buffers().player)
	player.Play()
	for ; ; time.Sleep(deviceCheckInterval) {
		if err := checkDevice(); err != nil {
			return err
		}
		if err := beforeUpdate(false); err != nil {
			return err
		}
	}
}

// parentStream is the parent's mixer, as the player reads it.
type parentStream struct {
	blocks chan [blockBytes]byte
	block  [blockBytes]byte
	unread []byte
}

// receive ends the process when the parent closes the pipe or dies. It is always
// reading, so that this is noticed even while the device asks for nothing.
func (p *parentStream) receive() {
	var block [blockBytes]byte
	for {
		if _, err := io.ReadFull(os.Stdin, block[:]); err != nil {
			os.Exit(0)
		}
		p.blocks <- block
	}
}

func (p *parentStream) Read(out []byte) (int, error) {
	if len(p.unread) == 0 {
		if _, err := os.Stdout.Write([]byte{0}); err != nil {
			return 0, err
		}
		p.block = <-p.blocks
		p.unread = p.block[:]
	}
	n := copy(out, p.unread)
	p.unread = p.unread[n:]
	return n, nil
}
