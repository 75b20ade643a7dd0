// Package revise writes a mosaic's design file, the first time and every time after. The command and the studio both use it.
//
//	old file ─ Read ─▶ its settings, changed ─┐
//	    │                             photos ─┴─▶ new drawing ─┐
//	    └─ where it differs from its own drawing: hand edits ──┴─▶ the old file, changed in place
//
// A file holds its drawing, so hand edits are found without drawing anything, whatever a later release would draw.
package revise

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/mosaic"
	"github.com/cubeloom/cubeloom/parity"
)

const heading = "# A mosaic. Each letter is a sticker, and may be edited, as may the settings.\n" +
	"# To make it again, give this file to \"cubeloom mosaic\" in place of the photo.\n"

// Request is a mosaic to make.
type Request struct {
	// Old is the file to change, or nil for a first mosaic.
	Old *Work
	// Settings are all of them, so a revision starts from Old.Settings. The names of the photos are written as they are here.
	Settings settings.Mosaic
	// Photos has one for each side that the settings name one for.
	Photos [6]Photo
	// Shape is the design that the settings name. If it is nil, the shape is that of Old.
	Shape *design.Design
	// OldPhotos are those that Old was made from, as far as they are known. See Work.NeedsOldPhotos.
	OldPhotos [6]Photo

	// Hand says what becomes of hand edits.
	Hand HandRule
	// Refit lets a number of cubes or a length give the wall a new size. Otherwise it keeps its size while they stay the same.
	Refit bool
	// Fresh frames and draws all of the picture anew. Otherwise it keeps all that it can: see mosaic.Earlier.
	Fresh bool

	// Load reads a design that the palette names. It may be nil.
	Load DesignLoader
	// Draw takes the place of mosaic.Make, to cache it or to show its progress. It may be nil.
	Draw func(context.Context, mosaic.Options) (*mosaic.Mosaic, error)
}

// Result is a design file, and what is known of it.
type Result struct {
	Content []byte
	// Design and Report are of the Content, with its hand edits. Those may keep it from being built: see Conflict.
	Design *design.Design
	Report *parity.Report
	// Mosaic and Drawing are without the hand edits.
	Mosaic  *mosaic.Mosaic
	Drawing *Drawing
	// Kept has the hand painting that was carried over.
	Kept handedit.Edits
	// WholeCubes counts the painted cubes that stayed as they were on every side, since no cube could show the new ones.
	WholeCubes int
	// OtherPhotos has the sides whose strokes or crop were taken away, since they were meant for another photo.
	OtherPhotos []cube.Face
}

// Make makes a mosaic, or makes one again. Its error is a *SettingError for a wrong setting, and a *Conflict where the
// user must choose what becomes of hand edits.
func Make(ctx context.Context, r Request) (*Result, error) {
	r.takeCubesOfShape()
	result := Result{OtherPhotos: r.forgetOtherPhotos()}
	p, m, err := r.follow(ctx)
	if err != nil {
		return nil, err
	}
	s := p.withScaledCrops(r.Settings, r.Photos)
	result.Mosaic = m
	if slices.ContainsFunc(s.Palette, yamlfile.HasExtension) { // that design may change, and its folder is private
		s.Palette = settings.Palette(m.Options.Palette, m.Options.Labels)
	}
	if result.Drawing, err = drawingOf(m, s, r.Photos); err != nil {
		return nil, err
	}
	spec := m.Design.Spec()
	result.Design, result.Report = m.Design, m.Report
	if r.Old != nil {
		result.Drawing.MayBePainted = p.drawing.MayBePainted
		if spec, err = r.carryHandEdits(ctx, p, &result); err != nil {
			return nil, err
		}
	}
	spec.SchemeNames = append(cube.SchemeNames{s.Scheme}, spec.SchemeNames...)
	record := settings.Record{Mosaic: s, CameTo: result.Drawing.cameTo()}
	if record.CameTo.Drawn, err = result.Drawing.pack(); err == nil {
		result.Content, err = r.write(spec, record)
	}
	return &result, err
}

// Mosaic draws what Make would, without the hand edits and the file.
func (r Request) Mosaic(ctx context.Context) (*mosaic.Mosaic, error) {
	r.takeCubesOfShape()
	r.forgetOtherPhotos()
	_, m, err := r.follow(ctx)
	return m, err
}

