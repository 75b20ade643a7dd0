package revise

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
)

// DesignLoader reads a design that the palette names.
type DesignLoader func(path string) (*design.Design, error)

// chosen has the methods that turn settings into options.
type chosen settings.Mosaic

// Options returns all that a mosaic needs but its photos and its shape. Its errors name the flag; ranges are left to mosaic.Make.
// It opens no file itself: if load is nil, a design in the palette is an error. Own are the schemes that a file defines.
func Options(from settings.Mosaic, load DesignLoader, own ...cube.Scheme) (mosaic.Options, error) {
	s := chosen(from)
	o := mosaic.Options{
		Fit: s.Fit, CutOut: s.CutOut, Shaped: s.Shaped, OppositeBack: s.OppositeBack, Zigzag: s.Zigzag,
		Text: s.Text, Border: orZero(s.Border), Turns: s.Turns,
		Look: mosaic.Look{
			Strength: s.Strength, Brightness: orZero(s.Brightness), Contrast: orZero(s.Contrast), Sharpen: orZero(s.Sharpen),
		},
	}
	var styleErr, frameErr, schemeErr error
	o.Style, styleErr = mosaic.ParseStyle(cmp.Or(s.Style, mosaic.Auto.String()))
	o.Frame, frameErr = mosaic.ParseFrame(cmp.Or(s.Frame, mosaic.AutoFrame.String()))
	o.Scheme, schemeErr = cube.ParseScheme(cmp.Or(s.Scheme, cube.Western().String()), own...)
	err := cmp.Or(s.readSize(&o), about("style", styleErr), about("frame", frameErr), about("scheme", schemeErr),
		s.readColors(&o, load), s.readThresholds(&o), s.readCrops(&o), s.readStrokes(&o))
	return o, err
}

func about(flag string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("--%s: %w", flag, err)
}

func orZero(number *int) int {
	if number == nil {
		return 0
	}
	return *number
}

func (s chosen) readThresholds(o *mosaic.Options) error {
	for _, text := range s.Thresholds {
		shift, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil {
			return fmt.Errorf("--thresholds takes whole numbers, as in 20,0,-10; not %s", words.Quote(text))
		}
		o.Thresholds = append(o.Thresholds, shift)
	}
	return nil
}

func (s chosen) readCrops(o *mosaic.Options) error {
	for f, text := range (*settings.Mosaic)(&s).Crops() {
		if o.Crops[f] = parseCrop(*text); *text != "" && o.Crops[f].Empty() {
			return fmt.Errorf("--%s is left,top,width,height in pixels, as in 100,0,800,1200; not %s", settings.CropKey(cube.Face(f)), words.Quote(*text))
		}
	}
	o.Crop, o.Crops[cube.Front] = o.Crops[cube.Front], image.Rectangle{}
	return nil
}

// parseCrop returns an empty rectangle for text that is no crop.
func parseCrop(text string) image.Rectangle {
	var numbers []int
	parts := strings.Split(text, ",")
	for _, part := range parts {
		if n, err := strconv.ParseUint(strings.TrimSpace(part), 10, 30); err == nil {
			numbers = append(numbers, int(n))
		}
	}
	if len(parts) != 4 || len(numbers) != 4 {
		return image.Rectangle{}
	}
	return image.Rect(0, 0, numbers[2], numbers[3]).Add(image.Pt(numbers[0], numbers[1]))
}

func isSameCrop(a, b string) bool { return parseCrop(a) == parseCrop(b) }
