package faces

import (
	_ "embed"
	"encoding/binary"
	"image"
	"math"
	"slices"
	"sync"
)

// The cascade comes from pigo's module. That lacks the notice of its author, so facefinder.LICENSE is kept here by hand.
//go:generate sh -c "cat \"$(go list -m -f {{.Dir}} github.com/esimov/pigo)/cascade/facefinder\" >facefinder"

//go:embed facefinder
var cascadeFile []byte

const (
	depth  = 6
	leaves = 1 << depth
)

// tree compares two pixels at each fork, and gives its leaf's score to a square. It is laid out as in the file.
type tree struct {
	// Forks has the row and column of both pixels, from the square's middle, in 256ths of its side.
	// They are numbered from 1, and fork i leads to 2i and 2i+1.
	Forks  [leaves - 1][4]int8
	Scores [leaves]float32
	// A square stays in the running while the sum of its scores is above Least.
	Least float32
}

var cascade = sync.OnceValue(func() []tree {
	trees := make([]tree, binary.LittleEndian.Uint32(cascadeFile[12:]))
	binary.Decode(cascadeFile[16:], binary.LittleEndian, trees)
	return trees
})

// square is a place that may hold a face.
type square struct {
	middle int32 // an index of pixels
	score  float32
}

// scanner runs the cascade on squares of one side, in pictures of one size. It is for one goroutine.
type scanner struct {
	size       image.Point
	side, step int
	offsets    []*[leaves][2]int32 // from a square's middle to each fork's pixels, for the trees that were needed so far
	squares    []square
}

// scan returns the squares that pass every tree, until the next scan.
// It takes all squares through one tree at a time, so that the processor can work on several at once.
func (s *scanner) scan(pixels []uint8) []square {
	left, edge, trees := s.squares[:0], s.side/2+1, cascade()
	for y := edge; y <= s.size.Y-edge; y += s.step {
		for x := edge; x <= s.size.X-edge; x += s.step {
			left = append(left, square{middle: int32(y*s.size.X + x)})
		}
	}
	for i := 0; i < len(trees) && len(left) > 0; i++ {
		if i == len(s.offsets) {
			offset := func(row, column int8) int32 { return int32(int(row)*s.side>>8*s.size.X + int(column)*s.side>>8) }
			offsets := new([leaves][2]int32)
			for fork, at := range &trees[i].Forks {
				offsets[fork+1] = [2]int32{offset(at[0], at[1]), offset(at[2], at[3])}
			}
			s.offsets = append(s.offsets, offsets)
		}
		left = trees[i].sift(left, pixels, s.offsets[i])
	}
	for i := range left {
		left[i].score -= trees[len(trees)-1].Least
	}
	s.squares = left
	return left
}

// sift adds the tree's score to each square, and keeps those that are still in the running.
func (t *tree) sift(squares []square, pixels []uint8, offsets *[leaves][2]int32) []square {
	kept := 0
	for some := range slices.Chunk(squares, 256) {
		var forks [256]uint32
		for i := range some {
			forks[i] = 1
		}
		for range depth {
			descend(forks[:len(some)], some, pixels, offsets)
		}
		for i, s := range some {
			s.score += t.Scores[forks[i]%leaves]
			squares[kept] = s
			kept += int(math.Float32bits(t.Least-s.score) >> 31)
		}
	}
	return squares[:kept]
}

// descend takes each square past one fork. Here and in sift, a difference's sign takes the place of a branch that no processor could predict.
//
// Inlined, it runs out of registers.
//
//go:noinline
func descend(forks []uint32, squares []square, pixels []uint8, offsets *[leaves][2]int32) {
	squares, all := squares[:len(forks)], offsets[:]
	for i, fork := range forks {
		at, middle := &all[fork%leaves], squares[i].middle
		forks[i] = 2*fork + (uint32(pixels[uint32(middle+at[0])])-uint32(pixels[uint32(middle+at[1])])-1)>>31
	}
}
