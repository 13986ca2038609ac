package audio

const (
	ceiling   = 0.98 // the loudest sample that leaves the limiter
	lookahead = 64   // frames by which the limiter delays the sound

	// After a peak the gain stays down for a while, so that it does not ride the
	// waves of a low note, and then comes back by 11 dB in 100 ms.
	holdFrames = SampleRate / 50
	release    = 1.0003

	// A peak that needs nearly the gain being held also renews the hold. The
	// margin is more than release can regain while that peak is in the delay.
	holdMargin = 1.1
)

// limiter turns the sound down just before a peak. The gain applied is the mean
// of the gains held while a frame was in the delay. All of those were low enough
// for that frame, so nothing clips, and a mean cannot jump, so nothing clicks.
// Sound that stays under the ceiling passes unchanged.
type limiter struct {
	delayed [lookahead]delayedFrame
	at      int
	sum     float64 // of the gains in delayed; exact, as they have fewer digits
	gain    float32
	hold    int
}

type delayedFrame struct{ left, right, gain float32 }

func newLimiter() limiter {
	l := limiter{gain: 1, sum: lookahead}
	for i := range l.delayed {
		l.delayed[i].gain = 1
	}
	return l
}

// next takes a frame and returns the one from lookahead frames before.
func (l *limiter) next(left, right float32) (float32, float32) {
	peak := max(left, -left, right, -right)
	switch {
	case peak*l.gain*holdMargin > ceiling:
		l.gain, l.hold = min(l.gain, ceiling/peak), holdFrames
	case l.hold > 0:
		l.hold--
	default:
		l.gain = min(1, l.gain*release)
	}
	old, mean := l.delayed[l.at], float32(l.sum/lookahead)
	l.delayed[l.at] = delayedFrame{left, right, l.gain}
	l.sum += float64(l.gain) - float64(old.gain)
	l.at = (l.at + 1) % lookahead
	return old.left * mean, old.right * mean
}
