// Package repair finds the nearest design that can be built.
package repair

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/parity"
)

// maxOverrides keeps the repaired file within the limits of a design file.
const maxOverrides = 100_000

// ErrBeyondRepair is wrapped by the error for a design that no change of stickers can help.
var ErrBeyondRepair = errors.New("no change of stickers can make this design buildable")

// Change is one cube before and after.
type Change struct {
	At     design.Position `json:"at"`
	Before cube.Stickers   `json:"before"`
	After  cube.Stickers   `json:"after"`
}

// Result is a repaired design.
type Result struct {
	// File is the old file with overrides for the changes.
	File    []byte
	Changes []Change
	Report  *parity.Report
}

// File repairs a design file. Iteration, unless it is nil, replaces the file's
// top-level iterations, in the result as well.
func File(name string, content []byte, iteration *int) (*Result, error) {
	var options []design.Option
	replaced, setting := []string{"overrides"}, ""
	if iteration != nil {
		options = append(options, design.WithIteration(*iteration))
		replaced, setting = append(replaced, "iterations"), fmt.Sprintf("iterations: %d\n", *iteration)
	}
	d, err := design.Parse(name, content, options...)
	if err != nil {
		return nil, err
	}
	changes, err := nearest(d)
	if err != nil {
		return nil, err
	}
	file, err := yamlfile.Parse(name, content).Without(replaced...)
	if err != nil {
		return nil, err
	}
	file = append(file, setting...)
	bare, err := design.Parse(name, file)
	if err != nil {
		return nil, err
	}
	if file, err = appendOverrides(file, bare.Layout(), d.Layout(), changes); err != nil {
		return nil, err
	}
	// Reading the text back checks the very file that the user gets.
	repaired, err := design.Parse(name, file)
	if err != nil {
		return nil, fmt.Errorf("the repaired design could not be read back:\n%w", err)
	}
	report := parity.Check(repaired)
	if !report.Buildable {
		return nil, fmt.Errorf(`%w: some cubes have too many painted stickers to do without the colors in "suppress"`, ErrBeyondRepair)
	}
	return &Result{file, changes, report}, nil
}

// appendOverrides writes every face that differs from the bare paintings, whether
// by an old override or by a change. The changes are in the order of Surface.
func appendOverrides(file []byte, bare, old *design.Layout, changes []Change) ([]byte, error) {
	out, count := bytes.NewBuffer(file), 0
	for c := range old.Surface() {
		wanted := c.Stickers()
		if len(changes) > 0 && changes[0].At == c.At {
			wanted, changes = changes[0].After, changes[1:]
		}
		painted, _ := bare.At(c.At)
		if painted.Stickers() == wanted {
			continue
		}
		if count++; count == 1 {
			out.WriteString("overrides:\n")
		} else if count > maxOverrides {
			return nil, tooManyChanges()
		}
		fmt.Fprintf(out, "  - {at: %v", c.At)
		letters := wanted.String()
		for _, f := range cube.Faces() {
			if painted.Face(f) != wanted.Face(f) {
				fmt.Fprintf(out, ", %s: %s", f, letters[9*f:][:9])
			}
		}
		out.WriteString("}\n")
	}
	return out.Bytes(), nil
}

func tooManyChanges() error {
	return fmt.Errorf("the repair is past the limit of %s changed cubes; try other colors with suggest, or a smaller design", words.Number(maxOverrides))
}
