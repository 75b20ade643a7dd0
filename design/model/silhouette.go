package model

import (
	"cmp"
	"context"
	"errors"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/internal/project"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/mosaic"
)

// A silhouette is a shaped mosaic on a base, with plain cubes behind it.
type silhouette struct {
	Options
	photo     *mosaic.Photo
	thumbnail *image.NRGBA
	// crop is the box around what is not background, in pixels.
	crop image.Rectangle
}

// probeCubes is the side of the wall on which the crop is found.
const probeCubes = 60

// thumbnailPixels is enough to look into a hole of one cube.
const thumbnailPixels = 512

// headBytes is enough to tell a picture's kind.
const headBytes = 4096

func readPicture(ctx context.Context, fileName string, file *inputFile, o Options) (source, error) {
	if head := file.start(headBytes); !mosaic.IsPhoto(head) {
		_, err := mosaic.ParsePhoto(head)
		if !errors.Is(err, errors.ErrUnsupported) {
			err = errors.New("this is no picture, and its name does not end in .vox, .stl or .obj; export the model as one of those")
		}
		return nil, inFile(fileName, err)
	}
	if err := o.checkFlat(); err != nil {
		return nil, err
	} else if !o.hasSize() {
		return nil, ErrNoSize
	}
	photo, err := mosaic.ParsePhoto(file.start(file.size))
	if err != nil {
		return nil, inFile(fileName, err)
	}
	s := silhouette{Options: o, photo: photo, thumbnail: photo.Thumbnail(thumbnailPixels)}
	probe, err := s.wall(ctx, probeCubes, probeCubes)
	if _, isBlank := errors.AsType[*mosaic.OptionError](err); isBlank {
		return nil, inFile(fileName, errors.New("all of the picture is background, so it has no silhouette"))
	} else if err != nil {
		return nil, err
	}
	size := probe.Report.Size
	crop, place := probe.Placement(cube.Front)
	s.crop = space.Mapped(image.Rect(0, 0, 3*size[0], 3*size[1]), place, crop).Intersect(crop)
	if s.crop.Empty() {
		s.crop = crop
	}
	return flat(ctx, 2, 0, func(height int) (draft, error) { return s.at(ctx, height) }), nil
}

func (s silhouette) wall(ctx context.Context, columns, rows int) (*mosaic.Mosaic, error) {
	return mosaic.Make(ctx, mosaic.Options{
		Photos: [6]*mosaic.Photo{cube.Front: s.photo}, Size: [3]int{columns, rows, 1},
		Crop: s.crop, Fit: s.crop.Empty(), CutOut: true, Shaped: true, Scheme: s.Scheme,
	})
}

func (s silhouette) at(ctx context.Context, height int) (d draft, err error) {
	high := height - footOf(height)
	wide := max((high*s.crop.Dx()+s.crop.Dy()/2)/s.crop.Dy(), 1)
	if err := checkBox(wide, height, s.depthAt(height)); err != nil {
		return d, err
	}
	m, err := s.wall(ctx, wide, high)
	if _, isBlank := errors.AsType[*mosaic.OptionError](err); isBlank { // thin lines vanish at a small size
		return d, errTooLow
	} else if err != nil {
		return d, err
	}
	rounded, signs := roundedFronts(m, s.backdropTest(m))
	var bounds image.Rectangle
	for at := range rounded {
		bounds = bounds.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	}
	rows := make([][]bool, bounds.Dy())
	for y := range rows {
		rows[y] = make([]bool, bounds.Dx())
		for x := range rows[y] {
			_, rows[y][x] = rounded[bounds.Min.Add(image.Pt(x, y))]
		}
	}
	foot := height - len(rows)
	p := newPlate(append(rows, slices.Repeat([][]bool{make([]bool, len(rows[0]))}, foot)...), foot)
	p.join()
	d.solid = p.solid(s.depthAt(height))
	for _, note := range m.Notes {
		if note.Topic == mosaic.NoSubject {
			d.notes = append(d.notes, note.Text)
		}
	}
	d.paint = func() (design.Spec, cube.Face, error) {
		if s.Color != cube.Free {
			rounded.recolor(signs, s.Color)
		}
		front, own := map[image.Point][9]cube.Color{}, map[image.Point]cube.Color{}
		var colors []cube.Color
		for at, face := range rounded {
			place := image.Pt(at.X-bounds.Min.X, height-1-(at.Y-bounds.Min.Y))
			front[place], own[place] = face, cmp.Or(signs[at], commonest(face[:]))
			if signs[at] == cube.Free {
				colors = append(colors, own[place])
			}
		}
		ink := cmp.Or(s.Color, commonest(colors), cube.Red)
		if m.Chosen.Style != mosaic.Graphic { // a photo's colors change from cube to cube, and would make a motley rim
			own = nil
		}
		spec, err := withFront(ctx, p.painted(d.solid, ink, own, s.Scheme), front)
		return spec, cube.Front, err
	}
	return d, nil
}

// recolor gives all one color, except for the ground of the signs, without which their print would be lost.
func (all fronts) recolor(signs map[image.Point]cube.Color, ink cube.Color) {
	for at, face := range all {
		for i, c := range face {
			if face[i] = ink; signs[at] != cube.Free && c == signs[at] {
				face[i] = groundFor(ink)
			}
		}
		if all[at] = face; signs[at] != cube.Free {
			signs[at] = groundFor(ink)
		}
	}
}

// withFront puts stickers on the front layer, by each cube's x and y. The other faces of those cubes stay as near
// to what they were as the pieces allow.
func withFront(ctx context.Context, spec design.Spec, front map[image.Point][9]cube.Color) (design.Spec, error) {
	plain, err := design.New(spec)
	if err != nil {
		return spec, err
	}
	var faces []design.Override
	size, known := plain.Layout().Size(), map[cube.Stickers]cube.Stickers{}
	for c := range plain.Layout().Surface() {
		stickers := c.Stickers()
		if wanted, ok := front[image.Pt(c.At[0], c.At[1])]; ok && c.At[2] == size[2]-1 && wanted != c.Face(cube.Front) {
			if err := ctx.Err(); err != nil {
				return spec, err
			}
			copy(stickers[9*cube.Front:], wanted[:])
			if _, ok := known[stickers]; !ok {
				known[stickers] = nearest(stickers, plain.Scheme)
			}
			stickers = known[stickers]
		}
		for _, f := range cube.Faces() {
			if c.Exposed(f) {
				faces = append(faces, design.Override{At: c.At, Face: f, Stickers: stickers.Face(f)})
			}
		}
	}
	spec.Paintings, spec.Overrides = project.Paintings(size, faces)
	return spec, nil
}

// nearest returns a state of a real cube that has the pattern's front, and on its other faces looks most like it.
func nearest(pattern cube.Stickers, scheme cube.Scheme) cube.Stickers {
	const never, anyChange = 1 << 20, 50
	var costs pieces.Costs
	palette := cube.DefaultPalette()
	for i, wanted := range pattern {
		for _, c := range cube.Colors() {
			switch {
			case wanted == cube.Free || c == wanted:
			case cube.Face(i/9) == cube.Front:
				costs[i][c] = never
			default:
				costs[i][c] = pieces.Cost(anyChange + shade.Distance(palette[c], palette[wanted]))
			}
		}
	}
	state, _ := pieces.Cheapest(&costs, scheme)
	return state
}
