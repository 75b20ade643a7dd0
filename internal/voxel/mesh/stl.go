package mesh

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// A binary STL file has a header and a count, and then for each triangle a normal, three corners and two spare bytes.
const (
	stlHeader   = 80
	stlStart    = stlHeader + 4
	stlTriangle = 50
)

// ReadSTL reads an STL file, text or binary. Its errors start with name.
func ReadSTL(name string, file voxel.File, up voxel.Up) (*Mesh, error) {
	m := &Mesh{name: name}
	// A binary file may start with "solid" too, but no text has the zero bytes that its count and its numbers have.
	// If the start cannot be read, the next read says so.
	if start, _ := io.ReadAll(io.LimitReader(textOf(file), 1024)); bytes.IndexByte(start, 0) >= 0 {
		if err := m.readBinarySTL(file); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	} else if line, err := m.readTextSTL(file); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, line, err)
	}
	return m.prepared(up)
}

func (m *Mesh) readBinarySTL(file voxel.File) error {
	if file.Size() < stlStart {
		return errors.New("the file is too short for an STL file; export or download it again")
	}
	var record [stlTriangle]byte
	r := restOf(file, stlHeader)
	if _, err := io.ReadFull(r, record[:4]); err != nil {
		return err
	}
	count, room := int64(binary.LittleEndian.Uint32(record[:])), (file.Size()-stlStart)/stlTriangle
	// Some programs pad the file, and a download that broke off may be all zeros.
	if count > room || count < room && (count == 0 || !isPadding(restOf(file, stlStart+stlTriangle*count))) {
		return fmt.Errorf("the file is cut short, damaged or not STL: it says that it has %s, and has room for %s; export or download it again",
			words.Count(int(count), "triangle"), words.Number(int(room)))
	}
	if count > maxTriangles {
		return pastLimit(maxTriangles, "triangles")
	}
	m.points = make([]point, 3*count)
	for i := range int(count) {
		if _, err := io.ReadFull(r, record[:]); err != nil {
			return err
		}
		for k := range 9 {
			x := float64(math.Float32frombits(binary.LittleEndian.Uint32(record[12+4*k:])))
			if !isCoordinate(x) {
				return fmt.Errorf("the file is damaged: triangle %s has a corner at %g; export or download it again", words.Number(i+1), x)
			}
			m.points[3*i+k/3][k%3] = x
		}
	}
	m.joinInThrees()
	return nil
}

func (m *Mesh) joinInThrees() {
	m.triangles = make([]triangle, len(m.points)/3)
	for i := range m.triangles {
		m.triangles[i] = triangle{int32(3 * i), int32(3*i + 1), int32(3*i + 2)}
	}
}

// isPadding reports whether the rest is all zeros.
func isPadding(rest *bufio.Reader) bool {
	for ; ; rest.Discard(bufferBytes) {
		next, _ := rest.Peek(bufferBytes)
		if len(next) == 0 || bytes.Count(next, []byte{0}) < len(next) {
			return len(next) == 0
		}
	}
}

// readTextSTL returns the line of its error.
func (m *Mesh) readTextSTL(file voxel.File) (line int, err error) {
	var points pile[point]
	corners, ended := 0, true
	line, err = readStatements(file, func(_ int, fields []string) error {
		switch word := strings.ToLower(fields[0]); {
		case ended && !strings.HasPrefix(word, "solid"):
			return fmt.Errorf(`an STL file has "solid" here, and this has %s; export the model again`, words.Quote(fields[0]))
		case word == "vertex":
			if len(fields) != 4 {
				return errors.New("a vertex needs three numbers; export or download the file again")
			}
			if corners == 3 {
				return errors.New("a facet needs three corners, and this has 4 or more; export the model again")
			}
			p, err := parsePoint(fields[1:])
			points.add(p)
			corners++
			return err
		case word == "endloop":
			if corners != 3 {
				return fmt.Errorf("a facet needs three corners, and this has %d; export the model again", corners)
			}
			if corners = 0; points.count > maxVertices {
				return pastLimit(maxTriangles, "triangles")
			}
		case corners > 0:
			return fmt.Errorf(`"vertex" or "endloop" belongs here, not %s; export or download the file again`, words.Quote(fields[0]))
		case word == "facet", word == "outer", word == "endfacet", word == "color":
		case strings.HasPrefix(word, "solid"):
			ended = false
		case strings.HasPrefix(word, "end"):
			ended = word == "end" || strings.HasPrefix(word, "endsolid")
		default:
			return fmt.Errorf("%s does not belong in an STL file; export or download it again", words.Quote(fields[0]))
		}
		return nil
	})
	if err == nil && !ended {
		err = errors.New(`the file is cut short: it lacks "endsolid"; export or download it again`)
	}
	if err == nil {
		m.points = points.take()
		m.joinInThrees()
	}
	return line, err
}
