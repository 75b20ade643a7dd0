// Package ideas is behind the studio's Ideas tab: it turns what suggest, repair and invent find into pictures to choose from.
package ideas

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/solver/allot"
	"github.com/cubeloom/cubeloom/internal/studio/thumbnail"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/render"
)

const pictureSize = 280

// Base is the design that ideas start from. It must have been read from a file.
type Base struct {
	Design *design.Design
	// Progress returns the callback for a step of the work.
	Progress func(step string) func(done, total int)
}

// Idea is a design that could take the base's place.
type Idea struct {
	Title string `json:"title"`
	// Text is the whole design file.
	Text string `json:"text"`
	// Pictures has the design from the front, and from behind if that is painted.
	Pictures  []thumbnail.DataURL `json:"pictures"`
	Verdict   string              `json:"verdict"`
	Buildable bool                `json:"buildable"`
	Falls     bool                `json:"falls"`
	Colors    []cube.Color        `json:"colors"`
	Notes     []string            `json:"notes,omitempty"`
	// Loss says which of the user's own work it would replace.
	Loss string `json:"loss,omitempty"`
}

// Found is the outcome of a search. If it has no ideas, the notes say why and what to try.
type Found struct {
	Ideas []Idea   `json:"ideas,omitempty"`
	Notes []string `json:"notes,omitempty"`
}

// Original shows a design as it is, to compare ideas with. Its notes say why it cannot be built.
func Original(ctx context.Context, text string, report *parity.Report) (Idea, error) {
	idea, err := illustrate(ctx, "Original", report)
	idea.Text, idea.Notes = text, describe.Problems(report)
	return idea, err
}

// idea checks a found design with the base's own inventory, since the search may have been given a narrower one.
func (b Base) idea(ctx context.Context, title string, found *design.Design) (Idea, error) {
	d := withInventory(found, b.Design.Inventory)
	report, err := parity.CheckContext(ctx, d)
	if err != nil {
		return Idea{}, err
	}
	idea, err := illustrate(ctx, title, report)
	if err != nil {
		return Idea{}, err
	}
	_, text, err := b.Design.Edit(d.Spec())
	idea.Text = string(text)
	return idea, err
}

// illustrate returns an idea with its verdict and pictures.
func illustrate(ctx context.Context, title string, report *parity.Report) (Idea, error) {
	idea := Idea{
		Title: title, Verdict: words.Capital(report.Verdict()), Buildable: report.Buildable, Falls: extra.Falls(report),
		Colors: append([]cube.Color{}, report.Colors...),
	}
	for _, view := range viewsOf(report.Design().Layout()) {
		view.Report = report
		picture, err := thumbnail.Draw(ctx, report.Design(), view)
		if err != nil {
			return Idea{}, err
		}
		idea.Pictures = append(idea.Pictures, picture)
	}
	return idea, nil
}

// viewsOf shows every painted side, since a repair prefers the back and the underside.
func viewsOf(l *design.Layout) []render.Options {
	first := render.Options{Size: pictureSize}
	side, isWall := l.Wall()
	if !isWall {
		return []render.Options{first, {Size: pictureSize, Camera: &render.Camera{Azimuth: 215, Elevation: -28}}}
	}
	paintsBack := func(p design.Pattern) bool { return p.Stickers.Face(cube.Back) != [9]cube.Color{} }
	if side == cube.Front && slices.ContainsFunc(l.Patterns(), paintsBack) {
		return []render.Options{{Size: pictureSize, View: render.Front}, {Size: pictureSize, View: render.Back}}
	}
	return []render.Options{first}
}

func withInventory(d *design.Design, inventory []design.Stock) *design.Design {
	other := *d
	other.Inventory = inventory
	return &other
}

// toSearch returns the design to search from. If mirror cubes are ruled out, its inventory has none.
func (b Base) toSearch(noMirrors bool) *design.Design {
	d := b.Design
	if !noMirrors {
		return d
	}
	if d.Inventory == nil {
		return withInventory(d, []design.Stock{{Scheme: d.Scheme, Cubes: d.Layout().Count()}})
	}
	supply := allot.SupplyOf(d)
	isMirror := func(s design.Stock) bool { return supply.IsMirror(s.Scheme) }
	plain := slices.DeleteFunc(slices.Clone(d.Inventory), isMirror)
	if len(plain) == 0 {
		plain = []design.Stock{{Scheme: d.Scheme}}
	}
	return withInventory(d, plain)
}

const allowMirrors = "Options rules out mirror cubes, as an inventory would; try allowing them."

// constraints returns text to append to a note: a sentence for each key of the design that narrows a search.
func (b Base) constraints() (text string) {
	if len(b.Design.Suppress) > 0 {
		suppressed := describe.Relabel(b.Design, words.List(b.Design.Suppress, "and"))
		text += fmt.Sprintf(` The design's "suppress" rules out %s; you can change that under YAML.`, suppressed)
	}
	if b.Design.Inventory != nil {
		text += ` Only the cubes of its "inventory" are used; you can change that under YAML.`
	}
	return text
}

// changeNote counts the stickers that differ between two designs of one shape.
func changeNote(before, after *design.Layout) string {
	count := 0
	for old := range before.Surface() {
		fresh, _ := after.At(old.At)
		if fresh == old {
			continue
		}
		was, is := old.Stickers(), fresh.Stickers()
		for i := range was {
			if was[i] != is[i] {
				count++
			}
		}
	}
	return fmt.Sprintf("%s changed", words.Count(count, "sticker"))
}
