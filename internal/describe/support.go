package describe

import (
	"fmt"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/parity"
)

// Support says what will not stand by itself, or returns "" if all will.
func Support(d *design.Design, r *parity.Report) string {
	var notes []string
	if r.Unsupported > 0 {
		_, example := d.Layout().Unsupported()
		notes = append(notes, fmt.Sprintf("%s with nothing beneath, such as %v", words.Count(r.Unsupported, "cube"), example))
	}
	if r.Parts > 1 && !d.Layout().IsZigzag() { // Columns speaks of a zigzag's parts
		_, example := d.Layout().Parts()
		notes = append(notes, fmt.Sprintf("%s that do not touch each other face to face, one of them at %v",
			words.Count(r.Parts, "separate part"), example))
	}
	if notes == nil {
		return ""
	}
	if Joints(r) != "" { // Joints has the advice
		return strings.Join(notes, "; ")
	}
	return strings.Join(notes, "; ") + "; plan for glue or a frame"
}

// Joints says where parts touch too little to be glued, or not at all. It returns "" if there is no such place.
func Joints(r *parity.Report) string {
	if d := r.Design(); d != nil && d.Layout().IsZigzag() {
		return ""
	}
	var joints, notes []string
	if r.Joints.Edges > 0 {
		joints = append(joints, words.Count(r.Joints.Edges, "joint")+" where cubes touch only along an edge")
	}
	if r.Joints.Corners > 0 {
		joints = append(joints, words.Count(r.Joints.Corners, "joint")+" where cubes touch only at a corner")
	}
	if joints != nil {
		notes = append(notes, "joining the parts takes at least "+words.List(joints, "and"))
	}
	if r.Joints.Floating > 0 {
		notes = append(notes, words.Count(r.Joints.Floating, "piece")+" hanging free")
	}
	if notes == nil {
		return ""
	}
	return strings.Join(notes, "; ") + "; glue will not do, so use clear shelves, blocks or rods"
}

// Core says what to put inside a hollow design, and returns "" for any other.
func Core(d *design.Design) string {
	core, ok := d.Layout().Core()
	if !ok {
		if d.Spec().Hollow {
			return "none, since every cube touches the open air"
		}
		return ""
	}
	var mm [3]float64
	for axis, cubes := range core.Size {
		mm[axis] = float64(cubes) * d.CubeSizeMM
	}
	box := fmt.Sprintf("%s (%d×%d×%d cubes), from %v", lengths(mm), core.Size[0], core.Size[1], core.Size[2], core.At)
	switch {
	case core.IsBox():
		return fmt.Sprintf("a box of %s, in place of %s", box, words.Count(core.Cubes, "cube"))
	case core.Parts > 1:
		return fmt.Sprintf("%s in place of %s, within %s", words.Count(core.Parts, "block"), words.Count(core.Cubes, "cube"), box)
	}
	return fmt.Sprintf("a stepped block in place of %s, within %s", words.Count(core.Cubes, "cube"), box)
}
