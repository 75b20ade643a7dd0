package booklet

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/parity"
)

const (
	// maxPictured bounds the faces drawn in the layers' side pictures, and separately those in their tops and
	// undersides. Past it, that kind of picture is left out, and the maps name more centers instead.
	maxPictured = 40_000
	// maxStacks is the most layers that get a picture of the stack so far. With more layers, they are spread evenly.
	maxStacks = 100
	// maxAddresses is the most cubes that are listed as needing support. The map marks them all.
	maxAddresses = 6
	layerGap     = 2.0
)

// layerPages lays a sculpture's layers out, as many to a page as fit.
type layerPages struct {
	*document
	names []string // of the cards
	// pitch is a cube's edge on a map.
	pitch float64
	// showsSides and showsTops say which lettered pictures the guide has room for.
	showsSides, showsTops bool
	stances               map[stanceKey]stance
	room                  box // what is left of the page
}

// layers writes those in which any cube changes, unless the cover has their maps.
func (doc *document) layers(ctx context.Context, names []string) {
	if doc.fewChanges {
		return
	}
	layers := slices.DeleteFunc(layersOf(doc.Plan, doc.extra), func(l *layer) bool { return !doc.anyChanges(l.places) })
	pages := &layerPages{document: doc, names: names, pitch: mapPitch(doc.Report.Size), stances: map[stanceKey]stance{}}
	pages.choosePictures(layers)
	stacks := newStacks(doc.Plan, doc.extra, doc.palette)
	every := (len(layers) + maxStacks - 1) / maxStacks
	for i, l := range layers {
		if ctx.Err() != nil {
			return
		}
		var views []panel
		for _, s := range stacks {
			s.raise(l.levels.last())
			if (len(layers)-1-i)%every == 0 {
				views = append(views, doc.stackPanel(s))
			}
		}
		pages.write(ctx, l, pages.panels(l, views))
	}
}

func (p *layerPages) choosePictures(layers []*layer) {
	var around, flat int
	for _, l := range layers {
		around += 2 * (l.bounds.Dx() + l.bounds.Dy())
		for _, f := range []cube.Face{cube.Up, cube.Down} {
			if p.hasPattern(l.places, f) {
				flat += len(l.places)
			}
		}
	}
	p.showsSides, p.showsTops = around <= maxPictured, flat <= maxPictured
}

// panels returns the maps of a layer, and the pictures to check it against.
func (p *layerPages) panels(l *layer, stackViews []panel) [][]panel {
	var maps, strips []panel
	pictured := map[design.Position]faceSet{}
	for _, f := range sides {
		if !p.showsSides {
			break
		}
		seen := l.seenFrom(f)
		strips = append(strips, p.sidePanels(f, seen)...)
		for _, at := range seen {
			if at != nil {
				faces := pictured[at.At]
				faces[f] = true
				pictured[at.At] = faces
			}
		}
	}
	parts := slices.DeleteFunc(partsOf(l, p.Report.Size), func(part layerPart) bool { return !p.anyChanges(part.places) && part.extra == nil })
	var flats []panel
	for _, part := range parts {
		// The pictures of one part follow its map, but those of the last leave the room beside it to the stack.
		maps = append(append(maps, flats...), p.mapPanel(part, len(parts) > 1, pictured))
		flats = nil
		for _, f := range []cube.Face{cube.Up, cube.Down} {
			if p.showsTops && p.hasPattern(part.places, f) {
				flats = append(flats, p.flatPanel(part, f))
			}
		}
	}
	last := len(maps) - 1
	if whole, rest := packRow(slices.Concat(maps, stackViews, strips, flats), p.page.w); rest == nil {
		return [][]panel{{whole}}
	}
	withStack, otherViews := packRow(append([]panel{maps[last]}, stackViews...), p.page.w)
	return [][]panel{maps[:last], {withStack}, slices.Concat(otherViews, strips, flats)}
}

