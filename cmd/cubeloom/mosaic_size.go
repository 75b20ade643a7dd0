package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/internal/words"
)

func (f *mosaicFlags) readSize() error {
	o := &f.options
	if f.cubeSize != "" {
		lengths, err := parseLengths(f.cubeSize, "mm")
		if err != nil || len(lengths) != 1 {
			return fmt.Errorf("--cube-size is one length, as in 56mm or 2.25in; not %s", words.Quote(f.cubeSize))
		}
		o.CubeSizeMM = lengths[0]
	}
	switch {
	case f.cubes != "" && f.size != "":
		return errors.New("give --cubes or --size, not both")
	case f.size != "":
		lengths, err := parseLengths(f.size, "")
		if err != nil || len(lengths) > 2 {
			return fmt.Errorf("--size is a width and a height with their unit, as in 100x150cm or 40x60in; not %s", words.Quote(f.size))
		}
		copy(o.SizeMM[:], lengths)
		return nil
	case f.cubes == "":
		return errors.New("say how large, as in --cubes 20x30, --cubes 600 or --size 100x150cm")
	}
	sides, err := parseSize(f.cubes)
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

var (
	millimeters = map[string]float64{"mm": 1, "cm": 10, "m": 1000, "in": 25.4, "inch": 25.4, "inches": 25.4, `"`: 25.4, "ft": 304.8}
	lengthText  = regexp.MustCompile(`^\s*(\d+\.?\d*|\.\d+)\s*([a-z"]*)\s*$`)
)

// parseLengths reads lengths above 0 joined by x, in millimeters. One without a unit has that of the next, or the given one.
func parseLengths(text, unit string) ([]float64, error) {
	parts := strings.Split(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	lengths := make([]float64, len(parts))
	for i := len(parts) - 1; i >= 0; i-- {
		match := lengthText.FindStringSubmatch(parts[i])
		if match == nil {
			return nil, strconv.ErrSyntax
		}
		number, _ := strconv.ParseFloat(match[1], 64)
		unit = cmp.Or(match[2], unit)
		lengths[i] = math.Round(1000*number*millimeters[unit]) / 1000
		if lengths[i] == 0 {
			return nil, strconv.ErrSyntax
		}
	}
	return lengths, nil
}
