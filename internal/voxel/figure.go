package voxel

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"
	"sort"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
)

// Figure is a solid in its bounding box, with the colors that a model gives it.
type Figure struct {
	*Solid
	// Color gives the color of one of the solid's cells. It is nil if the model has no colors.
	Color func(space.Vec) color.RGBA
}

// File is the content of a model's file. It is read piece by piece, so that a huge one is refused at its first fault.
type File interface {
	io.ReaderAt
	Size() int64
}

// Up is the axis that points upward in a model's file.
type Up uint8

// With ZUp, a file's (x, y, z) is a design's (x, z, -y).
const (
	YUp Up = iota
	ZUp
)

// Target is the size that is asked of a figure: Height cubes high or, if that is 0, the largest of at most Cubes cubes.
type Target struct{ Height, Cubes int }

const (
	maxSide = 2_000
	// MaxPlaces limits a figure's bounding box. It is that of MagicaVoxel's largest model.
	MaxPlaces = 256 * 256 * 256
)

// CheckSize returns an error if a bounding box is too large for a figure.
func CheckSize(size space.Vec) error {
	if max(size[0], size[1], size[2]) > maxSide || int64(size[0])*int64(size[1])*int64(size[2]) > MaxPlaces {
		return fmt.Errorf("%s×%s×%s cubes is past the limit of %s on a side and %s places in all",
			words.Number(size[0]), words.Number(size[1]), words.Number(size[2]), words.Number(maxSide), words.Number(MaxPlaces))
	}
	return nil
}

// Fit makes a figure of the target's size from a model with the given width, height and depth.
// It calls fill for each size that it tries, which is to stretch the model to just that box.
func Fit(ctx context.Context, extent [3]float64, target Target, fill func(size space.Vec) (Figure, error)) (Figure, error) {
	sizeWith := func(axis, cubes int) (size space.Vec) {
		for i := range size {
			size[i] = int(min(max(math.Round(extent[i]/extent[axis]*float64(cubes)), 1), math.MaxInt32))
		}
		return size
	}
	if target.Height > 0 {
		size := sizeWith(1, target.Height)
		if err := CheckSize(size); err != nil {
			return Figure{}, fmt.Errorf("%w; ask for a lower height", err)
		}
		return fill(size)
	}
	if target.Cubes <= 0 {
		return Figure{}, errors.New("the model has no size in cubes; give a height or a number of cubes")
	}

	// The sizes to choose from are those of each height and of each length of the longest side.
	var sizes []space.Vec
	for _, axis := range []int{1, slices.Index(extent[:], slices.Max(extent[:]))} {
		for cubes := 1; CheckSize(sizeWith(axis, cubes)) == nil; cubes++ {
			sizes = append(sizes, sizeWith(axis, cubes))
		}
	}
	slices.SortFunc(sizes, func(a, b space.Vec) int { return slices.Compare(a[:], b[:]) })
	sizes = slices.Compact(sizes)
	if largest := sizes[len(sizes)-1]; target.Cubes > largest[0]*largest[1]*largest[2] {
		return Figure{}, tooManyCubes(target, largest)
	}

	var best Figure
	var err error
	counts := make([]int, len(sizes))
	tooLarge := func(i int) bool {
		if counts[i] == 0 && err == nil {
			var f Figure
			if f, err = fill(sizes[i]); err != nil {
				return true
			}
			if counts[i] = f.Count(); counts[i] <= target.Cubes && (best.Solid == nil || counts[i] > best.Count()) {
				best = f
			}
			err = ctx.Err()
		}
		return err != nil || counts[i] > target.Cubes
	}
	low, high := 0, 0
	for !tooLarge(high) {
		if high == len(sizes)-1 {
			return Figure{}, tooManyCubes(target, sizes[high])
		}
		low, high = high, min(high+high/2+1, len(sizes)-1)
	}
	first := low + sort.Search(high-low, func(i int) bool { return tooLarge(low + i) })
	// Rounding can give a larger size fewer cubes, so the sizes nearby are tried too.
	for i := max(first-3, 0); i < min(first+3, len(sizes)); i++ {
		tooLarge(i)
	}
	return best, err
}

func tooManyCubes(target Target, largest space.Vec) error {
	return fmt.Errorf("with %s this model would be past the limit of %d×%d×%d; ask for fewer",
		words.Count(target.Cubes, "cube"), largest[0], largest[1], largest[2])
}

// BroadSide returns the side from which a figure is looked at, as an index of space.Frames:
// the front, or the right if the figure is at least 1.5 times as deep as it is wide, as an animal is.
func (s *Solid) BroadSide() int {
	const rightSide, frontSide = 1, 2
	if 2*s.size[2] >= 3*s.size[0] {
		return rightSide
	}
	return frontSide
}
