package photo

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// format is a kind of file. Its read sets a photo's pixels, orientation and notes.
type format struct {
	name string
	read func(*Photo, source) error
}

var errRawFile = unread("a camera's raw file", "export it as JPEG from a photo editor")

// formatOf knows a file by its first bytes.
func formatOf(head []byte) (format, error) {
	at := func(offset int, marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(head[min(offset, len(head)):], []byte(mark)) })
	}
	has := func(mark string) bool { return bytes.Contains(head, []byte(mark)) }
	var err error
	switch {
	case at(0, jpegStart):
		return format{"JPEG", (*Photo).readJPEG}, nil
	case at(0, pngStart):
		return format{"PNG", (*Photo).readPNG}, nil
	case at(0, "GIF87a", "GIF89a"):
		return format{"GIF", (*Photo).readGIF}, nil
	case at(0, "RIFF") && at(8, "WEBP"):
		return format{"WebP", (*Photo).readWebP}, nil
	case at(0, "BM") && at(15, "\x00\x00\x00"):
		return format{"BMP", (*Photo).readBMP}, nil
	case at(0, "II*\x00\x10\x00\x00\x00CR", "IIRO", "IIU\x00", "FUJIFILMCCD-RAW") || at(4, "ftypcrx"):
		err = errRawFile
	case at(0, "II*\x00", "MM\x00*"):
		return format{"TIFF", (*Photo).readTIFF}, nil
	case len(head) == 0:
		err = refusal("the file is empty; copy the photo again")
	case at(0, "II+\x00", "MM\x00+"):
		err = unread("a BigTIFF", "save it as an ordinary TIFF, or as JPEG or PNG")
	case has("ftypavif") || has("ftypavis"):
		err = unread("an AVIF picture", "convert it to JPEG or PNG")
	case has("ftyphei") || has("ftyphev") || has("ftypmif1") || has("ftypmsf1"):
		err = unread("a HEIC photo", "export it as JPEG, or convert it with a photo viewer")
	case at(0, "\xff\x0a") || at(4, "JXL "):
		err = unread("a JPEG XL picture", "convert it to JPEG or PNG")
	case at(0, "\xff\x4f\xff\x51") || at(4, "jP  "):
		err = unread("a JPEG 2000 picture", "convert it to JPEG or PNG")
	case at(0, "8BPS", "gimp xcf"):
		err = unread("a Photoshop or GIMP document", "export it as JPEG or PNG")
	case has("%PDF") || has("<svg"):
		err = unread("a PDF or SVG drawing", "export it as PNG")
	default:
		err = refusal("this is not a picture that cubeloom knows, or its start is damaged; " +
			"use a JPEG, PNG, GIF, WebP, BMP or TIFF")
	}
	return format{}, err
}

// refusal is an error that already gives its cause and cure. Any other means that the file is damaged.
type refusal string

func (r refusal) Error() string { return string(r) }

// saveAgain is the cure for most rare kinds.
const saveAgain = "open it in a photo editor and save it as an ordinary JPEG or PNG"

// kindError refuses a sound file of a kind that is not read, which another program may well decode.
type kindError struct{ refusal }

func (e kindError) Unwrap() error { return e.refusal }

func (kindError) Is(target error) bool { return target == errors.ErrUnsupported }

func unread(kind, cure string) error {
	return kindError{refusal(fmt.Sprintf("this is %s, which cubeloom cannot read; %s", kind, cure))}
}

func (f format) explain(err error) error {
	if _, explained := errors.AsType[refusal](err); explained {
		return err
	}
	return fmt.Errorf("this %s file is damaged or cut short (%w); "+
		"copy it again, or open it in a photo viewer and save it as JPEG or PNG", f.name, err)
}

// IsPhoto reports whether a file starts as one of the kinds that Decode reads.
func IsPhoto(file []byte) bool {
	_, err := formatOf(file[:min(len(file), 512)])
	return err == nil
}
