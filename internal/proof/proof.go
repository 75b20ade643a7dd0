// Package proof lays out the page that an artist sends to a client: the photo, the work close up and from
// across the room, and its size and weight. It says nothing of how the cubes are turned.
package proof

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/mosaic"
)

// maxFaces is the limit of a mosaic.
const maxFaces = 250_000

// maxNote is about what two lines hold.
const maxNote = 180

// Options says what goes on the page besides the design.
type Options struct {
	// Title is the design's name, with a capital, if it is empty. Characters that the fonts lack are left out of it, and of Note.
	Title string
	// Note is a line or two under the title.
	Note string
	// Photos has the photo for each cube.Face, or nil.
	Photos [6]*mosaic.Photo
	// Frames has the part of each photo to show. Where it is empty, all is shown.
	Frames [6]image.Rectangle
	// Letter takes that paper in place of A4.
	Letter bool
}

// FrameAsIn sets the frames to those that a mosaic was drawn with.
func (o *Options) FrameAsIn(w *revise.Work) {
	for f, photo := range o.Photos {
		if photo != nil {
			o.Frames[f] = w.Frame(cube.Face(f), photo.Size())
		}
	}
}

// New lays the page out. The error is the context's if that ends first.
func New(ctx context.Context, d *design.Design, o Options) (*Page, error) {
	size := d.Layout().Size()
	switch {
	case d.Layout().Count() == 0:
		return nil, errors.New("there are no cubes to draw")
	case float64(size[1])*float64(max(size[0], size[2])) > maxFaces:
		return nil, fmt.Errorf("this design is past a proof's limit of %s cubes on one side; use a lower iteration", words.Number(maxFaces))
	case len([]rune(o.Note)) > maxNote:
		return nil, fmt.Errorf("the note is past the limit of %d characters; shorten it", maxNote)
	}
	w := workOf(d)
	p := newPage(cmp.Or(printable(cmp.Or(o.Title, words.Capital(d.Name))), "Cube "+w.kind()), o.Letter)
	top := p.writeHead(fmt.Sprintf("A %s of %s", w.kind(), words.Count(d.Layout().Count(), "cube")), printable(o.Note))
	bottom := p.writeFacts(w.facts())
	for _, t := range w.arrange(o, box{margin, top, p.width - 2*margin, bottom - top}) {
		if err := cmp.Or(ctx.Err(), t.draw(ctx, p, t.box)); err != nil {
			return nil, err
		}
		p.write(t.caption, canvas.Regular, 8.5, canvas.Muted, t.x, t.y+t.h+3.6, canvas.Start)
	}
	return p, ctx.Err()
}

// printable leaves out what the fonts lack, since a client should see no boxes in its place.
func printable(text string) string {
	lacking := canvas.Undrawable(text)
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if slices.Contains(lacking, r) {
			return ' '
		}
		return r
	}, norm.NFC.String(words.OneLine(text)))), " ")
}

// work is a design, and the side of it that faces the room.
type work struct {
	*design.Design
	isWall bool
	side   cube.Face
	front  stickers
	// hasBack is set for a wall with two pictures.
	hasBack  bool
	isZigzag bool
}

func workOf(d *design.Design) *work {
	w := &work{Design: d, isZigzag: d.Layout().IsZigzag()}
	w.side, w.isWall = d.Layout().Wall()
	w.front = stickersOf(d.Layout(), w.side)
	w.hasBack = w.isWall && w.side == cube.Front && stickersOf(d.Layout(), cube.Back).isPainted()
	return w
}

// ShowsPhoto reports whether a design's page has a place for the photo of a side.
func ShowsPhoto(d *design.Design, f cube.Face) bool {
	switch w := workOf(d); {
	case f == cube.Front:
		return true
	case w.isZigzag:
		return f == cube.Right
	case w.isWall:
		return f == cube.Back && w.hasBack
	}
	return true
}

func (w *work) kind() string {
	switch {
	case w.hasBack:
		return "two-sided mosaic"
	case w.isZigzag:
		return "zigzag mosaic"
	case w.isWall:
		return "mosaic"
	}
	return "sculpture"
}

// framed returns a part of a photo with about so many pixels on its longer side, or fewer if it has no more.
func framed(photo *mosaic.Photo, part image.Rectangle, pixels int) image.Image {
	const mostPixels = 4000
	whole := max(photo.Size().X, photo.Size().Y)
	small := photo.Thumbnail(min(pixels*whole/max(part.Dx(), part.Dy()), mostPixels))
	scaled := func(at image.Point) image.Point {
		return image.Pt(at.X*small.Rect.Dx()/photo.Size().X, at.Y*small.Rect.Dy()/photo.Size().Y)
	}
	from, size := scaled(part.Min), scaled(part.Size())
	picture := image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
	// A white logo on nothing would vanish on the paper.
	draw.Draw(picture, picture.Rect, image.NewUniform(canvas.Paper), image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect, small, from, draw.Over)
	return picture
}
