//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// folder has a design and an old guide.
func folder(t *testing.T) string {
	dir, _ := os.MkdirTemp("", "cubeloom") // not under t.TempDir, which another user could not enter
	t.Cleanup(func() { os.Chmod(dir, 0o777); os.RemoveAll(dir) })
	os.WriteFile(filepath.Join(dir, "wall.yaml"), []byte("seed: menger\niterations: 4"), 0o644)
	os.WriteFile(filepath.Join(dir, "old.pdf"), []byte("old"), 0o644)
	return dir
}

func wantUntouched(t *testing.T, dir string) {
	t.Helper()
	leftovers, _ := filepath.Glob(filepath.Join(dir, ".*"))
	if old := read(t, filepath.Join(dir, "old.pdf")); old != "old" || leftovers != nil {
		t.Errorf("the old file has %d bytes, beside %v", len(old), leftovers)
	}
}

func wantFailure(t *testing.T, cmd *exec.Cmd, dir, message string) {
	t.Helper()
	cmd.Dir = dir
	if output, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(output), message) {
		t.Errorf("%v: %s", cmd.ProcessState, output)
	}
	wantUntouched(t, dir)
}

// A limit on the size of files fails a write midway, as a full disk does.
func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	wantFailure(t, exec.Command("sh", "-c", "ulimit -f 20; exec cubeloom guide wall.yaml -o old.pdf"), folder(t), "cannot write old.pdf: file too large")
	if _, err := os.Stat("/dev/full"); err == nil {
		wantFailure(t, exec.Command("sh", "-c", "exec cubeloom check wall.yaml >/dev/full"), folder(t), "no space left")
	}
}

func TestAReadOnlyFolderLeavesTheOldFile(t *testing.T) {
	dir := folder(t)
	program, _ := os.Executable()
	os.WriteFile(filepath.Join(dir, "cubeloom"), []byte(read(t, program)), 0o755)
	os.Chmod(dir, 0o555)
	cmd := exec.Command("./cubeloom", "guide", "wall.yaml", "-o", "old.pdf")
	if os.Geteuid() == 0 { // root may write anywhere
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	}
	wantFailure(t, cmd, dir, "cannot write old.pdf: permission denied")
}

func TestAnInterruptLeavesTheOldFile(t *testing.T) {
	dir := folder(t)
	cmd := exec.Command("sh", "-c", "cubeloom new two-sided && exec cubeloom guide two-sided.yaml --effort 100 -o old.pdf")
	cmd.Dir = dir
	cmd.Start()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		_, err := os.Stat(filepath.Join(dir, "two-sided.yaml"))
		if started, _ := filepath.Glob(filepath.Join(dir, ".*")); err == nil && started != nil {
			break
		}
	}
	cmd.Process.Signal(os.Interrupt)
	if cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Error(cmd.ProcessState)
	}
	wantUntouched(t, dir)
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	dir := folder(t)
	cmd := exec.Command("sh", "-c", "cubeloom check --cubes --iteration 6 wall.yaml | head -c 4; cubeloom guide wall.yaml -o new.json | true")
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); string(output) != "wall" || err != nil || !strings.HasSuffix(read(t, filepath.Join(dir, "new.json")), "]}\n") {
		t.Errorf("%v: %s", err, output)
	}
	wantUntouched(t, dir)
}
