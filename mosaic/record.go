package mosaic

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

// record is what a mosaic was asked to show. Designs store it, so every later release must read it.
// Its text is JSON in zlib in base64.
type record struct {
	Version int     `json:"version"`
	Digests digests `json:"digests"`
	Size    [3]int  `json:"size"`
	// Corner is the place in Size of the first cube of a shaped wall's design.
	Corner space.Vec `json:"corner,omitzero"`
	// Crop, Crops and Strokes are those of the options.
	Crop    image.Rectangle    `json:"crop,omitzero"`
	Crops   [6]image.Rectangle `json:"crops,omitzero"`
	Strokes [6][]Stroke        `json:"strokes,omitzero"`
	// Colors are those that could be used, or nil for all.
	Colors []cube.Color `json:"colors,omitempty"`
	// Sides is nil for a side without a picture.
	Sides [6]*compose.Asked `json:"sides"`
}

const recordVersion = 1

// Record returns the text to store for Earlier.Record, which every later release can read. It has no spaces, and
// about three letters for each cube face. Of the photos it holds only checksums, which tell where they were changed.
func (m *Mosaic) Record() string {
	if m == nil || m.Design == nil {
		return ""
	}
	if m.sameRecord != "" {
		return m.sameRecord
	}
	r := m.record
	for f, side := range r.Sides {
		if photo := m.Options.Photos[f]; side != nil && photo != nil {
			r.Sides[f] = new(*side)
			r.Sides[f].Checksums = side.Checksums.Of(side.Anchor.Means(photo.source, side.Place), side.Place)
		}
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_ = json.NewEncoder(w).Encode(r)
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// read reports whether a text is a whole record. White space in it does not count.
func (r *record) read(text string) bool {
	const mostBytes = 1<<16 + 32*maxFaces
	unpacked, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(text), ""))))
	if err != nil {
		return false
	}
	all, err := io.ReadAll(io.LimitReader(unpacked, mostBytes))
	if err != nil || json.Unmarshal(all, r) != nil || r.Version != recordVersion || r.Sides[cube.Front] == nil ||
		slices.Min(r.Size[:]) < 1 || slices.Max(r.Size[:]) > maxFaces {
		return false
	}
	for f, side := range r.Sides {
		if side != nil && !side.Fits(r.stickersOn(cube.Face(f))) || checkStrokes(cube.Face(f), r.Strokes[f]) != nil {
			return false
		}
	}
	return true
}

func (r *record) stickersOn(f cube.Face) image.Point {
	return image.Pt(space.Frames[f].Extent(r.Size)).Mul(3)
}

func (r *record) has(at space.Vec) bool {
	return at[0] >= 0 && at[1] >= 0 && at[2] >= 0 && at[0] < r.Size[0] && at[1] < r.Size[1] && at[2] < r.Size[2]
}

// stickersAt returns where a cube's nine stickers are on a whole side.
func (r *record) stickersAt(f cube.Face, at space.Vec) (indexes [9]int) {
	column, row, _ := space.Frames[f].Project(at, r.Size)
	for k := range indexes {
		indexes[k] = (3*row+k/3)*r.stickersOn(f).X + 3*column + k%3
	}
	return indexes
}
