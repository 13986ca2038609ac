package xtest

import (
	"encoding/binary"
	"os/exec"
	"strings"
	"time"

	"petpreview/audio"
)

// SoundServer is a private PulseAudio, which the programs of one [Display] use.
// Its one device plays into nothing.
type SoundServer struct {
	display *Display
	process *exec.Cmd
}

const nullSink = "module-null-sink sink_name=test rate=44100 format=float32le norewinds=1"

// StartSound starts a sound server, and waits until it answers.
func (d *Display) StartSound() *SoundServer {
	d.t.Helper()
	need(d.t, "pulseaudio")
	s := &SoundServer{display: d}
	s.process = s.command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
		"--disable-shm=yes", "-L", nullSink,
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+soundSocket(d.Home))
	must(d.t, s.process.Start())
	for deadline := time.Now().Add(patience); s.control("info") != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatal("the sound server did not start")
		}
	}
	return s
}

// command returns a command that is ended with the test. It has yet to be started.
func (s *SoundServer) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(command.Env, s.display.Env...)
	command.Env = append(command.Env, "DBUS_SESSION_BUS_ADDRESS=disabled:")
	s.display.t.Cleanup(func() { kill(command) })
	return command
}

func kill(command *exec.Cmd) {
	if command.Process != nil && command.ProcessState == nil {
		_ = command.Process.Kill() // It may have ended already.
		_ = command.Wait()
	}
}

func (s *SoundServer) control(args ...string) error { return s.command("pactl", args...).Run() }

// Kill ends the server without a word to its clients.
func (s *SoundServer) Kill() { kill(s.process) }

// Unplug removes the device. The server drops its streams, and reports no error.
func (s *SoundServer) Unplug() { must(s.display.t, s.control("unload-module", "module-null-sink")) }

// PlugIn brings the device back.
func (s *SoundServer) PlugIn() {
	must(s.display.t, s.control(append([]string{"load-module"}, strings.Fields(nullSink)...)...))
}

// Listen calls hear, on a goroutine of its own, with each sample of the left side
// that the device plays and the time at which it arrived. It ends with the device.
func (s *SoundServer) Listen(hear func(sample float32, at time.Time)) {
	recorder := s.command("parec", "--device=test.monitor", "--format=float32le", "--rate=44100", "--channels=2",
		"--latency-msec=5")
	output, err := recorder.StdoutPipe()
	must(s.display.t, err)
	must(s.display.t, recorder.Start())
	go func() {
		var block [audio.SampleRate / 1000][2]float32
		for binary.Read(output, binary.LittleEndian, &block) == nil {
			now := time.Now()
			for _, frame := range block {
				hear(frame[0], now)
			}
		}
	}()
}
