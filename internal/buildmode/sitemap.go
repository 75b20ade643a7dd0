package buildmode

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/plan"
	"github.com/cubeloom/cubeloom/internal/space"
)

// siteMap is a wall from the side with its picture, or each layer of a sculpture from above.
type siteMap struct {
	IsWall  bool   `json:"isWall"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Caption string `json:"caption"`
	side    cube.Face
}

// cell is a cube on the map, counted from its top left.
type cell struct {
	Column int    `json:"column"`
	Row    int    `json:"row"`
	Face   string `json:"face"`
}

func mapOf(p *plan.Plan) siteMap {
	var m siteMap
	if m.side, m.IsWall = p.Design.Layout().Wall(); m.IsWall {
		m.Caption = "The wall from the " + m.side.String()
	} else {
		m.side, m.Caption = cube.Up, "The layer from above, front at the bottom"
	}
	m.Width, m.Height = space.Frames[m.side].Extent(space.Vec(p.Report.Size))
	return m
}

func (m siteMap) layerOf(at design.Position) int {
	if m.IsWall {
		return 0
	}
	return at[1]
}

func (m siteMap) cellOf(p *plan.Plan, at plan.Place) cell {
	column, row, _ := space.Frames[m.side].Project(space.Vec(at.At), space.Vec(p.Report.Size))
	shown := p.PatternAt(at)
	if p.TakeDown {
		shown = p.OriginAt(at).State
	}
	return cell{column, row, letters(shown.Face(m.side))}
}
