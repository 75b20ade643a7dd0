package revise

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"golang.org/x/image/draw"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/mosaic"
)

func TestAPaintedWallTakesARetouchAtAnotherResolutionAndACaption(t *testing.T) {
	photo := func(seed uint64, side int, patch image.Rectangle) [6]Photo {
		scene, picture := testkit.Scene(seed, 200, 200), image.NewRGBA(image.Rect(0, 0, side, side))
		draw.Draw(scene, patch, image.NewUniform(color.Black), image.Point{}, draw.Src)
		draw.Draw(scene, patch.Add(image.Pt(patch.Dx(), 0)), image.NewUniform(color.White), image.Point{}, draw.Src)
		draw.CatmullRom.Scale(picture, picture.Rect, scene, scene.Rect, draw.Src, nil)
		p, _ := mosaic.NewPhoto(picture)
		return [6]Photo{cube.Front: {p, fmt.Sprint(seed, side, patch)}}
	}
	s := settings.Mosaic{Photo: "me.png", Cubes: "100", Crop: "11,7,180,180", Style: "portrait"}
	first, err := Make(t.Context(), Request{Settings: s, Photos: photo(3, 200, image.Rectangle{})})
	if err != nil {
		t.Fatal(err)
	}
	spec := first.Design.Spec()
	spec.Paintings[0].Rows[1][1] = cube.Green
	saved, _ := Read("me.yaml", first.Content)
	_, painted, err := saved.Design.Edit(spec)
	if err != nil {
		t.Fatal(err)
	}
	old, err := Read("me.yaml", painted)
	if err != nil {
		t.Fatal(err)
	}

	s.Text = "HI"
	request := Request{Old: old, Settings: s, Photos: photo(3, 150, image.Rect(101, 61, 110, 79))}
	next, err := Make(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	var changed []int
	for y, row := range next.Design.Paintings()[0].Rows[:21] {
		if !slices.Equal(row, spec.Paintings[0].Rows[y]) {
			changed = append(changed, y)
		}
	}
	if changed == nil || changed[0] < 6 || changed[len(changed)-1] >= 15 || next.Drawing.Settings.Crop != "8,5,135,135" {
		t.Errorf("rows %v changed, and the crop is %s", changed, next.Drawing.Settings.Crop)
	}

	// The painted sticker would be out of place on a picture that is framed anew, and on another.
	fresh, other := request, request
	fresh.Fresh, other.Settings.Text, other.Photos = true, "", photo(4, 200, image.Rectangle{})
	for _, r := range []Request{fresh, other} {
		_, err := Make(t.Context(), r)
		if conflict, ok := errors.AsType[*Conflict](err); !ok || conflict.Cause != Moved {
			t.Errorf("fresh %v: %v", r.Fresh, err)
		}
	}
}
