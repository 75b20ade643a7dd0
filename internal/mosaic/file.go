package mosaic

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/shade"
	"github.com/cubeloom/cubeloom/internal/words"
)

// YAML returns the mosaic as a design file, with every sticker spelled out.
func (m *Mosaic) YAML(comment string) []byte {
	o := &m.options
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s\nscheme: %s\nshape: {box: [%d, %d, %d]}\n", words.OneLine(comment), o.Scheme, o.Size[0], o.Size[1], o.Size[2])
	heading := "palette:\n"
	for _, c := range cube.Colors() {
		if o.Palette[c] != cube.DefaultPalette()[c] {
			fmt.Fprintf(&out, "%s  %s: %q\n", heading, c, shade.Hex(o.Palette[c]))
			heading = ""
		}
	}
	out.WriteString("faces:\n")
	for _, f := range m.Painted() {
		fmt.Fprintf(&out, "  %s:\n    stickers: |\n", f)
		for row := range slices.Chunk(m.pictures[f].colors, m.pictures[f].width) {
			out.WriteString("      ")
			for _, c := range row {
				out.WriteRune(c.Letter())
			}
			out.WriteByte('\n')
		}
	}
	return out.Bytes()
}

// Design reads the mosaic back as the design that its file will be.
func (m *Mosaic) Design(fileName string) (*design.Design, error) {
	return design.Parse(fileName, m.YAML(""))
}

// Painted lists the faces that have a picture, front first.
func (m *Mosaic) Painted() (faces []cube.Face) {
	for _, f := range []cube.Face{cube.Front, cube.Right, cube.Back, cube.Left, cube.Up, cube.Down} {
		if m.pictures[f] != nil {
			faces = append(faces, f)
		}
	}
	return faces
}
