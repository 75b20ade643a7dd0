package mosaic

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func parsed(t *testing.T, text string) *design.Design {
	d, err := design.Parse("shape.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAZigzagShowsBothPhotosWithoutGreen(t *testing.T) {
	photos := map[cube.Face]image.Image{cube.Front: testkit.Scene(1, 18, 18), cube.Right: testkit.Scene(2, 18, 18)}
	o := Options{Zigzag: true, SizeMM: [2]float64{500, 350}, Look: Look{Style: Portrait}} // six diagonals are 484 mm
	for f, picture := range photos {
		o.Photos[f] = load(t, picture)
	}
	m := made(t, o)
	if l := m.Design.Layout(); !l.IsZigzag() || l.Count() != 36 || l.Size() != [3]int{6, 6, 6} {
		t.Fatalf("it has %d cubes in %v", l.Count(), l.Size())
	}
	for f, picture := range photos {
		if score, green := likeness(picture, m.pictures[f]), m.pictures[f].count(cube.Green); score < 0.75 || green > 0 {
			t.Errorf("the %s scores %.2f, and has %d green stickers", f, score, green)
		}
	}
}

func TestAZigzagThatIsGivenAsAShapeStaysOne(t *testing.T) {
	uneven := parsed(t, "shape: {layers: [[..X, .X., X..], [..., .X., X..]]}\nfaces: {front: green, right: red}")
	photo := load(t, testkit.Scene(1, 30, 20))
	o := Options{Shape: uneven, Photos: [6]*Photo{cube.Front: photo, cube.Right: photo}, Look: Look{Style: Bands}}
	if l := made(t, o).Design.Layout(); !l.IsZigzag() || l.Count() != 5 {
		t.Errorf("it has %d cubes, and is a zigzag: %v", l.Count(), l.IsZigzag())
	}
}

func TestANoteSaysHowMuchOfAPhotoHasNoCubes(t *testing.T) {
	photos := [6]*Photo{cube.Front: load(t, testkit.Scene(1, 30, 30))}
	for layers, note := range map[string]string{"[X.X], [X.X]": "22% of it falls where", "[X.X], [XXX]": ""} {
		shape := parsed(t, "shape: {layers: [[XXX], "+layers+"]}")
		m := made(t, Options{Shape: shape, Photos: photos, Frame: MiddleFrame, Look: Look{Style: Bands}})
		if m.noted("has no cubes") != (note != "") || note != "" && !m.noted(note) {
			t.Errorf("%s gives %v", layers, m.Notes)
		}
	}
}

func TestEveryShapeStaysAsWrittenAndCanBeBuilt(t *testing.T) {
	for _, text := range []string{
		"shape: {pyramid: {steps: [5, 3, 1], height: 2}}\nhollow: true\non_table: true\nscheme: japanese\npalette: {red: E8112D}",
		"shape: {layers: [[XXX, X.X, XXX], [X.X, ..., X.X], [XXX, X.X, XXX]]}", // faces lie behind others on every side
		"shape: {layers: [[XXX], [X..], [XX.]]}",
	} {
		shape := parsed(t, text)
		o := Options{Shape: shape, Photos: [6]*Photo{cube.Front: load(t, testkit.Scene(1, 30, 30)), cube.Up: load(t, testkit.Scene(2, 30, 30))}}
		m := made(t, o)
		was, is := shape.Spec(), m.Design.Spec()
		if !reflect.DeepEqual(was.Shape, is.Shape) || was.Hollow != is.Hollow || was.OnTable != is.OnTable || was.Scheme != is.Scheme || was.Palette != is.Palette {
			t.Errorf("%s\nbecame %+v", text, is)
		}
		if again, changed := revised(t, m.Mosaic, func(*Options) {}); changed != nil {
			t.Errorf("%s\nmade again changes %v: %s", text, changed, outcome(again))
		}
	}
}

func TestStairsHavePlainTreadsAndSides(t *testing.T) {
	stairs := parsed(t, "shape: {layers: [[XXXX, XXXX, XXXX], [XXXX, XXXX, ....], [XXXX, ...., ....]]}\non_table: true")
	m := made(t, Options{Shape: stairs, Photos: [6]*Photo{cube.Front: load(t, testkit.Scene(1, 40, 30))}, Look: Look{Style: Portrait}})
	for _, f := range []cube.Face{cube.Up, cube.Right, cube.Left, cube.Back} {
		var counts [7]int
		all := 0
		for c := range m.Design.Layout().Surface() {
			for _, sticker := range c.Face(f) {
				if c.Exposed(f) {
					counts[sticker]++
					all++
				}
			}
		}
		if 5*slices.Max(counts[1:]) < 4*all { // most of these few cubes are at an edge
			t.Errorf("the %s has %v of each color", f, counts)
		}
	}
}

func TestALogoGoesWhereTheShapeHasCubes(t *testing.T) {
	const low, high = "[XXXXXXXXXX], ", "[XXXXX.....], "
	shape := parsed(t, "shape: {layers: ["+low+high+high+high+high+"]}")
	logo := patched(patched(image.NewRGBA(image.Rect(0, 0, 200, 200)), image.Rect(0, 0, 200, 200), color.White),
		image.Rect(40, 40, 160, 160), color.RGBA{200, 0, 0, 255})
	front := made(t, Options{Shape: shape, Photos: [6]*Photo{cube.Front: load(t, logo)}, Look: Look{Style: Graphic}}).pictures[cube.Front]
	if red := front.boundsOf(cube.Red); red.Dx() < 8 || red.Dx() != red.Dy() || red.Max.X >= 15 {
		t.Errorf("the square is at %v", red)
	}
}

func closeUp(t *testing.T) *Photo {
	return load(t, testkit.Portrait(t, 400, 400, wall, testkit.Sitter{Middle: image.Pt(200, 200), Height: 170}))
}

func TestAFaceStaysOutOfAHole(t *testing.T) {
	const whole, open = "[XXXXXXXXXXXXXX], ", "[XXXXX....XXXXX], "
	ring := parsed(t, "shape: {layers: ["+strings.Repeat(whole, 5)+strings.Repeat(open, 5)+strings.Repeat(whole, 5)+"]}")
	photo, hole := closeUp(t), image.Rect(15, 15, 27, 30)
	for _, style := range []Style{Face, Bands} {
		crop, place := made(t, Options{Shape: ring, Photos: [6]*Photo{cube.Front: photo}, Look: Look{Style: style}}).Placement(cube.Front)
		if features := space.Mapped(image.Rect(170, 175, 230, 245), crop, place); features.Overlaps(hole) || !features.In(place) || features.Dx() < 5 {
			t.Errorf("in the %s style the eyes and the mouth are at %v", style, features)
		}
	}
}

func TestAShapeKeepsItsPlainColorsWhileTheyFit(t *testing.T) {
	plain := func(m *Mosaic) (colors []cube.Color) {
		for _, p := range m.Design.Paintings() {
			colors = append(colors, p.Colors...)
		}
		return colors
	}
	block := parsed(t, "shape: 3x3x2")
	first := mustMake(t, Options{Shape: block, Photos: [6]*Photo{cube.Front: load(t, testkit.Scene(1, 30, 30))}, Look: Look{Style: Bands}})
	differs := false
	for _, look := range []Look{{Style: Bands, Brightness: 40}, {Style: Bands, Brightness: -40}, {Style: Nearest}} {
		again, _ := revised(t, first, func(o *Options) { o.Look = look })
		if !slices.Equal(plain(first), plain(again)) {
			t.Errorf("%+v turns %v into %v", look, plain(first), plain(again))
		}
		again.Options.Earlier = nil
		differs = differs || !slices.Equal(plain(first), plain(mustMake(t, again.Options)))
	}
	if !differs {
		t.Error("a fresh drawing has the same colors, so this shows nothing")
	}

	first = mustMake(t, Options{Shape: block, Photos: [6]*Photo{cube.Front: closeUp(t)}})
	ground := plain(first)[0]
	if again, _ := revised(t, first, func(o *Options) { o.Background = o.Palette[ground] }); slices.Contains(plain(again), ground) {
		t.Errorf("beside a ground of %s, the sides are %v", ground, plain(again))
	}
}

func TestAZigzagsBordersLeaveBothGroundsClean(t *testing.T) {
	photo := closeUp(t)
	for _, given := range []color.Color{nil, cube.DefaultPalette()[cube.Blue]} {
		m := made(t, Options{Zigzag: true, Size: [3]int{7, 4}, Photos: [6]*Photo{cube.Front: photo, cube.Right: photo}, Border: 1, BorderColor: given})
		for _, p := range m.Design.Paintings() {
			border, ground := p.Rows[0][0], p.Rows[1][1]
			if row := p.Rows[4]; border == ground || row[0] != border || row[20] != border || row[2] != ground || row[18] != ground {
				t.Errorf("with %v, the %s begins %v", given, p.Faces[0], p.Rows[:5])
			}
		}
	}
}

func TestAZigzagsSecondPictureGetsABackgroundThatFitsTheFirst(t *testing.T) {
	head, tall := closeUp(t), load(t, testkit.Scene(1, 20, 60))
	for ground, o := range map[cube.Color]Options{
		cube.Blue:  {Photos: [6]*Photo{cube.Front: head, cube.Right: head}, Background: cube.DefaultPalette()[cube.Blue]},
		cube.White: {Photos: [6]*Photo{cube.Front: tall, cube.Right: tall}, Fit: true, Look: Look{Style: Bands}},
	} {
		o.Zigzag, o.Size = true, [3]int{7, 3}
		m := made(t, o)
		front, right := m.Design.Paintings()[0].Rows, m.Design.Paintings()[1].Rows
		for y := range 6 {
			if slices.Max(front[y][:3]) != ground || slices.Min(front[y][:3]) != ground || slices.Min(right[y][:3]) != slices.Max(right[0][:3]) {
				t.Errorf("on %s, row %d begins %v and %v", ground, y, front[y][:3], right[y][:3])
			}
		}
		if !m.noted("so the right has " + right[0][0].String()) {
			t.Errorf("on %s the notes are %v", ground, m.Notes)
		}
		bordered, _ := revised(t, m.Mosaic, func(o *Options) { o.Border = 1 })
		if now := bordered.Design.Paintings(); now[0].Rows[1][2] != ground || now[1].Rows[1][2] != right[0][0] {
			t.Errorf("on %s, a border leaves %v and %v", ground, now[0].Rows[:3], now[1].Rows[:3])
		}
	}
}

func TestAZigzagsSheetHasBothPictures(t *testing.T) {
	m := mustMake(t, Options{Zigzag: true, Size: [3]int{2, 2}, Look: Look{Style: Bands}, Colors: []cube.Color{cube.Blue, cube.Red},
		Photos: [6]*Photo{cube.Front: load(t, testkit.Scene(1, 30, 30)), cube.Right: load(t, testkit.Scene(2, 30, 30))}})
	panel, err := m.sheetPanel()
	if err != nil {
		t.Fatal(err)
	}
	size := panel.Size()
	for half, p := range m.Design.Paintings() {
		for i, c := range slices.Concat(p.Rows...) {
			if got := panel.Image.At(half*(size.X-size.Y)+(2*(i%6)+1)*size.Y/12, (2*(i/6)+1)*size.Y/12); got != m.Design.Palette[c] {
				t.Fatalf("sticker %d of the %s is %s, and is drawn %v", i, p.Faces[0], c, got)
			}
		}
	}
}

func TestWhatDoesNotGoWithAShapeIsRefused(t *testing.T) {
	photo := load(t, testkit.Scene(1, 30, 30))
	pyramid := parsed(t, "shape: {pyramid: {steps: [5, 3, 1], height: 2}}\non_table: true")
	zigzag := func(o *Options) { o.Shape, o.Zigzag, o.Size, o.Photos[cube.Right] = nil, true, [3]int{3, 3}, photo }
	for i, c := range []struct {
		field  string
		change func(*Options)
	}{
		{"Shape", func(o *Options) { o.Cubes = 9 }},
		{"Border", func(o *Options) { o.Border = 1 }},
		{"Text", func(o *Options) {
			o.Text, o.Shape = "I", parsed(t, "shape: {layers: [[X...X], [X...X], [XXXXX], [XXXXX], [XXXXX]]}")
		}},
		{"Shape", func(o *Options) { o.Photos[cube.Down] = photo }},
		{"Shaped", func(o *Options) { o.Shaped = true }},
		{"Turns", func(o *Options) { o.Turns = new(9) }},
		{"Zigzag", func(o *Options) { o.Zigzag = true }},
		{"Zigzag", func(o *Options) { zigzag(o); o.Photos[cube.Right] = nil }},
		{"Zigzag", func(o *Options) { zigzag(o); o.Photos[cube.Back] = photo }},
		{"Zigzag", func(o *Options) { zigzag(o); o.Size = [3]int{200, 200} }},
		{"Size", func(o *Options) { zigzag(o); o.Size[2] = 2 }},
	} {
		o := Options{Shape: pyramid, Photos: [6]*Photo{cube.Front: photo}, Look: Look{Style: Bands}}
		c.change(&o)
		_, err := Make(t.Context(), o)
		if refused, ok := errors.AsType[*OptionError](err); !ok || refused.Field != c.field {
			t.Errorf("case %d gives %v, want an error about %s", i, err, c.field)
		}
	}
}

func TestAShapeThatIsTooSmallIsNotOfferedAWall(t *testing.T) {
	photo := closeUp(t)
	on := func(side int) result {
		return made(t, Options{Shape: parsed(t, fmt.Sprintf("shape: %dx%[1]dx1", side)), Photos: [6]*Photo{cube.Front: photo}})
	}
	m, scale := on(6), 0.0
	for _, n := range m.Notes {
		if _, advice, ok := strings.Cut(n.Text, "takes about "); ok {
			fmt.Sscanf(advice, "%g times the shape's", &scale)
		}
	}
	if !m.noted("the shape is too small") || m.noted("wall") || m.noted("×") || scale <= 1 {
		t.Fatalf("the notes are %v", m.Notes)
	}
	if larger := on(int(6*scale) + 1); larger.noted("too small") {
		t.Errorf("at %g times the size, the notes are %v", scale, larger.Notes)
	}
}
