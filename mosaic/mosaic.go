// Package mosaic turns photos into designs: a wall with one side or two, a zigzag, a
// box or any other shape. Standard cubes can always show the result, and the same
// options give the same stickers on every machine.
//
// Read a photo with [LoadPhoto], put it in [Options], and call [Make]. To change a mosaic
// later and keep the stickers that need not change, see [Earlier].
package mosaic

import (
	"context"
	"errors"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
	"github.com/cubeloom/cubeloom/parity"
)

// Mosaic is a design with every sticker spelled out.
type Mosaic struct {
	Design *design.Design
	Report *parity.Report
	// Notes are what the user should know about how it was made.
	Notes []Note
	// Options are those that made it, with Size, Photos, Scheme and Palette filled in.
	Options Options
	// Chosen has the style, crop and colors that the front got, whether the options gave them or not.
	Chosen Choices
	// Turns is what all cubes take together, from solved, as package guide counts them.
	Turns int
	// TurnsEstimated is set where cubes show several faces. Turns is then an estimate, and only a guide has the count.
	TurnsEstimated bool

	// askedCubes and askedMM are the options that Size was worked out from, if it was.
	askedCubes int
	askedMM    [2]float64
	// crops and places are what Placement gives.
	crops, places [6]image.Rectangle
	// bare has the stickers of each face that show the background, before a shaped wall is cut out.
	// cut is where the face that is left begins in them.
	bare   [6][]bool
	cut    [6]image.Point
	record record
	// sameRecord is the earlier mosaic's, if nothing has changed since.
	sameRecord string
}

// Placement returns the part of a face's photo that is used, in pixels, and where that lies on the face, in
// stickers from the top left. It may reach beyond a shaped wall. Both are empty for a face without a photo.
func (m *Mosaic) Placement(f cube.Face) (crop, place image.Rectangle) {
	if m == nil || f > cube.Back || m.Options.Photos[f] == nil {
		return crop, place
	}
	return m.crops[f], m.places[f]
}

// IsBackground reports whether a sticker of a face, counted from the top left, shows the background
// and not the picture.
func (m *Mosaic) IsBackground(f cube.Face, sticker image.Point) bool {
	if m == nil || f > cube.Back {
		return false
	}
	at, size := sticker.Add(m.cut[f]), m.Options.cubesOn(f).Mul(3)
	return m.bare[f] != nil && at.In(image.Rectangle{Max: size}) && m.bare[f][at.Y*size.X+at.X]
}

// Choices is how a photo was used.
type Choices struct {
	// Style is Auto for pixel art, which is taken over as it is, and for text alone.
	Style Style
	// Crop is the part of the photo, in pixels.
	Crop image.Rectangle
	// Colors are those that the picture could use, darkest first.
	Colors []cube.Color
	// Shades has, for pixel art, the shade that stood for each color. The others are zero.
	Shades cube.Palette
	// Logo lists the picture's own shades and the sticker color that each got, for pixel art and in the Graphic
	// style. It is nil otherwise. Options.Recolor chooses other colors for them.
	Logo []LogoShade
}

// sideOrder is the order in which a design lists its sides.
var sideOrder = []cube.Face{cube.Front, cube.Right, cube.Back, cube.Left, cube.Up, cube.Down}

// Make makes a mosaic and checks it. The error for a wrong field of the options is an
// *OptionError; if the context ends first, it is the context's.
func Make(ctx context.Context, o Options) (*Mosaic, error) {
	m := &Mosaic{askedCubes: o.Cubes, askedMM: o.SizeMM}
	revised, err := o.Earlier.recall()
	if err != nil {
		return nil, err
	}
	notes, err := o.resolve()
	if err != nil {
		return nil, err
	}
	var job compose.Job
	var trimNotes []Note
	for fits := false; !fits; fits = revised.fits(&job) {
		job = o.job()
		revised.prepare(&job, &o)
		if trimNotes, err = o.addTrims(ctx, &job); err != nil {
			return nil, err
		}
	}
	if job.ColorCount > 0 && job.Photos[cube.Front] != nil {
		job.Colors = job.BestColors(ctx)
	}
	sides, err := compose.Run(ctx, job)
	if err != nil {
		return nil, err
	}
	recolorNotes, err := o.recolorNotes(&sides)
	if err != nil {
		return nil, err
	}
	front := sides[cube.Front]
	m.Options, m.Chosen = o, Choices{Style(front.Style), front.Part, front.Colors, front.Shades, logoShades(&front)}
	m.Notes = slices.Concat[[]Note](notes, o.backgroundNotes(&sides), o.photoNotes(&sides), trimNotes, o.trimNotes(&job, &sides))
	m.Notes = slices.Concat[[]Note](m.Notes, recolorNotes, o.unusedNotes(&sides), o.turnsNotes(&job, &sides))
	m.record = record{Version: recordVersion, Digests: o.digests(), Size: o.Size, Crop: o.Crop, Crops: o.Crops, Strokes: o.Strokes, Colors: job.Colors}
	m.Notes = slices.Concat[[]Note](m.Notes, o.gapNotes(job.Shape, &sides), plainNotes(&sides))
	if err := o.cutToShape(job.Shape, &sides); err != nil {
		return nil, err
	}
	spec, whole := o.spec(&sides), sides
	if o.Shaped {
		if spec, m.record.Corner, err = shaped(spec, &sides); err != nil {
			return nil, err
		}
	}
	for f, side := range sides {
		m.crops[f], m.places[f] = side.Part, side.Place
		m.bare[f], m.cut[f] = side.Bare, whole[f].Place.Min.Sub(side.Place.Min)
		if side.Asked.Fixed != nil {
			m.record.Sides[f] = &side.Asked
		}
	}
	if e := job.Earlier[cube.Front]; e != nil && e.IsUnchanged && e.Pixels == front.Asked.Pixels && revised.anew == [6]string{} {
		m.sameRecord = o.Earlier.Record
	}
	if m.Design, err = design.New(spec); err != nil {
		return nil, err
	}
	if m.Report, err = parity.CheckContext(ctx, m.Design); err != nil {
		return nil, err
	}
	if !m.Report.Buildable || m.Report.Fits.Mirror > 0 {
		return nil, errors.New("internal error, please report it: standard cubes cannot show this mosaic")
	}
	if err := m.countTurns(ctx); err != nil {
		return nil, err
	}
	m.Notes = append(m.Notes, revised.notes(m)...)
	return m, nil
}

func (o *Options) spec(sides *[6]compose.Side) design.Spec {
	spec := design.Spec{
		Name: o.Name, Scheme: o.Scheme, Palette: o.Palette, Labels: o.Labels, CubeSizeMM: o.CubeSizeMM, Stickerless: o.Stickerless,
	}
	o.setShape(&spec)
	for _, f := range sideOrder {
		if rows := sides[f].Rows; rows != nil {
			painting := design.Painting{Kind: design.StickerPainting, Faces: []cube.Face{f}, Rows: rows}
			spec.Paintings = append(spec.Paintings, painting)
		}
	}
	for _, f := range sideOrder {
		if c := sides[f].Plain; c != cube.Free {
			spec.Paintings = append(spec.Paintings, design.Painting{Kind: design.PlainPainting, Faces: []cube.Face{f}, Colors: []cube.Color{c}})
		}
		spec.Overrides = append(spec.Overrides, sides[f].Overrides...)
	}
	return spec
}
