package revise

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/mosaic"
	"github.com/cubeloom/cubeloom/parity"
)

// bench holds a design's text, as a folder would.
type bench struct {
	*testing.T
	text   string
	photos [6]Photo
}

func scene(seed uint64) Photo {
	photo, _ := mosaic.NewPhoto(testkit.Scene(seed, 90, 90))
	return Photo{photo, fmt.Sprint(seed)}
}

// newBench draws in a style without green, so that green can only be paint.
func newBench(t *testing.T, s settings.Mosaic) *bench {
	b := &bench{T: t}
	s.Photo, s.Style, b.photos[cube.Front] = "me.png", "bands", scene(1)
	if s.Back != "" {
		b.photos[cube.Back] = scene(2)
	}
	result, err := Make(t.Context(), Request{Settings: s, Photos: b.photos})
	if err != nil {
		t.Fatal(err)
	}
	b.text = string(result.Content)
	return b
}

func (b *bench) try(change func(*Request)) error {
	old, err := Read("me.yaml", []byte(b.text))
	if err != nil {
		return err
	}
	r := Request{Old: old, Settings: old.Settings, Photos: b.photos}
	change(&r)
	result, err := Make(b.Context(), r)
	if err == nil {
		b.text = string(result.Content)
	}
	return err
}

func (b *bench) again(change func(*Request)) {
	b.Helper()
	if err := b.try(change); err != nil {
		b.Fatal(err)
	}
}

func (b *bench) wantConflict(cause Cause, canKeep bool, change func(*Request)) {
	b.Helper()
	err := b.try(change)
	if c, ok := errors.AsType[*Conflict](err); !ok || c.Cause != cause || c.CanKeep != canKeep {
		b.Fatalf("want %s, got %v", cause, err)
	}
}

func (b *bench) design() *design.Design {
	b.Helper()
	d, err := design.Parse("me.yaml", []byte(b.text))
	if err != nil {
		b.Fatal(err)
	}
	return d
}

func (b *bench) front() [][]cube.Color { return b.design().Paintings()[0].Rows }

func (b *bench) replace(pattern, with string) {
	b.Helper()
	changed := regexp.MustCompile("(?m)"+pattern).ReplaceAllString(b.text, with)
	if changed == b.text {
		b.Fatalf("%s changes nothing in\n%s", pattern, b.text)
	}
	b.text = changed
}

// paint retypes the first letters of the front.
func (b *bench) paint(letters string) {
	b.replace(fmt.Sprintf(`(front:\s+stickers: \|\s+)\w{%d}`, len(letters)), "${1}"+letters)
}

// wantFront compares with a first mosaic of these settings, painted alike.
func (b *bench) wantFront(s settings.Mosaic, letters string) {
	b.Helper()
	fresh := newBench(b.T, s)
	if letters != "" {
		fresh.paint(letters)
	}
	if !slices.EqualFunc(b.front(), fresh.front(), slices.Equal) {
		b.Errorf("got\n%s\nwant the front of\n%s", b.text, fresh.text)
	}
}

func lighter(r *Request) { r.Settings.Brightness = new(40) }

func with(rule HandRule, change func(*Request)) func(*Request) {
	return func(r *Request) { r.Hand = rule; change(r) }
}

func TestAllThatWasNotAskedToChangeStays(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "3x3x3"})
	b.paint("GG")
	own := "# for Ann\nname: Grandma  # her birthday\ninventory: {standard: 99}\npalette: {red: AA0011}\nlabels: {blue: black}\n" +
		"cube: {size_mm: 30, weight_g: 20}\npaste: yes\nhollow: yes\nx-price: 900\n" +
		"schemes:\n  mine: {up: W, down: B, front: G, back: Y, right: O, left: R}\nscheme: mine\n"
	b.replace(`^scheme: western\n`, own)
	b.replace(`\n`, "\r\n")
	b.again(lighter)
	b.again(func(r *Request) { r.Settings.Contrast = new(5) })
	if !strings.Contains(b.text, strings.ReplaceAll(own, "\n", "\r\n")) || strings.Count(b.text, "\n") != strings.Count(b.text, "\r\n") ||
		b.front()[0][1] != cube.Green || !strings.Contains(b.text, "  brightness: 40\r\n") {
		t.Errorf("got\n%s", b.text)
	}
}

