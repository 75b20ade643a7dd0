package mosaic

import "fmt"

// Flags returns the command-line flags that give the look.
func (l Look) Flags() string {
	flags := "--style " + StyleNames[l.Style]
	for _, setting := range []struct {
		name           string
		value, unasked int
	}{{"strength", l.Strength, DefaultLook.Strength}, {"brightness", l.Brightness, 0}, {"contrast", l.Contrast, 0}, {"sharpen", l.Sharpen, 0}} {
		if setting.value != setting.unasked {
			flags += fmt.Sprintf(" --%s %d", setting.name, setting.value)
		}
	}
	return flags
}

// Candidates returns looks that differ enough to choose among by eye.
func Candidates() []Look {
	return []Look{
		{Style: Portrait, Strength: 50}, {Style: Portrait, Strength: 90},
		{Style: Portrait, Strength: 50, Brightness: 20}, {Style: Portrait, Strength: 50, Contrast: 40, Sharpen: 30},
		{Style: Bands, Strength: 50}, {Style: Diffusion, Strength: 50}, {Style: Diffusion, Strength: 90}, {Style: Ordered, Strength: 50},
		{Style: Ordered, Strength: 100}, {Style: Color, Strength: 50}, {Style: Nearest, Strength: 50}, {Style: Graphic, Strength: 50},
	}
}
