package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"text/tabwriter"

	"github.com/cubeloom/cubeloom/internal/settings"
)

// writeTable writes a row for each trial, and then the mean, the lowest and the highest of each score.
func writeTable(out io.Writer, trials []*trial) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	taken, columns := trials[0].scores.taken(), map[score][]float64{}
	row := func(name string, cell func(score) string, rest string) {
		fmt.Fprint(w, name)
		for _, s := range taken {
			fmt.Fprint(w, "\t", cell(s))
		}
		fmt.Fprintln(w, rest)
	}
	row("photo", func(s score) string { return string(s) }, "\tcubes\tstyle\tframe")
	for _, t := range trials {
		row(t.name, func(s score) string {
			if !math.IsNaN(t.scores[s]) {
				columns[s] = append(columns[s], t.scores[s])
			}
			if s == clean {
				return map[float64]string{0: "no", 1: "yes"}[t.scores[s]]
			}
			return figure(t.scores[s], 3)
		}, fmt.Sprintf("\t%s\t%s\t%s", t.cubes(), t.style, settings.Crop(t.frame)))
	}
	row("mean", func(s score) string {
		if s == clean {
			return fmt.Sprintf("%.0f/%d", mean(columns[s])*float64(len(trials)), len(trials))
		}
		return figure(mean(columns[s]), 3)
	}, "\t")
	extreme := func(name string, pick func([]float64) float64) {
		row(name, func(s score) string {
			if s == clean || columns[s] == nil {
				return ""
			}
			return figure(pick(columns[s]), 3)
		}, "\t")
	}
	extreme("lowest", slices.Min)
	extreme("highest", slices.Max)
	return w.Flush()
}

func (s scores) taken() []score {
	return slices.DeleteFunc(slices.Clone(allScores), func(name score) bool {
		_, isTaken := s[name]
		return !isTaken
	})
}

func (t *trial) cubes() string { return fmt.Sprintf("%dx%d", t.wall.Rect.Dx()/3, t.wall.Rect.Dy()/3) }

func figure(value float64, decimals int) string {
	if math.IsNaN(value) {
		return "-"
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}
