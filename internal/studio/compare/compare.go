// Package compare says what a user would lose if another design took the place of theirs, so that the page can ask first.
package compare

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/fractal"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
)

// LostPainting names what is lost when a design is painted anew, as in "the picture".
// It leaves out what took no work: the white front of a blank wall, and a built-in seed.
func LostPainting(d *design.Design) (lost []string) {
	spec := d.Spec()
	has := func(kind design.PaintingKind) bool {
		return slices.ContainsFunc(spec.Paintings, func(p design.Painting) bool { return p.Kind == kind })
	}
	if has(design.StickerPainting) {
		lost = append(lost, "the picture")
	}
	if has(design.RulesPainting) {
		lost = append(lost, "the rules")
	}
	seeds := spec.Seeds
	var filled []cube.Face
	for _, p := range spec.Paintings {
		seeds = append(seeds, p.Seeds...)
		if p.Kind == design.PlainPainting && !isBlank(d, p) {
			filled = append(filled, p.Faces...)
		}
	}
	if slices.ContainsFunc(seeds, isDrawn) {
		lost = append(lost, "the seed that you drew")
	}
	if len(filled) > 0 {
		lost = append(lost, fmt.Sprintf("%s (%s)", words.Count(len(filled), "filled side"), words.List(filled, "and")))
	}
	if len(spec.Overrides) > 0 {
		lost = append(lost, "the hand painting on "+words.Count(len(spec.Overrides), "face"))
	}
	return lost
}

func isBlank(d *design.Design, p design.Painting) bool {
	_, isWall := d.Layout().Wall()
	return isWall && p.Colors[0] == cube.White && slices.Equal(p.Faces, []cube.Face{cube.Front})
}

// isDrawn tells a seed that the user drew from a built-in one, which has a name.
func isDrawn(seed fractal.Seed) bool {
	_, err := fractal.ParseSeed(seed.String())
	return err != nil
}

// ShapeChange says how the cubes would change, as in "the sculpture of 27 cubes into a wall of 9×9 cubes". It is empty if they stay.
func ShapeChange(old, fresh *design.Layout) string {
	if handedit.IsSameShape(old, fresh) {
		return ""
	}
	before, after := describeShape(old), describeShape(fresh)
	if before == after {
		return fmt.Sprintf("the %s into another", before)
	}
	return fmt.Sprintf("the %s into a %s", before, after)
}

func describeShape(l *design.Layout) string {
	if _, isWall := l.Wall(); isWall && l.IsBox() {
		return fmt.Sprintf("wall of %d×%d cubes", l.Size()[0], l.Size()[1])
	} else if isWall {
		return "wall of " + words.Count(l.Count(), "cube")
	} else if l.IsZigzag() {
		return "zigzag of " + words.Count(l.Count(), "cube")
	}
	return "sculpture of " + words.Count(l.Count(), "cube")
}
