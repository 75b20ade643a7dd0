package mosaic

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func TestAFittedFlagIsNoSprite(t *testing.T) {
	for name, ink := range map[string]func(x, y int) color.RGBA{
		"tricolor": func(x, _ int) color.RGBA { return []color.RGBA{inkBlue, inkWhite, inkRed}[x/300] },
		"cross": func(x, y int) color.RGBA {
			if x/50/2 == 3 || (y+50)/100 == 3 {
				return inkYellow
			}
			return inkBlue
		},
	} {
		o := options(load(t, testkit.Drawn(900, 600, ink)), 7, 7)
		o.Fit = true
		if _, place := made(t, o).Placement(cube.Front); place.Size() != image.Pt(21, 14) {
			t.Errorf("the %s is at %v", name, place)
		}
	}
}

// twoDisks is a wide logo: a red disk at the left and a yellow one at the right, so far from the edges.
func twoDisks(ground color.RGBA, margin int) *image.RGBA {
	return testkit.Drawn(601+2*margin, 201+2*margin, func(x, y int) color.RGBA {
		for i, ink := range []color.RGBA{inkRed, inkYellow} {
			if math.Hypot(float64(x-margin-100-400*i), float64(y-margin-100)) <= 100 {
				return ink
			}
		}
		return ground
	})
}

func TestALogoIsNeverCut(t *testing.T) {
	for _, c := range []struct {
		ground color.RGBA
		margin int
		around cube.Color
	}{{inkWhite, 30, cube.White}, {inkWhite, 0, cube.White}, {noInk, 0, cube.White}, {inkBlue, 30, cube.Blue}} {
		picture := twoDisks(c.ground, c.margin)
		for _, text := range []string{"", "HI"} {
			o := options(load(t, picture), 14, 10)
			o.Text = text
			m := made(t, o)
			part, _ := m.Placement(cube.Front)
			if !picture.Rect.Inset(c.margin).In(part) || m.pictures[cube.Front].colors[0] != c.around {
				t.Errorf("%+v with the text %q: the part is %v, and the margin %s", c, text, part, m.pictures[cube.Front].colors[0])
			}
			if !strings.Contains(m.remarksText(), "kept whole") {
				t.Errorf("%+v has the remarks %q", c, m.remarksText())
			}
			o.Frame = MiddleFrame
			if part, _ := made(t, o).Placement(cube.Front); part.Dx() >= 601 {
				t.Errorf("%+v: the middle frame takes %v", c, part)
			}
		}
	}
}

func TestAFlagFillsAWallButStaysWholeAboveACaption(t *testing.T) {
	flag := testkit.Drawn(901, 601, func(x, _ int) color.RGBA { return []color.RGBA{inkBlue, inkYellow, inkRed}[x/301] })
	for text, isWhole := range map[string]bool{"": false, "HI": true} {
		o := options(load(t, flag), 10, 12)
		o.Text = text
		if part, _ := made(t, o).Placement(cube.Front); (part == flag.Rect) != isWhole {
			t.Errorf("with the text %q, the part is %v", text, part)
		}
	}
}

// lettered draws a line of text at 60 pixels to the em, whose capitals are 43 pixels high.
func lettered(t *testing.T, text string, ground, ink color.RGBA) *image.RGBA {
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		t.Fatal(err)
	}
	face, _ := opentype.NewFace(bold, &opentype.FaceOptions{Size: 60, DPI: 72})
	picture := image.NewRGBA(image.Rect(0, 0, 601, 301))
	draw.Draw(picture, picture.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	(&font.Drawer{Dst: picture, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(40, 170)}).DrawString(text)
	return picture
}

// neededForLetters returns the wall that a note asks for, if there is one.
func (r result) neededForLetters() (wall image.Point) {
	if i := slices.IndexFunc(r.Notes, func(n Note) bool { return n.Topic == LettersTooSmall }); i >= 0 {
		_, size, _ := strings.Cut(r.Notes[i].Text, "about ")
		fmt.Sscanf(size, "%d×%d", &wall.X, &wall.Y)
	}
	return wall
}

func TestSmallLetteringGetsTheSizeThatItNeeds(t *testing.T) {
	for name, picture := range map[string]image.Image{
		"on white":   lettered(t, "HAPPY BIRTH", inkWhite, inkRed),
		"on clear":   lettered(t, "HAPPY BIRTH", noInk, inkBlue),
		"compressed": compressed(t, lettered(t, "HAPPY BIRTH", inkBlue, inkWhite)),
	} {
		photo := load(t, picture)
		// Seven stickers to 43 pixels make 98 stickers, or 33 cubes, across.
		needed := made(t, options(photo, 12, 6)).neededForLetters()
		if needed.X < 31 || needed.X > 35 {
			t.Errorf("%s: the note asks for %v", name, needed)
			continue
		}
		if again := made(t, options(photo, needed.X, needed.Y)).neededForLetters(); again != (image.Point{}) {
			t.Errorf("%s: at %v, the note asks for %v", name, needed, again)
		}
	}
	// On a small, upright wall the lettering has margins, which the larger wall does without.
	for _, text := range []string{"HAPPY BIRTH", "ACE"} {
		o := options(load(t, lettered(t, text, inkWhite, inkRed)), 4, 7)
		o.Fit = true
		if needed := made(t, o).neededForLetters(); needed.X < 31 || needed.X > 35 || needed.Y > 18 {
			t.Errorf("%s: the note asks for %v", text, needed)
		}
	}
	for _, ornament := range []string{"++++++++++", "||||||||||||", "••••••••"} {
		if needed := made(t, options(load(t, lettered(t, ornament, inkWhite, inkRed)), 12, 6)).neededForLetters(); needed.X != 0 {
			t.Errorf("%s is taken for lettering", ornament)
		}
	}
}
