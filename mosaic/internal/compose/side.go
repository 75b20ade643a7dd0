package compose

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/graphic"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// picture makes the picture for one face, as if its stickers were free to choose.
func (j *Job) picture(ctx context.Context, f cube.Face) (*dither.Picture, Side) {
	framing, source, look, drawn := j.framing(f), j.Photos[f], j.Look, j.drawn(f)
	if drawn != nil {
		j = j.withChoicesOf(f)
	}
	if j.KeepPixelArt {
		if p, side := j.pixelArt(f, framing); p != nil {
			j.keep(ctx, f, p, &side)
			return p, side
		}
	}
	if drawn == nil {
		look.Style = look.Style.For(source, framing)
	} else {
		look.Style = cmp.Or(drawn.Style, dither.Graphic) // for what is pixel art no longer
	}
	v := j.view(f, framing, look.Style.Focus())
	p, side := j.withBackground(f, v)
	if v.ClosedIn && (look.Style != dither.Subject || framing.Frame == subject.FaceFrame) || look.Style == dither.Face {
		for _, h := range source.HeadsIn(v.Part) {
			side.Faces = append(side.Faces, v.StickersOf(h.Size))
		}
	}
	if look.Style == dither.Face && side.Faces == nil { // the frame has left them out
		look.Style = dither.Portrait
	}
	if look.Style.IsFlat() {
		j.paintGraphic(ctx, f, p, &side)
	}
	if j.hasGround(f, v, look.Style) {
		j.addGround(f, p, &side)
	}
	j.fixTrim(f, p, &side)
	if j.KeepBackground && p.Ground == nil && j.setsOffSubjects() && !look.Style.IsFlat() && v.ShowsSubject() {
		p.PaintOnScene(ctx, v, look)
	} else if p.Paint(ctx, v, look); p.Ground != nil {
		side.Background = p.Ground.Color
	}
	side.Style = look.Style
	if look.Style.FollowsTones() {
		side.Colors = p.Palette.Tones
	}
	j.keep(ctx, f, p, &side)
	return p, side
}

func (j *Job) framing(f cube.Face) subject.Framing {
	framing := j.Framing
	framing.Crop = j.Crops[f]
	framing.HasCaption = j.Trims[f] != nil && !j.Trims[f].Caption.Empty()
	framing.HasGround = !j.KeepBackground
	return framing
}

// blank returns a side's picture, with nothing on it.
func (j *Job) blank(f cube.Face) (*dither.Picture, Side) {
	p := dither.NewPicture(j.whole(f).Size(), lab.NewPalette(&j.Palette, j.Colors, j.Tones))
	return p, Side{Colors: p.Palette.All, Bare: make([]bool, len(p.Colors)), Background: j.Background}
}

// setBare fixes a sticker to the background's color, or leaves it to the photo.
func (side *Side) setBare(p *dither.Picture, i int, isBare bool) {
	p.Fixed[i], side.Bare[i] = cube.Free, isBare
	if isBare {
		p.Fixed[i] = side.Background
	}
}

// withoutPhoto makes a side that has only its trim.
func (j *Job) withoutPhoto(ctx context.Context, f cube.Face) (*dither.Picture, Side) {
	p, side := j.blank(f)
	for i := range p.Fixed {
		side.setBare(p, i, true)
	}
	j.fixTrim(f, p, &side)
	p.RestoreFixed()
	j.keep(ctx, f, p, &side)
	return p, side
}

// cutOut returns what is left of a photo that is to be cut out, as one with strokes is, or nil.
func (j *Job) cutOut(s *subject.Source) *num.Overlay {
	if isAsked := j.CutOut || s.Strokes != nil && !j.KeepBackground; !isAsked || !s.Opaque() || !s.CutOut().IsSure {
		return nil
	}
	return &s.CutOut().Overlay
}

