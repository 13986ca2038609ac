package job_test

import (
	"context"
	"testing"

	"petpreview/cmd/preview/internal/gui/job"
)

func TestNewerWorkCancelsAndReplacesOlder(t *testing.T) {
	var latest job.Latest[string]
	woken := make(chan bool)
	wake := func() { woken <- true }
	latest.Start(wake, func(ctx context.Context) string {
		<-ctx.Done()
		return "older"
	})
	if _, done := latest.Poll(); done || !latest.Running() {
		t.Fatal("work that is still running gave a result")
	}
	latest.Start(wake, func(context.Context) string { return "newer" })
	<-woken
	<-woken
	if got, done := latest.Poll(); !done || got != "newer" {
		t.Errorf("got %q, %t", got, done)
	}
	if _, done := latest.Poll(); done || latest.Running() {
		t.Error("a result came twice")
	}
}
