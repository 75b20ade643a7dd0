package mosaic

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

var (
	transparent = testkit.Plain(color.RGBA{})
	sitter      = testkit.Sitter{Middle: image.Pt(150, 200), Height: 220}
)

// topColors returns the colors in the top row of cubes.
func (s side) topColors() []cube.Color {
	return slices.Compact(slices.Sorted(slices.Values(s.colors[:3*s.width])))
}

func TestTheBackOfAWallHasTheOppositeBackground(t *testing.T) {
	cutOut := testkit.Portrait(t, 300, 450, transparent, sitter)
	o := options(load(t, cutOut), 10, 15)
	o.Photos[cube.Back], o.Fit, o.Background = load(t, cutOut), true, cube.DefaultPalette()[cube.Green]
	m := made(t, o)
	front, back := m.pictures[cube.Front].topColors(), m.pictures[cube.Back].topColors()
	if !slices.Equal(front, []cube.Color{cube.Green}) || !slices.Equal(back, []cube.Color{cube.Blue}) {
		t.Errorf("the backgrounds are %v and %v", front, back)
	}
	if !m.noted("the back has blue") || m.noted("had to change") {
		t.Errorf("the notes are %v", m.Notes)
	}
	o.Size[2] = 2
	if m := made(t, o); !slices.Equal(m.pictures[cube.Back].topColors(), front) || m.noted("the back has") {
		t.Errorf("two cubes deep, the back has %v: %v", m.pictures[cube.Back].topColors(), m.Notes)
	}
}

func TestAYellowShapeOnTheBackKeepsItsColor(t *testing.T) {
	square := func(c cube.Color) *Photo {
		return load(t, testkit.Drawn(200, 200, func(x, y int) color.RGBA {
			if image.Pt(x, y).In(image.Rect(50, 50, 150, 150)) {
				return cube.DefaultPalette()[c]
			}
			return color.RGBA{}
		}))
	}
	o := options(square(cube.White), 8, 8)
	o.Photos[cube.Back], o.Style = square(cube.Yellow), Graphic
	if m := made(t, o); m.noted("the back has") || !m.noted("of the background had to change") {
		t.Errorf("the notes are %v", m.Notes)
	}
	// The squares fill whole cubes, so no background is left to change.
	o.Shaped = true
	if m, err := Make(t.Context(), o); err != nil || (result{Mosaic: m}).noted("of the background") {
		t.Errorf("shaped: %+v, %v", m, err)
	}
}

func TestAGroundSetsOffTheSubjectAndTakesTheTrim(t *testing.T) {
	photo := load(t, testkit.Portrait(t, 300, 450, testkit.Scene(2, 300, 450).RGBAAt, sitter))
	shades := cube.DefaultPalette()
	for name, c := range map[string]struct {
		options Options
		grounds string // those that would do
	}{
		"by default":     {Options{}, "WG"},
		"as asked":       {Options{Background: shades[cube.Blue]}, "B"},
		"in few colors":  {Options{Colors: []cube.Color{cube.Blue, cube.Red, cube.Yellow}}, "BRY"},
		"with margins":   {Options{Fit: true, Size: [3]int{12, 12}}, "WG"},
		"with a caption": {Options{Text: "HI", TextColor: shades[cube.White]}, "GRO"},
	} {
		o := c.options
		o.Photos[cube.Front], o.Frame, o.Size = photo, MiddleFrame, cmp.Or(o.Size, [3]int{8, 12})
		front := made(t, o).pictures[cube.Front]
		ground, letter := front.colors[0], front.String()[:1]
		if len(front.topColors()) > 1 || !strings.Contains(c.grounds, letter) {
			t.Errorf("%s:\n%s", name, front)
		}
		if o.Text != "" && front.colors[len(front.colors)-1] != ground {
			t.Errorf("the caption has another ground:\n%s", front)
		}
		// Even on its own color, the hair has an outline.
		for x, y := front.width/2, 0; front.colors[y*front.width+x] == ground; y++ {
			if y > front.height/7 {
				t.Fatalf("%s, the hair is lost:\n%s", name, front)
			}
		}
	}
}