// withBackground returns a picture in which each sticker that the photo leaves bare is fixed to the background's color.
func (j *Job) withBackground(f cube.Face, v subject.View) (*dither.Picture, Side) {
	p, side := j.blank(f)
	if side.Asked.Anchor = v.Anchor(j.area(f)); j.Earlier[f] != nil {
		side.Asked.Anchor = j.Earlier[f].Anchor
	}
	side.View, side.HasMargins, side.Remarks = v, !side.Asked.Anchor.Fills, slices.Clone(v.Source.Notes)
	small, cutOut := v.Small(), j.cutOut(v.Source)
	if j.CutOut && !v.Source.Opaque() {
		side.Remarks = append(side.Remarks, "it has transparent parts already, so nothing more is cut away")
	} else if j.CutOut && cutOut == nil {
		side.Remarks = append(side.Remarks, "it has no plain backdrop to cut away")
	}
	for i := range side.Bare {
		at := p.PlaceOf(i)
		side.setBare(p, i, !at.In(v.Place) || small.Opacity(at.X-v.Place.Min.X, at.Y-v.Place.Min.Y) < 0.5 ||
			cutOut != nil && cutOut.At(num.MiddleOf(i, p.Width).Mapped(v.Place, v.Part)) < 0.5)
	}
	if !slices.Contains(side.Bare, false) {
		side.Remarks = append(side.Remarks, "it shows nothing but background")
	}
	return p, side
}

// paste puts colors, row by row, in a place of a picture.
func paste(p *dither.Picture, place image.Rectangle, colors []cube.Color) {
	for y := range place.Dy() {
		copy(p.Colors[(place.Min.Y+y)*p.Width+place.Min.X:], colors[y*place.Dx():][:place.Dx()])
	}
}

// paintGraphic chooses the stickers of a flat picture, and decides anew which are bare, since thin lines take some.
func (j *Job) paintGraphic(ctx context.Context, f cube.Face, p *dither.Picture, side *Side) {
	v := side.View
	flat, err := graphic.Paint(ctx, v.View, p.Palette, j.Toned, j.Background, j.cutOut(v.Source), j.Recolor)
	if err != nil {
		return
	}
	side.Remarks, side.Logo = append(side.Remarks, flat.Remarks...), flat.Shades
	side.LetterSize = v.StickersOf(v.Source.Drawing(v.Part).LetterSize)
	if area := j.area(f); v.ContinuesGround && flat.Ground != j.Background {
		paste(p, area, slices.Repeat([]cube.Color{flat.Ground}, area.Dx()*area.Dy()))
	}
	paste(p, v.Place, flat.Colors)
	for i, c := range p.Colors {
		side.setBare(p, i, c == cube.Free)
	}
}

// pixelArt takes a photo over as it is, if it already is a picture of stickers. Otherwise it returns nil.
func (j *Job) pixelArt(f cube.Face, framing subject.Framing) (*dither.Picture, Side) {
	framing.Frame = subject.MiddleFrame
	v := j.view(f, framing, subject.WholePhoto)
	if !graphic.MayBePixelArt(v.View) {
		return nil, Side{}
	}
	p, side := j.withBackground(f, v)
	j.fixTrim(f, p, &side)
	colors, shades := graphic.CopyPixelArt(v.View, p.Palette, j.Recolor, func(at image.Point) bool { return p.IsFixed(at.Y*p.Width + at.X) })
	if colors == nil {
		return nil, Side{}
	}
	paste(p, v.Place, colors)
	p.RestoreFixed()
	side.Logo = shades
	for _, s := range shades {
		side.Shades[s.Color] = s.Shade
	}
	if blendsIn(p, &side) {
		side.Remarks = append(side.Remarks, fmt.Sprintf(graphic.MergesWithBackground, j.Background, j.Background))
	}
	return p, side
}

// blendsIn reports whether much of the outline of what is not transparent has the background's color.
func blendsIn(p *dither.Picture, side *Side) bool {
	outline, lost := 0, 0
	for i, c := range p.Colors {
		for j := range num.Beside(i, p.Bounds().Size()) {
			if !p.IsFixed(i) && p.PlaceOf(j).In(side.Place) && side.Bare[j] {
				outline++
				if c == side.Background {
					lost++
				}
			}
		}
	}
	return lost > outline/4
}
