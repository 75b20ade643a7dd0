package studio

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// photoBench holds a work as the page does, and the settings and photos for its next mosaic.
type photoBench struct {
	testing.TB
	engine   *Engine
	settings settings.Mosaic
	photos   photoFiles
	work     photoWork
	isAnew   bool
	made     photoMade
}

func newPhotoBench(t testing.TB, picture image.Image, cubes string) *photoBench {
	b := &photoBench{TB: t, engine: &Engine{}}
	first := photoOpened(t, b.engine, picture)
	b.work, b.settings, b.photos = first.Work, first.Settings, first.Photos
	b.settings.Cubes = cubes
	b.remake("")
	return b
}

func smallPhotoBench(t testing.TB) *photoBench {
	b := newPhotoBench(t, testkit.Scene(1, 120, 90), "4x3")
	b.settings.Style = "portrait" // which has no green
	b.remake("")
	return b
}

// remake changes the work, unless it returns a question.
func (b *photoBench) remake(hand revise.HandRule) *photoQuestion {
	b.Helper()
	made := ask[photoMade](b, b.engine, "photo.make", photoMakeRequest{b.work, b.settings, b.photos, hand, b.isAnew})
	if made.Question == nil {
		b.work.Text, b.work.Photos, b.made = made.Text, maps.Clone(b.photos), made
	}
	return made.Question
}

// reopen learns the settings and the facts from the text alone, as a page does.
func (b *photoBench) reopen() (*photoRecord, photoFacts) {
	b.Helper()
	record := ask[photoView](b, b.engine, "photo.view", b.work.source).Mosaic
	b.settings = record.Settings
	return record, ask[photoFacts](b, b.engine, "photo.facts", b.work)
}

// unpainted returns the text that the settings give from nothing.
func (b *photoBench) unpainted() string {
	return ask[photoMade](b, b.engine, "photo.make", photoMakeRequest{Settings: b.settings, Photos: b.photos}).Text
}

func (b *photoBench) design(text string) *design.Design {
	b.Helper()
	d, err := design.Parse("me.yaml", []byte(text))
	if err != nil {
		b.Fatal(err)
	}
	return d
}

func (b *photoBench) edit(change func(spec *design.Spec)) {
	b.Helper()
	d := b.design(b.work.Text)
	spec := d.Spec()
	change(&spec)
	_, text, err := d.Edit(spec)
	if err != nil {
		b.Fatal(err)
	}
	b.work.Text = string(text)
}

// paint leaves a sticker as it is for a dash.
func (b *photoBench) paint(at design.Position, f cube.Face, letters string) {
	c, _ := b.design(b.work.Text).Layout().At(at)
	stickers := c.Face(f)
	for i, letter := range letters {
		if letter != '-' {
			stickers[i], _ = cube.ColorOfLetter(letter)
		}
	}
	b.edit(func(spec *design.Spec) {
		spec.Overrides = append(spec.Overrides, design.Override{At: at, Face: f, Stickers: stickers})
	})
}

func (b *photoBench) face(text string, at design.Position, f cube.Face) (letters string) {
	c, _ := b.design(text).Layout().At(at)
	for _, color := range c.Face(f) {
		letters += string(color.Letter())
	}
	return letters
}

func TestASliderKeepsWhatWasDoneByHand(t *testing.T) {
	b := smallPhotoBench(t)
	b.settings.Colors = []string{"white", "yellow"} // any picture in these goes with a red top
	b.remake("")
	b.paint(design.Position{1, 1, 0}, cube.Front, "G----G")
	b.paint(design.Position{3, 0, 0}, cube.Back, "----R")
	b.edit(func(spec *design.Spec) {
		spec.Paintings[0].Rows[8][0] = cube.Green
		spec.Paintings = append(spec.Paintings, design.Painting{
			Kind: design.PlainPainting, Faces: []cube.Face{cube.Up}, Colors: []cube.Color{cube.Red},
		})
	})
	b.work.Text += "name: Grandma # for her birthday\nsuppress: [orange]\n"
	const painted = 2 + 1 + 1 + 4*9
	if _, facts := b.reopen(); facts.Hand.Stickers != painted {
		t.Errorf("%d stickers count as painted", facts.Hand.Stickers)
	}
	b.settings.Brightness, b.settings.Palette = new(40), []string{"bright"}
	if question := b.remake(""); question != nil || b.made.Facts.Hand.Stickers != painted {
		t.Fatalf("got %+v, and %+v", question, b.made.Facts.Hand)
	}
	fresh := b.design(b.unpainted())
	want := fresh.Paintings()[0]
	want.Rows[3][3], want.Rows[4][5], want.Rows[8][0] = cube.Green, cube.Green, cube.Green
	got := b.design(b.work.Text)
	if !slices.Equal(photoDigits(got.Paintings()[0]), photoDigits(want)) || !slices.Equal(b.made.View.Front, photoDigits(want)) {
		t.Errorf("the front is not the new picture with three green stickers:\n%s", b.work.Text)
	}
	if b.face(b.work.Text, design.Position{3, 0, 0}, cube.Back) != "....R...." ||
		b.face(b.work.Text, design.Position{0, 2, 0}, cube.Up) != "RRRRRRRRR" {
		t.Errorf("the other sides are lost:\n%s", b.work.Text)
	}
	for _, hand := range []revise.HandRule{"", revise.DropHandEdits} {
		b.remake(hand)
		got = b.design(b.work.Text)
		if got.Name != "Grandma" || len(got.Suppress) != 1 || got.Palette != fresh.Palette ||
			!strings.Contains(b.work.Text, "# for her birthday") || !strings.Contains(b.work.Text, "brightness: 40") {
			t.Errorf("with %q:\n%s", hand, b.work.Text)
		}
	}
	if b.made.View.Back != nil || !slices.Equal(b.made.View.Front, photoDigits(fresh.Paintings()[0])) || b.made.Facts.Hand.Stickers != 0 {
		t.Errorf("something was not dropped:\n%s", b.work.Text)
	}
}

