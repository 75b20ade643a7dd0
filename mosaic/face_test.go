package mosaic

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

var wall = testkit.Plain(color.RGBA{150, 160, 175, 255})

// at returns the sticker at a place of the photo, for a mosaic without margins.
func (r result) at(p image.Point) (x, y int) {
	front, crop := r.pictures[cube.Front], r.Chosen.Crop
	return (p.X - crop.Min.X) * front.width / crop.Dx(), (p.Y - crop.Min.Y) * front.height / crop.Dy()
}

// around returns the darkest and the mean tone of the nine stickers at a place of the photo.
func (r result) around(p image.Point) (darkest, mean float64) {
	x, y := r.at(p)
	tones, darkest := r.pictures[cube.Front].tones(), 100
	for i := range 9 {
		tone := tones[(y+i/3-1)*r.pictures[cube.Front].width+x+i%3-1]
		darkest, mean = min(darkest, tone), mean+tone/9
	}
	return darkest, mean
}

func (r result) noted(text string) bool {
	return slices.ContainsFunc(r.Notes, func(n Note) bool { return strings.Contains(n.Text, text) })
}

// specks counts the stickers with no neighbor of their color.
func (s side) specks() (count int) {
	for i, c := range s.colors {
		alike := 0
		for n := range 9 {
			if x, y := i%s.width+n%3-1, i/s.width+n/3-1; x >= 0 && y >= 0 && x < s.width && y < s.height && s.colors[y*s.width+x] == c {
				alike++
			}
		}
		if alike == 1 {
			count++
		}
	}
	return count
}

func wantClearHead(t *testing.T, m result, s testkit.Sitter) {
	t.Helper()
	head := image.Rect(-s.Height*33/100, -s.Height*52/100, s.Height*33/100, s.Height*42/100).Add(s.Middle)
	if !head.In(m.Chosen.Crop) {
		t.Fatalf("%+v is cut by the crop %v", s, m.Chosen.Crop)
	}
	eyes, cheek := s.Features()
	_, skin := m.around(cheek)
	for _, eye := range eyes {
		if darkest, mean := m.around(eye); darkest > 40 || mean > skin-14 {
			t.Errorf("%+v has an eye of %.0f (%.0f at its darkest), on skin of %.0f", s, mean, darkest, skin)
		}
	}
}

func TestAHeadIsFramedWholeWithDarkEyes(t *testing.T) {
	testkit.Long(t)
	for name, c := range map[string]struct {
		background func(x, y int) color.RGBA
		sitter     testkit.Sitter
	}{
		"high in a tall photo": {wall, testkit.Sitter{Middle: image.Pt(250, 130), Height: 170}},
		"tilted":               {testkit.Scene(2, 400, 900).RGBAAt, testkit.Sitter{Middle: image.Pt(200, 500), Height: 200, Tilt: -25}},
		"backlit":              {testkit.Plain(color.RGBA{255, 255, 250, 255}), testkit.Sitter{Middle: image.Pt(200, 300), Height: 200, Light: 0.3}},
	} {
		m := made(t, options(load(t, testkit.Portrait(t, 400, 900, c.background, c.sitter)), 20, 30))
		wantClearHead(t, m, c.sitter)
		if m.Chosen.Style != Face || m.Chosen.Crop.Dx() > c.sitter.Height*3/2 || !m.noted("framed the head") {
			t.Errorf("%s: %+v, with the notes %v", name, m.Chosen, m.Notes)
		}
		if specks := m.pictures[cube.Front].specks(); specks > 12 {
			t.Errorf("%s has %d lone stickers", name, specks)
		}
	}
}

func TestDarkSkinStaysDarker(t *testing.T) {
	var skins [2]float64
	for i, light := range []float64{0.5, 1.1} {
		s := testkit.Sitter{Middle: image.Pt(150, 200), Height: 220, Light: light}
		m := made(t, options(load(t, testkit.Portrait(t, 300, 450, testkit.Plain(color.RGBA{235, 235, 235, 255}), s)), 20, 30))
		_, cheek := s.Features()
		_, skins[i] = m.around(cheek)
	}
	if skins[0] > skins[1]-6 {
		t.Errorf("the cheeks have the tones %.0f", skins)
	}
}

