package main

// These functions find the files that an output must not replace: those that a person made, and
// cubeloom could not make again.

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/atomicfile"
	"github.com/cubeloom/cubeloom/internal/base/textfile"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/mosaic"
)

// maxPictureBytes is more than any picture that cubeloom draws.
const maxPictureBytes = 256 << 20

// whyKept says why only --force may replace an existing file, as the end of a sentence that starts with its name. It
// returns "" for any other file. Every picture that cubeloom did not draw is kept, since it may be the photo of a
// design in another folder.
func whyKept(path string, inputs []string) string {
	if yamlfile.HasExtension(path) {
		return "exists"
	}
	content, err := yamlfile.Read(path)
	if err != nil {
		return "exists and cannot be read"
	}
	if !mosaic.IsPhoto(content) {
		return whatDesign(content)
	}
	if design := designOfPhoto(path, inputs); design != "" {
		return "is a photo that " + design + " was made from"
	}
	if !isOurPicture(path) {
		return "is a picture that cubeloom did not draw, or that was changed since"
	}
	return ""
}

// isSparePicture reports whether a file may be replaced by a picture that gets a default name.
func isSparePicture(path string, inputs []string) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return true // if it is not simply missing, writing fails with the reason
	}
	return info.Mode().IsRegular() && !isInput(path, inputs) && !atomicfile.IsReadOnly(path) &&
		isOurPicture(path) && designOfPhoto(path, inputs) == ""
}

func isOurPicture(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxPictureBytes))
	return err == nil && (canvas.IsOurPNG(content) || canvas.IsOurGIF(content))
}

// designOfPhoto returns a design that records a picture as one of its photos, or "". It looks
// at the command's inputs, and in their folders, the picture's folder and the current one.
func designOfPhoto(picture string, inputs []string) string {
	designs, folders := slices.Clone(inputs), []string{filepath.Dir(picture), "."}
	for _, input := range inputs {
		folders = append(folders, filepath.Dir(input))
	}
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if yamlfile.HasExtension(entry.Name()) {
				designs = append(designs, filepath.Join(folder, entry.Name()))
			}
		}
	}
	for _, path := range designs {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && isInput(picture, recordedPhotos(path, picture)) {
			return path
		}
	}
	return ""
}

var (
	startsWithKey = regexp.MustCompile(`^(?:\s|#.*\n|---|\{|%YAML.*\n)*["']?[\w -]+["']?\s*:`)
	// Every design or maze has one of these top-level keys, and no JSON that cubeloom writes has any.
	tellingKey = regexp.MustCompile(`(?i)\b(?:(shape|seed|faces)|green|xy)["']?\s*:`)
)

// whatDesign returns "is a design" or "is a maze" for such a file in YAML or JSON, even one with
// faults, and otherwise "".
func whatDesign(content []byte) string {
	if len(content) > yamlfile.MaxBytes {
		return ""
	}
	keys := string(textfile.Decode(content))
	if !startsWithKey.MatchString(keys) || !tellingKey.MatchString(keys) {
		return ""
	}
	if root := yamlfile.Parse("", content).Root; root != nil && root.IsMapping() {
		keys = ""
		for _, entry := range root.Entries() {
			keys += entry.Key + ":\n"
		}
	}
	switch found := tellingKey.FindStringSubmatch(keys); {
	case found == nil:
		return ""
	case found[1] == "":
		return "is a maze"
	}
	return "is a design"
}
