package studio

import (
	"cmp"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
)

// photoVariation takes the settings that made a mosaic and one of its Variations. It returns the settings for that, and a label.
func photoVariation(s settings.Mosaic, m *mosaic.Mosaic, to mosaic.Options) (varied settings.Mosaic, label string) {
	from := m.Options
	either := func(isMore bool, more, less string) string {
		if isMore {
			return more
		}
		return less
	}
	switch {
	case to.KeepBackground != from.KeepBackground:
		s.Background, s.Fit, label = "photo", to.Fit, "Whole"
	case to.Style != from.Style:
		s.Style, label = to.Style.String(), words.Capital(to.Style.String())
	case to.Crop != from.Crop:
		s.Crop, label = settings.Crop(to.Crop), either(to.Crop.Dx() > m.Chosen.Crop.Dx(), "Wider", "Closer")
		if 3*to.Crop.Dx() < 2*m.Chosen.Crop.Dx() {
			label = "Much closer"
		}
	case to.Fit != from.Fit:
		s.Fit, label = to.Fit, either(to.Fit, "Whole", "Filled")
	case to.Brightness != from.Brightness:
		s.Brightness, label = nilIfZero(to.Brightness), either(to.Brightness > from.Brightness, "Lighter", "Darker")
	case to.Contrast != from.Contrast:
		s.Contrast, label = nilIfZero(to.Contrast), "Bolder"
	case to.Strength != from.Strength:
		s.Strength, label = to.Strength, either(*to.Strength > *cmp.Or(s.Strength, new(settings.DefaultStrength)), "Finer", "Flatter")
	}
	if to.Frame != from.Frame {
		s.Frame = to.Frame.String()
	}
	return s, label
}

func nilIfZero(number int) *int {
	if number == 0 {
		return nil
	}
	return &number
}
