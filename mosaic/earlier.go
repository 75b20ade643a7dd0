package mosaic

import (
	"fmt"
	"hash/fnv"
	"image"
	"image/color"
	"reflect"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// Earlier is a mosaic that is to be made again, as [Options.Earlier].
//
// If only the text, the border, the strokes or parts of the photos differ, the new mosaic keeps its stickers everywhere
// else, even if they would be drawn differently today. If the tones or the colors differ, it keeps the frames.
// With another size, frame, crop or style it keeps nothing, and with another photo nothing of that side,
// as also with strokes that call for quite another frame.
// A shape keeps the colors of its plain sides and grounds through every change, unless they no longer fit the pictures.
// A photo may have another resolution, with its crop scaled to match.
type Earlier struct {
	// Design is the mosaic as it was drawn, without later edits.
	Design *design.Design
	// Record is what its [Mosaic.Record] gave.
	Record string
}

// revision is how a mosaic follows from an earlier one.
type revision struct {
	record
	// stickers has the earlier ones of each whole side, row by row.
	stickers [6][]cube.Color
	// plain has the earlier colors of a shape's sides without a picture, and of its grounds.
	plain [6]cube.Color
	// anew has the reason for each side that is framed and drawn anew, though the options would keep it.
	anew [6]string
	// redrawn says what is drawn again on the sides that keep their stickers. It is empty if none does.
	redrawn string
}

// digests stands for the options, in three groups. They are stored in designs, so an option that
// is added later must leave them as they are while it has its default.
type digests struct {
	Framing uint64 `json:"framing"`
	Drawing uint64 `json:"drawing"`
	Trim    uint64 `json:"trim"`
}

// digests needs the options resolved.
func (o *Options) digests() digests {
	digest := func(values ...any) uint64 {
		h := fnv.New64a()
		fmt.Fprintf(h, "%d", values)
		return h.Sum64()
	}
	bit := func(is bool) int {
		if is {
			return 1
		}
		return 0
	}
	shade := func(c color.Color) []color.Color {
		if c == nil {
			return nil
		}
		return []color.Color{color.RGBAModel.Convert(c)}
	}
	var hasPhoto, thresholds [6]int
	var scheme [6]cube.Color
	drawnFor := o.Scheme
	if o.Size[2] == 1 && o.hasOnly(cube.Front) && !o.OppositeBack && o.Turns == nil {
		drawnFor = cube.Western() // a cube of any scheme can show any one face
	}
	for _, f := range cube.Faces() {
		hasPhoto[f], scheme[f] = bit(o.Photos[f] != nil), drawnFor.Color(f)
	}
	copy(thresholds[:], o.Thresholds)
	var recolor []any
	for _, r := range o.Recolor {
		recolor = append(recolor, []byte(r.Shade), r.Color)
	}
	turns := -1
	if o.Turns != nil {
		turns = *o.Turns
	}
	var background any = shade(o.Background)
	if o.KeepBackground {
		background = []any{background, 1}
	}
	framing := digest(o.Size, hasPhoto, o.Frame, bit(o.Fit), o.Style)
	if !o.isBox() {
		for at := range o.surface() {
			framing = digest(framing, at)
		}
	}
	return digests{
		framing,
		digest(o.strength(), o.Brightness, o.Contrast, o.Sharpen, thresholds, background, bit(o.CutOut), bit(o.Shaped),
			bit(o.OppositeBack), scheme, o.Palette[cube.White:], o.Tones, o.Colors, o.ColorCount, recolor, turns),
		digest([]byte(o.Text), shade(o.TextColor), o.Border, shade(o.BorderColor)),
	}
}

// recall reads the earlier mosaic. It returns nil if there is none.
func (e *Earlier) recall() (*revision, error) {
	if e == nil {
		return nil, nil
	}
	r := new(revision)
	if !r.read(e.Record) || e.Design == nil {
		return nil, badOption("Earlier", "the record of how it was drawn is damaged, or is from a later release; ask for a fresh drawing")
	}
	r.stickers = r.wholeSides(e.Design)
	for f, side := range r.Sides {
		if side != nil && side.HasGround {
			r.plain[f] = side.Background
		}
	}
	for _, p := range e.Design.Paintings() {
		if p.Kind == design.PlainPainting {
			r.plain[p.Faces[0]] = p.Colors[0]
		}
	}
	return r, nil
}

// IsDrawnFrom reports whether a face was drawn from this photo, or from a resized or partly retouched copy, so that
// its old strokes and crop still apply. It needs only the Record.
func (e *Earlier) IsDrawnFrom(f cube.Face, p *Photo) bool {
	var r record
	if e == nil || p == nil || p.source == nil || f > cube.Back || !r.read(e.Record) || r.Sides[f] == nil {
		return false
	}
	_, isSame := changes(r.Sides[f], p.source)
	return isSame
}

// changes returns the cubes of an earlier side where a photo differs from its own, unless it is another photo.
func changes(a *compose.Asked, source *subject.Source) (retouched []bool, isSame bool) {
	if a.Place.Empty() || !space.IsResized(a.Anchor.Photo, source.Size()) {
		return nil, false
	}
	return a.Checksums.Changes(a.Anchor.Means(source, a.Place), a.Place, source.Size() != a.Pixels)
}

// hasCropsOf reports whether options ask for the earlier crops, at the resolutions of their own photos.
func (r *revision) hasCropsOf(o *Options) bool {
	for f, crop := range allCrops(r.Crop, r.Crops) {
		if side, size := r.Sides[f], o.Photos[f].Size(); side != nil && side.Pixels != (image.Point{}) && space.IsResized(side.Pixels, size) {
			crop = space.Mapped(crop, image.Rectangle{Max: side.Pixels}, image.Rectangle{Max: size})
		}
		if crop != o.crop(cube.Face(f)) {
			return false
		}
	}
	return true
}

// wholeSides returns a design's stickers on the sides that the record has. They are Free on cubes that were left out.
func (r *record) wholeSides(d *design.Design) (stickers [6][]cube.Color) {
	for f := range r.Sides {
		if size := r.stickersOn(cube.Face(f)); r.Sides[f] != nil {
			stickers[f] = make([]cube.Color, size.X*size.Y)
		}
	}
	if spec := d.Spec(); spec.Overrides != nil { // those of a shape follow from the rest
		spec.Overrides = nil
		d, _ = design.New(spec)
	}
	for c := range d.Layout().Surface() {
		at := space.Vec(c.At).Add(r.Corner)
		for f, side := range stickers {
			if side != nil && r.has(at) {
				for k, i := range r.stickersAt(cube.Face(f), at) {
					side[i] = max(side[i], c.Face(cube.Face(f))[k])
				}
			}
		}
	}
	return stickers
}

// prepare tells a job what to keep.
func (r *revision) prepare(job *compose.Job, o *Options) {
	if r != nil && job.Shape != nil {
		job.Plain = r.plain
	}
	now := o.digests()
	if r == nil || now.Framing != r.Digests.Framing || !r.hasCropsOf(o) {
		return
	}
	var earlier [6]*compose.Earlier
	isRetouched, keepsPhoto, changed := false, false, "retouched"
	for f, asked := range r.Sides {
		if asked == nil || r.anew[f] != "" {
			continue
		}
		e := &compose.Earlier{Asked: *asked}
		if source := job.Photos[f]; source != nil {
			var isSame bool
			if e.Retouched, isSame = changes(asked, source); !isSame {
				r.anew[f] = "is another, or was edited all over"
				continue
			}
			if !reflect.DeepEqual(r.Strokes[f], o.Strokes[f]) && len(r.Strokes[f])+len(o.Strokes[f]) > 0 {
				if changed = "mended"; !job.MarkMended(cube.Face(f), e, mended(source, r.Strokes[f])) {
					r.anew[f] = "has another subject with these strokes"
					continue
				}
			}
			isRetouched, keepsPhoto = isRetouched || slices.Contains(e.Retouched, true), true
		}
		earlier[f] = e
	}
	if r.redrawn = ""; !keepsPhoto && r.anew != [6]string{} {
		return
	}
	if job.Earlier = earlier; now.Drawing != r.Digests.Drawing {
		return
	}
	isTrimmed := now.Trim != r.Digests.Trim
	for f, e := range earlier {
		if e != nil {
			e.Stickers, e.IsUnchanged = r.stickers[f], !isRetouched && !isTrimmed
		}
	}
	job.Colors, job.ColorCount = r.Colors, 0
	switch {
	case isRetouched && isTrimmed:
		r.redrawn = "Only the text, the border and what was " + changed + " are drawn again"
	case isRetouched:
		r.redrawn = "Only what was " + changed + " is drawn again"
	case isTrimmed:
		r.redrawn = "Only the text and the border are drawn again"
	default:
		r.redrawn = "The picture is the same as before"
	}
}

// fits reports whether every photo can stay where it was under a job's trims. The next job keeps none that cannot.
func (r *revision) fits(job *compose.Job) bool {
	fits := true
	for _, f := range sideOrder {
		if why := job.Misfit(f); why != "" {
			r.anew[f], fits = why, false
		}
	}
	return fits
}

// notes tells how a new mosaic follows from the earlier one.
func (r *revision) notes(m *Mosaic) []Note {
	if r == nil {
		return nil
	}
	note := Note{Revised, r.redrawn}
	if anew := slices.DeleteFunc(slices.Clone(sideOrder), func(f cube.Face) bool { return r.anew[f] == "" }); len(anew) > 0 {
		what := "the mosaic is"
		if r.redrawn != "" && len(anew) == 1 {
			what = "that side is"
		} else if r.redrawn != "" {
			what = "the " + words.List(anew, "and") + " are"
		}
		note = Note{DrawnAnew, fmt.Sprintf("The %s photo %s, so %s framed and drawn anew", anew[0], r.anew[anew[0]], what)}
	}
	if note.Text == "" {
		return nil
	}
	changed, now := 0, m.record.wholeSides(m.Design)
	for at, open := range m.Options.surface() {
		differs := false
		for f, before := range r.stickers {
			if before != nil && now[f] != nil && open>>f&1 != 0 {
				for _, i := range r.stickersAt(cube.Face(f), at) {
					differs = differs || before[i] != now[f][i]
				}
			}
		}
		if differs {
			changed++
		}
	}
	note.Text += fmt.Sprintf(", with %s changed", words.Count(changed, "cube"))
	return []Note{note}
}
