// Package settings holds what a user chose for a mosaic. The command's flags and the studio's
// page both fill it in, and a design file holds it under the key "mosaic".
package settings

import (
	"fmt"
	"image"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
)

// DefaultStrength is the strength of a mosaic that names none.
const DefaultStrength = 50

// Mosaic has a field for each flag of the mosaic command, tagged with the flag's name, in the order in which they are recorded.
// Text stays as it was typed, such as "40x60in", and is checked by revise.Options. An empty field was not chosen, and has its default.
type Mosaic struct {
	// Photo, and Back to Down, name the photos' files.
	Photo string `json:"photo,omitempty"`

	Cubes  string `json:"cubes,omitempty"`
	Size   string `json:"size,omitempty"`
	Zigzag bool   `json:"zigzag,omitempty"`
	// Shape names the file of a design whose shape is painted.
	Shape    string `json:"shape,omitempty"`
	CubeSize string `json:"cube-size,omitempty"`
	Frame    string `json:"frame,omitempty"`
	Fit      bool   `json:"fit,omitempty"`
	Crop     string `json:"crop,omitempty"`

	Style      string `json:"style,omitempty"`
	Strength   *int   `json:"strength,omitempty"`
	Brightness *int   `json:"brightness,omitempty"`
	Contrast   *int   `json:"contrast,omitempty"`
	Sharpen    *int   `json:"sharpen,omitempty"`

	Background string `json:"background,omitempty"`
	// Strokes has entries such as "drop 4 10/20 15/60" and "back keep 4 50/50".
	Strokes     []string `json:"strokes,omitempty"`
	CutOut      bool     `json:"cut-out,omitempty"`
	Shaped      bool     `json:"shaped,omitempty"`
	Text        string   `json:"text,omitempty"`
	TextColor   string   `json:"text-color,omitempty"`
	Border      *int     `json:"border,omitempty"`
	BorderColor string   `json:"border-color,omitempty"`

	// Colors has the names of colors, or one number that says how many to use.
	Colors     []string `json:"colors,omitempty"`
	Tones      []string `json:"tones,omitempty"`
	Thresholds []string `json:"thresholds,omitempty"`
	// Recolor has entries such as "navy=green".
	Recolor []string `json:"recolor,omitempty"`
	// Palette has presets, shades such as "red=E8112D", and designs. A later entry overrules an earlier one.
	Palette []string `json:"palette,omitempty"`
	Scheme  string   `json:"scheme,omitempty"`
	Turns   *int     `json:"turns,omitempty"`

	Back         string `json:"back,omitempty"`
	Right        string `json:"right,omitempty"`
	Left         string `json:"left,omitempty"`
	Up           string `json:"up,omitempty"`
	Down         string `json:"down,omitempty"`
	OppositeBack bool   `json:"opposite-back,omitempty"`

	BackCrop  string `json:"back-crop,omitempty"`
	RightCrop string `json:"right-crop,omitempty"`
	LeftCrop  string `json:"left-crop,omitempty"`
	UpCrop    string `json:"up-crop,omitempty"`
	DownCrop  string `json:"down-crop,omitempty"`
}

// Crops points to the crop of each cube.Face.
func (s *Mosaic) Crops() [6]*string {
	return [6]*string{
		cube.Front: &s.Crop, cube.Back: &s.BackCrop, cube.Right: &s.RightCrop, cube.Left: &s.LeftCrop, cube.Up: &s.UpCrop, cube.Down: &s.DownCrop,
	}
}

// CropKey names the setting for a face's crop.
func CropKey(f cube.Face) string {
	if f == cube.Front {
		return "crop"
	}
	return f.String() + "-crop"
}

// Photos returns the name of the photo for each cube.Face, or "".
func (s Mosaic) Photos() (names [6]string) {
	for f, name := range s.photos() {
		names[f] = *name
	}
	return names
}

// SetPhoto names the photo for a face.
func (s *Mosaic) SetPhoto(f cube.Face, name string) { *s.photos()[f] = name }

func (s *Mosaic) photos() [6]*string {
	return [6]*string{
		cube.Front: &s.Photo, cube.Back: &s.Back, cube.Right: &s.Right, cube.Left: &s.Left, cube.Up: &s.Up, cube.Down: &s.Down,
	}
}

// RenamePhotos changes the name of each photo that was chosen.
func (s *Mosaic) RenamePhotos(rename func(string) string) {
	for _, name := range s.photos() {
		if *name != "" {
			*name = rename(*name)
		}
	}
}

// Crop writes a part of a photo as the setting of that name.
func Crop(r image.Rectangle) string {
	return fmt.Sprintf("%d,%d,%d,%d", r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}

// Palette writes the labels, and the shades that are given and are not the usual ones, as the setting of that name.
func Palette(palette cube.Palette, labels cube.Labels) (entries []string) {
	for _, c := range cube.Colors() {
		entry := c.String() + "=" + strings.TrimPrefix(shade.Hex(palette[c]), "#")
		if labels[c] != (cube.Label{}) {
			entries = append(entries, fmt.Sprintf("%s/%s/%c", entry, labels.Name(c), labels.Letter(c)))
		} else if palette[c].A != 0 && palette[c] != cube.DefaultPalette()[c] {
			entries = append(entries, entry)
		}
	}
	return entries
}
