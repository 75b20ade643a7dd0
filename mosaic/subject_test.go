package mosaic

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// pet returns a photo of 300×200 that is transparent but for an oval of a picture.
func pet(t *testing.T, oval image.Rectangle, coat image.Image) *Photo {
	picture, middle := image.NewRGBA(image.Rect(0, 0, 300, 200)), oval.Min.Add(oval.Max).Div(2)
	for i := range 300 * 200 {
		if x, y := i%300, i/300; math.Hypot(float64(x-middle.X)/float64(oval.Dx()), float64(y-middle.Y)/float64(oval.Dy())) < 0.5 {
			picture.Set(x, y, coat.At(x, y))
		}
	}
	return load(t, picture)
}

// furWithEye returns a coat that is lit from above, with an eye at 210, 100.
func furWithEye(c color.RGBA) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, 300, 200))
	for i := range 300 * 200 {
		x, y := float64(i%300-210)/60, float64(i/300-100)/60
		light := 0.85 - 0.15*y + 0.06*math.Sin(9*x)
		if math.Hypot(x, y) < 0.12 {
			light = 0.03
		}
		lit := func(level uint8) uint8 { return uint8(min(float64(level)*light, 255)) }
		picture.SetRGBA(i%300, i/300, color.RGBA{lit(c.R), lit(c.G), lit(c.B), 255})
	}
	return picture
}

func (s side) count(colors ...cube.Color) int {
	return len(slices.DeleteFunc(slices.Clone(s.colors), func(c cube.Color) bool { return !slices.Contains(colors, c) }))
}

func TestASubjectKeepsItsNature(t *testing.T) {
	for name, c := range map[string]struct {
		coat   color.RGBA
		mostly []cube.Color
	}{
		"white in the shade": {color.RGBA{215, 218, 222, 255}, []cube.Color{cube.White}},
		"white by lamplight": {color.RGBA{250, 236, 210, 255}, []cube.Color{cube.White}},
		"black by lamplight": {color.RGBA{56, 49, 39, 255}, []cube.Color{cube.Blue}},
		"black":              {color.RGBA{45, 45, 45, 255}, []cube.Color{cube.Blue}},
		"gray, lit by grass": {color.RGBA{125, 138, 120, 255}, []cube.Color{cube.Blue, cube.White}},
		"golden":             {color.RGBA{225, 170, 100, 255}, []cube.Color{cube.Yellow, cube.Orange}},
		"red":                {color.RGBA{235, 60, 60, 255}, []cube.Color{cube.Red}},
		"blue":               {color.RGBA{30, 130, 210, 255}, []cube.Color{cube.Blue}},
		"green":              {color.RGBA{60, 170, 40, 255}, []cube.Color{cube.Green}},
	} {
		o := options(pet(t, image.Rect(150, 40, 270, 160), furWithEye(c.coat)), 12, 12)
		o.Style = Subject
		front := made(t, o).pictures[cube.Front]
		ground, eye := front.colors[0], front.colors[18*36+18]
		fur := len(front.colors) - front.count(ground)
		if slices.Contains(c.mostly, ground) || front.count(c.mostly...) < fur*2/3 || fur < 36*36*55/100 || eye != cube.Blue {
			t.Errorf("%s: %d of %d stickers are %v, on %s, and the eye is %s", name, front.count(c.mostly...), fur, c.mostly, ground, eye)
		}
		// The ground may be green, so the fur is counted on a red one.
		o.Background = cube.DefaultPalette()[cube.Red]
		if name != "green" && made(t, o).pictures[cube.Front].count(cube.Green) > 0 {
			t.Errorf("%s has green fur", name)
		}
	}
}

