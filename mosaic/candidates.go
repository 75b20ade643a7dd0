package mosaic

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"reflect"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

const (
	candidateCount  = 12
	candidatePixels = 540
)

// Candidates returns the mosaic, and up to eleven others that differ from it in one
// choice each: its tones, its frame, its background or its style. Text alone differs in its colors.
// No two have the same front, or for a zigzag the same two pictures. A size that followed from the frame follows from each one's own.
func (m *Mosaic) Candidates(ctx context.Context) ([]*Mosaic, error) {
	if m == nil || m.Design == nil {
		return nil, errors.New("there is no mosaic to vary; get one from Make")
	}
	candidates := []*Mosaic{m}
	for _, o := range m.Variations() {
		other, err := Make(ctx, o)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// A change that these options do not allow is simply not offered.
		if err == nil && !slices.ContainsFunc(candidates, other.looksLike) {
			candidates = append(candidates, other)
		}
		if len(candidates) == candidateCount {
			break
		}
	}
	return candidates, nil
}

// Variations returns the options that Candidates tries, in order, for a program that shows
// each as it is made. Make may refuse some, and several may give the same front.
func (m *Mosaic) Variations() (variations []Options) {
	if m == nil || m.Design == nil {
		return nil
	}
	for _, change := range m.changes() {
		o := m.Options
		o.Progress = nil
		if m.askedCubes != 0 || m.askedMM != [2]float64{} {
			o.Size, o.Cubes, o.SizeMM = [3]int{}, m.askedCubes, m.askedMM
		}
		change(&o)
		variations = append(variations, o)
	}
	return variations
}

// onSheet returns the paintings that a sheet shows.
func (m *Mosaic) onSheet() []design.Painting {
	if m.Design.Layout().IsZigzag() {
		return m.Design.Paintings()
	}
	return m.Design.Paintings()[:1]
}

func (m *Mosaic) looksLike(other *Mosaic) bool {
	return reflect.DeepEqual(m.onSheet(), other.onSheet())
}

type change func(o *Options)

func (m *Mosaic) changes() []change {
	if m.Options.Photos[cube.Front] == nil {
		return m.Options.textColorChanges()
	}
	return slices.Concat(m.toneChanges(), m.frameChanges(), m.styleChanges())
}

func (m *Mosaic) toneChanges() []change {
	changes := []change{
		func(o *Options) { o.Brightness = min(o.Brightness+20, 100) },
		func(o *Options) { o.Brightness = max(o.Brightness-20, -100) },
		func(o *Options) { o.Contrast = min(o.Contrast+35, 100) },
	}
	if m.Chosen.Style.Mixes() {
		changes = append(changes,
			func(o *Options) { o.Strength = new(max(o.strength()-40, 0)) },
			func(o *Options) { o.Strength = new(min(o.strength()+35, 100)) })
	}
	return changes
}

func (m *Mosaic) frameChanges() []change {
	part, whole := m.Chosen.Crop, image.Rectangle{Max: m.Options.Photos[cube.Front].Size()}
	closer := func(o *Options) { o.Crop = zoomed(part, 80, whole) }
	wider := func(o *Options) { o.Crop = zoomed(part, 140, whole) }
	otherFit := func(o *Options) { o.Fit = !o.Fit }
	if m.record.Sides[cube.Front].HasGround && !m.Options.CutOut && !m.Options.Shaped { // the whole photo, with its background
		otherFit = func(o *Options) { o.Fit, o.KeepBackground, o.Background = true, true, nil }
	}
	if zoomed(part, 110, whole).Size() == part.Size() { // there is no more of the photo
		return []change{closer, func(o *Options) { o.Crop = zoomed(part, 60, whole) }, otherFit}
	}
	return []change{closer, wider, otherFit}
}

// zoomed returns a rectangle at so many percent of its size, as far as it can stay inside another.
func zoomed(r image.Rectangle, percent int, room image.Rectangle) image.Rectangle {
	percent = min(percent, 100*room.Dx()/r.Dx(), 100*room.Dy()/r.Dy())
	size := image.Pt(max(r.Dx()*percent/100, 1), max(r.Dy()*percent/100, 1))
	corner := r.Min.Add(r.Size().Sub(size).Div(2))
	corner = image.Pt(min(max(corner.X, 0), room.Max.X-size.X), min(max(corner.Y, 0), room.Max.Y-size.Y))
	return image.Rectangle{corner, corner.Add(size)}
}

// styleChanges lists the other styles, those that are likely to suit first. They keep the frame.
func (m *Mosaic) styleChanges() (changes []change) {
	styles := []Style{Portrait, Scene, Subject, Color, Graphic, Bands, Nearest, Diffusion, Ordered}
	if m.Chosen.Style == Face {
		styles = []Style{Portrait, Bands, Ordered, Diffusion, Scene, Color}
	}
	for _, style := range styles {
		changes = append(changes, func(o *Options) {
			if (m.Chosen.Style == Face || m.Chosen.Style == Subject) && o.Frame == AutoFrame && o.Crop.Empty() && !o.Fit {
				o.Frame = FaceFrame
			}
			o.Style = style
		})
	}
	return changes
}

// Sheet draws the fronts of some mosaics side by side, numbered from 1, above a
// title and a line of advice. A zigzag gets both its pictures.
// Caption, unless it is nil, gives the words under each.
func Sheet(mosaics []*Mosaic, title, advice string, caption func(*Mosaic) string) (image.Image, error) {
	if len(mosaics) == 0 || slices.ContainsFunc(mosaics, func(m *Mosaic) bool { return m == nil || m.Design == nil }) {
		return nil, errors.New("a sheet needs mosaics from Make or Candidates")
	}
	sheet := canvas.Montage{Columns: 4, Title: title, Lines: []canvas.Line{{Text: advice, Color: canvas.Muted}}}
	for i, m := range mosaics {
		panel, err := m.sheetPanel()
		if err != nil {
			return nil, err
		}
		if panel.Label = fmt.Sprint(i + 1); len(m.onSheet()) > 1 {
			sheet.Columns = 3
		}
		if caption != nil {
			panel.Notes = []string{caption(m)}
		}
		sheet.Panels = append(sheet.Panels, panel)
	}
	return sheet.Draw(), nil
}

// sheetPanel draws the front, and for a zigzag the right beside it.
func (m *Mosaic) sheetPanel() (canvas.Panel, error) {
	front, err := m.panel(cube.Front, candidatePixels)
	if err != nil || len(m.onSheet()) == 1 {
		return front, err
	}
	right, err := m.panel(cube.Right, candidatePixels)
	if err != nil {
		return right, err
	}
	const gap = 6
	both := image.NewRGBA(image.Rect(0, 0, 2*front.Size().X+gap, front.Size().Y))
	draw.Draw(both, both.Rect, image.NewUniform(canvas.Paper), image.Point{}, draw.Src)
	for i, p := range []canvas.Panel{front, right} {
		draw.Draw(both, both.Rect.Add(image.Pt(i*(p.Size().X+gap), 0)), p.Image, p.Image.Bounds().Min, draw.Over)
	}
	return canvas.Panel{Image: both}, nil
}
