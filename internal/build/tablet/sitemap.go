package tablet

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/build/plan"
)

// siteMap is a wall from the side with its picture, a zigzag's two pictures, or each layer of a sculpture from above.
type siteMap struct {
	IsWall  bool   `json:"isWall"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Caption string `json:"caption"`
	// Columns and Rows have the numbers by which a guide calls them, from the map's top left. A gap has 0.
	Columns []int `json:"columns"`
	Rows    []int `json:"rows"`
	side    cube.Face
}

// cell is a cube on the map, counted from its top left.
type cell struct {
	Column int    `json:"column"`
	Row    int    `json:"row"`
	Face   string `json:"face"`
}

func mapOf(p *plan.Plan) siteMap {
	side, isWall := p.Design.Layout().Wall()
	return newMap("", side, isWall, p.Report.Size)
}

func oldMapOf(p *plan.Plan) siteMap {
	return newMap("old ", cube.Front, p.From.Size[2] == 1, p.From.Size)
}

func newMap(age string, side cube.Face, isWall bool, size [3]int) siteMap {
	m := siteMap{IsWall: isWall, Caption: "The " + age + "wall from the " + side.String(), side: side}
	if !isWall {
		m.side, m.Caption = cube.Up, "The "+age+"layer from above, front at the bottom"
	}
	frame := space.Frames[m.side]
	m.Width, m.Height = frame.Extent(space.Vec(size))
	m.Columns, m.Rows = numbersAlong(frame.Right, m.Width), numbersAlong(frame.Down, m.Height)
	return m
}

// numbersAlong counts from 1 the way that the axis points, which may be against the direction.
func numbersAlong(direction space.Vec, count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i + 1
	}
	if slices.Min(direction[:]) < 0 {
		slices.Reverse(numbers)
	}
	return numbers
}

func (m siteMap) layerOf(at design.Position) int {
	if m.IsWall {
		return 0
	}
	return at[1]
}

func (m siteMap) cellOf(p *plan.Plan, at plan.Place, size [3]int) cell {
	column, row, _ := space.Frames[m.side].Project(space.Vec(at.At), space.Vec(size))
	return cell{column, row, letters(lookOf(p, at).Face(m.side))}
}

// lookOf returns what a map shows of the cube at a place.
func lookOf(p *plan.Plan, at plan.Place) cube.Stickers {
	if p.TakeDown {
		return p.OriginAt(at).Look()
	}
	return p.ShownAt(at)
}
