package revise

import (
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/parity"
)

func TestAShapeIsMadeAgainWithoutItsFileAndKeepsPaintOnOneCube(t *testing.T) {
	shape, _ := design.Parse("u.yaml", []byte("shape: {layers: [[XX, X., XX]]}\nscheme: japanese\non_table: true"))
	b := &bench{T: t, photos: [6]Photo{cube.Front: scene(1)}}
	first, err := Make(t.Context(), Request{Settings: settings.Mosaic{Photo: "me.png", Style: "bands", Shape: "u.yaml"}, Photos: b.photos, Shape: shape})
	if err != nil {
		t.Fatal(err)
	}
	b.text = string(first.Content)
	if b.again(func(*Request) {}); b.text != string(first.Content) || b.design().Scheme != shape.Scheme {
		t.Fatalf("it became\n%s", b.text)
	}

	// One sticker is freed on a face that lies behind another, and one on a plain side.
	behind, before := design.Position{1, 0, 0}, design.Position{1, 0, 2}
	spec := b.design().Spec()
	spec.Overrides = nil
	for c := range b.design().Layout().Surface() {
		for _, f := range cube.Faces() {
			o := design.Override{At: c.At, Face: f, Stickers: c.Face(f)}
			if c.At == behind && (f == cube.Front || f == cube.Up) {
				o.Stickers[0] = cube.Free
			}
			if o.Stickers != [9]cube.Color{} {
				spec.Overrides = append(spec.Overrides, o)
			}
		}
	}
	_, content, err := b.design().Edit(spec)
	if err != nil {
		t.Fatal(err)
	}
	b.text = string(content)
	b.again(lighter)
	painted, _ := b.design().Layout().At(behind)
	other, _ := b.design().Layout().At(before)
	if painted.Face(cube.Front)[0] != cube.Free || painted.Face(cube.Up)[0] != cube.Free || other.Face(cube.Front)[0] == cube.Free ||
		!parity.Check(b.design()).Buildable {
		t.Errorf("it became\n%s", b.text)
	}
}