func TestAStrokeOutlastsAPictureThatMatchesIt(t *testing.T) {
	b := smallPhotoBench(t)
	at := design.Position{1, 1, 0}
	b.settings.Brightness = new(-100)
	b.remake("")
	b.paint(at, cube.Front, "WWWWWWWWW")
	b.settings.Brightness = new(100)
	b.remake("")
	if made := b.face(b.unpainted(), at, cube.Front); !strings.Contains(made, "W") {
		t.Fatalf("the light picture has %s, which proves nothing", made)
	}
	b.settings.Brightness = new(-100)
	b.remake("")
	if got := b.face(b.work.Text, at, cube.Front); got != "WWWWWWWWW" {
		t.Errorf("got %s", got)
	}
}

func TestHandEditsThatWouldBeSpoiledAreAskedAbout(t *testing.T) {
	testkit.Long(t)
	at := design.Position{1, 1, 0}
	for name, c := range map[string]struct {
		change func(b *photoBench)
		want   photoQuestion
	}{
		"size":         {func(b *photoBench) { b.settings.Cubes = "3x4" }, photoQuestion{photoHandEdits{Stickers: 1}, revise.NoPlace, false}},
		"frame":        {func(b *photoBench) { b.settings.Crop = "0,0,40,30" }, photoQuestion{photoHandEdits{Stickers: 1}, revise.Moved, true}},
		"border, anew": {func(b *photoBench) { b.settings.Border, b.isAnew = new(1), true }, photoQuestion{photoHandEdits{Stickers: 1}, revise.Moved, true}},
		"photo": {
			func(b *photoBench) {
				b.photos[photoFront] = photoUploaded(t, b.engine, "me.png", testkit.Scene(2, 120, 90))
			},
			photoQuestion{photoHandEdits{Stickers: 1}, revise.Moved, true},
		},
		"photo, anew": {
			func(b *photoBench) {
				b.photos[photoFront], b.isAnew = photoUploaded(t, b.engine, "me.png", testkit.Scene(2, 120, 90)), true
			},
			photoQuestion{photoHandEdits{Stickers: 1}, revise.Moved, true},
		},
		"cubes": {
			func(b *photoBench) { b.edit(func(spec *design.Spec) { spec.Shape.Size[2] = 2; spec.Overrides = nil }) },
			photoQuestion{photoHandEdits{Reshaped: true}, revise.NoPlace, false},
		},
		"a back that goes": {func(b *photoBench) {
			b.settings.OppositeBack = true
			b.remake("")
			b.paint(design.Position{}, cube.Back, ".")
			b.settings.OppositeBack = false
		}, photoQuestion{photoHandEdits{Stickers: 2}, revise.NoPlace, false}},
		"a back that comes": {func(b *photoBench) {
			b.paint(design.Position{}, cube.Back, "R")
			b.settings.OppositeBack = true
		}, photoQuestion{photoHandEdits{Stickers: 2}, revise.Moved, true}},
	} {
		b := smallPhotoBench(t)
		b.paint(at, cube.Front, "G")
		c.change(b)
		if got := b.remake(""); got == nil || *got != c.want {
			t.Errorf("%s: got %+v", name, got)
		}
		asked := b.remake(revise.KeepHandEdits) != nil
		if asked == c.want.CanKeep || c.want.CanKeep && b.face(b.work.Text, at, cube.Front)[0] != 'G' {
			t.Errorf("%s, kept:\n%s", name, b.work.Text)
		}
		if b.remake(revise.DropHandEdits) != nil || !slices.Equal(b.made.View.Front, photoDigits(b.design(b.unpainted()).Paintings()[0])) {
			t.Errorf("%s, dropped:\n%s", name, b.work.Text)
		}
	}
}

func TestANameAloneIsNoReasonToAsk(t *testing.T) {
	b := smallPhotoBench(t)
	b.work.Text = "name: Grandma\n" + b.work.Text
	b.settings.Cubes = "5x5"
	if question := b.remake(""); question != nil || b.design(b.work.Text).Name != "Grandma" {
		t.Errorf("got %+v:\n%s", question, b.work.Text)
	}
}

func TestCubesSetInTheTextCountForTheNextMosaicUntilThePanelSetsOthers(t *testing.T) {
	b := smallPhotoBench(t)
	b.edit(func(spec *design.Spec) { spec.CubeSizeMM, spec.Scheme = 30, cube.Japanese() })
	if record, _ := b.reopen(); b.settings.CubeSize != "30mm" || b.settings.Scheme != "japanese" || record.IsEdited {
		t.Errorf("the panel is shown %+v", record)
	}
	edited := b.work
	b.settings.Cubes, b.settings.Size = "", "30x15cm"
	b.remake("")
	d := b.design(b.work.Text)
	if size := d.Layout().Size(); size[0] != 10 || size[1] != 5 || d.CubeSizeMM != 30 || d.Scheme != cube.Japanese() {
		t.Errorf("30 by 15 cm in Japanese cubes of 30 mm gave\n%s", b.work.Text)
	}

	b.work, b.settings.CubeSize, b.settings.Scheme = edited, "", ""
	b.remake("")
	if d := b.design(b.work.Text); d.CubeSizeMM != 57 || d.Scheme != cube.Western() {
		t.Errorf("setting the usual cubes gave %v ones of %v mm", d.Scheme, d.CubeSizeMM)
	}
}