func TestAHeadStandsOutFromAWallOfItsOwnTone(t *testing.T) {
	s := testkit.Sitter{Middle: image.Pt(150, 200), Height: 220}
	m := made(t, options(load(t, testkit.Portrait(t, 300, 450, testkit.Plain(color.RGBA{70, 130, 200, 255}), s)), 20, 30))
	_, jaw := m.around(s.Middle.Add(image.Pt(-52, 50)))
	darkest, behind := m.around(s.Middle.Add(image.Pt(-80, 68)))
	if max(jaw-behind, behind-jaw) < 13 || behind-darkest > 0.01 {
		t.Errorf("the jaw has the tone %.0f, and the wall %.0f to %.0f", jaw, darkest, behind)
	}
}

func TestACoupleIsFramedTogether(t *testing.T) {
	couple := []testkit.Sitter{{Middle: image.Pt(480, 200), Height: 170}, {Middle: image.Pt(640, 230), Height: 160, Light: 0.5, Tilt: -10}}
	photo := load(t, testkit.Portrait(t, 900, 400, wall, couple...))
	m := made(t, options(photo, 40, 30))
	for _, s := range couple {
		wantClearHead(t, m, s)
	}
	if !m.noted("framed 2 heads") || m.noted("too small") || !made(t, options(photo, 8, 6)).noted("too small for 2 faces") {
		t.Errorf("the notes are %v", m.Notes)
	}
	if tall := made(t, options(photo, 10, 30)); !tall.noted("margins") || tall.Chosen.Crop.Dx() < 270 {
		t.Errorf("a tall wall has the crop %v and the notes %v", tall.Chosen.Crop, tall.Notes)
	}
}

func TestFrames(t *testing.T) {
	s := testkit.Sitter{Middle: image.Pt(150, 100), Height: 120}
	photo := load(t, testkit.Portrait(t, 300, 900, wall, s))
	for name, c := range map[string]struct {
		options   Options
		width     int // 0 for a close one
		holdsHead bool
	}{
		"another style":       {Options{Look: Look{Style: Bands}}, 300, true},
		"closed in":           {Options{Look: Look{Style: Bands}, Frame: FaceFrame}, 0, true},
		"the middle":          {Options{Frame: MiddleFrame}, 300, false},
		"a crop":              {Options{Frame: FaceFrame, Crop: image.Rect(0, 0, 250, 250)}, 250, true},
		"the whole of it all": {Options{Fit: true}, 300, true},
	} {
		o := c.options
		o.Photos[cube.Front], o.Size = photo, [3]int{15, 15}
		crop := made(t, o).Chosen.Crop
		holds := image.Rect(110, 38, 190, 150).In(crop)
		if holds != c.holdsHead || c.width != 0 && crop.Dx() != c.width || c.width == 0 && crop.Dx() > 170 {
			t.Errorf("%s: the crop is %v", name, crop)
		}
	}
	o := options(load(t, testkit.Scene(1, 90, 60)), 5, 5)
	o.Style = Face
	if m := made(t, o); !m.noted("no face was found") || m.Chosen.Crop != image.Rect(15, 0, 75, 60) {
		t.Errorf("without a face: %+v, %v", m.Chosen, m.Notes)
	}
}

func TestWhatWasChosenGivesTheSameAgain(t *testing.T) {
	o := options(load(t, testkit.Portrait(t, 400, 300, wall, testkit.Sitter{Middle: image.Pt(250, 130), Height: 170})), 10, 15)
	o.ColorCount = 3
	first := made(t, o)
	o.ColorCount, o.Colors, o.Crop, o.Style = 0, first.Chosen.Colors, first.Chosen.Crop, first.Chosen.Style
	if again := made(t, o); !again.looksLike(first.Mosaic) || len(o.Colors) != 3 || o.Colors[0] != cube.Blue {
		t.Errorf("%+v gives another mosaic", first.Chosen)
	}
}