func TestAPhotoOnAClearCanvasIsNoCutOut(t *testing.T) {
	s := testkit.Sitter{Middle: image.Pt(300, 300), Height: 220}
	padded := func(x, y int) color.RGBA {
		if image.Pt(x, y).In(image.Rect(130, 110, 470, 490)) {
			return wall(x, y)
		}
		return color.RGBA{}
	}
	if crop := made(t, options(load(t, testkit.Portrait(t, 600, 600, padded, s)), 20, 30)).Chosen.Crop; crop.Dx() > s.Height {
		t.Errorf("the crop is %v", crop)
	}
}

func TestANoteCountsTheBackgroundThatABoxCannotShow(t *testing.T) {
	o := options(load(t, testkit.Drawn(30, 30, transparent)), 2, 2)
	o.Size[2], o.Photos[cube.Right] = 2, o.Photos[cube.Front]
	// Two cubes share the edge. Each has three pieces there, and a center, that cannot be white on both sides.
	if m := made(t, o); !m.noted("8 stickers of the background had to change") {
		t.Errorf("the notes are %v", m.Notes)
	}
}

func TestTwoPortraitsBothHaveAPlainGround(t *testing.T) {
	for _, shade := range []uint8{10, 245} {
		picture := testkit.Portrait(t, 300, 450, testkit.Plain(color.RGBA{shade, shade, shade, 255}), sitter)
		o := options(load(t, picture), 12, 18)
		o.Photos[cube.Back], o.Frame = load(t, picture), MiddleFrame
		m := made(t, o)
		if front, back := m.pictures[cube.Front].topColors(), m.pictures[cube.Back].topColors(); len(front) != 1 || len(back) != 1 {
			t.Errorf("before a wall of %d, the grounds are %v and %v", shade, front, back)
		}
	}
}

func TestABackdropIsCutAwayWhereItGlowsAroundAHead(t *testing.T) {
	glow := func(x, y int) color.RGBA {
		away := image.Pt(x, y).Sub(image.Pt(300, 300))
		light := uint8(200 - min(away.X*away.X+away.Y*away.Y, 280*280)*150/(280*280))
		return color.RGBA{light / 2, light, light, 255}
	}
	o := options(load(t, testkit.Portrait(t, 600, 600, glow, testkit.Sitter{Middle: image.Pt(300, 300), Height: 220})), 20, 20)
	o.Fit, o.CutOut, o.Background = true, true, cube.DefaultPalette()[cube.Green]
	m := made(t, o)
	if x, y := m.at(image.Pt(190, 250)); m.pictures[cube.Front].colors[y*60+x] != cube.Green {
		t.Errorf("got\n%s", m.pictures[cube.Front])
	}
}

func TestEachSideOfABoxHasAPlainGround(t *testing.T) {
	o := options(load(t, testkit.Portrait(t, 300, 450, wall, sitter)), 6, 9)
	o.Size[2], o.Frame = 6, MiddleFrame
	m := made(t, o)
	for _, f := range []cube.Face{cube.Front, cube.Right, cube.Back, cube.Left} {
		if colors := m.pictures[f].topColors(); len(colors) != 1 {
			t.Errorf("the %s has a ground of %v", f, colors)
		}
	}
}

func TestTwoPetsOnAWallKeepTheirCoatsAndOutlines(t *testing.T) {
	black, golden := color.RGBA{45, 45, 45, 255}, color.RGBA{225, 170, 100, 255}
	// A wide pet has the ground of a narrow one behind it.
	for f, coats := range map[cube.Face][2]color.RGBA{cube.Front: {black, golden}, cube.Back: {golden, black}} {
		wide := pet(t, image.Rect(150, 40, 270, 160), furWithEye(coats[0]))
		o := options(wide, 10, 10)
		o.Style = Subject
		alone := made(t, o).pictures[cube.Front].colors
		o.Photos[f], o.Photos[f.Opposite()] = wide, pet(t, image.Rect(190, 40, 230, 160), furWithEye(coats[1]))
		m := made(t, o)
		var fur, kept, rim, melted int
		for i, c := range m.pictures[f].colors {
			if alone[i] == alone[0] {
				continue
			}
			if fur++; c == alone[i] {
				kept++
			}
			if i%30 > 0 && alone[i-1] == alone[0] {
				if rim++; c == m.pictures[f].colors[0] {
					melted++
				}
			}
		}
		// A center, and the last corner of a cube that is otherwise all ground, have no choice.
		if 2*kept < fur || 3*melted > rim || m.noted("had to change") {
			t.Errorf("the %s keeps %d of %d stickers, and loses %d of %d on its rim: %v", f, kept, fur, melted, rim, m.Notes)
		}
	}
}
