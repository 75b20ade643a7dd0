package design

import (
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

const stickerLegend = "W, Y, R, O, B, G, or . for a free sticker"

// readFaces reports whether the size of every painting is known.
func (r *reader) readFaces(n *yamlfile.Node) (sized bool) {
	sized = n.IsMapping()
	r.spec.Paintings = []Painting{}
	var paintedAt [6]int
	for _, entry := range n.Settings() {
		p, at, ok := r.readPainting(entry.Value)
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
			r.source.positions[site{ofPainting, len(r.spec.Paintings)}] = at
			r.memberKeys[entry.Value] = p.key()
			r.spec.Paintings = append(r.spec.Paintings, p)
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

// readPainting also returns what to blame for the painting's size, and whether that is known; a wrong color leaves it so.
func (r *reader) readPainting(n *yamlfile.Node) (p Painting, at yamlfile.Pos, sized bool) {
	at = n.KeyPos
	if !n.IsMapping() {
		if !n.IsOneLine() {
			n.Errorf(`a painting is a color, {background: C, hole: C} or {stickers: rows}; rows of letters go under "stickers"`)
			return p, at, false
		}
		p.Kind, p.Colors = PlainPainting, readColors(n)
		return p, at, true
	}
	fields := n.Fields("background", "hole", "seed", "iterations", "stickers", "repeat", "mirrored", "color")
	sized = true
	if repeat := fields["repeat"]; repeat != nil {
		p.Repeat, sized = repeat.Bool()
	}
	if mirrored := fields["mirrored"]; mirrored != nil {
		p.Mirrored, _ = mirrored.Bool()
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
		p.Kind, p.Rows, at = StickerPainting, rows, fields["stickers"].KeyPos
		return p, at, alone("stickers") && ok && sized
	case fields["color"] != nil:
		p.Kind, p.Colors = PlainPainting, readColors(fields["color"])
		return p, at, alone("color")
	case !n.Require(fields, "{background: blue, hole: white}", "background", "hole"):
		return p, at, false
	}
	p.Kind, p.Colors = FractalPainting, readColors(fields["background"], fields["hole"])
	if seed := fields["seed"]; seed != nil {
		p.Seeds = readSeeds(seed)
		sized = sized && p.Seeds != nil
	} else if !r.hasSeed {
		n.Errorf(`a background and a hole need a seed; add one such as "seed: menger", here or at the top of the file`)
		sized = false
	}
	if iterations := fields["iterations"]; iterations != nil {
		count, ok := iterations.Int(0, maxNumber)
		p.Iterations, at, sized = &count, iterations.Pos, sized && ok
	}
	return p, at, sized
}

func readColors(nodes ...*yamlfile.Node) []cube.Color {
	colors := make([]cube.Color, len(nodes))
	for i, n := range nodes {
		colors[i], _ = yamlfile.Parsed(n, cube.ParseColor)
	}
	return colors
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
		r.cubeItems = append(r.cubeItems, cubeItem{item, Position(position), fields})
		for _, f := range cube.Faces() {
			if face := fields[f.String()]; face != nil {
				if stickers, ok := readTile(face); ok && placed {
					r.source.positions[site{ofOverrideAt, len(r.spec.Overrides)}] = fields["at"].Pos
					r.source.positions[site{ofOverrideFace, len(r.spec.Overrides)}] = face.KeyPos
					r.spec.Overrides = append(r.spec.Overrides, Override{Position(position), f, stickers})
				}
			}
		}
	}
}

// readTile reads the nine stickers of one cube face, in one row or three, or a color for all nine.
func readTile(n *yamlfile.Node) ([9]cube.Color, bool) {
	if c, err := cube.ParseColor(n.Peek()); err == nil && len(n.Peek()) > 1 {
		return [9]cube.Color{c, c, c, c, c, c, c, c, c}, true
	}
	colors, ok := yamlfile.Marks(n, stickerLegend, cube.ColorOfLetter)
	if ok && len(colors) != 9 {
		n.Errorf("a cube's face has 9 stickers, not %d; write them row by row, as in WWWWRWWWW", len(colors))
	}
	if !ok || len(colors) != 9 {
		return [9]cube.Color{}, false
	}
	return [9]cube.Color(colors), true
}
