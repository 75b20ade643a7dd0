package describe

import (
	"fmt"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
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
	if r.Joining != nil && r.Joints.Edges+r.Joints.Corners > 0 { // Joints has the rest of the advice
		return strings.Join(notes, "; ") + "; glue the cubes of each part together"
	}
	return strings.Join(notes, "; ") + "; plan for glue or a frame"
}

// Joints says where parts touch too little to be glued, and how to join them. It returns "" if there is no such place.
func Joints(r *parity.Report, address Address) string {
	var joints []string
	if r.Joints.Edges > 0 {
		joints = append(joints, words.Count(r.Joints.Edges, "joint")+" where cubes touch only along an edge")
	}
	if r.Joints.Corners > 0 {
		joints = append(joints, words.Count(r.Joints.Corners, "joint")+" where cubes touch only at a corner")
	}
	text := "joining the parts takes at least " + words.List(joints, "and")
	switch j := r.Joining; {
	case joints == nil, j == nil && r.Design().Layout().IsZigzag():
		return ""
	case j == nil:
		return text + "; every part rests on the table, so they need not be joined"
	case !j.Planned:
		return text + "; glue will not do, so use clear shelves, blocks or rods; whether the whole then stands is not judged"
	}
	return fmt.Sprintf("%s; glue will not hold there, so glue in %s (%s), marked %s on the guide's maps: at %s%s",
		text, words.Count(len(r.Joining.Cubes), extra.Joining.Noun()), Material(r), extra.Joining,
		someOf(r.Joining.Cubes, "place", address), orOnABoard(r))
}

// Hanging says which pieces nothing holds up once all joints are made, or returns "" if there are none.
func Hanging(r *parity.Report, address Address) string {
	if r.Joining == nil {
		return ""
	}
	pieces, where := r.Joints.Floating, ""
	if r.Joining.Planned {
		pieces, where = len(r.Joining.Floating), ": at "+someOf(r.Joining.Floating, "piece", address)
	}
	switch pieces {
	case 0:
		return ""
	case 1:
		return "1 piece hangs free, and needs a clear shelf, a rod or a line of its own" + where + orOnABoard(r)
	}
	return words.Count(pieces, "piece") + " hang free, and each needs a clear shelf, a rod or a line of its own" + where + orOnABoard(r)
}

// orOnABoard ends the advice for a wall, which has a simpler way.
func orOnABoard(r *parity.Report) string {
	if _, isWall := r.Design().Layout().Wall(); isWall {
		return "; or fix all cubes to a back board instead"
	}
	return ""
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