func TestASubjectIsFramedWhole(t *testing.T) {
	coat, standing := testkit.Scene(1, 300, 200), image.Rect(200, 20, 280, 180)
	photo := pet(t, standing, coat)
	m := made(t, Options{Cubes: 72, Photos: [6]*Photo{cube.Front: photo}})
	if m.Chosen.Style != Subject || m.Options.Size != [3]int{6, 12, 1} || !m.noted("framed the subject") || !m.noted("check whether a part of it") || !m.noted("the shape on its right") {
		t.Errorf("%+v on %v, with the notes %v", m.Chosen, m.Options.Size, m.Notes)
	}
	if !slices.ContainsFunc(m.Variations(), func(o Options) bool { return o.KeepBackground && o.Fit }) {
		t.Error("no candidate has the whole photo")
	}
	for _, size := range []image.Point{{6, 11}, {16, 4}, {3, 16}, {1, 1}} {
		if crop := made(t, options(photo, size.X, size.Y)).Chosen.Crop; !standing.In(crop) || crop.Dx() > 95 && crop.Dy() > 180 {
			t.Errorf("%v shows %v", size, crop)
		}
	}
	// One that the photo cuts runs off the wall there, and all the margin is at its other end.
	m = made(t, options(pet(t, image.Rect(20, 60, 280, 340), coat), 6, 12))
	if crop, place := m.Placement(cube.Front); place.Max.Y != 36 || place.Min.Y < 10 || crop.Dx() < 260 || !m.noted("other proportions") {
		t.Errorf("%v is on %v, with the notes %v", crop, place, m.Notes)
	}
}

func TestAWidePetOnATallWall(t *testing.T) {
	coat := furWithEye(color.RGBA{225, 170, 100, 255})
	lying := pet(t, image.Rect(30, 20, 270, 130), coat)
	m := made(t, options(lying, 10, 20))
	if crop, place := m.Placement(cube.Front); place.Max.Y != 60 || crop.Max.Y > 142 || crop.Dx() < 240 || !m.noted("such as 20×10 cubes") {
		t.Errorf("%v is on %v, with the notes %v", crop, place, m.Notes)
	}
	if small, wide := made(t, options(lying, 7, 12)), made(t, options(lying, 20, 10)); !small.noted("too small for the subject") || wide.noted("too small") || wide.noted("other proportions") {
		t.Errorf("the notes are %v and %v", small.Notes, wide.Notes)
	}
	// The frame closes in on a head, above a body that runs off the photo.
	head := image.Rect(170, 20, 250, 150)
	sitting := load(t, testkit.Drawn(300, 200, func(x, y int) color.RGBA {
		if image.Pt(x, y).In(head) || y >= 150 {
			return coat.At(x, y).(color.RGBA)
		}
		return color.RGBA{}
	}))
	if crop := made(t, options(sitting, 10, 15)).Chosen.Crop; !head.In(crop) || crop.Dx() > 150 {
		t.Errorf("the crop is %v", crop)
	}
}

func TestARedThingStaysRedWhereNothingIsCut(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 90, 90))
	gray := testkit.Scene(1, 90, 90)
	for i := range 90 * 90 {
		x, y := i%90, i/90
		level := color.GrayModel.Convert(gray.At(x, y)).(color.Gray).Y
		if picture.Set(x, y, color.Gray{level}); y > 65 {
			picture.Set(x, y, color.RGBA{170 + level/3, level / 4, level / 4, 255})
		}
	}
	m := made(t, options(load(t, picture), 10, 10))
	if red := m.pictures[cube.Front].count(cube.Red); red < 150 || !m.noted("nothing is cut away") {
		t.Errorf("%s has %d red stickers, and the notes %v", m.Chosen.Style, red, m.Notes)
	}
}

func TestAGrayPhotoStaysGrayWhereNothingIsCut(t *testing.T) {
	scene := testkit.Scene(1, 90, 90)
	m := made(t, options(load(t, testkit.Drawn(90, 90, func(x, y int) color.RGBA {
		level := scene.RGBAAt(x, y).G
		return color.RGBA{level, level, level, 255}
	})), 10, 10))
	if warm := m.pictures[cube.Front].count(cube.Red, cube.Orange, cube.Yellow); warm > 9 || !m.noted("nothing is cut away") || !m.noted("mostly gray") {
		t.Errorf("%s has %d warm stickers, and the notes %v", m.Chosen.Style, warm, m.Notes)
	}
}
