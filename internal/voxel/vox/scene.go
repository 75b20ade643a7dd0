package vox

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

// Both limits count what a scene shows several times as often as it is shown.
const (
	maxNodes  = 100_000
	maxVoxels = 2 * voxel.MaxPlaces
)

// motion turns or reflects a point by the rows of a matrix, and then shifts it.
type motion struct {
	rows  [3]space.Vec
	shift space.Vec
}

var (
	still   = motion{rows: [3]space.Vec{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}
	fromZUp = motion{rows: [3]space.Vec{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}}
)

func (m motion) turn(v space.Vec) space.Vec {
	return space.Vec{m.rows[0].Dot(v), m.rows[1].Dot(v), m.rows[2].Dot(v)}
}

// after returns the motion that does inner and then m.
func (m motion) after(inner motion) motion {
	both := motion{shift: m.turn(inner.shift).Add(m.shift)}
	for i, row := range m.rows {
		both.rows[i] = inner.rows[0].Scale(row[0]).Add(inner.rows[1].Scale(row[1])).Add(inner.rows[2].Scale(row[2]))
	}
	return both
}

// cell returns where the cell lands whose lowest corner is p.
func (m motion) cell(p space.Vec) space.Vec {
	middle := m.turn(p.Scale(2).Add(space.Vec{1, 1, 1}))
	return space.Vec{middle[0] >> 1, middle[1] >> 1, middle[2] >> 1}.Add(m.shift)
}

// node is a transform, a group or a shape of the scene graph.
type node struct {
	hidden   bool
	layer    int
	motion   motion
	children []int
	models   []int // one for a shape, else none
	entered  bool
}

func (f *file) addNode(kind string, r *reader) (err error) {
	id := r.int()
	n := &node{hidden: r.dictionary().hidden, layer: -1, motion: still}
	earliest := math.MaxInt
	isEarliest := func(key attributes) bool {
		frame, _ := strconv.Atoi(key.frame) // a key without a number is that of frame 0
		was := earliest
		earliest = min(earliest, frame)
		return earliest < was
	}
	switch kind {
	case "nTRN":
		n.children = []int{r.int()}
		r.int() // reserved
		n.layer = r.int()
		for range r.count(4) {
			if key := r.dictionary(); isEarliest(key) {
				n.motion, err = key.motion()
			}
		}
	case "nGRP":
		for range r.count(4) {
			n.children = append(n.children, r.int())
		}
	case "nSHP":
		for range r.count(8) {
			if model := r.int(); isEarliest(r.dictionary()) {
				n.models = []int{model}
			}
		}
	}
	if f.nodes[id] != nil {
		return damaged("its scene has two nodes numbered %d", id)
	}
	f.nodes[id] = n
	if f.children += len(n.children); max(len(f.nodes), f.children) > maxNodes {
		return errTooManyNodes
	}
	return err
}

var errTooManyNodes = fmt.Errorf("the scene is past the limit of %s nodes; merge its models", words.Number(maxNodes))

func (a attributes) motion() (motion, error) {
	m := still
	if a.rotation != "" {
		// Two bits each give the column of the first and the second row's entry, and three more the rows' signs.
		code, err := strconv.ParseUint(a.rotation, 10, 7)
		first, second := code&3, code>>2&3
		if err != nil || first == second || max(first, second) > 2 {
			return m, damaged("%s is not a rotation", words.Quote(a.rotation))
		}
		for row, column := range [3]uint64{first, second, 3 - first - second} {
			m.rows[row] = still.rows[column].Scale(1 - 2*int(code>>(4+row)&1))
		}
	}
	fields := strings.Fields(a.translation)
	for axis, field := range fields {
		n, err := strconv.ParseInt(field, 10, 32)
		if err != nil || len(fields) != 3 {
			return m, damaged("%s is not a translation", words.Quote(a.translation))
		}
		m.shift[axis] = int(n)
	}
	return m, nil
}

// placed is a model with the motion that takes its voxels to their places.
type placed struct {
	model  int
	motion motion
}

// shown lists the models in sight. Those of a file without a scene are the frames of an animation.
func (f *file) shown(world motion) (list []placed, err error) {
	if len(f.nodes) == 0 {
		if len(f.models) > 0 {
			list = []placed{{0, world}}
		}
		return list, nil
	}
	visits := 0
	var visit func(id int, outer motion) error
	visit = func(id int, outer motion) error {
		n := f.nodes[id]
		switch visits++; {
		case n == nil:
			return damaged("its scene lacks node %d", id)
		case n.entered:
			return damaged("node %d of its scene contains itself", id)
		case visits > maxNodes:
			return errTooManyNodes
		case n.hidden || f.hiddenLayers[n.layer]:
			return nil
		}
		here := outer.after(n.motion)
		for _, i := range n.models {
			if i < 0 || i >= len(f.models) {
				return damaged("its scene shows a model that it lacks")
			}
			// A model is held by its middle, rounded down.
			size := f.models[i].size
			list = append(list, placed{i, here.after(motion{still.rows, space.Vec{-size[0] / 2, -size[1] / 2, -size[2] / 2}})})
		}
		n.entered = true
		for _, child := range n.children {
			if err := visit(child, here); err != nil {
				return err
			}
		}
		n.entered = false
		return nil
	}
	err = visit(0, world)
	return list, err
}

func (f *file) figure(up voxel.Up) (voxel.Figure, error) {
	world := still
	if up == voxel.ZUp {
		world = fromZUp
	}
	list, err := f.shown(world)
	if err != nil {
		return voxel.Figure{}, err
	}
	count := 0
	for _, m := range list {
		if count += f.models[m.model].count; count > maxVoxels {
			return voxel.Figure{}, fmt.Errorf("the scene is past the limit of %s voxels; hide some of its models", words.Number(maxVoxels))
		}
	}
	for _, m := range list {
		if err := f.load(m.model); err != nil {
			return voxel.Figure{}, err
		}
	}
	eachVoxel := func(do func(p space.Vec, index uint8)) {
		for _, m := range list {
			pause.Point()
			for v := f.models[m.model].voxels; len(v) > 0; v = v[4:] {
				if v[3] != 0 {
					do(m.motion.cell(space.Vec{int(v[0]), int(v[1]), int(v[2])}), v[3])
				}
			}
		}
	}
	low, high := space.Vec{math.MaxInt, math.MaxInt, math.MaxInt}, space.Vec{math.MinInt, math.MinInt, math.MinInt}
	eachVoxel(func(p space.Vec, _ uint8) {
		for axis, at := range p {
			low[axis], high[axis] = min(low[axis], at), max(high[axis], at+1)
		}
	})
	if low[0] > high[0] {
		return voxel.Figure{}, errors.New("the file shows no voxels: it is empty, or all of it is hidden")
	}
	back := low.Scale(-1)
	size := high.Add(back)
	if err := voxel.CheckSize(size); err != nil {
		return voxel.Figure{}, fmt.Errorf("the scene of %w; move its models together, or hide some", err)
	}
	indexes := make([]uint8, size[0]*size[1]*size[2])
	at := func(p space.Vec) *uint8 { return &indexes[(p[1]*size[2]+p[2])*size[0]+p[0]] }
	eachVoxel(func(p space.Vec, index uint8) { *at(p.Add(back)) = index })
	palette := f.palette
	return voxel.Figure{
		Solid: voxel.FromCells(size, func(p space.Vec) bool { return *at(p) != 0 }),
		Color: func(p space.Vec) color.RGBA { return palette[*at(p)] },
	}, nil
}
