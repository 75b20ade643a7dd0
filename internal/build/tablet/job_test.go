package tablet_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/build/tablet"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

const (
	mayWall = `name: "</script><b>May"
labels: {blue: {name: black, letter: K}}
faces: {front: {stickers: [RGWBBB, YOBBBB, WRGBBB, BBBGWG, BBBYRO, BBBOWB]}}`
	juneWall = `faces: {front: {stickers: [GYROWB, WWOGRY, BRGYYO, ORYWGG, GBWRYB, YYOBOW]}}`
	lowWall  = `faces: {front: {stickers: [BBBGWW, BBBYRO, BBBOWB]}}`
	block    = "shape: {box: [3, 3, 3]}\nfaces: {front: green, up: white}"
	zigzag   = `shape: {layers: [[..X, .X., X..], [..X, .X., X..]]}
faces:
  front: {stickers: [GGGRRRGGG, GGGGGGGGG, GGGGGGGGG, GGGGGGGGG, GGGGGGGGG, GGGGGGOOO]}
  right: {stickers: [RRRBBBRRR, RRRRRRRRR, RRRRRRRRR, RRRRRRRRR, RRRRRRRRR, RRRRRRGGG]}`
)

func jobOf(t *testing.T, p *guide.Plan, builders int) tablet.Job {
	t.Helper()
	var page bytes.Buffer
	must(t, p.WriteHTML(&page, guide.HTMLOptions{Builders: builders}))
	return jobIn(t, &page)
}

func TestEveryCubeHasOneStepWithTheGuidesTurns(t *testing.T) {
	may := planOf(t, mayWall, guide.Options{})
	down, err := guide.TakeDown(t.Context(), may.Built(), guide.Options{Quick: true})
	must(t, err)
	for name, p := range map[string]*guide.Plan{
		"wall": may, "take-down": down, "sculpture": planOf(t, block, guide.Options{}),
		"from old": planOf(t, juneWall, guide.Options{From: may.Built()}),
	} {
		job, cubes := jobOf(t, p, 2), map[design.Position]guide.Cube{}
		for c := range p.Cubes() {
			cubes[c.At] = c
		}
		for _, s := range job.Steps {
			r := job.Instructions[s.Instruction]
			for _, cell := range s.Cells {
				at := design.Position{cell.Column, s.Layer, cell.Row}
				if job.Map.IsWall {
					at = design.Position{cell.Column, job.Map.Height - 1 - cell.Row, 0}
				}
				c, isNew := cubes[at]
				delete(cubes, at)
				start, _ := cube.ParseStickers(r.Start)
				isRight := r.Moves == c.Moves.String() && (r.Start == "" || start.Turn(c.Moves...) == c.State)
				if !isNew || !isRight {
					t.Errorf("%s: %v gets %+v, and in the guide %+v", name, at, r, c)
				}
			}
		}
		if len(cubes) > 0 {
			t.Errorf("%s: %d cubes have no step", name, len(cubes))
		}
	}
}

func jobIn(t *testing.T, page *bytes.Buffer) (job tablet.Job) {
	t.Helper()
	_, data, _ := strings.Cut(page.String(), `type="application/json">`)
	must(t, json.NewDecoder(strings.NewReader(data)).Decode(&job))
	return job
}

func TestSharesAreThoseOfThePDF(t *testing.T) {
	testkit.Need(t, "pdftotext")
	p, may := planOf(t, juneWall, guide.Options{}), planOf(t, mayWall, guide.Options{}).Report().Design()
	var turns, patterns, page bytes.Buffer
	must(t, p.WritePDF(t.Context(), &turns, guide.PDFOptions{Builders: 3}))
	must(t, guide.WritePatterns(t.Context(), &patterns, may, guide.PDFOptions{Builders: 3}))
	must(t, guide.WritePatternsHTML(t.Context(), &page, may, guide.HTMLOptions{Builders: 3}))
	for pdf, job := range map[*bytes.Buffer]tablet.Job{&turns: jobOf(t, p, 3), &patterns: jobIn(t, &page)} {
		read := exec.Command("pdftotext", "-", "-")
		read.Stdin = pdf
		text, err := read.Output()
		must(t, err)
		var printed, shown []string
		for page := range strings.SplitSeq(string(text), "\f") {
			if builder := regexp.MustCompile(`^Builder \d`).FindString(page); builder != "" {
				for _, address := range regexp.MustCompile(`col \d, row \d`).FindAllString(page, -1) {
					printed = append(printed, builder+": "+address)
				}
			}
		}
		for _, s := range job.Steps {
			shown = append(shown, fmt.Sprintf("Builder %d: %s", s.Builder, s.Title))
		}
		slices.Sort(printed)
		slices.Sort(shown)
		if !slices.Equal(printed, shown) {
			t.Errorf("the PDF has %q, and the page %q", printed, shown)
		}
	}
}

// The IDs are those of the first release. An ID covers the order of the steps, by which ticks are stored.
func TestStoredTicksKeepTheirMeaning(t *testing.T) {
	may := planOf(t, mayWall, guide.Options{})
	down, err := guide.TakeDown(t.Context(), may.Built(), guide.Options{})
	must(t, err)
	for id, p := range map[string]*guide.Plan{
		"c699a865216b92533bd93c0e": may,
		"8bb6bbaac82832bb2eab4456": planOf(t, block, guide.Options{}),
		"91fb4d1bf367dae0ed0f6f07": planOf(t, strings.Replace(mayWall, "RGW", "GGW", 1), guide.Options{From: may.Built()}),
		"0729601b3040d100dcc5d888": planOf(t, lowWall, guide.Options{From: may.Built()}),
		"b41bfcfd63f47d0352366908": down,
		"49f20d2900df47e82adffe63": planOf(t, zigzag, guide.Options{}),
	} {
		if got := jobOf(t, p, 1).ID; got != id {
			t.Errorf("the job %s is now %s", id, got)
		}
	}
}

