package viewer

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/designs"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/parity"
)

// printedTurns is the turning fields as a builder reads them.
type printedTurns struct {
	Scheme, Moves string
	Hold          struct{ Up, Front string }
	Shortest      bool
}

type printedCube struct {
	At       design.Position
	Stickers string
	printedTurns
}

func (p printedTurns) replayed(t *testing.T) cube.Stickers {
	scheme, _ := cube.ParseScheme(p.Scheme)
	moves, _ := cube.ParseMoves(p.Moves)
	return testkit.SetDown(t, scheme.Solved(), p.Hold.Up, p.Hold.Front).Turn(moves...)
}

func printed(a Answer) (p printedTurns) {
	text, _ := json.Marshal(a)
	json.Unmarshal(text, &p)
	return p
}

// guideOf reads a JSON guide back, and replays it against the design.
func guideOf(t *testing.T, d *design.Design, report *parity.Report) []printedCube {
	p, err := guide.New(t.Context(), d, guide.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	p.WriteJSON(&file)
	var read struct{ Cubes []printedCube }
	if err := json.Unmarshal(file.Bytes(), &read); err != nil {
		t.Fatal(err)
	}
	seen, mirrors := map[design.Position]bool{}, 0
	for i, c := range read.Cubes {
		scheme, _ := cube.ParseScheme(c.Scheme)
		read.Cubes[i].Scheme = d.SchemeNames.Of(scheme) // a page calls it as the design does
		placed, ok := d.Layout().At(c.At)
		if !ok || placed.Stickers().String() != c.Stickers || !c.replayed(t).Shows(placed.Stickers()) {
			t.Fatalf("the guide's cube at %v is wrong", c.At)
		}
		seen[c.At] = true
		if strings.HasSuffix(c.Scheme, "-mirror") {
			mirrors++
		}
	}
	if len(seen) != report.Cubes || d.Inventory == nil && mirrors != report.Fits.Mirror {
		t.Errorf("the guide has %d cubes, %d of them mirror ones", len(seen), mirrors)
	}
	return read.Cubes
}

var embeddedStages = regexp.MustCompile(`(?s)id="stages"[^>]*>(.*?)</script>`)

// exported reads the last stage back from a page of its own, with the answer for each position.
func exported(t *testing.T, d *design.Design, report *parity.Report, e export) (*Model, func(design.Position) Answer) {
	var file bytes.Buffer
	if err := e.write(t.Context(), &file, d, report); err != nil {
		t.Fatal(err)
	}
	var stages []stage
	if err := json.Unmarshal(embeddedStages.FindSubmatch(file.Bytes())[1], &stages); err != nil {
		t.Fatal(err)
	}
	last, size := stages[len(stages)-1], report.Size
	places := unpack(last.Cubes.Places)
	return last.Model, func(at design.Position) Answer {
		return last.Cubes.Answers[binary.LittleEndian.Uint32(places[4*((at[1]*size[2]+at[2])*size[0]+at[0]):])]
	}
}

// innerStickers reads the inner faces of a small design from its model.
func innerStickers(m *Model) map[design.Position]cube.Stickers {
	cubes, tiles := map[design.Position]cube.Stickers{}, unpack(m.Tiles.Texels)
	for f, side := range m.Sides {
		patches := make([][6]int32, len(unpack(side.Inner))/24)
		binary.Decode(unpack(side.Inner), binary.LittleEndian, patches)
		for _, p := range patches {
			at := design.Position(space.Frames[f].Cell(int(p[0]), int(p[1]), int(p[2]), m.Size))
			tile, stickers := int(p[5]-firstTile)/2, cubes[at]
			for i := range 9 {
				stickers[9*f+i] = cube.Color(tiles[(tile/tileColumns*3+i/3)*m.Tiles.Width+tile%tileColumns*3+i%3] & 7)
			}
			cubes[at] = stickers
		}
	}
	return cubes
}

// countGray fails unless the inner faces of each cube are either all gray or all as its turns leave them.
func countGray(t *testing.T, d *design.Design, cubes []printedCube, drawn map[design.Position]cube.Stickers) int {
	t.Helper()
	gray := 0
	for _, c := range cubes {
		placed, _ := d.Layout().At(c.At)
		faces := cube.Faces()
		inner := slices.DeleteFunc(faces[:], placed.Exposed)
		switch got := testkit.Only(drawn[c.At], inner...); got {
		case testkit.Only(c.replayed(t), inner...):
		case cube.Stickers{}:
			gray++
		default:
			t.Fatalf("the cube at %v is drawn as %s, which %v do not leave", c.At, got, c.printedTurns)
		}
	}
	return gray
}

// middleOf returns the middle 6×6 cubes of a two-sided wall, since the searches for all of it would take a minute.
func middleOf(t *testing.T, wall *design.Design) *design.Design {
	const side = 3 * 6
	spec := parse(t, []byte("shape: 6x6x1")).Spec()
	spec.Paintings = wall.Spec().Paintings
	for i, p := range spec.Paintings {
		top, left := (len(p.Rows)-side)/6*3, (len(p.Rows[0])-side)/2
		spec.Paintings[i].Rows = nil
		for _, row := range p.Rows[top:][:side] {
			spec.Paintings[i].Rows = append(spec.Paintings[i].Rows, row[left:][:side])
		}
	}
	text, err := spec.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, text)
}

