package subject

import (
	"slices"

	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// findCutOut takes for the backdrop what can be reached from the photo's top and sides
// without crossing an edge, in the color that most of those have.
func (s *Source) findCutOut() *Outline {
	if s.Strokes != nil {
		return s.Outline()
	}
	colors, isFlat := s.colors(), s.IsFlat(s.Bounds())
	mask, reach, isKnown := colors[0].Blank(), float32(backdropRange), !isFlat && s.Outline().IsSure
	onRim, all := func(i int) bool { return isOnRim(mask, i) }, cellsIn(num.Overlay{Plane: mask, Part: s.Bounds()}, s.Bounds())
	fill(mask, all, 1)
	rim := slices.DeleteFunc(all, func(i int) bool { return !onRim(i) })
	if isKnown { // it loses only what has the backdrop's very color, such as the body that the network imagines under a lone head
		mask, reach = s.Outline().Clone(), 1
	}
	var usual lab.Color
	for i := range usual {
		usual[i] = colors[i].Sorted(onRim).Percentile(50)
	}
	// Shadows change a backdrop's lightness, and hardly its hue.
	isOther := func(i int) bool { return colors.At(i).Distance(usual, 3) > reach*reach }
	seeds := slices.DeleteFunc(slices.Clone(rim), isOther)
	ground := num.Flood(seeds, mask.Size(), nil, func(from, to int) bool {
		return !isOther(to) && colors.At(from).Distance(colors.At(to), 1) < backdropStep*backdropStep
	})
	isPlain := 2*len(seeds) >= len(rim) && 20*len(ground) > len(mask.Values)
	if isKnown && !isPlain {
		return s.Outline()
	}
	fill(mask, ground, 0)
	if !isFlat { // there a faint mark is meant
		dropCrumbs(mask, nil)
	}
	return outlineOf(num.Overlay{Plane: mask, Part: s.Bounds()}, isPlain)
}
