package mosaic

import (
	"context"
	"fmt"
	"image"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/lettering"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

const (
	// A caption's letters get a seventh of the height, unless even the smallest need more.
	captionShare = 7
	// The margin around text is a thirtieth of the shorter side of its area.
	stickersPerMargin = 30
	maxBorder         = 1000
)

// layout shares the front out between the border, the text and the photo.
type layout struct {
	text     *lettering.Text // nil if there is none
	border   int
	hasPhoto bool
}

// arrangement is where a layout puts things on one wall, in stickers.
type arrangement struct {
	photo, caption image.Rectangle
	block          lettering.Block
}

// hasTrim reports whether there is text or a border. The two together are called the trim.
func (o *Options) hasTrim() bool { return o.Text != "" || o.Border != 0 }

func (o *Options) layout() (l layout, err error) {
	l = layout{border: o.Border, hasPhoto: o.Photos[cube.Front] != nil}
	if o.Text != "" {
		if l.text, err = lettering.Parse(o.Text); err != nil {
			return l, badOption("Text", "%v", err)
		}
	}
	return l, checkRange("Border", o.Border, 0, maxBorder)
}

// inside returns what the border leaves of a side of so many cubes.
func (l layout) inside(cubes image.Point) image.Rectangle {
	return image.Rectangle{Max: cubes.Mul(3)}.Inset(l.border)
}

func marginFor(room image.Point) int { return max(min(room.X, room.Y)/stickersPerMargin, 1) }

// arrange lays out a front of so many cubes, and reports whether all of it fits.
func (l layout) arrange(cubes image.Point) (p arrangement, fits bool) {
	inside := l.inside(cubes)
	if l.text == nil || inside.Empty() {
		return arrangement{photo: inside}, !inside.Empty()
	}
	room := inside.Inset(marginFor(inside.Size())).Size()
	if !l.hasPhoto {
		p.caption = inside
		p.block, fits = l.text.Largest(room)
		if !fits && l.border == 0 { // without a border, the text may reach the wall's edge
			p.block, fits = l.text.Largest(inside.Size())
		}
		return p, fits
	}
	if p.block, fits = l.text.Largest(image.Pt(room.X, inside.Dy()/captionShare)); !fits {
		p.block, fits = l.text.Smallest(room.X)
	}
	padding := (p.block.Height + 2) / 4
	p.photo, p.caption = inside, inside
	p.photo.Max.Y -= p.block.Size.Y + 2*padding
	p.caption.Min.Y = p.photo.Max.Y
	return p, fits && p.photo.Dy() >= p.caption.Dy()
}

// sparing changes an arrangement so that it disturbs an earlier front least. The caption keeps the band
// that it had, and a new one stays below what is essential, in smaller letters if it must.
func (l layout) sparing(p arrangement, job *compose.Job) arrangement {
	old, top := job.Earlier[cube.Front], max(job.Essential(cube.Front).Max.Y, p.caption.Min.Y)
	tops := []int{top}
	if hadCaption := old.Area.Max.Y < p.caption.Max.Y+l.border-old.Area.Min.Y; hadCaption {
		tops = []int{old.Area.Max.Y, top}
	}
	for _, top := range tops {
		band, block, fits := p.caption.Max.Y-top, p.block, true
		if room := band - 2*max(band/8, 1); block.Size.Y > room && top > p.caption.Min.Y {
			width := p.caption.Dx() - 2*marginFor(p.photo.Union(p.caption).Size())
			block, fits = l.text.Largest(image.Pt(width, max(room, 0)))
		}
		if fits {
			p.block, p.photo.Max.Y, p.caption.Min.Y = block, top, top
			break
		}
	}
	return p
}

func (o *Options) cubesOn(f cube.Face) image.Point { return image.Pt(space.Frames[f].Extent(o.Size)) }

// addTrims gives a job its text and its borders, and returns notes on them.
func (o *Options) addTrims(ctx context.Context, job *compose.Job) (notes remarks, err error) {
	l, err := o.layout()
	if err != nil || !o.hasTrim() {
		return nil, err
	}
	front, fits := l.arrange(o.cubesOn(cube.Front))
	if !fits {
		return nil, l.tooSmall(o.cubesOn(cube.Front))
	}
	if job.Earlier[cube.Front] != nil && l.hasPhoto && l.text != nil {
		front = l.sparing(front, job)
	}
	// The framed photo decides the best colors and the ground, and those decide the trim's colors.
	job.Trims[cube.Front] = &compose.Trim{Area: front.photo, Caption: front.caption}
	narrowed := *o
	if o.ColorCount > 0 && l.hasPhoto {
		if narrowed.Colors = job.Colors; job.ColorCount > 0 {
			narrowed.Colors = job.BestColors(ctx)
		}
		job.Colors, job.ColorCount, job.Background = narrowed.Colors, 0, narrowed.background()
	}
	var grounds [6]cube.Color
	if job.Grounds[cube.Front] != nil || job.IsZigzag && o.Border > 0 {
		grounds = job.GroundColors(ctx)
	}
	if ground := grounds[cube.Front]; ground != cube.Free {
		narrowed.Background, job.Grounds[cube.Front] = o.Palette[ground], []cube.Color{ground}
	}
	notes, err = narrowed.drawTrims(job, l, front, grounds)
	notes.addIf(front.block.LostCase, "The text is in capitals, since there is no room for a font with lower case")
	return notes, err
}

func (o *Options) drawTrims(job *compose.Job, l layout, front arrangement, grounds [6]cube.Color) (remarks, error) {
	text, border, notes, err := o.trimColors()
	if err != nil {
		return nil, err
	}
	colors := o.borderColors(border)
	if job.IsZigzag && o.Border > 0 && colors[cube.Right] != cube.Free {
		colors = o.zigzagBorders(grounds)
		if border = colors[cube.Front]; grounds[cube.Right] != cube.Free {
			job.Grounds[cube.Right] = []cube.Color{grounds[cube.Right]}
		}
	}
	job.Trims = [6]*compose.Trim{cube.Front: {
		Area: front.photo, Caption: front.caption, Letters: front.block.Stickers(front.caption), TextColor: text,
		Border: o.Border, BorderColor: border, Outline: o.Shaped,
	}}
	if o.Border == 0 {
		return notes, nil
	}
	var others []string
	for _, f := range sideOrder[1:] {
		switch area := l.inside(o.cubesOn(f)); {
		case o.Photos[f] == nil:
		case area.Empty():
			return nil, badOption("Border", "it leaves no room for the %s photo; make it thinner", f)
		case colors[f] == cube.Free:
			others = append(others, fmt.Sprintf("the %s has none", f))
		default:
			job.Trims[f] = &compose.Trim{Area: area, Border: o.Border, BorderColor: colors[f], Outline: o.Shaped}
			others = append(others, fmt.Sprintf("the %s has %s", f, colors[f]))
		}
	}
	if job.IsZigzag && colors[cube.Right] != cube.Free {
		notes.add("The border is %s from the left and %s from the right: the two pictures share each cube's corners, "+
			"and no corner has a color twice", border, colors[cube.Right])
		return notes, nil
	}
	notes.addIf(others != nil, "Cubes cannot show a border of one color on several sides, so %s", words.List(others, "and"))
	return notes, nil
}
