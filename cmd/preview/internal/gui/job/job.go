// Package job does a panel's slow work off the frame's time.
package job

import "context"

// Latest runs work in the background, of which only the newest is wanted. Its
// zero value is ready to use. It belongs to one goroutine.
type Latest[T any] struct {
	cancel  context.CancelFunc
	results chan T // nil while nothing is running
}

// Start cancels the work in progress and begins another. It calls wake, from
// another goroutine, once the result can be polled.
func (l *Latest[T]) Start(wake func(), work func(context.Context) T) {
	if l.Running() {
		l.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	results := make(chan T, 1)
	l.cancel, l.results = cancel, results
	go func() {
		defer cancel()
		results <- work(ctx)
		wake()
	}()
}

// Running reports whether a result is still to be polled.
func (l *Latest[T]) Running() bool { return l.results != nil }

// Poll returns the newest work's result, once. It never waits.
func (l *Latest[T]) Poll() (result T, done bool) {
	select {
	case result = <-l.results:
		l.results = nil
		return result, true
	default:
		return result, false
	}
}

// Finish is like [Latest.Poll], but if told to, it waits for work that is running.
func (l *Latest[T]) Finish(wait bool) (result T, done bool) {
	if !wait || !l.Running() {
		return l.Poll()
	}
	result = <-l.results
	l.results = nil
	return result, true
}
