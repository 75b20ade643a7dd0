package main

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
)

// runIn runs a command line in a folder, and returns all that it prints and its exit status.
func runIn(dir, line string) (string, int) {
	cmd := exec.Command("cubeloom", strings.Fields(line)...)
	cmd.Dir = dir
	printed, _ := cmd.CombinedOutput()
	return string(printed), cmd.ProcessState.ExitCode()
}

func mustRunIn(t *testing.T, dir string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if printed, exit := runIn(dir, line); exit != 0 {
			t.Fatalf("%s: exit status %d: %s", line, exit, printed)
		}
	}
}

func put(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}

func contentOf(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}

const smallWall = "shape: 2x1x1\nfaces: {front: red}\n"

// writers has a command line for each way to name an output, which goes at its end.
var writers = []struct{ line, extension string }{
	{"render w.yaml --size 40 -o", ".png"}, {"render w.yaml --size 40 -o", ".gif"}, {"render w.yaml -o", ".svg"},
	{"render w.yaml -o", ".glb"}, {"render w.yaml -o", ".vox"}, {"render w.yaml -o", ".stl"}, {"render w.yaml -o", ".html"},
	{"guide w.yaml -o", ".json"}, {"guide w.yaml -o", ".csv"}, {"guide w.yaml -o", ".pdf"}, {"guide w.yaml -o", ".html"},
	{"guide w.yaml -o", ".png"}, {"guide w.yaml --scrambled -o", ".pdf"},
	{"suggest w.yaml --limit 1 -o", ".png"}, {"invent --cubes 2x2 --count 1 --sheet", ".png"},
	{"invent --cubes 2x2 --count 1 -o", ".png"}, {"mosaic w.png --cubes 1x1 --sheet", ".png"},
	{"maze solve oskar --from 0,0,0 --to 0,0,2 -o", ".png"}, {"maze solve oskar -o", ".html"}, {"maze cut oskar -o", ".svg"},
	{"puzzle 2^4 -o", ".png"}, {"puzzle 2^4 -o", ".html"}, {"puzzle 2^4 --scramble 2 -o", ".log"},
}

func TestEveryOutputKeepsADesignAndReplacesItsOwnFile(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "w.yaml", smallWall)
	mustRunIn(t, dir, "render w.yaml --size 40")
	for _, w := range writers {
		path, line := put(t, dir, "x"+w.extension, smallWall), w.line+" x"+w.extension
		if printed, exit := runIn(dir, line); exit != 2 || !strings.Contains(printed, "is a design") || contentOf(path) != smallWall {
			t.Errorf("%s: exit status %d: %s", line, exit, printed)
		}
		mustRunIn(t, dir, line+" --force", line)
	}
}

func TestWhichFilesAreKept(t *testing.T) {
	const asJSON = `{"shape": "2x1", "faces": {"front": "red"}}`
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(asJSON)) {
		wide = append(wide, byte(unit), 0)
	}
	var asPNG, asJPEG, asGIF bytes.Buffer
	picture := image.NewGray(image.Rect(0, 0, 4, 4))
	png.Encode(&asPNG, picture)
	jpeg.Encode(&asJPEG, picture, nil)
	gif.Encode(&asGIF, picture, nil)
	for content, want := range map[string]string{
		asJSON: "design", "\ufeff" + asJSON: "design", string(wide): "design", asJSON[:30]: "design",
		"# mine\r\n---\r\nSeed: menger\r\n": "design", `{"shape": "2x1", "fases": 3}`: "design",
		`{"green": ["."], "red": ["."], "blue": ["."]}`: "maze",
		asPNG.String(): "picture", asJPEG.String(): "picture", asGIF.String(): "picture",
		"": "", "old": "", `{"name": "shape: seed:", "cubes": [{"faces": 1}]}`: "", "<html>\nshape: 2x1": "",
	} {
		if got := whyKept(put(t, t.TempDir(), "x.json", content), nil); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%.40q %q, want a %q", content, got, want)
		}
	}
}

func TestOurOwnPictureIsKeptOnceItIsAPhoto(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "w.yaml", smallWall)
	put(t, dir, "far/w.yaml", smallWall)
	mustRunIn(t, dir, "render w.yaml --size 40", "render w.yaml --size 50 -o back.png",
		"mosaic w.png --back back.png --cubes 1x1 -o far/m.yaml")
	before := contentOf(filepath.Join(dir, "w.png"))
	for _, line := range []string{"render far/m.yaml -o w.png", "guide far/m.yaml -o back.png", "render far/w.yaml -o ./w.png"} {
		if printed, exit := runIn(dir, line); exit != 2 || !strings.Contains(printed, "m.yaml was made from") {
			t.Errorf("%s: exit status %d: %s", line, exit, printed)
		}
	}
	if printed, _ := runIn(dir, "render far/w.yaml --size 60"); !strings.Contains(printed, "Wrote w-2.png") {
		t.Errorf("under the default name: %s", printed)
	}
	if contentOf(filepath.Join(dir, "w.png")) != before {
		t.Error("the photo was replaced")
	}
}

func TestAnOutputDecidesAgainAsItIsWritten(t *testing.T) {
	dir, reason := t.TempDir(), errors.New("the only record")
	for content, want := range map[string]string{smallWall: "is a design", "a guide": reason.Error()} {
		o := output{path: filepath.Join(t.TempDir(), "x.json"), force: new(bool), keep: func(string) error { return reason }}
		if _, err := o.check([]string{".json"}, dir); err != nil {
			t.Fatal(err)
		}
		err := o.write(func(io.Writer) error { return os.WriteFile(o.path, []byte(content), 0o666) })
		if err == nil || !strings.Contains(err.Error(), want) || contentOf(o.path) != content {
			t.Errorf("over %q: %v", content, err)
		}
	}
}
