package studio

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/tablet"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/internal/solver/search"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// artist has real cubes, and does to them only what the screen says.
type artist struct {
	*testing.T
	random *rand.Rand
	// found has the cubes as the present guide found them, by their address, and wall those that it has set in place.
	found, wall map[string]cube.Stickers
}

var (
	takenFrom = regexp.MustCompile(`from (col \d+, row \d+)`)
	putAt     = regexp.MustCompile(`turning (?:at|now goes by) (col \d+, row \d+)`)
	setAside  = regexp.MustCompile(`aside from (col \d+, row \d+) now goes by (col \d+, row \d+)`)
)

// follow does some of a job's steps, or all, and leaves one cube half turned.
func (a *artist) follow(job tablet.Job, doesAll bool) (ticks tablet.Ticks, inHand cube.Stickers) {
	ticks = tablet.Ticks{Done: []int{}, Stages: map[int]int{}}
	for i, s := range job.Steps {
		r, site := job.Instructions[s.Instruction], &job.Map
		if s.IsLeftOver {
			site = job.OldMap
		}
		moves, _ := cube.ParseMoves(r.Moves)
		isHalf := !doesAll && len(moves) > 1 && len(ticks.Stages) == 0 && a.random.IntN(3) == 0
		if s.Stays || !doesAll && !isHalf && a.random.IntN(3) == 0 {
			continue
		}
		for _, cell := range s.Cells {
			address := fmt.Sprintf("col %d, row %d", site.Columns[cell.Column], site.Rows[cell.Row])
			from := address
			if match := takenFrom.FindStringSubmatch(s.Take); match != nil {
				from = match[1]
			}
			start, _ := cube.ParseStickers(r.Start)
			hand, isOld := a.found[from], !strings.Contains(s.Take, "solved")
			if !isOld {
				hand = start
			} else {
				delete(a.found, from)
			}
			held, _ := search.Holding(hand, start.Face(cube.Up)[4], start.Face(cube.Front)[4])
			if mustBeSolved := !isOld || r.Start == ""; mustBeSolved && !pieces.IsSolved(&hand) || r.Start != "" && held != start {
				a.Fatalf("%s: %s It starts from %s, and the real cube is %s", s.Title, s.Take, start, hand)
			}
			switch {
			case isHalf:
				ticks.Stages[i] = 1 + a.random.IntN(len(moves)-1)
				inHand = held.Turn(moves[:ticks.Stages[i]]...)
			case !s.IsLeftOver:
				a.wall[address] = held.Turn(moves...)
			case r.Start != "" && !pieces.IsSolved(new(held.Turn(moves...))):
				a.Fatalf("%s does not end solved", s.Title)
			}
		}
		if !isHalf {
			ticks.Done = append(ticks.Done, i)
		}
	}
	return ticks, inHand
}

// settle does what a revised guide says of loose cubes.
func (a *artist) settle(notes []string, inHand cube.Stickers) {
	next := maps.Clone(a.found)
	maps.Copy(next, a.wall)
	for _, note := range notes {
		if match := putAt.FindStringSubmatch(note); match != nil {
			next[match[1]] = inHand
		} else if match := setAside.FindStringSubmatch(note); match != nil {
			next[match[2]] = a.found[match[1]]
		}
	}
	a.found, a.wall = next, map[string]cube.Stickers{}
}

