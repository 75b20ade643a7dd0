package compose

// Where a shape has holes or steps, a photo is framed in each size and tried at each place. The frame that wins
// has much of what matters on cubes, and little of it in the gaps. The rest of the photo lies around it.

import (
	"image"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

const (
	// The share of a frame's worth that is on cubes counts to this power against its size. It was chosen by eye.
	coveragePower = 20
	// A photo that is not closed in on stays so if this share of its worth is on cubes.
	enoughCovered = 0.9
	// A crop has an area's proportions if at most one part in cropSlack is cut from each end.
	cropSlack = 50
	// A side is searched in at most mostCells squares of cubes.
	mostCells = 2500
)

// cell is a sticker that stands for the square of cubes around it.
type cell struct {
	at    image.Point
	worth int
}

// cellsOf returns those of a view that have any worth, so many stickers apart.
func cellsOf(v subject.View, focus subject.Focus, pitch int) (cells []cell) {
	worthAt := v.Worth(focus)
	for y := v.Place.Min.Y / pitch * pitch; y < v.Place.Max.Y; y += pitch {
		for x := v.Place.Min.X / pitch * pitch; x < v.Place.Max.X; x += pitch {
			c := cell{at: image.Pt(x+pitch/2, y+pitch/2)}
			for i := range 9 {
				c.worth += worthAt(c.at.Add(image.Pt(i%3-1, i/3-1).Mul(pitch / 3)))
			}
			if c.worth > 0 {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// rate returns the share of the cells' worth that is on cubes when they are moved, and how good that frame is.
func (s *Shape) rate(f cube.Face, cells []cell, by image.Point) (share, score float64) {
	kept, all := 0, 0
	for _, c := range cells {
		if all += c.worth; s.Covers(f, c.at.Add(by)) {
			kept += c.worth
		}
	}
	share, score = float64(kept)/float64(max(all, 1)), float64(kept)
	for range coveragePower {
		score *= share
	}
	return share, score
}

// view frames a photo in an area of a side.
func (s *Shape) view(f cube.Face, source *subject.Source, area image.Rectangle, framing subject.Framing, focus subject.Focus) subject.View {
	v := framing.View(source, area, focus)
	columns, rows := space.Frames[f].Extent(s.size)
	isFramed := v.ClosedIn || v.KeptWhole || framing.Whole
	// A crop in the area's own proportions says where everything goes.
	isPlaced := framing.Frame == subject.MiddleFrame || !framing.Crop.Empty() && framing.Crop.In(v.Part.Inset(-max(v.Part.Dx(), v.Part.Dy())/cropSlack))
	if len(s.nearest[f]) == columns*rows || !isFramed && (isPlaced || !v.HasSubject(focus)) {
		return v
	}
	pitch := 3
	for area.Dx()*area.Dy() > mostCells*pitch*pitch {
		pitch += 3
	}
	share, highest := s.rate(f, cellsOf(v, focus, pitch), image.Point{})
	if !isFramed && share >= enoughCovered {
		return v
	} else if !isFramed && focus != subject.OnLogo {
		framing.Frame = subject.FaceFrame
	}
	bottom, outline := framing.Offered(source).Max.Y, source.Outline()
	isCut := focus != subject.OnLogo && outline.IsSure && (outline.CutBy.Bottom || outline.Bounds.Max.Y > bottom)
	best, offCenter, proportions := area, 0, framing.Proportions(source, focus)
	for width := pitch; width <= area.Dx(); width += pitch {
		frame := image.Rect(0, 0, width, max((2*width*proportions.Y+pitch*proportions.X)/(2*pitch*proportions.X), 1)*pitch)
		if frame.Dy() > area.Dy() {
			break
		}
		inner := framing.View(source, frame, focus)
		cells, foot := cellsOf(inner, focus, pitch), inner.Place.Min.Y+int(inner.StickersOf(float32(bottom-inner.Part.Min.Y)))
		for y := (area.Max.Y - frame.Dy()) / 3 * 3; y >= area.Min.Y; y -= pitch {
			for x := (area.Min.X + 2) / 3 * 3; x+width <= area.Max.X; x += pitch {
				_, score := s.rate(f, cells, image.Pt(x, y))
				if isCut && y+foot < area.Max.Y-1 { // the body would end in the air
					score /= 2
				}
				if off := max(2*x+width-3*columns, 3*columns-2*x-width); score > highest || score == highest && off < offCenter {
					best, highest, offCenter = frame.Add(image.Pt(x, y)), score, off
				}
			}
		}
	}
	if best == area {
		return v
	}
	anchor := framing.View(source, best, focus).Anchor(best)
	anchor.Fills = true
	return anchor.View(source, anchor.PlaceIn(area, source, framing))
}
