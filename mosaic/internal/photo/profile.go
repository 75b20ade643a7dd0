package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

const (
	damagedProfile = "its color profile is damaged, so its colors may be off"
	wrongProfile   = "its color profile is for another kind of picture (gray, RGB or CMYK), so its colors may be off"
)

var errWrongProfile = errors.New("the profile does not fit the pixels")

// useProfile brings the pixels into sRGB, and reports whether an ICC profile served. Nil stands for none.
func (p *Photo) useProfile(data []byte) bool {
	if inks, ok := p.pixels.(*image.CMYK); ok {
		shown := p.inksOf(data)
		p.pixels = painted(inks.Rect, func(x, y int) color.NRGBA {
			c := inks.CMYKAt(x, y)
			v := shown([4]uint16{0x101 * uint16(c.C), 0x101 * uint16(c.M), 0x101 * uint16(c.Y), 0x101 * uint16(c.K)})
			return color.NRGBA{toByte(v[0]), toByte(v[1]), toByte(v[2]), 0xFF}
		})
		return data != nil
	}
	var s space
	served := p.tryProfile(data, func(profile *icc.Profile) (err error) {
		kind := profile.Header.DataColorSpace
		if kind == icc.ColorSpaceCMYK || kind == icc.ColorSpaceGray && !isGray(p.pixels) {
			return errWrongProfile
		}
		s, err = spaceOf(profile)
		return err
	})
	p.useSpace(s)
	return served
}

// inksOf returns what turns amounts of cyan, magenta, yellow and black into sRGB values.
func (p *Photo) inksOf(data []byte) func(inks [4]uint16) rgb {
	var printed *grid
	served := p.tryProfile(data, func(profile *icc.Profile) error {
		if profile.Header.DataColorSpace != icc.ColorSpaceCMYK {
			return errWrongProfile
		}
		light, err := lightOf(profile, 4)
		if err == nil {
			printed = newGrid(4, 16, light)
		}
		return err
	})
	if served {
		return func(inks [4]uint16) rgb { return encoded(printed.at(inks)) }
	}
	return func(inks [4]uint16) (values rgb) {
		for i := range values {
			values[i] = uint16(uint32(0xFFFF-inks[i]) * uint32(0xFFFF-inks[3]) / 0xFFFF)
		}
		return values
	}
}

// tryProfile parses a profile, if there is one, and hands it to use. A failure of either gets a note.
func (p *Photo) tryProfile(data []byte, use func(*icc.Profile) error) bool {
	if data == nil {
		return false
	}
	err := guarded(func() error {
		if !tagsFit(data) {
			return errors.New("cut short")
		}
		profile, err := icc.DecodeProfile(bytes.NewReader(data))
		if err != nil {
			return err
		}
		return use(profile)
	})
	if errors.Is(err, errWrongProfile) {
		p.note(wrongProfile)
	} else if err != nil {
		p.note(damagedProfile)
	}
	return err == nil
}

// tagsFit checks a profile's table of contents, since the parser sets aside whatever memory that asks for.
func tagsFit(data []byte) bool {
	const tableAt, entryLength = 132, 12
	length := int64(len(data))
	number := func(at int64) int64 { return int64(binary.BigEndian.Uint32(data[at:])) }
	if length < tableAt || number(tableAt-4) > 1000 {
		return false
	}
	end := tableAt + entryLength*number(tableAt-4)
	for at := int64(tableAt); at < end; at += entryLength {
		if end > length || number(at+4)+number(at+8) > length {
			return false
		}
		if !curvesFit(data[number(at+4):][:number(at+8)]) {
			return false
		}
	}
	return true
}

// curvesFit checks the length of a tag that is a curve, and of the curves within a table.
func curvesFit(tag []byte) bool {
	if !bytes.HasPrefix(tag, []byte("curv")) && !bytes.HasPrefix(tag, []byte("mAB ")) &&
		!bytes.HasPrefix(tag, []byte("mBA ")) {
		return true
	}
	for found := true; found; {
		_, tag, found = bytes.Cut(tag, []byte("curv"))
		if len(tag) >= 8 && int64(binary.BigEndian.Uint32(tag[4:])) > int64(len(tag)) {
			return false
		}
	}
	return true
}

func isGray(pixels image.Image) bool {
	const noise = 0x400 // of lossy compression
	return pixels.ColorModel() == color.GrayModel ||
		everyPixel(pixels, func(c color.RGBA64) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) <= noise })
}

// lightOf returns a profile as a function from values to sRGB light, which is not clipped. As in
// most viewers, paper is white and the deepest black is black (relative intent, black point compensated).
func lightOf(profile *icc.Profile, channels int) (func(values ...float64) vector, error) {
	const compensate, clamp, mapGamut, optimize = true, false, false, true
	pipeline, err := profile.CreateTransformerToSRGB(icc.RelativeColorimetricRenderingIntent,
		compensate, channels, clamp, mapGamut, optimize)
	in, out := make([]float64, 4), make([]float64, 4)
	return func(values ...float64) vector {
		copy(in, values)
		pipeline.TransformGeneral(out, in)
		return vector{srgbLight(out[0]), srgbLight(out[1]), srgbLight(out[2])}
	}, err
}

// spaceOf tabulates a gray or RGB profile.
func spaceOf(profile *icc.Profile) (space, error) {
	if profile.IsSRGB() {
		return nil, nil
	}
	var curves [3]*curve
	if profile.Header.DataColorSpace == icc.ColorSpaceGray {
		light, err := lightOf(profile, 1)
		if err != nil {
			return nil, err
		}
		for channel := range curves { // a gray profile may be tinted
			curves[channel] = curveOf(func(value float64) float64 { return light(value)[channel] })
		}
		return newMatrixSpace(curves, diagonal(1, 1, 1)), nil
	}
	light, err := lightOf(profile, 3)
	if err != nil {
		return nil, err
	}
	if profile.TagTable.Has(icc.AToB0TagSignature) || profile.TagTable.Has(icc.AToB1TagSignature) {
		return newGrid(3, 32, light), nil
	}
	// Without tables the channels add up, so each alone gives its curve and its column of the matrix.
	var columns matrix
	for channel := range 3 {
		alone := func(value float64) vector {
			var values vector
			values[channel] = value
			return light(values[:]...)
		}
		full := alone(1)
		columns[channel] = full
		curves[channel] = curveOf(func(value float64) float64 { return icc.Dot(alone(value), full) / icc.Dot(full, full) })
	}
	return newMatrixSpace(curves, columns.Transpose()), nil
}