// takeCubesOfShape makes a first mosaic's scheme, palette and cube size those of its shape, where the settings have none.
func (r *Request) takeCubesOfShape() {
	s, d := &r.Settings, r.Shape
	if d == nil || r.Old != nil && !r.Old.isBlank() {
		return
	}
	if s.Scheme == "" && d.Scheme != cube.Western() {
		s.Scheme = d.SchemeNames.Of(d.Scheme)
	}
	s.Palette = append(settings.Palette(d.Palette, d.Labels), s.Palette...)
}

func (r Request) draw(ctx context.Context, p past) (*mosaic.Mosaic, error) {
	r.Settings = p.withScaledCrops(r.Settings, r.Photos)
	o, err := r.options()
	if err != nil {
		return nil, err
	}
	for f, photo := range r.Photos {
		o.Photos[f] = photo.Photo
	}
	if size := r.keptSize(); size != [3]int{} && o.Size == [3]int{} {
		o.Size, o.Cubes, o.SizeMM = size, 0, [2]float64{}
	}
	if !r.Fresh {
		o.Earlier = p.earlier
	}
	if r.Draw == nil {
		r.Draw = mosaic.Make
	}
	m, err := r.Draw(ctx, o)
	if err != nil {
		return nil, r.Old.blame(err, r.Settings)
	}
	return m, nil
}

// Check returns the error for a setting that is wrong whatever the photos are.
func (r Request) Check() error {
	_, err := r.options()
	return err
}

func (r Request) options() (mosaic.Options, error) {
	var own []cube.Scheme
	if r.Old != nil {
		own = append(own, r.Old.Design.Scheme)
	}
	if r.Shape != nil {
		own = append(own, r.Shape.Scheme)
	}
	o, err := Options(r.Settings, r.Load, own...)
	switch {
	case err != nil || r.Settings.Shape == "":
	case r.Shape != nil:
		o.Shape, o.Stickerless = r.Shape, o.Stickerless || r.Shape.Stickerless && !slices.ContainsFunc(r.Settings.Palette, namesKind)
	case r.Old != nil && !r.Old.isBlank():
		o.Shape = r.Old.Design
	default:
		err = errors.New("--shape: its file cannot be read here; make this mosaic with the command")
	}
	if err != nil {
		return o, r.Old.blame(err, r.Settings)
	}
	if r.keepsKindOfCube() {
		o.Stickerless = r.Old.Design.Stickerless || r.Old.Drawing == nil && o.Stickerless
	}
	return o, nil
}

// keepsKindOfCube reports whether the old file still says if the cubes are stickerless: a new palette
// decides that only if it, or the one before it, names a preset or a design.
func (r Request) keepsKindOfCube() bool {
	if r.Old == nil {
		return false
	}
	used := r.Old.Settings.Palette
	if r.Old.Drawing != nil {
		used = r.Old.Drawing.Settings.Palette
	}
	return slices.Equal(used, r.Settings.Palette) || !slices.ContainsFunc(slices.Concat(used, r.Settings.Palette), namesKind)
}

func namesKind(entry string) bool {
	return yamlfile.HasExtension(entry) || !strings.ContainsAny(entry, "=:")
}

// keptSize returns the old wall's size, or zero if another is asked for.
func (r Request) keptSize() (size [3]int) {
	var used settings.Mosaic
	switch old := r.Old; {
	case old == nil || r.Refit || r.Settings.Shape != "":
		return size
	case old.Drawing != nil:
		used, size = old.Drawing.Settings, old.Drawing.Size
	case old.headingLine != 0 && old.Design.Layout().IsBox() && !old.recorded.Shaped:
		used, size = old.recorded.Mosaic, old.Design.Layout().Size()
	}
	if s := r.Settings; s.Cubes != used.Cubes || s.Size != used.Size || s.Zigzag != used.Zigzag || s.Size != "" && s.CubeSize != used.CubeSize {
		return [3]int{}
	}
	return size
}

func (r Request) write(spec design.Spec, record settings.Record) ([]byte, error) {
	if r.Old == nil {
		spec.Name = "" // the file's name serves, also after it is renamed
		content, err := spec.Encode()
		return append([]byte(heading+record.Encode()), content...), err
	}
	_, content, err := r.Old.Design.Edit(spec)
	if err == nil {
		content, err = record.Write(content)
	}
	if r.Old.headingLine != 0 {
		content = settings.WithoutHeading(content)
	}
	return content, err
}