func TestTheBackgroundIsExactAndTakesNoPart(t *testing.T) {
	s := testkit.Sitter{Middle: image.Pt(150, 200), Height: 220}
	cutOut, onAWall := testkit.Portrait(t, 300, 450, testkit.Plain(color.RGBA{}), s), testkit.Portrait(t, 300, 450, wall, s)
	for _, style := range []Style{Auto, Portrait, Diffusion, Nearest} {
		for _, picture := range []*image.RGBA{cutOut, onAWall} {
			o := options(load(t, picture), 10, 15)
			o.Style, o.Fit, o.CutOut, o.Background = style, true, picture == onAWall, cube.DefaultPalette()[cube.Green]
			m := made(t, o)
			wrong := 0
			for i, c := range m.pictures[cube.Front].colors {
				if clear := cutOut.RGBAAt(i%30*10+5, i/30*10+5).A == 0; clear != (c == cube.Green) {
					wrong++
				}
			}
			if wrong > 25 || style == Auto && m.Chosen.Style != Face { // some on the outline may go either way
				t.Errorf("%s, cut out %v: %d stickers are wrong, in the %s style", style, o.CutOut, wrong, m.Chosen.Style)
			}
		}
	}
}

func TestAShapedWallHasOnlyTheCubesThatShowThePicture(t *testing.T) {
	ell := testkit.Drawn(15, 12, func(x, y int) color.RGBA {
		if x == 4 && y >= 3 || y == 10 && x >= 4 && x < 11 {
			return cube.DefaultPalette()[cube.Red]
		}
		return color.RGBA{}
	})
	o := options(load(t, ell), 5, 4)
	o.Shaped, o.OppositeBack = true, true
	m, err := Make(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	foot, _ := m.Design.Layout().At(design.Position{2, 0, 0})
	if got := foot.Stickers().String(); m.Report.Cubes != 5 || m.Report.Size != [3]int{3, 3, 1} || got[18:27] != "WWWRRWWWW" || got[45:] != "YYYYOOYYY" {
		t.Errorf("%d cubes in %v, and the foot is %s", m.Report.Cubes, m.Report.Size, got)
	}
}

func TestTheOrderOfTheTonesOverrulesTheShades(t *testing.T) {
	preset, _ := ParsePreset("Stickerless")
	o := options(load(t, testkit.Drawn(150, 30, func(x, _ int) color.RGBA { return color.RGBA{uint8(x + 50), uint8(x + 50), uint8(x + 50), 255} })), 5, 1)
	o.Style, o.Palette = Bands, preset.Palette
	if m := made(t, o); m.pictures[cube.Front].colors[0] != cube.Red || !m.noted("red is darker than blue") {
		t.Errorf("by shade: %s, %v", m.pictures[cube.Front], m.Notes)
	}
	o.Tones = preset.Tones
	if got := string(slices.Compact([]byte(made(t, o).pictures[cube.Front].String()[:15]))); got != "BROYW" {
		t.Errorf("got %s", got)
	}
}

func TestSizesInLengths(t *testing.T) {
	photo := load(t, testkit.Scene(1, 40, 60))
	for want, o := range map[[3]int]Options{
		{20, 30, 1}: {SizeMM: [2]float64{1140, 1710}},
		{17, 26, 1}: {SizeMM: [2]float64{1000, 0}},
		{4, 6, 1}:   {SizeMM: [2]float64{0, 199}, CubeSizeMM: 30},
	} {
		o.Photos[cube.Front], o.Style = photo, Bands
		if m := made(t, o); m.Report.Size != want || m.Report.SizeMM[0] != float64(want[0])*m.Options.CubeSizeMM {
			t.Errorf("%v gives %v, want %v", o.SizeMM, m.Report.Size, want)
		}
	}
}

func TestCandidatesDifferInToneFrameAndStyle(t *testing.T) {
	o := options(load(t, testkit.Portrait(t, 400, 400, wall, testkit.Sitter{Middle: image.Pt(200, 180), Height: 170})), 6, 8)
	o.Contrast = 10
	candidates, err := made(t, o).Candidates(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	crops, styles := map[image.Rectangle]bool{}, map[Style]bool{}
	for _, m := range candidates {
		crops[m.Chosen.Crop], styles[m.Chosen.Style] = true, true
		if m.Options.Contrast < 10 || !m.looksLike(made(t, m.Options).Mosaic) {
			t.Errorf("%+v is not what its options give", m.Options)
		}
	}
	if len(candidates) != 12 || len(crops) < 4 || len(styles) < 4 {
		t.Errorf("%d candidates have %d crops and %d styles", len(candidates), len(crops), len(styles))
	}
}

func TestAFaceIsTheSameOnEveryMachine(t *testing.T) {
	photo, err := LoadPhoto(testkit.PigoFile(t, "testdata/sample.jpg"))
	if err != nil {
		t.Fatal(err)
	}
	front := made(t, options(photo, 12, 16)).pictures[cube.Front].String()
	if got, want := fmt.Sprintf("%.6x", sha256.Sum256([]byte(front))), "4b308c1ef6eb"; got != want {
		t.Errorf("the hash is %s, want %s", got, want)
	}
}

func TestASlimHeadFillsTheWall(t *testing.T) {
	s := testkit.Sitter{Middle: image.Pt(200, 260), Height: 220}
	m := made(t, options(load(t, testkit.Portrait(t, 400, 600, wall, s)), 20, 30))
	wantClearHead(t, m, s)
	if width := m.Chosen.Crop.Dx(); width > s.Height*9/10 {
		t.Errorf("the crop is %d wide", width)
	}
}

func TestTheFacesOfATwoSidedWallAreNotGreen(t *testing.T) {
	s := testkit.Sitter{Middle: image.Pt(150, 200), Height: 220}
	o := options(load(t, testkit.Portrait(t, 300, 450, wall, s)), 14, 21)
	o.Photos[cube.Back] = load(t, testkit.Portrait(t, 300, 450, wall, testkit.Sitter{Middle: s.Middle, Height: 200, Tilt: 25, Light: 0.5}))
	m := made(t, o)
	if greens := strings.Count(m.pictures[cube.Front].String()+m.pictures[cube.Back].String(), "G"); greens > 3 {
		t.Errorf("%d stickers are green", greens)
	}
}

func TestMoreBrightnessIsNeverDarker(t *testing.T) {
	// A dark pet has a white ground, which must stay when the pet has become as light.
	brown := pet(t, image.Rect(150, 40, 270, 160), furWithEye(color.RGBA{110, 60, 30, 255}))
	for _, photo := range []*Photo{load(t, testkit.Portrait(t, 300, 450, wall, sitter)), load(t, testkit.Scene(3, 60, 90)), brown} {
		o := options(photo, 6, 8)
		for _, o.Style = range Styles() {
			var before [12]float64 // the mean tones of patches of 6×6 stickers
			for o.Brightness = -100; o.Brightness <= 100; o.Brightness += 50 {
				var now [12]float64
				rise := 0.0
				for i, tone := range made(t, o).pictures[cube.Front].tones() {
					now[i/18/6*3+i%18/6] += tone / 36
				}
				for n := range now {
					if rise += now[n] - before[n]; now[n] < before[n]-5 { // a few stickers may trade places
						t.Errorf("%s at %d: patch %d falls from %.0f to %.0f", o.Style, o.Brightness, n, before[n], now[n])
					}
				}
				if before = now; rise < -1e-6 {
					t.Errorf("%s at %d: the whole wall is darker", o.Style, o.Brightness)
				}
			}
		}
	}
}

func TestASmallWallClosesInOnTheFace(t *testing.T) {
	photo := onePerson(t)
	small, large := made(t, options(photo, 7, 12)), made(t, options(photo, 14, 24))
	if !small.noted("too small for the face") || small.Chosen.Crop.Dx() >= large.Chosen.Crop.Dx() {
		t.Errorf("the crops are %v and %v, and the notes %v", small.Chosen.Crop, large.Chosen.Crop, small.Notes)
	}
}

func TestSomeoneWhoseFaceIsNotFoundIsFramedToo(t *testing.T) {
	// On a clear canvas the outline is known. The second head is turned away, and fair beside a dark one.
	turnedAway := func(x, y int) color.RGBA {
		if dx, dy := x-560, y-200; 3*dx*dx+2*dy*dy < 3*68*68 || y > 260 && dx*dx < 20*20 {
			return color.RGBA{uint8(200 + dx/2), uint8(160 + dx/2), uint8(130 + dx/2), 255}
		}
		return color.RGBA{}
	}
	m := made(t, options(load(t, testkit.Portrait(t, 800, 400, turnedAway, testkit.Sitter{Middle: image.Pt(200, 200), Height: 260, Light: 0.5})), 24, 12))
	if !m.noted("framed 2 heads") || m.Chosen.Crop.Max.X < 620 {
		t.Fatalf("the crop is %v, and the notes %v", m.Chosen.Crop, m.Notes)
	}
	_, shaded := m.around(image.Pt(525, 200))
	if _, lit := m.around(image.Pt(595, 200)); lit < shaded+10 {
		t.Errorf("that head has the tones %.0f and %.0f", shaded, lit)
	}
}

func TestGrayHasNoWarmTones(t *testing.T) {
	coat := func(x, y int) color.RGBA {
		if gray := uint8(60 + x/2); y > 320 {
			return color.RGBA{gray, gray, gray, 255}
		}
		return color.RGBA{}
	}
	o := options(load(t, testkit.Portrait(t, 300, 450, coat, sitter)), 10, 15)
	o.Fit = true
	if foot := made(t, o).pictures[cube.Front].String()[41*30:]; strings.Count(foot, "R")+strings.Count(foot, "O") > len(foot)/10 || !strings.Contains(foot, "B") || !strings.Contains(foot, "W") {
		t.Errorf("a gray coat is %s", foot)
	}
}

func TestABlueCoatIsBlue(t *testing.T) {
	coat := func(x, y int) color.RGBA {
		if y > 320 {
			return color.RGBA{60, 85, uint8(170 + x/12), 255}
		}
		return color.RGBA{}
	}
	o := options(load(t, testkit.Portrait(t, 300, 450, coat, sitter)), 10, 15)
	o.Fit = true
	if foot := made(t, o).pictures[cube.Front].String()[41*30:]; strings.Count(foot, "B") < len(foot)*3/4 {
		t.Errorf("a blue coat is %s", foot)
	}
}

func TestBrightnessLeavesADarkCoatDark(t *testing.T) {
	coat := func(x, y int) color.RGBA {
		if y > 320 {
			return color.RGBA{25, 27, uint8(30 + x/12), 255}
		}
		return color.RGBA{}
	}
	o := options(load(t, testkit.Portrait(t, 300, 450, coat, sitter)), 10, 15)
	o.Fit = true
	for _, o.Brightness = range []int{25, 50, 100} {
		if foot := made(t, o).pictures[cube.Front].String()[41*30:]; strings.Count(foot, "R")+strings.Count(foot, "O") > len(foot)/10 || !strings.Contains(foot, "B") {
			t.Errorf("at %d a dark coat is %s", o.Brightness, foot)
		}
	}
}

func TestAPetBesideAPersonIsFramedToo(t *testing.T) {
	pet := func(x, y int) color.RGBA {
		if dx, dy := x-520, y-170; 3*dx*dx+2*dy*dy < 3*68*68 || x > 410 && x < 790 && y > 230 {
			return color.RGBA{40, 36, 34, 255}
		}
		return color.RGBA{}
	}
	o := options(load(t, testkit.Portrait(t, 800, 400, pet, testkit.Sitter{Middle: image.Pt(200, 200), Height: 260, Light: 0.5})), 12, 12)
	o.Strokes[cube.Front] = []Stroke{{Keep: true, Width: 3, Points: [][2]float32{{65, 35}, {65, 85}, {90, 85}}}} // the network sees no pet in a drawing
	if m := made(t, o); m.Chosen.Crop.Min.X > 140 || m.Chosen.Crop.Max.X < 760 || m.noted("2 people") {
		t.Errorf("the crop is %v, and the notes %v", m.Chosen.Crop, m.Notes)
	}
}