func TestSettingsThatWereEditedInTheFileTakeEffect(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "4x4"})
	b.paint("G")
	b.replace(`^  cubes: 4x4$`, "$0\n  brightness: 40\n  scheme: japanese\n  cube-size: 30\n  palette: {red: AA0011}")
	b.again(func(*Request) {})
	b.wantFront(settings.Mosaic{Cubes: "4x4", Brightness: new(40), Palette: []string{"red=AA0011"}}, "G")
	if d := b.design(); d.Scheme != cube.Japanese() || d.CubeSizeMM != 30 || d.Palette[cube.Red].R != 0xAA {
		t.Errorf("got\n%s", b.text)
	}
	b.replace(`^scheme: japanese`, "scheme: western")
	if b.again(func(*Request) {}); strings.Contains(b.text, "japanese") {
		t.Errorf("got\n%s", b.text)
	}
	for _, wrong := range []string{"contrast: 101", "frame: round"} {
		b := *b
		b.replace(`^  cubes: 4x4$`, "$0\n  "+wrong)
		if err := b.try(lighter); err == nil || !strings.HasPrefix(err.Error(), "me.yaml:6:") {
			t.Errorf("%s gives %v", wrong, err)
		}
	}
}

func TestSettingsAloneMakeAMosaic(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "1x1"})
	b.text = "mosaic: {photo: me.png, cubes: 16, style: bands}"
	b.again(lighter)
	b.wantFront(settings.Mosaic{Cubes: "4x4", Brightness: new(40)}, "")
}

func TestTheWallKeepsItsSizeUntilAnotherIsAskedFor(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "64"})
	size := func() [3]int { return b.design().Layout().Size() }
	b.again(func(r *Request) { r.Settings.Text = "Hi" })
	b.again(lighter)
	if size() != [3]int{8, 8, 1} || !strings.Contains(b.text, "cubes: 64\n") {
		t.Errorf("it is %v", size())
	}
	if b.again(func(r *Request) { r.Refit = true }); size() == [3]int{8, 8, 1} {
		t.Error("the caption would not have changed the size")
	}
	b.replace(`cubes: 64`, "cubes: 100")
	if b.again(lighter); size()[0]*size()[1] < 90 {
		t.Errorf("it is %v", size())
	}
}

func TestPaintingSurvivesAReleaseThatDrawsDifferently(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "4x4"})
	b.paint("GG")
	b.again(func(r *Request) {
		r.Draw = func(ctx context.Context, o mosaic.Options) (*mosaic.Mosaic, error) {
			o.Contrast = 80
			return mosaic.Make(ctx, o)
		}
		lighter(r)
	})
	b.wantFront(settings.Mosaic{Cubes: "4x4", Brightness: new(40), Contrast: new(80)}, "GG")
}

func TestPaintOutlastsADrawingOfItsColor(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "4x4", Colors: []string{"blue", "red"}})
	b.paint("GGG")
	b.again(func(r *Request) { r.Settings.Colors = []string{"green", "white"}; r.Settings.Brightness = new(-100) })
	if old, _ := Read("me.yaml", []byte(b.text)); old.Drawing.Painted == nil {
		t.Fatal("no green was drawn there, which proves nothing")
	}
	b.again(func(r *Request) { r.Settings.Colors, r.Settings.Brightness = nil, nil })
	b.wantFront(settings.Mosaic{Cubes: "4x4"}, "GGG")
}

func TestPaintingThatCannotBeKept(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "4x4"})
	b.paint("G")
	closer, larger := func(r *Request) { r.Settings.Crop = "0,0,40,40" }, func(r *Request) { r.Settings.Cubes = "5x5" }
	b.wantConflict(Moved, true, closer)
	b.wantConflict(Moved, true, func(r *Request) { r.Photos[cube.Front] = scene(2) })
	b.again(with(KeepHandEdits, closer))
	b.wantFront(settings.Mosaic{Cubes: "4x4", Crop: "0,0,40,40"}, "G")
	b.wantConflict(NoPlace, false, with(KeepHandEdits, larger))
	b.again(with(DropHandEdits, larger))
	b.wantFront(settings.Mosaic{Cubes: "5x5", Crop: "0,0,40,40"}, "")
}

