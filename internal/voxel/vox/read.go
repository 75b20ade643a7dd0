// Package vox reads and writes MagicaVoxel's .vox files, as github.com/ephtracy/voxel-model describes them.
package vox

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// modelSide is the most voxels along a side of one model, since a coordinate is a byte.
const modelSide = 256

// maxChunks and maxChunkBytes bound the memory for all but voxels. Both are far above what maxNodes need.
const maxChunks, maxChunkBytes = 1_000_000, 16 << 20

// model is a box of voxels, each of them four bytes: x, y, z and a place in the palette.
type model struct {
	size space.Vec
	// count voxels lie in the file from offset. They are read only if the model is shown.
	count  int
	offset int64
	voxels []byte
}

type file struct {
	content      voxel.File
	models       []model
	nodes        map[int]*node
	children     int // of all nodes
	hiddenLayers map[int]bool
	palette      [256]color.RGBA
}

// Read returns what a file shows in its first frame, with a cube for each voxel. Its errors start with name.
func Read(name string, content voxel.File, up voxel.Up) (figure voxel.Figure, err error) {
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

// bytesAt reads n bytes, or as many as there are.
func (f *file) bytesAt(offset, n int64) *reader {
	b := make([]byte, n)
	read, _ := f.content.ReadAt(b, offset)
	return &reader{rest: b[:read]}
}

// chunk is a part of the file. Its own bytes run from start to children, and those of its children from there to end.
type chunk struct {
	id                   string
	start, children, end int64
}

func (f *file) chunkAt(offset int64) chunk {
	const headBytes = 12
	head := f.bytesAt(offset, headBytes)
	c := chunk{id: string(head.take(4)), start: offset + headBytes}
	c.children = c.start + int64(uint32(head.int()))
	c.end = c.children + int64(uint32(head.int()))
	return c
}

func (c chunk) errShort() error {
	return damaged("its chunk %s holds less than it says", words.Quote(c.id))
}

func parse(content voxel.File) (*file, error) {
	f := &file{content: content, nodes: map[int]*node{}, hiddenLayers: map[int]bool{}, palette: defaultPalette()}
	if string(f.bytesAt(0, 4).rest) != "VOX " {
		return nil, errors.New(`this is not a MagicaVoxel file, which starts with "VOX "`)
	}
	main := f.chunkAt(8) // after the version, which changes nothing that is read here
	if main.end > content.Size() {
		return nil, damaged("it is cut short after %s", words.Count(int(content.Size()), "byte"))
	}
	if main.id != "MAIN" {
		return nil, damaged("it has no MAIN chunk")
	}
	var size space.Vec
	for offset, count := main.children, 1; offset < main.end; count++ {
		pause.Tick()
		c := f.chunkAt(offset)
		var err error
		switch {
		case c.end > main.end:
			err = c.errShort()
		case strings.Contains(c.id, "\x00"): // as where a download broke off
			err = damaged("no chunk starts at byte %s", words.Number(int(offset)))
		case count > maxChunks:
			err = fmt.Errorf("the file is past the limit of %s chunks; save only what is to be built", words.Number(maxChunks))
		case c.id == "SIZE":
			body := f.bytesAt(c.start, min(c.children-c.start, 12))
			if size = (space.Vec{body.int(), body.int(), body.int()}); body.short {
				err = c.errShort()
			}
		case c.id == "XYZI":
			err, size = f.addModel(c, size), space.Vec{}
		case slices.Contains([]string{"RGBA", "LAYR", "nTRN", "nGRP", "nSHP"}, c.id):
			err = f.add(c)
		}
		if err != nil {
			return nil, err
		}
		offset = c.end
	}
	return f, nil
}

// add reads the palette, a layer or a node.
func (f *file) add(c chunk) (err error) {
	if c.children-c.start > maxChunkBytes {
		return damaged("its chunk %s is past the limit of %d MiB", words.Quote(c.id), maxChunkBytes>>20)
	}
	body := f.bytesAt(c.start, c.children-c.start)
	switch c.id {
	case "RGBA":
		for i := 1; i < len(f.palette); i++ {
			rgba := body.int()
			f.palette[i] = color.RGBA{uint8(rgba), uint8(rgba >> 8), uint8(rgba >> 16), 255}
		}
	case "LAYR":
		layer := body.int()
		f.hiddenLayers[layer] = body.dictionary().hidden
	default:
		err = f.addNode(c.id, body)
	}
	if body.short {
		return c.errShort()
	}
	return err
}

func (f *file) addModel(c chunk, size space.Vec) error {
	m := model{size: size, count: f.bytesAt(c.start, 4).int(), offset: c.start + 4}
	f.models = append(f.models, m)
	if m.count < 0 || m.offset+4*int64(m.count) > c.children {
		return c.errShort()
	}
	if max(size[0], size[1], size[2]) > 1<<16 {
		return damaged("model %d claims to be %d×%d×%d voxels", len(f.models), size[0], size[1], size[2])
	}
	return nil
}

// load reads the voxels of a model, unless that is done.
func (f *file) load(i int) error {
	m := &f.models[i]
	if m.voxels != nil {
		return nil
	}
	if m.voxels = f.bytesAt(m.offset, 4*int64(m.count)).rest; len(m.voxels) < 4*m.count {
		return damaged("model %d is cut short", i+1)
	}
	for v := m.voxels; len(v) > 0; v = v[4:] {
		if int(v[0]) >= m.size[0] || int(v[1]) >= m.size[1] || int(v[2]) >= m.size[2] {
			return damaged("model %d has a voxel outside its size of %d×%d×%d", i+1, m.size[0], m.size[1], m.size[2])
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
