package studio

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/atlas"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/studio/grow"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/parity"
)

func growViewOf(t *testing.T, text string, place grow.ID) grow.View {
	t.Helper()
	return ask[grow.View](t, &Engine{}, "grow.view", growRequest{source: source{"d.yaml", text}, ID: place})
}

// growEdited is the request that the page makes after an edit of what it was shown.
func growEdited(t *testing.T, text string, place grow.ID, edit func(*grow.Fractal)) growRequest {
	t.Helper()
	view := growViewOf(t, text, place)
	edit(&view.Fractal)
	return growRequest{source: source{"d.yaml", text}, ID: view.ID, Fractal: view.Fractal}
}

func growChanged(t *testing.T, r growRequest) growResult {
	t.Helper()
	return ask[growResult](t, &Engine{}, "grow.change", r)
}

func growParsed(t *testing.T, text string) *design.Design {
	t.Helper()
	d, err := design.Parse("d.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestEveryStageOfTheGalleryExistsAndItsOwnChangesNothing(t *testing.T) {
	testkit.Long(t)
	files, _ := fs.Glob(os.DirFS("../../designs"), "*.yaml")
	stages := 0
	for _, file := range files {
		s := gallerySource(t, strings.TrimSuffix(file, ".yaml"))
		for _, choice := range growViewOf(t, s.Text, "").Choices {
			view := growViewOf(t, s.Text, choice.ID)
			own := view.Fractal.Iterations
			if !slices.ContainsFunc(view.Stages, func(s grow.Stage) bool { return s.Iteration == own }) {
				t.Errorf("%s: its own iteration is not offered", file)
			}
			for _, stage := range view.Stages {
				view.Fractal.Iterations = stage.Iteration
				got := growChanged(t, growRequest{source: s, ID: choice.ID, Fractal: view.Fractal})
				cubes := growParsed(t, got.Text).Layout().Count()
				if words.Count(cubes, "cube") != stage.Cubes || cubes > 20_000 ||
					(got.Text == s.Text) != (stage.Iteration == own) {
					t.Errorf("%s at %d is offered with %s, and is\n%s", file, stage.Iteration, stage.Cubes, got.Text)
				}
				stages++
			}
		}
	}
	if stages < 40 {
		t.Errorf("only %d stages were tried", stages)
	}
}

func TestAnEditOnTheGridIsTheSameEditOfTheFile(t *testing.T) {
	const (
		two = "seed: menger\nfaces:\n  front: {background: red, hole: white}\n" +
			"  back: {background: blue, hole: white, seed: %s}\n"
		rules = "iterations: 2\nfaces: {front: {start: %s, rules: {%s}%s}}\n"
		solid = "shape: {carve: {layers: [[%s, .X], [.X, X.]], iterations: 2}}\n"
		carve = "seed: menger\niterations: %d\nshape: {carve: {seed: %s, iterations: %d}}\n"
	)
	for name, c := range map[string]struct {
		before, after string
		place         grow.ID
		edit          func(*grow.Fractal)
	}{
		"a cell": {"seed: menger\niterations: 2\n", "seed: [.XX, X.X, XXX]\niterations: 2\n", "",
			func(f *grow.Fractal) { f.Grids[0][0] = ".XX" }},
		"a second seed": {"seed: menger\niterations: 2\n", "seed: [menger, sierpinski]\niterations: 2\n", "",
			func(f *grow.Fractal) { f.Grids = append(f.Grids, grow.Grid{"X.", "XX"}) }},
		"a painting's own seed": {fmt.Sprintf(two, "vicsek"), fmt.Sprintf(two, "[XX., XXX, .X.]"), "back",
			func(f *grow.Fractal) { f.Grids[0][0] = "XX." }},
		"default colors": {"seed: menger\niterations: 2\n",
			"seed: menger\niterations: 2\nfaces: {front: {background: blue, hole: [white, red]}}\n", "",
			func(f *grow.Fractal) { f.Colorings[0].Colors = append(f.Colorings[0].Colors, cube.Red) }},
		"a new rule and start": {fmt.Sprintf(rules, "red", "red: [RW, RR]", ""),
			fmt.Sprintf(rules, "white", "red: [RW, RR], white: [WR, WW]", ""), "",
			func(f *grow.Fractal) { f.Grids[0][0], f.Start = "WR", cube.White }},
		"recolored rules": {fmt.Sprintf(rules, "red", "red: [RW, RR]", ", recolor: {red: blue}"),
			fmt.Sprintf(rules, "blue", "blue: [BW, BR]", ""), "",
			func(f *grow.Fractal) { f.Grids[cube.Blue-1][1] = "BR" }},
		"a solid seed": {fmt.Sprintf(solid, "X."), fmt.Sprintf(solid, "XX"), "",
			func(f *grow.Fractal) { f.Grids[0][0] = "XX" }},
		"a carving's seed": {fmt.Sprintf(carve, 2, "menger", 1), fmt.Sprintf(carve, 2, "[XXX, XXX, X.X]", 1), "carving",
			func(f *grow.Fractal) { f.Grids[0] = grow.Grid{"XXX", "XXX", "X.X"} }},
		"colors follow a carving": {fmt.Sprintf(carve, 3, "menger", 2), fmt.Sprintf(carve, 2, "menger", 1), "carving",
			func(f *grow.Fractal) { f.Iterations = 1 }},
		"a larger seed in a box": {"seed: menger\niterations: 2\nshape: {box: [3, 3, 3]}\n",
			"seed: [XXXX, X..X, X..X, XXXX]\nshape: {box: [3, 3, 3]}\n", "",
			func(f *grow.Fractal) { f.Grids[0] = grow.Grid{"XXXX", "X..X", "X..X", "XXXX"} }},
	} {
		const comment = "# mine\n"
		got := growChanged(t, growEdited(t, comment+c.before, c.place, c.edit))
		cubes := func(text string) []design.Cube { return slices.Collect(growParsed(t, text).Layout().All()) }
		if !slices.Equal(cubes(got.Text), cubes(c.after)) ||
			!strings.HasPrefix(got.Text, comment) || got.Question != "" {
			t.Errorf("%s: got %+v", name, got)
		}
		changesMore := strings.Contains(name, "follow") || strings.Contains(name, "larger")
		if changesMore != (got.Notes != nil) {
			t.Errorf("%s: the notes are %q", name, got.Notes)
		}
	}
}

func TestTheDimensionsAreThoseOfCheck(t *testing.T) {
	pascal := gallerySource(t, "pascal").Text
	want, got := growParsed(t, pascal).ColorDimensions(), growViewOf(t, pascal, "").Dimensions
	differs := func(d grow.Dimension) bool { return d.Text != want[d.Color].String() }
	if len(got) != 3 || slices.ContainsFunc(got, differs) {
		t.Errorf("got %v, want %v", got, want)
	}
	for place, want := range map[grow.ID]string{"carving": "ln 20 / ln 3", "left": "ln 8 / ln 3"} {
		got := growViewOf(t, gallerySource(t, "carved-sponge").Text, place).Dimensions
		if !strings.HasPrefix(got[0].Text, want) {
			t.Errorf("%s: got %v", place, got)
		}
	}
}

func TestHandPaintingIsKeptInPlaceOrAskedAbout(t *testing.T) {
	const text = "seed: menger\niterations: 2\n" +
		"overrides: [{at: [0, 0, 0], front: red}, {at: [2, 2, 0], front: green}]\n"
	overrides := func(text string) int { return len(growParsed(t, text).Spec().Overrides) }
	kept := growChanged(t, growEdited(t, text, "", func(f *grow.Fractal) { f.Grids[0][0] = "X.X" }))
	if kept.Question != "" || overrides(kept.Text) != 2 {
		t.Errorf("with the same shape, got %+v", kept)
	}
	for iterations, fitting := range map[int]int{1: 1, 3: 2} {
		got := growChanged(t, growEdited(t, text, "", func(f *grow.Fractal) { f.Iterations = iterations }))
		if !strings.Contains(got.Question, "2 faces") || overrides(got.Text) != 0 || overrides(got.Keeping) != fitting {
			t.Errorf("at iteration %d, got %+v", iterations, got)
		}
	}
}

func TestAFractalThatIsNotValidGetsTheReason(t *testing.T) {
	for want, c := range map[string]struct {
		text string
		grid grow.Grid
	}{
		"a seed needs at least one background cell": {"seed: menger\n", grow.Grid{"..", ".."}},
		"a seed must be square":                     {"seed: menger\n", grow.Grid{"XXX", "X"}},
		"this carving leaves nothing":               {"shape: {carve: {seed: menger}}\n", grow.Grid{"X.", ".."}},
		"these grids are not":                       {"seed: menger\n", grow.Grid{"XQ", "XX"}},
	} {
		request := growEdited(t, c.text, "", func(f *grow.Fractal) { f.Grids[0] = c.grid })
		failure := try(t, &Engine{}, "grow.change", request).Failure
		if failure == nil || !strings.HasPrefix(failure.Message, want) {
			t.Errorf("got %+v, want %q", failure, want)
		}
	}
}

func TestEveryClassicCanBeBuiltAndGrown(t *testing.T) {
	testkit.Long(t)
	for _, text := range []string{
		"faces: {front: {stickers: [RRR, RWR, RRR]}}\n",
		"shape: {box: [3, 4, 3]}\n",
		"shape: {box: [3, 3, 3]}\nfaces: {up: red}\nsuppress: [white]\n",
		"seed: menger\nsuppress: [blue, white]\ninventory: {standard: 30}\n",
		gallerySource(t, "menger").Text,
	} {
		s, old := source{"d.yaml", text}, growParsed(t, text)
		_, wasWall := old.Layout().Wall()
		for _, classic := range ask[[]grow.Classic](t, &Engine{}, "grow.classics", s) {
			got := ask[growResult](t, &Engine{}, "grow.useClassic", growClassicRequest{s, classic.Name})
			d := growParsed(t, got.Text)
			if !parity.Check(d).Buildable || len(growViewOf(t, got.Text, "").Stages) < 2 || d.Name != old.Name {
				t.Errorf("%s: got %+v", classic.Name, got)
			}
			isReshaped := !wasWall && (d.Layout().Count() != old.Layout().Count() || d.Layout().Size() != old.Layout().Size())
			if isReshaped && !strings.Contains(got.Question, "turn the sculpture") ||
				slices.Equal(d.Suppress, old.Suppress) == strings.Contains(got.Question, "suppressed") {
				t.Errorf("%s does not ask as it should: %+v", classic.Name, got)
			}
		}
	}
}

func TestAClassicAsksAboutAllThatItReplaces(t *testing.T) {
	menger := gallerySource(t, "menger").Text
	for _, c := range []struct{ text, classic, want string }{
		{menger, "Cross", ""},
		{menger, "Quilt", "It needs orange, which would no longer be suppressed."},
		{"seed: menger\n", "Pascal", ""},
		{"shape: 9x9x1\nfaces: {front: white}\n", "Carpet", ""},
		{"shape: 9x9x1\nfaces: {front: red}\n", "Carpet", "The fractal would replace 1 filled side (front)."},
		{"shape: 3x3x3\nfaces: {up: red, left: blue}\n", "Cross", "The fractal would replace 2 filled sides (up and left)."},
		{"seed: [XX, .X]\n", "Cross", "The fractal would replace the seed that you drew."},
		{"faces: {front: {stickers: [RRR, RWR, RRR]}}\n", "Cross", "The fractal would replace the picture."},
		{"shape: 4x5x1\nfaces: {front: white}\n", "Carpet", "It would turn the wall of 4×5 cubes into a wall of 9×9 cubes."},
		{"shape: {pyramid: {steps: [3, 1]}}\n", "Sponge", "It would turn the sculpture of 10 cubes into a sculpture of 400 cubes."},
		{"seed: menger\ninventory: {standard: 1}\n", "Sponge", "It would turn the wall of 1×1 cubes into a sculpture of 400 cubes. " +
			"With your inventory it cannot be built: the inventory is 399 cubes short."},
	} {
		got := ask[growResult](t, &Engine{}, "grow.useClassic", growClassicRequest{source{"d.yaml", c.text}, c.classic})
		if got.Question != c.want {
			t.Errorf("%s on\n%sasks %q, want %q", c.classic, c.text, got.Question, c.want)
		}
	}
}

func TestAClassicKeepsASculpturesColorsIfItCan(t *testing.T) {
	s := gallerySource(t, "menger")
	got := ask[growResult](t, &Engine{}, "grow.useClassic", growClassicRequest{s, "Cross"})
	if want := strings.Replace(s.Text, "seed: menger", "seed: vicsek", 1); got.Text != want {
		t.Errorf("got\n%s", got.Text)
	}
}

func TestEverySeedOfTheAtlasCanBePutOnABlock(t *testing.T) {
	s, number := source{"d.yaml", "# mine\nseed: menger\niterations: 2\nshape: cube\n"}, 0
	for _, group := range ask[[]grow.SeedGroup](t, &Engine{}, "grow.atlas", struct{}{}) {
		for _, seed := range group.Seeds {
			if number++; number%10 != 5 {
				continue
			}
			got := ask[growResult](t, &Engine{}, "grow.useClassic", growClassicRequest{s, seed.Name})
			d := growParsed(t, got.Text)
			seeds, iterations := d.Fractal()
			if !parity.Check(d).Buildable || d.Layout().Count() != 27 || iterations != 2 || got.Question != "" ||
				seeds[0].String() != atlas.Seeds()[number-1].Fractal()[0].String() {
				t.Errorf("%s: got %+v", seed.Name, got)
			}
		}
	}
	if number != 101 {
		t.Errorf("%d seeds", number)
	}
}

func TestMendingGivesABuildableDesignOrSaysWhyNot(t *testing.T) {
	const drawn = "# mine\nseed: [XX., .X., ..X]\niterations: 2\nshape: cube\n"
	got := ask[growResult](t, &Engine{}, "grow.mend", source{"d.yaml", drawn})
	if !strings.HasPrefix(got.Text, drawn) || !parity.Check(growParsed(t, got.Text)).Buildable {
		t.Errorf("got %+v", got)
	}
	const hopeless = drawn + "suppress: [red, orange, blue, green]\n"
	got = ask[growResult](t, &Engine{}, "grow.mend", source{"d.yaml", hopeless})
	if got.Text != hopeless || !strings.Contains(got.Notes[0], "No coloring") {
		t.Errorf("got %+v", got)
	}
}
