package mesh

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/textfile"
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
func ReadSTL(name string, content []byte, up voxel.Up) (*Mesh, error) {
	m := &Mesh{name: name}
	// A binary file may start with "solid" too, but no text has the zero bytes that its count and its numbers have.
	start := textfile.Decode(content[:min(len(content), 1024)])
	isBinary := len(content) >= stlStart && int64(len(content)) == stlStart+stlTriangle*stlCount(content)
	if isBinary || bytes.IndexByte(start, 0) >= 0 {
		if err := m.readBinarySTL(content); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	} else if line, err := m.readTextSTL(content); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, line, err)
	}
	return m.prepared(up)
}

func stlCount(content []byte) int64 { return int64(binary.LittleEndian.Uint32(content[stlHeader:])) }

func (m *Mesh) readBinarySTL(content []byte) error {
	if len(content) < stlStart {
		return errors.New("the file is too short for an STL file; export or download it again")
	}
	count, room := stlCount(content), (len(content)-stlStart)/stlTriangle
	if count > int64(room) || len(bytes.Trim(content[stlStart+stlTriangle*count:], "\x00")) >= stlTriangle {
		return fmt.Errorf("the file is cut short, damaged or not STL: it says that it has %s, and has room for %s; export or download it again",
			words.Count(int(count), "triangle"), words.Number(room))
	}
	if count > maxTriangles {
		return errTooManyTriangles
	}
	m.points, m.triangles = make([]point, 3*count), make([]triangle, count)
	for i := range m.triangles {
		corners := content[stlStart+stlTriangle*i+12:]
		for k := range 9 {
			x := float64(math.Float32frombits(binary.LittleEndian.Uint32(corners[4*k:])))
			if !isCoordinate(x) {
				return fmt.Errorf("the file is damaged: triangle %s has a corner at %g; export or download it again", words.Number(i+1), x)
			}
			m.points[3*i+k/3][k%3] = x
		}
		m.triangles[i] = triangle{int32(3 * i), int32(3*i + 1), int32(3*i + 2)}
	}
	return nil
}

// readTextSTL returns the line of its error.
func (m *Mesh) readTextSTL(content []byte) (line int, err error) {
	var corners []int32
	ended := true
	var fields []string
	for line, fields = range statements(content) {
		word := strings.ToLower(fields[0])
		if ended && !strings.HasPrefix(word, "solid") {
			return line, fmt.Errorf(`an STL file has "solid" here, and this has %s; export the model again`, words.Quote(fields[0]))
		}
		switch {
		case word == "vertex":
			if len(fields) != 4 {
				return line, errors.New("a vertex needs three numbers; export or download the file again")
			}
			p, err := parsePoint(fields[1:])
			if err != nil {
				return line, err
			}
			m.points, corners = append(m.points, p), append(corners, int32(len(m.points)))
		case word == "endloop":
			if len(corners) != 3 {
				return line, fmt.Errorf("a facet needs three corners, and this has %d; export the model again", len(corners))
			}
			if m.triangles, corners = append(m.triangles, triangle(corners)), corners[:0]; len(m.triangles) > maxTriangles {
				return line, errTooManyTriangles
			}
		case len(corners) > 0:
			return line, fmt.Errorf(`"vertex" or "endloop" belongs here, not %s; export or download the file again`, words.Quote(fields[0]))
		case word == "facet", word == "outer", word == "endfacet", word == "color":
		case strings.HasPrefix(word, "solid"):
			ended = false
		case strings.HasPrefix(word, "end"):
			ended = word == "end" || strings.HasPrefix(word, "endsolid")
		default:
			return line, fmt.Errorf("%s does not belong in an STL file; export or download it again", words.Quote(fields[0]))
		}
	}
	if !ended {
		return line, errors.New(`the file is cut short: it lacks "endsolid"; export or download it again`)
	}
	return line, nil
}
