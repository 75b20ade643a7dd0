package studio

// A mosaic's design starts with the command that made it, as a comment that a shell would run in the design's folder.

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/shell"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
)

const (
	commandStart = "#   "
	chosenStart  = "# which came to "
)

// Heading returns the comment lines that head the design.
func (s photoSettings) Heading(chosen mosaic.Choices) string {
	return "# A mosaic. Each letter is a sticker, and may be edited. It was made with\n" + s.record(chosen) +
		"# To change one thing, give this file to that command in place of the photo, and add a flag.\n"
}

func (s photoSettings) record(chosen mosaic.Choices) string {
	text := commandStart + shell.Command(slices.Concat([]string{"mosaic"}, s.args())...) + "\n"
	if chosen.Style != mosaic.Auto {
		colors := strings.ReplaceAll(strings.Trim(fmt.Sprint(chosen.Colors), "[]"), " ", ",")
		text += fmt.Sprintf("%s--style %s --crop %s --colors %s\n", chosenStart, chosen.Style, settings.Crop(chosen.Crop), colors)
	}
	return text
}

// UpdateHeading returns a design's text with these settings in its heading. A text that records none stays as it is.
func (s photoSettings) UpdateHeading(text string, chosen mosaic.Choices) string {
	lines := slices.Collect(strings.Lines(text))
	at := slices.IndexFunc(lines, func(line string) bool {
		return strings.HasPrefix(line, commandStart+"cubeloom mosaic ")
	})
	if at < 0 {
		return text
	}
	lines[at] = s.record(chosen)
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, chosenStart) })
	return strings.Join(lines, "")
}

// args returns the arguments with which the mosaic command gets these settings.
func (s photoSettings) args() (args []string) {
	s.RenamePhotos(shell.Path)
	for field, value := range reflect.ValueOf(s.Mosaic).Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case value.IsZero(), value.Kind() == reflect.Slice && value.Len() == 0:
		case name == "photo":
			args = append(args, s.Photo)
		case value.Kind() == reflect.Bool:
			args = append(args, "--"+name)
		case value.Kind() == reflect.Slice:
			args = append(args, "--"+name, strings.Join(value.Interface().([]string), ","))
		default:
			args = append(args, "--"+name, fmt.Sprint(reflect.Indirect(value)))
		}
	}
	return args
}
