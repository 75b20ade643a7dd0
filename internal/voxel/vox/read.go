// Package vox reads and writes MagicaVoxel's .vox files, as github.com/ephtracy/voxel-model describes them.
package vox

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image/color"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// modelSide is the most voxels along a side of one model, since a coordinate is a byte.
const modelSide = 256

// model is a box of voxels, each of them four bytes: x, y, z and a place in the palette.
type model struct {
	size   space.Vec
	voxels []byte
}

type file struct {
	models       []model
	nodes        map[int]*node
	hiddenLayers map[int]bool
	palette      [256]color.RGBA
}

// Read returns what a file shows in its first frame, with a cube for each voxel. Its errors start with name.
func Read(name string, content []byte, up voxel.Up) (figure voxel.Figure, err error) {
	f, err := parse(content)
	if err == nil {
		figure, err = f.figure(up)
	}
	if err != nil {
		return figure, fmt.Errorf("%s: %w", name, err)
	}
	return figure, nil
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("the file is damaged: "+format+"; save or download it again", args...)
}

func parse(content []byte) (*file, error) {
	if !bytes.HasPrefix(content, []byte("VOX ")) {
		return nil, errors.New(`this is not a MagicaVoxel file, which starts with "VOX "`)
	}
	r := &reader{rest: content}
	r.take(8) // with the version, which changes nothing that is read here
	id, _, chunks := r.chunk()
	if r.short {
		return nil, damaged("it is cut short after %s", words.Count(len(content), "byte"))
	}
	if id != "MAIN" {
		return nil, damaged("it has no MAIN chunk")
	}
	f := &file{nodes: map[int]*node{}, hiddenLayers: map[int]bool{}, palette: defaultPalette()}
	var size space.Vec
	for len(chunks.rest) > 0 {
		id, body, _ := chunks.chunk()
		var err error
		switch id {
		case "SIZE":
			size = space.Vec{body.int(), body.int(), body.int()}
		case "XYZI":
			err = f.addModel(model{size, body.take(4 * body.count(4))})
			size = space.Vec{}
		case "RGBA":
			for i := 1; i < len(f.palette); i++ {
				rgba := body.int()
				f.palette[i] = color.RGBA{uint8(rgba), uint8(rgba >> 8), uint8(rgba >> 16), 255}
			}
		case "LAYR":
			layer := body.int()
			f.hiddenLayers[layer] = body.dictionary().hidden
		case "nTRN", "nGRP", "nSHP":
			err = f.addNode(id, body)
		}
		if chunks.short || body.short {
			return nil, damaged("its chunk %s holds less than it says", words.Quote(id))
		}
		if err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (f *file) addModel(m model) error {
	f.models = append(f.models, m)
	if max(m.size[0], m.size[1], m.size[2]) > 1<<16 {
		return damaged("model %d claims to be %d×%d×%d voxels", len(f.models), m.size[0], m.size[1], m.size[2])
	}
	for v := m.voxels; len(v) > 0; v = v[4:] {
		if int(v[0]) >= m.size[0] || int(v[1]) >= m.size[1] || int(v[2]) >= m.size[2] {
			return damaged("model %d has a voxel outside its size of %d×%d×%d", len(f.models), m.size[0], m.size[1], m.size[2])
		}
	}
	return nil
}

// defaultPalette is that of a file without one: six levels of each channel, from white down to just before black,
// and then the ten levels between those, of red, green, blue and gray.
func defaultPalette() (palette [256]color.RGBA) {
	colors := palette[:1]
	for i := range 215 {
		colors = append(colors, color.RGBA{uint8(255 - 51*(i/36)), uint8(255 - 51*(i/6%6)), uint8(255 - 51*(i%6)), 255})
	}
	for _, hue := range [4][3]uint8{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}} {
		for level := uint8(0xEE); level > 0; level -= 0x11 {
			if level%51 != 0 {
				colors = append(colors, color.RGBA{hue[0] * level, hue[1] * level, hue[2] * level, 255})
			}
		}
	}
	return palette
}

// reader takes values from the front of some bytes. Past their end it gives zeros, and is short.
type reader struct {
	rest  []byte
	short bool
}

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.rest, r.short = nil, true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) int() int {
	if b := r.take(4); b != nil {
		return int(int32(binary.LittleEndian.Uint32(b)))
	}
	return 0
}

// count reads a number of things that take at least so many bytes each.
func (r *reader) count(bytesEach int) int {
	n := r.int()
	if n < 0 || n > len(r.rest)/bytesEach {
		r.rest, r.short = nil, true
		return 0
	}
	return n
}

func (r *reader) chunk() (id string, body, children *reader) {
	id = string(r.take(4))
	bodySize, childrenSize := r.int(), r.int()
	return id, &reader{rest: r.take(bodySize)}, &reader{rest: r.take(childrenSize)}
}

// attributes are the entries of a dictionary that bear on a shape.
type attributes struct {
	hidden                       bool
	frame, rotation, translation string
}

func (r *reader) dictionary() (a attributes) {
	for range r.count(8) {
		switch key, value := string(r.take(r.int())), string(r.take(r.int())); key {
		case "_hidden":
			a.hidden = value == "1"
		case "_f":
			a.frame = value
		case "_r":
			a.rotation = value
		case "_t":
			a.translation = value
		}
	}
	return a
}
