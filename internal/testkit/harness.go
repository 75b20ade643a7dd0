package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"
)

// Compare times two jobs in turn within one benchmark. It reports each one's
// milliseconds under its name, and "ratio": the first's time over the second's.
func Compare(b *testing.B, firstName string, first func(), secondName string, second func()) {
	var spent [2]time.Duration
	for b.Loop() {
		for i, job := range [2]func(){first, second} {
			runtime.GC()
			start := time.Now()
			job()
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*spent[0].Seconds()/float64(b.N), firstName+"-ms")
	b.ReportMetric(1000*spent[1].Seconds()/float64(b.N), secondName+"-ms")
	b.ReportMetric(spent[0].Seconds()/spent[1].Seconds(), "ratio")
}

// Missing skips a test for want of a tool, and says so. In CI that is a failure.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI has no %s", what)
	}
	// go test shows the output of a passing package only with -v, or on the terminal itself.
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		fmt.Fprintf(terminal, "skipping %s: no %s\n", t.Name(), what)
		terminal.Close()
	}
	t.Skipf("no %s", what)
}

// Need calls Missing for the first of the commands that is not on the PATH.
func Need(t testing.TB, commands ...string) {
	t.Helper()
	for _, command := range commands {
		if _, err := exec.LookPath(command); err != nil {
			Missing(t, command)
		}
	}
}

// WantPositions fails unless an error about the file "f" starts with a line and a column.
func WantPositions(t testing.TB, err error) {
	t.Helper()
	var line, col int
	if _, scanErr := fmt.Sscanf(err.Error(), "f:%d:%d: ", &line, &col); scanErr != nil || line < 1 || col < 1 {
		t.Fatalf("no position in %q", err)
	}
}

// Long skips a test under -short, which is how the race detector runs them.
func Long(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("a long test")
	}
}
