// Package suggest keeps a design's geometry and searches for colorings that can be built.
package suggest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/allot"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/parity"
)

// Options narrows the search.
type Options struct {
	// Limit is the most suggestions to return, at least 1.
	Limit int
	// Colors, unless it is 0, is the exact number of colors to show.
	Colors int
	// Unpair lets paired faces differ. They are also unpaired when nothing else works.
	Unpair bool
	// Reading is passed to design.Parse.
	Reading []design.Option
}

// Result is the best colorings: by fewest mirror cubes, then fewest changes, then fewest colors.
type Result struct {
	Suggestions []Suggestion
	// Unpaired is set if paired faces were let differ.
	Unpaired bool
	// Partial is set if the search stopped at its limit of work, so that there may be better ones.
	Partial bool
	// Advice says what to do if there are no suggestions.
	Advice string
}

// Suggestion is one coloring.
type Suggestion struct {
	// Faces is YAML to stand in place of the file's "faces".
	Faces       string
	MirrorCubes int
	// Changes counts the backgrounds, holes and plain colors that differ from the file's.
	Changes int
	// Design is the file read with Faces in it, and Report its verdict.
	Design *design.Design
	Report *parity.Report
}

// source is a design file that can be read again with other paintings.
type source struct {
	name    string
	rest    []byte // the file without its faces
	options []design.Option
}

func facesYAML(paintings []design.Painting) string {
	var text strings.Builder
	text.WriteString("faces:")
	for _, p := range paintings {
		text.WriteString("\n" + p.String())
	}
	if len(paintings) == 0 {
		text.WriteString(" {}")
	}
	return text.String() + "\n"
}

func (s source) with(paintings []design.Painting) (*design.Design, error) {
	return design.Parse(s.name, slices.Concat(s.rest, []byte(facesYAML(paintings))), s.options...)
}

// Colorings searches the colorings of a design file.
func Colorings(name string, content []byte, o Options) (Result, error) {
	d, err := design.Parse(name, content, o.Reading...)
	if err != nil {
		return Result{}, err
	}
	rest, err := yamlfile.Parse(name, content).Without("faces")
	if err != nil {
		return Result{}, err
	}
	src, paired := source{name, rest, o.Reading}, d.Paintings()
	var single []design.Painting
	for _, p := range paired {
		if len(p.Colors) == 0 {
			single = append(single, p)
		} else {
			single = append(single, p.Split()...)
		}
	}
	if !o.Unpair {
		result, err := colorings(d, src, paired, o)
		if err != nil || len(result.Suggestions) > 0 || len(single) == len(paired) {
			return result, err
		}
	}
	result, err := colorings(d, src, single, o)
	result.Unpaired = len(single) > len(paired)
	return result, err
}

func colorings(d *design.Design, src source, paintings []design.Painting, o Options) (Result, error) {
	supply := allot.SupplyOf(d)
	if lacking := supply.Lacks(d.Layout().Count()); lacking > 0 {
		return Result{Advice: fmt.Sprintf("The inventory is %s short, whatever the colors.", words.Count(lacking, "cube"))}, nil
	}
	g, err := geometryOf(src, paintings)
	if err != nil {
		return Result{}, err
	}
	s := newSearch(g, paintings, supply, d.Suppress, o)
	s.run()
	result := Result{Partial: s.work > maxWork, Advice: "Change single stickers with repair."}
	if slices.Contains(g.shown[cube.White:firstVariable], true) {
		result.Advice = "Stickers that are spelled out keep their colors here; repair changes those."
	} else if d.Inventory != nil || d.Suppress != nil || o.Colors != 0 {
		result.Advice = `Try without "inventory", "suppress" or a number of colors, or change single stickers with repair.`
	}
	for _, found := range s.best {
		painted := found.colors.applied(paintings)
		// Reading the text back checks the very thing that the user will paste.
		suggested, err := src.with(painted)
		if err != nil {
			return Result{}, err
		}
		report := parity.Check(suggested)
		if !report.Buildable {
			return Result{}, fmt.Errorf("internal error, please report it: this coloring was found, but %s:\n%s", report.Verdict(), facesYAML(painted))
		}
		result.Suggestions = append(result.Suggestions, Suggestion{facesYAML(painted), found.mirrors, found.changes, suggested, report})
	}
	return result, nil
}
