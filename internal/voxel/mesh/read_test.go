package mesh

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

func wantError(t *testing.T, err error, start, cause string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), start) || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want %s…%s", err, start, cause)
	}
}

// corner has arms of 4 along x, 3 along y and 2 along z, so it is unlike its mirror image.
var corner = slices.Concat(box(point{}, point{4, 1, 1}), box(point{}, point{1, 3, 1}), box(point{}, point{1, 1, 2}))

const cornerYUp, cornerZUp = "XXXX X...|X... ....|X... ....", "X... X... XXXX|.... .... X..."

// letterU is a prism with two concave faces, each of which starts at a corner that does not see all others.
const letterU = `mtllib u.mtl
o u
v 0 0 0
v 3 0 0
v 3 3 0
v 2 3 0
v 2 1 0
v 1 1 0
v 1 3 0
v 0 3 0
vt 0 0
vn 0 0 1
f 8/1/1 7/1/1 6/1/1 5/1/1 4/1/1 3/1/1 2/1/1 1/1/1
v 0 0 1.0
v 3 0 1
v 3 3 1 # a comment \
v 2 3 1
v 2 1 1 1
v 1 1 1
v 1 3 1e0
v 0 3 +1

f -8//1 -7//1 -6//1 -5//1 \
  -4//1 -3//1 -2//1 -1//1
s off
f 1 2 10 9
f 2 3 11 10
f 3 4 12 11
f 4 5 13 12
f 5 6 14 13
f 6 7 15 14
f 7 8 16 15
f 8/1 1/1 9/1 16/1
v 99 99 99
l 1 17
`

func asSaved(text string) map[string]string {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return map[string]string{
		"clean": text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
		"BOM": "\uFEFF" + text, "UTF-16": wide, "tabs": strings.ReplaceAll(text, " ", " \t"),
		"no last line end": strings.TrimSpace(text), "decimal commas": strings.ReplaceAll(text, ".", ","),
	}
}

func TestSTLInEachFormAndWithEachAxisUp(t *testing.T) {
	forms := asSaved(corner.textSTL())
	forms["binary"] = string(corner.binarySTL())
	forms["padded"] = forms["binary"] + strings.Repeat("\x00", 128)
	forms["capitals"] = strings.ToUpper(forms["clean"])
	forms["two solids"] = corner[:12].textSTL() + corner[12:].textSTL()
	for name, content := range forms {
		for up, want := range []string{voxel.YUp: cornerYUp, voxel.ZUp: cornerZUp} {
			m, err := ReadSTL(name, strings.NewReader(content), voxel.Up(up))
			if got := drawing(mustFill(t, m, err, voxel.Target{Height: 3 - up}).Solid); got != want {
				t.Errorf("%s gives %s, want %s", name, got, want)
			}
		}
	}
}

func TestOBJInEachForm(t *testing.T) {
	for name, content := range asSaved(letterU) {
		m, err := ReadOBJ(name, strings.NewReader(content), voxel.YUp)
		f := mustFill(t, m, err, voxel.Target{Height: 9})
		if f.Size() != (space.Vec{9, 9, 3}) || f.Count() != 7*27 || f.Has(space.Vec{4, 5, 0}) || f.Color != nil || m.Materials {
			t.Errorf("%s gives %s", name, drawing(f.Solid))
		}
	}
	if m, _ := ReadOBJ("u.obj", strings.NewReader("usemtl wood\n"+letterU), voxel.YUp); !m.Materials {
		t.Error("its material goes unnoticed")
	}
}

func TestVertexColors(t *testing.T) {
	for _, full := range []string{"1.0", "255"} {
		text := ""
		for _, triangle := range box(point{}, point{3, 5, 3}) {
			for _, p := range triangle {
				text += fmt.Sprintln("v", p[0], p[1], p[2], map[float64]string{0: full + " 0 0", 5: "0 0 " + full}[p[1]])
			}
			text += "f -3 -2 -1\n"
		}
		m, err := ReadOBJ("m.obj", strings.NewReader(text), voxel.YUp)
		f := mustFill(t, m, err, voxel.Target{Height: 5})
		for y, want := range map[int]color.RGBA{1: {179, 0, 77, 255}, 3: {77, 0, 179, 255}} {
			if got, inner := f.Color(space.Vec{1, y, 2}), f.Color(space.Vec{1, y, 1}); got != want || inner.A != 255 {
				t.Errorf("with %s, layer %d is %v, want %v", full, y, got, want)
			}
		}
	}
}

