package main

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/internal/atomicfile"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/words"
)

func addOutputFlag(cmd *cobra.Command, path *string, usage string) {
	cmd.Flags().StringVarP(path, "output", "o", "", usage)
}

// checkOutput makes sure, before any work is done, that path has one of the
// extensions and is none of the inputs. It returns the extension.
func checkOutput(path string, extensions []string, inputs ...string) (string, error) {
	if output, err := os.Stat(path); err == nil {
		for _, name := range inputs {
			input, err := os.Stat(name)
			if name == standardInput {
				input, err = os.Stdin.Stat()
			}
			if err == nil && os.SameFile(input, output) {
				return "", fmt.Errorf("%s is an input of this command, and is never replaced; choose another name", path)
			}
		}
	}
	extension := strings.ToLower(filepath.Ext(path))
	if !slices.Contains(extensions, extension) {
		return "", fmt.Errorf("cannot tell what to write from the name %q; end it in %s", path, words.List(extensions, "or"))
	}
	return extension, nil
}

// checkOptionalPNG is checkOutput for a picture that may not have been asked for.
func checkOptionalPNG(path string, inputs ...string) (err error) {
	if path != "" {
		_, err = checkOutput(path, []string{".png"}, inputs...)
	}
	return err
}

// stem returns a path without its extension.
func stem(path string) string {
	if path == standardInput {
		return "design"
	}
	return strings.TrimSuffix(path, filepath.Ext(path))
}

// defaultPNG returns stem.png or, if that is someone else's file or an input,
// the first of stem-2.png, stem-3.png and so on that is not.
func defaultPNG(stem string, inputs ...string) string {
	path := stem + ".png"
	for n := 2; !mayReplace(path, inputs); n++ {
		path = fmt.Sprintf("%s-%d.png", stem, n)
	}
	if path != stem+".png" {
		note("%s.png is not cubeloom's to replace, so the picture goes to %s", stem, path)
	}
	return path
}

func mayReplace(path string, inputs []string) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return true // if it is not simply missing, writing fails with the reason
	}
	if _, err := checkOutput(path, []string{".png"}, inputs...); err != nil || info.Mode()&fs.ModeType != 0 || info.Size() > 256<<20 {
		return false
	}
	content, err := os.ReadFile(path)
	return err == nil && canvas.IsOurPNG(content)
}

func writePNG(path string, picture image.Image) error {
	return atomicfile.Write(path, func(w io.Writer) error { return canvas.EncodePNG(w, picture) })
}

// sayJSON prints a value as one line.
func sayJSON[T any](value T) error { return json.NewEncoder(stdout).Encode(value) }
