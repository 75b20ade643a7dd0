package proof

// The pictures are arranged by the work's proportions. The room and the detail take any proportions, and fill what is left.
//
//	  most walls      tall, very wide, or       very tall
//	                    several pictures
//	┌──────┐┌───┐       ┌─────┐┌─────┐        ┌─┐┌─┐┌──────┐
//	│ work ││pho│       │photo││work │        │p││w││      │
//	└──────┘└det┘       └─────┘└─────┘        │h││o││ room │
//	┌── room ───┐       ┌─ room ─┐┌det┐       └─┘└─┘└──────┘

import (
	"context"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/mosaic"
	"github.com/cubeloom/cubeloom/render"
)

const (
	gap, captionHeight = 5.0, 9.5
	// narrowest leaves room for a caption.
	narrowest                = 29.0
	lowestRoom, highestRoom  = 62.0, 112.0
	narrowestRoom, sideShare = 92.0, 0.3
)

// tile is a picture above its caption.
type tile struct {
	box
	caption string
	// aspect is its width over its height, or 0 if it takes any.
	aspect float64
	draw   func(ctx context.Context, p *Page, at box) error
}

func (t tile) at(b box) tile {
	t.box = b
	return t
}

// tiles returns the photos and the views of the work, in reading order.
func (w *work) tiles(o Options) (tiles []tile) {
	addPhoto := func(f cube.Face, caption string) {
		if photo := o.Photos[f]; photo != nil {
			part := image.Rectangle{Max: photo.Size()}
			if o.Frames[f].Overlaps(part) {
				part = part.Intersect(o.Frames[f])
			}
			tiles = append(tiles, photoTile(photo, part, caption))
		}
	}
	addSide := func(f cube.Face, caption string) {
		aspect := float64(w.front.columns) / float64(w.front.rows)
		tiles = append(tiles, viewTile(w.Design, render.Options{View: render.Up + render.View(f)}, aspect, caption))
	}
	addPhoto(cube.Front, "The photo")
	switch {
	case w.isZigzag:
		addSide(cube.Front, "From the left")
		addPhoto(cube.Right, "The second photo")
		addSide(cube.Right, "From the right")
	case w.hasBack:
		addSide(cube.Front, "The front, close up")
		addPhoto(cube.Back, "The second photo")
		addSide(cube.Back, "The back, close up")
	case w.isWall:
		addSide(w.side, "The mosaic, close up")
	default:
		shown := []*mosaic.Photo{o.Photos[cube.Front]}
		for _, f := range []cube.Face{cube.Right, cube.Back, cube.Left, cube.Up, cube.Down} {
			if !slices.Contains(shown, o.Photos[f]) {
				addPhoto(f, "For the "+map[cube.Face]string{cube.Right: "right", cube.Back: "back", cube.Left: "left", cube.Up: "top", cube.Down: "bottom"}[f])
				shown = append(shown, o.Photos[f])
			}
		}
		tiles = append(tiles, w.cornerTile(36, "Close up, from the front"), w.cornerTile(216, "From the back"))
	}
	return tiles
}

func photoTile(photo *mosaic.Photo, part image.Rectangle, caption string) tile {
	return tile{caption: caption, aspect: float64(part.Dx()) / float64(part.Dy()), draw: func(_ context.Context, p *Page, at box) error {
		p.pictures = append(p.pictures, picture{framed(photo, part, int(pixelsPerMM*max(at.w, at.h))), at, true})
		p.rules = append(p.rules, at)
		return nil
	}}
}

// viewTile fits a view in its box, whatever proportions it comes out in.
func viewTile(d *design.Design, view render.Options, aspect float64, caption string) tile {
	return tile{caption: caption, aspect: aspect, draw: func(ctx context.Context, p *Page, at box) error {
		view.NoCaption, view.Size = true, max(int(pixelsPerMM*max(at.w, at.h)), 16)
		drawing, err := render.ImageContext(ctx, d, view)
		if err != nil {
			return err
		}
		width, height := float64(drawing.Bounds().Dx()), float64(drawing.Bounds().Dy())
		scale := min(at.w/width, at.h/height)
		fitted := box{at.x + (at.w-scale*width)/2, at.y + (at.h-scale*height)/2, scale * width, scale * height}
		p.pictures = append(p.pictures, picture{Image: drawing, box: fitted})
		return nil
	}}
}

func (w *work) cornerTile(azimuth float64, caption string) tile {
	// Seen so, a cube's edges are about this wide and high on the page.
	size := w.Layout().Size()
	x, y, z := float64(size[0]), float64(size[1]), float64(size[2])
	aspect := (0.81*x + 0.59*z) / (0.94*y + 0.2*x + 0.28*z)
	return viewTile(w.Design, render.Options{View: render.Iso, Camera: &render.Camera{Azimuth: azimuth, Elevation: 20}}, aspect, caption)
}

