package viewer

// A GLB file has a mesh for each sticker color. Its rectangles are runs of like
// stickers, and one repeating texture of a white cube face gives them their rounded
// corners and their plastic. So nothing overlaps, and the size is exact.

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/render"
)

const maxGLBFaces = 200_000

type vertex struct {
	Position, Normal [3]float32
	UV               [2]float32
}

// WriteGLB writes the exposed faces in meters, standing on the origin with y up.
func WriteGLB(w io.Writer, d *design.Design) error {
	meshes, err := meshesOf(d)
	if err != nil {
		return err
	}
	file := newGLTF(d.Name)
	if err := file.addTexture(d.Stickerless); err != nil {
		return err
	}
	for c, vertices := range meshes {
		if len(vertices) > 0 {
			rgb := d.Palette[c]
			file.addPrimitive(cube.Color(c).String(), [4]float32{shade.Linear(rgb.R), shade.Linear(rgb.G), shade.Linear(rgb.B), 1}, vertices)
		}
	}
	return file.write(w)
}

func meshesOf(d *design.Design) (meshes [7][]vertex, err error) {
	size := space.Vec(d.Layout().Size())
	var cells [6][]patch
	faces := 0
	for c := range d.Layout().Surface() {
		for _, f := range cube.Faces() {
			if !c.Exposed(f) {
				continue
			}
			if faces++; faces > maxGLBFaces {
				return meshes, fmt.Errorf("this design is past the limit of %s exposed cube faces for a GLB; use a lower iteration", words.Number(maxGLBFaces))
			}
			col, row, depth := space.Frames[f].Project(space.Vec(c.At), size)
			for i, color := range c.Face(f) {
				cells[f] = append(cells[f], cellPatch(3*col+i%3, 3*row+i/3, depth, int32(color)))
			}
		}
	}
	for f, frame := range space.Frames {
		for _, p := range merged(cells[f]) {
			for _, step := range [4][2]int32{{0, 0}, {0, 1}, {1, 1}, {1, 0}} { // counterclockwise from outside
				col, row := int(p.col+step[0]*p.width), int(p.row+step[1]*p.height)
				v := vertex{UV: [2]float32{float32(col) / 3, float32(row) / 3}}
				for axis := range size {
					// In sixths of a cube, from the middle of the box.
					sixths := frame.Right[axis]*(2*col-3*size[axis]) + frame.Down[axis]*(2*row-3*size[axis]) + frame.Normal[axis]*(3*size[axis]-6*int(p.depth))
					if axis == 1 {
						sixths += 3 * size[axis]
					}
					v.Position[axis], v.Normal[axis] = float32(float64(sixths)*d.CubeSizeMM/6000), float32(frame.Normal[axis])
				}
				meshes[p.kind] = append(meshes[p.kind], v)
			}
		}
	}
	return meshes, nil
}

func (g *gltf) addTexture(stickerless bool) error {
	white, err := design.New(design.Spec{
		Stickerless: stickerless,
		Shape:       design.Shape{Kind: design.BoxShape, Size: [3]int{1, 1, 1}},
		Paintings:   []design.Painting{{Kind: design.PlainPainting, Faces: []cube.Face{cube.Front}, Colors: []cube.Color{cube.White}}},
	})
	if err != nil {
		return err
	}
	face, err := render.Image(white, render.Options{View: render.Front, NoCaption: true, Size: 768})
	if err != nil {
		return err
	}
	small := image.NewGray(image.Rect(0, 0, 256, 256))
	draw.CatmullRom.Scale(small, small.Rect, face, face.Bounds(), draw.Src, nil)
	start := g.buffer.Len()
	err = png.Encode(&g.buffer, small)
	g.Images = []gltfImage{{g.endView(start, 0, 0), "image/png"}}
	return err
}

func (g *gltf) addPrimitive(name string, color [4]float32, vertices []vertex) {
	low, high := vertices[0].Position, vertices[0].Position
	start := g.buffer.Len()
	for _, v := range vertices {
		for axis, value := range v.Position {
			low[axis], high[axis] = min(low[axis], value), max(high[axis], value)
		}
		for _, value := range slices.Concat(v.Position[:], v.Normal[:], v.UV[:]) {
			g.addWord(math.Float32bits(value))
		}
	}
	vertexView := g.endView(start, binary.Size(vertex{}), arrayBuffer)
	start = g.buffer.Len()
	for first := 0; first < len(vertices); first += 4 {
		for _, corner := range [6]int{0, 1, 2, 0, 2, 3} {
			g.addWord(uint32(first + corner))
		}
	}
	first := len(g.Accessors)
	g.Accessors = append(g.Accessors,
		gltfAccessor{vertexView, 0, float32Component, len(vertices), "VEC3", low[:], high[:]},
		gltfAccessor{vertexView, 12, float32Component, len(vertices), "VEC3", nil, nil},
		gltfAccessor{vertexView, 24, float32Component, len(vertices), "VEC2", nil, nil},
		gltfAccessor{g.endView(start, 0, indexBuffer), 0, uint32Component, len(vertices) / 4 * 6, "SCALAR", nil, nil})
	g.Meshes[0].Primitives = append(g.Meshes[0].Primitives,
		gltfPrimitive{map[string]int{"POSITION": first, "NORMAL": first + 1, "TEXCOORD_0": first + 2}, first + 3, len(g.Materials)})
	g.Materials = append(g.Materials, gltfMaterial{name, gltfSurface{color, map[string]int{"index": 0}, 0, 0.45}})
}
