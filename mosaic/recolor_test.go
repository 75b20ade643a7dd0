package mosaic

import (
	"errors"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// badge is a navy disk in a yellow ring in a black one, on white.
func badge(t *testing.T, recolor ...Recolor) Options {
	navy := color.RGBA{0x0B, 0x1F, 0x5C, 0xFF}
	o := options(load(t, rings(inkWhite, ring{50, navy}, ring{90, inkYellow}, ring{130, inkBlack})), 7, 7)
	o.Recolor = recolor
	return o
}

func TestALogosShadeTakesTheColorThatIsChosen(t *testing.T) {
	const white, yellow, red, blue, green = cube.White, cube.Yellow, cube.Red, cube.Blue, cube.Green
	for _, c := range []struct {
		recolor []Recolor
		// The disk, the two rings and the ground.
		want [4]cube.Color
	}{
		{nil, [4]cube.Color{blue, yellow, blue, white}},
		{[]Recolor{{"navy", green}}, [4]cube.Color{green, yellow, blue, white}},
		{[]Recolor{{"#102060", green}, {"Black", red}}, [4]cube.Color{green, yellow, red, white}},
		{[]Recolor{{"blue", red}, {"dark-blue", green}}, [4]cube.Color{green, yellow, blue, white}},
		{[]Recolor{{"black", white}}, [4]cube.Color{blue, yellow, white, white}},
	} {
		m := made(t, badge(t, c.recolor...))
		rows := m.Design.Paintings()[0].Rows
		if got := [4]cube.Color{rows[10][10], rows[10][5], rows[10][2], rows[0][0]}; got != c.want {
			t.Errorf("%v gives %v, not %v", c.recolor, got, c.want)
		}
		listed := "dark blue (0B1F5C) gets " + c.want[0].String()
		if last := m.Notes[len(m.Notes)-1]; last.Topic != ShadesNamed || !strings.Contains(last.Text, listed) || len(m.Chosen.Logo) != 4 {
			t.Errorf("%v: the notes are %v, and the shades %v", c.recolor, m.Notes, m.Chosen.Logo)
		}
	}
}

func TestAShadeThatIsNotThereIsRefusedWithThoseThatAre(t *testing.T) {
	for _, missing := range []string{"red", "00A000", "nvy"} {
		_, err := Make(t.Context(), badge(t, Recolor{missing, cube.Green}))
		if e, ok := errors.AsType[*OptionError](err); !ok || e.Field != "Recolor" || !strings.Contains(e.Reason, "black (000000)") {
			t.Errorf("%s: %v", missing, err)
		}
	}
}

func TestTheBestColorsIncludeAChosenOne(t *testing.T) {
	o := badge(t, Recolor{"navy", cube.Green})
	o.ColorCount = 3
	if m := made(t, o); m.Design.Paintings()[0].Rows[10][10] != cube.Green || !strings.Contains(fmt.Sprint(m.Chosen.Colors), "green") {
		t.Errorf("the colors are %v", m.Chosen.Colors)
	}
}

func TestPixelArtIsRecoloredStickerForSticker(t *testing.T) {
	o := options(load(t, testkit.Drawn(6, 6, func(x, y int) color.RGBA { return []color.RGBA{inkBlack, inkRed, inkWhite}[(x+y)%3] })), 2, 2)
	o.Recolor = []Recolor{{"black", cube.Green}, {"red", cube.White}}
	for y, row := range made(t, o).Design.Paintings()[0].Rows {
		for x, c := range row {
			if want := []cube.Color{cube.Green, cube.White, cube.White}[(x+y)%3]; c != want {
				t.Fatalf("sticker %d,%d is %s, not %s", x, y, c, want)
			}
		}
	}
}
