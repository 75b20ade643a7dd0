package describe

import (
	"fmt"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/parity"
)

// steadyColumn is the most cubes in a column that is left to stand by itself. It is a guess.
const steadyColumn = 5

// Arrangement returns "20 wide, 30 high, 1 deep".
func Arrangement(r *parity.Report) string {
	if r.Design().Layout().IsZigzag() {
		return fmt.Sprintf("a zigzag of %s, %d high", words.Count(r.Size[0], "column"), r.Size[1])
	}
	return fmt.Sprintf("%d wide, %d high, %d deep", r.Size[0], r.Size[1], r.Size[2])
}

// Columns says how the columns of a zigzag stand, and returns "" for any other design.
func Columns(d *design.Design) string {
	if !d.Layout().IsZigzag() {
		return ""
	}
	text := fmt.Sprintf("the columns stand corner to corner on a level base, at 45° and %.1f mm apart", space.ZigzagPitch*d.CubeSizeMM)
	if d.Layout().Size()[1] <= steadyColumn {
		return text
	}
	return text + "; they are tall and fall easily, so fix each to a back board, with a triangular strip in each groove behind them"
}
