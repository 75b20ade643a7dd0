package describe

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/parity"
)

// asBuilt returns a design with its extra cubes: whole has the core too, and cubes only what weighs. They are nil if
// nothing overhangs, the design is not known to stand, or its bounding box has over so many places.
func asBuilt(r *parity.Report, maxPlaces int) (whole, cubes *voxel.Solid) {
	size := space.Vec(r.Size)
	if r.Unsupported == 0 || size[0]*size[1] > maxPlaces/size[2] ||
		slices.ContainsFunc(extra.Toppling(r), isUnhelped) || r.Joining != nil && !r.Joining.Planned {
		return nil, nil
	}
	var added []space.Vec
	for at := range extra.Of(r).All() {
		added = append(added, space.Vec(at))
	}
	layout := r.Design().Layout()
	cubes = voxel.FromCells(size, func(p space.Vec) bool {
		_, isCube := layout.At(design.Position(p))
		return isCube
	}).With(added)
	return voxel.FromCells(size, func(p space.Vec) bool { return cubes.Has(p) || layout.InCore(design.Position(p)) }), cubes
}

// Margin warns of a design that, with its extra cubes, stands by less than a quarter of a cube. That is a guess at what
// rounded edges and a slight lean can take away. It returns "" for any other, and for one too large to try.
func Margin(r *parity.Report) string {
	const maxPlaces, slight = 100_000, 0.25
	whole, cubes := asBuilt(r, maxPlaces)
	if whole == nil {
		return ""
	}
	margin := whole.Margin(cubes)
	if margin >= slight {
		return ""
	}
	subject := "it"
	if parts, _ := whole.Parts(); parts > 1 {
		subject = "a part"
	}
	return fmt.Sprintf("once finished, %s stands with only %.0f mm to spare, so fix it to a base",
		subject, math.Ceil(margin*r.Design().CubeSizeMM))
}

// Halfway says when a design that stands in the end, with its extra cubes, needs a prop while it is glued up layer by
// layer. It returns "" if it never does, or is too large to try. Layer is the guide's word for one.
func Halfway(r *parity.Report, layer string) string {
	const maxPlaces, maxLayers = 1_000_000, 200
	if r.Size[1] > maxLayers {
		return ""
	}
	whole, cubes := asBuilt(r, maxPlaces)
	if whole == nil {
		return ""
	}
	floating := whole.Aloft()
	first, last, firstLoose := 0, 0, 0
	for built := r.Size[1] - 1; built > 1; built-- {
		soFar := whole.Lowest(built)
		if soFar.Falls(cubes) != nil {
			first, last = built, max(last, built)
		}
		floating = slices.DeleteFunc(floating, func(p space.Vec) bool { return p[1] >= built })
		if len(soFar.Aloft()) > len(floating) {
			firstLoose = built
		}
	}
	var notes []string
	if first > 0 {
		notes = append(notes, fmt.Sprintf("even glued, a part would tip over once %[1]s %[2]d is on, so prop it until %[1]s %[3]d is glued in place",
			layer, first, last+1))
	}
	if firstLoose > 0 {
		notes = append(notes, fmt.Sprintf("some cubes hang from a later %[1]s, the first in %[1]s %[2]d, so prop them until that holds them", layer, firstLoose))
	}
	return strings.Join(notes, "; ")
}
