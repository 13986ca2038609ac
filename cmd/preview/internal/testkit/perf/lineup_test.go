package perf_test

import (
	"fmt"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/cmd/preview/internal/testkit/xtest"
)

// BenchmarkLineUpMemory gives the peak memory of the whole process that exports a GIF of
// 300 breeds, and its ratio to one of that GIF's frames at four bytes a pixel.
func BenchmarkLineUpMemory(b *testing.B) {
	program, pack := xtest.Build(b, "petpreview/cmd/preview"), packtest.Pack(b, b.TempDir(), 300)
	out, peak := filepath.Join(b.TempDir(), "breeds.gif"), 0
	for b.Loop() {
		peak = peakMemory(b, exec.Command(program, "export", pack, "--line-up", "--game", assets.NoGame, "--out", out, "--force"))
	}
	file, err := os.Open(out)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	frame, err := gif.DecodeConfig(file)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(peak)/1e6, "peak-MB")
	b.ReportMetric(float64(peak)/float64(4*frame.Width*frame.Height), "x-one-frame")
}

// peakMemory runs a command, and returns the most bytes that it held. The figure that the
// system gives once it has ended would include the memory of the test that started it.
func peakMemory(b *testing.B, command *exec.Cmd) int {
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	kilobytes := 0
	for running := true; running; time.Sleep(2 * time.Millisecond) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
		var figure string
		_, figure, running = strings.Cut(string(status), "VmHWM:")
		_, _ = fmt.Sscan(figure, &kilobytes) // The line goes once the process has ended.
	}
	if err := command.Wait(); err != nil {
		b.Fatal(err)
	}
	return kilobytes << 10
}
