package design

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
)

// Paintings returns a copy of the design's paintings, including those it has by default.
func (d *Design) Paintings() []Painting {
	paintings := slices.Clone(d.recipe.paintings)
	for i := range paintings {
		p := &paintings[i]
		p.Faces, p.Colors = slices.Clone(p.Faces), slices.Clone(p.Colors)
		p.lopsided = len(p.Faces) == 2 && !slices.Equal(d.layout.sides[p.Faces[0]].tiles, d.layout.sides[p.Faces[1]].tiles)
	}
	return paintings
}

// Split returns a painting for each of p's faces. Together they look as p does.
func (p Painting) Split() []Painting {
	var singles []Painting
	for i, f := range p.Faces {
		single := p
		single.Faces, single.Colors = []cube.Face{f}, slices.Clone(p.Colors)
		single.mirrored = p.mirrored != (i == 1 && p.lopsided)
		singles = append(singles, single)
	}
	return singles
}

// String returns the painting as an entry of "faces", indented by two spaces,
// such as "  up-down: {background: red, hole: white}".
func (p Painting) String() string {
	var faces, settings []string
	for _, f := range p.Faces {
		faces = append(faces, f.String())
	}
	key := "  " + strings.Join(faces, "-") + ":"
	if len(p.Colors) == 1 {
		return key + " " + p.Colors[0].String()
	}
	if p.isFractal() {
		settings = append(settings, "background: "+p.Colors[0].String(), "hole: "+p.Colors[1].String())
	}
	if len(p.seeds) == 1 {
		settings = append(settings, "seed: "+p.seeds[0].String())
	} else if p.seeds != nil {
		var seeds []string
		for _, seed := range p.seeds {
			seeds = append(seeds, seed.String())
		}
		settings = append(settings, "seed: ["+strings.Join(seeds, ", ")+"]")
	}
	if p.iterations != nil {
		settings = append(settings, fmt.Sprint("iterations: ", *p.iterations))
	}
	if p.repeat {
		settings = append(settings, "repeat: true")
	}
	if p.mirrored {
		settings = append(settings, "mirrored: true")
	}
	if p.rows == nil {
		return key + " {" + strings.Join(settings, ", ") + "}"
	}
	var text strings.Builder
	text.WriteString(strings.Join(slices.Concat([]string{key}, settings, []string{"stickers: |"}), "\n    "))
	for _, row := range p.rows {
		text.WriteString("\n      ")
		for _, c := range row {
			text.WriteRune(c.Letter())
		}
	}
	return text.String()
}
