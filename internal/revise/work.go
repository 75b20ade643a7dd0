package revise

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/textfile"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/mosaic"
)

// ErrNoSettings is the error for a design that does not say how to make it again.
var ErrNoSettings = errors.New(`this design has no "mosaic" key with its settings`)

// Work is a mosaic's design file, as it was read.
type Work struct {
	Design *design.Design
	// Settings would make it again. A scheme or a cube size that was edited at the top of the file is among them.
	Settings settings.Mosaic
	// Drawing is nil for a file of an earlier release, and where "came_to" is gone or damaged.
	Drawing *Drawing

	fileName string
	drawn    *design.Design // that of the Drawing

	// These are the settings as the file has them, and where: under "mosaic", or on a line of its heading.
	recorded    settings.Record
	positions   map[string]yamlfile.Pos
	headingLine int
	// headingCrop is the frame that its heading says it came to, or empty.
	headingCrop string
}

// Read reads a design file with its settings, also from the heading of an earlier release. The name is as for design.Parse.
func Read(fileName string, content []byte) (*Work, error) {
	w := &Work{fileName: fileName, positions: map[string]yamlfile.Pos{}}
	file := yamlfile.Parse(fileName, content)
	n := settings.Find(file)
	isShaped := func(e yamlfile.Entry) bool {
		return slices.Contains([]string{"shape", "faces", "seed"}, words.Fold(e.Key))
	}
	hasOnlySettings := n != nil && !slices.ContainsFunc(file.Root.Entries(), isShaped)
	if hasOnlySettings { // any shape will make a design of it
		patch := file.Patch()
		patch.Append(file.Root, "shape: {box: [1, 1, 1]}\n")
		content = patch.Bytes()
	}
	var err error
	if w.Design, err = design.Parse(fileName, content); err != nil {
		return nil, err
	}
	if n != nil {
		var values map[string]*yamlfile.Node
		w.recorded, values = settings.Read(n)
		for key, value := range values {
			w.positions[key] = value.Pos
		}
		if d := unpack(w.recorded.CameTo.Drawn); d != nil {
			if w.drawn, err = design.Parse(fileName, []byte(d.Design)); err == nil {
				w.Drawing = d
			}
		}
	} else if w.recorded.Mosaic, w.headingLine, err = settings.ReadHeading(content); err != nil {
		return nil, fmt.Errorf("%s:%d: %w; mend this line, or give the photo itself", words.OneLine(fileName), w.headingLine, err)
	} else if w.headingLine == 0 {
		return nil, ErrNoSettings
	} else {
		w.headingCrop = settings.HeadingCrop(content)
	}
	if size := w.Design.Layout().Size(); w.recorded.Cubes+w.recorded.Size+w.recorded.Shape == "" && !hasOnlySettings {
		w.recorded.Cubes = strings.TrimSuffix(fmt.Sprintf("%dx%dx%d", size[0], size[1], size[2]), "x1")
	}
	w.takeEditedCubes()
	return w, nil
}

// isBlank reports whether the file has no stickers at all, and so none that were painted by hand.
func (w *Work) isBlank() bool {
	spec := w.Design.Spec()
	return spec.Paintings == nil && spec.Seeds == nil && spec.Overrides == nil
}

// EditedCameTo names the settings that the user may have meant by editing "came_to", which changes nothing.
func (w *Work) EditedCameTo() (keys []string) {
	if w.Drawing == nil {
		return nil
	}
	written, drawn := w.recorded.CameTo, w.Drawing.cameTo()
	if written.Style != "" && drawn.Style != "" && written.Style != drawn.Style {
		keys = append(keys, "style")
	}
	if written.Frame != [4]int{} && written.Frame != drawn.Frame {
		keys = append(keys, "crop")
	}
	return keys
}

// PhotosOf returns the names and the fingerprints of the photos in any file, as far as it can be read. It lays out no design.
func PhotosOf(content []byte) (names, fingerprints [6]string) {
	if !bytes.Contains(bytes.ToLower(textfile.Decode(content)), []byte(settings.Key)) {
		return names, fingerprints
	}
	n := settings.Find(yamlfile.Parse("", content))
	if n == nil {
		s, _, _ := settings.ReadHeading(content)
		return s.Photos(), fingerprints
	}
	record, _ := settings.Read(n)
	w := Work{Drawing: unpack(record.CameTo.Drawn)}
	for _, f := range cube.Faces() {
		fingerprints[f] = w.Fingerprint(f)
	}
	return record.Photos(), fingerprints
}

