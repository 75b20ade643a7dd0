package vox

import (
	"bytes"
	"fmt"
	"image/color"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

func fileOf(chunks ...[]byte) []byte {
	all := slices.Concat(chunks...)
	return slices.Concat([]byte("VOX "), ints(200), []byte("MAIN"), ints(0, len(all)), all)
}

func modelOf(x, y, z int, voxels ...byte) []byte {
	return appendChunk(appendChunk(nil, "SIZE", ints(x, y, z)), "XYZI", ints(len(voxels)/4), voxels)
}

func dictionary(entries ...string) []byte {
	b := ints(len(entries) / 2)
	for _, entry := range entries {
		b = append(append(b, ints(len(entry))...), entry...)
	}
	return b
}

func transform(id, child, layer int, keys ...[]byte) []byte {
	return appendChunk(nil, "nTRN", ints(id, 0, child, -1, layer, len(keys)), slices.Concat(keys...))
}

func group(id int, children ...int) []byte {
	return appendChunk(nil, "nGRP", ints(id, 0, len(children)), ints(children...))
}

func shape(id, model int) []byte { return appendChunk(nil, "nSHP", ints(id, 0, 1, model, 0)) }

// tripod has the colors 1 at its origin, and 2, 3 and 4 along x, y and z. dot is one voxel of color 5.
var (
	tripod = modelOf(2, 2, 2, 0, 0, 0, 1, 1, 0, 0, 2, 0, 1, 0, 3, 0, 0, 1, 4)
	dot    = modelOf(1, 1, 1, 0, 0, 0, 5)
	noKey  = dictionary()
)

// nested has the dot at the origin, and the tripod in a group that is turned a quarter about z and moved.
var nested = fileOf(tripod, dot, transform(0, 1, -1, noKey), group(1, 2, 4), transform(2, 3, 0, noKey), shape(3, 1),
	transform(4, 5, 0, dictionary("_r", "17", "_t", "10 0 1")), group(5, 6), transform(6, 7, 0, dictionary("_t", "3 0 0")), shape(7, 0))

func TestWhereVoxelsLand(t *testing.T) {
	type places = map[int]space.Vec
	palette := defaultPalette()
	for name, test := range map[string]struct {
		content []byte
		up      voxel.Up
		want    places
	}{
		"y up":   {fileOf(tripod), voxel.YUp, places{1: {0, 0, 0}, 2: {1, 0, 0}, 3: {0, 1, 0}, 4: {0, 0, 1}}},
		"z up":   {fileOf(tripod), voxel.ZUp, places{1: {0, 0, 1}, 2: {1, 0, 1}, 3: {0, 0, 0}, 4: {0, 1, 1}}},
		"frames": {fileOf(appendChunk(nil, "PACK", ints(2)), dot, tripod), voxel.ZUp, places{5: {}}},
		"nested": {nested, voxel.YUp, places{5: {}, 1: {10, 2, 0}, 2: {10, 3, 0}, 3: {9, 2, 0}, 4: {10, 2, 1}}},
		// The format's own example takes (x, y, z) to (y, -z, -x).
		"turned": {fileOf(tripod, transform(0, 1, -1, dictionary("_r", "105")), shape(1, 0)), voxel.YUp,
			places{1: {0, 1, 1}, 2: {0, 1, 0}, 3: {1, 1, 1}, 4: {0, 0, 1}}},
		"keyframes": {fileOf(tripod, dot, modelOf(3, 1, 1, 0, 0, 0, 6), group(0, 1, 3), shape(3, 1),
			transform(1, 2, 0, dictionary("_f", "7", "_t", "9 9 9"), dictionary("_f", "0", "_t", "4 0 0")),
			appendChunk(nil, "nSHP", ints(2, 0, 2, 0), dictionary("_f", "3"), ints(2), dictionary("_f", "0"))), voxel.YUp, places{5: {}, 6: {3, 0, 0}}},
		"hidden": {fileOf(tripod, dot, group(0, 1, 2, 3), shape(1, 1), shape(4, 0), transform(2, 4, 6, noKey),
			appendChunk(nil, "nTRN", ints(3), dictionary("_hidden", "1"), ints(4, -1, 0, 1), noKey),
			appendChunk(nil, "LAYR", ints(6), dictionary("_name", "draft", "_hidden", "1"), ints(-1))), voxel.ZUp, places{5: {}}},
	} {
		f, err := Read(name, bytes.NewReader(test.content), test.up)
		if err != nil {
			t.Fatal(err)
		}
		got := places{}
		for p := range f.Cells() {
			got[slices.Index(palette[:], f.Color(p))] = p
		}
		if !maps.Equal(got, test.want) {
			t.Errorf("%s gives %v, want %v", name, got, test.want)
		}
	}
}

func TestPalettes(t *testing.T) {
	palette := defaultPalette()
	// These are from the table in the format's description.
	for i, want := range map[int]string{
		1: "ffffff", 2: "ffffcc", 7: "ffccff", 37: "ccffff", 215: "000033", 216: "ee0000", 218: "bb0000", 225: "110000",
		226: "00ee00", 236: "0000ee", 246: "eeeeee", 255: "111111",
	} {
		if got := fmt.Sprintf("%x", []byte{palette[i].R, palette[i].G, palette[i].B}); got != want {
			t.Errorf("color %d is %s, want %s", i, got, want)
		}
	}
	own := make([]byte, 1024)
	copy(own[4*4:], []byte{1, 2, 3, 4})
	if f, _ := Read("m.vox", bytes.NewReader(fileOf(dot, appendChunk(nil, "RGBA", own))), voxel.ZUp); f.Color(space.Vec{}) != (color.RGBA{1, 2, 3, 255}) {
		t.Errorf("with its own palette the dot is %v", f.Color(space.Vec{}))
	}
}

func TestADamagedFileIsRefusedWithItsCause(t *testing.T) {
	doubling := slices.Concat(dot, shape(40, 0))
	for i := range 40 {
		doubling = append(doubling, group(i, i+1, i+1)...)
	}
	crowd := slices.Concat(modelOf(1, 1, 1, make([]byte, 4000)...), group(0, slices.Repeat([]int{1}, 50_000)...), shape(1, 0))
	for cause, content := range map[string][]byte{
		"not a MagicaVoxel file":   []byte("shape: 2x2"),
		"cut short":                nested[:len(nested)-1],
		`"XYZI" holds less`:        fileOf(appendChunk(nil, "XYZI", ints(1<<31-1))),
		`"nGRP" holds less`:        fileOf(appendChunk(nil, "nGRP", ints(0, 0, -1))),
		"outside its size":         fileOf(modelOf(1, 1, 1, 0, 1, 0, 1)),
		"claims to be":             fileOf(modelOf(1<<30, 1, 1)),
		"shows no voxels":          fileOf(modelOf(1, 1, 1)),
		"contains itself":          fileOf(dot, transform(0, 1, 0, noKey), group(1, 0)),
		"lacks node 1":             fileOf(dot, transform(0, 1, 0, noKey)),
		"a model that it lacks":    fileOf(dot, shape(0, 1)),
		"two nodes":                fileOf(dot, shape(0, 0), shape(0, 0)),
		"not a rotation":           fileOf(dot, transform(0, 1, 0, dictionary("_r", "5"))),
		"not a translation":        fileOf(dot, transform(0, 1, 0, dictionary("_t", "1 2 3 4"))),
		"limit of 100,000 nodes":   fileOf(doubling),
		"33,554,432 voxels":        fileOf(crowd),
		"move its models together": fileOf(dot, group(0, 1, 2), shape(1, 0), transform(2, 1, 0, dictionary("_t", "2000000000 2000000000 -2000000000"))),
	} {
		if _, err := Read("m.vox", bytes.NewReader(content), voxel.ZUp); err == nil || !strings.HasPrefix(err.Error(), "m.vox: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestAnExportComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []space.Vec{{4, 3, 2}, {256, 2, 1}, {515, 2, 3}, {2, 257, 3}, {3, 2, 301}} {
		want := voxel.Figure{
			Solid: voxel.FromCells(size, func(space.Vec) bool { return random.IntN(4) > 0 }).Trimmed(),
			Color: func(p space.Vec) color.RGBA {
				return color.RGBA{uint8(p[0] % 5), uint8(p[1] % 5), uint8(p[2] % 5), 255}
			},
		}
		content := Encode(want)
		got, err := Read("m.vox", bytes.NewReader(content), voxel.ZUp)
		if err != nil || !slices.Equal(slices.Collect(got.Cells()), slices.Collect(want.Cells())) {
			t.Fatalf("%v comes back as %v: %v", size, got.Size(), err)
		}
		for p := range want.Cells() {
			if got.Color(p) != want.Color(p) {
				t.Fatalf("in %v, %v has become %v", size, p, got.Color(p))
			}
		}
		f, _ := parse(bytes.NewReader(content))
		if slices.ContainsFunc(f.models, func(m model) bool { return slices.Max(m.size[:]) > 256 }) {
			t.Errorf("%v has a model that is too large", size)
		}
		ours := IsOurs(content)
		if content[60]++; !ours || IsOurs(content) {
			t.Errorf("it is ours: %v, and after a change: %v", ours, IsOurs(content))
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(nested)
	f.Add(fileOf(tripod))
	f.Fuzz(func(t *testing.T, content []byte) {
		figure, err := Read("m.vox", bytes.NewReader(content), voxel.ZUp)
		if err != nil {
			return
		}
		if figure, err = figure.Resized(t.Context(), voxel.Target{Cubes: 3}); err != nil {
			return
		}
		if _, size := figure.Bounds(); size != figure.Size() || figure.Count() > 3 {
			t.Errorf("%d cubes take %v of %v", figure.Count(), size, figure.Size())
		}
		for p := range figure.Cells() {
			if figure.Color(p).A != 255 {
				t.Errorf("%v has no color", p)
			}
		}
	})
}
