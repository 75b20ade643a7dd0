package design

import (
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

const stickerLegend = "W, Y, R, O, B, G, or . for a free sticker"

// readFaces reports whether the size of every painting is known.
func (r *reader) readFaces(n *yamlfile.Node) (sized bool) {
	sized = n.IsMapping()
	var paintedAt [6]int
	for _, entry := range n.Entries() {
		p, ok := r.readPainting(entry.Value)
		if p.Faces = readFaceKey(entry); p.Faces == nil {
			ok = false
		}
		for _, f := range p.Faces {
			if paintedAt[f] != 0 {
				entry.Value.KeyErrorf("%q is painted twice (first on line %d); keep one", f, paintedAt[f])
				ok = false
			}
			paintedAt[f] = entry.Value.KeyPos.Line
		}
		if sized = sized && ok; ok {
			r.design.recipe.paintings = append(r.design.recipe.paintings, p)
		}
	}
	return sized
}

func readFaceKey(entry yamlfile.Entry) []cube.Face {
	var faces []cube.Face
	names := strings.FieldsFunc(entry.Key, func(r rune) bool { return strings.ContainsRune("-_ –", r) })
	for _, name := range names {
		if f, err := cube.ParseFace(name); err == nil {
			faces = append(faces, f)
		}
	}
	switch {
	case len(faces) != len(names) || len(faces) == 0:
		entry.Value.KeyErrorf("%s", words.Unknown("face", entry.Key,
			[]string{"up", "down", "front", "back", "right", "left", "up-down", "front-back", "right-left"}))
	case len(faces) > 2 || len(faces) == 2 && faces[1] != faces[0].Opposite():
		entry.Value.KeyErrorf("only two opposite faces can share a painting, as in %s-%s; give the others keys of their own", faces[0], faces[0].Opposite())
	default:
		return faces
	}
	return nil
}

// readPainting reports whether the painting's size is known; a wrong color leaves it so.
func (r *reader) readPainting(n *yamlfile.Node) (p Painting, sized bool) {
	p.at = n.KeyPos
	if !n.IsMapping() {
		if !n.IsOneLine() {
			n.Errorf(`a painting is a color, {background: C, hole: C} or {stickers: rows}; rows of letters go under "stickers"`)
			return p, false
		}
		p.Colors = readColors(n)
		return p, true
	}
	fields := n.Fields("background", "hole", "seed", "iterations", "stickers", "repeat", "mirrored", "color")
	sized = true
	if repeat := fields["repeat"]; repeat != nil {
		p.repeat, sized = repeat.Bool()
	}
	if mirrored := fields["mirrored"]; mirrored != nil {
		p.mirrored, _ = mirrored.Bool()
	}
	alone := func(key string) bool {
		for _, other := range []string{"background", "hole", "seed", "iterations", "color"} {
			if other != key && fields[other] != nil {
				fields[other].KeyErrorf("%q does not go with %q; a painting is a color, a fractal or stickers", other, key)
				return false
			}
		}
		return true
	}
	switch {
	case fields["stickers"] != nil:
		rows, ok := yamlfile.Grid(fields["stickers"], stickerLegend, cube.ColorOfLetter)
		p.rows, p.at = rows, fields["stickers"].KeyPos
		return p, alone("stickers") && ok && sized
	case fields["color"] != nil:
		p.Colors = readColors(fields["color"])
		return p, alone("color")
	case !n.Require(fields, "{background: blue, hole: white}", "background", "hole"):
		return p, false
	}
	p.Colors = readColors(fields["background"], fields["hole"])
	if seed := fields["seed"]; seed != nil {
		p.seeds = readSeeds(seed)
		sized = sized && p.seeds != nil
	} else if !r.hasSeed {
		n.Errorf(`a background and a hole need a seed; add one such as "seed: menger", here or at the top of the file`)
		sized = false
	}
	if iterations := fields["iterations"]; iterations != nil {
		count, ok := iterations.Int(0, maxNumber)
		p.iterations, p.at, sized = &count, iterations.Pos, sized && ok
	}
	return p, sized
}

func readColors(nodes ...*yamlfile.Node) []cube.Color {
	colors := make([]cube.Color, len(nodes))
	for i, n := range nodes {
		colors[i], _ = yamlfile.Parsed(n, cube.ParseColor)
	}
	return colors
}

// paintByDefault paints a design without "faces". On a sculpture it is the
// six-spot pattern, which cubes of the design's own scheme can always show.
func (r *reader) paintByDefault() {
	recipe, scheme := &r.design.recipe, r.design.Scheme
	if recipe.shape.kind == wallShape {
		recipe.paintings = []Painting{{Faces: []cube.Face{cube.Front}, Colors: []cube.Color{cube.Blue, cube.White}, at: recipe.iterationsAt}}
		return
	}
	backgrounds := [6]cube.Face{cube.Front, cube.Up, cube.Right, cube.Back, cube.Down, cube.Left}
	for _, f := range cube.Faces() {
		colors := []cube.Color{scheme.Color(f)}
		if r.hasSeed {
			colors = slices.Insert(colors, 0, scheme.Color(backgrounds[f]))
		}
		recipe.paintings = append(recipe.paintings, Painting{Faces: []cube.Face{f}, Colors: colors, at: recipe.shape.at})
	}
}

func (r *reader) readOverrides(n *yamlfile.Node) {
	keys := append([]string{"at"}, faceKeys...)
	for _, item := range n.Items() {
		fields := item.Fields(keys...)
		if !item.Require(fields, "{at: [0, 0, 0], front: WWWWRWWWW}", "at") {
			continue
		}
		if len(item.Entries()) == 1 {
			item.Errorf("this override changes nothing; give it a face, as in {at: [0, 0, 0], front: WWWWRWWWW}")
		}
		position, placed := readVec(fields["at"], 0, "a position is three whole numbers from 0 up: [x, y, z]")
		for _, f := range cube.Faces() {
			if face := fields[f.String()]; face != nil {
				if t, ok := readTile(face); ok && placed {
					r.design.recipe.overrides = append(r.design.recipe.overrides, override{Position(position), f, t, fields["at"].Pos, face.KeyPos})
				}
			}
		}
	}
}

// readTile reads the nine stickers of one cube face, in one row or three, or a color for all nine.
func readTile(n *yamlfile.Node) (tile, bool) {
	if c, err := cube.ParseColor(n.Peek()); err == nil && len(n.Peek()) > 1 {
		return tileOf(func(int, int) cube.Color { return c }), true
	}
	rows, ok := yamlfile.Grid(n, stickerLegend, cube.ColorOfLetter)
	colors := slices.Concat(rows...)
	if ok && len(colors) != 9 {
		n.Errorf("a cube's face has 9 stickers, not %d; write them row by row, as in WWWWRWWWW", len(colors))
	}
	if !ok || len(colors) != 9 {
		return 0, false
	}
	return tileOf(func(col, row int) cube.Color { return colors[3*row+col] }), true
}
