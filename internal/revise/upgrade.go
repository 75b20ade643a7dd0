package revise

import (
	"errors"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/settings"
)

// Upgrade gives a file of an earlier release its settings as data, and its drawing. It draws nothing and changes no sticker.
// Made is the file before any edit by hand, which that release's studio kept; the drawing has all but Design and Settings.
// A file that records other settings than made does is another version, and is returned as it is.
func Upgrade(fileName string, content, made []byte, style string, d Drawing) ([]byte, error) {
	was, err := Read(fileName, made)
	if err != nil {
		return nil, err
	}
	switch now, err := Read(fileName, content); {
	case errors.Is(err, ErrNoSettings): // its comments were deleted
	case err != nil:
		return nil, err
	case now.headingLine == 0 || now.recorded.Differences(was.recorded.Mosaic) != nil:
		return content, nil
	}
	d.Design, d.Settings = string(settings.WithoutHeading(made)), was.recorded.Mosaic
	d.Settings.RenamePhotos(func(string) string { return "" })
	crop := d.Sides[cube.Front].Crop
	record := settings.Record{Mosaic: was.recorded.Mosaic}
	record.CameTo.Style, record.CameTo.Frame = style, [4]int{crop.Min.X, crop.Min.Y, crop.Dx(), crop.Dy()}
	if record.CameTo.Drawn, err = d.pack(); err != nil {
		return nil, err
	}
	if content, err = record.Write(content); err != nil {
		return nil, err
	}
	return settings.WithoutHeading(content), nil
}
