package booklet

// A sticker to paste has a ring around its letter, and one to peel off is crossed out.

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// markedFace is a face with the stickers on it that are pasted on or peeled off.
type markedFace struct {
	colors, paste, peel [9]cube.Color
	label               string
}

// faceAt returns one side of a place's finished cube.
func (doc *document) faceAt(at plan.Place, f cube.Face) markedFace {
	return markedFace{colors: doc.ShownAt(at).Face(f), paste: doc.newPasteAt(at).Face(f), label: f.String()}
}

// newPasteAt is PasteAt without the stickers that a cube has already and keeps.
func (doc *document) newPasteAt(at plan.Place) cube.Stickers {
	if !doc.HasStickerWork(at) {
		return cube.Stickers{}
	}
	return doc.PasteAt(at)
}

// lookBefore returns the face by which an old cube is known.
func (doc *document) lookBefore(at plan.Place) markedFace {
	side, label := doc.OriginAt(at).KnownBy()
	return markedFace{colors: doc.OriginAt(at).Look().Face(side), peel: doc.PeelAt(at).Face(side), label: label}
}

func (doc *document) markedFace(f markedFace, x, y, side float64) {
	doc.face(f.colors, x, y, side)
	pitch := (side - side/45) / 3
	for i, c := range f.colors {
		middleX, middleY := x+side/2+float64(i%3-1)*pitch, y+side/2+float64(i/3-1)*pitch
		if f.paste[i] != cube.Free {
			doc.pen(pitch/11, doc.inkOn(c))
			doc.pdf.Circle(middleX, middleY, 0.39*pitch, "D")
		}
		if reach := 0.38 * pitch; f.peel[i] != cube.Free {
			doc.pen(pitch/14, doc.inkOn(c))
			doc.pdf.Line(middleX-reach, middleY-reach, middleX+reach, middleY+reach)
			doc.pdf.Line(middleX-reach, middleY+reach, middleX+reach, middleY-reach)
		}
	}
}

func (doc *document) inkOn(c cube.Color) color.RGBA {
	if shade.IsDark(doc.palette[c]) {
		return white
	}
	return black
}

func pasteText(paste cube.Stickers) string {
	return "then paste " + words.Count(pieces.Count(paste), "ringed sticker")
}

func peelText(peel cube.Stickers) string {
	return "first peel off " + words.Count(pieces.Count(peel), "sticker")
}

// banner writes a step that must not be missed, white on black, with its middle at x, y.
func (doc *document) banner(text string, x, y, width, size float64) {
	doc.use(canvas.Bold, size)
	width = min(width, doc.pdf.GetStringWidth(text)+doc.lineHeight()/2)
	doc.badge(text, x+width/2, y, width)
}

// stickerSteps says whether any cube of a plan has stickers peeled off, and any has some pasted on.
type stickerSteps struct{ peels, pastes bool }

func stickerStepsOf(p *plan.Plan) stickerSteps {
	paste, _ := p.Stickers()
	peels := func(at plan.Place) bool { return p.PeelAt(at) != cube.Stickers{} }
	return stickerSteps{slices.ContainsFunc(p.Places, peels), paste.Total() > 0}
}

// stickerFacts are for the cover.
func (doc *document) stickerFacts() (facts []describe.Fact) {
	paste, peel := doc.Stickers()
	if peel > 0 {
		text := words.Count(peel, "pasted sticker") + " of the old design, each before any turn of its cube. " +
			"A cube's instructions say how many it has, and its picture crosses out those on that side."
		onLeftOver := 0
		for _, c := range doc.LeftOver() {
			onLeftOver += pieces.Count(c.Paste)
		}
		if onLeftOver > 0 {
			text += fmt.Sprintf(" The cubes that are left over have %s of them.", words.Number(onLeftOver))
		}
		facts = append(facts, describe.Fact{Label: peelLabel, Text: text})
	}
	if paste.Total() > 0 {
		facts = append(facts, describe.Fact{Label: pasteLabel, Text: describe.Stickers(doc.Design.Labels, paste) +
			". Where a picture has a ring around a letter, the turns leave another color. Paste the letter's color over it after the last turn."})
	}
	return facts
}

const peelLabel, pasteLabel = "To peel off", "To paste"