// arrange gives each picture its place in an area.
func (w *work) arrange(o Options, area box) []tile {
	tiles, room := w.tiles(o), w.roomTile()
	detail, hasDetail := w.detailTile()
	if row := inRows(tiles, len(tiles), area); row[0].h > area.h-captionHeight-1 && area.w-rightOf(row)+row[0].x-gap >= narrowestRoom {
		moveBy(row, area.x-row[0].x, 0)
		x := rightOf(row) + gap
		return append(row, room.at(box{x, area.y, area.x + area.w - x, row[0].h}))
	}
	above := box{area.x, area.y, area.w, area.h - lowestRoom - captionHeight}
	view, side := tiles[len(tiles)-1], sideShare*area.w
	switch {
	case hasDetail && !w.hasBack && view.aspect >= 0.85 && view.aspect < 2.3:
		tiles, hasDetail = withColumn(view, append(tiles[:len(tiles)-1], detail), above), false
	case hasDetail && len(tiles) == 1 && view.aspect < 0.85:
		tiles, hasDetail = withColumn(view, []tile{detail}, above), false
	default:
		tiles = inBestRows(tiles, above)
	}
	last := slices.MaxFunc(tiles, func(a, b tile) int { return int(a.y + a.h - b.y - b.h) })
	below := box{area.x, last.y + last.h + captionHeight, area.w, 0}
	below.h = min(area.y+area.h-below.y-captionHeight, highestRoom)
	if hasDetail && w.front.columns < 3*w.front.rows/2 {
		below.w -= side + gap
		tiles = append(tiles, detail.at(box{below.x + below.w + gap, below.y, side, below.h}))
	}
	tiles = append(tiles, room.at(below))
	moveBy(tiles, 0, (area.y+area.h-below.y-below.h-captionHeight)/2)
	return tiles
}

// withColumn makes one tile large, and puts a photo, if there is one, and the detail in a column beside it.
func withColumn(large tile, column []tile, area box) []tile {
	height := min(area.h-captionHeight, (area.w*(1-sideShare)-gap)/large.aspect)
	large.box = box{area.x, area.y, height * large.aspect, height}
	rest := box{area.x + max(large.w, narrowest) + gap, area.y, area.w - max(large.w, narrowest) - gap, height}
	tiles := []tile{large}
	if photo := column[0]; len(column) > 1 {
		h := min(rest.w/photo.aspect, 0.62*(rest.h-captionHeight))
		tiles = append(tiles, photo.at(box{rest.x, rest.y, h * photo.aspect, h}))
		rest.y, rest.h = rest.y+h+captionHeight, rest.h-h-captionHeight
	}
	return append(tiles, column[len(column)-1].at(rest))
}

// inBestRows takes the number of tiles to a row that makes the smallest of them largest, and favors rows that fill the width.
func inBestRows(tiles []tile, area box) (best []tile) {
	largest := 0.0
	for perRow := len(tiles); perRow > 0; perRow-- {
		placed := inRows(tiles, perRow, area)
		smallest := placed[0].w * placed[0].h
		for _, t := range placed {
			smallest = min(smallest, t.w*t.h)
		}
		filled := 1 - 2*(placed[0].x-area.x)/area.w
		if score := smallest * filled; best == nil || score > largest {
			best, largest = placed, score
		}
	}
	return best
}

// inRows makes each row as wide as the area, and then lowers and centers the rows if they are too high for it.
func inRows(tiles []tile, perRow int, area box) (placed []tile) {
	rows := slices.Collect(slices.Chunk(tiles, perRow))
	widthOf := func(row []tile, height float64) float64 {
		width := -gap
		for _, t := range row {
			width += max(t.aspect*height, narrowest) + gap
		}
		return width
	}
	const step = 0.1
	room := area.h - captionHeight*float64(len(rows))
	heights, total := make([]float64, len(rows)), 0.0
	for i, row := range rows {
		for heights[i] = step; heights[i] < room && widthOf(row, heights[i]+step) <= area.w; {
			heights[i] += step
		}
		total += heights[i]
	}
	y := area.y
	for i, row := range rows {
		height := heights[i] * max(min(room/total, 1), 0)
		x := area.x + (area.w-widthOf(row, height))/2
		for _, t := range row {
			placed = append(placed, t.at(box{x, y, t.aspect * height, height}))
			x += max(t.aspect*height, narrowest) + gap
		}
		y += height + captionHeight
	}
	return placed
}

func rightOf(row []tile) float64 { return row[len(row)-1].x + max(row[len(row)-1].w, narrowest) }

func moveBy(tiles []tile, x, y float64) {
	for i := range tiles {
		tiles[i].x += x
		tiles[i].y += y
	}
}
