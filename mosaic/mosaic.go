// Package mosaic turns photos into designs: a wall with one side or two, or a
// box. Standard cubes can always show the result, and the same options give the
// same stickers on every machine.
package mosaic

import (
	"context"
	"errors"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/dither"
	"github.com/cubeloom/cubeloom/parity"
)

// Mosaic is a design with every sticker spelled out.
type Mosaic struct {
	Design *design.Design
	Report *parity.Report
	// Notes are what the user should know about how it was made.
	Notes []Note
	// Shades has, for pixel art, the shade that stood for each color. The others are zero.
	Shades cube.Palette
	// Options are those that made it, with their defaults filled in.
	Options Options
}

// Note is one thing to know about a mosaic.
type Note struct {
	Topic Topic
	// Text is a sentence without its period, so that advice can follow.
	Text string
}

// Topic says which choice a note is about, so that a program can point to its own control for that.
type Topic uint8

// The topics.
const (
	Remark      Topic = iota // no choice was made
	Cropped                  // part of a photo was left out
	StyleChosen              // Auto took a style other than Portrait
	OnFourSides              // one photo was put around a box
	OtherShades              // pixel art has other shades than the palette; Shades has them
)

// sideOrder is the order in which a design lists its sides.
var sideOrder = []cube.Face{cube.Front, cube.Right, cube.Back, cube.Left, cube.Up, cube.Down}

// Make makes a mosaic.
func Make(ctx context.Context, o Options) (*Mosaic, error) {
	notes, err := o.resolve()
	if err != nil {
		return nil, err
	}
	sides, err := dither.Run(ctx, o.job())
	if err != nil {
		return nil, err
	}
	m := &Mosaic{Options: o, Notes: notes}
	spec := design.Spec{Name: o.Name, Scheme: o.Scheme, Palette: o.Palette, Shape: design.Shape{Kind: design.BoxShape, Size: o.Size}}
	for _, f := range sideOrder {
		if sides[f].Rows != nil {
			spec.Paintings = append(spec.Paintings, design.Painting{Kind: design.StickerPainting, Faces: []cube.Face{f}, Rows: sides[f].Rows})
			m.addNotes(f, sides[f])
		}
	}
	m.Notes = append(m.Notes, o.idleNotes(&sides)...)
	if m.Design, err = design.New(spec); err != nil {
		return nil, err
	}
	if m.Report, err = parity.CheckContext(ctx, m.Design); err != nil {
		return nil, err
	}
	if !m.Report.Buildable || m.Report.Fits.Mirror > 0 {
		return nil, errors.New("internal error, please report it: standard cubes cannot show this mosaic")
	}
	return m, nil
}

func (m *Mosaic) addNotes(f cube.Face, side dither.Side) {
	add := func(topic Topic, text string) {
		m.Notes = append(m.Notes, Note{topic, fmt.Sprintf("The %s photo: %s", f, text)})
	}
	if side.Cropped != "" {
		add(Cropped, side.Cropped)
	}
	for _, text := range side.Remarks {
		add(Remark, text)
	}
	if side.Shades != (cube.Palette{}) {
		m.notePixelArt(side.Shades, add)
	}
	if style := Style(side.Style); m.Options.Style == Auto && (style == Color || style == Graphic) {
		add(StyleChosen, "its hues seem to matter, so it gets the "+style.String()+" style")
	}
}

func (m *Mosaic) notePixelArt(shades cube.Palette, add func(Topic, string)) {
	same := true
	for c, shade := range shades {
		if shade.A != 0 {
			m.Shades[c], same = shade, same && shade == m.Options.Palette[c]
		}
	}
	if same {
		add(Remark, "it is pixel art, and comes through unchanged")
	} else {
		add(OtherShades, "it is pixel art, and each of its shades becomes the sticker color that is most like it")
	}
}
