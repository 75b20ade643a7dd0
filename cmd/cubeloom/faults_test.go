//go:build unix

package main

import (
	"bytes"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cubeloom/cubeloom/internal/canvas"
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
	setUp := exec.Command("cubeloom", "new", "two-sided")
	cmd := exec.Command("cubeloom", "guide", "two-sided.yaml", "--effort", "100", "-o", "old.pdf")
	setUp.Dir, cmd.Dir = dir, dir
	if err := setUp.Run(); err != nil {
		t.Fatal(err)
	}
	cmd.Start()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if started, _ := filepath.Glob(filepath.Join(dir, ".*")); started != nil {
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

// midRun starts a shell command that reads wall.yaml from the pipe slow.yaml. Once the
// command is past its first checks and waits there, meanwhile runs.
func midRun(t *testing.T, dir, command string, meanwhile func(*os.Process)) (output string, exit int) {
	t.Helper()
	pipe := filepath.Join(dir, "slow.yaml")
	if err := exec.Command("mkfifo", pipe).Run(); err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &printed, &printed
	cmd.Start()
	input, _ := os.OpenFile(pipe, os.O_WRONLY, 0)
	meanwhile(cmd.Process)
	input.WriteString(read(t, filepath.Join(dir, "wall.yaml")))
	input.Close()
	cmd.Wait()
	return printed.String(), cmd.ProcessState.ExitCode()
}

func TestADesignThatAppearsMidRunStays(t *testing.T) {
	dir := folder(t)
	output, exit := midRun(t, dir, "exec cubeloom repair slow.yaml -o new.yaml", func(*os.Process) {
		os.WriteFile(filepath.Join(dir, "new.yaml"), []byte("mine"), 0o644)
		os.WriteFile(filepath.Join(dir, "new-2.yaml"), []byte("mine too"), 0o644)
	})
	if exit != 2 || !strings.Contains(output, "--force") || !strings.Contains(output, "saved as new-3.yaml") {
		t.Errorf("exit status %d: %s", exit, output)
	}
	for name, want := range map[string]string{"new": "mine", "new-2": "mine too", "new-3": "seed: menger\niterations: 4"} {
		if got := read(t, filepath.Join(dir, name+".yaml")); got != want {
			t.Errorf("%s.yaml holds %q", name, got)
		}
	}
	wantUntouched(t, dir)
}

func TestAResultOutlivesItsFolder(t *testing.T) {
	dir := folder(t)
	output, exit := midRun(t, dir, "mkdir stick; TMPDIR=. exec cubeloom repair slow.yaml -o stick/new.yaml", func(*os.Process) {
		os.Remove(filepath.Join(dir, "stick"))
	})
	if exit != 2 || !strings.Contains(output, "saved as new.yaml") || read(t, filepath.Join(dir, "new.yaml")) == "" {
		t.Errorf("exit status %d: %s", exit, output)
	}
}

func TestADefaultPictureIsNamedAsItIsWritten(t *testing.T) {
	t.Chdir(folder(t))
	var ours bytes.Buffer
	canvas.EncodePNG(&ours, image.NewGray(image.Rect(0, 0, 1, 1)))
	encode := func(w io.Writer) error {
		io.WriteString(w, "new")
		return os.WriteFile("a.png", []byte("mine"), 0o644) // it appears while the picture is drawn
	}
	os.WriteFile("a-2.png", ours.Bytes(), 0o444)
	os.WriteFile("a-3.png", ours.Bytes(), 0o644)
	os.WriteFile("a-4.png", ours.Bytes(), 0o644)
	if path, err := writeDefaultPNG("a", encode, "a-3.png"); path != "a-4.png" || err != nil {
		t.Errorf("wrote %s: %v", path, err)
	}
	if read(t, "a.png") != "mine" || read(t, "a-4.png") != "new" {
		t.Error("the wrong file was replaced")
	}
}

func TestAnIgnoredSignalStaysIgnored(t *testing.T) {
	for name, signal := range map[string]os.Signal{"HUP": syscall.SIGHUP, "INT": os.Interrupt} {
		command := "trap '' " + name + "; exec cubeloom guide slow.yaml -o new.pdf"
		if output, exit := midRun(t, folder(t), command, func(p *os.Process) { p.Signal(signal) }); exit != 0 {
			t.Errorf("%s: exit status %d: %s", name, exit, output)
		}
	}
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	dir := folder(t)
	os.Chmod(filepath.Join(dir, "old.pdf"), 0o444)
	os.Chmod(filepath.Join(dir, "wall.yaml"), 0o444)
	wantFailure(t, exec.Command("cubeloom", "guide", "wall.yaml", "-o", "old.pdf"), dir, "the file is read-only")
	wantFailure(t, exec.Command("cubeloom", "new", "menger", "--force", "-o", "wall.yaml"), dir, "read-only")
}

func TestControlCharactersInNamesAreEscaped(t *testing.T) {
	dir := folder(t)
	const name = "a\x1b[2J\a\r\t\x7f\u009b\u202e\nZ"
	for _, line := range []string{
		"new box-a -o @.yaml", "new box-a -o @.yaml", "check @.yaml", "check --json @.yaml", "check @", "render @.yaml --size 50",
		"render @.yaml -o @/a.png", "guide @.yaml --output=@.csv", "repair @.yaml -o@.yaml", "maze new --size 3 -o @.yml",
		"mosaic @.jpg --cubes 2x2 -o b.yaml", "check --@", "preview @",
	} {
		cmd := exec.Command("cubeloom", strings.Split(strings.ReplaceAll(line, "@", name), " ")...)
		cmd.Dir = dir
		output, _ := cmd.CombinedOutput()
		if text := string(output); strings.ContainsAny(text, "\x1b\a\r\t\x7f\u009b\u202e") || strings.Contains(text, "\nZ") || !strings.Contains(text, "[2J") {
			t.Errorf("%s prints %q", line, output)
		}
	}
}

func TestACharacterCutInTwoIsStillEscaped(t *testing.T) {
	var out strings.Builder
	w := &escaper{out: &out}
	for _, b := range []byte("€😀\u009b\x9b\xe9\n") {
		w.Write([]byte{b})
	}
	if got := out.String(); got != "€😀\\u009b\\u009b\xe9\n" {
		t.Errorf("got %q", got)
	}
}
