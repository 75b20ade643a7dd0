package booklet

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
)

const (
	labelWidth  = 27.0
	factSize    = 9.5
	factGap     = 1.6
	maxFactRows = 6
)

func (doc *document) cover(ctx context.Context, isWall bool, o Options) error {
	doc.newPage("", "", 0)
	page := doc.page
	doc.use(canvas.Bold, 24)
	top := doc.paragraph(doc.Design.Name, page.x, page.y-3, page.w, 2, black)
	if doc.Design.Description != "" {
		doc.use(canvas.Regular, 11)
		top = doc.paragraph(doc.Design.Description, page.x, top, page.w, 2, muted)
	}
	// The key stands at the foot, the facts above it, and the picture gets the rest.
	keyTop := page.y + page.h - footerHeight
	if !doc.options.Beginner && !doc.options.Scrambled && doc.hasTurns() { // those have no letters for turns
		keyTop -= keyHeight
		doc.notationKey(box{page.x, keyTop, page.w, keyHeight})
	}
	facts, y := doc.coverFacts(isWall, o), keyTop-3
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

func (doc *document) coverFacts(isWall bool, o Options) []describe.Fact {
	r := doc.Report
	turns, cards := doc.Totals()
	work := words.Count(turns+doc.turnsBack(), "turn") + " in all. "
	if doc.From != nil {
		work += doc.workWithOld(isWall)
	} else if isWall {
		work += "Build from the bottom up. Hold each solved cube as its box says, make the turns, and set it in place without turning it over."
		if doc.isZigzag {
			work += " " + zigzagSetting
		}
	} else {
		first := "First make the cubes of the " + words.Count(cards, "card") + ", then stack them"
		if turns == 0 && !doc.steps.pastes {
			first = "The cubes stay solved. Stack them"
		}
		work += first + " layer by layer from the bottom. " +
			"Seen from the front, cols count from the left, layers from the bottom and rows from the back."
	}
	units := describe.Metric
	if o.Letter {
		units = describe.Inches
	}
	facts := []describe.Fact{
		{Label: "Size", Text: fmt.Sprintf("%s: %s. %s.", words.Count(r.Cubes, "cube"), describe.Arrangement(r), units.Measures(r))},
		{Label: "Cubes to get", Text: doc.shoppingList()},
	}
	if advice := doc.mirrorAdvice(); advice != "" && !o.Scrambled {
		facts = append(facts, describe.Fact{Label: "Mirror cubes", Text: advice})
	}
	facts = append(facts, doc.stickerFacts()...)
	facts = append(facts, describe.Fact{Label: "Work", Text: doc.workFor(work)})
	facts = append(facts, describe.Fact{Label: "Time", Text: doc.timeText()})
	if frame := units.Frame(r); frame != "" {
		facts = slices.Insert(facts, 1, describe.Fact{Label: "Frame", Text: frame + ". Measure a row of your cubes before you cut."})
	}
	if columns := describe.Columns(doc.Design); columns != "" {
		facts = append(facts, describe.Fact{Label: "Standing", Text: words.Capital(columns) + "."})
	}
	if r.Core != nil {
		text := words.Capital(addressed(describe.Core(doc.Design), isWall)) + ". Put it in before the layer that covers it."
		facts = append(facts, describe.Fact{Label: "Core", Text: text})
	}
	if support := describe.Support(doc.Design, r); support != "" {
		text := words.Capital(addressed(support, isWall)) + "."
		if !isWall && r.Unsupported > 0 {
			text += " The layers' maps mark each such cube with " + supportSign + "."
		}
		facts = append(facts, describe.Fact{Label: "Support", Text: text})
	}
	facts = append(facts, balanceFacts(r, isWall)...)
	for _, warning := range describe.Warnings(r) {
		facts = append(facts, describe.Fact{Label: "Take care", Text: words.Capital(addressed(warning, isWall)) + "."})
	}
	return doc.factsWithOld(facts, isWall)
}

func (doc *document) shoppingList() string {
	if doc.options.Scrambled {
		return words.Count(doc.Report.Cubes, "cube") + ", of any scheme and in any state." + doc.extraToGet()
	}
	stocks := doc.toGet()
	if stocks == nil {
		return "None." + doc.extraToGet()
	}
	text := describe.Stocks(doc.Design.SchemeNames, stocks) + "." + doc.extraToGet()
	for _, stock := range stocks {
		s := stock.Scheme
		text += fmt.Sprintf(" With %s up and %s in front, %s cube has %s on the right, %s on the left and %s below.",
			doc.center(s, cube.Up), doc.center(s, cube.Front), words.A(doc.schemeName(s)),
			doc.center(s, cube.Right), doc.center(s, cube.Left), doc.center(s, cube.Down))
	}
	return text
}

// toGet counts the cubes that the builder does not have from an old guide.
func (doc *document) toGet() []design.Stock {
	if doc.From != nil {
		return doc.ToGet()
	}
	return doc.Report.Uses
}

// mirrorAdvice is empty unless there are mirror cubes to get.
func (doc *document) mirrorAdvice() string {
	for _, stock := range doc.toGet() {
		if stock.Cubes > 0 && doc.supply.IsMirror(stock.Scheme) {
			return describe.MirrorLesson(doc.Design, stock.Scheme)
		}
	}
	return ""
}

var filePosition = regexp.MustCompile(`\[\d+, \d+, \d+\]`)

// addressed replaces each [x, y, z] in a sentence of the report by the column and row that the guide uses.
func addressed(sentence string, isWall bool) string {
	return filePosition.ReplaceAllStringFunc(sentence, func(match string) string {
		var at design.Position
		fmt.Sscanf(match, "[%d, %d, %d]", &at[0], &at[1], &at[2])
		return Address(at, isWall)
	})
}
