package booklet

import (
	"fmt"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/solver/search"
	"github.com/cubeloom/cubeloom/solve"
)

// strip is what a beginner reads for one cube, or for a card's cubes, from left to right.
type strip struct {
	title, note string
	// old is nil for a cube that starts solved.
	old    *plan.OldCube
	before markedFace
	peel   cube.Stickers
	turns  solve.Turns
	// ending draws the result, in a box of at least endingSize.
	ending     func(box)
	endingSize [2]float64
}

const (
	stripHeading = 7.0
	stripGap     = 1.6
	pictureSide  = 17.0
	turnPitch    = 20.0
	lineOfTurns  = pictureSide + captionHeight + 1.5
	holdWidth    = 29.0
	beforeWidth  = 22.0
)

// turnsX returns where a strip's turns begin, from its left edge.
func (s *strip) turnsX() float64 {
	if s.old != nil {
		return beforeWidth + holdWidth
	}
	return holdWidth
}

// lines returns how many turns go on each line. Those above the ending have the whole width. Lines are as even as they
// can be, since a last turn that stands alone is easily missed.
func (s *strip) lines(width float64) []int {
	wide, narrow := int((width-s.turnsX())/turnPitch), int((width-s.turnsX()-s.endingSize[0]-4)/turnPitch)
	besideEnding := int(math.Ceil(s.endingSize[1] / lineOfTurns))
	var room []int
	for total := 0; total < max(len(s.turns.Moves), 1); total += room[0] {
		if room = slices.Insert(room, 0, wide); len(room) <= besideEnding {
			room[0] = narrow
		}
	}
	lines := make([]int, len(room))
	for i, left := 0, len(s.turns.Moves); left > 0; i = (i + 1) % len(lines) {
		if lines[i] < room[i] {
			lines[i], left = lines[i]+1, left-1
		}
	}
	return lines
}

func (s *strip) height(width float64) float64 {
	return stripHeading + max(float64(len(s.lines(width)))*lineOfTurns, s.endingSize[1]) + stripGap
}

func (doc *document) strip(s *strip, b box) {
	b.h -= stripGap
	doc.frame(b, 0.25, muted)
	doc.stripHeading(s, b)
	top := b.y + stripHeading
	turnsX, moves := s.turnsX(), s.turns.Moves
	held, _ := search.Held(s.turns.Scheme, s.turns.Hold.Up, s.turns.Hold.Front)
	start := held.Solved()
	if s.old != nil {
		doc.captionedFace(s.before, b.x+2.5, top, pictureSide)
		start, _ = search.Holding(s.old.State, s.turns.Hold.Up, s.turns.Hold.Front)
	}
	doc.heldCube(cubeDrawingIn(b.x+turnsX-holdWidth+2.5, top, lineOfTurns-1.5, 0.33), start)
	for line, count := range s.lines(b.w) {
		for i, m := range moves[:count] {
			doc.turnPicture(m, b.x+turnsX+float64(i)*turnPitch, top+float64(line)*lineOfTurns, pictureSide)
		}
		moves = moves[count:]
	}
	if len(s.turns.Moves) == 0 {
		doc.use(canvas.Regular, 11)
		doc.text("no turns", b.x+turnsX, top+pictureSide/2+2, left, muted)
	}
	width, height := s.endingSize[0], s.endingSize[1]
	s.ending(box{b.x + b.w - width - 2.5, b.y + b.h - max(height, lineOfTurns), width, height})
}

func (doc *document) stripHeading(s *strip, b box) {
	const tick = 4.4
	x, y, end := b.x+2.5, b.y+stripHeading/2, b.x+b.w-2.5
	doc.frame(box{x, y - tick/2, tick, tick}, 0.4, black)
	x += tick + 2
	doc.use(canvas.Bold, 11)
	doc.text(s.title, x, y, left, black)
	x += max(doc.pdf.GetStringWidth(s.title)+4, 28)
	if s.peel != (cube.Stickers{}) {
		const width = 33.0
		doc.banner(peelText(s.peel), x+width/2, y, width, 8)
		x += width + 2
	}
	if doc.isOdd(s.turns.Scheme) {
		const widest = 32.0
		doc.use(canvas.Bold, 8)
		doc.badge(doc.cubeName(s.turns.Scheme), end, y, widest)
		end -= widest + 2
	}
	labels := doc.Design.Labels
	hold := fmt.Sprintf("Hold %s on top, %s facing you.", labels.Name(s.turns.Hold.Up), labels.Name(s.turns.Hold.Front))
	if s.note != "" {
		hold = s.note + " " + hold
	}
	doc.use(canvas.Regular, 9.5)
	doc.fitted(canvas.Drawable(hold), x, y, end-x, left, black)
}

func (doc *document) captionedFace(f markedFace, x, y, side float64) {
	doc.markedFace(f, x, y, side)
	doc.use(canvas.Regular, 7)
	doc.fitted(f.label, x+side/2, y+side+captionHeight/2+0.3, side+2, centered, black)
}

