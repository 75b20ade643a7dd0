package studio

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"runtime"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/lazy"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
)

func init() {
	offer("photo.open", photoOpen)
	offer("photo.pixels", photoPixels)
}

const (
	// photosKept is enough for a front, a back and a new photo for either.
	photosKept = 3
	// photoMosaicsKept is enough for a mosaic and its candidates.
	photoMosaicsKept = 20
	// photoManyCubes is the size past which a mosaic has no candidates, and is the only one cached.
	photoManyCubes = 10_000
	// photoShownSide is the most pixels on a side of a photo that the page shows.
	photoShownSide = 1200
)

// photoMemory is the cache of the photo jobs.
type photoMemory struct {
	decoded lazy.Recent[uploadID, *mosaic.Photo]
	// mosaics are those of the latest front and back alone, since a mosaic keeps its photos in memory.
	mosaics lazy.Recent[[2]*mosaic.Photo, *photoMosaics]
}

// photoMosaics is keyed by photoSettings, as JSON.
type photoMosaics = lazy.Recent[string, *mosaic.Mosaic]

// photoFile is an uploaded photo.
type photoFile struct {
	ID   uploadID `json:"id"`
	Name string   `json:"name"`
}

// photoSettings is all that a mosaic is made from: the user's settings, and the uploads of the photos that they name.
type photoSettings struct {
	settings.Mosaic
	PhotoUpload uploadID `json:"photoUpload"`
	BackUpload  uploadID `json:"backUpload,omitzero"`
}

func (c *call) photoOf(f photoFile) (*mosaic.Photo, error) {
	content, err := c.contentOf(f.ID)
	if err != nil {
		return nil, err
	}
	decoded, err := c.photo.decoded.Get(c.ctx, f.ID, photosKept, func() (*mosaic.Photo, error) {
		// Free the photo that has just left the cache, or the heap would grow to twice the cache's size.
		runtime.GC()
		return mosaic.ParsePhoto(content)
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	return decoded, nil
}

// photoMosaicOf makes a mosaic. Jobs share it, so none may change it.
func (c *call) photoMosaicOf(s photoSettings) (*mosaic.Mosaic, error) {
	o, err := revise.Options(s.Mosaic, nil)
	if err != nil {
		return nil, err
	}
	if o.Photos[cube.Front], err = c.photoOf(photoFile{s.PhotoUpload, s.Photo}); err != nil {
		return nil, err
	}
	if s.BackUpload != "" {
		if o.Photos[cube.Back], err = c.photoOf(photoFile{s.BackUpload, s.Back}); err != nil {
			return nil, err
		}
	}
	key, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	photos := [2]*mosaic.Photo{o.Photos[cube.Front], o.Photos[cube.Back]}
	mosaics, err := c.photo.mosaics.Get(c.ctx, photos, 1, func() (*photoMosaics, error) { return new(photoMosaics), nil })
	if err != nil {
		return nil, err
	}
	o.Progress = c.progress("Fitting cubes")
	makeIt := func() (*mosaic.Mosaic, error) { return mosaic.Make(c.ctx, o) }
	m, err := mosaics.Get(c.ctx, string(key), photoMosaicsKept, makeIt)
	if err == nil && m.Report.Cubes > photoManyCubes {
		return mosaics.Get(c.ctx, string(key), 1, makeIt)
	}
	if refused, ok := errors.AsType[*mosaic.OptionError](err); ok {
		return nil, fmt.Errorf("%s cannot be used: %s", photoControlOf(refused.Field), refused.Reason)
	}
	return m, err
}

// photoControlOf names a field of mosaic.Options as the page does.
func photoControlOf(field string) string {
	names := map[string]string{
		"SizeMM": "this size", "CubeSizeMM": "this cube size", "Crop": "this frame", "Shaped": "a shaped wall",
		"TextColor": "this text color", "BorderColor": "this border color", "Turns": "a limit on the turns",
		"Colors": "this choice of colors", "ColorCount": "this choice of colors", "Tones": "this order of tones",
		"Thresholds": "this threshold", "Palette": "this shade", "OppositeBack": "a back in opposite colors",
	}
	if name, ok := names[field]; ok {
		return name
	}
	return "this " + words.Fold(field)
}

// photoStart has the settings to start from, or else the error for a kind of file, such as HEIC, that only the browser may read.
type photoStart struct {
	Settings  photoSettings `json:"settings,omitzero"`
	OtherKind string        `json:"otherKind,omitzero"`
}

// photoOpen fails for a damaged file. It is not left to the browser, which would show a part of it with no warning.
func photoOpen(c *call, f photoFile) (photoStart, error) {
	decoded, err := c.photoOf(f)
	if errors.Is(err, errors.ErrUnsupported) {
		return photoStart{OtherKind: err.Error()}, nil
	} else if err != nil {
		return photoStart{}, err
	}
	usual := settings.Mosaic{Photo: f.Name, Cubes: photoDefaultCubes(decoded.Size())}
	return photoStart{Settings: photoSettings{Mosaic: usual, PhotoUpload: f.ID}}, nil
}

// photoDefaultCubes has about 600 cubes, at which a head looks like the person.
func photoDefaultCubes(pixels image.Point) string {
	switch {
	case 6*pixels.X <= 5*pixels.Y:
		return "20x30"
	case 6*pixels.Y <= 5*pixels.X:
		return "30x20"
	}
	return "24x24"
}

// photoPixels gives the photo as package mosaic decodes it, since a browser may turn or color it differently.
// The file has rows of RGBA, and its type has their width.
func photoPixels(c *call, f photoFile) (file, error) {
	decoded, err := c.photoOf(f)
	if err != nil {
		return file{}, err
	}
	small := decoded.Thumbnail(photoShownSide)
	return file{Name: f.Name, Type: fmt.Sprint("image/x-rgba;width=", small.Rect.Dx()), content: small.Pix}, nil
}
