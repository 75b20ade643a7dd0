package booklet

// A position is named in words and numbers, because a letter and a digit look like a turn (F2).
// The numbers are those of check's [x, y, z], counted from 1:
//
//	on a wall       col x+1, row y+1              rows count from the bottom; a zigzag is counted so too
//	in a sculpture  col x+1, layer y+1, row z+1   rows count from the back
//
// Columns count from the left as seen from the front, also on a page that shows the back.

import (
	"strconv"

	"github.com/cubeloom/cubeloom/design"
)

func columnName(column int) string { return strconv.Itoa(column + 1) }

func rowName(row int) string { return strconv.Itoa(row + 1) }

// wallAddress returns "col 6, row 2" for [5, 1, 0].
func wallAddress(at design.Position) string {
	return "col " + columnName(at[0]) + ", row " + rowName(at[1])
}

// layerAddress returns "col 6, layer 2, row 1" for [5, 1, 0].
func layerAddress(at design.Position) string {
	return "col " + columnName(at[0]) + ", layer " + rowName(at[1]) + ", row " + rowName(at[2])
}

// Address names a position of a wall or of a sculpture, as the printed guide does.
func Address(at design.Position, isWall bool) string {
	if isWall {
		return wallAddress(at)
	}
	return layerAddress(at)
}
