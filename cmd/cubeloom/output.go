package main

import (
	"bytes"
	"encoding/json"
	"errors"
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
	if isInput(path, inputs) {
		return "", fmt.Errorf("%s is an input of this command, and is never replaced; choose another name", path)
	}
	extension := strings.ToLower(filepath.Ext(path))
	if !slices.Contains(extensions, extension) {
		return "", fmt.Errorf("cannot tell what to write from the name %q; end it in %s", path, words.List(extensions, "or"))
	}
	return extension, nil
}

func isInput(path string, inputs []string) bool {
	output, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(inputs, func(name string) bool {
		input, err := os.Stat(name)
		if name == standardInput {
			input, err = os.Stdin.Stat()
		}
		return err == nil && os.SameFile(input, output)
	})
}

// checkOptionalPNG is checkOutput for a picture that may not have been asked for.
// That is written after the work, so it also makes sure that it can be.
func checkOptionalPNG(path string, inputs ...string) error {
	if path == "" {
		return nil
	}
	if _, err := checkOutput(path, []string{".png"}, inputs...); err != nil {
		return err
	}
	return atomicfile.Check(path)
}

// stem returns a path without its extension.
func stem(path string) string {
	if path == standardInput {
		return "design"
	}
	return strings.TrimSuffix(path, filepath.Ext(path))
}

// writeDefaultPNG writes a picture to stem.png or, if that is someone else's file or an
// input at that moment, to the first of stem-2.png, stem-3.png and so on that is not. It returns the name.
func writeDefaultPNG(stem string, encode func(io.Writer) error, inputs ...string) (string, error) {
	var content bytes.Buffer
	if err := encode(&content); err != nil {
		return "", err
	}
	path, err := createNumbered(stem+".png", content.Bytes(), func(path string) bool { return mayReplace(path, inputs) })
	if err == nil && path != stem+".png" {
		note("%s.png is not cubeloom's to replace, so the picture goes to %s", stem, path)
	}
	return path, err
}

// createNumbered writes to the first of name.ext, name-2.ext and so on that is free or may be replaced.
func createNumbered(first string, content []byte, mayReplace func(path string) bool) (string, error) {
	path := first
	for n := 2; ; n++ {
		err := atomicfile.Create(path, content, func() bool { return mayReplace != nil && mayReplace(path) })
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = fmt.Sprintf("%s-%d%s", stem(first), n, filepath.Ext(first))
	}
}

func mayReplace(path string, inputs []string) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return true // if it is not simply missing, writing fails with the reason
	}
	if !info.Mode().IsRegular() || info.Size() > 256<<20 || isInput(path, inputs) || atomicfile.IsReadOnly(path) {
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
