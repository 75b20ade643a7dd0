package mosaic

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func mustMake(t *testing.T, o Options) *Mosaic {
	t.Helper()
	m, err := Make(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// revised makes a mosaic again with a change. It returns the cubes that differ, and checks that the note counts them.
func revised(t *testing.T, old *Mosaic, change func(o *Options)) (m *Mosaic, changed []design.Position) {
	t.Helper()
	o := old.Options
	o.Earlier = &Earlier{old.Design, old.Record()}
	change(&o)
	m = mustMake(t, o)
	if m.Design.Layout().Size() != old.Design.Layout().Size() {
		t.Fatalf("the size went from %v to %v", old.Design.Layout().Size(), m.Design.Layout().Size())
	}
	for now := range m.Design.Layout().Surface() {
		if before, ok := old.Design.Layout().At(now.At); !ok || before.Stickers() != now.Stickers() {
			changed = append(changed, now.At)
		}
	}
	if note := outcome(m); note != "" && !o.Shaped && !strings.HasSuffix(note, "with "+words.Count(len(changed), "cube")+" changed") {
		t.Errorf("%d cubes changed, but: %s", len(changed), note)
	}
	return m, changed
}

func outcome(m *Mosaic) string {
	if i := slices.IndexFunc(m.Notes, func(n Note) bool { return n.Topic == Revised || n.Topic == DrawnAnew }); i >= 0 {
		return m.Notes[i].Text
	}
	return ""
}

func frontOf(m *Mosaic) [][]cube.Color { return m.Design.Paintings()[0].Rows }

func patched(picture *image.RGBA, patch image.Rectangle, c color.Color) *image.RGBA {
	other := &image.RGBA{Pix: slices.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
	draw.Draw(other, patch, image.NewUniform(c), image.Point{}, draw.Src)
	return other
}

// saved returns a picture as a JPEG at so many percent of its size.
func saved(t *testing.T, picture image.Image, percent int) *Photo {
	resized := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size().Mul(percent).Div(100)})
	draw.CatmullRom.Scale(resized, resized.Rect, picture, picture.Bounds(), draw.Src, nil)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, resized, &jpeg.Options{Quality: 75}); err != nil {
		t.Fatal(err)
	}
	p, err := ParsePhoto(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func useFront(p *Photo) func(o *Options) {
	return func(o *Options) {
		for f, old := 0, o.Photos[cube.Front]; f < len(o.Photos); f++ {
			if o.Photos[f] == old {
				o.Photos[f] = p
			}
		}
	}
}

func TestARetouchShowsAndChangesOnlyTheCubesNearIt(t *testing.T) {
	const sticker = 6 // pixels
	scene, back := testkit.Scene(7, 30*sticker, 30*sticker), load(t, testkit.Scene(8, 90, 90))
	kinds := map[string]func(o *Options){
		"two sides":     func(o *Options) { o.Photos[cube.Back] = back },
		"opposite back": func(o *Options) { o.OppositeBack = true },
		"box":           func(o *Options) { o.Size[2] = 10 },
		"turns":         func(o *Options) { o.Turns = new(150) },
		"three colors":  func(o *Options) { o.ColorCount = 3 },
	}
	for _, style := range Styles()[1:] {
		kinds[style.String()] = func(o *Options) { o.Style = style }
	}
	var patches []image.Rectangle
	var photos [][2]*Photo // with a black patch, and with a white one
	for _, corner := range []image.Point{{10*sticker + 3, 13*sticker + 2}, {0, 27 * sticker}} {
		patch := image.Rect(0, 0, 3*sticker, 3*sticker).Add(corner)
		patches = append(patches, patch)
		photos = append(photos, [2]*Photo{saved(t, patched(scene, patch, color.Black), 100), saved(t, patched(scene, patch, color.White), 100)})
	}
	photo := load(t, scene)
	for name, kind := range kinds {
		o := options(photo, 10, 10)
		o.Style, o.Frame = Portrait, MiddleFrame
		kind(&o)
		old := mustMake(t, o)
		for n, patch := range patches {
			var tones [2]float64
			for shade, retouched := range photos[n] {
				m, changed := revised(t, old, useFront(retouched))
				near := image.Rectangle{patch.Min.Div(3 * sticker), patch.Min.Div(3 * sticker).Add(image.Pt(2, 2))}.Inset(-1)
				isFar := func(at design.Position) bool { return name != "box" && !image.Pt(at[0], 9-at[1]).In(near) }
				if len(changed) > 16 || slices.ContainsFunc(changed, isFar) {
					t.Errorf("%s: a patch at %v changed %v", name, patch, changed)
				}
				var under side
				for _, row := range frontOf(m)[(patch.Min.Y+sticker-1)/sticker : patch.Max.Y/sticker] {
					under.colors = append(under.colors, row[(patch.Min.X+sticker-1)/sticker:patch.Max.X/sticker]...)
				}
				tones[shade] = under.meanTone()
			}
			if tones[1]-tones[0] < 25 {
				t.Errorf("%s: a black and a white patch at %v come to tones of %.0f", name, patch, tones)
			}
		}
	}
}

func TestSavingAPhotoAgainChangesNoCube(t *testing.T) {
	scene := testkit.Scene(3, 300, 200)
	o := options(load(t, scene), 10, 10)
	old := mustMake(t, o)
	for _, percent := range []int{100, 50, 73, 160} {
		m, changed := revised(t, old, useFront(saved(t, scene, percent)))
		if changed != nil || !strings.Contains(outcome(m), "the same") {
			t.Errorf("at %d%%: %s", percent, outcome(m))
		}
	}
}

func TestARecordHasNoMoreOfAPhotoThanTheMosaicShows(t *testing.T) {
	gray := func(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }
	// The left half is dark, with a pattern that no sticker shows.
	picture := testkit.Drawn(72, 72, func(x, y int) color.RGBA {
		if x < 36 {
			return gray(uint8(x * y % 23))
		}
		return gray(uint8(x % 3 * 127))
	})
	o := options(load(t, picture), 24, 24)
	o.Style, o.Frame = Bands, MiddleFrame
	var r record
	if text := mustMake(t, o).Record(); !r.read(text) || len(text) > 2000 {
		t.Fatalf("a record of %d letters", len(text))
	}
	const shownCubes, strips = 12 * 24, 4 * 24
	if sums := r.Sides[cube.Front].Checksums; sums.Hues || len(sums.Sums) != 2*(shownCubes+strips) {
		t.Errorf("it has %d bytes of the photo, with hues %v", len(sums.Sums), sums.Hues)
	}
}

func TestARetouchOnAPlainGroundShows(t *testing.T) {
	ground := patched(testkit.Scene(3, 180, 180), image.Rect(0, 0, 180, 126), color.White)
	o := options(load(t, ground), 10, 10)
	o.Style, o.Frame = Bands, MiddleFrame
	old := mustMake(t, o)
	for x := range 10 {
		patch := image.Rect(0, 0, 18, 18).Add(image.Pt(x, x%5).Mul(18))
		_, changed := revised(t, old, useFront(saved(t, patched(ground, patch, color.Gray{uint8(10 * x)}), 100)))
		if !slices.Equal(changed, []design.Position{{x, 9 - x%5, 0}}) {
			t.Errorf("a patch at %v changed %v", patch, changed)
		}
	}
}

func TestAnotherPhotoOnOneSideLeavesTheOther(t *testing.T) {
	o := options(load(t, testkit.Scene(7, 180, 180)), 10, 10)
	o.Style, o.Photos[cube.Back] = Portrait, load(t, testkit.Scene(8, 90, 90))
	old := mustMake(t, o)
	for n, f := range []cube.Face{cube.Front, cube.Back} {
		m, _ := revised(t, old, func(o *Options) { o.Photos[f] = load(t, testkit.Scene(9, 90, 90)) })
		var changed [2]int
		for side, painting := range m.Design.Paintings() {
			before := slices.Concat(old.Design.Paintings()[side].Rows...)
			for i, c := range slices.Concat(painting.Rows...) {
				if c != before[i] {
					changed[side]++
				}
			}
		}
		if changed[n] < 300 || changed[1-n] > 0 || !strings.Contains(outcome(m), "that side is") {
			t.Errorf("%s: %v stickers changed: %s", f, changed, outcome(m))
		}
	}
}

func TestAnotherPhotoIsDrawnAnew(t *testing.T) {
	scene := testkit.Scene(3, 120, 120)
	lighter := patched(scene, image.Rectangle{}, nil)
	for i, level := range lighter.Pix {
		lighter.Pix[i] = level + (255-level)/12
	}
	old := mustMake(t, options(load(t, scene), 8, 8))
	for name, picture := range map[string]image.Image{"other": testkit.Scene(4, 120, 120), "lighter": lighter, "cut": scene.SubImage(image.Rect(0, 0, 120, 100))} {
		m, _ := revised(t, old, useFront(load(t, picture)))
		if fresh := mustMake(t, options(m.Options.Photos[cube.Front], 8, 8)); !m.looksLike(fresh) || !strings.Contains(outcome(m), "anew") {
			t.Errorf("%s: %s", name, outcome(m))
		}
	}
}

func TestTheSameSettingsKeepWhatAnotherReleaseDrew(t *testing.T) {
	o := options(load(t, testkit.Scene(3, 120, 120)), 8, 8)
	o.Text, o.Photos[cube.Back] = "HI", load(t, testkit.Scene(4, 120, 120))
	old := mustMake(t, o)
	o.Style, o.Brightness, o.Text = Ordered, 40, "HO"
	old.Design = mustMake(t, o).Design
	if m, changed := revised(t, old, func(o *Options) { o.Name = "Other" }); changed != nil || m.Record() != old.Record() {
		t.Errorf("%v changed", changed)
	}
}

func TestAnotherSchemeKeepsAOneSidedWall(t *testing.T) {
	o := options(load(t, testkit.Scene(3, 120, 120)), 8, 8)
	old := mustMake(t, o)
	o.Style, o.Brightness = Ordered, 40
	old.Design = mustMake(t, o).Design
	if _, changed := revised(t, old, func(o *Options) { o.Scheme = cube.Japanese() }); changed != nil {
		t.Errorf("%v changed", changed)
	}
}

func TestOtherTonesAreDrawnAnewInTheSameFrame(t *testing.T) {
	plain := mustMake(t, options(load(t, testkit.Scene(3, 120, 120)), 10, 10))
	m, _ := revised(t, plain, func(o *Options) { o.Brightness = 30 })
	o := plain.Options
	if o.Brightness = 30; !m.looksLike(mustMake(t, o)) {
		t.Error("it differs from a first mosaic with that brightness")
	}
	captioned, _ := revised(t, plain, func(o *Options) { o.Text = "HI" })
	if m, _ = revised(t, captioned, func(o *Options) { o.Brightness = 30 }); m.Chosen.Crop != captioned.Chosen.Crop {
		t.Errorf("the frame went from %v to %v", captioned.Chosen.Crop, m.Chosen.Crop)
	}
}

func TestTrimChangesNoStickerOfThePicture(t *testing.T) {
	tall, back := load(t, testkit.Scene(3, 120, 240)), load(t, testkit.Scene(4, 120, 120))
	for _, twoSided := range []bool{false, true} {
		o := options(tall, 12, 14)
		if o.Text, o.Style = "1987", Portrait; twoSided {
			o.Photos[cube.Back] = back
		}
		old := mustMake(t, o)
		for n, change := range []func(o *Options){
			func(o *Options) { o.Text = "1978" },
			func(o *Options) { o.TextColor = color.RGBA{200, 0, 0, 255} },
			func(o *Options) { o.Text = "Jürgen" },
			func(o *Options) { o.Text = "" },
			func(o *Options) { o.Border = 3 },
			func(o *Options) { o.Text = "HI" },
			func(o *Options) { o.Border = 0 },
		} {
			m, changed := revised(t, old, change)
			_, was := old.Placement(cube.Front)
			_, is := m.Placement(cube.Front)
			isInPicture := func(at design.Position) bool {
				return image.Rect(0, 0, 3, 3).Add(image.Pt(at[0], 13-at[1]).Mul(3)).In(was.Intersect(is))
			}
			isLeftOfSwap := func(at design.Position) bool { return n == 0 && at[0] < 6 }
			if changed == nil || slices.ContainsFunc(changed, isInPicture) || slices.ContainsFunc(changed, isLeftOfSwap) {
				t.Errorf("change %d, two sides %v: %s: %v", n, twoSided, outcome(m), changed)
			}
			old = m
		}
	}
}

func TestARetouchOnOneSideHardlyChangesTheOther(t *testing.T) {
	scene := testkit.Scene(7, 180, 180)
	o := options(load(t, scene), 10, 10)
	o.Style, o.Photos[cube.Back] = Portrait, load(t, testkit.Scene(8, 90, 90))
	old, changed := mustMake(t, o), [2]int{}
	for x := 3; x < 160; x += 31 {
		m, _ := revised(t, old, useFront(load(t, patched(scene, image.Rect(0, 0, 18, 18).Add(image.Pt(x, x)), color.White))))
		for n, painting := range m.Design.Paintings() {
			before := slices.Concat(old.Design.Paintings()[n].Rows...)
			for i, c := range slices.Concat(painting.Rows...) {
				if c != before[i] {
					changed[n]++
				}
			}
		}
	}
	if 3*changed[1] >= changed[0] {
		t.Errorf("%d stickers changed on the front, and %d on the back", changed[0], changed[1])
	}
}

func TestACaptionThatComesAndGoesLeavesNoTrace(t *testing.T) {
	plain := mustMake(t, options(load(t, testkit.Scene(3, 120, 120)), 10, 10))
	captioned, _ := revised(t, plain, func(o *Options) { o.Text = "HI" })
	if m, _ := revised(t, captioned, func(o *Options) { o.Text = "" }); !m.looksLike(plain) {
		t.Error("the picture differs")
	}
}

func TestABorderThatGoesLeavesNoMargin(t *testing.T) {
	dark := testkit.Drawn(60, 60, func(x, y int) color.RGBA { return color.RGBA{uint8(x), 0, 90, 255} })
	o := options(load(t, dark), 8, 8)
	o.Border, o.BorderColor, o.Style = 2, color.White, Nearest
	m, _ := revised(t, mustMake(t, o), func(o *Options) { o.Border = 0 })
	if slices.Contains(slices.Concat(frontOf(m)...), cube.White) || !strings.HasPrefix(outcome(m), "Only") {
		t.Errorf("%s: %v", outcome(m), frontOf(m))
	}
}

func TestAPictureIsFramedAnewRatherThanSpoiled(t *testing.T) {
	logo := options(load(t, twoDisks(color.RGBA{255, 255, 255, 255}, 4)), 14, 7)
	captioned := options(load(t, testkit.Scene(3, 240, 120)), 8, 8)
	captioned.Text = "HI"
	for text, o := range map[string]Options{"HI": logo, "": captioned} {
		m, _ := revised(t, mustMake(t, o), func(o *Options) { o.Text = text })
		if o.Text = text; !m.looksLike(mustMake(t, o)) || !strings.Contains(outcome(m), "framed and drawn anew") {
			t.Errorf("with the text %q: %s", text, outcome(m))
		}
	}
}

func TestANewCaptionKeepsToTheTurns(t *testing.T) {
	o := options(load(t, testkit.Scene(3, 120, 120)), 12, 12)
	o.Turns = new(150)
	m, changed := revised(t, mustMake(t, o), func(o *Options) { o.Text = "1987" })
	if m.Turns > 150 || len(changed) > 144/2 || strings.Contains(fmt.Sprint(m.Notes), "The limit") {
		t.Errorf("%d turns: %v", m.Turns, m.Notes)
	}
}

func TestAShapedWallGrowsByWhatIsAdded(t *testing.T) {
	red := color.RGBA{200, 20, 40, 255}
	picture := patched(image.NewRGBA(image.Rect(0, 0, 120, 120)), image.Rect(36, 24, 84, 72), red)
	o := options(load(t, picture), 10, 10)
	o.Shaped, o.Frame = true, MiddleFrame
	old := mustMake(t, o)
	o.Earlier = &Earlier{old.Design, old.Record()}
	o.Photos[cube.Front] = load(t, patched(picture, image.Rect(24, 60, 36, 72), red))
	if m := mustMake(t, o); m.Report.Cubes != old.Report.Cubes+1 || !strings.HasSuffix(outcome(m), "with 1 cube changed") {
		t.Errorf("from %d to %d cubes: %s", old.Report.Cubes, m.Report.Cubes, outcome(m))
	}
}

// storedRecord is what the first release with records wrote.
const storedRecord = `
eJyUkctq8zAQhff/Y8xa8OsWyRZkkUAvmxRaKLSELFRbjkUUO0hykzb43cskhS7SRaPFkUZHnzjDHOHdxeT7DgwjUPu1SzmBOUIT7dZ3azBMF5oWSpSaSSa4FKXUBOpo92ebF5Rr
IRSlnDItmZpoAjn6LRgtS6pKxoVWE0mFoKocCST/6cAsOeGErbCsXQKz7IYQyEmOYLuq7SPG2LV97vHwAkZRAq+4jQR2Nma8Xvju2z2b6C3s4YJAJNjK/YE5I0g0PoQEJsfBIe8P
LqRfstjo7FX/Xp8k5Y/gwHACb7barGM/dDUY2Lc+O8CgB4f17MoFBKrWVZs0bE+N7YLFRMvGhuTIheK0Ti/h7nYun5/+y+JhflPM9k1V39fF43QK40h+BomyGv99BQAA//8ZR7Bt`

func TestAStoredRecordIsStillRead(t *testing.T) {
	o := options(load(t, testkit.Scene(3, 60, 60)), 2, 2)
	o.Style = Ordered
	other := mustMake(t, o)
	o.Style, o.Earlier = Bands, &Earlier{other.Design, storedRecord}
	if m := mustMake(t, o); !m.looksLike(other) {
		t.Errorf("the stickers were not kept: %v", m.Notes)
	}
	for _, damaged := range []string{"", "me", storedRecord[:len(storedRecord)-8], strings.Replace(storedRecord, storedRecord[60:64], "AAAA", 1)} {
		o.Earlier.Record = damaged
		_, err := Make(t.Context(), o)
		if e, ok := errors.AsType[*OptionError](err); !ok || e.Field != "Earlier" {
			t.Errorf("%q: %v", damaged, err)
		}
	}
}