// takeEditedCubes sets Settings. The scheme and the cubes' size stand both at the top of a file and among its
// settings. The top counts, unless the setting was edited too.
func (w *Work) takeEditedCubes() {
	s, d := w.recorded.Mosaic, w.Design
	var used settings.Mosaic
	if w.Drawing != nil {
		used = w.Drawing.Settings
	} else if w.headingLine != 0 {
		used = s
	}
	usual, _ := design.New(design.Spec{Shape: design.Shape{Kind: design.BoxShape, Size: [3]int{1, 1, 1}}})
	o, _ := Options(settings.Mosaic{Cubes: "1", Scheme: s.Scheme, CubeSize: s.CubeSize}, nil, d.Scheme)
	if s.Scheme == used.Scheme && o.Scheme != d.Scheme {
		s.Scheme = d.SchemeNames.Of(d.Scheme)
	}
	if s.CubeSize == "" {
		o.CubeSizeMM = usual.CubeSizeMM
	}
	if s.CubeSize == used.CubeSize && o.CubeSizeMM != d.CubeSizeMM {
		s.CubeSize = fmt.Sprint(d.CubeSizeMM, "mm")
	}
	w.Settings = s
}

// Fingerprint returns that of the photo which a side was drawn from, or "" if the file does not say.
func (w *Work) Fingerprint(f cube.Face) string {
	if w == nil || w.Drawing == nil {
		return ""
	}
	return w.Drawing.Sides[f].Photo
}

// Frame returns the part of a photo of this size that a side shows. It is empty if the file does not say.
func (w *Work) Frame(f cube.Face, pixels image.Point) image.Rectangle {
	if w.Drawing != nil {
		return resized(w.Drawing.Sides[f].Crop, w.Drawing.Sides[f].Pixels, pixels)
	}
	if f == cube.Front && w.headingCrop != "" {
		return parseCrop(w.headingCrop)
	}
	return parseCrop(*w.Settings.Crops()[f])
}

// NeedsOldPhotos reports whether the work says too little of its photos to be made again from others without Request.OldPhotos.
func (w *Work) NeedsOldPhotos() bool {
	return w.Drawing == nil || w.Drawing.Record == "" || w.Drawing.MayBePainted
}

// HoldsShape reports whether the design has the shape that its settings name, so that the shape's own file is not needed.
func (w *Work) HoldsShape() bool {
	if w.Drawing != nil {
		return w.Drawing.Settings.Shape == w.Settings.Shape
	}
	return !w.isBlank()
}

// HandEdits returns where the design differs from its Drawing, and false if it has none.
func (w *Work) HandEdits() (handedit.Edits, bool) {
	if w.Drawing == nil {
		return handedit.Edits{}, false
	}
	return handedit.Find(w.drawn, w.Design, w.Drawing.Painted), true
}

// SettingError is the error for one setting. It wraps the *mosaic.OptionError, if there was one.
type SettingError struct {
	// Key is the name of its flag.
	Key string
	// At is the file and line where the setting stands, or "" if it is a new one.
	At string

	rest string // of the message, after the key
	err  error
}

func (e *SettingError) Error() string {
	if e.At == "" {
		return "--" + e.Key + e.rest
	}
	return e.At + ": " + e.Key + e.rest
}

func (e *SettingError) Unwrap() error { return e.err }

// namesFlag matches the errors of Options.
var namesFlag = regexp.MustCompile(`(?s)^--([a-z-]+)(.*)`)

// keysOfFields has the fields of mosaic.Options that are not named as their settings are.
var keysOfFields = map[string]string{
	"Size": "cubes", "SizeMM": "size", "CubeSizeMM": "cube-size", "ColorCount": "colors", "Labels": "palette",
	"Crops[back]": "back-crop", "Crops[right]": "right-crop", "Crops[left]": "left-crop", "Crops[up]": "up-crop", "Crops[down]": "down-crop",
}

// blame makes an error about one of the settings a *SettingError. The work may be nil.
func (w *Work) blame(err error, s settings.Mosaic) error {
	e := &SettingError{err: err}
	if refused, ok := errors.AsType[*mosaic.OptionError](err); ok && refused.Field == "Earlier" && w != nil {
		return fmt.Errorf("%s: %s (--fresh)", words.OneLine(w.fileName), refused.Reason)
	} else if ok {
		e.Key, e.rest = refused.Field, ": "+refused.Reason
		for _, key := range settings.Keys() {
			if key == keysOfFields[refused.Field] || keysOfFields[refused.Field] == "" && words.Fold(key) == words.Fold(refused.Field) {
				e.Key = key
			}
		}
	} else if match := namesFlag.FindStringSubmatch(err.Error()); match != nil {
		e.Key, e.rest = match[1], match[2]
	} else {
		return err
	}
	if w == nil || slices.Contains(s.Differences(w.recorded.Mosaic), e.Key) {
		return e
	}
	if at, ok := w.positions[e.Key]; ok {
		e.At = fmt.Sprintf("%s:%d:%d", words.OneLine(w.fileName), at.Line, at.Col)
	} else if w.headingLine != 0 {
		e.At = fmt.Sprintf("%s:%d", words.OneLine(w.fileName), w.headingLine)
	}
	return e
}
