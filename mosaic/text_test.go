package mosaic

import (
	"fmt"
	"image"
	"image/color"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func (s side) part(r image.Rectangle) side {
	part := side{width: r.Dx(), height: r.Dy()}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		part.colors = append(part.colors, s.colors[y*s.width+r.Min.X:][:r.Dx()]...)
	}
	return part
}

func (s side) boundsOf(c cube.Color) (bounds image.Rectangle) {
	for i, own := range s.colors {
		if own == c {
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%s.width, i/s.width)))
		}
	}
	return bounds
}

func (s side) hasBorder(width int, c cube.Color) bool {
	for i, own := range s.colors {
		if own != c && !image.Pt(i%s.width, i/s.width).In(image.Rect(0, 0, s.width, s.height).Inset(width)) {
			return false
		}
	}
	return true
}

func TestHappy50IsBoldOnTenByTen(t *testing.T) {
	m := made(t, Options{Text: "HAPPY 50", Size: [3]int{10, 10}})
	front := m.pictures[cube.Front]
	if bounds := front.boundsOf(cube.Blue); bounds != image.Rect(1, 2, 29, 27) || m.Notes != nil {
		t.Errorf("the letters are at %v, with notes %v", bounds, m.Notes)
	}
	h := strings.Repeat("BBWBB", 4) + strings.Repeat("BBBBB", 2) + strings.Repeat("BBWBB", 5)
	if got := front.part(image.Rect(1, 2, 6, 13)).String(); got != h || strings.Trim(front.String(), "BW") != "" {
		t.Errorf("the H is %s in %s", got, front)
	}
}

func TestTheDefaultTextColorStandsOutAndMayBeUsed(t *testing.T) {
	palette := cube.DefaultPalette()
	for want, o := range map[string]Options{
		"BW": {Background: palette[cube.Blue]},
		"YB": {Background: palette[cube.Yellow]},
		"YR": {Colors: []cube.Color{cube.Red, cube.Orange, cube.Yellow}},
		"WG": {TextColor: color.RGBA{0, 0xFF, 0, 0xFF}},
	} {
		o.Text, o.Size = "I", [3]int{3, 3}
		if front := made(t, o).pictures[cube.Front].String(); front[:1]+front[40:41] != want {
			t.Errorf("wanted %s, got %s", want, front)
		}
	}
	o := options(load(t, testkit.Scene(1, 60, 90)), 8, 12)
	o.Text, o.Border, o.ColorCount = "HI", 1, 2
	if colors := slices.Compact(slices.Sorted(slices.Values(made(t, o).pictures[cube.Front].colors))); len(colors) != 2 {
		t.Errorf("the best two colors came to %v", colors)
	}
}

func TestThePhotoIsFramedInsideTheBorderAndAboveTheCaption(t *testing.T) {
	o := options(load(t, testkit.Scene(1, 60, 90)), 10, 16)
	o.Style = Nearest
	want := made(t, o).pictures[cube.Front]
	o.Size, o.Border, o.Text = [3]int{12, 21}, 3, "ŽI" // with its caron and padding, the band is 10 high
	front := made(t, o).pictures[cube.Front]
	if band := front.part(image.Rect(3, 50, 33, 60)); band.boundsOf(cube.Blue) != image.Rect(11, 1, 18, 9) || !front.hasBorder(3, cube.Blue) {
		t.Errorf("the caption is at %v in %s", band.boundsOf(cube.Blue), front)
	}
	o.Size, o.Text = [3]int{12, 18}, ""
	if got := made(t, o).pictures[cube.Front].part(image.Rect(3, 3, 33, 51)); !slices.Equal(got.colors, want.colors) {
		t.Errorf("inside the border is\n%s, not\n%s", got, want)
	}
}

