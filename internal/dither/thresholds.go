package dither

// A threshold is the lightness at which one color of the ramp gives way to the next. Styles choose
// colors in many ways, so none is told of a moved threshold. The tones are bent instead: what lies
// at the moved threshold gets the lightness of the usual one, and all between follows in proportion.

// Thresholds moves each threshold, darkest first, by so many percent of the way to its neighbor.
// Above 0 it moves toward the light, so that the darker color gets more.
type Thresholds [5]int

// moveThresholds does nothing in a style that has none.
func (l Look) moveThresholds(lightness plane, k *inks) {
	if l.Thresholds == (Thresholds{}) || !l.Style.FollowsTones() {
		return
	}
	bend := l.Thresholds.bend(l.Style.usualThresholds(k))
	for i, value := range lightness.values {
		if value > bend[0].x && value < bend[len(bend)-1].x {
			lightness.values[i] = bend.at(value)
		}
	}
}

// usualThresholds returns them with the ramp's darkest tone before, and its lightest after.
func (s Style) usualThresholds(k *inks) []float32 {
	darkest, lightest := k.span(k.ramp)
	usual, levels := []float32{darkest}, k.levels(0)
	for i := 1; i < len(k.ramp); i++ {
		if s == Bands {
			usual = append(usual, mix(darkest, lightest, float32(i)/float32(len(k.ramp))))
		} else {
			usual = append(usual, mix(levels[k.ramp[i-1]], levels[k.ramp[i]], 0.5))
		}
	}
	return append(usual, lightest)
}

func (t Thresholds) bend(usual []float32) curve {
	bend := make(curve, len(usual))
	for i, value := range usual {
		bend[i] = point{value, value}
	}
	for i := 1; i < len(usual)-1; i++ {
		share := float32(t[i-1]) / 100
		if share > 0 {
			bend[i].x = mix(usual[i], usual[i+1], share)
		} else {
			bend[i].x = mix(usual[i], usual[i-1], -share)
		}
		// Two that would pass each other meet halfway.
		if bend[i].x < bend[i-1].x {
			bend[i].x = mix(bend[i].x, bend[i-1].x, 0.5)
			bend[i-1].x = bend[i].x
		}
	}
	return bend
}
