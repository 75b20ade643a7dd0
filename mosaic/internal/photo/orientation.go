package photo

import (
	"bytes"
	"image"
)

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

// upright returns where a stored pixel lies in an upright picture of the given size.
func (o orientation) upright(at, size image.Point) image.Point {
	if size = o.size(size); o.reverseX {
		at.X = size.X - 1 - at.X
	}
	if o.reverseY {
		at.Y = size.Y - 1 - at.Y
	}
	return o.size(at)
}

const damagedCameraData = "its camera data is damaged, so it may come out sideways"

// exifMark stands before the camera data in a JPEG, and some programs copy it into other formats.
const exifMark = "Exif\x00\x00"

// useExif takes the orientation from camera data.
func (p *Photo) useExif(exif []byte) {
	d, _ := readDirectory(source{bytes.NewReader(bytes.TrimPrefix(exif, []byte(exifMark)))})
	if d == nil {
		p.note(damagedCameraData)
		return
	}
	p.useOrientation(d)
}

func (p *Photo) useOrientation(d *directory) {
	if !d.has(tagOrientation) && !d.cutShort {
		return
	}
	values, err := d.numbers(tagOrientation, 1)
	if err != nil || values[0] > int64(len(exifOrientations)) {
		p.note(damagedCameraData)
	} else if values[0] > 0 { // some phones write 0 for "unknown"
		p.orientation = exifOrientations[values[0]-1]
	}
}