func TestAZigzagsStepsAreOnBothPictures(t *testing.T) {
	p, cubes := planOf(t, zigzag, guide.Options{}), 0
	job := jobOf(t, p, 2)
	if alone := jobOf(t, p, 1); job.ID != alone.ID || fmt.Sprint(job.Map.Columns) != "[1 2 3 0 1 2 3]" {
		t.Errorf("the IDs are %s and %s, and the columns %v", job.ID, alone.ID, job.Map.Columns)
	}
	for _, s := range job.Steps {
		r := job.Instructions[s.Instruction]
		start, _ := cube.ParseStickers(r.Start)
		moves, _ := cube.ParseMoves(r.Moves)
		made := start.Turn(moves...)
		for i, left := range s.Cells {
			right, column, row := s.RightCells[i], job.Map.Columns[left.Column], job.Map.Rows[left.Row]
			want, _ := p.Report().Design().Layout().At(design.Position{column - 1, row - 1, 3 - column})
			isShown := left.Face == made.String()[18:27] && right.Face == made.String()[9:18] && right.Column == left.Column+4
			isNamed := len(s.Cells) > 1 || s.Title == fmt.Sprintf("col %d, row %d", column, row)
			if cubes++; !made.Shows(want.Stickers()) || !isShown || !isNamed || !strings.Contains(r.Finish, "front looking left") {
				t.Errorf("%s has %v and %v, and says %+v", s.Title, left, right, r)
			}
		}
	}
	if cubes != 6 {
		t.Errorf("the steps have %d cubes", cubes)
	}
}

func TestAChangeHasStepsForItsCubesAndThoseLeftOver(t *testing.T) {
	job := jobOf(t, planOf(t, lowWall, guide.Options{From: planOf(t, mayWall, guide.Options{}).Built()}), 1)
	var got []string
	for _, s := range job.Steps {
		if !s.Stays {
			got = append(got, s.Title+". "+s.Take)
		}
	}
	want := []string{
		"col 2, row 1. Take the cube that stands there.",
		"Left over: col 2, row 2. ", "Left over: col 1, row 2. Take the cube that stands there.",
	}
	if !slices.Equal(got, want) || job.OldMap.Height != 2 {
		t.Errorf("the steps are %q, on the map %+v", got, job.OldMap)
	}
}

func TestKindsAreNamedOnlyIfThereAreSeveral(t *testing.T) {
	for text, want := range map[string]string{
		juneWall: "Take a solved cube.",
		"shape: {box: [3, 3, 3]}\nfaces: {front: green, up: white, right: orange}": "western-mirror cube",
	} {
		job := jobOf(t, planOf(t, text, guide.Options{}), 1)
		if !strings.Contains(fmt.Sprint(job.Steps), want) {
			t.Errorf("no step says %q: %+v", want, job.Steps)
		}
	}
}

func TestMissingTurnsAreSaid(t *testing.T) {
	report := planOf(t, mayWall, guide.Options{}).Report()
	unsolved, err := plan.New(t.Context(), report.Design(), report)
	must(t, err)
	job := tablet.New(unsolved, 1)
	if !strings.Contains(job.Advice, "lacks the turns for 4 cubes") || job.Instructions[0].Start != "" {
		t.Errorf("the advice is %q, and the first instruction %+v", job.Advice, job.Instructions[0])
	}
}

func TestTicksBelongToTheTurnsAlone(t *testing.T) {
	may := planOf(t, mayWall, guide.Options{})
	id := jobOf(t, may, 1).ID
	renamed := planOf(t, mayWall[strings.Index(mayWall, "faces"):]+"\npalette: {red: \"#ff0000\"}", guide.Options{})
	if jobOf(t, may, 2).ID != id || jobOf(t, renamed, 1).ID != id {
		t.Error("builders, names or shades lose the ticks")
	}
	for name, other := range map[string]*guide.Plan{
		"one sticker":  planOf(t, strings.Replace(mayWall, "RGW", "GGW", 1), guide.Options{}),
		"other turns":  planOf(t, mayWall, guide.Options{Avoid: new(cube.Right)}),
		"other cubes":  planOf(t, mayWall, guide.Options{From: may.Built()}),
		"other scheme": planOf(t, mayWall+"\nscheme: japanese", guide.Options{}),
	} {
		if jobOf(t, other, 1).ID == id {
			t.Errorf("%s: the ticks are inherited", name)
		}
	}
}

func TestTheMapIsNumberedAsTheTitles(t *testing.T) {
	for _, text := range []string{juneWall, strings.Replace(juneWall, "front", "back", 1), block} {
		job := jobOf(t, planOf(t, text, guide.Options{}), 1)
		for _, s := range job.Steps {
			column, row := job.Map.Columns[s.Cells[0].Column], job.Map.Rows[s.Cells[0].Row]
			address := regexp.MustCompile(fmt.Sprintf(`^col %d, .*row %d$`, column, row))
			if len(s.Cells) == 1 && !address.MatchString(s.Title) {
				t.Errorf("%s is at col %d, row %d of the map", s.Title, column, row)
			}
		}
	}
}
