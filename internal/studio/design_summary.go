package studio

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/quote"
	"github.com/cubeloom/cubeloom/internal/describe"
)

func init() { offer("design.summary", summarize) }

// summary is what every screen knows of the design.
type summary struct {
	Name      string `json:"name"`
	Verdict   string `json:"verdict"`
	Buildable bool   `json:"buildable"`
	// Falls says that it would topple or fall apart, so that the verdict is a warning.
	Falls  bool   `json:"falls"`
	Size   [3]int `json:"size"`
	IsWall bool   `json:"isWall"`
	// IsGrown is set if it has a seed or rules on some face, and nothing that is drawn by hand.
	IsGrown bool `json:"isGrown"`
	// MayPaste says that the price in pasted stickers is worth asking for.
	MayPaste bool `json:"mayPaste"`
	// Figures are always in sight. Facts and Problems are what check prints.
	Figures  []describe.Fact `json:"figures"`
	Facts    []describe.Fact `json:"facts"`
	Problems []string        `json:"problems"`
	Inks     [7]ink          `json:"inks"`
}

// ink is how a cube.Color looks and is called in one design. Lists of inks are indexed by color, so the first is free.
type ink struct {
	Color cube.Color `json:"color"`
	// Code is the color's letter in files, and Letter the one that people read.
	Code   string `json:"code"`
	Name   string `json:"name"`
	Letter string `json:"letter"`
	Shade  string `json:"shade"`
	IsDark bool   `json:"isDark"`
	// IsPlastic is set on stickerless cubes, where the color has no black around it.
	IsPlastic bool `json:"isPlastic"`
}

func inksOf(d *design.Design) (inks [7]ink) {
	for c := range cube.Color(len(inks)) {
		inks[c] = ink{
			Color: c, Code: string(c.Letter()), Name: d.Labels.Name(c), Letter: string(d.Labels.Letter(c)),
			Shade: shade.Hex(d.Palette[c]), IsDark: shade.IsDark(d.Palette[c]), IsPlastic: d.Stickerless,
		}
	}
	return inks
}

func summarize(c *call, s source) (summary, error) {
	report, err := c.reportOf(s)
	if err != nil {
		return summary{}, err
	}
	d := report.Design()
	figures := []describe.Fact{
		{Label: "Cubes", Text: words.Count(report.Cubes, "cube")},
		{Label: "Size", Text: describe.Size(report)},
		{Label: "Weight", Text: describe.Weight(report)},
	}
	if more := extra.Of(report).Count(); more > 0 {
		figures[0].Text += " + " + words.Number(more) + " to stand"
	}
	var work *quote.Work
	if report.Buildable {
		counted, err := quote.WorkOf(c.ctx, report)
		if err != nil {
			return summary{}, err
		}
		work = &counted
		figures = append(figures, describe.Fact{Label: "Turns", Text: briefTurns(counted)})
	}
	problems := append([]string{}, describe.Problems(report)...)
	problems = append(problems, describe.Further(report)...)
	_, isWall := d.Layout().Wall()
	return summary{
		Name: d.Name, Verdict: words.Capital(report.Verdict()), Buildable: report.Buildable, Falls: extra.Falls(report),
		Size: report.Size, IsWall: isWall,
		IsGrown:  isGrown(d),
		MayPaste: !d.Paste && (!report.Buildable || report.Fits.Mirror > 0),
		Figures:  figures, Facts: describe.QuoteFacts(d, report, describe.Metric, work, quote.Pace{}),
		Problems: append(problems, describe.Warnings(report)...), Inks: inksOf(d),
	}, nil
}

func isGrown(d *design.Design) bool {
	has := func(kinds ...design.PaintingKind) bool {
		return slices.ContainsFunc(d.Paintings(), func(p design.Painting) bool { return slices.Contains(kinds, p.Kind) })
	}
	return has(design.FractalPainting, design.RulesPainting) && !has(design.StickerPainting) && len(d.Spec().Overrides) == 0
}

func briefTurns(work quote.Work) string {
	switch {
	case work.Estimated && work.Turns == 0:
		return "few turns"
	case work.Estimated:
		return "about " + words.Count(work.Turns, "turn")
	}
	return words.Count(work.Turns, "turn")
}
