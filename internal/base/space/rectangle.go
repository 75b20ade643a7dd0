package space

import "image"

// Mapped returns where a rectangle lands, to the nearest unit, if one frame is stretched onto another.
func Mapped(r, from, to image.Rectangle) image.Rectangle {
	along := func(at, length, onto int) int {
		twice := 2*int64(at)*int64(onto) + int64(length)
		if twice < 0 {
			twice -= 2*int64(length) - 1
		}
		return int(twice / (2 * int64(length)))
	}
	point := func(p image.Point) image.Point {
		p = p.Sub(from.Min)
		return to.Min.Add(image.Pt(along(p.X, from.Dx(), to.Dx()), along(p.Y, from.Dy(), to.Dy())))
	}
	return image.Rectangle{point(r.Min), point(r.Max)}
}

// IsResized reports whether two sizes are those of one picture, to within rounding.
func IsResized(a, b image.Point) bool {
	skew := int64(a.X)*int64(b.Y) - int64(a.Y)*int64(b.X)
	return max(skew, -skew) <= int64(max(a.X, a.Y, b.X, b.Y))*2
}