// stripAt returns the strip of one place. The caller sets its ending, except in a take-down.
func (doc *document) stripAt(at plan.Place, title string) *strip {
	s := &strip{title: title, turns: doc.TurnsAt(at)}
	s.peel = doc.PeelAt(at)
	if _, isMixed := doc.BeforeAt(at); isMixed || s.peel != (cube.Stickers{}) {
		s.old, s.before = doc.OriginAt(at), doc.lookBefore(at)
	}
	if origin := doc.originText(at); doc.IsAdded(at) {
		s.note = "Take " + origin + "."
	} else if origin != "" {
		s.note = "Take it " + origin + "."
	} else if s.old == nil && doc.From != nil {
		s.note = "Take the solved cube that stands there."
	}
	if doc.TakeDown {
		s.endingSize = [2]float64{pictureSide, lineOfTurns}
		s.ending = func(b box) {
			doc.captionedFace(markedFace{colors: doc.StateAt(at).Face(cube.Front), label: "all solved"}, b.x, b.y, pictureSide)
		}
	}
	return s
}

func (doc *document) wallStrip(w *wall, at plan.Place) *strip {
	s := doc.stripAt(at, wallAddress(at.At))
	if s.ending != nil {
		return s
	}
	sides := doc.paintedFaces(doc.ShownAt(at))
	if sides == nil {
		sides = []cube.Face{w.side}
	}
	const pitch = pictureSide + 2.5
	s.endingSize = [2]float64{float64(len(sides))*pitch - 2.5, lineOfTurns}
	paste := doc.newPasteAt(at)
	if paste != (cube.Stickers{}) {
		s.endingSize[1] += bannerHeight
	}
	s.ending = func(b box) {
		for i, f := range sides {
			face := doc.faceAt(at, f)
			face.label += " at the end"
			doc.captionedFace(face, b.x+float64(i)*pitch, b.y, pictureSide)
		}
		if paste != (cube.Stickers{}) {
			doc.banner(pasteText(paste), b.x+b.w/2, b.y+b.h-bannerHeight/2-1, b.w, 8)
		}
	}
	return s
}

// readingPage explains the strips, on a page to show to the class.
func (doc *document) readingPage(isWall bool) {
	room := doc.newPage("How to read the pictures",
		"Each cube has a strip of pictures. Follow it from left to right, like a line in a book.", 0)
	take := "Take a solved cube."
	if doc.From != nil {
		take = "Take the cube from its old place. It must look like the picture marked “before”. " +
			"A strip without one starts from a solved cube."
	}
	if !doc.oneKind {
		take += " If the strip has a black label with a name, the cube must be of that kind."
	}
	finish := "Compare the cube with the last picture. Put it on the pile for its card, and tick the box."
	switch {
	case doc.TakeDown:
		finish = "The cube is solved. Put it away, and tick the box."
	case doc.From != nil && !isWall:
		finish = "Compare the cube with the last picture. Keep it for its place or its card, and tick the box."
	case doc.isZigzag:
		finish = "Compare the cube with the last pictures. Keep its top on top, and tick the box when it stands in its place. " +
			zigzagSetting + " Columns (col) count from the left, and rows from the bottom."
	case isWall:
		finish = "Compare the cube with the last picture. Set it in its place just as you hold it, and tick the box. " +
			"Columns (col) count from the left of the wall's front, and rows from the bottom."
	}
	if doc.Spare != nil {
		finish += " A cube that is left over ends up solved: put it away."
	}
	if _, peel := doc.Stickers(); peel > 0 {
		take += " If the strip says so, peel off the stickers that were pasted on it."
	}
	if doc.steps.pastes {
		finish = "If the last picture has rings, paste a sticker of that color on each of those squares. " + finish
	}
	y := room.y - 6
	for i, text := range []string{
		take,
		"Hold it like the colored cube. Go by the middle stickers: one on top, and one facing you. " +
			"Keep them there until you are done.",
		"Turn only the gray part, the way its arrow points, until the cube is a cube again. " +
			"Two arrows mean: do that two times.",
		finish,
		"Does it look wrong? Undo your turns from the last to the first, against the arrows, and start again.",
	} {
		y = doc.numbered(i+1, text, room.x, y, room.w, 11.5) + 2.5
	}
	faces := []cube.Face{cube.Right, cube.Left, cube.Up, cube.Down, cube.Front}
	if doc.Avoid == nil || *doc.Avoid != cube.Back {
		faces = append(faces, cube.Back)
	}
	const side = 27.0
	pitch := (room.w - side) / float64(len(faces)-1)
	for i, f := range faces {
		for row, quarters := range []int{1, 3, 2} {
			doc.turnPicture(cube.NewMove(f, quarters), room.x+float64(i)*pitch, y+6+float64(row)*(side+14), side)
		}
	}
}

// numbered writes one step of a list from its top at y, and returns the y below it.
func (doc *document) numbered(n int, text string, x, y, width, size float64) float64 {
	const indent = 7.0
	doc.use(canvas.Bold, size)
	doc.paragraph(fmt.Sprint(n, "."), x, y, indent, 1, black)
	doc.use(canvas.Regular, size)
	return doc.paragraph(text, x+indent, y, width-indent, 5, black)
}