func TestEveryRevisionFitsTheRealCubes(t *testing.T) {
	testkit.Long(t)
	for seed := range uint64(6) {
		e, a := &Engine{}, artist{t, testkit.Random(seed), map[string]cube.Stickers{}, map[string]cube.Stickers{}}
		var stickers [9][9]byte
		repaint := func(times int) {
			for range times {
				stickers[a.random.IntN(9)][a.random.IntN(9)] = "WYROBG"[a.random.IntN(6)]
			}
		}
		for y := range stickers {
			copy(stickers[y][:], "WWWWWWWWW")
		}
		repaint(25)
		var texts []string
		var soFar *buildSoFar
		var inHand cube.Stickers
		const revisions = 5
		for revision := range revisions {
			repaint(3)
			var rows []string
			width := 3 * (2 + a.random.IntN(2))
			for _, row := range stickers[3*a.random.IntN(2):] {
				rows = append(rows, string(row[:width]))
			}
			text := "faces: {front: {stickers: [" + strings.Join(rows, ", ") + "]}}\n"
			if seed%3 == 2 { // cubes of one kind must make way for the other
				text += fmt.Sprintf("inventory: {western: %d, japanese: 9}\n", a.random.IntN(6))
			}
			if revision == 3 {
				text = texts[1] // an undo
			}
			texts = append(texts, text)
			r := buildRequest{source: source{"wall.yaml", text}, Choices: buildChoices{Builders: 2, Beginner: revision == 2}, SoFar: soFar}
			steps := ask[buildSteps](t, e, "build.steps", r)
			if steps.IsRevised != (soFar != nil) {
				t.Fatalf("seed %d: revision %d does not go on from the ticks", seed, revision)
			}
			a.settle(steps.Loose, inHand)
			d, _ := design.Parse("wall.yaml", []byte(text))
			isRight := func(c design.Cube) bool {
				address := fmt.Sprintf("col %d, row %d", c.At[0]+1, c.At[1]+1)
				real, isSet := a.wall[address]
				if !isSet {
					real = a.found[address]
				}
				return real.Shows(c.Stickers())
			}
			right, staying := 0, 0
			for c := range d.Layout().All() {
				right += map[bool]int{true: 1}[isRight(c)]
			}
			for _, s := range steps.Job.Steps {
				staying += map[bool]int{true: len(s.Cells)}[s.Stays]
			}
			if staying != right && seed%3 != 2 {
				t.Errorf("seed %d, revision %d: %d cubes are right, and %d stay", seed, revision, right, staying)
			}

			var ticks tablet.Ticks
			ticks, inHand = a.follow(steps.Job, revision == revisions-1)
			file := try(t, e, "build.file", buildFileRequest{r, buildJSON})
			soFar = &buildSoFar{buildGuideFile{"wall.json", uploaded(t, e, file.Content)}, buildTicks{steps.Job.ID, 2, ticks}, steps.IsRevised}
			if r.SoFar = soFar; seed%2 == 0 { // as after a restart
				e = &Engine{}
				uploaded(t, e, file.Content)
			}
			if again := ask[buildSteps](t, e, "build.steps", r); again.IsRevised || again.Job.ID != steps.Job.ID {
				t.Errorf("seed %d, revision %d: the plan changes with its own ticks", seed, revision)
			}
			if revision == revisions-1 && slices.ContainsFunc(slices.Collect(d.Layout().All()), func(c design.Cube) bool { return !isRight(c) }) {
				t.Errorf("seed %d: the wall is not the design", seed)
			}
		}
	}
}

// Ticks are read against the guide that was kept with them, so that must give the same steps as its design did.
func TestAKeptGuideHasTheStepsOfItsDesign(t *testing.T) {
	testkit.Long(t)
	e := &Engine{}
	for _, text := range []string{
		"faces: {back: {stickers: [GYROWB, WWOG.Y, BRGYYO]}}\nscheme: japanese",
		"shape: {box: [2, 2, 2]}\nfaces: {front: green, up: white, right: orange}\non_table: true",
		"shape: {box: [2, 2, 2]}\nfaces: {front: green, up: white, right: orange}\npaste: true",
		"shape: {box: [3, 3, 3]}\nfaces: {front: red}\nsuppress: [green]\nhollow: true",
	} {
		r := buildRequest{source: source{"design.yaml", text}, Choices: buildChoices{Quick: true}}
		steps, file := ask[buildSteps](t, e, "build.steps", r), try(t, e, "build.file", buildFileRequest{r, buildJSON})
		ticks := tablet.Ticks{Stages: map[int]int{}}
		for i := range steps.Job.Steps {
			ticks.Done = append(ticks.Done, i)
		}
		r.SoFar = &buildSoFar{Guide: buildGuideFile{"design.json", uploaded(t, e, file.Content)}, buildTicks: buildTicks{Job: steps.Job.ID, Ticks: ticks}}
		if ask[buildSteps](t, e, "build.steps", r).IsRevised {
			t.Errorf("the plan changes with its own ticks: %s", text)
		}
	}
}

func TestTicksOfTheFirstReleaseHoldWhereItMovedOtherCubes(t *testing.T) {
	// That release wrote this guide for a block with a green front, a white top and an orange right, and gave the job this ID.
	const id = "7f506241e5d1de454c518b15"
	old, err := os.ReadFile("testdata/first-release-guide.json")
	if err != nil {
		t.Fatal(err)
	}
	e := &Engine{}
	r := buildRequest{source: source{"block.yaml", "shape: {box: [2, 2, 2]}\nfaces: {front: green, up: white, left: red}\n"}}
	r.Choices.Old, r.AsFirstRelease = buildGuideFile{"old.json", uploaded(t, e, old)}, true
	then, file := ask[buildSteps](t, e, "build.steps", r).Job, try(t, e, "build.file", buildFileRequest{r, buildJSON})
	if then.ID != id {
		t.Fatalf("the job is %s", then.ID)
	}
	ticks := buildTicks{Job: id}
	for i := range then.Steps {
		ticks.Ticks.Done = append(ticks.Ticks.Done, i)
	}
	ticks.Ticks.Stages = map[int]int{}
	r.AsFirstRelease, r.SoFar = false, &buildSoFar{Guide: buildGuideFile{"block.json", uploaded(t, e, file.Content)}, buildTicks: ticks}
	now := ask[buildSteps](t, e, "build.steps", r)
	for _, s := range now.Job.Steps {
		if !now.IsRevised || !s.Stays && now.Job.Instructions[s.Instruction].Moves != "" {
			t.Errorf("%s was ticked off, and is turned again", s.Title)
		}
	}
}
