package mosaic

import (
	"image"
	"image/color"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// A green square on a red patch is found again among the stickers, where the placement says that it lies.
func TestPlacementLeadsFromThePhotoToItsStickers(t *testing.T) {
	patch, square := image.Rect(130, 70, 290, 200), image.Rect(150, 90, 200, 140)
	photo := load(t, testkit.Drawn(320, 240, func(x, y int) color.RGBA {
		switch at := image.Pt(x, y); {
		case at.In(square):
			return cube.DefaultPalette()[cube.Green]
		case at.In(patch):
			return cube.DefaultPalette()[cube.Red]
		}
		return color.RGBA{}
	}))
	for name, change := range map[string]func(o *Options){
		"filled":         func(*Options) {},
		"fit":            func(o *Options) { o.Fit = true },
		"trimmed":        func(o *Options) { o.Crop, o.Border, o.Text = image.Rect(100, 40, 300, 220), 3, "Hi" },
		"shaped":         func(o *Options) { o.Shaped = true },
		"shaped, behind": func(o *Options) { o.Shaped, o.Photos[cube.Back], o.Crop = true, photo, image.Rect(60, 0, 300, 240) },
	} {
		o := options(photo, 14, 14)
		o.Style = Graphic
		change(&o)
		m, err := Make(t.Context(), o)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range m.Design.Paintings() {
			crop, place := m.Placement(p.Faces[0])
			onWall := func(at image.Point) image.Point {
				at = at.Sub(crop.Min)
				return place.Min.Add(image.Pt(at.X*place.Dx()/crop.Dx(), at.Y*place.Dy()/crop.Dy()))
			}
			want := image.Rectangle{onWall(square.Min), onWall(square.Max)}
			inside, all := 0, 0
			for y, row := range p.Rows {
				for x, c := range row {
					if c == cube.Green && image.Pt(x, y).In(want.Inset(-3)) {
						all++
					}
					if c == cube.Green && image.Pt(x, y).In(want) {
						inside++
					}
				}
			}
			if 10*inside < 8*all || 10*inside < 4*want.Dx()*want.Dy() {
				t.Errorf("%s, %v: of %d green stickers, %d are in %v", name, p.Faces[0], all, inside, want)
			}
		}
		if crop, _ := m.Placement(cube.Up); !crop.Empty() {
			t.Errorf("%s: a face without a photo has %v", name, crop)
		}
	}
}

func TestAThumbnailKeepsShadesAndWhatIsClear(t *testing.T) {
	orange := color.RGBA{0xF0, 0x80, 0x20, 0xFF}
	small := load(t, testkit.Drawn(80, 40, func(x, _ int) color.RGBA {
		if x < 44 {
			return orange
		}
		return color.RGBA{}
	})).Thumbnail(10)
	edge := small.NRGBAAt(5, 0)
	if small.Rect.Max != image.Pt(10, 5) || small.NRGBAAt(0, 0) != color.NRGBA(orange) || small.NRGBAAt(9, 0).A != 0 ||
		edge.A < 0x7F || edge.A > 0x80 || edge.R < 0xEE {
		t.Errorf("got %v, with %v, %v and %v", small.Rect, small.At(0, 0), edge, small.At(9, 0))
	}
}