// write keeps a layer on one page if it can.
func (p *layerPages) write(ctx context.Context, l *layer, panels [][]panel) {
	rows, heading := packRows(panels, p.page.w), p.heading(l, "")
	height := heading.h
	for _, row := range rows {
		height += row.h + panelGapY
	}
	if height > p.room.h {
		p.turnPage()
	}
	p.put(heading, 0)
	for _, row := range rows {
		if ctx.Err() != nil {
			return
		}
		if row.h > p.room.h {
			p.turnPage()
			p.put(p.heading(l, ", continued"), 0)
		}
		p.put(row, panelGapY)
	}
	p.advance(layerGap)
}

func (p *layerPages) put(row panel, gap float64) {
	row.draw(p.room.x, p.room.y)
	p.advance(row.h + gap)
}

func (p *layerPages) advance(by float64) { p.room.y, p.room.h = p.room.y+by, p.room.h-by }

func (p *layerPages) turnPage() {
	key := "A map is seen from above. A square has the card's number, and the centers that show: a bar for each side, " +
		"a patch for the top, a disk for the underside. Set each cube so that it matches the pictures, " +
		"and check them before the next layer."
	if slices.ContainsFunc(p.Report.Uses, func(s design.Stock) bool { return p.supply.IsMirror(s.Scheme) }) {
		key += " M marks a mirror cube."
	}
	if p.Report.Core != nil {
		key += " The core is hatched."
	}
	p.room = p.newPage("Layers, from the bottom", key+" A dot is a cube of the layer below.", 0)
}

func (p *layerPages) heading(l *layer, suffix string) panel {
	title := fmt.Sprintf("%s of %d", words.Capital(l.levels.describe("layer", rowName)), p.Report.Size[1])
	count := words.Count(len(l.places), "cube")
	if changes := len(slices.DeleteFunc(slices.Clone(l.places), p.stays)); changes < len(l.places) {
		count = words.Number(changes) + " to change of " + count
	}
	if l.levels.count > 1 {
		count += " each, all alike"
	}
	const titleHeight, noteRows = 8.5, 5
	note := p.noteOn(l)
	p.use(canvas.Regular, 9.5)
	height := titleHeight
	if note != "" {
		height += float64(len(p.wrap(note, p.page.w, noteRows)))*p.lineHeight() + 1
	}
	return panel{p.page.w, height, func(x, y float64) {
		p.pen(0.2, rule)
		p.pdf.Line(x, y, x+p.page.w, y)
		p.use(canvas.Bold, 13)
		p.text(title+": "+count+suffix, x, y+4.2, left, black)
		p.use(canvas.Regular, 9.5)
		p.paragraph(note, x, y+titleHeight-1, p.page.w, noteRows, black)
	}}
}

// noteOn says which extra cubes a layer takes, and which of its own need holding up.
func (p *layerPages) noteOn(l *layer) string {
	var notes []string
	if tally := l.extra.Tally(); tally != "" && l.levels.count > 1 {
		notes = append(notes, "Also set "+tally+" in each layer.")
	} else if tally != "" {
		notes = append(notes, "Also set "+tally+" in this layer.")
	}
	if l.extra.Joining != nil {
		notes = append(notes, "Glue a J to every cube that it touches.")
	}
	notes = append(notes, HangingNote(p.Report, l.levels.from), supportNote(l.unsupported))
	return strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), " ")
}

// HangingNote names the pieces that hang free and begin in a layer of a sculpture, or returns "".
func HangingNote(r *parity.Report, y int) string {
	if r.Joining == nil {
		return ""
	}
	here := slices.DeleteFunc(slices.Clone(r.Joining.Floating), func(at design.Position) bool { return at[1] != y })
	if len(here) == 0 {
		return ""
	}
	return fmt.Sprintf("A shelf, rod or line must hold %s hanging free: %s.", words.Count(len(here), "piece"), someAddresses(here))
}

func someAddresses(positions []design.Position) string {
	var list []string
	for _, at := range positions[:min(len(positions), maxAddresses)] {
		list = append(list, layerAddress(at))
	}
	if more := len(positions) - maxAddresses; more > 0 {
		list = append(list, "and "+words.Number(more)+" more")
	}
	return strings.Join(list, "; ")
}

func supportNote(unsupported []design.Position) string {
	if unsupported == nil {
		return ""
	}
	return fmt.Sprintf("%s Support or glue %s with nothing beneath: %s.",
		supportSign, words.Count(len(unsupported), "cube"), someAddresses(unsupported))
}
