package proof

import (
	"context"
	"image"
	"math"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/render"
)

// detailTile shows a few cubes large. A small wall needs none.
func (w *work) detailTile() (t tile, ok bool) {
	const fewestCubes, cubeMM = 9, 13.0
	if !w.isWall || min(w.front.columns, w.front.rows) < 3*fewestCubes {
		return t, false
	}
	return tile{caption: "A detail", draw: func(ctx context.Context, p *Page, at box) error {
		edge := max(cubeMM, at.w/fewestCubes, at.h/fewestCubes)
		cubes := image.Pt(min(int(math.Ceil(at.w/edge)), fewestCubes), min(int(math.Ceil(at.h/edge)), fewestCubes))
		part, err := w.part(w.front.liveliest(cubes))
		if err != nil {
			return err
		}
		// The cubes fill the box, and are cut at two of its sides.
		edge = max(at.w/float64(cubes.X), at.h/float64(cubes.Y))
		sticker := int(math.Ceil(edge * pixelsPerMM / 3))
		drawing, err := render.ImageContext(ctx, part, render.Options{View: render.Front, NoCaption: true, Sticker: sticker})
		if err != nil {
			return err
		}
		shown := box{w: at.w, h: at.h}.pixels(3 * float64(sticker) / edge)
		shown = shown.Add(drawing.Bounds().Size().Sub(shown.Size()).Div(2))
		p.pictures = append(p.pictures, picture{Image: drawing.(*image.RGBA).SubImage(shown), box: at})
		return nil
	}}, true
}

// liveliest returns the block of so many cubes in which colors change most, favoring those near where a portrait has its eyes.
func (s stickers) liveliest(cubes image.Point) (best image.Rectangle) {
	const holePrice, mostTries = 4, 40
	width, height, highest := s.columns/3, s.rows/3, math.MinInt
	for row := 0; row+cubes.Y <= height; row += 1 + height/mostTries {
		for column := 0; column+cubes.X <= width; column += 1 + width/mostTries {
			block, changes, holes := image.Rectangle{Max: cubes}.Add(image.Pt(column, row)), 1, 0
			for y := 3*block.Min.Y + 1; y < 3*block.Max.Y; y++ {
				for x := 3*block.Min.X + 1; x < 3*block.Max.X; x++ {
					if c := s.at(x, y); c == noCube {
						holes++
					} else if c != s.at(x-1, y) || c != s.at(x, y-1) {
						changes++
					}
				}
			}
			// In percent of the wall.
			x, y := 50*(block.Min.X+block.Max.X)/width-50, 50*(block.Min.Y+block.Max.Y)/height-42
			if score := 1e6*changes/(400+x*x+y*y) - 1e6*holePrice*holes/400; score > highest {
				best, highest = block, score
			}
		}
	}
	return best
}

// part returns a block of the wall as a design. Where the wall has no cube, it has a blank one.
func (w *work) part(block image.Rectangle) (*design.Design, error) {
	rows := make([][]cube.Color, 3*block.Dy())
	for y := range rows {
		for x := 3 * block.Min.X; x < 3*block.Max.X; x++ {
			rows[y] = append(rows[y], w.front.at(x, 3*block.Min.Y+y)%noCube)
		}
	}
	return design.New(design.Spec{
		Palette: w.Palette, Stickerless: w.Stickerless,
		Shape:     design.Shape{Kind: design.BoxShape, Size: [3]int{block.Dx(), block.Dy(), 1}},
		Paintings: []design.Painting{{Kind: design.StickerPainting, Faces: []cube.Face{cube.Front}, Rows: rows}},
	})
}
