package revise

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/cubeloom/cubeloom/internal/base/measure"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic"
)

func (s chosen) readSize(o *mosaic.Options) error {
	if s.CubeSize != "" {
		lengths, err := measure.ParseLengths(s.CubeSize, "mm")
		if err != nil || len(lengths) != 1 {
			return fmt.Errorf("--cube-size is one length, as in 56mm or 2.25in; not %s", words.Quote(s.CubeSize))
		}
		o.CubeSizeMM = lengths[0]
	}
	switch {
	case s.Shape != "" && s.Cubes+s.Size != "":
		return errors.New("--shape gives the cubes; leave out --cubes and --size")
	case s.Shape != "":
		return nil
	case s.Cubes != "" && s.Size != "":
		return errors.New("--size is another way to give the cubes; give one of the two, not both")
	case s.Size != "":
		lengths, err := measure.ParseLengths(s.Size, "")
		if err != nil || len(lengths) > 2 {
			return fmt.Errorf("--size is a width and a height with their unit, as in 100x150cm or 40x60in; not %s", words.Quote(s.Size))
		}
		copy(o.SizeMM[:], lengths)
		return nil
	case s.Cubes == "":
		return errors.New("say how large, as in --cubes 20x30, --cubes 600 or --size 100x150cm")
	}
	sides, err := measure.ParseSize(s.Cubes)
	if err != nil || len(sides) > 3 {
		return fmt.Errorf("--cubes: %w", cmp.Or(err, errors.New("a size has at most three numbers")))
	}
	if len(sides) == 1 {
		o.Cubes = sides[0]
	} else {
		copy(o.Size[:], sides)
	}
	return nil
}