func TestOtherSidesGiveWayToTheText(t *testing.T) {
	o := options(load(t, testkit.Scene(1, 60, 90)), 8, 12)
	o.Text, o.Border = "Hi 5", 2
	band := image.Rect(0, 27, 24, 36)
	want := made(t, o).pictures[cube.Front].part(band)
	o.Photos[cube.Back], o.Fit = load(t, testkit.Scene(2, 90, 20)), true // its white margins vie with the band
	for _, depth := range []int{1, 4} {
		if o.Size[2] = depth; depth > 1 {
			o.Photos[cube.Right], o.Photos[cube.Down] = o.Photos[cube.Back], o.Photos[cube.Back]
		}
		m := made(t, o)
		if got := m.pictures[cube.Front].part(band); !slices.Equal(got.colors, want.colors) || m.noted("around the text") {
			t.Errorf("at depth %d the caption is\n%s, not\n%s", depth, got, want)
		}
		if !m.pictures[cube.Front].hasBorder(2, cube.Blue) || !m.pictures[cube.Back].hasBorder(2, cube.Green) {
			t.Errorf("at depth %d a border is broken: %v", depth, m.Notes)
		}
	}
	o = Options{Text: "HI", Size: [3]int{4, 4}, Photos: [6]*Photo{cube.Back: o.Photos[cube.Back]}}
	o.Colors = []cube.Color{cube.Blue, cube.Green, cube.White} // a white center needs a yellow one behind it
	if m := made(t, o); !m.noted("around the text had to change") {
		t.Errorf("the notes are %v", m.Notes)
	}
}

func TestAShapedBorderFollowsTheLetters(t *testing.T) {
	m, err := Make(t.Context(), Options{Text: "L", Size: [3]int{12, 10}, Shaped: true, Border: 1, BorderColor: color.RGBA{0xFF, 0, 0, 0xFF}})
	if err != nil {
		t.Fatal(err)
	}
	rows := m.Design.Paintings()[0].Rows
	front := side{len(rows[0]), len(rows), slices.Concat(rows...)}
	if front.boundsOf(cube.Red) != front.boundsOf(cube.Blue).Inset(-1) || m.Report.Cubes >= m.Report.Size[0]*m.Report.Size[1] {
		t.Errorf("%d cubes show %s", m.Report.Cubes, front)
	}
}

func TestTheCubesThatTextNeedsAreEnoughAndNoMore(t *testing.T) {
	for _, o := range []Options{
		{Text: "Congratulations to you"}, {Text: `Å\nB`, Border: 2},
		{Text: "Happy day", Photos: [6]*Photo{cube.Front: load(t, testkit.Scene(1, 60, 90))}},
	} {
		o.Size = [3]int{3, 5}
		_, err := Make(t.Context(), o)
		for _, wall := range regexp.MustCompile(`\d+×\d+`).FindAllString(fmt.Sprint(err), -1) {
			fmt.Sscanf(wall, "%d×%d", &o.Size[0], &o.Size[1])
			made(t, o)
		}
		o.Cubes, o.Size = o.Size[0]*o.Size[1], [3]int{}
		made(t, o)
		o.Cubes--
		if _, err := Make(t.Context(), o); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("at least %d cubes", o.Cubes+1)) {
			t.Errorf("%q on %d cubes: %v", o.Text, o.Cubes, err)
		}
	}
}

func TestALengthAloneLeavesRoomForTheText(t *testing.T) {
	square := [6]*Photo{cube.Front: load(t, testkit.Scene(1, 60, 60))}
	for want, o := range map[[3]int]Options{
		{10, 9, 1}:  {Text: "HAPPY 50", SizeMM: [2]float64{570}},
		{16, 5, 1}:  {Text: "HAPPY 50", SizeMM: [2]float64{0, 285}},
		{10, 12, 1}: {Text: "HAPPY", SizeMM: [2]float64{570}, Photos: square},
	} {
		if got := made(t, o).Options.Size; got != want {
			t.Errorf("%v gives %v, not %v", o.SizeMM, got, want)
		}
	}
}
