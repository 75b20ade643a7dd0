package booklet

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"

	"codeberg.org/go-pdf/fpdf"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/render"
)

const (
	labelWidth  = 27.0
	factSize    = 9.5
	factGap     = 1.6
	maxFactRows = 6
)

func (doc *document) cover(ctx context.Context, isWall bool) error {
	doc.newPage("", "", 0)
	page := doc.page
	doc.use(canvas.Bold, 24)
	top := doc.paragraph(doc.Design.Name, page.x, page.y-3, page.w, 2, black)
	if doc.Design.Description != "" {
		doc.use(canvas.Regular, 11)
		top = doc.paragraph(doc.Design.Description, page.x, top, page.w, 2, muted)
	}
	// The key stands at the foot, the facts above it, and the picture gets the rest.
	keyTop := page.y + page.h - footerHeight - keyHeight
	doc.notationKey(box{page.x, keyTop, page.w, keyHeight})
	facts, y := doc.coverFacts(isWall), keyTop-3
	doc.use(canvas.Regular, factSize)
	for _, fact := range facts {
		y -= float64(len(doc.wrap(fact.Text, page.w-labelWidth, maxFactRows)))*doc.lineHeight() + factGap
	}
	err := doc.picture(ctx, box{page.x, top + 4, page.w, y - top - 9})
	for _, fact := range facts {
		doc.use(canvas.Bold, factSize)
		doc.paragraph(fact.Label, page.x, y, labelWidth, 1, black)
		doc.use(canvas.Regular, factSize)
		y = doc.paragraph(fact.Text, page.x+labelWidth, y, page.w-labelWidth, maxFactRows, black) + factGap
	}
	return err
}

func (doc *document) coverFacts(isWall bool) []describe.Fact {
	r := doc.Report
	turns, cards := doc.Totals()
	work := words.Count(turns, "turn") + " in all. "
	if isWall {
		work += "Build from the bottom up. Hold each solved cube as its box says, make the turns, and set it in place without turning it over."
	} else {
		work += "First make the cubes of the " + words.Count(cards, "card") + ", then stack them layer by layer from the bottom."
	}
	facts := []describe.Fact{
		{Label: "Size", Text: fmt.Sprintf("%s: %d wide, %d high, %d deep. %s, about %s.",
			words.Count(r.Cubes, "cube"), r.Size[0], r.Size[1], r.Size[2], describe.Size(r), describe.Weight(r))},
		{Label: "Cubes to get", Text: doc.shoppingList()},
		{Label: "Mirror cubes", Text: doc.mirrorAdvice()},
		{Label: "Work", Text: work},
	}
	if support := describe.Support(doc.Design, r); support != "" {
		facts = append(facts, describe.Fact{Label: "Support", Text: words.Capital(support) + "."})
	}
	for _, warning := range describe.Warnings(r) {
		facts = append(facts, describe.Fact{Label: "Take care", Text: words.Capital(warning) + "."})
	}
	return facts
}

func (doc *document) shoppingList() string {
	text := describe.Stocks(doc.Report.Uses) + "."
	for _, stock := range doc.Report.Uses {
		s := stock.Scheme
		text += fmt.Sprintf(" With %s up and %s in front, a %s cube has %s on the right, %s on the left and %s below.",
			doc.center(s, cube.Up), doc.center(s, cube.Front), s, doc.center(s, cube.Right), doc.center(s, cube.Left), doc.center(s, cube.Down))
	}
	return text
}

func (doc *document) mirrorAdvice() string {
	opening, s := "This design needs none. To make one,", doc.Design.Scheme
	for _, stock := range doc.Report.Uses {
		if doc.supply.IsMirror(stock.Scheme) {
			opening, s = "To make a "+stock.Scheme.String()+" cube,", stock.Scheme.Mirror()
			break
		}
	}
	return fmt.Sprintf("%s take a solved %s cube and exchange all nine %s stickers with all nine %s ones. Swapping only the center caps is not enough.",
		opening, s, doc.center(s, cube.Right), doc.center(s, cube.Left))
}

func (doc *document) picture(ctx context.Context, room box) error {
	shown := *doc.Design
	shown.Palette = doc.palette
	drawing, err := render.ImageContext(ctx, &shown, render.Options{Size: 1100, NoCaption: true})
	if err != nil || room.h < 10 {
		return err
	}
	onPaper := image.NewRGBA(drawing.Bounds())
	draw.Draw(onPaper, onPaper.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(onPaper, onPaper.Rect, drawing, image.Point{}, draw.Over)
	var file bytes.Buffer
	if err := png.Encode(&file, onPaper); err != nil {
		return err
	}
	options := fpdf.ImageOptions{ImageType: "PNG"}
	doc.pdf.RegisterImageOptionsReader("cover", options, &file)
	width, height := float64(onPaper.Rect.Dx()), float64(onPaper.Rect.Dy())
	scale := min(room.w/width, room.h/height)
	doc.pdf.ImageOptions("cover", room.x+(room.w-scale*width)/2, room.y+(room.h-scale*height)/2, scale*width, scale*height, false, options, 0, "")
	return nil
}
