// Package photo reads photos as cameras and paint programs save them, and
// shrinks them in linear light.
//
// All work on pixels is done in whole numbers. Floating point only fills tables,
// which are rounded far more coarsely than processors differ.
package photo

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"
	"os"

	"github.com/cubeloom/cubeloom/internal/base/lazy"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

const maxMegapixels = 80

// Photo is a decoded picture. Its methods speak of it upright and in sRGB, as a viewer shows it,
// and are safe for concurrent use.
type Photo struct {
	// Notes say what about the file could not be used.
	Notes []string

	pixels      image.Image
	orientation orientation
	space       *matrixSpace // of a JPEG's pixels, which are converted after shrinking; nil for sRGB
	recent      lazy.Recent[scaledPart, Linear]
	means       lazy.Recent[scaledPart, Linear]
}

// Load reads a photo, whatever its file's extension.
func Load(path string) (*Photo, error) {
	file, err := os.Open(path)
	var p *Photo
	if err == nil {
		defer file.Close()
		p, err = Decode(file)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read %s: %w", words.OneLine(path), pathError.Err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", words.OneLine(path), err)
	}
	return p, nil
}

// Decode reads a JPEG, PNG, GIF, WebP, BMP or TIFF: its first frame or page, if it has several.
func Decode(file io.ReaderAt) (*Photo, error) {
	head, err := io.ReadAll(io.NewSectionReader(file, 0, 512))
	if err != nil {
		return nil, err
	}
	format, err := formatOf(head)
	if err != nil {
		return nil, err
	}
	go transfer() // built on another core while this one decodes
	p := new(Photo)
	err = guarded(func() error { return format.read(p, source{file}) })
	if err != nil {
		return nil, format.explain(err)
	}
	return p, nil
}

// guarded turns a panic into an error: the decoders are other people's code, and the file is anyone's.
func guarded(read func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("its parts do not fit together")
		}
	}()
	return read()
}

// Of takes a picture that is upright and in sRGB.
func Of(pixels image.Image) (*Photo, error) {
	size := pixels.Bounds().Size()
	return &Photo{pixels: pixels}, checkLimit(size.X, size.Y)
}

func checkLimit(width, height int) error {
	if float64(width)*float64(height) <= maxMegapixels*1e6 {
		return nil
	}
	return refusal(fmt.Sprintf("the photo is %d×%d, past the limit of %d megapixels; "+
		"save a smaller copy, since a few pixels a sticker are enough", width, height, maxMegapixels))
}

// checkSize checks what a file claims, before any memory is set aside for it.
func checkSize(width, height int) error {
	if width <= 0 || height <= 0 {
		return errors.New("no pixels")
	}
	return checkLimit(width, height)
}

func (p *Photo) note(text string) { p.Notes = num.AppendNew(p.Notes, text) }

// Size returns the photo's width and height.
func (p *Photo) Size() image.Point { return p.orientation.size(p.pixels.Bounds().Size()) }

// Bounds returns all of the photo, with its top left corner at 0, 0.
func (p *Photo) Bounds() image.Rectangle { return image.Rectangle{Max: p.Size()} }

// Opaque reports whether no background shows through the photo.
func (p *Photo) Opaque() bool {
	if pixels, ok := p.pixels.(interface{ Opaque() bool }); ok {
		return pixels.Opaque()
	}
	return everyPixel(p.pixels, func(c color.RGBA64) bool { return c.A == 0xFFFF })
}