func TestPaintedCubesOfTwoSidesStayBuildable(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "2x2", Back: "cat.png", Colors: []string{"red", "orange"}})
	// A green edge is painted. A picture in green and blue will need all four of those.
	b.text += "overrides: [{at: [0, 0, 0], front: -G-------}]\n"
	if !parity.Check(b.design()).Buildable {
		t.Fatal("it cannot be built to start with")
	}
	painted, _ := b.design().Layout().At(design.Position{})
	other := func(r *Request) { r.Settings.Colors = []string{"green", "blue"} }
	b.wantConflict(Unbuildable, true, other)
	b.again(with(KeepHandEdits, other))
	if now, _ := b.design().Layout().At(design.Position{}); now.Stickers() != painted.Stickers() || !parity.Check(b.design()).Buildable {
		t.Errorf("got\n%s", b.text)
	}
}

func TestAPaintedCubeThatCannotTakeANewBackGetsNone(t *testing.T) {
	b := newBench(t, settings.Mosaic{Cubes: "2x2"})
	b.paint("GGG")
	b.text += "overrides: [{at: [0, 0, 0], front: ----G----}]\n"
	backed := func(r *Request) { r.Settings.OppositeBack = true }
	b.wantConflict(Unbuildable, true, backed)
	if b.again(with(KeepHandEdits, backed)); !parity.Check(b.design()).Buildable || len(b.design().Paintings()) != 2 {
		t.Errorf("got\n%s", b.text)
	}
}

// The file is as a user may have it, and must never be written again.
func TestAStoredDrawingIsRead(t *testing.T) {
	stored, err := os.ReadFile("testdata/stored.yaml")
	if err != nil {
		t.Fatal(err)
	}
	old, err := Read("me.yaml", stored)
	if err != nil {
		t.Fatal(err)
	}
	if edits, _ := old.HandEdits(); edits.Stickers() != 2 || old.Fingerprint(cube.Front) != "1" || old.EditedCameTo() != nil {
		t.Errorf("it has %d painted stickers, and the drawing %+v", edits.Stickers(), old.Drawing)
	}
	b := &bench{t, string(stored), [6]Photo{cube.Front: scene(1)}}
	if b.again(func(*Request) {}); !slices.EqualFunc(b.front(), old.Design.Paintings()[0].Rows, slices.Equal) {
		t.Errorf("it became\n%s", b.text)
	}
}

func TestAFileWithoutItsDrawing(t *testing.T) {
	for pattern, rest := range map[string]string{`^  came_to:\n(    .*\n)+`: "", `(drawn: ".{40})....`: "$1"} {
		b := newBench(t, settings.Mosaic{Cubes: "4x4"})
		b.replace(pattern, rest)
		b.again(lighter)
		b.paint("G")
		b.replace(pattern, rest)
		b.wantConflict(Untold, true, lighter)
		b.again(with(KeepHandEdits, func(r *Request) { r.Settings.Brightness = nil }))
		b.wantFront(settings.Mosaic{Cubes: "4x4"}, "G")
	}
}

func TestAFileOfAnEarlierRelease(t *testing.T) {
	released := func(flags string) *bench {
		b := newBench(t, settings.Mosaic{Cubes: "4x4"})
		b.replace(`(?s)\A.*^scheme: western`, "#   cubeloom mosaic ../private/me.png --cubes 16 --style bands"+flags+"\n# mine\nscheme: japanese")
		b.paint("G")
		return b
	}
	b := released("")
	b.again(func(r *Request) { r.Settings.Photo = "me.png"; lighter(r) })
	b.wantFront(settings.Mosaic{Cubes: "4x4", Brightness: new(40)}, "G")
	if !strings.HasPrefix(b.text, "# mine\nscheme: japanese\n") || strings.Contains(b.text, "private") {
		t.Errorf("got\n%s", b.text)
	}
	released(" --contrast 80").wantConflict(Untold, true, lighter)
}
