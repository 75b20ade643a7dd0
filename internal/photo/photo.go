// Package photo reads photos as cameras and paint programs save them, and
// shrinks them in linear light.
package photo

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif"  // to decode
	_ "image/jpeg" // to recognize; imaging's decoder knows more kinds
	_ "image/png"  // to decode
	"io"
	"io/fs"
	"math"
	"os"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/jpeg"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	_ "golang.org/x/image/bmp"  // to decode
	_ "golang.org/x/image/tiff" // to decode
	_ "golang.org/x/image/webp" // to decode

	"github.com/cubeloom/cubeloom/internal/words"
)

const maxMegapixels = 80

// Photo is a decoded picture. Its methods speak of it upright, as a viewer shows it.
type Photo struct {
	// Notes say what about the file could not be used.
	Notes []string

	pixels      image.Image
	orientation orientation
	profile     *icc.Profile // nil for sRGB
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

// Decode reads a JPEG, PNG, GIF (its first frame), WebP, BMP or TIFF.
func Decode(file io.ReaderAt) (p *Photo, err error) {
	start := func() *io.SectionReader { return io.NewSectionReader(file, 0, math.MaxInt64) }
	head, err := io.ReadAll(io.LimitReader(start(), 512))
	if err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // the decoders are other people's code, and the file is anyone's
			p, err = nil, errors.New("the file is damaged; open it in a photo viewer and save a copy as JPEG or PNG")
		}
	}()
	config, format, err := image.DecodeConfig(start())
	decode := func(r io.Reader) (image.Image, error) {
		pixels, _, err := image.Decode(r)
		return pixels, err
	}
	if format == "jpeg" {
		config, err = jpeg.DecodeConfig(bufio.NewReader(start()))
		decode = jpeg.Decode
	}
	if errors.Is(err, image.ErrFormat) {
		return nil, errors.New(whatItIs(head))
	}
	if tooLarge := checkSize(config.Width, config.Height); err == nil && tooLarge != nil {
		return nil, tooLarge
	}
	p = new(Photo)
	go transfer() // built on another core while this one decodes
	if err == nil {
		p.pixels, err = decode(start())
	}
	if err == nil && p.pixels.Bounds().Empty() {
		err = errors.New("no pixels")
	}
	if err != nil {
		return nil, fmt.Errorf("this %s file is damaged, cut short or of a rare kind (%v); copy it again, or open it in a photo viewer and save it as JPEG or PNG", format, err)
	}
	p.readMetadata(start())
	return p, nil
}

// Of takes a picture that is upright and in sRGB.
func Of(pixels image.Image) (*Photo, error) {
	size := pixels.Bounds().Size()
	return &Photo{pixels: pixels}, checkSize(size.X, size.Y)
}

func checkSize(width, height int) error {
	if float64(width)*float64(height) <= maxMegapixels*1e6 {
		return nil
	}
	return fmt.Errorf("the photo is %d×%d, past the limit of %d megapixels; save a smaller copy, since a few pixels a sticker are enough",
		width, height, maxMegapixels)
}

func whatItIs(head []byte) string {
	has := func(marks ...string) bool {
		for _, mark := range marks {
			if bytes.Contains(head, []byte(mark)) {
				return true
			}
		}
		return false
	}
	switch {
	case len(head) == 0:
		return "the file is empty; copy the photo again"
	case has("ftypavif", "ftypavis"):
		return "this is an AVIF picture, which cubeloom cannot read; convert it to JPEG or PNG"
	case has("ftyphei", "ftyphev", "ftypmif1", "ftypmsf1"):
		return "this is a HEIC photo, which cubeloom cannot read; export it as JPEG, or convert it with a photo viewer"
	case has("%PDF", "<svg"):
		return "this is a PDF or SVG drawing, which cubeloom cannot read; export it as PNG"
	}
	return "this is not a picture that cubeloom knows, or its start is damaged; use a JPEG, PNG, GIF, WebP, BMP or TIFF"
}

// readMetadata leaves a photo usable if only its metadata is damaged.
func (p *Photo) readMetadata(file io.Reader) {
	metadata, _, err := autometa.Load(file)
	if err != nil || metadata == nil {
		return
	}
	if exif, err := metadata.Exif(); exif != nil {
		if tag, err := exif.Get("Orientation"); err == nil {
			if value, err := tag.Int(0); err == nil && value >= 1 && value <= len(exifOrientations) {
				p.orientation = exifOrientations[value-1]
			}
		}
	} else if err != nil {
		p.Notes = append(p.Notes, "its camera data is damaged, so it may come out sideways")
	}
	profile, err := metadata.ICCProfile()
	if profile != nil && profile.Header.DataColorSpace == icc.ColorSpaceRGB {
		p.profile = profile // applied after shrinking, when there is little left to convert
	} else if profile != nil {
		var converted image.Image
		if converted, err = toSRGB(profile, p.pixels); err == nil {
			p.pixels = converted
		}
	}
	if err != nil {
		p.Notes = append(p.Notes, "its color profile is damaged, so its colors are taken as they are")
	}
}

func toSRGB(profile *icc.Profile, pixels image.Image) (image.Image, error) {
	return imaging.ConvertToSRGB(profile, imaging.Relative, true, pixels)
}

// Size returns the photo's width and height.
func (p *Photo) Size() image.Point { return p.orientation.size(p.pixels.Bounds().Size()) }

// Opaque reports whether no background shows through the photo.
func (p *Photo) Opaque() bool {
	if pixels, ok := p.pixels.(interface{ Opaque() bool }); ok {
		return pixels.Opaque()
	}
	bounds := p.pixels.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if _, _, _, a := p.pixels.At(x, y).RGBA(); a != 0xFFFF {
				return false
			}
		}
	}
	return true
}

// orientation takes an upright point to a stored one: by transposing, and then by reversing axes.
type orientation struct{ transpose, reverseX, reverseY bool }

var exifOrientations = [8]orientation{
	{}, {false, true, false}, {false, true, true}, {false, false, true},
	{true, false, false}, {true, false, true}, {true, true, true}, {true, true, false},
}

func (o orientation) size(size image.Point) image.Point {
	if o.transpose {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// stored returns where a rectangle of the upright picture lies in a stored one of the given size.
func (o orientation) stored(r image.Rectangle, size image.Point) image.Rectangle {
	r = image.Rectangle{o.size(r.Min), o.size(r.Max)}
	if o.reverseX {
		r.Min.X, r.Max.X = size.X-r.Max.X, size.X-r.Min.X
	}
	if o.reverseY {
		r.Min.Y, r.Max.Y = size.Y-r.Max.Y, size.Y-r.Min.Y
	}
	return r
}
