package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

const (
	maxCompared = 1_000_000
	changeSize  = 2100
)

// The outlines have shades that no sticker has.
var changedShade, goneShade = color.RGBA{0xE0, 0x10, 0x9A, 0xFF}, color.RGBA{0x00, 0xB4, 0xC8, 0xFF}

// Change is what differs between two designs. A cube is compared with the one at the same position.
type Change struct {
	Before, After *design.Design
	// Cubes are the positions in After whose cubes change. For those of a guide, use guide.Plan.Changes.
	Cubes []design.Position
}

// Compare finds the cubes of a design that the one before it lacks, or that must show a sticker which they did not show there.
func Compare(before, after *design.Design) (Change, error) {
	c := Change{Before: before, After: after}
	if err := c.check(); err != nil {
		return c, err
	}
	for now := range after.Layout().All() {
		if old, stood := before.Layout().At(now.At); !stood || !old.Stickers().Shows(now.Stickers()) {
			c.Cubes = append(c.Cubes, now.At)
		}
	}
	return c, nil
}

func (c Change) check() error {
	switch before, after := c.Before.Layout().Count(), c.After.Layout().Count(); {
	case before == 0 || after == 0:
		return errNoCubes
	case max(before, after) > maxCompared:
		return fmt.Errorf("%s cubes are past the limit of %s for a comparison; use a lower iteration",
			words.Number(max(before, after)), words.Number(maxCompared))
	}
	return nil
}

// missingFrom returns the positions of a design at which another has no cube.
func missingFrom(other, d *design.Design) map[design.Position]bool {
	missing := map[design.Position]bool{}
	for c := range d.Layout().All() {
		if _, isThere := other.Layout().At(c.At); !isThere {
			missing[c.At] = true
		}
	}
	return missing
}

// String says how many cubes change, as in "9 of 990 cubes change".
func (c Change) String() string {
	all := c.After.Layout().Count()
	text := fmt.Sprintf("%s of %s change", words.Number(len(c.Cubes)), words.Count(all, "cube"))
	switch len(c.Cubes) {
	case 0:
		text = "no cube changes"
	case 1:
		text += "s"
	}
	if added := len(missingFrom(c.Before, c.After)); added > 0 {
		text += ", " + words.Number(added) + " of them in a new place"
	}
	if over := c.Before.Layout().Count() - all; over > 0 {
		text += "; " + words.Count(over, "cube") + " left over"
	}
	return text
}

// Image draws the design before, the design after, and that again with all cubes faded but those that change. A wall has
// a row for each painted side, and a sculpture one for each of two opposite corners. Of the options it takes Camera,
// Size and NoCaption, and it refuses those that ask for another picture. It stops when ctx ends, and then returns its error.
func (c Change) Image(ctx context.Context, o Options) (image.Image, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	if o.View != Auto || o.Sticker != 0 || o.Plain || o.BlackAndWhite || len(o.Beside) > 0 {
		return nil, errors.New("the picture of a change takes only a camera, a size and whether it has a caption")
	}
	if _, err := o.resolved(c.After); err != nil {
		return nil, err
	}
	changed, gone := map[design.Position]bool{}, missingFrom(c.After, c.Before)
	for _, at := range c.Cubes {
		changed[at] = true
	}
	montage := canvas.Montage{Columns: 3}
	views, err := c.views(&montage, o)
	if err != nil {
		return nil, err
	}
	for _, v := range views {
		for _, panel := range []struct {
			label  string
			design *design.Design
			marks  outlined
		}{
			{"Before", c.Before, outlined{gone, goneShade, false}},
			{"After", c.After, outlined{}},
			{"What changes", c.After, outlined{changed, changedShade, true}},
		} {
			picture, err := v.draw(ctx, panel.design, panel.marks)
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return nil, err
			}
			montage.Panels = append(montage.Panels, canvas.Panel{Image: picture, Label: panel.label, Notes: []string{v.name}})
			if err := montage.CheckSize(); err != nil {
				return nil, err
			}
		}
	}
	if !o.NoCaption {
		c.caption(&montage, len(gone))
	}
	return montage.Draw(), nil
}

func (c Change) caption(montage *canvas.Montage, gone int) {
	montage.Title = words.Capital(c.String())
	if len(c.Cubes) > 0 {
		montage.Legend = append(montage.Legend, canvas.Key{Swatch: changedShade, Text: "cubes that change"})
	}
	if gone > 0 {
		montage.Legend = append(montage.Legend, canvas.Key{Swatch: goneShade, Text: words.Count(gone, "place") + " given up"})
	}
	names := c.After.Name
	if c.Before.Name != names {
		names = "From " + c.Before.Name + " to " + names
	}
	montage.Lines = []canvas.Line{{Text: names, Color: canvas.Muted}}
}

// changeView draws either design from one direction, at one scale.
type changeView struct {
	// name stands under each panel's label.
	name string
	draw func(ctx context.Context, d *design.Design, marks outlined) (*image.RGBA, error)
}

// views also stacks the montage's panels, if the wall is very wide.
func (c Change) views(montage *canvas.Montage, o Options) (views []changeView, err error) {
	before, after := c.Before.Layout(), c.After.Layout()
	longest := func(l *design.Layout) int { return max(l.Size()[0], l.Size()[1], l.Size()[2]) }
	cubes, size := max(longest(before), longest(after)), cmp.Or(o.Size, changeSize)
	_, wasWall := before.Wall()
	if _, isWall := after.Wall(); !isWall || !wasWall || o.Camera != nil {
		first := o.camera()
		cameras := []Camera{first, {first.Azimuth + 180, -first.Elevation}}
		if o.Camera == nil && after.IsZigzag() {
			cameras = []Camera{{}, {Azimuth: 90}}
		}
		for _, camera := range cameras {
			views = append(views, changeView{camera.description(), func(ctx context.Context, d *design.Design, marks outlined) (*image.RGBA, error) {
				return marks.onScene(ctx, surfaceScene(ctx, d, camera), fit{size: max(size/3*longest(d.Layout())/cubes, 16)})
			}})
		}
		return views, nil
	}
	width, height := max(before.Size()[0], after.Size()[0]), max(before.Size()[1], after.Size()[1])
	if width > 2*height {
		montage.Columns = 1
	}
	// Three tall panels may be half as high as the picture is wide.
	pixels := fit{size: size}.wholePixels(max(montage.Columns*width, 2*height, 12), false)
	faces := slices.DeleteFunc([]cube.Face{cube.Front, cube.Back}, func(f cube.Face) bool { return !isPainted(before, f) && !isPainted(after, f) })
	if len(faces) == 0 {
		faces = []cube.Face{cube.Front}
	}
	for _, f := range faces {
		v := changeView{draw: func(ctx context.Context, d *design.Design, marks outlined) (*image.RGBA, error) {
			return marks.onSide(ctx, d, f, pixels), nil
		}}
		if len(faces) > 1 {
			v.name = "The " + f.String()
		}
		views = append(views, v)
	}
	return views, canvas.CheckSize(3*float64(width)*pixels, float64(len(faces)*height)*pixels)
}

func isPainted(l *design.Layout, f cube.Face) bool {
	for c := range l.Surface() {
		if c.Face(f) != [9]cube.Color{} {
			return true
		}
	}
	return false
}
