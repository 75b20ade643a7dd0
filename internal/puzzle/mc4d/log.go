// Package mc4d reads and writes the log files of MagicCube4D, by Melinda Green and Don Hatch.
//
//	MagicCube4D 3 STATE COUNT {4,3,3} LENGTH
//	four lines of four numbers: the view
//	*
//	GRIP,DIRECTION,MASK GRIP,DIRECTION,MASK m| GRIP,DIRECTION,MASK.
//
// The mark m| ends the scramble, c stands before twists that were undone, and m[, m] and mS
// belong to macros. STATE and COUNT are often wrong, so they are written but never believed.
package mc4d

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/internal/puzzle"
	"github.com/cubeloom/cubeloom/internal/words"
)

// The limits of a log.
const (
	MaxTwists = 100_000
	MaxBytes  = 4 << 20

	minSide, maxSide = 2, 5
)

// Twist is so many steps of one of puzzle.Grips, on the layers of a mask.
type Twist struct{ Grip, Steps, Mask int }

// everyLayer is the mask of a turn of the whole puzzle, which is no twist to be counted.
const everyLayer = -1

// Log is a scramble and what was done about it.
type Log struct {
	Size            puzzle.Size
	Scramble, Solve []Twist
	Undone          []Twist  // taken back, and so not made
	UndoneScramble  int      // so many of those are the rest of the scramble
	Notes           []string // what was odd about the file
	view            [4][4]float64
}

// New returns a log with no twists, if MagicCube4D has the puzzle.
func New(size puzzle.Size) (*Log, error) {
	if size.Dimensions != 4 || size.Side > maxSide {
		return nil, fmt.Errorf("a MagicCube4D log holds a puzzle from %d^4 to %d^4, not %v", minSide, maxSide, size)
	}
	tilted := [4][4]float64{{0.8, -0.168, 0.576, 0}, {0, 0.96, 0.28, 0}, {-0.6, -0.224, 0.768, 0}, {0, 0, 0, 1}}
	return &Log{Size: size, view: tilted}, nil
}

// Count returns how many of the twists count: each once, however far it turns however many layers.
// A grip at a cell's center turns nothing, and does not count.
func Count(twists []Twist) (count int) {
	for _, t := range twists {
		if t.Mask != everyLayer && puzzle.Grips()[t.Grip].Order > 0 {
			count++
		}
	}
	return count
}

// Moves returns a move for each of the twists.
func (l *Log) Moves(twists []Twist) []puzzle.Move {
	moves := make([]puzzle.Move, len(twists))
	for i, t := range twists {
		moves[i] = puzzle.Grips()[t.Grip].Move(l.Size.Side, t.Steps, t.Mask)
	}
	return moves
}

// Made returns the scramble and the solve.
func (l *Log) Made() []Twist { return slices.Concat(l.Scramble, l.Solve) }

// Quarters returns the scramble and the solve as quarter twists of single layers.
func (l *Log) Quarters() (quarters puzzle.Twists) {
	for _, m := range l.Moves(l.Made()) {
		quarters = append(quarters, m.Twists()...)
	}
	return quarters
}

// Gripped returns quarter twists of the log's puzzle in the log's terms, each from the nearer cell.
func (l *Log) Gripped(twists puzzle.Twists) (gripped []Twist) {
	for _, m := range twists.Moves(l.Size.Dimensions) {
		cell, depth := puzzle.FaceAt(m.Axis, -1), m.Layers[0]
		if fromTop := l.Size.Side - 1 - depth; fromTop < depth {
			cell, depth = puzzle.FaceAt(m.Axis, 1), fromTop
		}
		grip := slices.IndexFunc(puzzle.Grips(), func(g puzzle.Grip) bool {
			return g.Cell == cell && slices.Equal(g.Rotation, m.Rotation)
		})
		gripped = append(gripped, Twist{grip, 1, 1 << depth})
	}
	return gripped
}

// Add goes on with the solve. As in MagicCube4D, a new twist drops those that were undone.
func (l *Log) Add(twists ...Twist) {
	for _, t := range twists {
		l.Solve, l.Undone, l.UndoneScramble = append(l.Solve, t), nil, 0
	}
}

// Undo goes on with the inverse of every twist so far.
func (l *Log) Undo() {
	for _, t := range slices.Backward(l.Made()) {
		l.Add(Twist{t.Grip, -t.Steps, t.Mask})
	}
}

// state is 0 for no scramble, 1 for a short one, 2 for a full one and 3 for one that was solved.
func (l *Log) state() int {
	const fullScramble = 20
	p, _ := puzzle.New(l.Size)
	p.Apply(l.Quarters())
	switch {
	case len(l.Scramble) == 0:
		return 0
	case p.Solved():
		return 3
	case len(l.Scramble) < fullScramble:
		return 1
	}
	return 2
}

// Write writes the log as MagicCube4D does, without the marks of macros.
func (l *Log) Write(w io.Writer) error {
	if len(l.Scramble)+len(l.Solve)+len(l.Undone) > MaxTwists {
		return fmt.Errorf("the log would be past the limit of %s twists", words.Number(MaxTwists))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s %d %d %s %d\n", program, version, l.state(), Count(l.Solve), shape, l.Size.Side)
	for _, row := range l.view {
		fmt.Fprintf(&text, "%G %G %G %G\n", row[0], row[1], row[2], row[3])
	}
	items := itemsOf(l.Scramble)
	if len(l.Scramble) > 0 && l.UndoneScramble == 0 {
		items = append(items, "m|")
	}
	items = append(items, itemsOf(l.Solve)...)
	if len(l.Undone) > 0 {
		undone := itemsOf(l.Undone)
		if l.UndoneScramble > 0 {
			undone = slices.Insert(undone, l.UndoneScramble, "m|")
		}
		items = slices.Concat(items, []string{"c"}, undone)
	}
	var lines []string
	for line := range slices.Chunk(items, 10) {
		lines = append(lines, strings.Join(line, " "))
	}
	_, err := fmt.Fprintf(w, "%s*\n%s.\n", &text, strings.Join(lines, "\n"))
	return err
}

func itemsOf(twists []Twist) (items []string) {
	for _, t := range twists {
		items = append(items, fmt.Sprintf("%d,%d,%d", t.Grip, t.Steps, t.Mask))
	}
	return items
}
