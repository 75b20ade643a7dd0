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
	"github.com/cubeloom/cubeloom/mosaic/internal/dither"
	"github.com/cubeloom/cubeloom/mosaic/internal/retouch"
)

// record is what a mosaic was asked to show. Designs store it, so every later release must read it.
//
// Its text is zlib in base64. That holds one line of JSON, and then for each side a byte for each
// sticker (its fixed color, plus bareBit) and the photo's sample, each byte as the difference from the one before.
type record struct {
	Version int     `json:"version"`
	Digests digests `json:"digests"`
	Size    [3]int  `json:"size"`
	// Corner is the place in Size of the first cube of a shaped wall's design.
	Corner space.Vec `json:"corner,omitzero"`
	// Crop is that of the options.
	Crop image.Rectangle `json:"crop,omitzero"`
	// Colors are those that could be used, or nil for all.
	Colors []cube.Color `json:"colors,omitempty"`
	// Sides is nil for a side without a picture.
	Sides [6]*compose.Asked `json:"sides"`
}

const recordVersion, bareBit = 1, 8

// Record returns what [Earlier] must know of the mosaic, as one word with one or two letters for each sticker.
// It holds the mean color of each photo under each sticker.
func (m *Mosaic) Record() string {
	if m == nil || m.Design == nil {
		return ""
	}
	if m.sameRecord != "" {
		return m.sameRecord
	}
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_ = json.NewEncoder(w).Encode(m.record)
	for f, side := range m.record.Sides {
		if side == nil {
			continue
		}
		values := make([]byte, len(side.Fixed))
		for i, c := range side.Fixed {
			if values[i] = byte(c); side.Bare[i] {
				values[i] |= bareBit
			}
		}
		if photo := m.Options.Photos[f]; photo != nil {
			values = append(values, retouch.SampleOf(side.Anchor.Means(photo.source, side.Place))...)
		}
		for i := len(values) - 1; i > 0; i-- {
			values[i] -= values[i-1]
		}
		_, _ = w.Write(values)
	}
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// read reports whether a text is a whole record. White space in it does not count.
func (r *record) read(text string) bool {
	const mostBytes = 1<<16 + 9*maxFaces*(1+retouch.Channels)
	unpacked, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(text), ""))))
	if err != nil {
		return false
	}
	all, err := io.ReadAll(io.LimitReader(unpacked, mostBytes))
	head, rest, _ := bytes.Cut(all, []byte("\n"))
	if err != nil || json.Unmarshal(head, r) != nil || r.Version != recordVersion || r.Sides[cube.Front] == nil ||
		slices.Min(r.Size[:]) < 1 || slices.Max(r.Size[:]) > maxFaces {
		return false
	}
	for f, side := range r.Sides {
		if side == nil {
			continue
		}
		whole := image.Rectangle{Max: r.stickersOn(cube.Face(f))}
		if int64(whole.Dx())*int64(whole.Dy()) > int64(len(rest)) || !isSound(side, whole) {
			return false
		}
		count := whole.Dx() * whole.Dy()
		length := count + retouch.Channels*side.Place.Dx()*side.Place.Dy()
		if length > len(rest) {
			return false
		}
		values := rest[:length]
		for i := 1; i < length; i++ {
			values[i] += values[i-1]
		}
		for _, value := range values[:count] {
			side.Fixed, side.Bare = append(side.Fixed, cube.Color(value&^bareBit)), append(side.Bare, value&bareBit != 0)
		}
		side.Sample, rest = values[count:], rest[length:]
	}
	return len(rest) == 0
}

// isSound reports whether a stored side's measures fit each other.
func isSound(side *compose.Asked, whole image.Rectangle) bool {
	within := func(r, room image.Rectangle) bool { return !r.Empty() && r.In(room) }
	a := side.Anchor
	return int(side.Style) < len(dither.StyleNames()) && side.Background != cube.Free && (side.Place == image.Rectangle{} ||
		within(side.Place, side.Area) && within(side.Area, whole) && within(a.Place, whole) && within(a.Part, image.Rectangle{Max: a.Photo}))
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
