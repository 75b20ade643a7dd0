package design

import (
	"cmp"
	"errors"
	"image/color"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/fractal"
)

// Spec is the design that a file describes, as a plain value: without the file's
// comments, x- keys, unused schemes and "mosaic" key, which Edit keeps. A field left at
// its zero value has the default that a file without that key has.
//
// To store or send one, use Encode and Parse. It has no JSON form.
type Spec struct {
	Name, Description string
	// Scheme is that of the standard cubes, western by default.
	Scheme cube.Scheme
	// SchemeNames say which built-in schemes go by their second names, such as "american".
	SchemeNames cube.SchemeNames
	// Palette has the default shade wherever an entry is zero.
	Palette cube.Palette
	// Labels give a name and a letter to colors whose stickers are unusual. No two colors may share either.
	Labels cube.Labels
	// Suppress lists the colors that must not show.
	Suppress []cube.Color
	// Inventory lists the cubes at hand. Nil means as many as the design needs.
	Inventory []Stock
	// Paste lets stickers be pasted on a cube after it is turned.
	Paste bool
	// CubeSizeMM and CubeWeightG are the edge and the weight of one cube, 57 and 100 by default.
	CubeSizeMM, CubeWeightG float64
	// Stickerless is set for cubes of colored plastic.
	Stickerless bool

	// Seeds and Iterations serve every fractal painting that lacks its own. Nil Iterations means 1.
	Seeds      fractal.Fractal
	Iterations *int
	Shape      Shape
	// Hollow leaves out every cube that does not touch the open air. The space is a sealed core.
	Hollow bool
	// OnTable leaves the down faces of the bottom layer free.
	OnTable bool
	// Paintings are the design's "faces". Nil gives the default paintings; an empty list paints nothing.
	Paintings []Painting
	Overrides []Override
}

// Override replaces stickers on one exposed face of one cube.
type Override struct {
	At   Position
	Face cube.Face
	// Stickers are row by row, as seen from outside.
	Stickers [9]cube.Color
	// Keep marks the stickers that stay as the face's painting has them, whatever Stickers says.
	Keep [9]bool
}

// keepMark is how a file writes a sticker that an override keeps.
const keepMark = '-'

const (
	defaultSizeMM  = 57
	defaultWeightG = 100
)

// New makes a design. Its error is an *Error, with every fault that was found.
// The design keeps no reference to the spec.
func New(spec Spec) (*Design, error) {
	r, layout, err := spec.clone().measured()
	if err != nil {
		return nil, err
	}
	r.paint(layout)
	return r.design(layout), nil
}

// measured finds every fault of a spec. The layout is not painted yet.
func (s Spec) measured() (*resolvedSpec, *Layout, error) {
	if err := s.validate(); err != nil {
		return nil, nil, err
	}
	var faults specFaults
	r := &resolvedSpec{Spec: s.withDefaults()}
	r.solid = r.Shape.solid(&faults)
	if len(faults) > 0 {
		return nil, nil, faults.asError()
	}
	layout := r.measure(&faults)
	return r, layout, faults.asError()
}

var errNoJSON = errors.New("a design.Spec has no JSON form; write it with Encode, and read it with Parse")

// MarshalJSON always fails, since a spec's seeds and schemes would be lost. Use Encode.
func (Spec) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON always fails. Use Parse, which also reads a design file that is written as JSON.
func (*Spec) UnmarshalJSON([]byte) error { return errNoJSON }

// Spec returns a copy of what the design was made from, with its exported fields as they are now.
func (d *Design) Spec() Spec {
	if d == nil {
		return Spec{}
	}
	s := d.resolved.Spec
	if s.Paintings == nil && d.Scheme != s.Scheme { // the default ones were of the old scheme
		s.Paintings = d.Paintings()
	}
	s.Name, s.Description = d.Name, d.Description
	s.Scheme, s.Palette, s.Suppress, s.Inventory = d.Scheme, d.Palette, d.Suppress, d.Inventory
	s.Labels, s.SchemeNames, s.Paste = d.Labels, d.SchemeNames, d.Paste
	s.CubeSizeMM, s.CubeWeightG, s.Stickerless = d.CubeSizeMM, d.CubeWeightG, d.Stickerless
	return s.clone()
}

// withDefaults fills in the defaults of the fields that describe the cubes, and normalizes them as
// reading a file does.
func (s Spec) withDefaults() Spec {
	s.Name, s.Description = tidyText(s.Name), tidyText(s.Description)
	s.Scheme = usualHold(cmp.Or(s.Scheme, cube.Western()))
	s.CubeSizeMM = cmp.Or(s.CubeSizeMM, defaultSizeMM)
	s.CubeWeightG = cmp.Or(s.CubeWeightG, defaultWeightG)
	for c, shade := range cube.DefaultPalette() {
		if s.Palette[c] == (color.RGBA{}) || cube.Color(c) == cube.Free {
			s.Palette[c] = shade
		}
		s.Palette[c].A = 0xFF
	}
	s.Labels = tidyLabels(s.Labels)
	suppress, inventory := s.Suppress, s.Inventory
	s.Suppress, s.Inventory = nil, nil
	for _, c := range suppress {
		if !slices.Contains(s.Suppress, c) {
			s.Suppress = append(s.Suppress, c)
		}
	}
	for _, stock := range inventory {
		scheme := usualHold(cmp.Or(stock.Scheme, s.Scheme))
		if i := slices.IndexFunc(s.Inventory, func(s Stock) bool { return s.Scheme == scheme }); i >= 0 {
			s.Inventory[i].Cubes += stock.Cubes
		} else {
			s.Inventory = append(s.Inventory, Stock{scheme, stock.Cubes})
		}
	}
	s.SchemeNames = s.secondNames()
	return s
}

// secondNames returns the entries of SchemeNames that rename a scheme in use, each once and in its usual spelling.
func (s *Spec) secondNames() (names cube.SchemeNames) {
	for _, stock := range append([]Stock{{Scheme: s.Scheme}}, s.Inventory...) {
		base := baseOf(stock.Scheme)
		if name := s.SchemeNames.Of(base); name != base.String() && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func tidyText(text string) string { return strings.TrimSpace(strings.ToValidUTF8(text, "?")) }

// usualHold returns a built-in scheme in its standard hold, and any other scheme unchanged.
func usualHold(scheme cube.Scheme) cube.Scheme {
	if builtIn, err := cube.ParseScheme(scheme.String()); err == nil {
		return builtIn
	}
	return scheme
}

func (s Spec) clone() Spec {
	s.Suppress, s.Inventory, s.Overrides = slices.Clone(s.Suppress), slices.Clone(s.Inventory), slices.Clone(s.Overrides)
	s.Seeds, s.Iterations = slices.Clone(s.Seeds), cloneNumber(s.Iterations)
	s.Shape, s.SchemeNames = s.Shape.clone(), slices.Clone(s.SchemeNames)
	s.Paintings = cloneEach(s.Paintings, Painting.clone)
	return s
}

func cloneNumber(n *int) *int {
	if n == nil {
		return nil
	}
	return new(*n)
}

// cloneEach clones a list and its items. A nil list stays nil, and an empty one empty.
func cloneEach[T any](items []T, clone func(T) T) []T {
	items = slices.Clone(items)
	for i, item := range items {
		items[i] = clone(item)
	}
	return items
}

func cloneRows[T any](rows [][]T) [][]T { return cloneEach(rows, slices.Clone[[]T]) }

// iterationsOf reads a count whose default is 1.
func iterationsOf(n *int) int {
	if n == nil {
		return 1
	}
	return *n
}
