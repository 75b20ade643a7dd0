// Package model turns a 3D model, a picture's silhouette or a text into a sculpture. Standard cubes can always
// build the result, and the same input gives the same cubes on every machine.
//
// Call [Import] for a file's content, or [Lettering] for a text.
package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/parity"
)

// Sculpture is what Import or Lettering made.
type Sculpture struct {
	Design *design.Design
	// Report is the check of Design, which can always be built.
	Report *parity.Report
	// File is the content of a design file for Design, with its shape as layers.
	File []byte
	// Side is the side that has the model's colors.
	Side cube.Face
	// HollowSaves counts the cubes that design.Spec.Hollow would save.
	HollowSaves int
	// Notes are what the user should know about how it was made. Each is a sentence without its period.
	Notes []string
}

// source is a model or a flat figure. It gives a draft of any size, or with the zero target of its own size, if it has one.
type source func(voxel.Target) (draft, error)

// draft is a shape that is not painted yet.
type draft struct {
	solid *voxel.Solid
	paint func() (design.Spec, cube.Face, error)
	notes []string
}

// Import makes a sculpture from the content of a file: a model if IsModel says so, and otherwise a picture, whose
// silhouette gets a depth and a base. A model is read from its start, and no further than its first fault.
// The error for a wrong field of the options is an *OptionError; if the context ends first, it is the context's.
func Import(ctx context.Context, fileName string, content io.ReadSeeker, o Options) (*Sculpture, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	// A file from Windows may be read anywhere.
	name := fileName[strings.LastIndexAny(fileName, `/\`)+1:]
	o.Name = cmp.Or(o.Name, strings.TrimSuffix(name, filepath.Ext(name)))
	o.report(reading)
	read := readPicture
	if IsModel(fileName) {
		read = readModel
	}
	file, err := newInputFile(ctx, content)
	if err != nil {
		return nil, inFile(fileName, err)
	}
	s, err := read(ctx, fileName, file, o)
	if file.err != nil {
		return nil, cmp.Or(ctx.Err(), inFile(fileName, file.err))
	} else if err != nil {
		return nil, err
	}
	return s.sculpture(ctx, o)
}

func inFile(fileName string, err error) error {
	return fmt.Errorf("%s: %w", words.OneLine(fileName), err)
}

const heading = "# The layers run from the bottom up. Each is seen from above, with its front row last, and X is a cube.\n"

func (s source) sculpture(ctx context.Context, o Options) (*Sculpture, error) {
	o.report(sizing)
	d, err := s(voxel.Target{Height: o.Height, Cubes: o.Cubes})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, o.badSize("%v", err)
	}
	o.report(painting)
	spec, side, err := d.paint()
	if err != nil {
		return nil, err
	}
	spec.Name = o.Name
	shell, _ := d.solid.Filled().Hollowed()
	made := &Sculpture{Side: side, HollowSaves: d.solid.Count() - shell.Count(), Notes: d.notes}
	if made.File, err = spec.Encode(); err != nil {
		return nil, err
	}
	made.File = append([]byte(heading), made.File...)
	o.report(checking)
	// The file is read back, since a design may be sound and yet too long for one.
	if made.Design, err = design.Parse("design", made.File); err != nil {
		return nil, o.badSize("with %s it is past the limits of a design file; make it smaller", words.Count(d.solid.Count(), "cube"))
	}
	if made.Report, err = parity.CheckContext(ctx, made.Design); err != nil {
		return nil, err
	}
	if !made.Report.Buildable || made.Report.Fits.Mirror > 0 {
		return nil, errors.New("internal error, please report it: standard cubes cannot build this sculpture")
	}
	o.report(done)
	return made, nil
}
