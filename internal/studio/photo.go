package studio

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"runtime"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/lazy"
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
	works   lazy.Recent[source, *revise.Work]
	decoded lazy.Recent[uploadID, *mosaic.Photo]
	// mosaics are those of the latest photos alone, since a mosaic keeps its photos in memory.
	mosaics lazy.Recent[[6]*mosaic.Photo, *photoMosaics]
}

// photoMosaics is keyed by the options, as JSON.
type photoMosaics = lazy.Recent[string, *mosaic.Mosaic]

// photoFile is an uploaded photo.
type photoFile struct {
	ID   uploadID `json:"id"`
	Name string   `json:"name"`
}

// photoKey is the setting that names one side's photo.
type photoKey string

const (
	photoFront photoKey = "photo"
	photoBack  photoKey = "back"
	photoRight photoKey = "right"
	photoLeft  photoKey = "left"
	photoUp    photoKey = "up"
	photoDown  photoKey = "down"
)

var photoKeys = [6]photoKey{
	cube.Front: photoFront, cube.Back: photoBack, cube.Right: photoRight, cube.Left: photoLeft, cube.Up: photoUp, cube.Down: photoDown,
}

// photoFiles are the photos of one mosaic.
type photoFiles map[photoKey]photoFile

// photoWork is a mosaic's text, and those of its photos that the page has found.
type photoWork struct {
	source
	Photos photoFiles `json:"photos,omitzero"`
}

// photoWorkOf reads a source with its settings. Jobs share the work, so none may change it.
func (c *call) photoWorkOf(s source) (*revise.Work, error) {
	return c.photo.works.Get(c.ctx, s, designsKept, func() (*revise.Work, error) { return revise.Read(s.FileName, []byte(s.Text)) })
}

// photosOf decodes the photos that the settings name, as far as they are given.
func (c *call) photosOf(s settings.Mosaic, files photoFiles) (photos [6]revise.Photo, err error) {
	for f, name := range s.Photos() {
		if file, isGiven := files[photoKeys[f]]; name != "" && isGiven {
			if photos[f].Photo, err = c.photoAmong(file, max(photosKept, len(files))); err != nil {
				return photos, err
			}
			photos[f].Fingerprint = file.ID.fingerprint()
		}
	}
	return photos, nil
}

func (c *call) photoOf(f photoFile) (*mosaic.Photo, error) { return c.photoAmong(f, photosKept) }

// photoAmong decodes a photo, and keeps so many in memory.
func (c *call) photoAmong(f photoFile, kept int) (*mosaic.Photo, error) {
	content, err := c.contentOf(f.ID)
	if err != nil {
		return nil, err
	}
	decoded, err := c.photo.decoded.Get(c.ctx, f.ID, kept, func() (*mosaic.Photo, error) {
		// Free the photo that has just left the cache, or the heap would grow to twice the cache's size.
		runtime.GC()
		return mosaic.ParsePhoto(content)
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	return decoded, nil
}

// photoDraw is mosaic.Make with a cache. Jobs share the mosaic, so none may change it.
func (c *call) photoDraw(ctx context.Context, o mosaic.Options) (*mosaic.Mosaic, error) {
	var earlier []string
	if o.Earlier != nil {
		drawn, err := o.Earlier.Design.Spec().Encode()
		if err != nil {
			return nil, err
		}
		earlier = []string{string(drawn), o.Earlier.Record}
	}
	// The fields after the options hide those that JSON cannot tell apart.
	key, err := json.Marshal(struct {
		mosaic.Options
		Scheme           string
		Earlier          []string
		Photos, Progress struct{}
	}{Options: o, Scheme: fmt.Sprintf("%#v", o.Scheme), Earlier: earlier})
	if err != nil {
		return nil, err
	}
	mosaics, err := c.photo.mosaics.Get(ctx, o.Photos, 1, func() (*photoMosaics, error) { return new(photoMosaics), nil })
	if err != nil {
		return nil, err
	}
	o.Progress = c.progress("Fitting cubes")
	makeIt := func() (*mosaic.Mosaic, error) { return mosaic.Make(ctx, o) }
	m, err := mosaics.Get(ctx, string(key), photoMosaicsKept, makeIt)
	if err == nil && m.Report.Cubes > photoManyCubes {
		return mosaics.Get(ctx, string(key), 1, makeIt)
	}
	return m, err
}

// photoStart has the settings to start from, or else the error for a kind of file, such as HEIC, that only the browser may read.
type photoStart struct {
	Settings  settings.Mosaic `json:"settings,omitzero"`
	OtherKind string          `json:"otherKind,omitzero"`
}

// photoOpen fails for a damaged file. It is not left to the browser, which would show a part of it with no warning.
func photoOpen(c *call, f photoFile) (photoStart, error) {
	decoded, err := c.photoOf(f)
	if errors.Is(err, errors.ErrUnsupported) {
		return photoStart{OtherKind: err.Error()}, nil
	} else if err != nil {
		return photoStart{}, err
	}
	return photoStart{Settings: settings.Mosaic{Photo: f.Name, Cubes: photoDefaultCubes(decoded.Size())}}, nil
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