func TestThePageAndThePicturesAgreeWithTheGuide(t *testing.T) {
	testkit.Long(t)
	all := map[string]*design.Design{
		"inventory": parse(t, []byte("shape: 3x2x2\nfaces: {front: {stickers: [WRW, RRR, WRW], repeat: true}}\n"+
			"inventory: {western: 4, japanese: 5, western-mirror: 3}")),
	}
	for _, name := range designs.Names() {
		all[name] = gallery(t, name)
	}
	all["two-sided"] = middleOf(t, all["two-sided"])
	// The gallery's zigzag also takes too many searches.
	all["zigzag"] = parse(t, []byte("shape: {layers: [[..X, .X., X..]]}\n"+
		"faces: {front: {stickers: [WYW, YWY, WYW], repeat: true}, right: red}"))
	tooManySearches := []string{"carved-sponge", "invented-stars", "oskar", "two-sided"}
	for name, d := range all {
		t.Run(name, func(t *testing.T) {
			// The page of the two-sided wall gets only some of its searches.
			stride, searches := 1, maxSearched
			if name == "two-sided" {
				stride, searches = 3, 10
			}
			report, memo := parity.Check(d), &plan.Memo{}
			cubes := guideOf(t, d, report)
			fileModel, answerInFile := exported(t, d, report, export{maxSearched: searches})
			liveModel, _ := NewModel(t.Context(), d, report, 0, memo)
			for i, c := range cubes {
				got := answerInFile(c.At)
				if (got.Turns != nil || i < searches || stride == 1) && printed(got) != c.printedTurns {
					t.Fatalf("at %v the file has %v, and the guide %v", c.At, printed(got), c.printedTurns)
				}
				if i%stride != 0 {
					continue
				}
				if got, err := Inspect(t.Context(), d, report, c.At, memo); printed(got) != c.printedTurns {
					t.Fatalf("at %v the live page has %v (%v), and the guide %v", c.At, printed(got), err, c.printedTurns)
				}
			}

			exploded := map[design.Position]cube.Stickers{}
			for at, stickers := range plan.WholeForPicture(t.Context(), d, report, memo) {
				exploded[at] = stickers
			}
			inFile := countGray(t, d, cubes, innerStickers(fileModel))
			live := countGray(t, d, cubes, innerStickers(liveModel))
			inPicture := countGray(t, d, cubes, exploded)
			if inFile > 0 && stride == 1 || live != inPicture || (live > 0) != slices.Contains(tooManySearches, name) {
				t.Errorf("%d cubes are gray inside in the file, %d live and %d in a picture", inFile, live, inPicture)
			}
		})
	}
}

func TestAnImpossibleCubeIsExplainedAndGrayInside(t *testing.T) {
	d := parse(t, []byte("shape: 1x1x2\nfaces: {up: red, front: red}"))
	report, at := parity.Check(d), design.Position{0, 0, 1}
	model, answerInFile := exported(t, d, report, export{maxSearched: maxSearched})
	live, _ := Inspect(t.Context(), d, report, at, nil)
	if live != answerInFile(at) || !strings.Contains(live.Impossible, "two red centers") {
		t.Errorf("the live page has %v, and the file %v", live, answerInFile(at))
	}
	if inner := innerStickers(model); inner[at] != (cube.Stickers{}) || inner[design.Position{}] == (cube.Stickers{}) {
		t.Errorf("the inner faces are %v", inner)
	}
}
