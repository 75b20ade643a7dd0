package guide

import (
	"bytes"
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

const (
	bridge = `shape: {layers: [[XX..XX, XX..XX], [XX..XX, XX..XX], [XX..XX, XX..XX], [XXXXXX, XXXXXX], [XXXXXX, XXXXXX]]}
faces: {up-down: red, front-back: white, right-left: green}`
	// The faces inside the well are in no picture.
	well = `shape: {layers: [[XXX, X.X, XXX]]}
faces: {front: {stickers: [BWW, WWW, WWR], repeat: true}}`
)

var (
	layerTitle = regexp.MustCompile(`^Layers? (\d+)(?: to (\d+))? of \d+:`)
	panelTitle = regexp.MustCompile(`^(Map|From |Layer|So far|The top|A letter)`)
)

// square is what the pages say of one position.
type square struct {
	card                string
	known               cube.Stickers
	mirror, unsupported bool
}

// sculptureReader follows a sculpture's PDF as a builder would, by its texts and where they stand.
type sculptureReader struct {
	t       *testing.T
	labels  cube.Labels
	usual   cube.Scheme              // of a card that names none
	made    map[string]cube.Stickers // by card
	left    map[string]int
	squares map[design.Position]*square
	levels  [2]int // that the page speaks of
}

func readSculpture(t *testing.T, p *Plan, printing PDFOptions) *sculptureReader {
	r := &sculptureReader{
		t: t, labels: p.plan.Design.Labels, usual: p.Uses()[0].Scheme,
		made: map[string]cube.Stickers{}, left: map[string]int{}, squares: map[design.Position]*square{},
	}
	pages, _ := printed(t, p, printing)
	startsPanel := func(p piece) bool {
		return panelTitle.MatchString(p.text)
	}
	for _, page := range pages[1:] {
		for i, text := range page {
			panel := page[i+1:]
			if end := slices.IndexFunc(panel, startsPanel); startsPanel(text) && end >= 0 {
				panel = panel[:end]
			}
			side, isSide := strings.CutPrefix(text.text, "From the ")
			switch title := layerTitle.FindStringSubmatch(text.text); {
			case strings.HasPrefix(text.text, "Card "):
				r.readCard(page[i:])
			case title != nil:
				r.levels = [2]int{number(title[1]), max(number(title[1]), number(title[2]))}
			case strings.HasPrefix(text.text, "Map"):
				r.readMap(panel)
			case isSide:
				f, _ := cube.ParseFace(side)
				r.readStrip(f, panel)
			case text.text == "From above":
				r.readFlat(cube.Up, panel)
			case strings.HasPrefix(text.text, "From below"):
				r.readFlat(cube.Down, panel)
			}
		}
	}
	return r
}

// number reads "col 3" or "3" as 2.
func number(label string) int {
	n, _ := strconv.Atoi(strings.Trim(label, "colrw ▲"))
	return n - 1
}

func (r *sculptureReader) color(text string) cube.Color {
	for _, c := range cube.Colors() {
		if text == r.labels.Name(c) || text == string(r.labels.Letter(c)) {
			return c
		}
	}
	if text != "·" {
		r.t.Fatalf("%q is no color", text)
	}
	return cube.Free
}

func (r *sculptureReader) readCard(texts []piece) {
	name, kind, _ := strings.Cut(strings.TrimPrefix(texts[0].text, "Card "), ": ")
	r.left[name], _ = strconv.Atoi(strings.Fields(texts[1].text)[1])
	if kind == "filler" {
		return
	}
	scheme := r.usual
	if name, isNamed := strings.CutSuffix(texts[2].text, " cube"); isNamed {
		scheme, _ = cube.ParseScheme(name)
	}
	if kind == "solved" {
		r.made[name] = scheme.Solved()
		return
	}
	up, front, text := turnsFrom(texts)
	moves, _ := cube.ParseMoves(text)
	r.made[name] = testkit.SetDown(r.t, scheme.Solved(), r.color(up).String(), r.color(front).String()).Turn(moves...)
}

// each visits a square on every level that the page speaks of.
func (r *sculptureReader) each(col, row int, visit func(*square)) {
	for y := r.levels[0]; y <= r.levels[1]; y++ {
		at := design.Position{col, y, row}
		if r.squares[at] == nil {
			r.squares[at] = new(square)
		}
		visit(r.squares[at])
	}
}

// locator returns the column and row of a text, and its offset right and up from their labels.
type locator func(piece) (col, row int, dx, dy float64)

// readGrid takes the labels off a panel.
func readGrid(texts []piece) (locator, []piece) {
	firstRow := slices.IndexFunc(texts, func(p piece) bool { return strings.HasPrefix(p.text, "row ") })
	end := slices.IndexFunc(texts, func(p piece) bool { return p.text == "front" || p.text == "back" })
	cols, rows := slices.Clone(texts[:firstRow]), texts[firstRow:end]
	cols[0].x += 5.5 // past the word col
	return func(p piece) (int, int, float64, float64) {
		col := slices.MinFunc(cols, func(a, b piece) int { return int(math.Abs(a.x-p.x) - math.Abs(b.x-p.x)) })
		row := slices.MinFunc(rows, func(a, b piece) int { return int(math.Abs(a.y-p.y) - math.Abs(b.y-p.y)) })
		return number(col.text), number(row.text), p.x - col.x, p.y - row.y
	}, texts[end+1:]
}

func (r *sculptureReader) readMap(texts []piece) {
	locate, texts := readGrid(texts)
	for _, text := range texts {
		col, row, dx, dy := locate(text)
		r.each(col, row, func(s *square) {
			const bar = 11.5 // points from the middle of a square
			var f cube.Face
			switch {
			case text.text == "M":
				s.mirror = true
				return
			case text.text == "▲":
				s.unsupported = true
				return
			case number(text.text) >= 0:
				s.card = text.text
				return
			case dy > bar:
				f = cube.Back
			case dy < -bar:
				f = cube.Front
			case dx > bar:
				f = cube.Right
			case dx < -bar:
				f = cube.Left
			case dx > 0:
				f = cube.Down
			}
			s.known[9*f+4] = r.color(text.text)
		})
	}
}

func (r *sculptureReader) learn(col, row int, f cube.Face, letters []piece) {
	r.each(col, row, func(s *square) {
		for i, letter := range letters {
			if c := r.color(letter.text); c != cube.Free {
				s.known[9*int(f)+i] = c
			}
		}
	})
}

func (r *sculptureReader) readFlat(f cube.Face, texts []piece) {
	locate, texts := readGrid(texts)
	for face := range slices.Chunk(texts, 9) {
		col, row, _, _ := locate(face[4])
		r.learn(col, row, f, face)
	}
}

// readStrip gives each face to the cube of its line that is nearest to that side.
func (r *sculptureReader) readStrip(f cube.Face, texts []piece) {
	frame, lastPlace := &space.Frames[f], math.MinInt
	for face := range slices.Chunk(texts, 10) {
		var line []space.Vec
		for at := range r.squares {
			if at[1] == r.levels[0] && max(frame.Right.Dot(space.Vec(at)), -frame.Right.Dot(space.Vec(at))) == number(face[0].text) {
				line = append(line, space.Vec(at))
			}
		}
		nearest := slices.MaxFunc(line, func(a, b space.Vec) int { return frame.Normal.Dot(a) - frame.Normal.Dot(b) })
		if frame.Right.Dot(nearest) <= lastPlace {
			r.t.Errorf("the %s strip runs the wrong way", f)
		}
		lastPlace = frame.Right.Dot(nearest)
		r.learn(nearest[0], nearest[2], f, face[1:])
	}
}

// However a builder sets a cube down, if it agrees with the pages it is right.
func TestASculptureIsBuiltFromItsPDF(t *testing.T) {
	testkit.Long(t)
	const labels = "\nlabels: {blue: {name: black, letter: K}}"
	for name, text := range map[string]string{
		"dog": dog, "bridge": bridge, "well": well + labels,
		"jaroslav": gallery(t, "jaroslav") + labels, "pyramid": gallery(t, "bohemian-pyramid"),
		"slab": "shape: 17x1x2\nfaces: {down: {stickers: [RWW, WWW, WWG, WWW], repeat: true}}",
	} {
		t.Run(name, func(t *testing.T) {
			if name == "jaroslav" {
				testkit.Long(t)
			}
			p := planOf(t, text)
			r, layout := readSculpture(t, p, PDFOptions{Paper: Letter}), p.plan.Design.Layout()
			if len(r.squares) != layout.Count() {
				t.Fatalf("the maps have %d of %d cubes", len(r.squares), layout.Count())
			}
			for c := range layout.All() {
				s := r.squares[c.At]
				r.left[s.card]--
				_, rests := layout.At(design.Position{c.At[0], c.At[1] - 1, c.At[2]})
				if s.mirror != (p.Report().Fit(c).String() == "mirror") || s.unsupported != (c.At[1] > 0 && !rests) {
					t.Errorf("the cube at %v has the wrong marks: %+v", c.At, s)
				}
				checkStance(t, r.made[s.card], s.known, c.Stickers(), c.At)
				for _, f := range cube.Faces() {
					if name != "well" && c.Face(f)[4] == cube.Free && s.known.Face(f)[4] != cube.Free {
						t.Errorf("the map names the hidden %s center of %v", f, c.At)
					}
				}
			}
			for card, count := range r.left {
				if count != 0 {
					t.Errorf("%d cubes of card %s are left over", count, card)
				}
			}
		})
	}
}

func checkStance(t *testing.T, made, known, wanted cube.Stickers, at design.Position) {
	ways := 0
	for rotation := range space.Rotations {
		if turned := space.Stickers(rotation, made); turned.Shows(known) {
			ways++
			if !turned.Shows(wanted) {
				t.Fatalf("the pages let the cube at %v stand wrongly", at)
			}
		}
	}
	if ways == 0 {
		t.Fatalf("the cube at %v cannot stand as the pages say", at)
	}
}

func allText(t *testing.T, p *Plan, printing PDFOptions) string {
	pages, _ := printed(t, p, printing)
	var text strings.Builder
	for _, piece := range slices.Concat(pages...) {
		text.WriteString(piece.text + " ")
	}
	return text.String()
}

func TestPositionsHaveOneKindOfName(t *testing.T) {
	testkit.Long(t)
	text := allText(t, planOf(t, strings.Replace(bridge, ", right-left: green", "", 1)+"\nsuppress: blue"), PDFOptions{})
	for _, want := range []string{
		"such as col 3, layer 4, row 1", "4 cubes with nothing beneath: col 3, layer 4, row 1; col 4, layer 4, row 1;",
		"cube at col 1, layer 1, row 1", "Layers 2 to 3 of 5",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the guide lacks %q", want)
		}
	}
	if strings.Contains(text, "[") {
		t.Error("the guide has a position as a file writes it")
	}
}

func TestPicturesOfOneSizeKeepTheirOrder(t *testing.T) {
	testkit.Long(t)
	p := planOf(t, bridge)
	var first, second bytes.Buffer
	if err := cmp.Or(p.WritePDF(t.Context(), &first, PDFOptions{}), p.WritePDF(t.Context(), &second, PDFOptions{})); err != nil {
		t.Fatal(err)
	}
	// The cover has a view and six sides, and each of four maps has two stacks.
	if count := bytes.Count(first.Bytes(), []byte("/Subtype /Image")); count != 15 || !bytes.Equal(first.Bytes(), second.Bytes()) {
		t.Errorf("the file has %d pictures, or differs from one run to the next", count)
	}
}
