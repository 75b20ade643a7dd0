package faces

import (
	"image"
	"math"
)

// unit is 1 in the fixed-point numbers here.
const unit = 1 << 10

// window is a rectangle of a picture, turned and scaled, in which a tilted face stands upright.
type window struct {
	middle   image.Point // in the picture
	size     image.Point
	tilt     int
	slant    int // in percent: how far each row lies to the right of the one above
	mirrored bool
	scale    int // the picture's pixels to one of the window's, in units
}

// axes returns where the window's top left is in the picture, and how far one pixel to the right and one down are, in units.
func (w window) axes() (origin, right, down image.Point) {
	sin, cos := math.Sincos(float64(w.tilt) * math.Pi / 180)
	right = image.Pt(int(math.Round(cos*unit)), int(math.Round(sin*unit))).Mul(w.scale).Div(unit)
	down = image.Pt(-right.Y, right.X)
	down = down.Add(right.Mul(w.slant).Div(100))
	if w.mirrored {
		right = right.Mul(-1)
	}
	return w.middle.Mul(unit).Sub(right.Mul(w.size.X / 2)).Sub(down.Mul(w.size.Y / 2)), right, down
}

// cut returns the window's pixels. The picture's edges are continued outward.
func (w window) cut(picture *image.Gray) []uint8 {
	origin, right, down := w.axes()
	last := picture.Rect.Size().Sub(image.Pt(1, 1))
	pixels := make([]uint8, 0, w.size.X*w.size.Y)
	for y := range w.size.Y {
		at := origin.Add(down.Mul(y))
		for range w.size.X {
			u, v := min(max(at.X, 0), last.X*unit), min(max(at.Y, 0), last.Y*unit)
			left, next := u/unit, min(u/unit+1, last.X)
			above, below := picture.Pix[v/unit*picture.Stride:], picture.Pix[min(v/unit+1, last.Y)*picture.Stride:]
			upper := between(int(above[left]), int(above[next]), u%unit)
			lower := between(int(below[left]), int(below[next]), u%unit)
			pixels = append(pixels, uint8(between(upper, lower, v%unit)/(unit*unit)))
			at = at.Add(right)
		}
	}
	return pixels
}

func between(a, b, share int) int { return a*(unit-share) + b*share }

// scan runs the cascade on the window's pixels at one size, and returns its hits as they lie in the picture.
func (w window) scan(pixels []uint8, s *scanner) (hits []Face) {
	origin, right, down := w.axes()
	for _, hit := range s.scan(pixels) {
		middle := origin.Add(right.Mul(int(hit.middle) % w.size.X)).Add(down.Mul(int(hit.middle) / w.size.X)).Div(unit)
		hits = append(hits, Face{middle, s.side * w.scale / unit, w.tilt, hit.score})
	}
	return hits
}

// reduced returns the surroundings of a face, shrunk by the whole factor that
// leaves it at least so many pixels. Skipping pixels instead would add noise.
func reduced(picture *image.Gray, f Face, pixels int) (small *image.Gray, shrink int) {
	shrink = max(f.Size/pixels, 1)
	reach, last := f.Size*5/4/shrink, picture.Rect.Size().Sub(image.Pt(1, 1))
	small = image.NewGray(image.Rect(0, 0, 2*reach, 2*reach))
	for i := range small.Pix {
		corner, sum := f.Middle.Add(image.Pt(i%(2*reach)-reach, i/(2*reach)-reach).Mul(shrink)), 0
		for y := corner.Y; y < corner.Y+shrink; y++ {
			row := picture.Pix[min(max(y, 0), last.Y)*picture.Stride:]
			for x := corner.X; x < corner.X+shrink; x++ {
				sum += int(row[min(max(x, 0), last.X)])
			}
		}
		small.Pix[i] = uint8(sum / (shrink * shrink))
	}
	return small, shrink
}