func TestADamagedFileIsRefusedWithItsCause(t *testing.T) {
	text, data := corner.textSTL(), corner.binarySTL()
	with := func(at int, value uint32) string {
		changed := slices.Clone(data)
		binary.LittleEndian.PutUint32(changed[at:], value)
		return string(changed)
	}
	const three = "v 0 0 0\nv 1 0 0\nv 0 1 1\n"
	for _, test := range []struct{ content, start, cause string }{
		{"", "m.stl: ", "no faces"},
		{"solid\nendsolid\n", "m.stl: ", "no faces"},
		{"<html>\n", "m.stl:1: ", `has "solid" here`},
		{string(data[:len(data)-1]), "m.stl: ", "36 triangles, and has room for 35"},
		{string(data[:82]) + "\x00", "m.stl: ", "too short"},
		{with(stlHeader, math.MaxUint32), "m.stl: ", "4,294,967,295 triangles"},
		{with(stlHeader, 12), "m.stl: ", "12 triangles, and has room for 36"},
		{with(stlStart+stlTriangle+12, 0x7FC00000), "m.stl: ", "triangle 2 has a corner at NaN"},
		{text[:strings.Index(text, "endsolid")], "m.stl:253: ", "cut short"},
		{strings.Replace(text, "0.000000e+00", "inf", 1), "m.stl:4: ", `"inf" is not a number`},
		{strings.Replace(text, "endloop", "vertex 1 2 3\nendloop", 1), "m.stl:7: ", "this has 4"},
		{"", "m.obj: ", "no faces"},
		{three, "m.obj: ", "no faces"},
		{three + "f 1 2 3\n", "m.obj: ", "flat"},
		{three + "f 1 2 \\\n4\n", "m.obj:4: ", "vertex 4, and the file has only 3"},
		{three + "f 0 1 2\n", "m.obj:4: ", "count from 1"},
		{three + "f 1 2 -4\n", "m.obj:4: ", `"-4" is not a vertex`},
		{three + "f 1 2", "m.obj:4: ", "three corners"},
		{three + "v 1 2", "m.obj:4: ", "three numbers"},
		{three + "v 1 nan 2", "m.obj:4: ", `"nan"`},
		{three + "v1 2 3", "m.obj:4: ", "does not belong"},
		{three + "surf 0 1 0 1 1 2 3", "m.obj:4: ", "as polygons"},
	} {
		read := ReadSTL
		if strings.HasPrefix(test.start, "m.obj") {
			read = ReadOBJ
		}
		_, err := read(test.start[:5], strings.NewReader(test.content), voxel.YUp)
		wantError(t, err, test.start, test.cause)
	}
}

func TestTheWorkOnConcaveFacesIsBounded(t *testing.T) {
	dart := []point{{0, 0, 0}, {2, 1, 0}, {0, 2, 0}, {1, 1, 0}}
	if c := (cutter{points: dart, comparisons: maxComparisons}); c.cut([]int32{0, 1, 2, 3}) {
		t.Error("it went on")
	}
}

func fuzz(f *testing.F, read func(string, voxel.File, voxel.Up) (*Mesh, error), seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		m, err := read("m", bytes.NewReader(content), voxel.YUp)
		if err != nil {
			wantError(t, err, "m:", "")
			return
		}
		if figure := mustFill(t, m, nil, voxel.Target{Cubes: 12}); figure.Count() > 12 {
			t.Errorf("it has %d cubes", figure.Count())
		} else if figure.Color != nil {
			figure.Color(space.Vec{})
		}
	})
}

func FuzzSTL(f *testing.F) { fuzz(f, ReadSTL, corner[:8].textSTL(), string(corner.binarySTL())) }

func FuzzOBJ(f *testing.F) {
	fuzz(f, ReadOBJ, letterU, "v 0 0 0 1 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3 4")
}
