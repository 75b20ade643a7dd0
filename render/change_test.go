package render

import (
	"image"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
)

// outlineBounds returns where a picture has one of the outlines' shades.
func outlineBounds(picture image.Image, isChanged bool) (bounds image.Rectangle) {
	size := picture.Bounds().Size()
	for i := range size.X * size.Y {
		if c := at(picture, i%size.X, i/size.X); isChanged && c == changedShade || !isChanged && c == goneShade {
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%size.X, i/size.X)))
		}
	}
	return bounds
}

func compared(t *testing.T, before, after string) (Change, image.Image) {
	t.Helper()
	c, err := Compare(parse(t, before), parse(t, after))
	if err != nil {
		t.Fatal(err)
	}
	picture, err := c.Image(t.Context(), Options{Size: 720, NoCaption: true})
	if err != nil {
		t.Fatal(err)
	}
	return c, picture
}

func TestAChangedCubeIsOutlinedWhereItStands(t *testing.T) {
	const wall = "shape: {box: [4, 3, 1]}\nfaces: {front: blue}\n"
	c, picture := compared(t, wall, wall+"overrides: [{at: [3, 0, 0], front: red}]\n")
	if !slices.Equal(c.Cubes, []design.Position{{3, 0, 0}}) || c.String() != "1 of 12 cubes changes" {
		t.Fatalf("%v: %v", c, c.Cubes)
	}
	// A cube has 60 pixels.
	ring := outlineBounds(picture, true)
	middle := ring.Min.Add(ring.Max).Div(2)
	if inside := at(picture, middle.X, middle.Y); ring.Dx() != 64 || ring.Dy() != 64 || inside != c.After.Palette[cube.Red] {
		t.Errorf("the outline is %v, around %v", ring, inside)
	}
	if left, above := at(picture, middle.X-60, middle.Y), at(picture, middle.X, middle.Y-60); left != above || left.R < 150 || left.B <= left.R {
		t.Errorf("its neighbors are %v and %v, and not a faded blue", left, above)
	}
}

func TestChangesOfShapeAndOfSculptures(t *testing.T) {
	const front = "faces: {front: blue}\n"
	for _, c := range []struct {
		before, after, want string
		hasChanged, hasGone bool
	}{
		{"shape: {box: [4, 3, 1]}\n" + front, "shape: {box: [4, 3, 1]}\n" + front, "no cube changes", false, false},
		{"shape: {box: [4, 3, 1]}\n" + front, "shape: {box: [3, 3, 1]}\n" + front, "no cube changes; 3 cubes left over", false, true},
		{"shape: {box: [4, 3, 1]}\n" + front, "shape: {box: [3, 4, 1]}\n" + front, "3 of 12 cubes change, 3 of them in a new place", true, true},
		{"shape: {box: [4, 3, 1]}\n" + front, "shape: {box: [4, 3, 1]}\nfaces: {front: blue, back: green}", "12 of 12 cubes change", true, false},
		{"shape: {box: [2, 2, 2]}\n" + front, "shape: {box: [2, 2, 2]}\nfaces: {front: blue, down: red}", "4 of 8 cubes change", true, false},
	} {
		change, picture := compared(t, c.before, c.after)
		if change.String() != c.want || outlineBounds(picture, true).Empty() == c.hasChanged || outlineBounds(picture, false).Empty() == c.hasGone {
			t.Errorf("%q: %s, with outlines at %v and %v", c.want, change, outlineBounds(picture, true), outlineBounds(picture, false))
		}
	}
}
