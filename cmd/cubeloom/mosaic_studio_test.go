package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/studio"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// A flag that set no field, or one of another name, would be lost when the design is made again.
func TestEachMosaicFlagFillsTheSettingOfItsName(t *testing.T) {
	filled := 0
	mosaicCommand().Flags().VisitAll(func(flag *pflag.Flag) {
		if slices.Contains([]string{"output", "force", "sheet", "fresh", "hand-edits"}, flag.Name) {
			return
		}
		f := addMosaicFlags(&cobra.Command{})
		err := f.cmd.Flags().Set(flag.Name, "1")
		data, _ := json.Marshal(f.settings)
		var fields map[string]any
		_ = json.Unmarshal(data, &fields)
		if err != nil || len(fields) != 1 || fields[flag.Name] == nil {
			t.Errorf("--%s gives %s (%v)", flag.Name, data, err)
		}
		filled++
	})
	if fields := reflect.TypeFor[settings.Mosaic]().NumField(); filled != fields {
		t.Errorf("%d of the %d settings can be given", filled, fields)
	}
}

// The command draws the studio's design anew from its settings, and must get the same stickers.
func TestTheCommandMakesWhatTheStudioMakes(t *testing.T) {
	t.Chdir(t.TempDir())
	var engine studio.Engine
	do := func(job string, body []byte) []byte {
		reply := engine.Do(t.Context(), studio.Request{Job: job, Body: body})
		if reply.Failure != nil {
			t.Fatal(reply.Failure.Message)
		}
		return reply.Value
	}
	photo := func(name string, seed uint64) string {
		var content bytes.Buffer
		_ = png.Encode(&content, testkit.Scene(seed, 120, 90))
		if err := os.WriteFile(name, content.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		return string(do("file.upload", content.Bytes()))
	}
	front, back := photo("-Ann's day.png", 1), photo("back.png", 2)
	for _, chosen := range []string{
		`"cubes": "6x4"`,
		`"cubes": "30", "style": "bands", "brightness": -12, "contrast": 30, "sharpen": 9, "thresholds": ["40", "0", "-25"]`,
		`"size": "40.5x30cm", "cube-size": "55.5mm", "frame": "middle", "strength": 0, "colors": ["3"]`,
		`"size": "40cm", "crop": "10,5,70,60", "turns": 0, "scheme": "japanese"`,
		`"cubes": "9x11", "text": "A\nb", "text-color": "red", "border": 1, "border-color": "green"`,
		`"cubes": "4x8", "fit": true, "background": "yellow", "cut-out": true, "shaped": true`,
		`"cubes": "5x4", "style": "portrait", "palette": ["bright", "red=AA0011"], "colors": ["blue", "green", "red"]`,
		`"cubes": "5x4", "style": "ordered", "tones": ["red", "blue", "white"], "opposite-back": true`,
		`"cubes": "2x2", "back": "back.png", "back-crop": "5,5,60,60", "strokes": ["keep 9 40/40 60/55.5", "back drop 20 9/9"]`,
	} {
		var made struct{ Text string }
		request := fmt.Appendf(nil, `{"settings": {"photo": "-Ann's day.png", %s}, "photos": {"photo": {"id": %s}, "back": {"id": %s}}}`,
			chosen, front, back)
		_ = json.Unmarshal(do("photo.make", request), &made)
		command := mosaicCommand()
		command.SetArgs([]string{"studio.yaml", "--fresh", "--hand-edits", "drop", "-o", "made.yaml", "--force"})
		if err := errors.Join(os.WriteFile("studio.yaml", []byte(made.Text), 0o600), command.ExecuteContext(t.Context())); err != nil {
			t.Fatalf("%s gives %v", chosen, err)
		}
		_, want, _ := strings.Cut(made.Text, "\nscheme:")
		if written := read(t, "made.yaml"); want == "" || !strings.Contains(written, want) {
			t.Errorf("the studio made\n%s\nand the command\n%s", made.Text, written)
		}
	}
}
