package dither

import (
	"context"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// Look is a style and its adjustments.
type Look struct {
	Style Style
	// Strength, from 0 to 100, is how freely colors are mixed to make the ones between.
	Strength int
	// Brightness and Contrast run from -100 to 100, and Sharpen from 0 to 100.
	Brightness, Contrast, Sharpen int
	Thresholds                    Thresholds
}

// painter is a picture that is being painted from a photo.
type painter struct {
	*Picture
	Look
	view subject.View
	// wanted is what the stickers should look like. It starts as the photo, at one pixel a sticker, and the style sets its tones.
	wanted lab.Image
	// original is the photo's lightness before that.
	original num.Plane
	// unadjusted is the style's own tones, before the brightness and the contrast.
	unadjusted num.Plane
	// hueCosts is what each color pays on each sticker for its hue, in the Face and Subject styles.
	hueCosts [][7]float32
	// people is set by the Face style.
	people *people
}

// Paint chooses the stickers that are not fixed. If the context ends, it leaves them unfinished.
func (p *Picture) Paint(ctx context.Context, v subject.View, l Look) {
	defer p.RestoreFixed()
	p.Style = l.Style
	style, w := &styles[l.Style], &painter{Picture: p, Look: l, view: v}
	if style.isFlat || w.readPhoto(ctx) != nil {
		return
	}
	style.setTones(w)
	w.setGround(ctx)
	for i, c := range p.Fixed {
		if c != cube.Free {
			w.wanted.Set(i, p.Palette.Shades[c])
		}
	}
	if ctx.Err() == nil {
		style.choose(w, ctx)
	}
}

// readPhoto continues the photo's edges beyond its place.
func (w *painter) readPhoto(ctx context.Context) error {
	small, place := w.view.Small(), w.view.Place
	w.wanted = lab.NewImage(w.Width, w.Height)
	err := parallel.Until(ctx, w.Height, func(y int) {
		row := min(max(y-place.Min.Y, 0), place.Dy()-1)
		for x := range w.Width {
			w.wanted.Set(y*w.Width+x, lab.Of(small.OwnColor(min(max(x-place.Min.X, 0), place.Dx()-1), row)))
		}
	})
	for _, plane := range w.wanted {
		w.dropHalo(plane)
	}
	w.original = w.wanted[0].Clone()
	return err
}

func (w *painter) strength() float32 { return float32(w.Strength) / 100 }

// diffusedShare is for the error diffusion that gives the eye its start. It is 0 up to half strength, so that flat areas stay flat.
func (w *painter) diffusedShare() float32 { return max(float32(2*w.strength())-1, 0) }

func (w *painter) setPlainTones() {
	w.stretch(w.Palette.Tones)
	w.adjust()
	w.moveThresholds()
}

func (w *painter) setTonesWithHues() {
	six := w.Palette.WithSix()
	w.Palette = spreadTones(w.Palette, six)
	w.stretch(w.Palette.All)
	w.adjust()
	dropLostHues(w.Palette, w.wanted, six)
}

// stretch spreads the photo's own tones over those of some colors, so that a dark or a flat photo still shows.
func (w *painter) stretch(colors []cube.Color) {
	lightness := w.wanted[0]
	own := lightness.Sorted(func(i int) bool { return !w.IsFixed(i) })
	low, high := float32(0), float32(100)
	if own != nil && own.Percentile(99)-own.Percentile(1) >= blankRange {
		low, high = own.Percentile(1), own.Percentile(99)
	}
	darkest, lightest := w.Palette.Span(colors)
	for i, value := range lightness.Values {
		lightness.Values[i] = num.Mix(darkest, lightest, num.Ramp(value, low, high))
	}
}

// adjust applies the sharpening, the brightness and the contrast.
func (w *painter) adjust() {
	lightness := w.wanted[0]
	if w.unadjusted = lightness.Clone(); w.Sharpen > 0 {
		for i, soft := range lightness.Blurred(num.Gaussian(sharpenBlur)).Values {
			lightness.Values[i] += float32(float32(w.Sharpen) / 100 * sharpenGain * (lightness.Values[i] - soft))
		}
	}
	for i, value := range lightness.Values {
		lightness.Values[i] = w.Toned(value)
	}
}

// Toned applies the brightness and the contrast, about the middle of the stickers' tones.
func (l Look) Toned(lightness float32) float32 {
	change := float32(float32(l.Contrast)/100*(lightness-contrastPivot)) + float32(brightnessGain*float32(l.Brightness))
	return min(max(lightness+change, 0), 100)
}

// A threshold is the lightness at which one tone gives way to the next. Styles choose
// colors in many ways, so none is told of a moved threshold. The tones are bent instead: what lies
// at the moved threshold gets the lightness of the usual one, and all between follows in proportion.

// Thresholds moves each threshold, darkest first, by so many percent of the way to its neighbor.
// Above 0 it moves toward the light, so that the darker color gets more.
type Thresholds [5]int

func (w *painter) moveThresholds() {
	if w.Thresholds == (Thresholds{}) {
		return
	}
	usual := w.usualThresholds()
	lightness, bend := w.wanted[0], make(num.Curve, len(usual))
	for i, value := range usual {
		bend[i] = [2]float32{value, value}
	}
	for i := 1; i < len(usual)-1; i++ {
		bend[i][0] = num.Curve{{-100, usual[i-1]}, {0, usual[i]}, {100, usual[i+1]}}.At(float32(w.Thresholds[i-1]))
		// Two that would pass each other meet halfway.
		if bend[i][0] < bend[i-1][0] {
			bend[i][0] = num.Mix(bend[i][0], bend[i-1][0], 0.5)
			bend[i-1][0] = bend[i][0]
		}
	}
	for i, value := range lightness.Values {
		if value > bend[0][0] && value < bend[len(bend)-1][0] {
			lightness.Values[i] = bend.At(value)
		}
	}
}

// usualThresholds lie midway between the tones, or evenly in the Bands style. One more at each end says how far the first and the last can move.
func (w *painter) usualThresholds() []float32 {
	tones, levels := w.Palette.Tones, w.Palette.Levels(0)
	darkest, lightest := w.Palette.Span(tones)
	usual := []float32{darkest - beyondEnds}
	for i, c := range tones[1:] {
		usual = append(usual, num.Mix(levels[tones[i]], levels[c], 0.5))
	}
	if usual = append(usual, lightest+beyondEnds); w.Look.Style == Bands {
		for i := range usual {
			usual[i] = num.Mix(darkest, lightest, float32(i)/float32(len(tones)))
		}
	}
	return usual
}
