package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/model"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/studio"
	"github.com/cubeloom/cubeloom/internal/studio/follow"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/mosaic"
)

// opened is the file that the studio was started on.
type opened struct {
	// ID is a design's place on the disk, and a photo's or a guide's content.
	ID   string `json:"id"`
	Name string `json:"name"`
	Path string `json:"path"` // as the command was given it
	// IsDesign says that the page saves to the file. Of any other it gets the content.
	IsDesign bool `json:"isDesign"`
	content  []byte
}

// Open starts the studio on a design, a photo, a model or a guide, before any request is answered. A design with
// faults is opened all the same, to be mended on the page, if its name says that it is meant as one.
func (s *Server) Open(path string, tellFaults func(error)) error {
	content, err := readOpened(path)
	if err != nil {
		return err
	}
	name := filepath.Base(path)
	if model.IsModel(name) { // the page tells of any fault
		s.opened = &opened{ID: follow.Sum(content), Name: name, Path: path, content: content}
		return nil
	}
	isPicture, isGuide := studio.IsPicture(name, content), false
	if isPicture {
		if err := checkPhoto(content); err != nil {
			return fmt.Errorf("%s: %w", words.OneLine(path), err)
		}
	} else if isGuide, err = studio.IsGuide(context.Background(), path, content); err != nil {
		return err
	}
	if isPicture || isGuide {
		s.opened = &opened{ID: follow.Sum(content), Name: name, Path: path, content: content}
		return nil
	}
	if _, err := design.Parse(path, content); err != nil {
		if !yamlfile.HasExtension(name) || checkLength(name, content) != nil {
			return err
		}
		tellFaults(err)
	}
	place, err := realPath(path)
	if err != nil {
		return err
	}
	s.opened = &opened{ID: s.files.admit(place), Name: name, Path: path, IsDesign: true}
	s.photos.learn(name, content)
	return nil
}

func readOpened(path string) (content []byte, err error) {
	// Opening a pipe would wait for its writer.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not an ordinary file; name a design, a photo or a guide", words.OneLine(path))
	}
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		content, err = io.ReadAll(io.LimitReader(file, studio.MaxBody+1))
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read %s: %w", words.OneLine(path), pathError.Err)
	}
	if len(content) > studio.MaxBody {
		return nil, fmt.Errorf("%s: %w", words.OneLine(path), studio.ErrTooLarge)
	}
	return content, err
}

// checkPhoto lets those pass that the browser may read.
func checkPhoto(content []byte) error {
	if isForBrowser(content) {
		return nil
	}
	_, err := mosaic.ParsePhoto(content)
	return err
}

// isForBrowser reports whether a file is HEIC or AVIF.
func isForBrowser(content []byte) bool {
	brand := content[min(len(content), 4):]
	for _, mark := range []string{"ftypavi", "ftyphe", "ftypmif1", "ftypmsf1"} {
		if bytes.HasPrefix(brand, []byte(mark)) {
			return true
		}
	}
	return false
}

// realPath gives a file one name, however it was reached.
func realPath(path string) (string, error) {
	// Links come first, since .. after a link leads elsewhere.
	path, err := filepath.EvalSymlinks(path)
	if err != nil || filepath.IsAbs(path) {
		return path, err
	}
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	return filepath.Join(here, path), err
}
