package tablet

// A zigzag has the steps and the ID of a sculpture, by which ticks are stored. Only their order, map and words are its own.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
)

// inTwoPictures puts the steps on a map that has the picture from the left, a gap, and the picture from the right.
func inTwoPictures(steps []step, age string, size [3]int) siteMap {
	site := newMap(age, cube.Front, true, size)
	for i := range steps {
		s := &steps[i]
		s.Layer, s.Title = 0, titleOf(s.places, true)
		if len(s.places) > 1 {
			s.Title = fmt.Sprintf("%s in row %d", words.Count(len(s.places), "cube"), s.places[0].At[1]+1)
		}
		for n, at := range s.places {
			s.Cells[n] = site.cellOf(s.plan, at, size)
			right := cell{site.Width + 1 + s.Cells[n].Column, s.Cells[n].Row, letters(lookOf(s.plan, at).Face(cube.Right))}
			s.RightCells = append(s.RightCells, right)
		}
	}
	site.Caption = "The " + age + "zigzag from the left, and from the right"
	site.Width, site.Columns = 2*site.Width+1, slices.Concat(site.Columns, []int{0}, site.Columns)
	return site
}

// completeOrder adds the steps that the Order lacks.
func (j *Job) completeOrder() {
	for len(j.Order) < len(j.Steps) {
		j.Order = append(j.Order, len(j.Order))
	}
}

// leadFromTheLeft has the steps from the first on take each row from the left, as the printed guide does.
func (j *Job) leadFromTheLeft(first int) {
	j.completeOrder()
	rank := func(s step) (row, column int) {
		if row = s.places[0].At[1]; s.plan.TakeDown {
			row = -row
		}
		return row, min(s.Cells[0].Column, s.Cells[len(s.Cells)-1].Column)
	}
	slices.SortFunc(j.Order[first:], func(a, b int) int {
		rowA, columnA := rank(j.Steps[a])
		rowB, columnB := rank(j.Steps[b])
		return cmp.Or(rowA-rowB, columnA-columnB)
	})
}

// standAsZigzag has each instruction end with the way that the cube's two faces look.
func (j *Job) standAsZigzag(p *plan.Plan) {
	const stand = "Stand it with the front looking left, and the right side looking right."
	captions := strings.NewReplacer("front at the end", "front, looks left", "right at the end", "right, looks right")
	for i := range j.Instructions {
		r := &j.Instructions[i]
		if last := len(r.Faces) - 1; last > 0 && r.Faces[last-1].Caption == "right at the end" {
			slices.Reverse(r.Faces[last-1:])
		}
		for n := range r.Faces {
			r.Faces[n].Caption = captions.Replace(r.Faces[n].Caption)
		}
		switch {
		case r.Start == "" || p.TakeDown:
		case r.Paste != "":
			r.Finish = "Paste the ringed stickers. " + stand
		case r.Moves == "":
			r.Finish = "No turns. " + stand
		default:
			r.Finish = stand
		}
	}
}
