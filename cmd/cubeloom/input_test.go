package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestWindowsGetsItsOwnAdvice(t *testing.T) {
	if endOfInput("windows") != "Ctrl-Z and Enter" || endOfInput("darwin") != "Ctrl-D" {
		t.Error("the wrong keys end the input")
	}
	for system, want := range map[string]string{"windows": `write "3^4" with the quotes`, "linux": "as in 3^4"} {
		if _, err := parsePuzzle("34", system); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", system, err)
		}
	}
}

func TestTheDescriptionIsLeftOutAtAnotherIteration(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wall.yaml")
	os.WriteFile(path, []byte("description: Nine cubes\nseed: menger\niterations: 2"), 0o666)
	for iteration, want := range map[string]string{"1": "", "2": "Nine cubes", "3": ""} {
		f := addDesignFlags(new(cobra.Command))
		f.cmd.Flags().Set("iteration", iteration)
		if d, err := f.load(path); err != nil || d.Description != want {
			t.Errorf("at iteration %s it is not %q (%v)", iteration, want, err)
		}
	}
}
