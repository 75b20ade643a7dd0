// Package viewer shows a design in 3D: as a web page of its own WebGL, and as a GLB file.
package viewer

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/parity"
)

// maxSide keeps a side's stickers within a texture of 8,192 pixels.
const maxSide = 2730

// Model is what the page needs to show a design at one iteration.
type Model struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Verdict     string          `json:"verdict"`
	Buildable   bool            `json:"buildable"`
	Falls       bool            `json:"falls"`
	Facts       []describe.Fact `json:"facts"`
	Problems    []string        `json:"problems"`
	Iteration   int             `json:"iteration"`
	// LastIteration is the highest that the page may ask for, or -1 for a design without stages.
	LastIteration int `json:"lastIteration"`
	// Iterations are the stops of the slider, and IterationNote is what to say beneath it.
	Iterations    []int     `json:"iterations"`
	IterationNote string    `json:"iterationNote"`
	Size          [3]int    `json:"size"`
	Palette       [7]string `json:"palette"`
	Stickerless   bool      `json:"stickerless"`
	Sides         [6]side   `json:"sides"`
	// Tiles has the faces that differ from their side's texture, tileColumns to a row.
	Tiles texture `json:"tiles"`
	// WallNormal points to the side from which a wall or a zigzag is seen. It is nil for any other design.
	WallNormal *space.Vec `json:"wallNormal"`
	// HasInside is false where the hidden faces are too many to send.
	HasInside bool `json:"hasInside"`
}

// side is the faces that look one way. A patch is six int32: column, row, depth, width, height and kind.
type side struct {
	Normal  space.Vec `json:"normal"`
	Right   space.Vec `json:"right"`
	Down    space.Vec `json:"down"`
	Texture texture   `json:"texture"`
	Outer   packed    `json:"outer"`
	Inner   packed    `json:"inner"`
}

// texture has a byte a sticker: its cube.Color, plus eight times its cube's mark.
type texture struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Texels packed `json:"texels"`
}

// packed is little-endian numbers in gzip, and so base64 in JSON.
type packed []byte

// zippers are used again, since making one costs far more than packing a small design's side.
var zippers = sync.Pool{New: func() any {
	zipper, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return zipper
}}

func pack[T uint8 | int32](numbers []T) packed {
	var out bytes.Buffer
	zipper := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(&out)
	// Nothing can fail: the numbers have a fixed size, and the writer is memory.
	_ = binary.Write(zipper, binary.LittleEndian, numbers)
	_ = zipper.Close()
	return out.Bytes()
}

func packPatches(patches []patch) packed {
	numbers := make([]int32, 0, 6*len(patches))
	for _, p := range patches {
		numbers = append(numbers, p.col, p.row, p.depth, p.width, p.height, p.kind)
	}
	return pack(numbers)
}

// NewModel describes a design for the page, which may then ask for iterations up to the last.
func NewModel(
	ctx context.Context, d *design.Design, report *parity.Report, lastIteration int, memo *plan.Memo,
) (*Model, error) {
	if err := CheckSize(d); err != nil {
		return nil, err
	}
	if report.Cubes > maxDetailed {
		return newModel(ctx, d, report, lastIteration, nil)
	}
	p, err := plan.New(ctx, d, report)
	if err != nil {
		return nil, err
	}
	if err := p.SolveForPicture(ctx, memo); err != nil {
		return nil, err
	}
	return newModel(ctx, d, report, lastIteration, p)
}

// CheckSize refuses a design that is too large for the page. It needs no report, so it can be asked first.
func CheckSize(d *design.Design) error {
	if size := d.Layout().Size(); slices.Max(size[:]) > maxSide {
		return fmt.Errorf("this design is past the 3D view's limit of %s cubes on a side; draw it as a PNG",
			words.Number(maxSide))
	}
	return nil
}

// newModel takes the inner faces from a plan, which may be nil past maxDetailed cubes.
func newModel(
	ctx context.Context, d *design.Design, report *parity.Report, lastIteration int, solved *plan.Plan,
) (*Model, error) {
	m, err := drawnModel(ctx, d, report, solved)
	if err != nil {
		return nil, err
	}
	m.Name, m.Description, m.LastIteration = d.Name, d.Description, lastIteration
	m.Verdict, m.Buildable, m.Falls = words.Capital(report.Verdict()), report.Buildable, extra.Falls(report)
	m.Facts = append(describe.Facts(d, report), describe.Fact{Label: "Parity pairs", Text: words.Number(report.ParityPairs)})
	_, m.Iteration = d.Fractal()
	if !d.HasStages() {
		m.LastIteration = -1
	}
	m.Problems = append(describe.Problems(report), describe.Further(report)...)
	m.Problems = append(m.Problems, describe.Warnings(report)...)
	return m, nil
}

// Sketch is a model to draw at once: it has no words, and it waits for no turns, so its hidden faces are blank.
// The design must have passed CheckSize.
func Sketch(ctx context.Context, d *design.Design, report *parity.Report) (*Model, error) {
	return drawnModel(ctx, d, report, nil)
}

// drawnModel has all that a Scene needs.
func drawnModel(ctx context.Context, d *design.Design, report *parity.Report, solved *plan.Plan) (*Model, error) {
	m := &Model{Size: report.Size, Stickerless: d.Stickerless, Facts: []describe.Fact{}, Problems: []string{}, Iterations: []int{}}
	for c, rgb := range d.Palette {
		m.Palette[c] = shade.Hex(rgb)
	}
	if side, isWall := d.Layout().Wall(); isWall {
		m.WallNormal = new(space.Frames[side].Normal)
	} else if d.Layout().IsZigzag() {
		m.WallNormal = &space.Vec{1, 0, 1}
	}
	if err := newSurfaces(d, report, solved).fill(ctx, m); err != nil {
		return nil, err
	}
	return m, nil
}
