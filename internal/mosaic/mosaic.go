// Package mosaic turns photos into designs.
//
// Each photo becomes a picture in some Style, as if every sticker were free to
// choose. Where cubes show more than one face that is not so, and the pictures
// are then bent, cube by cube, to what standard cubes can show (cubes.go).
//
// Go may fuse a multiplication with an addition on some processors, which changes
// the last bit, and dithering turns a last bit into other stickers. So products
// here are wrapped in float32(), which forbids that.
package mosaic

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/parallel"
	"github.com/cubeloom/cubeloom/internal/photo"
	"github.com/cubeloom/cubeloom/internal/space"
	"github.com/cubeloom/cubeloom/internal/words"
)

// maxFaces bounds the cube faces that photos cover.
const maxFaces = 250_000

// Options says what to make of the photos.
type Options struct {
	// Size is the box's width, height and depth in cubes.
	Size [3]int
	// Photos has the photo for each Face, or nil.
	Photos [6]*photo.Photo
	// OppositeBack gives a wall's back the front's mirror image in opposite colors.
	OppositeBack bool
	Framing
	Look
	Scheme  cube.Scheme
	Palette cube.Palette
	// Colors, unless it is nil, lists the only colors to use.
	Colors []cube.Color
	// Progress, unless it is nil, is told how far the cubes with several faces are.
	Progress func(done, total int)
}

// Framing says which part of a photo goes where.
type Framing struct {
	// Crop, unless it is empty, is the part of the front photo to use.
	Crop image.Rectangle
	// Whole keeps all of a photo, with margins, where its proportions differ from the face's.
	Whole bool
	// Background fills those margins, and shows through what is transparent.
	Background color.RGBA
}

// Mosaic is the stickers of each side, and what the user should know about them.
type Mosaic struct {
	Notes []string

	options  Options
	pictures [6]*picture
}

// CheckSize refuses a mosaic past the limit, if photos are to cover those faces.
func CheckSize(size [3]int, faces []cube.Face) error {
	total := 0.0
	for _, f := range faces {
		columns, rows := space.Frames[f].Extent(size)
		total += float64(float64(columns) * float64(rows))
	}
	if total > maxFaces || slices.Max(size[:]) > maxFaces {
		return fmt.Errorf("this mosaic is past the limit of %s cube faces; use fewer cubes", words.Number(maxFaces))
	}
	return nil
}

// Make makes a mosaic. There must be a photo for the front.
func Make(o Options) (*Mosaic, error) {
	var faces []cube.Face
	for _, f := range cube.Faces() {
		if o.Photos[f] != nil {
			faces = append(faces, f)
		}
	}
	if err := CheckSize(o.Size, faces); err != nil {
		return nil, err
	}
	if size := o.Photos[cube.Front].Size(); !o.Crop.In(image.Rectangle{Max: size}) {
		return nil, fmt.Errorf("the crop reaches outside the photo, which is %d×%d", size.X, size.Y)
	}
	m := &Mosaic{options: o}
	var notes [6][]string
	parallel.For(len(faces), func(i int) { m.pictures[faces[i]], notes[faces[i]] = o.picture(faces[i]) })
	for _, f := range faces {
		for _, note := range slices.Concat(o.Photos[f].Notes, notes[f]) {
			m.Notes = append(m.Notes, fmt.Sprintf("The %s photo: %s.", f, note))
		}
	}
	if o.OppositeBack {
		m.pictures[cube.Back] = m.pictures[cube.Front].opposite(o.Scheme)
	} else if err := m.fitToCubes(); err != nil {
		return nil, err
	}
	return m, nil
}

// picture makes the picture for one face, as if its stickers were free to choose.
func (o *Options) picture(f cube.Face) (*picture, []string) {
	columns, rows := space.Frames[f].Extent(o.Size)
	framing := o.Framing
	if f != cube.Front {
		framing.Crop = image.Rectangle{}
	}
	view, notes := framing.frame(o.Photos[f], image.Pt(3*columns, 3*rows))
	p := &picture{width: 3 * columns, height: 3 * rows, colors: make([]cube.Color, 9*columns*rows)}
	if note := o.Look.paint(p, view, newInks(&o.Palette, o.Colors)); note != "" {
		notes = append(notes, note)
	}
	return p, notes
}

// Proportions returns the size of the part of the front photo that is on offer.
func (o *Options) Proportions() image.Point {
	if o.Crop.Empty() {
		return o.Photos[cube.Front].Size()
	}
	return o.Crop.Size()
}
