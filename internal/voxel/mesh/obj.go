package mesh

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// idleStatements are those of the format that add no polygon. Any other is refused, since
// to skip a mangled vertex would give every later one the wrong number.
var idleStatements = strings.Fields(`vt vn vp vc g o s mg l p mtllib maplib usemap lod bevel c_interp d_interp shadow_obj trace_obj
	cstype deg bmat step curv curv2 parm trim hole scrv sp end con ctech stech`)

// objReader holds the faces until all vertices are read, since a face may come before its corners.
type objReader struct {
	materials bool
	points    pile[point]
	tints     pile[point] // of the points, up to the last that has one
	corners   pile[int32] // of all faces
	faces     pile[objFace]
}

type objFace struct{ line, corners int32 }

// ReadOBJ reads a Wavefront OBJ file, with the colors of its vertices if it has any. Its errors start with name.
func ReadOBJ(name string, file voxel.File, up voxel.Up) (*Mesh, error) {
	var r objReader
	if line, err := readStatements(file, r.read); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, line, err)
	}
	m := &Mesh{name: name, Materials: r.materials, points: r.points.take()}
	cutter, rest := cutter{points: m.points}, r.corners.take()
	for _, face := range r.faces.take() {
		corners := rest[:face.corners]
		rest = rest[face.corners:]
		if last := int(slices.Max(corners)); last >= len(m.points) {
			return nil, fmt.Errorf("%s:%d: this face uses vertex %d, and the file has only %d; export or download it again", name, face.line, last+1, len(m.points))
		}
		if !cutter.cut(corners) {
			return nil, fmt.Errorf("%s:%d: this face has too many corners to cut up; export the model as triangles", name, face.line)
		}
	}
	m.triangles, m.colors = cutter.triangles, pointColors(r.tints.take(), len(m.points))
	return m.prepared(up)
}

func (r *objReader) read(line int, fields []string) error {
	switch word, values := fields[0], fields[1:]; word {
	case "v":
		return r.readVertex(values)
	case "f", "fo":
		return r.readFace(line, values)
	case "usemtl":
		r.materials = true
	case "surf":
		return errors.New("curved surfaces cannot be read; export the model as polygons")
	default:
		if !slices.Contains(idleStatements, word) {
			return fmt.Errorf("%s does not belong in an OBJ file; export or download it again", words.Quote(word))
		}
	}
	return nil
}

var noTint = point{-1, -1, -1}

// readVertex takes x, y and z, and then nothing, a weight, a color, or a color and its alpha.
func (r *objReader) readVertex(values []string) error {
	if len(values) < 3 || len(values) == 5 || len(values) > 7 {
		return fmt.Errorf("a vertex has three numbers, or six with a color, and this has %d; export or download the file again", len(values))
	}
	if r.points.count == maxVertices {
		return pastLimit(maxVertices, "vertices")
	}
	p, err := parsePoint(values)
	if err == nil && len(values) >= 6 {
		for r.tints.count < r.points.count {
			r.tints.add(noTint)
		}
		var tint point
		tint, err = parsePoint(values[3:])
		r.tints.add(tint)
	}
	r.points.add(p)
	return err
}

func (r *objReader) readFace(line int, values []string) error {
	if len(values) < 3 {
		return fmt.Errorf("a face needs three corners, and this has %d; export or download the file again", len(values))
	}
	for _, value := range values {
		vertex, _, _ := strings.Cut(value, "/")
		number, err := strconv.ParseInt(vertex, 10, 32)
		if number < 0 {
			number += int64(r.points.count) + 1
		}
		if err != nil || number < 1 {
			return fmt.Errorf("%s is not a vertex: they count from 1, or back from -1; export the model again", words.Quote(value))
		}
		r.corners.add(int32(number - 1))
	}
	if r.faces.add(objFace{int32(line), int32(len(values))}); r.corners.count-2*r.faces.count > maxTriangles {
		return pastLimit(maxTriangles, "triangles")
	}
	return nil
}

// pointColors returns nil if the file gives no colors, or makes all white, as programs do for a model that has none.
// Most files count a channel up to 1, and some up to 255.
func pointColors(tints []point, points int) []color.RGBA {
	scale := 255.0
	if slices.ContainsFunc(tints, func(tint point) bool { return max(tint[0], tint[1], tint[2]) >= 2 }) {
		scale = 1
	}
	blank := color.RGBA{255, 255, 255, 255}
	var colors []color.RGBA
	for i, tint := range tints {
		channel := func(k int) uint8 { return uint8(math.Round(min(max(tint[k]*scale, 0), 255))) }
		if c := (color.RGBA{channel(0), channel(1), channel(2), 255}); tint != noTint && c != blank {
			if colors == nil {
				colors = slices.Repeat([]color.RGBA{blank}, points)
			}
			colors[i] = c
		}
	}
	return colors
}
