package revise

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"image"
	"io"
	"math"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/mosaic"
)

// Photo is a decoded photo, and the Fingerprint of its file.
type Photo struct {
	*mosaic.Photo
	Fingerprint string
}

// Fingerprint tells one photo's file from another. It is the first 16 hex digits of its SHA-256.
func Fingerprint(file io.Reader) (string, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)[:8]), err
}

// Drawing is a mosaic as it was drawn, before any edit by hand, with all that the next revision must know of it.
// Users' files hold it under "came_to", as JSON in zlib in base64. So a field may be added, but never changed.
type Drawing struct {
	// Design is the text of a design file.
	Design string `json:"design"`
	// Settings are those that drew it, without the names of the photos.
	Settings settings.Mosaic `json:"settings"`
	// Size is the wall's or the box's, before any cubes are left out.
	Size [3]int `json:"size"`
	// Style is the one that the front got.
	Style string `json:"style"`
	// Sides has the sides that show a photo.
	Sides map[cube.Face]Side `json:"sides,omitempty"`
	// Painted has the stickers that were painted by hand in the color that was drawn there later.
	Painted []handedit.Patch `json:"painted,omitempty"`
	// MayBePainted is set if Design has the stickers of a released file, whose hand painting could not be told.
	MayBePainted bool `json:"mayBePainted,omitempty"`
	// Record is what mosaic.Earlier needs besides the Design.
	Record string `json:"record,omitempty"`
}

// Side is the photo on one side of a drawing.
type Side struct {
	// Photo is its Fingerprint, and Pixels its size.
	Photo  string      `json:"photo"`
	Pixels image.Point `json:"pixels"`
	// Crop and Place are as mosaic.Mosaic.Placement gives them. A back in opposite colors has those of the front.
	Crop  image.Rectangle `json:"crop"`
	Place image.Rectangle `json:"place"`
}

// liesLike reports whether two sides have their photos in one place, to within half a sticker and the rounding
// of their crops. The photos may differ in resolution, and a caption or a border may cover more of one.
func (a Side) liesLike(b Side) bool {
	if a.Place.Empty() || b.Place.Empty() || a.Crop.Empty() || b.Crop.Empty() {
		return a == b
	}
	both := a.Place.Intersect(b.Place)
	for _, at := range []image.Point{both.Min, both.Max} {
		for _, along := range []func(image.Point) float64{
			func(p image.Point) float64 { return float64(p.X) }, func(p image.Point) float64 { return float64(p.Y) },
		} {
			// These are shares of the whole photo.
			sticker := func(s Side) float64 { return along(s.Crop.Size()) / along(s.Place.Size()) / along(s.Pixels) }
			under := func(s Side) float64 { return along(s.Crop.Min)/along(s.Pixels) + along(at.Sub(s.Place.Min))*sticker(s) }
			if math.Abs(under(a)-under(b)) > sticker(a)/2+0.5/along(a.Pixels)+0.5/along(b.Pixels) {
				return false
			}
		}
	}
	return !both.Empty()
}

func drawingOf(m *mosaic.Mosaic, s settings.Mosaic, photos [6]Photo) (*Drawing, error) {
	spec := m.Design.Spec()
	spec.Name = ""
	text, err := spec.Encode()
	s.RenamePhotos(func(string) string { return "" })
	d := &Drawing{
		Design: string(text), Settings: s, Size: m.Options.Size, Style: m.Chosen.Style.String(), Sides: map[cube.Face]Side{}, Record: m.Record(),
	}
	for _, f := range cube.Faces() {
		if shown := m.Options.Photos[f]; shown != nil {
			photo := photos[f]
			if photo.Photo == nil { // the front's goes around a box
				photo = photos[cube.Front]
			}
			crop, place := m.Placement(f)
			d.Sides[f] = Side{Photo: photo.Fingerprint, Pixels: shown.Size(), Crop: crop, Place: place}
		}
	}
	if front, ok := d.Sides[cube.Front]; ok && s.OppositeBack {
		d.Sides[cube.Back] = front
	}
	return d, err
}

// cameTo returns the part of the drawing that a file spells out.
func (d *Drawing) cameTo() settings.CameTo {
	front, ok := d.Sides[cube.Front]
	if !ok {
		return settings.CameTo{}
	}
	return settings.CameTo{Style: d.Style, Frame: [4]int{front.Crop.Min.X, front.Crop.Min.Y, front.Crop.Dx(), front.Crop.Dy()}}
}

func (d *Drawing) pack() (string, error) {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	if err := json.NewEncoder(w).Encode(d); err != nil {
		return "", err
	}
	err := w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

// unpack returns nil for text that is missing or damaged.
func unpack(text string) *Drawing {
	text = strings.Join(strings.Fields(text), "") // an editor may have folded the line
	r, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	if err != nil {
		return nil
	}
	var d Drawing
	if content, err := yamlfile.ReadAll(r); err != nil || json.Unmarshal(content, &d) != nil {
		return nil
	}
	return &d
}
