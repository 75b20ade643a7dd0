package main

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
)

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

// length is a flag in millimeters that also takes a unit. Its range is for the command to check.
type length float64

func lengthFlag(mm *float64, usual float64) *length {
	*mm = usual
	return (*length)(mm)
}

func (l *length) Set(text string) error {
	if bare, err := strconv.ParseFloat(strings.TrimSuffix(text, "mm"), 64); err == nil {
		*l = length(bare)
		return nil
	}
	lengths, err := parseLengths(text, "mm")
	if err != nil || len(lengths) != 1 {
		return errors.New("give one length, as in 6, 6mm or 0.25in")
	}
	*l = length(lengths[0])
	return nil
}

func (l *length) String() string { return strconv.FormatFloat(float64(*l), 'g', -1, 64) }

func (*length) Type() string { return "length" }
