package studio

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
)

func init() { offer("photo.make", photoMake) }

type photoMakeRequest struct {
	// Work has no text if the mosaic is the first.
	Work     photoWork       `json:"work"`
	Settings settings.Mosaic `json:"settings"`
	Photos   photoFiles      `json:"photos"`
	Hand     revise.HandRule `json:"hand,omitzero"`
	// IsAnew frames and draws all of the picture anew, and not only what has changed.
	IsAnew bool `json:"isAnew,omitzero"`
}

// photoMade has a question for the user, or else the new text.
type photoMade struct {
	Question *photoQuestion `json:"question,omitempty"`
	Text     string         `json:"text,omitzero"`
	View     photoView      `json:"view,omitzero"`
	Facts    photoFacts     `json:"facts,omitzero"`
	// News says how much a new photo has changed, or why all had to be drawn anew.
	News string `json:"news,omitzero"`
}

// photoQuestion is about hand edits that the new picture would spoil.
type photoQuestion struct {
	photoHandEdits
	Cause   revise.Cause `json:"cause"`
	CanKeep bool         `json:"canKeep"`
}

func photoMake(c *call, r photoMakeRequest) (made photoMade, err error) {
	r.Settings.RenamePhotos(photoPublicName)
	request := revise.Request{Settings: r.Settings, Hand: r.Hand, Fresh: r.IsAnew, Draw: c.photoDraw}
	if r.Work.Text != "" {
		if request.Old, err = c.photoWorkOf(r.Work.source); err != nil {
			return made, err
		}
		if request.Old.NeedsOldPhotos() {
			if request.OldPhotos, err = c.photosOf(request.Old.Settings, r.Work.Photos); err != nil {
				return made, err
			}
		}
	}
	if request.Photos, err = c.allPhotosOf(r.Settings, r.Photos); err != nil {
		return made, err
	}
	result, err := revise.Make(c.ctx, request)
	if conflict, ok := errors.AsType[*revise.Conflict](err); ok {
		return photoMade{Question: &photoQuestion{photoHandEditsIn(conflict.Edits), conflict.Cause, conflict.CanKeep}}, nil
	} else if err != nil {
		return made, photoWorded(err)
	}
	made.Text = string(result.Content)
	next := source{r.Work.FileName, made.Text}
	work, err := c.photoWorkOf(next)
	if err != nil {
		return made, err
	}
	c.rememberDesign(next, work.Design)
	made.Facts = photoFactsOf(result.Mosaic, result.Drawing, r.Photos, photoHandEditsIn(result.Kept))
	// What a stroke does is plain to see, and news would cover the photo.
	hasNewPhotos := !maps.Equal(r.Photos, r.Work.Photos)
	isMended := !hasNewPhotos && request.Old != nil && !slices.Equal(r.Settings.Strokes, request.Old.Settings.Strokes)
	for _, n := range result.Mosaic.Notes {
		if n.Topic == mosaic.DrawnAnew && !isMended || n.Topic == mosaic.Revised && hasNewPhotos {
			made.News = n.Text + "."
		}
	}
	if r.Settings.Zigzag {
		made.News = strings.Replace(made.News, "The front photo", "The left photo", 1)
	}
	for _, side := range result.OtherPhotos {
		made.News = strings.TrimSpace(made.News + " " + revise.OtherPhotoNote(side))
	}
	made.View, err = photoViewOfText(c, next)
	return made, err
}

// leadsOutside matches the paths of photos outside their design's folder, which earlier releases recorded.
var leadsOutside = regexp.MustCompile(`^(\.\.|[A-Za-z]:)?/`)

// photoPublicName leaves out any folder that lies outside the design's own.
func photoPublicName(name string) string {
	if name = path.Clean(name); leadsOutside.MatchString(name) {
		return path.Base(name)
	}
	return name
}

// photoRequestOf asks for a work's mosaic as it is.
func (c *call) photoRequestOf(w photoWork) (request revise.Request, err error) {
	if request.Old, err = c.photoWorkOf(w.source); err != nil {
		return request, err
	}
	request.Settings, request.Draw = request.Old.Settings, c.photoDraw
	request.Photos, err = c.allPhotosOf(request.Settings, w.Photos)
	return request, err
}

// allPhotosOf is photosOf, and fails if one is not given.
func (c *call) allPhotosOf(s settings.Mosaic, files photoFiles) ([6]revise.Photo, error) {
	photos, err := c.photosOf(s, files)
	for f, name := range s.Photos() {
		if err == nil && name != "" && photos[f].Photo == nil {
			err = fmt.Errorf("this mosaic needs its photo %s; choose it on the Photo screen", words.OneLine(name))
		}
	}
	return photos, err
}

// photoWorded makes an error about a setting name it as the page does.
func photoWorded(err error) error {
	refused, ok := errors.AsType[*mosaic.OptionError](err)
	if !ok {
		return err
	}
	name, ok := map[string]string{
		"SizeMM": "this size", "CubeSizeMM": "this cube size", "Crop": "this frame", "Shaped": "a shaped wall",
		"TextColor": "this text color", "BorderColor": "this border color", "Turns": "a limit on the turns",
		"Colors": "this choice of colors", "ColorCount": "this choice of colors", "Tones": "this order of tones",
		"Thresholds": "this threshold", "Palette": "this shade", "OppositeBack": "a back in opposite colors",
		"Recolor": "this choice for the logo's shades", "Strokes": "this stroke", "Crops[back]": "this frame",
		"Crops[right]": "this frame", "Zigzag": "a zigzag",
	}[refused.Field]
	if !ok {
		name = "this " + words.Fold(refused.Field)
	}
	return fmt.Errorf("%s cannot be used: %s", name, refused.Reason)
}
